"""The losing pairs (Wythoff, 1907), in whole numbers: floats go wrong from about 10^15.

Each number is in exactly one pair, and each difference occurs exactly once.
"""

from math import isqrt

# When the last move loses, (0, 1) and (2, 2) stand in for (0, 0) and (1, 2).
_MISERE_SMALLER = {0: 2, 1: 0}
_MISERE_PARTNER = {0: 1, 1: 0, 2: 2}


def smaller_of_pair(difference: int, *, misere: bool = False) -> int:
    """The difference times the golden ratio, rounded down."""
    if misere and difference in _MISERE_SMALLER:
        return _MISERE_SMALLER[difference]
    return (difference + isqrt(5 * difference**2)) // 2


def partner(pile: int, *, misere: bool = False) -> int:
    """The other number of the pair that holds this one."""
    if misere and pile in _MISERE_PARTNER:
        return _MISERE_PARTNER[pile]
    over_ratio = smaller_of_pair(pile) - pile
    return pile + over_ratio + 1 if smaller_of_pair(over_ratio + 1) == pile else over_ratio
