"""What a proof consists of. This is data alone: all that the search and the checker have in common."""

from typing import NamedTuple

Number = tuple[int, ...]
"""A polynomial in t, highest power first. Those of one certificate have one length: 1 for a single set."""

Form = tuple[int, int]
"""(a, b) stands for a·k + b."""


class Break(NamedTuple):
    """A pile whose value differs from that of the pile above it in its column."""

    pile: Number
    value: int


class Jump(NamedTuple):
    """The last `rows` rows of `length` breaks advance evenly, and `skipped` more rows follow them."""

    length: int
    rows: int
    skipped: Number


class Certificate(NamedTuple):
    """The normal-play value of every pile. Without `nim`, a value is 0 for a loss and 1 for a win."""

    spans: tuple[tuple[Number, Number], ...]
    """Empty for one that was read from a game's proved period. Its values are then of that game's ending."""
    nim: bool
    columns: int
    parts: tuple[Break | Jump, ...]
    twin: int | None
    """The index of the part that leaves the same window as the last, or None if no more breaks come."""

    @property
    def has_jumps(self) -> bool:
        return any(isinstance(part, Jump) for part in self.parts)


class KClass(NamedTuple):
    """A certificate for k = modulus·t + remainder."""

    modulus: int
    remainder: int
    certificate: Certificate


class Table(NamedTuple):
    """A "1" for each losing pile from 0 and a "0" for each winning one. The last `period` repeat."""

    losing: str
    period: int
