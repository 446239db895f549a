"""Typed sets of takes, with or without k."""

from typing import NamedTuple

from laststone.engine.endless import AnyNumber, Endless, Factorials, Fibonacci, Powers, Primes, Squares
from laststone.engine.errors import TextError
from laststone.engine.limits import MAX_LISTED_TAKES
from laststone.engine.messages import QT_TRANSLATE_NOOP
from laststone.engine.parsing.arithmetic import Expression, ExpressionReader, Variables, constant
from laststone.engine.parsing.numbers import list_items, refuse_leading_zero, within_limits
from laststone.engine.parsing.tokens import Kind, Token, Tokens, excerpt
from laststone.engine.takes import Span, Takes

_NAMED_SETS = {str(part): part for part in (AnyNumber(), Squares(), Primes(), Fibonacci(), Factorials())}
RANGE_MARKS = ("..", "...", "…", "–", "~", "to")
_OPERATORS = ("+", "-", "*", "^", "**", "k")


class _Item(NamedTuple):
    """One take or range, or the base of some powers, as typed."""

    first: Expression
    last: Expression
    text: str
    offset: int

    def span(self, variables: Variables) -> Span:
        first, last = (
            within_limits(end(variables), self.text, self.offset) for end in (self.first, self.last)
        )
        if first > last:
            raise self._error(QT_TRANSLATE_NOOP("engine", "The range “{text}” runs backwards."))
        if first == 0:
            raise self._error(QT_TRANSLATE_NOOP("engine", "“{text}” allows a take of 0. The least is 1."))
        return first, last

    def powers(self, variables: Variables) -> Powers:
        base = within_limits(self.first(variables), self.text, self.offset)
        if base < 2:
            raise self._error(QT_TRANSLATE_NOOP("engine", "“{text}” needs a base of 2 or more."))
        return Powers(base)

    def _error(self, template: str) -> TextError:
        return TextError(template, self.offset, text=self.text)


class TakesFamily:
    """Takes that may use k, such as `1,2,k`: one set for each value of k."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._tokens = Tokens(text)
        self._reader = ExpressionReader(self._tokens, ("k",))
        self._ranges: list[_Item] = []
        self._bases: list[_Item] = []
        self._named: list[Endless] = []
        for count, first in enumerate(list_items(self._tokens), 1):
            if count > MAX_LISTED_TAKES:
                raise too_many_takes(first.offset)
            self._read_item(first)
        if not (self._ranges or self._bases or self._named):
            raise no_takes()

    @property
    def uses_k(self) -> bool:
        return bool(self._reader.used_variables)

    def at(self, k: int | None = None) -> Takes:
        if k is None and self.uses_k:
            raise TextError(
                QT_TRANSLATE_NOOP("engine", "k has no value here. Put a number in its place."),
                self._tokens.offset_of("k"),
            )
        variables = {} if k is None else {"k": k}
        powers = [base.powers(variables) for base in self._bases]
        return Takes.of([item.span(variables) for item in self._ranges], [*self._named, *powers])

    def _read_item(self, first: Token) -> None:
        tokens = self._tokens
        if first.text in _NAMED_SETS:
            self._named.append(_NAMED_SETS[tokens.take().text])
        elif tokens.accept("powers"):
            tokens.expect("of")
            base = self._reader.read()
            self._bases.append(_Item(base, base, tokens.typed_since(first), first.offset))
        elif first.kind is Kind.WORD and first.text != "k":
            raise TextError(
                QT_TRANSLATE_NOOP(
                    "engine",
                    "“{text}” is not a take. Use numbers, ranges like 1..5, or the words any, squares, "
                    "primes, fibonacci, factorials and powers of 2.",
                ),
                first.offset,
                text=excerpt(first.text),
            )
        else:
            low, high = self._read_range()
            self._ranges.append(_Item(low, high, tokens.typed_since(first), first.offset))

    def _read_range(self) -> tuple[Expression, Expression]:
        tokens = self._tokens
        if at_hyphenated_range(tokens):
            low, _, high = tokens.take(), tokens.take(), tokens.take()
            refuse_leading_zero(high)
            return constant(low), constant(high)
        start = self._reader.read()
        if not tokens.accept(*RANGE_MARKS):
            return start, start
        refuse_leading_zero(tokens.peek())
        return start, self._reader.read()


def at_hyphenated_range(tokens: Tokens) -> bool:
    """Only a hyphen between two plain integers makes a range: 1-10, but not 10^9-1 or 1 -2."""
    low, hyphen, high, after = (tokens.peek(ahead) for ahead in range(4))
    signs_a_number = low.end < hyphen.offset and hyphen.end == high.offset
    continues = after.text in _OPERATORS and (after.text != "k" or after.offset == high.end)
    plain = all(end.text.replace("_", "").isdigit() and end.kind is Kind.NUMBER for end in (low, high))
    return plain and hyphen.text == "-" and not signs_a_number and not continues


def parse_takes(text: str) -> Takes:
    return TakesFamily(text).at()


def no_takes() -> TextError:
    return TextError(QT_TRANSLATE_NOOP("engine", "Give at least one take, such as 1..3 or 1, 3, 4."))


def too_many_takes(offset: int = 0) -> TextError:
    return TextError(
        QT_TRANSLATE_NOOP("engine", "At most {limit} takes can be listed. A range counts as one."),
        offset,
        limit=MAX_LISTED_TAKES,
    )
