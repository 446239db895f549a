"""The pattern of a game's losing positions in a sentence, with its proof."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from laststone.engine.charts.findings import NO_PERIOD, PatternInWords, run_in_words
from laststone.engine.charts.style import chart_style, period_in_words
from laststone.engine.core.messages import Message, one_of, phrase, sentences, series
from laststone.engine.core.period import Period
from laststone.engine.core.picture import Picture
from laststone.engine.rulesets.subtraction.patterns import losing_remainders
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.subtraction.solver import SubtractionSolver
from laststone.engine.rulesets.subtraction.values.formulas import (
    LongMoveFormula,
    ModulusFormula,
    NimFormula,
    RangeFormula,
)
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.takes.sets import Takes

_MOST_LISTED = 12
_MOST_REMAINDERS = 500


@dataclass(frozen=True)
class ProvedPeriod:
    """The period of one pile's outcomes. `values` is None if they were let go to save memory."""

    rules: Rules
    period: Period
    values: PileValues | None

    @cached_property
    def losing_piles(self) -> Sequence[int] | None:
        """Those in the first round of the period. None if they are too many, or not at hand."""
        start, stop = self.period.preperiod, self.period.preperiod + self.period.period
        if not (self.values and self.values.reaches(stop)):
            return None
        solver = SubtractionSolver(self.rules, self.values)
        start = max(start, solver.one_pile.shift)
        piles = list(islice(solver.losing_piles(start, start + self.period.period), _MOST_REMAINDERS + 1))
        return None if len(piles) > _MOST_REMAINDERS else piles


def remainders_of(found: ProvedPeriod, picture: Picture) -> Sequence[int] | None:
    """The remainders of `losing_piles`, as players number them."""
    piles = found.losing_piles
    return piles and sorted(picture.numbering.shown(pile) % found.period.period for pile in piles)


def _remainders_in_words(found: ProvedPeriod, picture: Picture) -> Message | None:
    period, values = found.period, found.values
    if values is None or isinstance(values, NimFormula):
        return None
    # Those words are about piles, so they hold only where the numbers shown are the piles.
    if picture.numbering.direction > 0 and (
        told := losing_remainders(SubtractionSolver(found.rules, values).one_pile, period)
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


def pattern_of(found: ProvedPeriod, picture: Picture) -> PatternInWords:
    """The losing positions in a sentence, with the plainest proof that there is of it."""
    period, values = found.period, found.values
    if isinstance(values, NimFormula):
        return PatternInWords(
            Message(chart_style(picture).only_trap, only=picture.numbering.shown(int(found.rules.misere))),
            Message("Proof: from any other position, one move goes straight there."),
        )
    result = period_in_words(picture, period, _remainders_in_words(found, picture))
    largest = found.rules.takes.largest
    if picture.numbering.direction > 0 and found.losing_piles == []:
        result = Message("From {start} on, there are no more traps.", start=period.preperiod)
    if period.preperiod == 0 and period.period > 1 and remainders_of(found, picture) == [0]:
        result = sentences(result, Message("Those are the multiples of {period}.", period=period.period))
    if found.rules.takes == Takes.of([(1, period.period - 1)]):
        replies = phrase(
            "Proof: whatever one player does, the other can make it up to {period}, "
            "and so reach the next of these. From a position between two of them, one move reaches one."
        )
        return PatternInWords(result, Message(replies, period=period.period))
    if largest is None or period.preperiod + period.period + largest > picture.numbering.last + 1:
        return PatternInWords(result, _proof_by_formula(values, period))
    windows = tuple(
        range(start, start + largest) for start in (period.preperiod, period.preperiod + period.period)
    )
    first, second = (run_in_words(picture.numbering.shown_range(window)) for window in windows)
    proof = phrase(
        "Proof: the window {first} matches the window {second}. No move is longer than {largest}, "
        "so a window settles the next position, and the match goes on for ever."
    )
    return PatternInWords(result, Message(proof, first=first, second=second, largest=largest))


def _proof_by_formula(values: PileValues | None, period: Period) -> Message:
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


def no_pattern(takes: Takes, searched_up_to: int, last: int) -> PatternInWords:
    """Why no period is proved, after a search that far and with the piles up to `last` worked out."""
    if takes.largest is None:
        cause = phrase("With no longest move, matching windows prove nothing.")
    elif searched_up_to > takes.largest:
        search = phrase("A search of the positions up to {last} found no two windows that match.")
        return PatternInWords(NO_PERIOD, Message(search, last=searched_up_to))
    else:
        cause = phrase("The moves are too long for two windows to be compared.")
    reach = Message("Positions up to {last} are worked out.", last=last)
    return PatternInWords(NO_PERIOD, sentences(Message(cause), reach if last > 0 else None))
