"""Everything that the Play tab shows, as one value."""

from typing import NamedTuple

from laststone.engine.match import Match
from laststone.engine.messages import Message
from laststone.engine.rules import Move, Position, live_piles
from laststone.engine.solver import Solver
from laststone.engine.wording.bash import row_size
from laststone.gui.boards.scene import Marks, Rows, Scene


class Snapshot(NamedTuple):
    match: Match
    solver: Solver | None = None
    """Covers the present position. None while it is being worked out, or when it cannot be."""
    is_working: bool = False
    not_known: Message | None = None
    show_losing: bool = False
    hints_given: int = 0
    hint: Move | None = None
    notice: str = ""
    selected_pile: int = 0
    replaced: Match | None = None
    """The last game that a new one pushed aside."""

    @property
    def position(self) -> Position:
        return self.match.game.position

    @property
    def was_cancelled(self) -> bool:
        return not (self.solver or self.is_working or self.not_known or self.match.game.is_over)

    def with_live_pile(self) -> "Snapshot":
        """Keep the selection on a pile that allows a move."""
        live = live_piles(self.match.game.rules, self.position) or [0]
        return self if self.selected_pile in live else self._replace(selected_pile=live[0])


def scene_of(snapshot: Snapshot) -> Scene:
    match, solver = snapshot.match, snapshot.solver
    game, period = match.game, solver.outcome_period if solver else None
    return Scene(
        match.setup.telling,
        game.rules.takes,
        game.start,
        game.position,
        trail=tuple((game.positions[index + 1], match.players.mover(index)) for index in range(game.cursor)),
        can_move=match.awaits_person,
        marks=_marks(solver, game.position) if solver and snapshot.show_losing else None,
        telltale_width=period.period if period and len(game.start) == 1 else None,
        hint=snapshot.hint,
        selected_pile=snapshot.selected_pile,
    )


def _marks(solver: Solver, position: Position) -> Marks:
    size = row_size(solver) if len(position) == 1 else None
    return Marks(
        lambda other: solver.covers(other) and solver.is_losing(other),
        Rows(size, solver.shift) if size else None,
        next(iter(solver.winning_moves(position)), None),
    )
