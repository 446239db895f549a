"""The judges' games by formula, as a solver's work for each of so many queries would be most of the time."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import xor

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.proofs.finder import find_proof

_Numbers = Sequence[int]
Formula = Callable[[_Numbers, _Numbers], list[int | None]]
"""For each pile and its k, the least winning take: 0 for a loss, and None for a win with no move to make."""


# Each takes all the pairs, as a call for each of a million would double the time.
def _up_to_k(piles: _Numbers, ks: _Numbers) -> list[int | None]:
    return [n % (k + 1) for n, k in zip(piles, ks, strict=True)]


def _one_two_k(piles: _Numbers, ks: _Numbers) -> list[int | None]:
    return [
        n % 3 if k % 3 else k if (rest := n % (k + 1)) == k else rest % 3
        for n, k in zip(piles, ks, strict=True)
    ]


def judges_formula(takes: TakesFamily, misere: bool) -> Formula | None:
    if takes.outline == {(1, "k")}:
        normal = _up_to_k
    elif takes.outline in ({(1,), (2,), ("k",)}, {(1, 2), ("k",)}):
        normal = _one_two_k
    else:
        return None

    def on_one_stone_fewer(piles: _Numbers, ks: _Numbers) -> list[int | None]:
        """That is misère play, as the smallest take is 1."""
        found = normal([n - 1 for n in piles], ks)
        return [take if n else None for take, n in zip(found, piles, strict=True)]

    return on_one_stone_fewer if misere else normal


def first_nim_move(misere: bool, position: Position) -> tuple[int | None, int]:
    """The take, as a `Formula` gives it, and its pile, counted from 1."""
    total, large = reduce(xor, position), len(position) - position.count(0) - position.count(1)
    for number, pile in enumerate(position, 1):
        if (left := total ^ pile ^ (misere and large == (pile > 1))) < pile:
            return pile - left, number
    return None if misere and not any(position) else 0, 1


def proved_formula(takes: TakesFamily, misere: bool, least_k: int, progress: Progress) -> Formula | None:
    """For any other takes whose rule can be proved for every k from the least."""
    try:
        proof = find_proof(takes, least_k, misere=misere, progress=progress)
    except NotKnownError:
        return None

    def least_take(n: int, k: int) -> int | None:
        return proof.winning_take(n, k) or (0 if proof.is_losing(n, k) else None)

    return lambda piles, ks: list(map(least_take, piles, ks))
