"""Hand in: a pupil saves one file for the teacher."""

import os.path
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from laststone.engine.formats.saved_game import SUFFIX
from laststone.engine.lessons.results.class_results import is_same_pupil
from laststone.engine.lessons.results.gathering import gather
from laststone.engine.lessons.results.result_file import Result, write_result
from laststone.engine.lessons.stage import Lesson
from laststone.gui.appearance.text import fill, translate
from laststone.gui.practise.progress_file import ProgressFile
from laststone.gui.practise.pupil_button import NameDialog
from laststone.gui.practise.questions import ask_first
from laststone.gui.storage.disk import readable
from laststone.gui.storage.file_dialogs import ask_where_to_save, save_file, show_problem


def hand_in(parent: QWidget, lesson: Lesson, progress: ProgressFile) -> None:
    """A pupil with no name is asked for one first."""
    progress.reload()
    if progress.pupil.name:
        _save(parent, Result.of(lesson, progress.pupil, datetime.now().astimezone()))
        return
    dialog = NameDialog(parent.window(), progress, is_new=False)
    dialog.note.setText(translate("HandIn", "Your teacher will see this name beside your work."))
    # Later, so that this dialog has closed before the next opens.
    dialog.accepted.connect(lambda: QTimer.singleShot(0, parent, lambda: hand_in(parent, lesson, progress)))
    dialog.open()


def _save(parent: QWidget, result: Result) -> None:
    title = translate("HandIn", "Hand in: save it where your teacher says")
    kinds = translate("HandIn", "Last Stone results (*.laststone)")
    if not (path := ask_where_to_save(parent, title, result.file_stem + SUFFIX, kinds)):
        return
    if _holds_other_work(path, result):
        taken = translate("HandIn", "“{name}” is another file, and must stay. Hand in under a new name.")
        show_problem(parent, fill(taken, name=readable(path.name)))
    elif save_file(parent, path, lambda: write_result(result)):
        done = translate(
            "HandIn", "Your work is in the folder “{folder}”, as “{name}”. If you do more, hand in again."
        )
        folder = readable(path.parent.name or str(path.parent))
        ask_first(parent, fill(done, folder=folder, name=path.name), {}, translate("HandIn", "OK"))


def _holds_other_work(path: Path, result: Result) -> bool:
    """In a shared folder, a child may click the lesson or a classmate's file, and agree to replace it."""
    if not os.path.isfile(path):  # noqa: PTH113  Path.is_file can raise.
        return False
    found = (earlier for _, earlier in gather([path]).results if earlier.lesson.id == result.lesson.id)
    return not any(is_same_pupil(earlier, result) for earlier in found)
