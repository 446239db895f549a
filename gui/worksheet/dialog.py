"""Print a worksheet, a play board or a recording sheet: the few choices, the preview, and the ways out."""

from enum import Enum, auto
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import QSize, QSizeF
from PySide6.QtWidgets import QLineEdit, QWidget

from laststone.engine.core.messages import Message
from laststone.engine.exercises.worksheet import Difficulty, Worksheet, make_worksheet
from laststone.engine.rulesets.variants import Setup
from laststone.gui.appearance.text import fill, joined, say
from laststone.gui.jobs import JobRunner
from laststone.gui.storage.file_dialogs import ask_where_to_save, save_file
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import (
    STRETCH,
    button,
    captioned,
    column,
    label,
    row,
    scrolling,
    widget_with_layout,
)
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.dialog import DIALOG_MARGINS, Dialog
from laststone.gui.widgets.edit_moves_link import EditMovesLink
from laststone.gui.worksheet.output import Paper, as_pdf, size_of, usual_paper
from laststone.gui.worksheet.pages import lay_out
from laststone.gui.worksheet.play_board import NoBoardError, lay_out_board
from laststone.gui.worksheet.preview import Preview
from laststone.gui.worksheet.printing import offer_to_print
from laststone.gui.worksheet.recording import lay_out_recording
from laststone.gui.worksheet.zoom_bar import ZoomBar

_LONGEST_TITLE = 100


class Printable(Enum):
    WORKSHEET = auto()
    BOARD = auto()
    RECORDING = auto()


