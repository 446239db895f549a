"""Final check: who should start, and with what move? Nothing is told until the end."""

from dataclasses import dataclass, replace
from typing import Self

from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move
from laststone.engine.lessons.play_out import PlayOut
from laststone.engine.lessons.work import Answer, Work
from laststone.engine.play.hints import Hint
from laststone.engine.play.match import Seat

CHECK_POSITIONS = 5
MISSES_IN_A_PASS = 1


@dataclass(frozen=True)
class FinalCheck:
    dealt: tuple[PlayOut, ...]
    work: Work
    wants_to_start: bool = False
    """Then the pupil has yet to make the move."""

    @property
    def current(self) -> PlayOut:
        asked = self.dealt[min(self.work.solved, len(self.dealt) - 1)]
        return asked.chosen(Seat.HOME) if self.wants_to_start else asked

    def chosen(self, starter: Seat) -> Self:
        if starter is Seat.HOME:
            return replace(self, wants_to_start=True)
        asked = self.current
        return self._answered(Answer(tuple(asked.start), not asked.chosen(starter).is_astray, starts=False))

    def retried(self) -> Self:
        """The pupil thinks better of starting."""
        return replace(self, wants_to_start=False)

    def played(self, move: Move) -> Self:
        after = self.current.played(move)
        return self._answered(Answer(tuple(after.start), not after.is_astray, True, tuple(after.position)))

    def _answered(self, answer: Answer) -> Self:
        work = replace(self.work, answers=(*self.work.answers, answer), solved=self.work.solved + 1)
        if work.solved >= len(self.dealt):
            work = replace(work, misses=sum(not each.is_right for each in work.answers)).finished()
        return replace(self, work=work, wants_to_start=False)

    @property
    def missed(self) -> list[int]:
        """The indices of the wrong answers. There are none to be told before the end."""
        answers = self.work.answers if self.work.is_finished else ()
        return [index for index, answer in enumerate(answers) if not answer.is_right]

    @property
    def corrections(self) -> list[tuple[PlayOut, Hint]]:
        """For the end: each position that was answered wrongly, with its right answer."""
        answered = zip(self.dealt, self.work.answers, strict=False)
        return [(asked, _right_answer(asked)) for asked, answer in answered if not answer.is_right]


def has_passed(work: Work) -> bool:
    return work.is_finished and work.misses <= MISSES_IN_A_PASS


def _right_answer(asked: PlayOut) -> Hint:
    move = asked.solver.best_move(asked.start)
    if move is None:
        return Hint(Message(asked.trap_words.was_wrong_to_start))
    words = asked.match.setup.picture.words.describe(asked.solver.rules.turn(asked.start, move))
    return Hint(Message("Here you could start and win. {move}", move=words.instruction), move)
