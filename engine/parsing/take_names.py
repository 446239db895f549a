"""The endless sets of takes that have a name, and the set that some first terms begin."""

from collections.abc import Sequence
from itertools import islice, pairwise

from laststone.engine.takes.endless import (
    AnyNumber,
    Cubes,
    Endless,
    Factorials,
    Fibonacci,
    Powers,
    Primes,
    Progression,
    Squares,
    Triangular,
)

# The Chinese words are those that the translation prints.
_NAMES: dict[Endless, tuple[str, ...]] = {
    AnyNumber(): ("any", "任意多", "任意"),
    Squares(): ("squares", "square", "perfect squares", "perfect square", "平方数", "完全平方数"),
    Cubes(): ("cubes", "cube", "perfect cubes", "perfect cube", "立方数", "完全立方数"),
    Triangular(): ("triangular", "三角形数"),
    Primes(): ("primes", "prime", "质数", "素数"),
    Fibonacci(): ("fibonacci", "斐波那契数"),
    Factorials(): ("factorials", "factorial", "阶乘数", "阶乘"),
    Progression(1, 2): ("odd", "奇数"),
    Progression(2, 2): ("even", "偶数"),
}
NAMED_SETS = {name: part for part, names in _NAMES.items() for name in names}
_TERMS_THAT_NAME_A_SET = 4


def named_sets_starting_with(terms: Sequence[int]) -> list[Endless]:
    # Books begin the Fibonacci numbers and the factorials with 1 twice.
    if list(terms[:2]) == [1, 1]:
        return [part for part in (Fibonacci(), Factorials()) if _starts_with(part, terms[1:])]
    return [part for part in _NAMES if _starts_with(part, terms)]


def _starts_with(part: Endless, terms: Sequence[int]) -> bool:
    return list(islice(part, len(terms))) == list(terms)


def continuation_of(terms: Sequence[int]) -> Endless | None:
    """How the terms go on: by one difference, by one ratio, or as a named set. None if that is not clear."""
    pairs = list(pairwise(terms))
    if pairs and terms[0] < terms[1]:
        step = terms[1] - terms[0]
        if all(later == earlier + step for earlier, later in pairs):
            return Progression(terms[0], step)
        ratio = terms[1] // terms[0] if terms[0] > 0 else 0
        if ratio > 1 and all(later == earlier * ratio for earlier, later in pairs):
            return Powers(ratio, terms[0])
    if len(set(terms)) < _TERMS_THAT_NAME_A_SET:
        return None
    return next(iter(named_sets_starting_with(terms)), None)