class WorksheetDialog(Dialog):
    def __init__(self, parent: QWidget, setup: Setup, random: Random | None = None) -> None:
        super().__init__(parent, "")
        self.setWindowTitle(self.tr("Print a worksheet or board"))
        self._setup, self._random = setup, random or Random()
        self._no_sheet = self.tr("Working it out…")
        self.sheet: Worksheet | None = None
        kinds = self.tr("Worksheet"), self.tr("Play board"), self.tr("Recording sheet")
        self.kind = Choice(zip(Printable, kinds, strict=True))
        self.heading = QLineEdit(maxLength=_LONGEST_TITLE, placeholderText=say(setup.name))
        self.difficulty = Choice(
            zip(Difficulty, (self.tr("Easy"), self.tr("Medium"), self.tr("Hard")), strict=True)
        )
        self.paper = Choice([(Paper.A4, self.tr("A4")), (Paper.Letter, self.tr("Letter"))])
        self.paper.select(usual_paper())
        self.shuffle = button(self.tr("Other exercises"))
        self.status = label("", "note", wrap=True)
        self.print_button, self.save = button(self.tr("Print…"), "primary"), button(self.tr("Save as PDF…"))
        self.preview = Preview()
        self.zoom_bar = ZoomBar(self.preview)
        self._arrange()
        self.kind.activated.connect(self._change_kind)
        self.heading.textChanged.connect(self._lay_out)
        self.paper.activated.connect(self._lay_out)
        self.difficulty.activated.connect(self._make_sheet)
        self.shuffle.clicked.connect(self._make_sheet)
        self.print_button.clicked.connect(self._print)
        self.save.clicked.connect(self._ask_and_save)
        self.sheet_maker = JobRunner(self)
        self.sheet_maker.finished.connect(self._use_sheet)
        self.sheet_maker.failed.connect(self._refuse)
        self.finished.connect(self.sheet_maker.cancel)
        self._make_sheet()
        self.resize(QSize(1180, 720).boundedTo(parent.size() - QSize(30, 30)))

    def _arrange(self) -> None:
        self._exercises = widget_with_layout(
            column(captioned(self.tr("Difficulty"), self.difficulty), self.shuffle, spacing=12)
        )
        self.edit_moves = EditMovesLink(self, self._setup)
        rules = label(say(self._setup.rules_in_words), "note", wrap=True)
        invented = widget_with_layout(column(rules, row(self.edit_moves, STRETCH), spacing=2))
        if self.edit_moves.is_needless:
            invented.hide()
        side = scrolling(
            column(
                invented,
                captioned(self.tr("What to print"), self.kind),
                captioned(self.tr("Title or class (optional)"), self.heading),
                captioned(self.tr("Paper"), self.paper),
                self._exercises,
                self.status,
                STRETCH,
                spacing=12,
            )
        )
        side.setFixedWidth(224)
        foot = row(self.zoom_bar, STRETCH, self.print_button, self.save, self.close_button)
        self.setLayout(row(side, column(self.preview, foot, spacing=10), spacing=18, margins=DIALOG_MARGINS))
        self.kind.setFocus()

    @property
    def title(self) -> str:
        return self.heading.text().strip() or self.heading.placeholderText()

    def _refuse(self, cause: Message) -> None:
        self._no_sheet = fill(self.tr("No worksheet can be made. {cause}"), cause=cause)
        self._lay_out()
        self._announce()

    def _make_sheet(self) -> None:
        self.sheet = None
        work = partial(make_worksheet, self._setup, self.difficulty.value, self._random)
        self.sheet_maker.start_and_wait_briefly(work)
        if self.sheet_maker.busy:
            self._lay_out()

    def _use_sheet(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self._lay_out()

    def _change_kind(self) -> None:
        self._lay_out()
        self.preview.fit()
        self._announce()

    def _announce(self) -> None:
        announce(self, self.preview.notice.text() or self.status.text())

    def _lay_out(self) -> None:
        self.status.clear()
        self._show_chosen(self.heading.text(), size_of(self.paper.value))
        self._exercises.setVisible(self.kind.value is Printable.WORKSHEET)
        self._exercises.setEnabled(bool(self.preview.pages) or self.sheet_maker.busy)
        for each in (self.print_button, self.save):
            each.setEnabled(bool(self.preview.pages))

    def _show_chosen(self, heading: str, size: QSizeF) -> None:
        if self.kind.value is Printable.RECORDING:
            self.preview.show_pages(lay_out_recording(self._setup, heading, size), size)
            self.status.setText(self.tr("Print one for each pair of players."))
        elif self.kind.value is Printable.BOARD:
            self._show_board(heading, size)
        elif self.sheet:
            self.preview.show_pages(lay_out(self.sheet, heading, size), size)
            about = self.tr("The answer key has a page of its own.")
            self.status.setText(joined(about, say(self.sheet.note or "")))
        else:
            self.preview.show_notice(self._no_sheet)

    def _show_board(self, heading: str, size: QSizeF) -> None:
        try:
            board = lay_out_board(self._setup, heading, size)
        except NoBoardError as error:
            self.preview.show_notice(str(error))
        else:
            self.preview.show_pages([board.page], board.paper)
            about = self.tr("Printed at full size, it takes counters up to {size} mm across.")
            self.status.setText(fill(about, size=board.millimetres))

    def _report(self, text: str) -> None:
        self.status.setText(text)
        announce(self, text)

    def _ask_and_save(self) -> None:
        name, kinds = self.kind.currentText().lower() + ".pdf", self.tr("PDF files (*.pdf)")
        if path := ask_where_to_save(self, self.tr("Save as PDF"), name, kinds):
            self.save_to(path)

    def save_to(self, path: Path) -> None:
        pages, is_wide = self.preview.pages, self.preview.is_wide
        if save_file(self, path, lambda: as_pdf(pages, self.paper.value, self.title, is_wide=is_wide)):
            self._report(fill(self.tr("Saved as “{name}”."), name=path.name))

    def _print(self) -> None:
        pages, is_wide = self.preview.pages, self.preview.is_wide
        failure = self.tr("The pages could not be printed. Try Save as PDF.")
        if offer_to_print(self, pages, self.paper.value, self.title, failure, is_wide=is_wide):
            self._report(self.tr("Sent to the printer."))
