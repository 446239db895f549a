"""Reads the numbers in a rule: signs, bits, functions and number words, over any letters."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import reduce
from math import gcd
from typing import Any, cast

from laststone.engine.core.errors import TextError
from laststone.engine.core.messages import Argument, Message, all_of, phrase, sentences
from laststone.engine.parsing.arithmetic import (
    NUMBER_WORDS,
    Expression,
    Operation,
    TooLargeError,
    chained,
    check_nesting,
    checked_power,
    literal_value,
)
from laststone.engine.parsing.rules.exact import PHI, Exact
from laststone.engine.parsing.rules.terms import Term, letter, number, pick, spelt, with_commas
from laststone.engine.parsing.tokens import Kind, Token, Tokens, excerpt, plain_form

_CHINESE_DIGITS = "零一二三四五六七八九"
NUMBER_WORD = "|".join([*NUMBER_WORDS, "[二三四五六七八九]?十[一二三四五六七八九]?", f"[{_CHINESE_DIGITS}]"])
"""A pattern for the words that `value_of_word` knows."""

_LEVELS = (("xor", "⊕"), ("&",), ("+", "-"), ("*", "·", "/", "÷", "div", "//", "mod", "%"))
"""The signs, from those that bind least. Tighter still are a product such as 2k, and then a power."""
_USUAL_SIGNS = {"⊕": "xor", "·": "*", "÷": "/", "//": "div", "%": "mod"}
_OPERATIONS: dict[str, Operation] = {
    "xor": operator.xor,
    "&": operator.and_,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "div": operator.floordiv,
    "mod": operator.mod,
    "^": checked_power,
}
_FUNCTIONS: dict[str, Callable[[Sequence[int]], int]] = {
    "min": lambda values: reduce(lambda first, second: pick(first <= second, first, second), values),
    "max": lambda values: reduce(lambda first, second: pick(first >= second, first, second), values),
    "gcd": lambda values: gcd(*values),
    "abs": lambda values: pick(values[0] < 0, 0 - values[0], values[0]),
    "floor": lambda values: values[0].floor() if isinstance(values[0], Exact) else values[0],
}
_OTHER_WORDS = ("and", "or", "not", "in", "div", "mod", "xor", "if", "else", "is", "divides")

Step = tuple[str, Term]
"""A sign, and the number that follows it."""


def value_of_word(word: str) -> int:
    if word in NUMBER_WORDS:
        return NUMBER_WORDS.index(word)
    tens, ten, units = word.rpartition("十")
    return 10 * bool(ten) * _CHINESE_DIGITS.index(tens or "一") + _CHINESE_DIGITS.index(units or "零")


def power_note(text: str) -> Message | None:
    """For a rule that fails, since programmers may have meant XOR."""
    note = phrase("Here ^ is a power. For XOR, write xor.")
    return Message(note) if "^" in plain_form(text) else None


class NumberReader(ABC):
    def __init__(self, tokens: Tokens, letters: Sequence[str]) -> None:
        self._tokens, self._letters = tokens, letters
        self._depth = 0
        self._slash_rounds_down = False
        """Otherwise `/` divides exactly, and may only stand inside floor( )."""

    @abstractmethod
    def read(self) -> Term:
        """Whatever may stand between brackets."""

    def read_number(self) -> Term:
        """A whole number. It ends before a comparison, a comma or `if`."""
        return self._read_level(0).whole()

    def _read_level(self, level: int) -> Term:
        if level == len(_LEVELS):
            return self._read_implied_product()
        first = self._tokens.peek()
        start, steps = self._read_level(level + 1), []
        while mark := self._tokens.accept(*_LEVELS[level]):
            sign, operand = _USUAL_SIGNS.get(mark.text, mark.text), self._read_level(level + 1)
            if sign == "/" and self._slash_rounds_down:
                sign = "div"
            steps.append((sign, operand._replace(not_whole=_true_division(mark)) if sign == "/" else operand))
        return self._combined(first, start, steps)

    def _read_implied_product(self) -> Term:
        """2k is one thing, so that n mod 2k means n mod (2k). So is 2 min(a, b)."""
        tokens, first = self._tokens, self._tokens.peek()
        start, steps = self._read_power(), []
        while (tokens.touches_previous and tokens.peek().text in self._letters) or (
            first.kind is Kind.NUMBER and tokens.peek().text in _FUNCTIONS
        ):
            steps.append(("*", self._read_power()))
        return self._combined(first, start, steps)

    def _read_power(self) -> Term:
        first = self._tokens.peek()
        self._depth += 1
        check_nesting(self._depth, first.offset)
        if self._tokens.accept("-"):
            operand = self._read_power()
            power = self._combined(first, number(0), [("-", operand)])
            power = power._replace(words=spelt("-", operand.as_operand))
        else:
            power = self._read_atom()
            if self._tokens.accept("^", "**"):
                power = self._combined(first, power, [("^", self._read_power().whole())])
        self._depth -= 1
        return power

    def _read_atom(self) -> Term:
        tokens, token = self._tokens, self._tokens.peek()
        if token.kind is Kind.NUMBER:
            return _literal(tokens.take())
        if tokens.accept(*self._letters):
            return letter(token.text)
        if tokens.accept("("):
            inner = self.read()
            tokens.expect(")")
            return inner
        if word := tokens.accept_pattern(NUMBER_WORD):
            return number(value_of_word(word[0]))
        if tokens.accept("phi", "φ", "ϕ"):
            return _fraction(PHI, token)
        if tokens.accept(*_FUNCTIONS):
            return self._read_call(token.text)
        if token.kind is Kind.WORD and token.text not in _OTHER_WORDS:
            raise self._unknown_word(token)
        raise tokens.unexpected()

    def _unknown_word(self, token: Token) -> TextError:
        return TextError(
            "“{text}” has no value here. This rule can use {names}.",
            token.offset,
            text=excerpt(token.text),
            names=all_of(self._letters),
        )

    def _read_call(self, name: str) -> Term:
        tokens = self._tokens
        tokens.expect("(")
        terms = [self._read_level(0) if name == "floor" else self.read_number()]
        if name in ("min", "max", "gcd"):
            tokens.expect(",")
            terms.append(self.read_number())
            while tokens.accept(","):
                terms.append(self.read_number())
        tokens.expect(")")
        words, arguments = spelt(name, "(", with_commas(terms), ")"), [term.evaluate for term in terms]
        return Term(lambda variables: _FUNCTIONS[name]([each(variables) for each in arguments]), words)

    def _combined(self, first: Token, start: Term, steps: Sequence[Step]) -> Term:
        """The steps applied from left to right. They were typed from `first` to the cursor."""
        if not steps:
            return start
        not_whole = start.not_whole
        operations: list[tuple[Operation, Expression]] = []
        words: list[Argument] = [start.as_operand]
        for sign, operand in steps:
            not_whole = not_whole or operand.not_whole
            if not_whole and sign not in ("+", "-", "*", "/", "^"):
                raise not_whole
            is_exact = not_whole and sign != "^"
            operations.append((_exactly(sign) if is_exact else _OPERATIONS[sign], operand.evaluate))
            words += [sign if sign == "^" else f" {sign} ", operand.as_operand]
        text = self._tokens.typed_since(first)
        is_logic = all(term.is_condition for term in (start, *(operand for _, operand in steps)))
        term = Term(
            chained(start.evaluate, operations, text, first.offset, _too_large),
            spelt(*words),
            is_condition=is_logic and steps[0][0] in ("xor", "&"),
            is_compound=True,
            not_whole=not_whole,
        )
        # Working out what needs no letter refuses 9^9^9 at once, wherever it stands.
        value = term.fixed_value
        return term if value is None else term._replace(evaluate=lambda _: value)


def _literal(token: Token) -> Term:
    if "." in token.text and "e" not in token.text:
        numerator, denominator = Fraction(token.text).as_integer_ratio()
        return _fraction(Exact(numerator, 0, denominator), token)
    return number(literal_value(token))


def _fraction(value: Exact, token: Token) -> Term:
    error = TextError(
        "“{text}” is not a whole number. It can stand inside floor( ).",
        token.offset,
        text=excerpt(token.text),
    )
    return Term(lambda _: cast(int, value), token.text, not_whole=error)


def _exactly(sign: str) -> Operation:
    operation: Callable[[Any, Any], int] = _OPERATIONS[sign]
    return lambda left, right: operation(Exact.of(left), Exact.of(right))


def _true_division(mark: Token) -> TextError:
    return TextError(
        "Rules use whole numbers. Write div or mod in place of “{text}”, or put it inside floor( ).",
        mark.offset,
        text=mark.text,
    )


def _too_large(text: str, offset: int) -> TextError:
    cause = Message("“{text}” is too large. In a rule the limit is 10^200.", text=text)
    return TooLargeError("{cause}", offset, cause=sentences(cause, power_note(text)))
