"""The judges' games, where each query has its own k, and making its rules would be most of the work."""

from collections.abc import Callable, Sequence

from laststone.engine.parsing.takes import TakesFamily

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
