"""The number of winning moves, found without listing them."""

from collections.abc import Iterable

from laststone.engine.core.takes import Span
from laststone.engine.rulesets.subtraction.rules import Position
from laststone.engine.rulesets.subtraction.solver import Solver
from laststone.engine.rulesets.subtraction.values.base import Values


class _Tally(Values):
    """Notes how many takes the solver asks for from each pile, and lists none."""

    def __init__(self, values: Values) -> None:
        self._values = values
        self.counts: list[int | None] = []

    def value(self, pile: int) -> int:
        return self._values.value(pile)

    def takes_leaving(self, pile: int, value: int) -> Iterable[Span]:
        self.counts.append(self._values.count_leaving(pile, value))
        return ()


def count_winning_moves(solver: Solver, position: Position) -> int | None:
    """None where the number is not known."""
    tally = _Tally(solver.values)
    list(Solver(solver.rules, tally).winning_spans(position))
    return None if None in tally.counts else sum(filter(None, tally.counts))
