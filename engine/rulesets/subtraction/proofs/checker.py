"""The checker. Nothing is called proved until this accepts it, and it shares no code with the search."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from math import lcm
from operator import add, sub

from laststone.engine.rulesets.subtraction.proofs.certificate import (
    Break,
    Certificate,
    Form,
    Jump,
    KClass,
    Number,
    Table,
)

Spend = Callable[[int], object]
"""Told of the work as it is done. It stops the check by raising."""

_Spans = Sequence[tuple[int, int]]
_Change = tuple[Number, int, int]
"""A break: its pile, and its column's value before and after."""


class RejectedError(Exception):
    """The certificate does not prove what it says."""


def _require(condition: object, what: str) -> None:
    if not condition:
        raise RejectedError(what)


def check_set(spans: _Spans, certificate: Certificate, spend: Spend) -> None:
    _require(certificate.spans == tuple(((low,), (high,)) for low, high in spans), "other takes")
    _Replay(certificate, spend).run()


def check_classes(spans: Sequence[tuple[Form, Form]], classes: Sequence[KClass], spend: Spend) -> list[int]:
    """Check that the classes leave no large k out, and give the k from which each is proved."""
    _require(classes and all(0 <= remainder < modulus for modulus, remainder, _ in classes), "no class")
    whole = lcm(*(modulus for modulus, _, _ in classes))
    covered = [k for modulus, remainder, _ in classes for k in range(remainder, whole, modulus)]
    _require(sorted(covered) == list(range(whole)), "the classes do not hold each k once")
    starts = []
    for modulus, remainder, certificate in classes:
        _require(certificate.spans and not certificate.nim, "not outcomes")
        zeros = (0,) * (len(certificate.spans[0][0]) - 2)
        takes = tuple(tuple((*zeros, a * modulus, a * remainder + b) for a, b in span) for span in spans)
        _require(certificate.spans == takes, "other takes")
        starts.append(modulus * _Replay(certificate, spend).run() + remainder)
    return starts


def check_tables(ks: Iterable[int], spans_at: Callable[[int], _Spans], tables: Mapping[int, Table]) -> None:
    for k in ks:
        _require(k in tables and table_holds(spans_at(k), tables[k]), "a small k is missing or wrong")


