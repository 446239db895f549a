"""The pattern of a game's losing positions in a sentence, with its proof."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Argument, Message, one_of, sentences, series
from laststone.engine.core.period import Period
from laststone.engine.explore.line import Line
from laststone.engine.rulesets.subtraction.patterns import losing_remainders, no_more_losing
from laststone.engine.rulesets.subtraction.solver import SubtractionSolver
from laststone.engine.rulesets.subtraction.values.base import Values
from laststone.engine.rulesets.subtraction.values.formulas import (
    ModulusFormula,
    NimFormula,
    OneAndEvenFormula,
)

_MOST_FOUND = 500
_MOST_LISTED = 12
_MOST_IN_BRIEF = 24
_FOUND: WeakKeyDictionary[Line, Sequence[int] | None] = WeakKeyDictionary()


class Pattern(NamedTuple):
    result: Message
    proof: Message
    windows: tuple[range, ...] = ()
    """The two runs of piles that match."""


def remainders_of(line: Line) -> Sequence[int] | None:
    """The remainders of the losing positions, as players number them. None if unproved, or too many."""
    if line not in _FOUND:
        period, values = line.periods.get(False), line.values(nim=False)
        if period is None or values is None or not values.reaches(period.preperiod + period.period):
            return None
        _FOUND[line] = _remainders(line, values, period)
    return _FOUND[line]


def _remainders(line: Line, values: Values, period: Period) -> Sequence[int] | None:
    shift = SubtractionSolver(line.rules, values).shift
    start = max(period.preperiod - shift, 0)
    piles = list(islice(values.losing(start, start + period.period), _MOST_FOUND + 1))
    if len(piles) > _MOST_FOUND:
        return None
    return sorted(line.picture.shown(pile + shift) % period.period for pile in piles)


def remainders_in_words(line: Line) -> Message | None:
    period, values = line.periods.get(False), line.values(nim=False)
    if period is None or values is None or isinstance(values, NimFormula):
        return None
    if not line.counts_up and (told := losing_remainders(SubtractionSolver(line.rules, values), period)):
        return told
    remainders = remainders_of(line)
    if not remainders:
        return None
    if len(remainders) <= _MOST_LISTED:
        return one_of(remainders)
    return Message(
        QT_TRANSLATE_NOOP("engine", "{some} or one of {count} more"),
        some=series(remainders[: _MOST_LISTED - 2]),
        count=len(remainders) - (_MOST_LISTED - 2),
    )


def remainders_in_brief(line: Line, *, with_modulus: bool) -> Argument:
    """For a column beside the rows."""
    period, remainders = line.periods.get(False), remainders_of(line)
    listed = [*map(str, remainders[:_MOST_IN_BRIEF]), "…"][: len(remainders)] if remainders else []
    told = ", ".join(listed) or remainders_in_words(line) or "…"
    if period and with_modulus:
        return Message("mod {period}: {remainders}", period=period.period, remainders=told)
    return told


def pattern_of(line: Line) -> Pattern | None:
    """None until the search for a period has ended."""
    if False not in line.periods:
        return None
    period, values = line.periods[False], line.values(nim=False)
    if period is None:
        return _no_pattern(line)
    if isinstance(values, NimFormula):
        return Pattern(
            Message(
                QT_TRANSLATE_NOOP("engine", "Losing exactly when n = {only}."), only=int(line.rules.misere)
            ),
            Message(
                QT_TRANSLATE_NOOP("engine", "Proof: from any larger position, one move goes straight there.")
            ),
        )
    result, largest = _result(line, period), line.rules.takes.largest
    if largest is None or period.preperiod + period.period + largest > line.last + 1:
        return Pattern(result, _proof_by_formula(line, period))
    windows = tuple(
        range(start, start + largest) for start in (period.preperiod, period.preperiod + period.period)
    )
    first, second = (run_in_words(line.piles(window)) for window in windows)
    proof = QT_TRANSLATE_NOOP(
        "engine",
        "Proof: the window {first} matches the window {second}. No move is longer than {largest}, "
        "so a window settles the next position, and the match goes on for ever.",
    )
    return Pattern(result, Message(proof, first=first, second=second, largest=largest), windows)


def run_in_words(run: range) -> Argument:
    if run.start == run[-1]:
        return run.start
    return Message(QT_TRANSLATE_NOOP("engine", "{first} to {last}"), first=run.start, last=run[-1])


def _result(line: Line, period: Period) -> Message:
    remainders = remainders_in_words(line)
    edge = line.picture.shown(period.preperiod)
    if period.preperiod and edge < 0:
        return Message(QT_TRANSLATE_NOOP("engine", "The count is too short for the pattern to set in."))
    if not line.counts_up and remainders_of(line) == []:
        return no_more_losing(period)
    if not period.preperiod:
        plain = QT_TRANSLATE_NOOP("engine", "The losing positions repeat every {period}.")
        exact = QT_TRANSLATE_NOOP("engine", "Losing exactly when n mod {period} = {remainders}.")
    elif line.counts_up:
        plain = QT_TRANSLATE_NOOP("engine", "Up to {start}, the losing positions repeat every {period}.")
        exact = QT_TRANSLATE_NOOP(
            "engine", "Up to {start}, losing exactly when n mod {period} = {remainders}."
        )
    else:
        plain = QT_TRANSLATE_NOOP("engine", "From {start} on, the losing positions repeat every {period}.")
        exact = QT_TRANSLATE_NOOP(
            "engine", "From {start} on, losing exactly when n mod {period} = {remainders}."
        )
    template = plain if remainders is None else exact
    return Message(template, start=edge, period=period.period, remainders=remainders or "")


def _proof_by_formula(line: Line, period: Period) -> Message:
    values = line.values(nim=False)
    if isinstance(values, OneAndEvenFormula):
        template = QT_TRANSLATE_NOOP(
            "engine",
            "Proof: divided by {period}, every move leaves remainder 1 or {largest}, "
            "so the game plays like the one with those two moves.",
        )
    elif isinstance(values, ModulusFormula) or (line.counts_up and not line.rules.takes.endless):
        template = QT_TRANSLATE_NOOP(
            "engine",
            "Proof: no move is a multiple of {period}, so each one changes the remainder, "
            "and a reply of at most {largest} can always change it back.",
        )
    else:
        template = QT_TRANSLATE_NOOP("engine", "A formula for these moves proves it for every position.")
    return Message(template, period=period.period, largest=period.period - 1)


def _no_pattern(line: Line) -> Pattern:
    result, last = Message(QT_TRANSLATE_NOOP("engine", "No period is proved.")), line.reach(nim=False)
    if line.rules.takes.largest is None:
        cause = QT_TRANSLATE_NOOP("engine", "With no longest move, matching windows prove nothing.")
    elif line.searched_up_to > line.rules.takes.largest:
        search = QT_TRANSLATE_NOOP(
            "engine", "A search of the positions up to {last} found no two windows that match."
        )
        return Pattern(result, Message(search, last=line.searched_up_to))
    else:
        cause = QT_TRANSLATE_NOOP("engine", "The moves are too long for two windows to be compared.")
    reach = Message(QT_TRANSLATE_NOOP("engine", "Positions up to {last} are worked out."), last=last)
    return Pattern(result, sentences(Message(cause), reach if last > 0 else None))
