"""Which positions a go at a stage is played from. The same `Work` is always dealt the same ones."""

from dataclasses import replace
from itertools import islice
from math import prod
from random import Random

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.exercises.levels import level_sizes
from laststone.engine.exercises.picker import Picker
from laststone.engine.lessons.final_check import CHECK_POSITIONS, MISSES_IN_A_PASS
from laststone.engine.lessons.play_out import ENOUGH_MOVES, PlayOut
from laststone.engine.lessons.stage import Stage, Task
from laststone.engine.lessons.work import Work
from laststone.engine.play.match import Seat

MOST_PUZZLES = 3
_ENOUGH_MOVES_IN_A_GAME = 15
_MOST_LUCK = 1 / 24
"""A game that is won by chance more often than this is followed by another."""


def deal(stage: Stage, work: Work, progress: Progress = no_progress) -> tuple[PlayOut, ...]:
    """For any stage but Mark the traps and Play. Raises one of the engine's errors."""
    dealer = _Dealer(stage, work, progress)
    ways = {
        Task.BEAT: dealer.games_to_win,
        Task.CHOOSE: dealer.starters_to_choose,
        Task.FIND: dealer.moves_to_find,
        Task.RULE: dealer.uses_of_a_rule,
        Task.CHECK: dealer.final_check,
    }
    return tuple(ways[stage.task]())


