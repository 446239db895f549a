"""The Why? card: one short sentence and a picture, and the full reason under More."""

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from laststone.engine.core.ruleset import Reason, Solver
from laststone.engine.solving.reasons import explain, says_losing
from laststone.gui.appearance.text import joined, say
from laststone.gui.boards.nim_columns import NimColumns
from laststone.gui.play.cards.replies import Replies
from laststone.gui.play.cards.side_card import SideCard
from laststone.gui.play.characters import side_of
from laststone.gui.play.phrases import forecast, headline
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import (
    STRETCH,
    button,
    column,
    label,
    row,
    scrolling,
    show_text,
    widget_with_layout,
)


class WhyPanel(SideCard):
    resized = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._shown: object = None
        self.verdict, self.idea = label(role="title", wrap=True), label(wrap=True)
        self.replies, self.columns = Replies(), NimColumns()
        self.pattern, self.advice = label(wrap=True), label(wrap=True)
        self.glossary = label(role="note", wrap=True)
        self._details = widget_with_layout(column(self.glossary, self.pattern, self.advice, spacing=10))
        self._details.hide()
        self.more = button(self.tr("More"), "link")
        self.more.setCheckable(True)
        self.more.toggled.connect(self._show_more)
        parts = (self.verdict, self.idea, self.replies, self.columns, self._details, STRETCH)
        self._parts = column(*parts, spacing=8, margins=(2, 0, 8, 0))
        self.reading = scrolling(self._parts, "reading")
        self.reading.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.reading.setAccessibleName(self.tr("Reason"))
        self.setLayout(column(self.reading, row(self.more, STRETCH), spacing=2, margins=(12, 12, 4, 8)))

    def height_needed(self, width: int) -> int:
        # As if the scroll bar were there: once it is, it narrows the text, and would otherwise stay.
        width -= 22 + self.reading.verticalScrollBar().sizeHint().width()
        return self._parts.totalHeightForWidth(width) + self.more.sizeHint().height() + 32

    def fit_into(self, room: QSize) -> None:
        """The replies are only examples, so there are as many as fit whole. With More, the card scrolls."""
        for count in range(len(self.replies.rows), -1, -1):
            self.replies.show_first(count)
            if self.more.isChecked() or self.height_needed(room.width()) <= room.height():
                break

    def show_snapshot(self, snapshot: Snapshot) -> None:
        match, solver = snapshot.in_view, snapshot.solver_in_view
        # Counting the winning moves of a game with very many takes is worth doing only once.
        if (shown := (match, solver, snapshot.is_working, snapshot.is_choosing)) == self._shown:
            return
        self._shown = shown
        self.replies.clear()
        self.glossary.setText(say(match.setup.picture.words.losing_explained))
        if solver is None:
            self._show(
                self.tr("Still working it out…") if snapshot.is_working else self.tr("Who wins is not known.")
            )
        elif match.game.is_over:
            self._show(headline(snapshot), Reason(match.setup.ending_in_words, idea=match.setup.goal))
        else:
            self._explain(snapshot, solver)

    def _explain(self, snapshot: Snapshot, solver: Solver) -> None:
        match = snapshot.in_view
        position, picture = match.game.position, match.setup.picture
        reason, move = explain(solver, position, picture.words), solver.best_move(position)
        winner = match.to_move.other if solver.is_losing(position) else match.to_move
        verdict = forecast(match, winner)
        # The advice says "you", which would mislead while the reader's opponent is to move.
        if snapshot.is_choosing:
            first, second = self.tr("Whoever starts can win."), self.tr("Whoever goes second can win.")
            self._show(first if winner is match.to_move else second, reason._replace(advice=None))
            return
        if not (match.awaits_person or match.players.demonstrator):
            reason = reason._replace(advice=None)
        elif move:
            turn = solver.rules.turn(position, move)
            verdict = joined(verdict, say(picture.words.describe(turn).instruction))
        self._show(verdict, reason, forecast(match, winner, solver.length(position)))
        if not reason.nim_values:
            loser, other = (side_of(match.players, snapshot.colours, seat) for seat in (winner.other, winner))
            losing = solver.rules.after(position, move) if move else position
            self.replies.show_from(solver, losing, picture.words, (loser, other))

    def _show(self, verdict: str, reason: Reason | None = None, outlook: str = "") -> None:
        show_text(self.verdict, verdict)
        show_text(self.idea, say(reason.idea or "") if reason else "")
        show_text(self.pattern, joined(outlook, say(reason.pattern)) if reason else "")
        show_text(self.advice, say(reason.advice or "") if reason else "")
        self.glossary.setVisible(bool(reason and says_losing(reason.pattern, reason.advice)))
        self.columns.show_reason(reason)
        self.more.setEnabled(reason is not None)

    def _show_more(self, shown: bool) -> None:
        self._details.setVisible(shown)
        self.more.setText(self.tr("Less") if shown else self.tr("More"))
        self.resized.emit()
        if shown:
            QTimer.singleShot(0, self, lambda: self.reading.ensureWidgetVisible(self.pattern))
