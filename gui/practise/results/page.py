"""How the class did: the results that were handed in, or those of this computer's pupils."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QStackedWidget, QWidget

from laststone.engine.core.messages import Message
from laststone.engine.formats.csv_writing import spreadsheet_file
from laststone.engine.lessons.results.class_results import ClassResults
from laststone.engine.lessons.results.gathering import Gathered, gather
from laststone.engine.lessons.results.spreadsheet import spreadsheet_rows
from laststone.engine.lessons.stage import Lesson
from laststone.gui.appearance.text import fill, say, translate, unbroken
from laststone.gui.jobs import JobRunner
from laststone.gui.practise.felt import breakable
from laststone.gui.practise.progress_file import ProgressFile
from laststone.gui.practise.results.panel import WorkPanel, reading_area, show_sections
from laststone.gui.practise.results.table import ClassTable
from laststone.gui.storage.file_dialogs import (
    ask_for_files,
    ask_for_folder,
    ask_where_to_save_csv,
    save_file,
    show_problem,
)
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import (
    STRETCH,
    Card,
    button,
    column,
    label,
    row,
    set_flag,
    widget_with_layout,
)
from laststone.gui.widgets.fitted_label import FittedLabel

_NOTE_HEIGHT, _MOST_NOTES_IN_VIEW = 21, 3


def title_of(results: ClassResults) -> str:
    if results.lesson is None:
        return translate("ResultsPage", "How the class did")
    return fill(translate("ResultsPage", "{lesson}: how the class did"), lesson=results.lesson.heading)


def key_to_the_table() -> str:
    return translate(
        "ResultsPage",
        "The table shows each first go. A slip is a wrong answer, or a win thrown away. Help is a hint.",
    )


class ResultsPage(QWidget):
    print_wanted = Signal(object)
    """Carries the `ClassResults` in view."""

    def __init__(self, progress: ProgressFile) -> None:
        super().__init__()
        self._progress = progress
        self.handed_in = self.results = ClassResults()
        self._open_lesson = Lesson()
        self._unread: list[Path] = []
        self._may_replace = False
        self.reader = JobRunner(self)
        self.reader.finished.connect(self._add_gathered)
        self.reader.failed.connect(self._refuse)
        self.setLayout(
            column(self._top(), self._middle(), self._notes(), self._foot(), margins=(24, 12, 24, 10))
        )

    def _top(self) -> QWidget:
        self.back, self.title = button(self.tr("‹ Back")), FittedLabel(26, 40, bold=True)
        self.add = button(self.tr("Add results…"), "primary")
        self.save, self.print = button(self.tr("Save as CSV…")), button(self.tr("Print…"))
        self.add.clicked.connect(self._choose_files)
        self.save.clicked.connect(self._choose_where_to_save)
        self.print.clicked.connect(lambda: self.print_wanted.emit(self.results))
        return widget_with_layout(row(self.back, 6, self.title, self.add, self.save, self.print))

    def _middle(self) -> QWidget:
        self.table, self.panel = ClassTable(), WorkPanel()
        self.table.pupil_chosen.connect(lambda index: self.panel.show_pupil(self.results.rows[index]))
        key, table_card, self._empty = FittedLabel(12, 28), Card(), Card()
        key.setText(key_to_the_table())
        key.ink = "muted"
        table_card.setLayout(
            column(self.table, row(key, margins=(14, 0, 6, 0)), spacing=0, margins=(8, 6, 4, 2))
        )
        self._full = widget_with_layout(row(table_card, self.panel, spacing=14))
        self.headline, self._advice = label(role="headline", wrap=True), label(role="lead", wrap=True)
        for each in (self.headline, self._advice):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._empty.setLayout(column(STRETCH, self.headline, self._advice, STRETCH, margins=(80, 0, 80, 0)))
        self._views = QStackedWidget()
        self._views.addWidget(self._empty)
        self._views.addWidget(self._full)
        return self._views

    def _notes(self) -> QWidget:
        self.notes = reading_area(self.tr("Notes on the files"))
        self.notes.setObjectName("file_notes")
        return self.notes

    def _foot(self) -> QWidget:
        self.from_files, self.from_here = button(role="mode"), button(role="mode")
        sources = QButtonGroup(self)
        for each in (self.from_files, self.from_here):
            each.setCheckable(True)
            sources.addButton(each)
        self.from_files.setChecked(True)
        self.from_files.toggled.connect(self._refresh)
        self.status = FittedLabel(13, 30)
        self.status.ink = "muted"
        self.add_folder = button(self.tr("Add a folder…"), "link")
        self.clear = button(self.tr("Clear the table"), "link")
        self.add_folder.clicked.connect(self._choose_folder)
        self.clear.clicked.connect(self._clear)
        return widget_with_layout(
            row(self.from_files, self.from_here, 6, self.status, self.add_folder, self.clear)
        )

    @property
    def main_view(self) -> QWidget:
        return self.table if self.results.rows else self.add

    def show_for(self, open_lesson: Lesson) -> None:
        """This computer's pupils are shown first if they have worked on it, and nothing was handed in."""
        self._open_lesson = open_lesson
        self._progress.reload()
        has_local_work = any(row.result.stars for row in self._of_this_computer().rows)
        (self.from_here if has_local_work and not self.handed_in.rows else self.from_files).setChecked(True)
        self._refresh()

    def _of_this_computer(self) -> ClassResults:
        """On the teacher's lesson that is open, or else that of the files, or else the chapter in view."""
        lesson = self._open_lesson
        if lesson.idea or not lesson.id:
            lesson = self.handed_in.lesson or lesson
        return ClassResults.of_this_computer(self._progress.register, lesson)

    def add_files(self, paths: Sequence[Path], *, may_replace: bool = False) -> None:
        """With `may_replace`, files of another lesson begin a new table, and are not left out."""
        # A new job cancels the last, so it reads that one's files too.
        self._unread = [*(self._unread if self.reader.busy else ()), *paths]
        self._may_replace = may_replace
        self.from_files.setChecked(True)
        self.reader.start_and_wait_briefly(partial(gather, self._unread))
        if self.reader.busy:
            self._refresh()

    def _add_gathered(self, gathered: Gathered) -> None:
        if self._may_replace and self.handed_in.is_for_another_lesson_than(gathered):
            self.handed_in = ClassResults()
        self.handed_in = self.handed_in.with_files(gathered)
        self._refresh()
        if not (gathered.results or gathered.left_out):
            self.status.setText(self.tr("No results were found there. A zip file must be unpacked first."))
        self.main_view.setFocus()
        announce(self, "\n".join([self.from_files.text(), *map(say, self.handed_in.notes)]))

    def _refuse(self, cause: Message) -> None:
        self._refresh()
        show_problem(self, say(cause))

    def _clear(self) -> None:
        self.reader.cancel()
        self.handed_in = ClassResults()
        self._refresh()
        self.add.setFocus()

    def _refresh(self) -> None:
        chosen = self.results.rows[self.table.currentIndex().row()].name if self.results.rows else None
        local, shows_files = self._of_this_computer(), self.from_files.isChecked()
        self.results = results = self.handed_in if shows_files else local
        self.title.setText(breakable(title_of(results)))
        self.from_files.setText(fill(self.tr("Handed in: {count}"), count=len(self.handed_in.rows)))
        self.from_here.setText(fill(self.tr("On this computer: {count}"), count=len(local.rows)))
        self.status.setText(
            self.tr("Reading the files…")
            if self.reader.busy
            else self.tr("Drop files or a folder here. Nothing leaves this computer.")
        )
        self.clear.setVisible(shows_files and results != ClassResults())
        for each in (self.save, self.print):
            each.setEnabled(bool(results.rows))
        still_chosen = (index for index, each in enumerate(results.rows) if each.name == chosen)
        self.table.show_results(results, next(still_chosen, 0))
        self.panel.show_class(results)
        self._views.setCurrentWidget(self._full if results.rows else self._empty)
        self._show_advice(shows_files)
        self._show_notes()

    def _show_advice(self, shows_files: bool) -> None:
        if shows_files:
            self.headline.setText(self.tr("No results yet"))
            advice = self.tr("Each pupil presses “Hand in”, and saves one file. Drop the files here.")
        else:
            self.headline.setText(self.tr("Nobody has worked here yet"))
            advice = self.tr("This table is for the lesson that is open, or the chapter that was in view.")
        self._advice.setText(advice)

    def _show_notes(self) -> None:
        notes = [*map(say, self.results.notes)]
        show_sections(self.notes, [("", notes)])
        set_flag(self.notes, "mistaken", bool(self.results.left_out))
        self.notes.setFixedHeight(min(len(notes), _MOST_NOTES_IN_VIEW) * _NOTE_HEIGHT + 12)
        self.notes.setVisible(bool(notes))

    def _choose_files(self) -> None:
        kinds = self.tr("Last Stone results (*.laststone);;All files (*)")
        if paths := ask_for_files(self, self.tr("Add results"), kinds):
            self.add_files(paths)

    def _choose_folder(self) -> None:
        if folder := ask_for_folder(self, self.tr("Add a folder of results")):
            self.add_files([folder])

    def _choose_where_to_save(self) -> None:
        stem = "-".join(re.findall(r"\w+", title_of(self.results)))[:60]
        if chosen := ask_where_to_save_csv(self, self.tr("Save as CSV"), f"{stem}.csv"):
            self.save_csv(*chosen)

    def save_csv(self, path: Path, separator: str) -> None:
        rows = spreadsheet_rows(self.results, lambda words: unbroken(say(words)))
        if save_file(self, path, lambda: spreadsheet_file(rows, separator)):
            self.status.setText(fill(self.tr("Saved as “{name}”."), name=path.name))
            announce(self, self.status.text())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.panel.setFixedWidth(min(max(round(self.width() * 0.26), 240), 480))
