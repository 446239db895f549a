"""Who wins from here, by which moves, and why."""

from PySide6.QtWidgets import QWidget

from laststone.engine.core.ruleset import Solver
from laststone.engine.play.match import Match
from laststone.engine.solving.reasons import explain
from laststone.gui.appearance.text import say
from laststone.gui.boards.nim_columns import NimColumns
from laststone.gui.play.phrases import forecast, headline
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import STRETCH, column, label, scrolling, show_text


class WhyBody(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self.verdict = label(role="strong", wrap=True)
        self.pattern = label(wrap=True)
        self.columns = NimColumns()
        self.advice = label(wrap=True)
        parts = (self.verdict, self.pattern, self.columns, self.advice, STRETCH)
        self._parts = column(*parts, spacing=10, margins=(2, 0, 6, 0))
        self.setLayout(column(scrolling(self._parts)))

    def height_needed(self, width: int) -> int:
        return self._parts.totalHeightForWidth(width)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        match, solver = snapshot.in_view, snapshot.solver_in_view
        # Counting the winning moves of a game with very many takes is worth doing only once.
        if (shown := (match, solver, snapshot.is_working)) == self._shown:
            return
        self._shown = shown
        if solver:
            self._explain(match, solver)
        else:
            self._show(
                self.tr("Still working it out…") if snapshot.is_working else self.tr("Who wins is not known.")
            )

    def _explain(self, match: Match, solver: Solver) -> None:
        position = match.game.position
        if match.game.is_over:
            self._show(headline(match), say(match.setup.ending_in_words))
            return
        reason = explain(solver, position, match.setup.picture)
        winner = match.to_move.other if solver.is_losing(position) else match.to_move
        verdict = forecast(match, winner, solver.length(position))
        # The advice says "you", which would mislead while the reader's opponent is to move.
        has_reader = match.awaits_person or match.players.demonstrator
        advice = say(reason.advice) if reason.advice and has_reader else ""
        self._show(verdict, say(reason.pattern), advice, reason.nim_values)

    def _show(
        self, verdict: str, pattern: str = "", advice: str = "", nim_values: tuple[int, ...] = ()
    ) -> None:
        for part, text in ((self.verdict, verdict), (self.pattern, pattern), (self.advice, advice)):
            show_text(part, text)
        self.columns.show_values(nim_values)
