"""A go at a stage whose positions are played out one after another, with its misses, hints and stars."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move
from laststone.engine.lessons.play_out import PlayOut
from laststone.engine.lessons.work import Answer, Work
from laststone.engine.play.hints import Hint, hints
from laststone.engine.play.match import Seat

MISSES_BEFORE_HELP = 2


@dataclass(frozen=True)
class Puzzles:
    dealt: tuple[PlayOut, ...]
    work: Work
    current: PlayOut
    misses_here: int = 0
    """Since the present position was set."""
    hints_given: int = 0
    """Since the last move."""
    hint: Hint | None = None

    @staticmethod
    def begin(dealt: tuple[PlayOut, ...], work: Work) -> "Puzzles":
        """At the first position that is not solved yet."""
        return Puzzles(dealt, work, dealt[min(work.solved, len(dealt) - 1)])

    def chosen(self, starter: Seat) -> Self:
        after = self.current.chosen(starter)
        answer = Answer(after.start, not after.is_astray, starts=starter is Seat.HOME)
        return self._judged(after, answer)

    def played(self, move: Move) -> Self:
        """After a legal move."""
        before, after = self.current, self.current.played(move)
        is_slip = after.is_astray and not before.is_astray
        if is_slip or (before.match.game.cursor < 2 and not before.is_astray):
            return self._judged(after, Answer(before.position, not is_slip, left=after.position))
        return self._at(after)

    def answered(self, random: Random) -> Self:
        return self._at(self.current.answered(random))

    def retried(self) -> Self:
        """After a second miss the move is shown unasked, since no star is left to lose."""
        again = self._at(self.current.retried())
        if self.misses_here < MISSES_BEFORE_HELP or not again.current.awaits_pupil:
            return again
        return replace(again, hint=again._hints[-1])

    def next(self) -> "Puzzles":
        return Puzzles.begin(self.dealt, self.work)

    @property
    def can_hint(self) -> bool:
        return self.current.is_choosing or self.current.awaits_pupil

    def hinted(self) -> Self:
        """First a nudge, then the answer. Both together are one hint, and one that adds nothing is free."""
        current, steps = self.current, self._hints
        hint = steps[min(self.hints_given, len(steps) - 1)]
        told = replace(self, hint=hint, hints_given=self.hints_given + 1)
        if current.is_astray:
            return replace(told, current=replace(current, tells_slips=True))
        is_free = hint is steps[0] if current.is_choosing else self._any_move_wins
        return told if is_free else told.helped()

    def helped(self) -> Self:
        """The pupil has been shown something about the present position."""
        return replace(self, work=self.work.helped(self.current.position))

    @property
    def _hints(self) -> tuple[Hint, ...]:
        current = self.current
        if current.is_astray:
            return (Hint(Message(current.trap_words.astray)),)
        if current.is_choosing:
            is_trap = current.solver.is_losing(current.position)
            answer = (
                Message(current.trap_words.let_me_start) if is_trap else Message("You can win if you start.")
            )
            return Hint(Message("Imagine that it is your turn. Would you be happy?")), Hint(answer)
        return hints(current.solver, current.position, current.match.setup.picture.words)

    @property
    def _any_move_wins(self) -> bool:
        position, solver = self.current.position, self.current.solver
        moves = zip(solver.rules.moves(position), range(100), strict=False)
        return all(solver.is_winning_move(position, move) and count < 99 for move, count in moves)

    def _judged(self, after: PlayOut, answer: Answer) -> Self:
        work = self.work.answered(answer)
        if answer.is_right:
            return replace(self, work=work)._at(after)
        return replace(self, work=work.missed(), misses_here=self.misses_here + 1)._at(after)

    def _at(self, after: PlayOut) -> Self:
        work = self.work
        if after.is_won:
            work = replace(work, solved=work.solved + 1)
            work = work.finished() if work.solved >= len(self.dealt) else work
        return replace(self, work=work, current=after, hints_given=0, hint=None)
