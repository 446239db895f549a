"""Typed sets of takes, with or without k."""

from collections.abc import Callable
from itertools import count, islice
from operator import itemgetter
from typing import NamedTuple

from laststone.engine.core.errors import TextError
from laststone.engine.core.limits import MAX_LISTED_TAKES
from laststone.engine.core.messages import phrase
from laststone.engine.parsing.arithmetic import (
    NUMBER_WORDS,
    Expression,
    ExpressionReader,
    Variables,
    constant,
)
from laststone.engine.parsing.dots import DOTS, accept_dots, difference_of, ratio_of, unclear_dots
from laststone.engine.parsing.numbers import list_items, refuse_leading_zero, within_limits
from laststone.engine.parsing.tokens import Kind, Token, Tokens, excerpt
from laststone.engine.takes.endless import (
    AnyNumber,
    Cubes,
    Endless,
    Factorials,
    Fibonacci,
    Powers,
    Primes,
    Progression,
    Squares,
    Triangular,
)
from laststone.engine.takes.sets import Span, Takes

# The Chinese words are those that the translation prints.
_NAMES: dict[Endless, tuple[str, ...]] = {
    AnyNumber(): ("any", "任意多", "任意"),
    Squares(): ("squares", "square", "平方数"),
    Cubes(): ("cubes", "cube", "立方数"),
    Triangular(): ("triangular", "三角形数"),
    Primes(): ("primes", "prime", "质数", "素数"),
    Fibonacci(): ("fibonacci", "斐波那契数"),
    Factorials(): ("factorials", "factorial", "阶乘数", "阶乘"),
    Progression(1, 2): ("odd", "奇数"),
    Progression(2, 2): ("even", "偶数"),
}
_NAMED_SETS = {name: part for part, names in _NAMES.items() for name in names}
_POWERS = ("powers of", "power of", "a power of")
UP_TO = ("up to", "at most", "最多", "至多")
# Only these may follow each other with no comma between: "odd primes" is not the odd numbers and the primes.
_NOUNS = ("any", "squares", "primes", "fibonacci", "factorials", "powers", "k")
SEPARATORS = (",", ";", "or", "and", "或", "者", "和")
RANGE_MARKS = (*DOTS, "–", "~", "to", "到", "至")
_OPERATORS = ("+", "-", "*", "^", "**", "k")


class _Item(NamedTuple):
    """One part of the list as typed. `meaning` turns it, with the values of its numbers, into takes."""

    meaning: Callable[..., list[Span] | Endless]
    numbers: list[Expression]
    text: str
    offset: int

    @property
    def is_single(self) -> bool:
        return self.meaning is _Item.span and len(self.numbers) == 1

    def at(self, variables: Variables) -> list[Span] | Endless:
        return self.meaning(
            self, *(within_limits(each(variables), self.text, self.offset) for each in self.numbers)
        )

    def span(self, first: int, last: int | None = None) -> list[Span]:
        if last is not None and first > last:
            raise self._error(phrase("The range “{text}” runs backwards."))
        return [(self._take(first), last or first)]

    def powers(self, base: int, first: int = 1) -> Endless:
        if base < 2:
            raise self._error(phrase("“{text}” needs a base of 2 or more."))
        return Powers(base, self._take(first))

    def progression(self, first: int, step: int | None = None) -> Endless:
        if step == 0:
            raise self._error(phrase("The step must be at least 1."))
        return Progression(self._take(first), step or first)

    def endless_dots(self, *terms: int) -> Endless:
        if len(terms) < 3:
            raise unclear_dots(self.text, self.offset)
        return self._continued(terms)

    def dots_to(self, last: int, *terms: int) -> list[Span]:
        whole = self._continued(terms)
        if last not in whole:
            raise self._error(
                phrase("“{text}” does not land on its last number. Change that, or list every take.")
            )
        if whole == Progression(terms[0], 1):
            return [(terms[0], last)]
        return [(take, take) for take in islice(whole.members(last), MAX_LISTED_TAKES + 1)]

    def _continued(self, terms: tuple[int, ...]) -> Endless:
        if step := difference_of(terms):
            return self.progression(terms[0], step)
        if ratio := ratio_of(terms):
            return self.powers(ratio, terms[0])
        raise unclear_dots(self.text, self.offset)

    def _take(self, take: int) -> int:
        if take == 0:
            raise self._error(phrase("“{text}” allows a take of 0. The least is 1."))
        return take

    def _error(self, template: str) -> TextError:
        return TextError(template, self.offset, text=self.text)


