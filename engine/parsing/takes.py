"""Typed sets of takes, with or without k."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from operator import itemgetter

from laststone.engine.core.errors import TextError
from laststone.engine.core.limits import MAX_LISTED_TAKES
from laststone.engine.parsing.ambiguity import refuse_thousands, refuse_two_parameters
from laststone.engine.parsing.arithmetic import NUMBER_WORDS, Expression, ExpressionReader, constant
from laststone.engine.parsing.dots import DOTS, accept_dots
from laststone.engine.parsing.numbers import list_items, refuse_leading_zero
from laststone.engine.parsing.take_item import Item, Meaning
from laststone.engine.parsing.take_names import NAMED_SETS
from laststone.engine.parsing.tokens import Kind, Token, Tokens, excerpt
from laststone.engine.takes.endless import Endless
from laststone.engine.takes.sets import Span, Takes

_POWERS = ("powers of", "power of", "a power of")
UP_TO = ("up to", "at most", "最多", "至多")
# Only these may follow each other with no comma between: "odd primes" is not the odd numbers and the primes.
_NOUNS = ("squares", "primes", "fibonacci", "factorials", "powers", "k")
# After "any", these words say which numbers are meant.
_KINDS = (*NAMED_SETS, "perfect", "powers", "power", "multiples", "multiple")
SEPARATORS = (",", ";", "or", "and", "或", "者", "和")
RANGE_MARKS = (*DOTS, "–", "~", "to", "到", "至")
_OPERATORS = ("+", "-", "*", "^", "**", "k")

_Reading = tuple[Meaning, list[Expression]]


class TakesFamily:
    """Takes that may use k, such as `1,2,k`: one set for each value of k."""

    def __init__(self, text: str) -> None:
        self.text = text
        refuse_two_parameters(text)
        refuse_thousands(text, _is_readable)
        self._tokens = tokens = Tokens(text, m_is_k=True)
        self._reader = ExpressionReader(tokens, ("k",))
        self._items: list[Item] = []
        for first in take_items(tokens):
            if len(self._items) == MAX_LISTED_TAKES:
                raise too_many_takes(first.offset)
            if accept_dots(tokens):
                self._read_after_dots(first)
                continue
            self._read_item(first)
            if self._items[-1].is_single:
                self._read_after_single(first)
        if not self._items:
            raise no_takes()

    @property
    def uses_k(self) -> bool:
        return bool(self._reader.used_variables)

    @property
    def outline(self) -> set[tuple[int | str, ...]] | None:
        """The ends of each take or range, if they are all numbers or k itself: `1..k` is {(1, "k")}."""
        if any(item.meaning is not Item.span for item in self._items):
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
        self._items.append(Item(meaning, numbers, tokens.typed_since(first), first.offset))
        if meaning is not Item.span:
            tokens.accept("numbers", "number")
            self._pass_examples()
            following = tokens.peek()
            runs_on = following.kind is Kind.WORD and following.text not in SEPARATORS
            # "any 2 or 3" does not allow every take.
            runs_on |= first.text == "any" and following.kind is Kind.NUMBER
            if runs_on and not (first.text in _NOUNS and following.text in _NOUNS):
                raise tokens.unexpected()
            self._refuse_bounds()

    def _refuse_bounds(self) -> None:
        """In `odd 1-9` and `squares, up to 100`, the range is more likely a bound than further takes."""
        following, after = self._tokens.peek(), self._tokens.peek(1)
        is_range = following.kind is Kind.NUMBER and after.text in (*RANGE_MARKS, "-")
        if is_range or (following.text, after.text) == (",", "up"):
            raise TextError(
                "A named set has no end. For takes that stop, write them like 1, 4, 9, 16, ..., 100. "
                "To allow both the set and the range, put “or” between them.",
                following.offset,
            )

    def _read_words(self) -> _Reading | None:
        tokens, read = self._tokens, self._reader.read_amount
        if tokens.peek().kind is not Kind.WORD or tokens.peek().text in ("k", *NUMBER_WORDS):
            return None
        tokens.accept_phrase("a number", "an", "a", "the")
        if tokens.peek(1).text in _KINDS:
            tokens.accept("any")
        if name := tokens.accept_phrase(*NAMED_SETS):
            return (lambda _: NAMED_SETS[name]), []
        if tokens.accept_phrase(*_POWERS):
            return Item.powers, [read()]
        if tokens.accept_phrase("multiples of", "multiple of"):
            return Item.progression, [read()]
        if tokens.accept_phrase(*UP_TO):
            return Item.span, [lambda _: 1, self._read_end()]
        if tokens.accept("between"):
            low = read()
            tokens.expect("and")
            return Item.span, [low, self._read_end()]
        if tokens.accept("from", "从"):
            low = read()
            if tokens.accept_phrase("in steps of", "起步长为"):
                step = read()
                tokens.accept_phrase("的数")
                return Item.progression, [low, step]
            if not tokens.accept(*RANGE_MARKS):
                tokens.expect("to")
            return Item.span, [low, self._read_end()]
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
            return Item.span, [constant(low), constant(high)]
        start = read()
        if tokens.accept_phrase("的幂"):
            return Item.powers, [start]
        if tokens.accept_phrase("的倍数"):
            return Item.progression, [start]
        if tokens.accept_phrase(*(f"times {words}" for words in _POWERS), "乘以"):
            base = read()
            tokens.accept_phrase("的幂")
            return Item.powers, [base, start]
        if self._may_end_a_progression():
            return Item.span, [start]
        if tokens.accept(*RANGE_MARKS) or tokens.accept_phrase("up to"):
            return Item.span, [start, self._read_end()]
        return Item.span, [start]

    def _may_end_a_progression(self) -> bool:
        """Whether the number just read, and the single takes before it, may be terms that go on."""
        tokens, mark = self._tokens, self._tokens.peek()
        if mark.text in DOTS and not self._is_number(tokens.peek(1)):
            return bool(self._items)
        if not (self._items and self._items[-1].is_single):
            return False
        # The program itself writes 1,3,5..9 and "1, 3, 5 to 9" for a range.
        return mark.text in ("...", "…", "up") or (mark.text == ".." and not tokens.touches_previous)

    def _read_end(self) -> Expression:
        refuse_leading_zero(self._tokens.peek())
        return self._reader.read_amount()

    @staticmethod
    def _is_number(token: Token) -> bool:
        return token.kind is Kind.NUMBER or token.text in ("k", "(", "-", *NUMBER_WORDS)

    def _read_after_single(self, latest: Token) -> None:
        tokens, mark = self._tokens, self._tokens.peek()
        if mark.text in DOTS and self._is_number(tokens.peek(1)):
            tokens.take()
            self._join_terms(Item.loose_range if mark.text == ".." else Item.dots_between, latest)
        elif tokens.accept_phrase("up to"):
            self._join_terms(Item.loose_range, latest)
        elif (mark.text, tokens.peek(1).text) == (",", "up") and self._ends_with_three_singles():
            for word in (",", "up", "to"):
                tokens.expect(word)
            self._join_terms(Item.terms_and_up_to, latest)
        elif accept_dots(tokens):
            self._read_after_dots(latest)

    def _ends_with_three_singles(self) -> bool:
        return sum(item.is_single for item in self._items[-3:]) == 3

    def _read_after_dots(self, latest: Token) -> None:
        tokens = self._tokens
        ahead = next(ahead for ahead in count() if tokens.peek(ahead).text not in SEPARATORS)
        if not (self._is_number(tokens.peek(ahead)) or tokens.peek(ahead).text in ("up", "to", "到")):
            self._join_terms(Item.endless_dots, latest)
            return
        while tokens.accept(*SEPARATORS):
            pass
        tokens.accept_phrase("up to", "to", "到")
        self._join_terms(Item.dots_to, latest)

    def _join_terms(self, meaning: Meaning, latest: Token) -> None:
        """Make the single takes just read the first terms of one item, and read its end if it has one."""
        items = self._items
        terms: list[Expression] = []
        while items and items[-1].is_single:
            item = items.pop()
            terms.insert(0, item.numbers[0])
            latest = latest._replace(text="", offset=item.offset)
        numbers = terms if meaning is Item.endless_dots else [self._read_end(), *terms]
        items.append(Item(meaning, numbers, self._tokens.typed_since(latest), latest.offset))

    def _pass_examples(self) -> None:
        """As in "a square number (1, 4, 9, …)"."""
        tokens = self._tokens
        if tokens.peek().text == "(":
            length = next(ahead for ahead in count() if tokens.peek(ahead).text in (")", ""))
            if tokens.peek(length - 1).text in (*DOTS, "etc", "."):
                for _ in range(length):
                    tokens.take()
                tokens.expect(")")


def take_items(tokens: Tokens) -> Iterator[Token]:
    """As `list_items`, for a list that may be named, as in `S = {2, 3}` and `S({2, 3})`."""
    name, mark = tokens.peek(), tokens.peek(1)
    if name.kind is Kind.WORD and name.text != "k" and mark.text == "=":
        tokens.take()
        tokens.take()
    elif name.text in ("s", "subtraction") and mark.text in ("(", "{", "["):
        tokens.take()
        return list_items(tokens, SEPARATORS, in_brackets=bool(tokens.accept("(")))
    return list_items(tokens, SEPARATORS)


def _is_readable(text: str) -> bool:
    """Whether the text makes takes, with a small k or a large one."""
    for k in (2, 10**9):
        with suppress(TextError):
            TakesFamily(text).at(k)
            return True
    return False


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
