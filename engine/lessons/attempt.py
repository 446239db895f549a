"""One visit to a stage: what is asked, what follows a miss, and the stars that it earns."""

from dataclasses import dataclass, replace
from random import Random

from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.positions import Position
from laststone.engine.lessons.stage import MOST_STARS, Stage, Task
from laststone.engine.lessons.starts import is_won_at_once, losing_among, nearby, smallest, starting_from
from laststone.engine.play.match import Aid, Match, Players, Seat

MOVES_TO_FIND = 3
MISSES_BEFORE_HELP = 2
_TRIES_FOR_TWO_STARS = 3
_SMALLEST_FEW = 3

_GOALS = {
    Task.BEAT: phrase("Win"),
    Task.CHOOSE: phrase("Win"),
    Task.FIND: phrase("Find {count} moves"),
    Task.MARK: phrase("Mark them all"),
    Task.RULE: phrase("Find the rule"),
}


def star_terms(task: Task, hidden: frozenset[Aid]) -> tuple[Message, Message, Message]:
    """For one star, two and three. Each needs those before it."""
    second = phrase("At most {count} tries") if Aid.HINTS in hidden else phrase("No hint")
    return (
        Message(_GOALS[task], count=MOVES_TO_FIND),
        Message(second, count=_TRIES_FOR_TWO_STARS),
        Message("First try"),
    )


@dataclass(frozen=True)
class Attempt:
    stage: Stage
    hidden: frozenset[Aid] = frozenset()
    asked: tuple[Position, ...] = ()
    """Each position that has been set. The last is the present one."""
    misses: int = 0
    has_missed: bool = False
    """Whether the latest answer was a miss."""
    was_helped: bool = False
    right: int = 0
    is_smaller: bool = False
    """Whether the present position is a smaller case. As a game, it is only a warm-up."""

    @staticmethod
    def begin(
        stage: Stage, hidden: frozenset[Aid], random: Random, answered: Position | None = None
    ) -> "Attempt":
        """`answered` is the last question of the visit before, which must not come again at once."""
        attempt, start = Attempt(stage, hidden), stage.setup.start
        if answered is not None and stage.task in (Task.CHOOSE, Task.FIND):
            return replace(attempt, asked=(answered,)).next_try(random)
        if stage.task is Task.FIND and start not in attempt._winnable([start]):
            return attempt.next_try(random)
        return replace(attempt, asked=(start,))

    @property
    def position(self) -> Position:
        return self.asked[-1]

    @property
    def match(self) -> Match:
        stage = self.stage
        players = Players(stage.opponent, stage.starter if stage.task is Task.BEAT else Seat.HOME)
        return replace(Match.begin(starting_from(stage.setup, self.position), players), hidden=self.hidden)

    @property
    def is_done(self) -> bool:
        return self.right >= (MOVES_TO_FIND if self.stage.task is Task.FIND else 1)

    @property
    def needs_help(self) -> bool:
        """Then a smaller case or a worked step comes unasked, and costs no further star."""
        return self.has_missed and self.misses >= MISSES_BEFORE_HELP

    @property
    def stars(self) -> int:
        """What finishing earns, as things stand."""
        if self.was_helped or (Aid.HINTS in self.hidden and self.misses >= _TRIES_FOR_TWO_STARS):
            return 1
        return 2 if self.misses else MOST_STARS

    def helped(self) -> "Attempt":
        return replace(self, was_helped=True)

    def missed(self) -> "Attempt":
        return replace(self, misses=self.misses + 1, has_missed=True)

    def succeeded(self) -> "Attempt":
        is_warm_up = self.is_smaller and self.stage.task.is_game
        return replace(self, right=self.right + (not is_warm_up), has_missed=False)

    def next_try(self, random: Random) -> "Attempt":
        """A game to be beaten may be played again. A question is never set twice running."""
        stage = self.stage
        smaller = self._fresh(self._fitting(smallest(stage.setup)))[:_SMALLEST_FEW] if self.needs_help else []
        if smaller:
            choices = smaller
        elif stage.task is Task.BEAT or (stage.task.is_game and self.is_smaller):
            choices = [stage.setup.start]
        else:
            choices = self._fresh(self._fitting(nearby(stage.setup))) or [stage.setup.start]
        if stage.task is Task.CHOOSE:
            # Few starts are traps, so chance alone would nearly always make "I start" right.
            losing, wanted = losing_among(stage.setup.rules, choices), random.random() < 0.5
            choices = [each for each in choices if (each in losing) == wanted] or choices
        return replace(
            self,
            asked=(*self.asked, random.choice(choices)),
            is_smaller=bool(smaller),
            # A new game is a new chance to win without a hint.
            was_helped=self.was_helped and not stage.task.is_game,
        )

    def _winnable(self, positions: list[Position]) -> list[Position]:
        rules = self.stage.setup.rules
        losing = losing_among(rules, positions)
        waits = self.stage.task is Task.BEAT and self.stage.starter is Seat.AWAY
        return [each for each in positions if (each in losing) == waits and rules.has_moves(each)]

    def _fitting(self, positions: list[Position]) -> list[Position]:
        return positions if self.stage.task is Task.CHOOSE else self._winnable(positions)

    def _fresh(self, positions: list[Position]) -> list[Position]:
        """Not the last one; and where there is a choice, none that is won at once or was asked before."""
        others = [each for each in positions if each not in self.asked[-1:]]
        worthy = [each for each in others if not is_won_at_once(self.stage.setup.rules, each)] or others
        return [each for each in worthy if each not in self.asked] or worthy
