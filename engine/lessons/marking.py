"""A go at Mark the traps. A check first says how many marks are wrong, and only later which."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.exercises.trap_words import TrapWords, how_to_read_the_map, trap_words
from laststone.engine.lessons.marked_cells import cells_to_mark
from laststone.engine.lessons.play_out import PlayOut
from laststone.engine.lessons.puzzles import MISSES_BEFORE_HELP
from laststone.engine.lessons.stage import Stage
from laststone.engine.lessons.starts import position_name
from laststone.engine.lessons.work import Work
from laststone.engine.play.match import Seat
from laststone.engine.rulesets.variants import Setup


@dataclass(frozen=True)
class Marking:
    setup: Setup
    work: Work
    cells: tuple[Position, ...]
    """In the order of reading."""
    losing: frozenset[Position]
    given: frozenset[Position]
    """The end of the game, and the example: answered already."""
    marked: frozenset[Position]
    solvers: Mapping[Position, Solver] = field(repr=False, compare=False)
    """One for each cell, so that a worked step or a game needs no search."""
    confirmed: frozenset[Position] = frozenset()
    """Marks that were shown to be right. They stay."""
    wrong: frozenset[Position] = frozenset()
    """Marks that were shown to be wrong, and that have not been cleared yet."""
    pointed: Position | None = None
    """The cell of a worked step."""
    last_checked: frozenset[Position] | None = None

    @staticmethod
    def begin(stage: Stage, work: Work, progress: Progress = no_progress) -> "Marking":
        """Raises `NotKnownError`."""
        setup, solvers = cells_to_mark(stage, work, progress)
        losing = frozenset(cell for cell, solver in solvers.items() if solver.is_losing(cell))
        given = {cell for cell in solvers if not setup.rules.has_moves(cell)}
        if len(losing) > 1 and not given & losing:
            given.add(min(losing, key=lambda cell: _distance(solvers[cell], cell)))
        cells = tuple(solvers)
        marked = (losing & given) | (solvers.keys() - given).intersection(work.marks)
        return Marking(setup, work, cells, losing, frozenset(given), marked, solvers)

    @property
    def words(self) -> TrapWords:
        return trap_words(self.setup.picture)

    @property
    def first_to_decide(self) -> Position:
        """The open cell that lies nearest to the given ones, from which the pupil can work outwards."""
        end = min(self.given or self.cells, key=sum)
        open_cells = (cell for cell in self.cells if cell not in self.given)
        return min(open_cells, key=lambda cell: abs(sum(cell) - sum(end)))

    def numbers(self, cell: Position) -> tuple[int, ...]:
        """As players see them. Of more than three piles, only the two that differ from cell to cell."""
        return tuple(map(self.setup.picture.numbering.shown, cell[:2] if cell[3:] else cell))

    def name(self, cell: Position) -> Message:
        return position_name(self.numbers(cell))

    @property
    def is_done(self) -> bool:
        return self.work.is_finished

    def is_fixed(self, cell: Position) -> bool:
        return self.is_done or cell in self.given or cell in self.confirmed

    def toggled(self, cell: Position) -> Self:
        if self.is_fixed(cell):
            return self
        marked = self.marked ^ {cell}
        work = self.work.with_marks(marked - self.given)
        return replace(self, work=work, marked=marked, wrong=self.wrong - {cell}, pointed=None)

    def checked(self) -> Self:
        """Neither a second click on Check nor a check of no marks is another miss."""
        if self.marked == self.losing:
            work = replace(self.work, solved=1, marks=()).finished()
            return replace(self, work=work, confirmed=self.marked, pointed=None)
        if self.marked in (self.last_checked, self.losing & self.given):
            return self
        work = self.work.missed().with_wrong_marks(self.marked - self.losing)
        if not self.work.misses:
            work = replace(work, missed_traps=tuple(sorted(self.losing - self.marked)))
        checked = replace(self, work=work, last_checked=self.marked, pointed=None)
        return checked._with_ticks() if work.slips >= MISSES_BEFORE_HELP else checked

    @property
    def can_show_which(self) -> bool:
        """Whether the last check has told only how many of the marks are wrong."""
        return self.marked == self.last_checked and bool(self.marked - self.losing - self.wrong)

    def shown_which(self) -> Self:
        """Ticks and crosses for the asking, which counts as a hint."""
        return replace(self, work=self.work.helped(()))._with_ticks() if self.can_show_which else self

    def _with_ticks(self) -> Self:
        return replace(self, confirmed=self.marked & self.losing, wrong=self.marked - self.losing)

    def hinted(self) -> Self:
        """Points at the mistake nearest to the end of the game, from which the later ones usually follow.

        With no mistake, or only one that has its cross already, the hint adds nothing and is free.
        """
        cell = min(
            self.marked ^ self.losing, key=lambda each: _distance(self.solvers[each], each), default=None
        )
        is_free = cell is None or cell in self.wrong
        return replace(self, pointed=cell, work=self.work if is_free else self.work.helped(cell or ()))

    def play_out(self, cell: Position) -> PlayOut:
        """For a cell in `wrong`: Owl starts from what the pupil called a trap, and wins. It costs nothing."""
        begun = PlayOut.begin(self.setup, cell, self.solvers[cell], Seat.AWAY)
        return replace(begun, tells_slips=False)

    @property
    def example(self) -> Message | None:
        """What the cells and the given mark mean."""
        reading = how_to_read_the_map(self.setup, self.cells)
        if example := self.given & self.losing:
            return sentences(reading, Message(self.words.example, cell=self.name(max(example))))
        return reading

    @property
    def verdict(self) -> Message:
        """Just after a check."""
        if self.is_done:
            return sentences(Message(self.words.all_found), Message("Can you see a pattern?"))
        if self.marked == self.losing & self.given:
            return Message(self.words.nothing_marked)
        wrong, missing = len(self.marked - self.losing), len(self.losing - self.marked)
        if self.wrong:
            mistaken = self.words.one_cross if wrong == 1 else self.words.crosses
        else:
            mistaken = phrase("One mark is wrong.") if wrong == 1 else phrase("{count} marks are wrong.")
        more = (
            phrase("There is one more to find.")
            if missing == 1
            else phrase("There are {count} more to find.")
        )
        return sentences(
            Message(mistaken, count=wrong) if wrong else None,
            Message(more, count=missing) if missing else None,
        )

    @property
    def worked_step(self) -> Message:
        """Just after a hint."""
        cell, rules, picture = self.pointed, self.setup.rules, self.setup.picture
        if cell is None:
            return Message("Press Check, and we shall see!")
        if move := self.solvers[cell].best_move(cell):
            return Message(
                self.words.hint_to_clear,
                cell=self.name(cell),
                move=picture.words.describe(rules.turn(cell, move)).instruction,
            )
        return Message(self.words.hint_to_mark, cell=self.name(cell))


def _distance(solver: Solver, cell: Position) -> tuple[int, int, Position]:
    """From the end of the game."""
    return solver.length(cell) or 0, sum(cell), cell
