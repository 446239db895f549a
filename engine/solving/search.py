"""Any game, solved by trying every move in every position that can follow."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from typing import cast

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_SEARCHED_LENGTH
from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move
from laststone.engine.core.phrasebook import Phrasebook
from laststone.engine.core.positions import Position, memory_of
from laststone.engine.core.ruleset import Reason, Ruleset, Solver

Key = Callable[[Position], Hashable]
"""Turns a position into what the search remembers it by, which is equal for positions that play alike."""
Sequels = Callable[[Position], Iterator[Position]]
"""The keys that one move leads to from a key. Where keys are tuples, a search of them alone is faster."""

_MOVES_A_STEP = 1_000
# A move copies the position, so in one of many piles it counts as several.
_PILES_A_MOVE = 16


def as_it_stands(position: Position) -> Hashable:
    return position


def in_any_order(position: Position) -> Hashable:
    """A key that ignores the order of the piles, for rules that treat them all alike."""
    return (*sorted(filter(None, position)), memory_of(position))


@dataclass(frozen=True)
class SearchSolver(Solver):
    """`lengths` has, for each key that was searched, how many moves are left under best play."""

    rules: Ruleset
    key: Key
    lengths: Mapping[Hashable, int] = field(repr=False, compare=False)
    sequels: Sequels | None = None

    def covers(self, position: Position) -> bool:
        return self.key(position) in self.lengths

    def covering_smaller_starts(self, position: Position, budget: Budget) -> "SearchSolver":
        fixed = self.rules.pile_count
        counts = [fixed] if fixed else range(1, len(position) + 1)
        starts = (start for count in counts for start in _starts(position[:count]))
        return _with_starts_searched(self, starts, budget)

    def length(self, position: Position) -> int:
        return self.lengths[self.key(position)]

    def is_losing(self, position: Position) -> bool:
        return self.length(position) % 2 == self.rules.misere

    def reason(self, position: Position, move: Move | None, words: Phrasebook) -> Reason:
        return Reason(
            Message(
                "This program has no short rule here, so it tried every way to play on. "
                "A position is winning when some move leads to a losing one."
            )
        )


def search(
    rules: Ruleset,
    position: Position,
    budget: Budget,
    *,
    key: Key = as_it_stands,
    sequels: Sequels | None = None,
) -> SearchSolver:
    """Tries every way to play on. Raises `NotKnownError` once it has tried the budget's number of moves."""
    return _with_starts_searched(SearchSolver(rules, key, {}, sequels), [position], budget)


def _with_starts_searched(solver: SearchSolver, starts: Iterable[Position], budget: Budget) -> SearchSolver:
    rules, key, lengths = solver.rules, solver.key, dict(solver.lengths)
    tried, limit = 0, budget.moves
    if solver.sequels:
        starts, key = (cast("Position", solver.key(start)) for start in starts), as_it_stands

    def count(position: Position) -> None:
        nonlocal tried
        tried += (cost := 1 + len(position) // _PILES_A_MOVE)
        if tried > limit:
            raise _too_long(limit)
        if tried % _MOVES_A_STEP < cost:
            budget.progress(tried / limit)

    def visit(here: Position) -> tuple[Position, Iterator[Position], set[int]]:
        if solver.sequels:
            return here, solver.sequels(here), set()
        return here, (rules.after(here, move) for move in rules.moves(here)), set()

    for start in starts:
        count(start)
        path = [] if key(start) in lengths else [visit(start)]
        while path:
            here, onward, sequels = path[-1]
            for there in onward:
                count(there)
                if (length := lengths.get(key(there))) is None:
                    path.append(visit(there))
                    break
                sequels.add(length)
            else:
                path.pop()
                lengths[key(here)] = length = _length(sequels, misere=rules.misere)
                if path:
                    path[-1][2].add(length)
            if len(path) > MAX_SEARCHED_LENGTH:
                raise _too_long(MAX_SEARCHED_LENGTH)
    return replace(solver, lengths=lengths)


def _starts(tops: Position) -> Iterator[Position]:
    if max(tops) > MAX_SEARCHED_LENGTH:
        raise _too_long(MAX_SEARCHED_LENGTH)
    return product(*(range(top + 1) for top in tops))


def _too_long(limit: int) -> NotKnownError:
    return NotKnownError(
        "This program has no rule for this position, and its search stops after {limit} moves.", limit=limit
    )


def _length(sequels: set[int], *, misere: bool) -> int:
    """The moves left here, from those left after each move. The winner hurries and the loser holds out."""
    wins = [length for length in sequels if length % 2 == misere]
    return 1 + (min(wins) if wins else max(sequels, default=-1))
