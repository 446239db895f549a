"""The losing piles as a person would put them: a period, a few long pieces, and stray piles."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from laststone.engine.core.period import Period
from laststone.engine.rulesets.subtraction.proofs.certificate import Form, Table
from laststone.engine.rulesets.subtraction.proofs.columns import Columns, evaluate

_MOST_BREAKS = 600
_MOST_FLIPS = 3
_LAPS_IN_A_PIECE = 4


class Piece(NamedTuple):
    """The numbers with certain remainders from `first` to below `stop`. None is no bound."""

    first: Form | None
    stop: Form | None
    modulus: int
    remainders: tuple[int, ...]
    without: tuple[Form, ...] = ()


class Part(NamedTuple):
    pieces: tuple[Piece, ...]
    strays: tuple[Form, ...]

    def ends(self) -> Iterator[Form]:
        yield from self.strays
        for piece in self.pieces:
            yield from filter(None, (piece.first, piece.stop, *piece.without))


class Pattern(NamedTuple):
    """n loses when n mod `period` is in `cycle`, apart from the early piles."""

    period: Form
    cycle: Part
    start: Form = (0, 0)
    early: Part | None = None
    """If there is one, it gives the losing piles below `start`."""
    wins: tuple[Form, ...] = ()
    losses: tuple[Form, ...] = ()
    """Early piles, where so few differ from the cycle that they are named."""

    def table(self, k: int) -> Table:
        period = max(evaluate(self.period, k), 0)
        named = [evaluate(form, k) + 1 for form in self.wins + self.losses]
        start = max(evaluate(self.start, k), 0)
        length = max([start, *named]) + period
        text = (_text(self.cycle, period, k) * (length // max(period, 1) + 1))[:length]
        if self.early and period:
            text[:start] = _text(self.early, start, k)
        _mark(text, self.wins, k, b"0")
        _mark(text, self.losses, k, b"1")
        return Table(text.decode(), period)


def shortest_cycle(row: Sequence[int]) -> int:
    """The least turn that leaves the row as it is."""
    return next(size for size in range(1, len(row) + 1) if [*row] == [*row[size:], *row[:size]])


def _text(part: Part, length: int, k: int) -> bytearray:
    text = bytearray(b"0" * length)
    for first, stop, modulus, remainders, without in part.pieces:
        low = max(evaluate(first, k), 0) if first else 0
        high = min(evaluate(stop, k), length) if stop else length
        skipped = {evaluate(form, k) for form in without}
        for remainder in remainders:
            for pile in range(low + (remainder - low) % modulus, high, modulus):
                if pile not in skipped:
                    text[pile] = ord("1")
    _mark(text, part.strays, k, b"1")
    return text


def _mark(text: bytearray, forms: Iterable[Form], k: int, mark: bytes) -> None:
    for form in forms:
        if 0 <= (pile := evaluate(form, k)) < len(text):
            text[pile] = ord(mark)


class Reader:
    """Reads the pattern at a huge k, as forms in k. For a single set, k is None."""

    def __init__(self, columns: Columns, k: int | None, *, least: bool = True) -> None:
        """Without `least` it keeps the certificate's period, which is enough where no pattern is wanted."""
        self.columns, self.k = columns, k
        found = columns.least_period() if least else Period(columns.start + 1, columns.period)
        self.start, self.period = found.preperiod, found.period
        self.lap = -(-self.start // self.period) * self.period
        """The first multiple of the period from which the piles repeat."""
        breaks = columns.breaks(0, self.lap + self.start + self.period)
        self.marks = [pile for pile, _ in islice(breaks, _MOST_BREAKS + 1)]

    def form(self, number: int) -> Form:
        slope = (number + self.k // 2) // self.k if self.k else 0
        return slope, number - slope * (self.k or 0)

    def is_long(self, length: int) -> bool:
        return self.form(length)[0] > 0 if self.k else length >= _LAPS_IN_A_PIECE * self.columns.q

    def pattern(self) -> Pattern | None:
        """None if it is too intricate."""
        if len(self.marks) > _MOST_BREAKS:
            return None
        later = [mark - self.lap for mark in self.marks]

        def loses(pile: int) -> bool:
            return self.columns.value(pile) == 0

        cycle = self._part(lambda pile: loses(pile + self.lap), self.period, later)
        pattern = Pattern(self.form(self.period), cycle)
        flips = self._part(lambda pile: loses(pile) != loses(pile + self.lap), self.start, self.marks + later)
        if flips.pieces or len(flips.strays) > _MOST_FLIPS:
            return pattern._replace(
                start=self.form(self.start), early=self._part(loses, self.start, self.marks)
            )
        losses = tuple(form for form in flips.strays if loses(evaluate(form, self.k or 0)))
        return pattern._replace(
            wins=tuple(form for form in flips.strays if form not in losses), losses=losses
        )

    def even_from(self, pattern: Pattern) -> int:
        """The k from which the breaks and the pattern's ends lie as they do at the huge k."""
        k, laps = self.k or 0, self.lap // self.period + 2 if pattern.period[0] else 1
        ends = [(0, 0), *pattern.cycle.ends(), pattern.period]
        piles = [evaluate(form, k) + lap * self.period for form in ends for lap in range(laps)]
        early = [*(pattern.early.ends() if pattern.early else ()), *pattern.wins, *pattern.losses]
        forms = sorted({*map(self.form, [*piles, *self.marks, self.start, self.start + self.period]), *early})
        room = 2 * self.columns.q
        return max(((b - d + room) // (c - a) + 1 for (a, b), (c, d) in pairwise(forms) if c > a), default=0)

    def _part(self, loses: Callable[[int], bool], length: int, marks: list[int]) -> Part:
        """The losing numbers in range(length). Between two marks they repeat every q."""
        q, done = self.columns.q, 0
        pieces: list[Piece] = []
        strays: list[int] = []
        for low, high in pairwise(sorted({0, length, *(mark for mark in marks if 0 < mark < length)})):
            if not self.is_long(high - low):
                continue
            row = [loses(low + (column - low) % q) for column in range(q)]
            while low > done and loses(low - 1) == row[(low - 1) % q]:
                low -= 1
            strays += filter(loses, range(done, low))
            done = high
            if any(row):
                pieces.append(self._piece(row, low, high, length))
        strays += filter(loses, range(done, length))
        return Part(tuple(pieces), tuple(map(self.form, strays)))

    def _piece(self, row: list[bool], low: int, high: int, length: int) -> Piece:
        modulus = shortest_cycle(row)
        near = range(2 * modulus + 1)

        def members(piles: Iterable[int]) -> list[int]:
            return [pile for pile in piles if row[pile % modulus]]

        def simplest(choices: range) -> Form:
            return min(map(self.form, choices), key=lambda form: abs(form[1]))

        before, inside = members(low - 1 - step for step in near), members(low + step for step in near)
        first = simplest(range(before[0] + 1, inside[0] + 1)) if before[0] >= 0 else None
        after, inside = members(high + step for step in near), members(high - 1 - step for step in near)
        stop = simplest(range(inside[0] + 1, after[0] + 1)) if after[0] < length else None
        # A bound that shuts out only the very first or last number is better said by naming it.
        without = []
        if before[0] == 0 and modulus > 1:
            first, without = None, [0]
        if after[0] == length - 1 and modulus > 1:
            stop, without = None, [*without, length - 1]
        return Piece(first, stop, modulus, tuple(members(range(modulus))), tuple(map(self.form, without)))
