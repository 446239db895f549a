"""Print a worksheet: its few choices, the preview, and the ways out to paper and PDF."""

from pathlib import Path
from random import Random

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QWidget

from laststone.engine.core.messages import Message
from laststone.engine.exercises.course import Course
from laststone.engine.exercises.worksheet import Difficulty, Worksheet, make_worksheet
from laststone.engine.rulesets.variants import Setup
from laststone.gui.appearance.text import fill, joined, say
from laststone.gui.practise.courses import CourseLoader
from laststone.gui.storage.disk import FileError, write_file
from laststone.gui.storage.file_dialogs import ask_where_to_save, show_problem
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import STRETCH, button, captioned, column, holding, label, row
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.dialog import DIALOG_MARGINS, Dialog
from laststone.gui.worksheet.output import Paper, as_pdf, size_of, usual_paper
from laststone.gui.worksheet.pages import lay_out
from laststone.gui.worksheet.preview import Preview
from laststone.gui.worksheet.printing import ask_how_to_print, make_printer, print_pages

_LONGEST_TITLE = 100


class WorksheetDialog(Dialog):
    def __init__(self, parent: QWidget, setup: Setup, random: Random | None = None) -> None:
        super().__init__(parent, "")
        self.setWindowTitle(self.tr("Print a worksheet"))
        self._random = random or Random()
        self._course: Course | None = None
        self.sheet: Worksheet | None = None
        self.heading = QLineEdit(maxLength=_LONGEST_TITLE, placeholderText=say(setup.name))
        self.difficulty = Choice(
            zip(Difficulty, (self.tr("Easy"), self.tr("Medium"), self.tr("Hard")), strict=True)
        )
        self.paper = Choice([(Paper.A4, self.tr("A4")), (Paper.Letter, self.tr("Letter"))])
        self.paper.select(usual_paper())
        self.shuffle = button(self.tr("Other exercises"))
        self.status = label(self.tr("Working it out…"), "note", wrap=True)
        self.print_button, self.save = button(self.tr("Print…"), "primary"), button(self.tr("Save as PDF…"))
        self.preview = Preview()
        self._arrange()
        self.heading.textChanged.connect(self._lay_out)
        self.paper.activated.connect(self._lay_out)
        self.difficulty.activated.connect(self._make_sheet)
        self.shuffle.clicked.connect(self._make_sheet)
        self.print_button.clicked.connect(self._print)
        self.save.clicked.connect(self._ask_and_save)
        self._lay_out()
        self.loader = CourseLoader(self)
        self.loader.finished.connect(self._use_course)
        self.loader.failed.connect(self._no_course)
        self.finished.connect(self.loader.cancel)
        self.loader.load(setup)
        self.resize(QSize(1180, 720).boundedTo(parent.size() - QSize(30, 30)))

    def _arrange(self) -> None:
        choices = column(
            captioned(self.tr("Title or class (optional)"), self.heading),
            captioned(self.tr("Difficulty"), self.difficulty),
            captioned(self.tr("Paper"), self.paper),
            self.shuffle,
            self.status,
            STRETCH,
            column(self.print_button, self.save, self.close_button),
            spacing=12,
        )
        side = holding(choices)
        side.setFixedWidth(224)
        self.setLayout(row(side, self.preview, spacing=18, margins=DIALOG_MARGINS))

    @property
    def title(self) -> str:
        return self.heading.text().strip() or self.heading.placeholderText()

    def _use_course(self, course: Course) -> None:
        self._course = course
        self._make_sheet()

    def _no_course(self, cause: Message) -> None:
        self._report(fill(self.tr("No worksheet can be made. {cause}"), cause=cause))

    def _make_sheet(self) -> None:
        if self._course:
            self.sheet = make_worksheet(self._course, self.difficulty.value, self._random)
            self._lay_out()

    def _lay_out(self) -> None:
        for each in (self.shuffle, self.print_button, self.save):
            each.setEnabled(self.sheet is not None)
        if self.sheet and self._course:
            size, note = size_of(self.paper.value), self._course.levels.note
            self.preview.show_pages(lay_out(self.sheet, self.heading.text(), size), size)
            about = self.tr("The answer key has a page of its own.")
            self.status.setText(joined(about, say(note or "")))

    def _report(self, text: str) -> None:
        self.status.setText(text)
        announce(self, text)

    def _ask_and_save(self) -> None:
        name, kinds = self.tr("worksheet") + ".pdf", self.tr("PDF files (*.pdf)")
        if path := ask_where_to_save(self, self.tr("Save as PDF"), name, kinds):
            self.save_to(path)

    def save_to(self, path: Path) -> None:
        try:
            write_file(path, as_pdf(self.preview.pages, self.paper.value, self.title))
        except FileError as error:
            show_problem(self, str(error))
        else:
            self._report(fill(self.tr("Saved as “{name}”."), name=path.name))

    def _print(self) -> None:
        printer, pages = make_printer(self.paper.value, self.title), self.preview.pages
        if not ask_how_to_print(self, printer, len(pages)):
            return
        if print_pages(printer, pages, self.paper.value):
            self._report(self.tr("Sent to the printer."))
        else:
            show_problem(self, self.tr("The worksheet could not be printed. Try Save as PDF."))
