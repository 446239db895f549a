"""Several piles, solved and explained by their nim values in binary columns."""

from collections.abc import Iterable
from functools import reduce
from operator import xor

from laststone.engine.core.messages import Message, listed, phrase, sentences
from laststone.engine.core.positions import with_pile
from laststone.engine.core.ruleset import Reason


def is_losing_sum(values: tuple[int, ...], *, misere: bool = False) -> bool:
    """Whether piles with these nim values lose together. `misere` is only for where Nim's rule holds."""
    return reduce(xor, values) == (1 if misere and max(values) <= 1 else 0)


def values_to_leave(values: tuple[int, ...], *, misere: bool = False) -> Iterable[int]:
    """For each pile, the nim value that a move in it must leave, to win."""
    total = reduce(xor, values)
    if misere and (large := len(values) - values.count(0) - values.count(1)) <= 1:
        # Where no other pile's value is above 1, the aim is an odd number of 1s.
        return (total ^ value ^ (large == (value > 1)) for value in values)
    return map(total.__xor__, values)


def sum_reason(
    values: tuple[int, ...], change: tuple[int, int] | None, *, misere: bool, is_nim: bool = False
) -> Reason:
    """Explains `is_losing_sum`. `change` is the winning move's pile, and the value that it leaves there."""
    effect = _effect_in_words(values, *change, misere) if change else None
    return Reason(_sum_in_words(values, misere, is_nim), effect, values)


def _sum_in_words(values: tuple[int, ...], misere: bool, is_nim: bool) -> Message:
    gloss = Message(
        "In Nim, a pile's nim value is its size."
        if is_nim
        else "Each pile has a nim value: the size of the Nim pile that it plays like."
    )
    listing = Message("The nim values are {values}.", values=listed(values))
    if misere and max(values) <= 1:
        exception = phrase(
            "No nim value is above 1, so the misère exception applies: "
            "an odd number of 1s is a losing position. The number of 1s here is {count}."
        )
        return sentences(gloss, listing, Message(exception, count=sum(values)))
    columns = phrase(
        "Write the values in binary. A position is losing when every column has an even number of 1s."
    )
    unless = phrase(
        "The last move loses, so there is one exception: once no value is above 1, "
        "an odd number of 1s is losing instead."
    )
    here = (
        phrase("Here, not every column does.") if reduce(xor, values) else phrase("Here, every column does.")
    )
    return sentences(gloss, listing, Message(columns), Message(unless) if misere else None, Message(here))


def _effect_in_words(values: tuple[int, ...], pile: int, new: int, misere: bool) -> Message:
    return Message(
        "Its nim value goes from {old} to {new}. That leaves no value above 1 and an odd number of 1s, "
        "which is losing when the last move loses."
        if misere and max(with_pile(values, pile, new)) <= 1
        else "Its nim value goes from {old} to {new}, which makes every column even.",
        old=values[pile],
        new=new,
    )
