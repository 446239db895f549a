"""The rule card: the traps as a list, a rule of your own to test, and the rule told."""

from itertools import pairwise, zip_longest

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.messages import Message, series
from laststone.engine.explore.trap_lists import MOST_PAIRS, MOST_SINGLES, PAIRS_SEARCHED, PILES_SEARCHED
from laststone.gui.appearance.text import fill, number, say
from laststone.gui.explore.rule_controller import RuleController
from laststone.gui.explore.rule_tester import RuleTester
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.explore.told_rule import ToldRule
from laststone.gui.widgets.basics import (
    STRETCH,
    Card,
    button,
    column,
    label,
    row,
    scrolling,
    show_text,
    widget_with_layout,
)
from laststone.gui.widgets.fitted_label import abridged


class TrapList(QWidget):
    """Single piles in a line, or pairs in a table; either way with their gaps."""

    def __init__(self) -> None:
        super().__init__()
        self.heading = label(role="caption", wrap=True)
        self.singles, self.gaps = label(role="title", wrap=True), label(role="note", wrap=True)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 30, 0)
        grid.setVerticalSpacing(3)
        headings = [
            label(text, "caption") for text in (self.tr("Across, a"), self.tr("Up, b"), self.tr("Gap"))
        ]
        self.rows = [[label(), label(), label(role="strong")] for _ in range(MOST_PAIRS)]
        for down, cells in enumerate([headings, *self.rows]):
            for across, each in enumerate(cells):
                each.setAlignment(Qt.AlignmentFlag.AlignRight)
                each.setMinimumWidth(1)
                grid.addWidget(each, down, across)
        self._table = widget_with_layout(grid)
        self.setLayout(column(self.heading, self.singles, self.gaps, self._table, spacing=4))

    def show_traps(self, heading: str, traps: list[tuple[int, ...]]) -> None:
        self.heading.setText(heading)
        singles = [trap[0] for trap in traps if len(trap) == 1][:MOST_SINGLES]
        gaps = [later - earlier for earlier, later in pairwise(singles)]
        more = ["…"] * (len(singles) == MOST_SINGLES)
        show_text(self.singles, abridged(say(series([*singles, *more]))) if singles else "")
        show_text(self.gaps, abridged(fill(self.tr("Gaps: {gaps}"), gaps=series(gaps))) if gaps else "")
        pairs = [(a, b, abs(a - b)) for a, b in (trap[:2] for trap in traps if trap[1:])][:MOST_PAIRS]
        self._table.setVisible(bool(pairs))
        for cells, pair in zip_longest(self.rows, pairs, fillvalue=()):
            for each, value in zip_longest(cells, pair):
                show_text(
                    each, "" if value is None else number(value) if value < 10**6 else f"…{value % 1000:03}"
                )


class RuleCard(Card):
    def __init__(self, controller: RuleController) -> None:
        super().__init__()
        self._controller = controller
        self.traps, self.tester, self.told = TrapList(), RuleTester(controller), ToldRule(controller)
        self.play = button(self.tr("Play it out"), "primary")
        self.tell, self.back = button(self.tr("Tell me the rule")), button(self.tr("Try your own"))
        self.play.clicked.connect(controller.play_counterexample)
        self.tell.clicked.connect(controller.tell)
        self.back.clicked.connect(controller.stop_telling)
        self._own = widget_with_layout(column(self.traps, self.tester, spacing=12))
        self._scroller = scrolling(column(self._own, self.told, STRETCH, margins=(0, 0, 6, 0)))
        buttons = self.play, self.tell, self.back, self.told.copy_python, self.told.copy_cpp
        for each in buttons:
            each.setProperty("narrow", True)
        title = label(self.tr("The rule"), "brand")
        self.setLayout(
            column(title, self._scroller, row(*buttons, spacing=6), spacing=6, margins=(16, 10, 10, 12))
        )
        self._scroller.verticalScrollBar().rangeChanged.connect(self._scroll)
        self._scrolled_for: object = None
        self._top_shown_for: object = None

    def show_snapshot(self, snapshot: Snapshot) -> None:
        test, telling = self._controller.test, self._controller.telling
        self._own.setVisible(not telling)
        self.told.show_telling(telling, snapshot)
        self.tester.show_test(test, snapshot)
        self._list_traps(snapshot)
        wrong = test.counterexample
        self.play.setVisible(bool(not telling and wrong and max(wrong.numbers) <= MAX_NUMBER))
        self.tell.setVisible(snapshot.may_answer and not telling)
        self.back.setVisible(bool(telling))
        self.back.setText(self.tr("Stop") if telling and not telling.told else self.tr("Back"))
        if (news := (test.answer, telling is None)) != self._scrolled_for:
            self._scrolled_for = news
            self._scroll()

    def _scroll(self) -> None:
        """An answer is the last thing on the card, and a rule that is told is read from the top."""
        bar, is_told = self._scroller.verticalScrollBar(), self._controller.telling is not None
        if is_told and self._scrolled_for == self._top_shown_for:
            return
        self._top_shown_for = self._scrolled_for
        if is_told:
            bar.setValue(0)
        elif self._controller.test.answer:
            bar.setValue(bar.maximum())
        else:
            # In a low window, the list of traps would push the field out of view.
            field = self.tester.rule
            bar.setValue(field.mapTo(self._own, field.rect().bottomLeft()).y() + 4 - bar.pageStep())

    def _list_traps(self, snapshot: Snapshot) -> None:
        spot = snapshot.spot
        k, others = (spot.k, spot.numbers[2:]) if spot else (None, ())
        if snapshot.shows_traps:
            heading, traps = say(Message(snapshot.style.traps_listed)), self._controller.traps or []
            is_pair = len(snapshot.position) > 1
            most, limit = (MOST_PAIRS, PAIRS_SEARCHED) if is_pair else (MOST_SINGLES, PILES_SEARCHED)
            # A short list would look like all that there are.
            if 0 < len(traps) < most and limit <= snapshot.layout.picture.numbering.last:
                heading = fill(self.tr("{traps} below {limit}"), traps=heading, limit=limit)
        else:
            traps = [trap for trap in snapshot.guesses.traps(k) if trap[2:] == others]
            heading = (
                self.tr("Your guesses") if traps else self.tr("Mark some guesses, and they are listed here.")
            )
        if traps and (k is not None or others):
            name, value = ("c", others[0]) if k is None else ("k", k)
            heading = fill(self.tr("{traps}, when {name} = {value}"), traps=heading, name=name, value=value)
        self.traps.show_traps(abridged(heading), traps)
