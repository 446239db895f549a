"""The pattern of a game's losing positions in a sentence, with its proof."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from laststone.engine.charts.findings import NO_PERIOD, Pattern, run_in_words
from laststone.engine.charts.style import period_in_words
from laststone.engine.core.messages import Argument, Message, one_of, phrase, sentences, series
from laststone.engine.core.period import Period
from laststone.engine.core.picture import Picture
from laststone.engine.rulesets.subtraction.patterns import losing_remainders, no_more_losing
from laststone.engine.rulesets.subtraction.solver import SubtractionSolver
from laststone.engine.rulesets.subtraction.values.formulas import (
    LongMoveFormula,
    ModulusFormula,
    NimFormula,
    RangeFormula,
)
from laststone.engine.takes.sets import Takes

if TYPE_CHECKING:
    from laststone.engine.rulesets.subtraction.take_findings import SubtractionFindings

_MOST_LISTED = 12
_MOST_IN_BRIEF = 24


def remainders_of(found: "SubtractionFindings", picture: Picture) -> Sequence[int] | None:
    """The remainders of the losing positions, as players number them. None if unproved, or too many."""
    period, piles = found.periods.get(False), found.losing_in_a_period
    return (
        sorted(picture.numbering.shown(pile) % period.period for pile in piles) if period and piles else piles
    )


def _remainders_in_words(found: "SubtractionFindings", picture: Picture) -> Message | None:
    period, values = found.periods.get(False), found.values(nim=False)
    if period is None or values is None or isinstance(values, NimFormula):
        return None
    # Those words are about piles, so they hold only where the numbers shown are the piles.
    if picture.numbering.direction > 0 and (
        told := losing_remainders(SubtractionSolver(found.rules, values), period)
    ):
        return told
    remainders = remainders_of(found, picture)
    if not remainders:
        return None
    if len(remainders) <= _MOST_LISTED:
        return one_of(remainders)
    return Message(
        "{some} or one of {count} more",
        some=series(remainders[: _MOST_LISTED - 2]),
        count=len(remainders) - (_MOST_LISTED - 2),
    )


def remainders_in_brief(found: "SubtractionFindings", picture: Picture) -> Argument:
    """For a column beside the rows."""
    remainders = remainders_of(found, picture)
    listed = [*map(str, remainders[:_MOST_IN_BRIEF]), "…"][: len(remainders)] if remainders else []
    return ", ".join(listed) or _remainders_in_words(found, picture) or "…"


def pattern_of(found: "SubtractionFindings", picture: Picture) -> Pattern:
    period, values = found.periods[False], found.values(nim=False)
    if period is None:
        return _no_pattern(found)
    if isinstance(values, NimFormula):
        return Pattern(
            Message("Losing exactly when n = {only}.", only=int(found.rules.misere)),
            Message("Proof: from any larger position, one move goes straight there."),
        )
    result = period_in_words(picture, period, _remainders_in_words(found, picture))
    largest = found.takes.largest
    if picture.numbering.direction > 0 and found.losing_in_a_period == []:
        result = no_more_losing(period)
    if period.preperiod == 0 and period.period > 1 and remainders_of(found, picture) == [0]:
        result = sentences(result, Message("Those are the multiples of {period}.", period=period.period))
    if found.takes == Takes.of([(1, period.period - 1)]):
        replies = phrase(
            "Proof: whatever one player does, the other can make it up to {period}, "
            "and so reach the next of these. From a position between two of them, one move reaches one."
        )
        return Pattern(result, Message(replies, period=period.period))
    if largest is None or period.preperiod + period.period + largest > picture.numbering.last + 1:
        return Pattern(result, _proof_by_formula(found, period))
    windows = tuple(
        range(start, start + largest) for start in (period.preperiod, period.preperiod + period.period)
    )
    first, second = (run_in_words(picture.numbering.shown_range(window)) for window in windows)
    proof = phrase(
        "Proof: the window {first} matches the window {second}. No move is longer than {largest}, "
        "so a window settles the next position, and the match goes on for ever."
    )
    return Pattern(result, Message(proof, first=first, second=second, largest=largest), windows)


def _proof_by_formula(found: "SubtractionFindings", period: Period) -> Message:
    values = found.values(nim=False)
    if isinstance(values, LongMoveFormula) and values.modulus == 2:
        template = phrase(
            "Proof: divided by {period}, every move leaves remainder 1 or {largest}, "
            "so the game plays like the one with those two moves."
        )
    elif isinstance(values, ModulusFormula) or (isinstance(values, RangeFormula) and values.low == 1):
        template = phrase(
            "Proof: no move is a multiple of {period}, so each one changes the remainder, "
            "and a reply of at most {largest} can always change it back."
        )
    else:
        template = phrase("A formula for these moves proves it for every position.")
    return Message(template, period=period.period, largest=period.period - 1)


def _no_pattern(found: "SubtractionFindings") -> Pattern:
    result, last = NO_PERIOD, found.reach(nim=False)
    if found.rules.takes.largest is None:
        cause = phrase("With no longest move, matching windows prove nothing.")
    elif found.searched_up_to > found.rules.takes.largest:
        search = phrase("A search of the positions up to {last} found no two windows that match.")
        return Pattern(result, Message(search, last=found.searched_up_to))
    else:
        cause = phrase("The moves are too long for two windows to be compared.")
    reach = Message("Positions up to {last} are worked out.", last=last)
    return Pattern(result, sentences(Message(cause), reach if last > 0 else None))
