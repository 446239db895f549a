"""Marking the traps, with mercy: right marks stay right, and wrong ones can be mended."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.numbering import ROW
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.lessons.starts import with_solvers
from laststone.engine.rulesets.variants import Setup

_CHART_SIDES = range(4, 9)


@dataclass(frozen=True)
class Marking:
    setup: Setup
    cells: tuple[Position, ...]
    """In the order of reading."""
    columns: int
    piles_shown: int
    """A cell is labelled with this many of its last piles. The others are the same in every cell."""
    losing: frozenset[Position]
    given: frozenset[Position]
    """The end of the game, and the example: answered already."""
    marked: frozenset[Position]
    solvers: Mapping[Position, Solver] = field(repr=False, compare=False)
    """One for each cell, so that a worked step needs no search."""
    confirmed: frozenset[Position] = frozenset()
    """Marks that a check found right. They stay."""
    wrong: frozenset[Position] = frozenset()
    """Marks that a check found wrong, and that have not been cleared yet."""
    pointed: Position | None = None
    """The cell of a worked step."""
    checks: int = 0
    last_checked: frozenset[Position] | None = None
    is_done: bool = False

    @staticmethod
    def of(setup: Setup, solvers: Mapping[Position, Solver], columns: int = ROW, piles: int = 1) -> "Marking":
        """The keys of `solvers` are the cells."""
        cells = tuple(solvers)
        losing = frozenset(cell for cell in cells if solvers[cell].is_losing(cell))
        given = {cell for cell in cells if not setup.rules.has_moves(cell)}
        if len(losing) > 1 and not given & losing:
            given.add(min(losing, key=_distance))
        return Marking(setup, cells, columns, piles, losing, frozenset(given), losing & given, solvers)

    @staticmethod
    def blank(setup: Setup) -> "Marking":
        """For a grid that has nothing to ask yet."""
        return Marking(setup, (setup.start,), ROW, 1, frozenset(), frozenset(), frozenset(), {})

    @staticmethod
    def up_to(setup: Setup, progress: Progress = no_progress) -> "Marking":
        """From the end of the game towards the start: a strip, or a chart of the last two piles."""
        start, picture = setup.start, setup.picture
        if len(start) == 1:
            count = min((start[0] // ROW + 1) * ROW, picture.numbering.most_to_mark)
            cells: list[Position] = [
                (pile,) for pile in picture.numbering.piles_to_mark(0, count, from_the_end=True)
            ]
            return Marking.of(setup, _solvers(setup, cells, progress))
        sizes = range(min(max(max(start[-2:]) + 1, _CHART_SIDES[0]), _CHART_SIDES[-1]))
        cells = [(*start[:-2], across, up) for up in reversed(sizes) for across in sizes]
        piles = 3 if len(start) == 3 else 2
        return Marking.of(setup, _solvers(setup, cells, progress), len(sizes), piles)

    def numbers(self, cell: Position) -> tuple[int, ...]:
        return tuple(map(self.setup.picture.numbering.shown, cell[-self.piles_shown :]))

    def name(self, cell: Position) -> Message:
        return position_name(self.numbers(cell))

    def is_fixed(self, cell: Position) -> bool:
        return self.is_done or cell in self.given or cell in self.confirmed

    def toggled(self, cell: Position) -> "Marking":
        if self.is_fixed(cell):
            return self
        return replace(self, marked=self.marked ^ {cell}, wrong=self.wrong - {cell})

    @property
    def is_new_answer(self) -> bool:
        """Neither a second click on Check nor a check of no marks is another try."""
        return self.marked == self.losing or self.marked not in (self.last_checked, self.losing & self.given)

    def checked(self) -> "Marking":
        return replace(
            self,
            confirmed=self.marked & self.losing,
            wrong=self.marked - self.losing,
            pointed=None,
            checks=self.checks + 1,
            last_checked=self.marked,
            is_done=self.marked == self.losing,
        )

    def with_worked_step(self) -> "Marking":
        """At the mistake nearest to the end of the game, from which the later ones usually follow."""
        return replace(self, pointed=min(self.marked ^ self.losing, key=_distance, default=None))

    @property
    def opening(self) -> Message:
        """What the cells and the example mean."""
        example, others = self.given & self.losing, self.cells[0][: -self.piles_shown]
        # Where the last move matters, moving to a number is not the same as starting from it.
        how = (
            phrase("Each number is the start of a new game. If whoever starts must lose, it is a trap.")
            if self.setup.rules.last_move_matters
            else phrase("If you can move to a trap, you can win. If you cannot, you are in one!")
        )
        return sentences(
            self.setup.picture.words.fixed_piles_in_words(others) if others else None,
            Message("{cell} is a trap, so it is marked for you.", cell=self.name(max(example)))
            if example
            else None,
            Message(how),
        )

    @property
    def verdict(self) -> Message:
        """Just after a check."""
        if self.is_done:
            return Message("Every mark is in its place.")
        missing, wrong = len(self.losing - self.marked), len(self.wrong)
        crossed = (
            phrase("The mark with a cross is wrong: click it to clear it.")
            if wrong == 1
            else phrase("The {count} marks with a cross are wrong: click them to clear them.")
        )
        more = (
            phrase("There is one more to find.")
            if missing == 1
            else phrase("There are {count} more to find.")
        )
        return sentences(
            Message("The marks with a tick are right.") if self.confirmed - self.given else None,
            Message(crossed, count=wrong) if wrong else None,
            Message(more, count=missing) if missing else None,
        )

    @property
    def worked_step(self) -> Message | None:
        cell, rules, picture = self.pointed, self.setup.rules, self.setup.picture
        if cell is None:
            return None
        if move := self.solvers[cell].best_move(cell):
            return Message(
                "Look at {cell}. You can win from there: “{move}” So it is not a trap. Clear its mark.",
                cell=self.name(cell),
                move=picture.words.describe(rules.turn(cell, move)).instruction,
            )
        return Message(
            "Look at {cell}. Every move from there lets the other player win. So it is a trap. Mark it.",
            cell=self.name(cell),
        )


def position_name(numbers: tuple[int, ...]) -> Message:
    """7, or (3, 5), with the same comma in every language."""
    named = {f"n{index}": each for index, each in enumerate(numbers)}
    places = ", ".join(f"{{{name}}}" for name in named)
    return Message(f"({places})" if len(numbers) > 1 else places, **named)


def _solvers(setup: Setup, cells: list[Position], progress: Progress) -> dict[Position, Solver]:
    found = dict(with_solvers(setup.rules, cells, progress))
    return {cell: found[cell] for cell in cells}


def _distance(cell: Position) -> tuple[int, Position]:
    return sum(cell), cell
