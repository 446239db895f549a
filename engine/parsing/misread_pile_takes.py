"""Takes with n that can be read, but were almost surely meant otherwise, such as `2n-1` for the odd numbers.

Only text that a person has just typed is held to this. A stored game opens whatever its takes are.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from laststone.engine.core.errors import TextError
from laststone.engine.parsing.ambiguity import may_mean, offers, refuse_thousands, refuse_two_parameters
from laststone.engine.parsing.pile_takes import depends_on_pile, parse_pile_takes, sets_in
from laststone.engine.parsing.take_names import continuation_of
from laststone.engine.parsing.tokens import excerpt, plain_form
from laststone.engine.takes.sets import Takes

_SMALL_PILES = range(3, 100)
_LARGE_PILES = (99, *(10**power for power in (2, 3, 4, 6, 9, 12, 18, 30, 100)))
_VALUES_OF_K = (2, 3, 10, 100)
_TERMS_COMPARED = 8
_NUMBER_AND_HYPHEN = re.compile(r"(?:[0-9]+|k)-")


def refuse_misread_takes(text: str) -> None:
    """Raises `TextError` for takes, or a set for each pile, that would be read as an unlikely game."""
    refuse_two_parameters(text)
    start = 0
    for one_set in sets_in(text):
        if depends_on_pile(one_set):
            try:
                _refuse_in_set(one_set)
            except TextError as error:
                error.offset += start
                raise
        start += len(one_set) + 1


def _refuse_in_set(text: str) -> None:
    refuse_thousands(text, _is_readable)
    if not _is_readable(text):
        # Making the rules will name that mistake.
        return
    for item in parse_pile_takes(text, k=1).text.split(","):
        if not depends_on_pile(item) or "divisors" in item:
            continue
        offset = max(plain_form(text).find(item), 0)
        if not _gives_a_move(item):
            raise _never_a_move(item, offset)
        if _NUMBER_AND_HYPHEN.match(item) and (ranges := _as_ranges(item)):
            raise may_mean(item, offset, [ranges[0], f"({item})"])


def _is_readable(text: str) -> bool:
    with suppress(TextError):
        parse_pile_takes(text, k=1)
        return True
    return False


def _gives_a_move(item: str) -> bool:
    """Whether a take or a range seems to allow a move from some pile above 2."""
    for k in _VALUES_OF_K if "k" in item else (1,):
        try:
            takes = parse_pile_takes(item, k)
        except TextError:
            continue
        if any(first <= last for pile in _SMALL_PILES for first, last in takes.spans(pile)):
            return True
        large = [takes.spans(pile)[0] for pile in _LARGE_PILES]
        # A take that is too small for one pile and too large for another may fit one in between.
        if any(first <= last for first, last in large) or len({last < 1 for _, last in large}) > 1:
            return True
    return False


def _never_a_move(item: str, offset: int) -> TextError:
    meanings = _as_ranges(item) or list(dict.fromkeys(_as_sequences(item)))
    if not meanings:
        return TextError(
            "n is the size of the pile, so “{text}” allows no move from a pile above 2. "
            "Write takes like 1..n/2, or name them, like odd or squares.",
            offset,
            text=excerpt(item),
        )
    return TextError(
        "n is the size of the pile, so “{text}” allows no move from a pile above 2. Did you mean {meanings}?",
        offset,
        text=excerpt(item),
        meanings=offers(meanings),
    )


def _as_ranges(item: str) -> list[str]:
    """The item with its first hyphen as the mark of a range, or a backward range turned round."""
    low, dots, high = item.partition("..")
    if dots:
        return [f"{high}..{low}"] if _gives_a_move(f"{high}..{low}") else []
    low, _, high = item.partition("-")
    return [f"{low}..{high}"] if depends_on_pile(high) and _gives_a_move(f"{low}..{high}") else []


def _as_sequences(item: str) -> Iterator[str]:
    """The sets that the item lists when n counts from 0, and from 1."""
    if "k" in item or ".." in item:
        return
    ((formula, _),) = parse_pile_takes(item).ranges
    for first in (0, 1):
        with suppress(ZeroDivisionError):
            terms = [formula({"n": n}) for n in range(first, first + _TERMS_COMPARED)]
            if terms[0] > 0 and (whole := continuation_of(terms)):
                yield str(Takes.of((), [whole]))
