"""Typed takes that depend on the pile, which is n: `1..n/2`, `1, n-1`, `divisors`."""

import operator
import re
from dataclasses import dataclass, field
from itertools import takewhile

from laststone.engine.core.errors import TextError
from laststone.engine.core.limits import MAX_RULE_LENGTH
from laststone.engine.core.messages import phrase
from laststone.engine.parsing.ambiguity import may_mean
from laststone.engine.parsing.arithmetic import (
    Expression,
    ExpressionReader,
    Operation,
    Variables,
    checked_power,
    constant,
    divides_by_zero,
)
from laststone.engine.parsing.take_names import continuation_of
from laststone.engine.parsing.takes import RANGE_MARKS, UP_TO, at_hyphenated_range, k_has_no_value, take_items
from laststone.engine.parsing.tokens import Kind, Token, Tokens, excerpt, plain_form
from laststone.engine.takes.endless import Progression
from laststone.engine.takes.sets import Span

BAR = "|"
"""Stands between the sets, where each pile has its own."""
_PILE = "n"
_PROPER = ("proper divisors", "proper divisor", "proper factors", "真约数", "真因数")
_DIVISORS = ("divisors", "divisor", "factors", "a divisor", "约数", "因数")
_SIGNS = (_PILE, "divisors", "divisor", "factors", "约", "因")


@dataclass(frozen=True)
class PileTakes:
    text: str
    """In one form, which reads back."""
    k: int | None
    """Its value, if the text uses it."""
    ranges: tuple[tuple[Expression, Expression], ...] = field(compare=False)
    has_divisors: bool = field(compare=False)
    """Those below the pile. The pile itself, where it may be taken, is among the ranges."""

    def spans(self, pile: int) -> list[Span]:
        """One for each range, within 1 and the pile. One that holds no take runs backwards."""
        variables, spans = {_PILE: pile, "k": self.k or 0}, []
        for first, last in self.ranges:
            try:
                spans.append((max(first(variables), 1), min(last(variables), pile)))
            except ZeroDivisionError:
                spans.append((1, 0))
        return spans


def sets_in(text: str) -> list[str]:
    return text.replace("｜", BAR).split(BAR)


def depends_on_pile(text: str) -> bool:
    tokens = Tokens(text)
    if tokens.peek(1).text == "=":
        tokens.take()
    while tokens.peek().kind is not Kind.END:
        if tokens.take().text in _SIGNS:
            return True
    return False


class _Reader(ExpressionReader):
    """Adds division, which rounds down. Whatever holds n must have a value for every pile."""

    def __init__(self, tokens: Tokens, k: int | None) -> None:
        super().__init__(tokens, (_PILE, "k"))
        self._k = k
        self._varying: set[Expression] = set()

    def _read_times(self) -> Operation | None:
        return operator.floordiv if self._tokens.accept("/", "//", "÷", "div") else super()._read_times()

    def _read_atom(self) -> Expression:
        token = self._tokens.peek()
        if token.text == "k" and self._k is None:
            raise k_has_no_value(token.offset)
        if token.kind is Kind.WORD and token.text not in self._variables:
            mixed = phrase(
                "“{text}” cannot be mixed with takes that depend on the pile. Write those like 1..n/2."
            )
            raise TextError(mixed, token.offset, text=excerpt(token.text))
        atom = super()._read_atom()
        if token.text == _PILE:
            self._varying.add(atom)
        return atom

    def _folded(
        self, first: Token, start: Expression, steps: list[tuple[Operation, Expression]]
    ) -> Expression:
        constants = {"k": self._k or 0}
        if self._varying.isdisjoint([start, *(operand for _, operand in steps)]):
            value = super()._folded(first, start, steps)(constants)
            return lambda _: value
        for operation, operand in steps:
            if operation is checked_power:
                raise TextError(
                    "n cannot be in a power, as it is the size of the pile. "
                    "Use + − * and /, or name the takes, like squares or powers of 2.",
                    first.offset,
                )
            if operation is operator.floordiv and operand not in self._varying and not operand(constants):
                raise divides_by_zero(self._tokens.typed_since(first), first.offset)

        def evaluate(variables: Variables) -> int:
            value = start(variables)
            for operation, operand in steps:
                value = operation(value, operand(variables))
            return value

        self._varying.add(evaluate)
        return evaluate


def parse_pile_takes(text: str, k: int | None = None) -> PileTakes:
    if len(text) > MAX_RULE_LENGTH:
        too_long = phrase("The text is longer than the limit of {limit} characters.")
        raise TextError(too_long, limit=MAX_RULE_LENGTH)
    tokens, plain = Tokens(text, m_is_k=True), plain_form(text)
    reader = _Reader(tokens, k)
    items: dict[str, tuple[Expression, Expression] | None] = {}

    def read() -> tuple[str, Expression]:
        start = tokens.peek().offset
        expression = reader.read_amount()
        written = re.sub("//|÷|div", "/", plain[start : tokens.peek().offset]).replace("m", "k")
        return written.replace(" ", ""), expression

    for opening in take_items(tokens):
        if tokens.accept_phrase(*_PROPER):
            items["proper divisors"] = None
        elif tokens.accept_phrase(*_DIVISORS):
            items["divisors"] = (operator.itemgetter(_PILE),) * 2
        elif tokens.accept_phrase(*UP_TO):
            high, last = read()
            items[f"1..{high}"] = (lambda _: 1), last
        elif at_hyphenated_range(tokens):
            least, _, most = tokens.take(), tokens.take(), tokens.take()
            items[f"{least.text}..{most.text}"] = constant(least), constant(most)
        else:
            tokens.accept("from", "从")
            low, first = read()
            mark = tokens.accept(*RANGE_MARKS)
            high, last = read() if mark else (low, first)
            if mark and mark.text in ("...", "…"):
                _refuse_progression([*items], low, high, opening.offset)
            items[low if low == high else f"{low}..{high}"] = first, last
    return PileTakes(
        ",".join(items),
        k if "k" in reader.used_variables else None,
        tuple(filter(None, items.values())),
        any("divisors" in item for item in items),
    )


def _refuse_progression(before: list[str], low: str, high: str, offset: int) -> None:
    """`1, 3, 5 ... n` looks like a progression, but takes with n can only hold the range 5..n."""
    numbers = list(takewhile(str.isdecimal, [low, *reversed(before)]))[::-1]
    terms = [int(number) for number in numbers]
    whole = continuation_of(terms)
    if len(terms) < 2 or whole == Progression(terms[0], 1):
        return
    listed = ", ".join(numbers)
    endless = [str(whole)] if whole and high == _PILE else []
    raise may_mean(f"{listed} ... {high}", offset, [*endless, f"{listed}..{high}"])
