"""Rules that a pupil might believe, in a child's words. Which of them is true is never assumed."""

import operator
from collections.abc import Callable, Iterable
from functools import reduce
from math import isqrt
from typing import NamedTuple

from laststone.engine.core.messages import Message, one_of, phrase

Numbers = tuple[int, ...]
"""A position as the players see it."""


class Claim(NamedTuple):
    words: Message | str
    says_trap: Callable[[Numbers], object]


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
    return Claim(words, lambda numbers: numbers[0] % step in left)


def all_from(least: int) -> Claim:
    return Claim(Message("Every number from {least} up", least=least), lambda numbers: numbers[0] >= least)


def _is_square(number: int) -> bool:
    return number >= 0 and isqrt(number) ** 2 == number


def _is_fibonacci(numbers: Numbers) -> bool:
    return _is_square(5 * numbers[0] ** 2 + 4) or _is_square(5 * numbers[0] ** 2 - 4)


def _is_prime(numbers: Numbers) -> bool:
    return numbers[0] > 1 and all(numbers[0] % each for each in range(2, isqrt(numbers[0]) + 1))


def _pairs_up(numbers: Numbers) -> bool:
    return reduce(operator.xor, numbers) == 0


def _gap_grows(numbers: Numbers) -> bool:
    """The pair with gap g starts at g times the golden ratio, rounded down (Wythoff, 1907)."""
    gap = max(numbers) - min(numbers)
    return min(numbers) == (gap + isqrt(5 * gap * gap)) // 2


def same_remainder(step: int) -> Claim:
    return Claim(
        Message("The two numbers are the same, or a multiple of {step} apart", step=step),
        lambda numbers: (numbers[0] - numbers[1]) % step == 0,
    )


FIBONACCI = Claim(Message("Each is the two before it added together"), _is_fibonacci)
DOUBLING = Claim(Message("Each is double the one before"), lambda numbers: numbers[0].bit_count() == 1)
GAP_GROWS = Claim(
    Message("Start at the smallest new number, and make the gap 1 bigger each time"), _gap_grows
)
SAME = Claim(Message("The two numbers are the same"), lambda numbers: len(set(numbers)) == 1)
_EVEN_TOTAL = Claim(Message("The numbers add up to an even number"), lambda numbers: sum(numbers) % 2 == 0)
_ALL_EVEN = Claim(Message("Every number is even"), lambda numbers: not any(each % 2 for each in numbers))
PAIRS_UP = Claim(Message("Split each pile into groups of 1, 2, 4, 8…: every group has a partner"), _pairs_up)
_PAIRS_UP_BUT_ONES = Claim(
    Message("Groups of 1, 2, 4, 8… all have partners; but single stones alone must be an odd number"),
    lambda numbers: _pairs_up(numbers) != (max(numbers) <= 1),
)

OF_ONE = (
    FIBONACCI,
    DOUBLING,
    Claim(Message("The prime numbers"), _is_prime),
    Claim(Message("The square numbers"), lambda numbers: _is_square(numbers[0])),
    repeating(2, [0]),
    repeating(2, [1]),
    repeating(3, [0]),
)
OF_TWO = (
    SAME,
    Claim(Message("The two numbers are 1 apart"), lambda numbers: max(numbers) - min(numbers) == 1),
    Claim(Message("One number is double the other"), lambda numbers: max(numbers) == 2 * min(numbers)),
    _EVEN_TOTAL,
    _ALL_EVEN,
)
OF_MORE = (
    PAIRS_UP,
    Claim(
        Message("The smaller piles add up to the largest"), lambda numbers: sum(numbers) == 2 * max(numbers)
    ),
    _EVEN_TOTAL,
    Claim(Message("Two of the piles are the same"), lambda numbers: len(set(numbers)) < len(numbers)),
    _ALL_EVEN,
)
RARE = (GAP_GROWS, _PAIRS_UP_BUT_ONES)
"""For several piles. Too long to be offered unless true."""