class _Dealer:
    def __init__(self, stage: Stage, work: Work, progress: Progress) -> None:
        self._stage, self._random = stage, Random(work.seed)
        self._picker = picker = Picker(stage.setup, self._random, progress)
        if stage.level is None:
            picker.solver_for(stage.setup.start)
        self._size = picker.own_size if stage.level is None else level_sizes(picker)[stage.level]
        # The stage's own start is for the first go. Later goes, and free practice, have fresh ones.
        self._own = [stage.setup.start] if work.go == 1 and stage.level is None else []
        # What follows the own start is a little larger, so that the easy one comes first.
        self._floor = self._size if self._own else 0
        self._next_size = self._size + (0 if not self._own else 6 if len(stage.setup.start) == 1 else 2)
        self._dealt: list[Position] = []
        picker.avoid([*work.earlier, *([stage.setup.start] if stage.level is None else [])])

    def games_to_win(self) -> list[PlayOut]:
        def game(position: Position) -> PlayOut:
            begun = self._play_out(position, self._stage.starter)
            return replace(begun, enough=_ENOUGH_MOVES_IN_A_GAME, tells_slips=False)

        winnable = self._stage.starter is Seat.HOME
        games = [*map(game, self._own or [self._fresh(self._size, winnable)])]
        while len(games) < MOST_PUZZLES and prod(map(self._luck, games)) > _MOST_LUCK:
            games.append(
                game(self._pick(self._next_size, winnable, self._floor) or self._fresh(self._size, winnable))
            )
        return games

    def starters_to_choose(self) -> list[PlayOut]:
        outcomes = self._mixed(MOST_PUZZLES, 1, 2)[len(self._own) :]
        if self._own and len({not self._picker.is_trap(self._own[0]), *outcomes}) == 1:
            outcomes[self._random.randrange(len(outcomes))] ^= True
        fresh = [self._either(self._next_size, each, self._floor) for each in outcomes]
        fresh.sort(key=self._picker.effort)
        return [self._play_out(each, None) for each in (*self._own, *fresh)]

    def moves_to_find(self) -> list[PlayOut]:
        positions = [each for each in self._own if not self._picker.is_trap(each)]
        for size in (self._size * 3 // 5, self._size * 4 // 5, self._size)[: MOST_PUZZLES - len(positions)]:
            positions.append(self._fresh(size, True))
        return [self._play_out(each, Seat.HOME) for each in sorted(positions, key=self._picker.effort)]

    def uses_of_a_rule(self) -> list[PlayOut]:
        return [replace(each, enough=1) for each in self._larger(self._mixed(MOST_PUZZLES, 1, 2))]

    def final_check(self) -> list[PlayOut]:
        dealt = self._larger(self._mixed(CHECK_POSITIONS, 1, 1, 1, 2))
        if sum(self._first_move_wins(each.start) for each in dealt) >= CHECK_POSITIONS - MISSES_IN_A_PASS:
            # Where taking the least always wins, only a second trap stops a pupil who knows nothing else.
            self._picker.allow_repeats()
            dealt = self._larger(self._mixed(CHECK_POSITIONS, 2))
        if len({each.start for each in dealt}) < CHECK_POSITIONS:
            raise _too_few()
        return dealt

    def _mixed(self, count: int, *traps: int) -> list[bool]:
        """Whether each position is to be winnable. The number of traps among them is one of `traps`."""
        losing = self._random.choice(traps)
        return self._random.sample([False] * losing + [True] * (count - losing), count)

    def _larger(self, outcomes: list[bool]) -> list[PlayOut]:
        """Beyond the stage's own start, where the game goes that far, and so beyond learning by heart."""
        size = self._size + (max(self._size, 12) if len(self._stage.setup.start) == 1 else 4)
        positions = [self._either(size, winnable, above=self._size) for winnable in outcomes]
        return [self._play_out(each, None) for each in positions]

    def _either(self, size: int, winnable: bool, above: int = 0) -> Position:
        """With the other outcome, in a game that has too few of this one."""
        found = self._pick(size, winnable, above) or self._pick(size, not winnable, above)
        return found or self._fresh(size, None)

    def _fresh(self, size: int, winnable: bool | None) -> Position:
        """A game with few positions has to repeat one."""
        outcomes = (True, False) if winnable is None else (winnable,)
        for avoided in (None, self._dealt, []):
            if avoided is not None:
                self._picker.allow_repeats()
                self._picker.avoid(avoided)
            if found := next(filter(None, (self._pick(size, each) for each in outcomes)), None):
                return found
        raise _too_few()

    def _pick(self, size: int, winnable: bool, above: int = 0) -> Position | None:
        """One to think about, if need be a larger one than was asked for, and only then a dull one."""
        picker = self._picker
        # Whoever always makes the first move on the list must not get far.
        may_be_obvious = not any(map(self._first_move_wins, self._dealt))

        def is_good(position: Position) -> bool:
            is_fair = picker.luck(position) <= 1 / 2 and (
                may_be_obvious or not self._first_move_wins(position)
            )
            return is_fair and (max(position) > above or picker.rises)

        def is_worthy(position: Position) -> bool:
            return not picker.is_dull(position)

        sizes = dict.fromkeys((max(size, 1), size + 3, 2 * size + 6))
        tries = [*((each, is_worthy) for each in sizes), (2 * size + 6, bool)]
        picked = (picker.pick(each, winnable=winnable, needs=needs, prefers=is_good) for each, needs in tries)
        found = next(filter(None, picked), None)
        self._dealt += [found] if found else []
        return found

    def _first_move_wins(self, position: Position) -> bool:
        moves = islice(self._picker.rules.moves(position), 1)
        return any(self._picker.solver_for(position).is_winning_move(position, move) for move in moves)

    def _play_out(self, position: Position, starter: Seat | None) -> PlayOut:
        stage = self._stage
        return PlayOut.begin(stage.setup, position, self._picker.solver_for(position), starter, stage.host)

    def _luck(self, game: PlayOut) -> float:
        """About how often random moves make no slip in it. A start that is lost anyway adds no game."""
        luck, random = 1.0, Random(0)
        for _ in range(4 * ENOUGH_MOVES):
            if game.awaits_opponent:
                game = game.answered(random)
            elif game.awaits_pupil and (move := game.solver.best_move(game.position)):
                luck *= self._picker.luck(game.position)
                game = game.played(move)
        return luck if not game.is_astray else 0


def _too_few() -> NotKnownError:
    return NotKnownError("This game has too few positions for that task. Choose another start or task.")
