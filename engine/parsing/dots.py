"""Lists with dots, such as `1, 3, 5, ...`."""

from collections.abc import Sequence
from itertools import pairwise

from laststone.engine.core.errors import TextError
from laststone.engine.parsing.tokens import Tokens

DOTS = ("..", "...", "…")
# A list may have passed the "and" as a separator.
_AND_SO_ON = ("etc", "and so on", "so on", "and so forth", "so forth", "等等")


def accept_dots(tokens: Tokens) -> bool:
    """Pass dots, or words that stand for them, such as "etc."."""
    found = False
    while tokens.accept(*DOTS) or tokens.accept_phrase(*_AND_SO_ON) or (found and tokens.accept(".")):
        found = True
    return found


def difference_of(terms: Sequence[int]) -> int | None:
    differences = {later - earlier for earlier, later in pairwise(terms)}
    return differences.pop() if len(differences) == 1 and terms[0] < terms[1] else None


def ratio_of(terms: Sequence[int]) -> int | None:
    ratio = terms[1] // terms[0] if len(terms) > 1 and terms[0] > 0 else 0
    return (
        ratio if ratio > 1 and all(later == earlier * ratio for earlier, later in pairwise(terms)) else None
    )


def unclear_dots(text: str, offset: int) -> TextError:
    return TextError(
        "It is not clear how “{text}” goes on. Start with three rising numbers that have one difference "
        "or one ratio, such as 1, 3, 5, ... or 1, 2, 4, ...",
        offset,
        text=text,
    )
