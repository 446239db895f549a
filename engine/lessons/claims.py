"""Rules that a pupil might believe, in a child's words. Which of them is true is never assumed."""

import operator
import re
from collections.abc import Callable, Iterable
from functools import reduce
from math import isqrt
from typing import NamedTuple

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message, one_of
from laststone.engine.parsing.claims import parse_claim

Numbers = tuple[int, ...]
"""A position as the players see it."""


class Claim(NamedTuple):
    words: Message | str
    says_trap: Callable[[Numbers], object]


def repeating(step: int, remainders: Iterable[int]) -> Claim:
    left = sorted({each % step for each in remainders})
    if step == 2 and len(left) == 1:
        words = Message(
            QT_TRANSLATE_NOOP("engine", "The odd numbers")
            if left[0]
            else QT_TRANSLATE_NOOP("engine", "The even numbers")
        )
    elif left == [0]:
        words = Message(QT_TRANSLATE_NOOP("engine", "The multiples of {step}"), step=step)
    elif left[0] == 0:
        template = QT_TRANSLATE_NOOP("engine", "The multiples of {step}, and {more} more than those")
        words = Message(template, step=step, more=one_of(left[1:]))
    else:
        words = Message(
            QT_TRANSLATE_NOOP("engine", "{more} more than a multiple of {step}"), step=step, more=one_of(left)
        )
    return Claim(words, lambda numbers: numbers[0] % step in left)


def all_from(least: int) -> Claim:
    return Claim(
        Message(QT_TRANSLATE_NOOP("engine", "Every number from {least} up"), least=least),
        lambda numbers: numbers[0] >= least,
    )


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
        Message(
            QT_TRANSLATE_NOOP("engine", "The two numbers are the same, or a multiple of {step} apart"),
            step=step,
        ),
        lambda numbers: (numbers[0] - numbers[1]) % step == 0,
    )


_FIBONACCI = Claim(
    Message(QT_TRANSLATE_NOOP("engine", "Each is the two before it added together")), _is_fibonacci
)
_SAME = Claim(
    Message(QT_TRANSLATE_NOOP("engine", "The two numbers are the same")),
    lambda numbers: len(set(numbers)) == 1,
)
_EVEN_TOTAL = Claim(
    Message(QT_TRANSLATE_NOOP("engine", "The numbers add up to an even number")),
    lambda numbers: sum(numbers) % 2 == 0,
)
_ALL_EVEN = Claim(
    Message(QT_TRANSLATE_NOOP("engine", "Every number is even")),
    lambda numbers: not any(each % 2 for each in numbers),
)
_PAIRS_UP = Claim(
    Message(QT_TRANSLATE_NOOP("engine", "Split each pile into 1, 2, 4, 8…: every group has a partner")),
    _pairs_up,
)
_PAIRS_UP_BUT_ONES = Claim(
    Message(
        QT_TRANSLATE_NOOP(
            "engine", "Groups of 1, 2, 4, 8… all have partners; but single stones alone must be an odd number"
        )
    ),
    lambda numbers: _pairs_up(numbers) != (max(numbers) <= 1),
)

OF_ONE = (
    _FIBONACCI,
    Claim(
        Message(QT_TRANSLATE_NOOP("engine", "Each is double the one before")),
        lambda numbers: numbers[0].bit_count() == 1,
    ),
    Claim(Message(QT_TRANSLATE_NOOP("engine", "The prime numbers")), _is_prime),
    Claim(Message(QT_TRANSLATE_NOOP("engine", "The square numbers")), lambda numbers: _is_square(numbers[0])),
    repeating(2, [0]),
    repeating(2, [1]),
    repeating(3, [0]),
)
OF_TWO = (
    _SAME,
    Claim(
        Message(
            QT_TRANSLATE_NOOP("engine", "The gap grows by 1 each time, from the smallest number not used yet")
        ),
        _gap_grows,
    ),
    Claim(
        Message(QT_TRANSLATE_NOOP("engine", "The two numbers are 1 apart")),
        lambda numbers: max(numbers) - min(numbers) == 1,
    ),
    Claim(
        Message(QT_TRANSLATE_NOOP("engine", "One number is double the other")),
        lambda numbers: max(numbers) == 2 * min(numbers),
    ),
    _EVEN_TOTAL,
    _ALL_EVEN,
)
OF_MORE = (
    _PAIRS_UP,
    Claim(
        Message(QT_TRANSLATE_NOOP("engine", "The smaller piles add up to the largest")),
        lambda numbers: sum(numbers) == 2 * max(numbers),
    ),
    _EVEN_TOTAL,
    Claim(
        Message(QT_TRANSLATE_NOOP("engine", "Two of the piles are the same")),
        lambda numbers: len(set(numbers)) < len(numbers),
    ),
    _ALL_EVEN,
)
RARE = (_PAIRS_UP_BUT_ONES,)
"""For several piles. Too long to be offered unless true."""

_LETTERS = "abcdefgh"
_LEAD = re.compile(r"^(i think )?((the )?(traps|they) are |(when|if) |it is |it's )?(all )?(in )?(the )?")
_REWORDED = (
    (re.compile(r"(\d+|[a-z]+) ?(x|times) ?tables?"), r"multiples of \1"),
    (re.compile(r"(?:count(?:ing)?|go(?:ing|es)? up) (?:in|by) (\d+)s?"), r"multiples of \1"),
    (re.compile(r"比?(\d+) ?的倍数 ?[加多] ?(\d+)"), r"\2 more than a multiple of \1"),
    (re.compile(r"(\d+) ?的倍数"), r"multiples of \1"),
    (re.compile("偶数|双数"), "even"),
    (re.compile("奇数|单数"), "odd"),
    (re.compile(r"(?<=[a-z0-9])[.!。]$"), ""),
)
_SAYS_SAME = re.compile(
    r"((both|two|the|piles|numbers|they|are|is|have) )*(same|equal)( size| number| piles)?"
    r"|(两堆)?(一样多?|相等|相同)"
)
_SAYS_FIBONACCI = re.compile(r"fibonacci( numbers)?|斐波那契数?列?")


def variables_for(piles: int) -> tuple[str, ...]:
    return ("n",) if piles == 1 else tuple(_LETTERS[:piles])


def read_claim(text: str, piles: int) -> Claim:
    """A typed rule, or `TextError`."""
    said = " ".join(text.split())
    plain = _LEAD.sub("", said.lower())
    for pattern, wording in _REWORDED:
        plain = pattern.sub(wording, plain)
    if piles > 1 and _SAYS_SAME.fullmatch(plain):
        return _SAME._replace(words=said)
    if piles == 1 and _SAYS_FIBONACCI.fullmatch(plain):
        return _FIBONACCI._replace(words=said)
    names = variables_for(piles)
    condition = parse_claim(plain, names)
    return Claim(said, lambda numbers: condition(dict(zip(names, numbers, strict=True))))
