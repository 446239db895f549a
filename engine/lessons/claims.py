"""Rules that a pupil might believe, in a child's words. Which of them is true is never assumed.

Those that are offered together are about equally long, so that the look of a card says nothing.
"""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from laststone.engine.core.messages import Message, one_of, phrase
from laststone.engine.parsing.claims import TypedRule, letters_for, parse_claim


class Claim(NamedTuple):
    words: Message | str
    """A card's words, or those that the pupil typed."""
    rule: TypedRule

    @property
    def is_typed(self) -> bool:
        return isinstance(self.words, str)


def _card(words: Message, rule: str, piles: int = 1) -> Claim:
    return Claim(words, parse_claim(rule, letters_for(piles)))


def repeating(step: int, remainders: Iterable[int]) -> Claim:
    left = sorted({each % step for each in remainders})
    if step == 2 and len(left) == 1:
        words = Message("The odd numbers" if left[0] else "The even numbers")
    elif left == [0]:
        words = Message("The multiples of {step}", step=step)
    elif left[0] == 0:
        template = phrase("The multiples of {step}, and {more} more than those")
        words = Message(template, step=step, more=one_of(left[1:]))
    else:
        words = Message("{more} more than a multiple of {step}", step=step, more=one_of(left))
    return _card(words, f"n mod {step} in {{{', '.join(map(str, left))}}}")


def all_from(least: int) -> Claim:
    return _card(Message("Every number from {least} up", least=least), f"n >= {least}")


def same_remainder(step: int) -> Claim:
    words = Message("The numbers are a multiple of {step} apart", step=step)
    return _card(words, f"(a - b) mod {step} = 0", 2)


def usual_claims(piles: int) -> list[Claim]:
    """Those that may be offered whether they are true or not."""
    if piles == 1:
        return [
            _card(Message("Each is the last two added up"), "n is a Fibonacci number"),
            _card(Message("Each is double the one before"), "n is a power of 2"),
            _card(Message("Each of them is a prime number"), "n is a prime"),
            _card(Message("Each is a number times itself"), "n is a square"),
            repeating(2, [0]),
            repeating(2, [1]),
            repeating(3, [0]),
        ]
    names = letters_for(piles)
    total, each_even = " + ".join(names), " and ".join(f"{name} is even" for name in names)
    even_total = _card(Message("The numbers all add up to an even total"), f"{total} is even", piles)
    all_even = _card(Message("Every one of the numbers is even"), each_even, piles)
    if piles == 2:
        return [
            _card(Message("The two numbers are exactly the same"), "a = b", 2),
            _card(Message("The two numbers are exactly 1 apart"), "abs(a - b) = 1", 2),
            _card(Message("One number is exactly double the other"), "a = 2b or b = 2a", 2),
            even_total,
            all_even,
        ]
    two_alike = " or ".join(map(" = ".join, combinations(names, 2)))
    partners = Message("Every group of 1, 2, 4… has a partner")
    return [
        _card(partners, "nim sum = 0", piles),
        _card(Message("The small piles add up to the largest"), f"{total} = 2 * {_largest(piles)}", piles),
        _card(Message("Only the groups of 1 and 2 need partners"), "nim sum mod 4 = 0", piles),
        even_total,
        _card(Message("Two of the piles are exactly the same"), two_alike, piles),
        all_even,
    ]


def rare_claims(piles: int) -> list[Claim]:
    """For several piles. Too odd to be offered unless true."""
    but_ones = Message("Groups pair up, but lone 1s must not")
    misere_nim = _card(but_ones, f"nim sum = (1 if {_largest(piles)} <= 1 else 0)", piles)
    if piles > 2:
        return [
            misere_nim,
            _card(Message("The first and last piles are the same"), f"a = {letters_for(piles)[-1]}", piles),
        ]
    gap_grows = Message("New numbers each time, 1 further apart")
    return [
        _card(gap_grows, "min(a, b) = floor(phi * abs(a - b))", 2),
        _card(Message("The two numbers are at most 1 apart"), "abs(a - b) <= 1", 2),
        _card(Message("Both are 0 or 1 past a multiple of 4"), "a mod 4 < 2 and b mod 4 < 2", 2),
        misere_nim,
    ]


def _largest(piles: int) -> str:
    return f"max({', '.join(letters_for(piles))})"
