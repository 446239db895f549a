"""Exact arithmetic on typed expressions, which refuses a result before it grows too large to hold."""

import operator
from collections.abc import Callable, Mapping, Sequence

from laststone.engine.core.errors import TextError
from laststone.engine.core.limits import MAX_INTERMEDIATE, MAX_NESTING
from laststone.engine.parsing.tokens import Kind, Token, Tokens, excerpt

Variables = Mapping[str, int]
Expression = Callable[[Variables], int]
Operation = Callable[[int, int], int]

_MAX_DIGITS = len(str(MAX_INTERMEDIATE))
NUMBER_WORDS = (
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)


class TooLargeError(TextError):
    """A number, typed or worked out, is past the limit."""


def too_large(text: str, offset: int) -> TextError:
    return TooLargeError("“{text}” is too large. The limit is 10^100.", offset, text=excerpt(text))


def _not_whole(text: str, offset: int) -> TextError:
    return TextError("“{text}” is not a whole number.", offset, text=excerpt(text))


def divides_by_zero(text: str, offset: int) -> TextError:
    return TextError("“{text}” divides by zero.", offset, text=excerpt(text))


def literal_value(token: Token) -> int:
    mantissa, _, exponent = token.text.partition("e")
    if "," in mantissa and any(len(group) != 3 for group in mantissa.split(",")[1:]):
        raise _not_whole(token.text, token.offset)
    # 1.000 is a thousand in some countries, and 0,500 is a half.
    if ("." in mantissa and not exponent) or mantissa.startswith("0,") or mantissa.find(",") > 3:
        raise _not_whole(token.text, token.offset)
    whole, _, decimals = mantissa.translate({ord(mark): None for mark in ", _"}).partition(".")
    if len(whole + decimals) > _MAX_DIGITS or len(exponent) > 6:
        raise too_large(token.text, token.offset)
    shift = int(exponent or 0) - len(decimals)
    if shift > _MAX_DIGITS:
        raise too_large(token.text, token.offset)
    value, remainder = divmod(int(whole + decimals) * 10 ** max(shift, 0), 10 ** min(max(-shift, 0), 999))
    if remainder:
        raise _not_whole(token.text, token.offset)
    return int(value)


def constant(token: Token) -> Expression:
    value = literal_value(token)
    return lambda _: value


def checked_power(base: int, exponent: int) -> int:
    """Raise ArithmeticError for a fraction, and its subclass OverflowError for a result past the limit."""
    if exponent < 0:
        raise ArithmeticError
    if (abs(base).bit_length() - 1) * exponent > MAX_INTERMEDIATE.bit_length():
        raise OverflowError
    power: int = base**exponent
    return power


def check_nesting(depth: int, offset: int) -> None:
    if depth > MAX_NESTING:
        raise TextError("Brackets and powers are nested more than {limit} deep.", offset, limit=MAX_NESTING)


class ExpressionReader:
    """Reads sums, products, powers and brackets, with the named variables; `2k` is a product."""

    def __init__(self, tokens: Tokens, variables: tuple[str, ...] = ()) -> None:
        self._tokens = tokens
        self._variables = variables
        self._depth = 0
        self.used_variables: set[str] = set()

    def read(self) -> Expression:
        return self._read_chain(self._read_product, self._read_sign)

    def read_amount(self) -> Expression:
        """A sum, or a small number as a word."""
        if word := self._tokens.accept(*NUMBER_WORDS):
            number = NUMBER_WORDS.index(word.text)
            return lambda _: number
        return ExpressionReader.read(self)

    def _read_sign(self) -> Operation | None:
        # In "1 -2" the sign starts a negative number, and is not a subtraction.
        sign, operand = self._tokens.peek(), self._tokens.peek(1)
        if sign.text == "-" and not self._tokens.touches_previous and sign.end == operand.offset:
            return None
        return (operator.add if sign.text == "+" else operator.sub) if self._tokens.accept("+", "-") else None

    def _read_product(self) -> Expression:
        return self._read_chain(self._read_term, self._read_times)

    def _read_times(self) -> Operation | None:
        return operator.mul if self._tokens.accept("*") else None

    def _read_term(self) -> Expression:
        """2k is one thing, so that n mod 2k means n mod (2k)."""
        return self._read_chain(self._read_power, self._read_implied_times)

    def _read_implied_times(self) -> Operation | None:
        implied = self._tokens.touches_previous and self._tokens.peek().text in self._variables
        return operator.mul if implied else None

    def _read_power(self) -> Expression:
        self._depth += 1
        check_nesting(self._depth, self._tokens.peek().offset)
        first = self._tokens.peek()
        power = self._read_atom()
        if self._tokens.accept("^", "**"):
            power = self._folded(first, power, [(checked_power, self._read_power())])
        self._depth -= 1
        return power

    def _read_atom(self) -> Expression:
        token = self._tokens.peek()
        if token.kind is Kind.NUMBER:
            return constant(self._tokens.take())
        if self._tokens.accept(*self._variables):
            self.used_variables.add(token.text)
            return operator.itemgetter(token.text)
        if self._tokens.accept("("):
            inner = self.read()
            self._tokens.expect(")")
            return inner
        if token.text == "-" and self._tokens.peek(1).kind is Kind.NUMBER:
            raise negative(f"-{self._tokens.peek(1).text}", token.offset)
        raise self._tokens.unexpected()

    def _read_chain(
        self, read_operand: Callable[[], Expression], read_operation: Callable[[], Operation | None]
    ) -> Expression:
        first = self._tokens.peek()
        start = read_operand()
        steps = []
        while operation := read_operation():
            steps.append((operation, read_operand()))
        return self._folded(first, start, steps) if steps else start

    def _folded(
        self, first: Token, start: Expression, steps: list[tuple[Operation, Expression]]
    ) -> Expression:
        return chained(start, steps, self._tokens.typed_since(first), first.offset)


def chained(
    start: Expression,
    steps: Sequence[tuple[Operation, Expression]],
    text: str,
    offset: int,
    size_error: Callable[[str, int], TextError] = too_large,
) -> Expression:
    """Applies the steps from left to right. A failure is a `TextError` about `text`, typed at `offset`."""

    def evaluate(variables: Variables) -> int:
        value = start(variables)
        for operation, operand in steps:
            try:
                value = operation(value, operand(variables))
            except OverflowError:
                raise size_error(text, offset) from None
            except ZeroDivisionError:
                raise divides_by_zero(text, offset) from None
            except ArithmeticError:
                raise _not_whole(text, offset) from None
            if abs(value) > MAX_INTERMEDIATE:
                raise size_error(text, offset)
        return value

    return evaluate


def negative(text: str, offset: int) -> TextError:
    return TextError("“{text}” is negative.", offset, text=excerpt(text))
