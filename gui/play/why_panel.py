"""Who wins from here, by which moves, and why."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy

from laststone.engine.lengths import game_length
from laststone.engine.wording.reasons import explain
from laststone.gui.play.nim_columns import NimColumns
from laststone.gui.play.phrases import forecast, headline
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.text import say
from laststone.gui.widgets.basics import STRETCH, Card, column, label, scrolling, show_text
from laststone.gui.widgets.toggles import Disclosure


class WhyPanel(Card):
    def __init__(self, action: QAction, snapshot: Snapshot) -> None:
        super().__init__()
        self._action, self._snapshot = action, snapshot
        self.toggle = Disclosure(action)
        self.verdict = label(role="strong", wrap=True)
        self.pattern = label(wrap=True)
        self.columns = NimColumns()
        self.advice = label(wrap=True)
        parts = column(
            self.verdict, self.pattern, self.columns, self.advice, STRETCH, spacing=10, margins=(2, 0, 6, 0)
        )
        self._body = scrolling(parts)
        self.setLayout(
            column(column(self.toggle, margins=(0, 0, 5, 0)), self._body, spacing=4, margins=(13, 9, 4, 9))
        )
        action.toggled.connect(self._refresh)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._refresh()

    def _refresh(self) -> None:
        is_open, snapshot = self._action.isChecked(), self._snapshot
        self._body.setVisible(is_open)
        self.setSizePolicy(
            QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored if is_open else QSizePolicy.Policy.Fixed
        )
        match, solver = snapshot.in_view, snapshot.solver_in_view
        verdict = pattern = advice = ""
        nim_values: tuple[int, ...] = ()
        if is_open and solver:
            reason = explain(solver, match.game.position, match.setup.telling)
            winner = match.to_move.other if solver.is_losing(match.game.position) else match.to_move
            length = game_length(solver.rules, match.game.position)
            verdict = headline(match) if match.game.is_over else forecast(match, winner, length)
            pattern, nim_values = say(reason.pattern), reason.nim_values
            advice = (
                say(reason.advice)
                if reason.advice and (match.awaits_person or match.players.demonstrator)
                else ""
            )
        elif is_open:
            verdict = (
                self.tr("Still working it out…") if snapshot.is_working else self.tr("Who wins is not known.")
            )
        for part, text in ((self.verdict, verdict), (self.pattern, pattern), (self.advice, advice)):
            show_text(part, text)
        self.columns.show_values(nim_values)
