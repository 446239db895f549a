"""How long a game lasts when the winner hurries and the loser holds out."""

from bisect import bisect_right
from functools import lru_cache

from laststone.engine.takes.sets import Takes

MAX_PILE_FOR_LENGTH = 2_000


def game_length(takes: Takes, misere: bool, pile: int) -> int | None:
    """Moves left, by both players together. None past the limit."""
    if pile > MAX_PILE_FOR_LENGTH:
        return None
    # Rounding the size up lets the positions of one game share a table.
    return _lengths(takes, misere, 1 << max(pile.bit_length(), 6))[pile]


@lru_cache(maxsize=16)
def _lengths(allowed: Takes, misere: bool, size: int) -> tuple[int, ...]:
    takes = [take for first, last in allowed.spans_up_to(size) for take in range(first, last + 1)]
    fastest_win: dict[int, int] = {}
    if misere:
        fastest_win = dict.fromkeys(range(min(allowed.smallest, size)), 0)
    lengths: list[int] = []
    for pile in range(size):
        if pile in fastest_win:
            lengths.append(fastest_win[pile])
            continue
        length = 1 + max((lengths[pile - take] for take in takes[: bisect_right(takes, pile)]), default=-1)
        lengths.append(length)
        for take in takes[: bisect_right(takes, size - pile)]:
            if fastest_win.get(pile + take, size + 1) > length:
                fastest_win[pile + take] = length + 1
    return tuple(lengths)
