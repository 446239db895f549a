"""Paste or open queries, see who wins each, and copy, save or play them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QProgressBar, QTableView, QWidget

from laststone.engine.batch.answers import Answer, answer_queries, answer_rows
from laststone.engine.batch.piles import read_positions
from laststone.engine.batch.queries import Queries, read_queries
from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_FILE_BYTES
from laststone.engine.core.messages import Message
from laststone.engine.core.settings import Setting
from laststone.engine.core.work import Progress
from laststone.engine.formats.csv_writing import csv_text
from laststone.engine.parsing.tokens import excerpt
from laststone.engine.rulesets.by_k import RulesByK, are_just_takes, typed_rules
from laststone.engine.rulesets.catalogue import setup_at
from laststone.engine.rulesets.variants import Setup
from laststone.engine.solving.solution import Outcome
from laststone.engine.takes.sets import ANY
from laststone.gui.appearance.text import fill, say, translate
from laststone.gui.batch.answer_table import NO_QUERIES, AnswerTable, AnswerView
from laststone.gui.batch.query_box import QueryBox
from laststone.gui.jobs import JobRunner
from laststone.gui.storage.disk import FileError, read_file
from laststone.gui.storage.file_dialogs import (
    ask_what_to_open,
    ask_where_to_save_csv,
    save_file,
    show_problem,
)
from laststone.gui.widgets.basics import STRETCH, button, column, label, row, show_text
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.dialog import DIALOG_MARGINS, Dialog
from laststone.gui.widgets.edit_moves_link import EditMovesLink

_Result = tuple[Queries, list[Answer], int, int]


class _Layout(NamedTuple):
    """One way of reading the queries."""

    game: RulesByK
    takes: str
    counted: bool = False
    several_piles: bool = False


def _answer(source: bytes | str, layout: _Layout, progress: Progress) -> _Result:
    if layout.several_piles:
        queries = read_positions(source, counted=layout.counted)
    else:
        queries = read_queries(source, pairs=layout.game.uses_k, counted=layout.counted)
    answers = answer_queries(layout.game, queries, progress=progress)
    outcomes = [answer.outcome for answer in answers]
    return queries, answers, outcomes.count(Outcome.WIN), outcomes.count(None)


class BatchDialog(Dialog):
    play_wanted = Signal(object)

    def __init__(self, parent: QWidget, setup: Setup, family: str | None) -> None:
        super().__init__(parent, translate("BatchDialog", "Solve a list of games"))
        # Closing it must not lose the list, which the next one takes over.
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self._setup, self._room = setup, parent.width() - 20
        self.jobs = JobRunner(self)
        self.layout_choice = Choice(self._layouts(family))
        self.queries = QueryBox()
        self.open_file = button(self.tr("Open a file…"))
        self.model = AnswerTable(self, setup.picture, self.layout_choice.value.game)
        self.table = AnswerView()
        self.table.setModel(self.model)
        self.table.setAccessibleName(self.tr("Answers"))
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.setTabKeyNavigation(False)
        self.table.setWordWrap(False)
        self.table.verticalHeader().hide()
        self.table.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.table.horizontalHeader().setResizeContentsPrecision(100)
        self.summary = label(role="note", wrap=True)
        self.error = label(role="error", wrap=True)
        self.progress = QProgressBar(textVisible=False, maximum=1000)
        self.cancel = button(self.tr("Cancel"), "link")
        self.copy = button(self.tr("Copy"))
        self.save = button(self.tr("Save…"))
        self.play_row = button(self.tr("Play this row"), "primary")
        self._arrange()
        self._connect()
        self._refresh()

    def take_over(self, earlier: "BatchDialog") -> None:
        self.queries.take_over(earlier.queries)
        if (index := self.layout_choice.findText(earlier.layout_choice.currentText())) >= 0 and (
            earlier._setup.variant is self._setup.variant
        ):
            self.layout_choice.setCurrentIndex(index)
        self._refresh()
        earlier.close()
        earlier.deleteLater()

    def _layouts(self, family: str | None) -> list[tuple[_Layout, str]]:
        """The likeliest for this game comes first."""
        setup = self._setup
        takes = setup.rules.written.get(Setting.TAKES, "")
        fixed = _Layout(RulesByK(lambda _: setup.rules), takes if are_just_takes(setup.rules) else "")
        size = Message(setup.picture.words.start_name)
        one = [
            (fixed, fill(self.tr("One number a line: {size} n"), size=size)),
            (fixed._replace(counted=True), self.tr("A count, then that many numbers")),
        ]
        if family is not None and are_just_takes(setup.rules):
            pairs = _Layout(typed_rules(family, misere=setup.rules.misere), family)
            one.insert(0, (pairs, fill(self.tr("Pairs: {size} n, and k"), size=size)))
        if 1 in (setup.picture.numbering.pile_count, setup.rules.pile_count):
            return one
        several = [
            (fixed._replace(several_piles=True), self.tr("Several piles a line")),
            (fixed._replace(counted=True, several_piles=True), self.tr("Several piles, with counts")),
        ]
        if setup.rules.pile_count:
            return several
        return several + one if len(setup.start) > 1 or fixed.takes == str(ANY) else one + several

    def _arrange(self) -> None:
        self.rules = label(role="lead", wrap=True)
        self.layout_choice.setAccessibleName(self.tr("What the queries are"))
        self.layout_choice.setFixedWidth(250)
        self.queries.setFixedWidth(250)
        asked = column(self.layout_choice, self.queries, self.open_file)
        answered = column(self.table, self.error, self.summary, row(self.progress, self.cancel))
        buttons = row(STRETCH, self.play_row, self.copy, self.save, self.close_button)
        self.edit_moves = EditMovesLink(self, self._setup)
        title = row(label(say(self._setup.name), "title"), self.edit_moves, STRETCH, spacing=12)
        heading = column(title, self.rules, spacing=2)
        self.setLayout(
            column(heading, row(asked, answered, spacing=16), buttons, spacing=14, margins=DIALOG_MARGINS)
        )
        self.resize(min(1040, self._room), 540)
        self.queries.setFocus()

    def _connect(self) -> None:
        self.layout_choice.activated.connect(self._refresh)
        self.queries.edited.connect(self._refresh)
        self.open_file.clicked.connect(self._open)
        self.jobs.progressed.connect(self._show_progress)
        self.jobs.finished.connect(self._show_answers)
        self.jobs.failed.connect(self._show_mistake)
        self.cancel.clicked.connect(self._cancel)
        self.copy.clicked.connect(self._copy)
        self.save.clicked.connect(self._save)
        self.play_row.clicked.connect(self._play)
        self.table.activated.connect(self._play)
        self.finished.connect(self.jobs.cancel)

    def _refresh(self) -> None:
        layout, misere = self.layout_choice.value, self._setup.rules.misere
        ending = self.tr("The last move loses.") if misere else self.tr("The last move wins.")
        moves = fill(self.tr("Moves of {takes}. {ending}"), takes=excerpt(layout.takes), ending=ending)
        self.rules.setText(moves if layout.takes else say(self._setup.rules_in_words))
        self.jobs.cancel()
        if source := self.queries.source():
            self.jobs.start(partial(_answer, source, layout))
        self._show("")

    def _show(
        self, summary: str, error: str = "", queries: Queries = NO_QUERIES, answers: Sequence[Answer] = ()
    ) -> None:
        self.model.show_answers(self.layout_choice.value.game, queries, answers)
        header = self.table.horizontalHeader()
        header.setStretchLastSection(False)
        self.table.resizeColumnsToContents()
        for section in range(self.model.columnCount() - 1):
            self.table.setColumnWidth(section, min(self.table.columnWidth(section) + 12, 220))
        header.setStretchLastSection(header.length() < self.table.viewport().width())
        self.table.selectRow(0)
        show_text(self.summary, summary)
        show_text(self.error, error)
        for each in (self.progress, self.cancel):
            each.setVisible(self.jobs.busy)
        for each in (self.copy, self.save, self.play_row):
            each.setEnabled(bool(answers))

    def _show_progress(self, fraction: float) -> None:
        self.progress.setValue(round(fraction * 1000))

    def _show_answers(self, result: _Result) -> None:
        queries, answers, wins, unknown = result
        counts = self.tr("Queries: {total}. The first player wins {wins}, the second {losses}.")
        parts = [fill(counts, total=len(answers), wins=wins, losses=len(answers) - wins - unknown)]
        if unknown:
            parts.append(fill(self.tr("Not known: {count}."), count=unknown))
        doubts = list(map(say, queries.doubts))
        if doubts:
            doubts.append(
                self.tr("If that is not what you meant, choose another form in the list on the left.")
            )
        self._show(" ".join([*parts, *map(say, queries.notes)]), " ".join(doubts), queries, answers)

    def _show_mistake(self, cause: Message) -> None:
        self._show("", say(cause))

    def _cancel(self) -> None:
        self.jobs.cancel()
        self._show(self.tr("Cancelled."))

    def _open(self) -> None:
        if path := ask_what_to_open(self, self.tr("Open queries"), self.tr("All files (*)")):
            try:
                self.queries.hold(read_file(path, MAX_FILE_BYTES), path.name)
            except FileError as error:
                show_problem(self, str(error))

    def _csv(self, separator: str) -> str:
        by_position = Setting.MOVES in self._setup.settings
        return csv_text(
            answer_rows(self.model.queries, self.model.answers, by_position=by_position), separator
        )

    def _copy(self) -> None:
        # Tabs, so that the columns land in a spreadsheet's cells.
        QGuiApplication.clipboard().setText(self._csv("\t"))

    def _save(self) -> None:
        if chosen := ask_where_to_save_csv(self, self.tr("Save answers"), "answers.csv"):
            path, separator = chosen
            save_file(self, path, lambda: self._csv(separator).encode())

    def _play(self) -> None:
        queries, index = self.model.queries, max(self.table.currentIndex().row(), 0)
        position, k = queries.position(index), queries.ks[index] if queries.ks else None
        rules = self.layout_choice.value.game.at(k)
        # In a counting game, n is the target.
        like = self._setup.with_start(position) if self._setup.picture.numbering.depends_on else self._setup
        try:
            self.play_wanted.emit(setup_at(like, rules, position, k))
        except InputError as error:
            show_problem(self, say(error.message))
        else:
            # It would cover the board.
            self.close()
