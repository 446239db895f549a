"""The one family of rules: a set of takes and an ending, played on a tuple of piles."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_LISTED_TAKES, MAX_NUMBER
from laststone.engine.core.messages import QT_TRANSLATE_NOOP
from laststone.engine.core.takes import Takes
from laststone.engine.parsing.takes import no_takes, parse_takes, too_many_takes

Position = tuple[int, ...]


@dataclass(frozen=True, order=True)
class Move:
    """Remove `take` stones from the pile whose index in the position is `pile`."""

    pile: int
    take: int


@dataclass(frozen=True, init=False)
class Rules:
    """What may be taken, and whether the last move wins or (misère) loses.

    >>> Rules("1,2,3") == Rules("1..3") == Rules(range(1, 4)) == Rules([3, 2, 1])
    True
    """

    takes: Takes
    misere: bool

    def __init__(self, takes: str | Iterable[int], *, misere: bool = False) -> None:
        object.__setattr__(self, "takes", _as_takes(takes))
        object.__setattr__(self, "misere", bool(misere))

    def __repr__(self) -> str:
        return f"Rules({str(self.takes)!r}, misere={self.misere})"


def _as_takes(takes: str | Iterable[int]) -> Takes:
    if isinstance(takes, Takes):
        return takes
    if isinstance(takes, str):
        return parse_takes(takes)
    if isinstance(takes, range) and takes.step == 1 and takes:
        return Takes.of([(_whole(takes[0], least=1), _whole(takes[-1], least=1))])
    if not _holds_numbers(takes):
        raise InputError(
            QT_TRANSLATE_NOOP("engine", "Takes are text or a collection of numbers, such as [1, 3, 4].")
        )
    listed = [_whole(take, least=1) for take in islice(takes, MAX_LISTED_TAKES + 1)]
    if not listed:
        raise no_takes()
    if len(listed) > MAX_LISTED_TAKES:
        raise too_many_takes()
    return Takes.of((take, take) for take in listed)


def as_position(piles: Iterable[int]) -> Position:
    """Check the piles, and turn NumPy's integers, which wrap round, into Python's."""
    if not _holds_numbers(piles):
        raise InputError(QT_TRANSLATE_NOOP("engine", "A position is a tuple of piles, such as (14,)."))
    position = tuple(_whole(pile, least=0) for pile in piles)
    if not position:
        raise InputError(QT_TRANSLATE_NOOP("engine", "A position needs at least one pile."))
    return position


def _holds_numbers(collection: object) -> bool:
    return isinstance(collection, Iterable) and not isinstance(collection, str | bytes | bytearray)


def as_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise InputError(
            QT_TRANSLATE_NOOP("engine", "The first argument must be rules, such as Rules([1, 3, 4]).")
        )
    return rules


def _whole(number: int, least: int) -> int:
    try:
        whole = operator.index(number)
    except TypeError:
        raise InputError(
            QT_TRANSLATE_NOOP("engine", "“{text}” is not a whole number."), text=repr(number)[:40]
        ) from None
    if not least <= whole <= MAX_NUMBER:
        raise InputError(
            QT_TRANSLATE_NOOP("engine", "A take must be from 1 to 10^100.")
            if least
            else QT_TRANSLATE_NOOP("engine", "A pile must be from 0 to 10^100.")
        )
    return whole


def is_legal(rules: Rules, position: Position, move: Move) -> bool:
    return 0 <= move.pile < len(position) and move.take <= position[move.pile] and move.take in rules.takes


def live_piles(rules: Rules, position: Position) -> list[int]:
    """The indexes of the piles that still allow a move."""
    return [index for index, pile in enumerate(position) if pile >= rules.takes.smallest]


def with_pile(position: Position, index: int, size: int) -> Position:
    return (*position[:index], size, *position[index + 1 :])


def after(position: Position, move: Move) -> Position:
    return with_pile(position, move.pile, position[move.pile] - move.take)
