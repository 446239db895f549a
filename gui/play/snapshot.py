"""Everything that the Play tab shows, as one value."""

from typing import NamedTuple

from laststone.engine.core.menu import MoveMenu
from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver
from laststone.engine.play.match import Aid, Match, Seat
from laststone.engine.play.review import Judgement, Merit
from laststone.gui.boards.scene import Marks, Scene
from laststone.gui.play.characters import COLOURS, side_of


class Remedy(NamedTuple):
    """For a lost game: going back to the slip with this index, or with None letting the other side start."""

    slip: int | None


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
    selected_way: int = 0
    replaced: Match | None = None
    """The last game that a new one pushed aside."""
    viewing: int | None = None
    """The index of an earlier move that is being looked at, while the game stands still."""
    judgements: tuple[Judgement, ...] = ()
    """One for each move, once the game is over."""
    computer_waits: bool = False
    is_paused: bool = False
    show_why: bool = False
    chooses_starter: bool = False
    """Whether each game begins with the choice of who starts."""
    is_choosing: bool = False
    remedy: Remedy | None = None
    """Offered beside the notice."""
    earlier_streak: int = 0
    """Games won in a row against this opponent, before this one."""
    colours: tuple[str, str] = (COLOURS[0], COLOURS[1])
    hidden_by_lesson: frozenset[Aid] = frozenset()

    def allows(self, aid: Aid) -> bool:
        return self.match.allows(aid) and aid not in self.hidden_by_lesson

    @property
    def position(self) -> Position:
        return self.match.game.position

    @property
    def in_view(self) -> Match:
        """The match as the board shows it: for a move being looked at, just before that move."""
        return self.match if self.viewing is None else self.match.at(self.viewing)

    @property
    def solver_in_view(self) -> Solver | None:
        return self.solver if self.solver and self.solver.covers(self.in_view.game.position) else None

    @property
    def judgement(self) -> Judgement | None:
        return self.judgements[self.viewing] if self.judgements and self.viewing is not None else None

    @property
    def missed_wins(self) -> list[int]:
        """The indexes of the people's mistakes, or in a demonstration of anybody's."""
        judged = enumerate(self.judgements)
        return [index for index, judgement in judged if judgement.better and self.match.is_decision(index)]

    @property
    def is_defeat(self) -> bool:
        """Whether the computer has beaten a person."""
        players = self.match.players
        return self.match.winner is Seat.AWAY and bool(players.computer) and not players.demonstrator

    @property
    def was_lost_from_the_start(self) -> bool:
        is_judged = bool(self.judgements) and self.judgements[0].merit is not Merit.NOT_KNOWN
        return self.is_defeat and is_judged and not self.missed_wins

    @property
    def needs_other_starter(self) -> bool:
        """Whether the same game again would lead straight back into a lost start."""
        return self.was_lost_from_the_start and not self.chooses_starter

    @property
    def streak(self) -> int:
        """Games won in a row against this opponent."""
        match = self.match
        if not (match.winner and match.has_begun) or match.players.demonstrator or match.shared_seats:
            return self.earlier_streak
        return self.earlier_streak + 1 if match.winner is Seat.HOME else 0

    @property
    def can_choose_again(self) -> bool:
        return self.chooses_starter and not (self.is_choosing or self.match.players.demonstrator)

    @property
    def was_cancelled(self) -> bool:
        return not (self.solver or self.is_working or self.not_known or self.match.game.is_over)

    @property
    def computer_can_move(self) -> bool:
        is_in_play = self.viewing is None and not self.is_choosing
        return is_in_play and self.match.awaits_computer and self.solver is not None

    @property
    def computer_is_held(self) -> bool:
        return self.is_paused if self.match.players.demonstrator else self.computer_waits

    @property
    def can_hint(self) -> bool:
        has_choice = self.viewing is None and (self.match.awaits_person or self.is_choosing)
        return has_choice and self.allows(Aid.HINTS) and self.solver is not None

    @property
    def shows_marks(self) -> bool:
        is_wanted = self.show_losing or (self.show_why and self.allows(Aid.REASONS))
        return is_wanted and self.allows(Aid.MARKS) and self.solver_in_view is not None

    @property
    def menu(self) -> MoveMenu:
        return self.match.setup.menu_at(self.position)

    def is_one_move_after(self, earlier: "Snapshot") -> bool:
        old, new = earlier.match, self.match
        return new.setup is old.setup and new.game.cursor == old.game.cursor + 1

    def with_open_way(self) -> "Snapshot":
        """Keep the selection on a way, such as a pile, that allows a move."""
        return self._replace(selected_way=self.menu.open_way(self.selected_way))


def scene_of(snapshot: Snapshot) -> Scene:
    match, solver, judgement = snapshot.in_view, snapshot.solver_in_view, snapshot.judgement
    game, period = match.game, solver.outcome_period if solver else None
    played = None if snapshot.viewing is None else game.moves[snapshot.viewing]
    way = match.setup.menu_at(game.position).choice_of(played)[0] if played else snapshot.selected_way
    home, away = (side_of(match.players, snapshot.colours, seat) for seat in Seat)
    return Scene(
        match.setup.picture,
        game.rules,
        game.start,
        game.position,
        trail=tuple((game.turn(index), match.players.mover(index)) for index in range(game.cursor)),
        sides=(home, away),
        shared_seats=match.shared_seats,
        can_move=match.awaits_person and played is None and not snapshot.is_choosing,
        marks=Marks.at(solver, game.position) if solver and snapshot.shows_marks else None,
        row_width_to_avoid=period.period if period and len(game.start) == 1 else None,
        hint=played or snapshot.hint,
        selected_way=way,
        is_past=played is not None,
        better=judgement.better if judgement else None,
    )
