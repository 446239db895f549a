"""Sets of numbers that a rule can name: multiples, powers, primes and the like."""

import operator
from collections.abc import Callable, Sequence
from functools import reduce
from math import isqrt
from typing import NamedTuple

from laststone.engine.core.messages import Argument, Message, chain, phrase
from laststone.engine.parsing.arithmetic import Variables
from laststone.engine.parsing.rules.terms import Term, pick, with_commas
from laststone.engine.takes.endless import Cubes, Triangular
from laststone.engine.takes.primes import is_prime


class NumberSet(NamedTuple):
    holds: Callable[[int, Variables], int]
    """Whether a number belongs to it, given the values of the letters."""
    words: Argument
    """They follow "n is"."""

    def has(self, subject: Term, *, negated: bool = False) -> Term:
        """The condition that the subject belongs to it, or does not."""
        holds, value = self.holds, subject.whole().evaluate
        template = phrase("{left} is not {right}") if negated else phrase("{left} is {right}")
        words = Message(template, left=subject.as_subject, right=self.words)
        if negated:
            return Term(lambda variables: holds(value(variables), variables) ^ True, words, is_condition=True)
        return Term(lambda variables: holds(value(variables), variables), words, is_condition=True)


def by_test(test: Callable[[int], bool], words: Argument) -> NumberSet:
    """From a test that needs a plain integer. No negative number belongs to it."""
    return NumberSet(lambda value, _: (plain := operator.index(value)) >= 0 and test(plain), words)


def _is_square(value: int) -> bool:
    return value >= 0 and isqrt(value) ** 2 == value


def _is_fibonacci(value: int) -> bool:
    """Gessel's test."""
    return _is_square(5 * value**2 + 4) or _is_square(5 * value**2 - 4)


EVEN = NumberSet(lambda value, _: value % 2 == 0, Message("an even number"))
ODD = NumberSet(lambda value, _: value % 2 == 1, Message("an odd number"))
SQUARES = by_test(_is_square, Message("a square"))
CUBES = by_test(lambda value: value == 0 or value in Cubes(), Message("a cube"))
TRIANGULAR = by_test(lambda value: value == 0 or value in Triangular(), Message("a triangular number"))
PRIMES = by_test(is_prime, Message("a prime"))
FIBONACCI = by_test(_is_fibonacci, Message("a Fibonacci number"))


def multiples_of(divisor: Term) -> NumberSet:
    """The only multiple of 0 is 0."""
    evaluate = divisor.whole().evaluate

    def holds(value: int, variables: Variables) -> int:
        step = evaluate(variables)
        is_zero = step == 0
        return pick(is_zero, value, value % (step + is_zero)) == 0

    return NumberSet(holds, Message("a multiple of {number}", number=divisor.as_operand))


def powers_of(base: Term) -> NumberSet:
    evaluate = base.whole().evaluate

    def holds(value: int, variables: Variables) -> bool:
        value, factor = operator.index(value), operator.index(evaluate(variables))
        if abs(factor) < 2:
            return value in (1, factor)
        while value and value % factor == 0:
            value //= factor
        return value == 1

    return NumberSet(holds, Message("a power of {number}", number=base.as_operand))


def among(members: Sequence[Term]) -> NumberSet:
    values = [member.whole().evaluate for member in members]

    def holds(value: int, variables: Variables) -> int:
        answer = value == values[0](variables)
        for member in values[1:]:
            if answer is True:
                break
            answer |= value == member(variables)
        return answer

    listed = Message("one of {numbers}", numbers=with_commas(members))
    return NumberSet(holds, listed if members[1:] else members[0].as_subject)


def shifted(numbers: NumberSet, amount: Term, *, is_less: bool = False) -> NumberSet:
    """The numbers that are so much more, or less, than those of a set."""
    undo, evaluate = operator.add if is_less else operator.sub, amount.whole().evaluate
    template = phrase("{amount} less than {numbers}") if is_less else phrase("{amount} more than {numbers}")
    return NumberSet(
        lambda value, variables: numbers.holds(undo(value, evaluate(variables)), variables),
        Message(template, amount=amount.as_operand, numbers=numbers.words),
    )


def united(sets: Sequence[NumberSet]) -> NumberSet:
    return NumberSet(
        lambda value, variables: reduce(operator.or_, (each.holds(value, variables) for each in sets)),
        chain(phrase("{first}, or {second}"), (each.words for each in sets)),
    )
