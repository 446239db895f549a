"""Any invented game, solved by a search of the parts that can be reached, without recursion."""

from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse
from operator import xor
from typing import NamedTuple

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import CircleError, NotKnownError
from laststone.engine.core.limits import MAX_CHOICES_TRIED
from laststone.engine.core.messages import Argument, series
from laststone.engine.core.messages import chain as joined
from laststone.engine.rulesets.invented.moves import Moves, Part, Run
from laststone.engine.rulesets.invented.values import value_from

_STEPS_A_TRY = 16
_STEPS_AN_INSTANT_TRY = 28
_MOVES_A_STEP = 2
_MOST_INSTANT_TRIES = 300
_LONGEST_GAME = 100_000
_LONGEST_CIRCLE_SHOWN = 10


class _Visit(NamedTuple):
    runs: list[Run]
    unknown: Iterator[Part]
    """The parts that its moves leave, and that have no value yet."""


class Search:
    """Fills `found` with values. Whatever it raises, those found so far are right."""

    def __init__(self, moves: Moves, budget: Budget, *, misere: bool) -> None:
        self._moves, self._budget, self._misere = moves, budget, misere
        self._is_pile = len(moves.letters) == 1
        self.found: dict[Part, int] = {}

    def solve(self, start: Part) -> None:
        """Raises `CircleError` if a part can come round again, and `NotKnownError` past the limits."""
        path = {} if start in self.found else {start: self._visit(start)}
        while path:
            here = next(reversed(path))
            there = next(path[here].unknown, None)
            if there is None:
                self.found[here] = self._value(path.popitem()[1].runs)
            elif there in path:
                raise _circle([*path][[*path].index(there) :])
            elif len(path) < _LONGEST_GAME:
                path[there] = self._visit(there)
            else:
                raise NotKnownError(
                    "A game from here can last more than {limit} moves, and may never end.",
                    limit=_LONGEST_GAME,
                )

    def _visit(self, part: Part) -> _Visit:
        most, cost = (
            (_MOST_INSTANT_TRIES, _STEPS_AN_INSTANT_TRY)
            if self._budget.is_instant
            else (MAX_CHOICES_TRIED, _STEPS_A_TRY)
        )
        tries = [run for _, run in self._moves.tries(part, most)]
        runs = [run for run in tries if run]
        self._budget.spend(cost * len(tries) + sum([run.size for run in runs]) // _MOVES_A_STEP)
        left = chain.from_iterable(parts for run in runs for parts in self._parts_left(run))
        return _Visit(runs, filterfalse(self.found.__contains__, left))

    def _parts_left(self, run: Run) -> list[Iterable[Part]]:
        """The part that each of its moves leaves. For a split there are two such series."""
        if not run.step:
            return [[(pile,)] for pile in run.first] if self._is_pile else [[run.first]]
        columns = run.columns()
        return [zip(column) for column in columns] if self._is_pile else [zip(*columns, strict=True)]

    def _value(self, runs: list[Run]) -> int:
        options: set[int] = set()
        for run in runs:
            values, *others = [map(self.found.__getitem__, parts) for parts in self._parts_left(run)]
            # Equal piles cancel in pairs.
            options.update([0] if run.copies % 2 == 0 else map(xor, values, others[0]) if others else values)
        return value_from(options, misere=self._misere)


def _circle(parts: list[Part]) -> CircleError:
    shown: list[Argument] = [series(part) for part in (*parts, parts[0])]
    short = [*shown[:_LONGEST_CIRCLE_SHOWN], "…", shown[-1]] if shown[_LONGEST_CIRCLE_SHOWN + 1 :] else shown
    return CircleError(CircleError.TEMPLATE, circle=joined("{first} → {second}", short))
