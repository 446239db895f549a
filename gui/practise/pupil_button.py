"""Who is at the computer: a button with the pupil's name, and a menu of the others."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QWidget

from laststone.engine.lessons.pupils import Pupil
from laststone.engine.play.match import MAX_NAME_LENGTH, tidy_name
from laststone.gui.appearance.text import fill, joined, say, translate
from laststone.gui.practise.progress_file import ProgressFile
from laststone.gui.practise.questions import ask_first
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.actions import action, toggle
from laststone.gui.widgets.basics import STRETCH, button, captioned, column, label, row, show_mistake
from laststone.gui.widgets.dialog import DIALOG_MARGINS, Dialog


def pupil_name(pupil: Pupil) -> str:
    return pupil.name or translate("Practise", "No name yet")


class NameDialog(Dialog):
    def __init__(self, parent: QWidget, progress: ProgressFile, *, is_new: bool) -> None:
        super().__init__(parent, translate("NameDialog", "Your name"))
        self._progress, self._is_new = progress, is_new
        self.field = QLineEdit("" if is_new else progress.pupil.name, maxLength=MAX_NAME_LENGTH)
        self.error = label(role="error", wrap=True)
        self.ok = button(self.tr("That’s me"), "primary")
        self.ok.setDefault(True)
        self.ok.clicked.connect(self._take)
        self.close_button.setText(self.tr("Cancel"))
        self.note = label(self.tr("Your name and your stars stay on this computer."), "note", wrap=True)
        field, buttons = captioned(self.tr("Your name"), self.field), row(STRETCH, self.close_button, self.ok)
        self.setLayout(column(field, self.note, self.error, buttons, margins=DIALOG_MARGINS))
        self.setMinimumWidth(420)

    def _take(self) -> None:
        progress, name = self._progress, tidy_name(self.field.text())
        # Another window may have taken the name, or the last place, while this dialog was open.
        progress.reload()
        if objection := progress.register.objection_to(name, None if self._is_new else progress.pupil):
            show_mistake(self.field, self.error, say(objection))
            announce(self, say(objection))
        else:
            (progress.add if self._is_new else progress.rename)(name)
            self.accept()


class PupilButton(QPushButton):
    def __init__(self, progress: ProgressFile) -> None:
        super().__init__()
        self._progress = progress
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.pupils = QMenu(self)
        self.pupils.aboutToShow.connect(self._list_pupils)
        self.setMenu(self.pupils)
        progress.changed.connect(self._show_name)
        self._show_name()

    def _show_name(self) -> None:
        name = self._progress.pupil.name or self.tr("Who is playing?")
        self.setText(
            self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 150).replace("&", "&&") + "  "
        )
        self.setAccessibleName(joined(self.tr("Who is playing?"), self._progress.pupil.name))

    def _list_pupils(self) -> None:
        menu, progress = self.pupils, self._progress
        progress.reload()
        menu.clear()
        for pupil in progress.register.pupils if progress.pupil.name or progress.register.pupils[1:] else ():
            menu.addAction(choice := toggle(menu, pupil_name(pupil).replace("&", "&&")))
            choice.setChecked(pupil.id == progress.pupil.id)
            choice.triggered.connect(partial(progress.switch_to, pupil))
        menu.addSeparator()
        rename = self.tr("Change my name…") if progress.pupil.name else self.tr("Type my name…")
        menu.addAction(action(menu, rename, self.ask_name))
        menu.addAction(action(menu, self.tr("Somebody new…"), partial(self.ask_name, is_new=True)))
        menu.addAction(action(menu, self.tr("Remove this pupil…"), self._ask_to_remove))

    def ask_name(self, *, is_new: bool = False) -> None:
        NameDialog(self.window(), self._progress, is_new=is_new).open()

    def _ask_to_remove(self) -> None:
        text = fill(
            self.tr("Remove “{name}”, with all their stars and practice?"),
            name=pupil_name(self._progress.pupil),
        )
        ask_first(self.window(), text, {self.tr("Remove"): self._progress.remove}, self.tr("Cancel"))
