"""The outcomes for a small k, pile by pile."""

from collections.abc import Sequence

from laststone.engine.rulesets.subtraction.proofs.budget import ProofBudget
from laststone.engine.rulesets.subtraction.proofs.certificate import Table
from laststone.engine.takes.sets import Span

_PILES_A_STEP = 16
_PILES_A_REPORT = 4096
_AS_TEXT = bytes.maketrans(b"\0\1", b"10")


def tabulate(spans: Sequence[Span], budget: ProofBudget) -> Table:
    """Sieves ever further, until the last window of outcomes has occurred before."""
    largest = spans[-1][1]
    length, pile, reported, won = 3 * largest, 0, 0, bytearray()
    while True:
        budget.spend(1 + (length + largest - len(won)) // _PILES_A_STEP)
        won += bytes(length + largest - len(won))
        singles = [take for low, high in spans if high - low < 4 for take in range(low, high + 1)]
        ranges = [(low, high + 1, b"\1" * (high + 1 - low)) for low, high in spans if high - low >= 4]
        while (pile := won.find(0, pile, length)) >= 0:
            for take in singles:
                won[pile + take] = 1
            for low, stop, marks in ranges:
                won[pile + low : pile + stop] = marks
            pile += 1
            if pile > reported:
                budget.report()
                reported = pile + _PILES_A_REPORT
        backwards = won[length - 1 :: -1]
        if (period := backwards.find(backwards[:largest], 1)) > 0:
            return Table(won[: length - largest].translate(_AS_TEXT).decode(), period)
        pile, length = length, length + length // 2