def table_holds(spans: _Spans, table: Table, misere: bool = False) -> bool:
    """Whether the game's rule holds through one period and a window, and so for ever."""
    losing, period = table
    if not 0 < period <= len(losing):
        return False
    length = len(losing) + max(high for _, high in spans)
    text = (losing + losing[-period:] * (length // period))[:length]
    lost = int(text[::-1], 2)
    won = (1 << min(low for low, _ in spans)) - 1 if misere else 0
    for low, high in spans:
        reached, width = lost << low, 1
        while width <= high - low:
            more = min(width, high - low + 1 - width)
            reached, width = reached | reached << more, width + more
        won |= reached
    return lost == ~won & ((1 << length) - 1)


def _plus(first: Number, second: Number) -> Number:
    return tuple(map(add, first, second))


def _minus(first: Number, second: Number) -> Number:
    return tuple(map(sub, first, second))


def _times(first: Number, second: Number) -> Number:
    product = [0] * (2 * len(first) - 1)
    for i, a in enumerate(first):
        for j, b in enumerate(second):
            product[i + j] += a * b
    _require(not any(product[: -len(first)]), "too high a power")
    return tuple(product[-len(first) :])


def _positive_from(number: Number, t: int) -> bool:
    """If no step of Horner's rule is negative, none falls as t grows."""
    value = 0
    for coefficient in number:
        value = value * t + coefficient
        if value < 0:
            return False
    return value > 0


class _Replay:
    """Visits the events in their order for large t, and notes every gap that this order relies on."""

    def __init__(self, certificate: Certificate, spend: Spend) -> None:
        self.certificate, self.spend, self.q = certificate, spend, certificate.columns
        _require(self.q > 0 and certificate.spans, "no columns or no takes")
        self.zero = (0,) * len(certificate.spans[0][0])
        self.gaps: set[Number] = set()
        # Each span is cut into progressions of step q, so that each reads a single column.
        self.takes: list[tuple[Number, Number]] = []
        for low, high in certificate.spans:
            self.rising([self.zero, self.aligned(low), _plus(self.aligned(high), self.constant(1))])
            width = _minus(high, low)
            for shift in range(self.q if any(width[:-1]) else min(self.q, width[-1] + 1)):
                first = _plus(low, self.constant(shift))
                last = _minus(high, self.constant((width[-1] - shift) % self.q))
                self.rising([first, _plus(last, self.constant(1))])
                self.takes.append((first, last))
        self.largest = max(last for _, last in self.takes)
        self.gaps.update(_minus(self.largest, last) for _, last in self.takes if last != self.largest)
        self.values = [-1 if certificate.nim else 1] * self.q
        self.options: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.events = [(self.constant(pile), 0, 0) for pile in range(self.q)]
        self.changes: list[_Change] = []
        self.now = self.constant(-1)

    def constant(self, value: int) -> Number:
        return (*self.zero[1:], value)

    def aligned(self, number: Number) -> Number:
        _require(len(number) == len(self.zero), "numbers of different lengths")
        _require(not any(part % self.q for part in number[:-1]), "a column depends on t")
        return number

    def rising(self, numbers: Iterable[Number]) -> None:
        self.gaps.update(_minus(later, earlier) for earlier, later in pairwise(numbers))

    def run(self) -> int:
        """The t from which the certificate holds."""
        parts, twin, window = self.certificate.parts, self.certificate.twin, None
        for index, part in enumerate(parts):
            if isinstance(part, Break):
                self.add(part)
            else:
                self.jump(part)
            if index == twin:
                window = self.window()
        if twin is None:
            while self.events:
                self.visit()
        else:
            _require(twin < len(parts) - 1 and window == self.window(), "the windows differ")
        t = 0
        for gap in self.gaps:
            _require(gap > self.zero, "out of order")
            while not _positive_from(gap, t):
                stride = 1
                while not _positive_from(gap, t + 2 * stride):
                    stride *= 2
                t += stride
        return t

    def add(self, part: Break) -> None:
        pile = self.aligned(part.pile)
        _require(pile > self.now, "out of order")
        while self.events and self.events[0][0] < pile:
            self.visit()
        column = pile[-1] % self.q
        _require(part.value != self.values[column], "not a break")
        self.changes.append((pile, self.values[column], part.value))
        self.values[column] = part.value
        for event in self.events_of(self.changes[-1]):
            heappush(self.events, event)
        self.visit()

    def events_of(self, change: _Change) -> list[tuple[Number, int, int]]:
        """Where a break is, where its value comes into reach, and where the one before goes out of it."""
        pile, before, after = change
        self.spend(len(self.takes))
        events = [(pile, 0, 0)]
        for first, last in self.takes:
            events += [(_plus(pile, first), after, 1), (_plus(pile, last), before, -1)]
        return events

    def visit(self) -> None:
        pile = self.events[0][0]
        self.gaps.add(_minus(pile, self.now))
        self.now, column = pile, pile[-1] % self.q
        options = self.options[column]
        while self.events and self.events[0][0] == pile:
            _, value, count = heappop(self.events)
            options[value] += count
        least = 0
        while options[least] > 0 and (self.certificate.nim or least == 0):
            least += 1
        _require(self.values[column] == least, "the game's rule fails")

    def window(self) -> object:
        self.gaps.update(_minus(pile, self.now) for pile, _, _ in self.events)
        column = self.now[-1] % self.q
        return self.values[column:] + self.values[:column], [
            (_minus(self.now, pile), before, after)
            for pile, before, after in self.changes
            if _plus(pile, self.largest) > self.now
        ]

    def jump(self, jump: Jump) -> None:
        length, size = jump.length, jump.length * jump.rows
        _require(length > 0 and jump.rows > 1 and size <= len(self.changes), "too few rows")
        _require(len(jump.skipped) == len(self.zero), "numbers of different lengths")
        rows = self.changes[-size:]
        steps = [_minus(later[0], earlier[0]) for earlier, later in zip(rows, rows[length:], strict=False)]
        _require(steps[length:] == steps[:-length], "uneven rows")
        _require(not any(step[-1] % self.q for step in steps), "a break changes column")
        _require([row[1:] for row in rows[length:]] == [row[1:] for row in rows[:-length]], "unlike rows")
        # The last row, which has been checked, must depend on these rows alone.
        before_last = _plus(rows[-length - 1][0], self.constant(1))
        self.rising([_plus(rows[0][0], self.largest), before_last])
        self.rising([self.constant(self.q), before_last])
        self.gaps.add(jump.skipped)
        moved = [
            (_plus(pile, _times(jump.skipped, steps[index % length])), before, after)
            for index, (pile, before, after) in enumerate(rows)
        ]
        _require(self.order(rows) == self.order(moved), "events meet during a jump")
        self.changes, self.now = moved, moved[-1][0]
        self.events = sorted(event for row in moved for event in self.events_of(row) if event[0] > self.now)

    def order(self, rows: list[_Change]) -> list[int]:
        piles = [event[0] for row in rows for event in self.events_of(row)]
        distinct = sorted(set(piles))
        self.rising(distinct)
        ranks = {pile: rank for rank, pile in enumerate(distinct)}
        return [ranks[pile] for pile in piles]