_Reading = tuple[Callable[..., list[Span] | Endless], list[Expression]]


class TakesFamily:
    """Takes that may use k, such as `1,2,k`: one set for each value of k."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._tokens = tokens = Tokens(text, m_is_k=True)
        self._reader = ExpressionReader(tokens, ("k",))
        self._items: list[_Item] = []
        if tokens.peek().kind is Kind.WORD and tokens.peek().text != "k" and tokens.peek(1).text == "=":
            tokens.take()
            tokens.take()
        for first in list_items(tokens, SEPARATORS):
            if len(self._items) == MAX_LISTED_TAKES:
                raise too_many_takes(first.offset)
            if first.text not in DOTS:
                self._read_item(first)
            if (first.text in DOTS or self._items[-1].is_single) and accept_dots(tokens):
                self._read_after_dots(first)
        if not self._items:
            raise no_takes()

    @property
    def uses_k(self) -> bool:
        return bool(self._reader.used_variables)

    @property
    def outline(self) -> set[tuple[int | str, ...]] | None:
        """The ends of each take or range, if they are all numbers or k itself: `1..k` is {(1, "k")}."""
        if any(item.meaning is not _Item.span for item in self._items):
            return None
        try:
            return {
                tuple("k" if isinstance(end, itemgetter) else end({}) for end in item.numbers)
                for item in self._items
            }
        except (KeyError, TextError):
            return None

    def at(self, k: int | None = None) -> Takes:
        if k is None and self.uses_k:
            raise k_has_no_value(self._tokens.offset_of("k"))
        variables = {} if k is None else {"k": k}
        spans: list[Span] = []
        endless: list[Endless] = []
        for item in self._items:
            part = item.at(variables)
            if isinstance(part, list):
                spans += part
            else:
                endless.append(part)
            if len(spans) + len(endless) > MAX_LISTED_TAKES:
                raise too_many_takes(item.offset)
        return Takes.of(spans, endless)

    def _read_item(self, first: Token) -> None:
        tokens = self._tokens
        meaning, numbers = self._read_words() or self._read_numbers()
        self._items.append(_Item(meaning, numbers, tokens.typed_since(first), first.offset))
        if meaning is not _Item.span:
            tokens.accept("numbers", "number")
            self._pass_examples()
            following = tokens.peek()
            runs_on = following.kind is Kind.WORD and following.text not in SEPARATORS
            if runs_on and not (first.text in _NOUNS and following.text in _NOUNS):
                raise tokens.unexpected()

    def _read_words(self) -> _Reading | None:
        tokens, read = self._tokens, self._reader.read_amount
        if tokens.peek().kind is not Kind.WORD or tokens.peek().text in ("k", *NUMBER_WORDS):
            return None
        tokens.accept_phrase("a number", "an", "a", "the")
        if name := tokens.accept_phrase(*_NAMED_SETS):
            return (lambda _: _NAMED_SETS[name]), []
        if tokens.accept_phrase(*_POWERS):
            return _Item.powers, [read()]
        if tokens.accept_phrase("multiples of", "multiple of"):
            return _Item.progression, [read()]
        if tokens.accept_phrase(*UP_TO):
            return _Item.span, [lambda _: 1, self._read_end()]
        if tokens.accept("between"):
            low = read()
            tokens.expect("and")
            return _Item.span, [low, self._read_end()]
        if tokens.accept("from", "从"):
            low = read()
            if tokens.accept_phrase("in steps of", "起步长为"):
                step = read()
                tokens.accept_phrase("的数")
                return _Item.progression, [low, step]
            if not tokens.accept(*RANGE_MARKS):
                tokens.expect("to")
            return _Item.span, [low, self._read_end()]
        raise TextError(
            "“{text}” is not a take. Use numbers, ranges like 1..5, or words such as any, odd, even, "
            "squares, cubes, primes, fibonacci, multiples of 3 and powers of 2.",
            tokens.peek().offset,
            text=excerpt(tokens.peek().text),
        )

    def _read_numbers(self) -> _Reading:
        tokens, read = self._tokens, self._reader.read_amount
        if at_hyphenated_range(tokens):
            low, _, high = tokens.take(), tokens.take(), tokens.take()
            refuse_leading_zero(high)
            return _Item.span, [constant(low), constant(high)]
        start = read()
        if tokens.accept_phrase("的幂"):
            return _Item.powers, [start]
        if tokens.accept_phrase("的倍数"):
            return _Item.progression, [start]
        if tokens.accept_phrase(*(f"times {words}" for words in _POWERS), "乘以"):
            base = read()
            tokens.accept_phrase("的幂")
            return _Item.powers, [base, start]
        # Dots straight between two numbers are a range, so 1,3...9 is 1 and 3..9.
        trails_off = tokens.peek().text in DOTS and self._items and not self._is_number(tokens.peek(1))
        if not trails_off and (tokens.accept(*RANGE_MARKS) or tokens.accept_phrase("up to")):
            return _Item.span, [start, self._read_end()]
        return _Item.span, [start]

    def _read_end(self) -> Expression:
        refuse_leading_zero(self._tokens.peek())
        return self._reader.read_amount()

    @staticmethod
    def _is_number(token: Token) -> bool:
        return token.kind is Kind.NUMBER or token.text in ("k", "(", "-", *NUMBER_WORDS)

    def _read_after_dots(self, latest: Token) -> None:
        """The single takes just read are the first terms."""
        tokens, items = self._tokens, self._items
        terms: list[Expression] = []
        while items and items[-1].is_single:
            item = items.pop()
            terms.insert(0, item.numbers[0])
            latest = latest._replace(text="", offset=item.offset)
        ahead = next(ahead for ahead in count() if tokens.peek(ahead).text not in SEPARATORS)
        if not self._is_number(tokens.peek(ahead)):
            items.append(_Item(_Item.endless_dots, terms, tokens.typed_since(latest), latest.offset))
            return
        while tokens.accept(*SEPARATORS):
            pass
        numbers = [self._read_end(), *terms]
        items.append(_Item(_Item.dots_to, numbers, tokens.typed_since(latest), latest.offset))

    def _pass_examples(self) -> None:
        """As in "a square number (1, 4, 9, …)"."""
        tokens = self._tokens
        if tokens.peek().text == "(":
            length = next(ahead for ahead in count() if tokens.peek(ahead).text in (")", ""))
            if tokens.peek(length - 1).text in DOTS:
                for _ in range(length):
                    tokens.take()
                tokens.expect(")")


def at_hyphenated_range(tokens: Tokens) -> bool:
    """Only a hyphen between two plain integers makes a range: 1-10, but not 10^9-1 or 1 -2."""
    low, hyphen, high, after = (tokens.peek(ahead) for ahead in range(4))
    signs_a_number = low.end < hyphen.offset and hyphen.end == high.offset
    continues = after.text in _OPERATORS and (after.text != "k" or after.offset == high.end)
    plain = all(end.text.replace("_", "").isdigit() and end.kind is Kind.NUMBER for end in (low, high))
    return plain and hyphen.text == "-" and not signs_a_number and not continues


def parse_takes(text: str) -> Takes:
    return TakesFamily(text).at()


def k_has_no_value(offset: int) -> TextError:
    return TextError("k has no value here. Put a number in its place.", offset)


def no_takes() -> TextError:
    return TextError("Give at least one take, such as 1..3 or 1, 3, 4.")


def too_many_takes(offset: int = 0) -> TextError:
    return TextError(
        "At most {limit} takes can be listed. A range counts as one.", offset, limit=MAX_LISTED_TAKES
    )
