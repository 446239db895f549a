"""The mirror: where every row has a twin, the second player copies each move on the twin, and wins."""

from collections.abc import Iterator

from laststone.engine.core.positions import Position
from laststone.engine.rulesets.rows.runs import PlacedMove
from laststone.engine.takes.sets import Takes


def rows_without_twin(position: Position, rings: list[bool], least: int) -> list[int]:
    """One pile of each shape that occurs an odd number of times, shortest first."""
    odd: dict[tuple[int, bool], int] = {}
    for pile, shape in enumerate(zip(position, rings, strict=True)):
        if shape[0] >= least and odd.pop(shape, None) is None:
            odd[shape] = pile
    return [odd[shape] for shape in sorted(odd)]


def twinning_moves(position: Position, rings: list[bool], takes: Takes) -> Iterator[PlacedMove]:
    """Moves that give every row a twin, by splitting or shortening the longest one that has none."""
    odd = rows_without_twin(position, rings, takes.smallest)
    if not 0 < len(odd) <= 3 or any(rings[pile] for pile in odd):
        return
    *others, length = (position[pile] for pile in odd)
    take = length - sum(others) if others else _halving_take(length, takes)
    if not take or take not in takes:
        return
    left = others[0] if others else (length - take) // 2
    for pile, shape in enumerate(zip(position, rings, strict=True)):
        if shape == (length, False):
            yield from (PlacedMove(pile, take, 1 + each) for each in (left, length - take - left))


def is_always_halved(ring: int, takes: Takes) -> bool:
    """Whether, however this ring is opened, the reply can cut what is left into twins."""
    rests = (ring - take for first, last in takes.spans_up_to(ring) for take in range(first, last + 1))
    return all(_halving_take(rest, takes) for rest in rests)


def _halving_take(length: int, takes: Takes) -> int | None:
    fitting = (take for first, last in takes.spans_up_to(length) for take in range(first, last + 1)[:2])
    return length if length in takes else next((take for take in fitting if (length - take) % 2 == 0), None)
