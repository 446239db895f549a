"""Where one pile stands in the pattern of its game's losing positions."""

from laststone.engine.core.messages import Message, one_of, phrase, sentences
from laststone.engine.core.period import Period
from laststone.engine.rulesets.subtraction.values.formulas import (
    LongMoveFormula,
    ModulusFormula,
    NimFormula,
    RangeFormula,
)
from laststone.engine.solving.pile_values import PileValues, ShiftedValues
from laststone.engine.solving.pile_words import (
    few_remainders,
    remainder_of,
    repeats_in_words,
    verdict_by_table,
    worked_out,
)
from laststone.engine.takes.sets import Takes


def pattern_in_words(takes: Takes, outcomes: ShiftedValues, pile: int) -> Message:
    """Why the pile wins or loses, in the game with those takes and outcomes."""
    values, period = outcomes.plain, outcomes.outcome_period
    if isinstance(values, NimFormula):
        return Message(
            "With one pile and any take allowed, the only losing position is {only}.", only=outcomes.shift
        )
    if period is None or pile < period.preperiod:
        return worked_out(outcomes.is_losing, pile)
    if period.period == 1:
        # A position and the one a move above it cannot both lose.
        return Message("From {start} on, every position is winning.", start=period.preperiod)
    return sentences(
        _takes_left_out(takes, values),
        _cause(values),
        _repetition(outcomes, period, pile),
        remainder_of(pile, period),
    )


def _takes_left_out(takes: Takes, values: PileValues) -> Message | None:
    if values.takes == takes or values.takes.largest is None:
        return None
    return Message("Moves above {largest} are too large to matter here.", largest=values.takes.largest)


def _cause(values: PileValues) -> Message | None:
    if isinstance(values, LongMoveFormula) and values.modulus == 3:
        return Message("The long jump, {k}, is a multiple of 3.", k=values.k)
    if isinstance(values, ModulusFormula) and values.modulus == 3:
        return Message("No move is a multiple of 3, and 1 and 2 are both allowed.")
    return None


def _repetition(outcomes: ShiftedValues, period: Period, pile: int) -> Message:
    repeats = repeats_in_words(period)
    if remainders := losing_remainders(outcomes, period):
        losing = phrase("Losing positions leave remainder {remainders}.")
        return sentences(repeats, Message(losing, remainders=remainders))
    twin = period.fold(pile)
    if twin == pile:
        return sentences(repeats, verdict_by_table(outcomes.is_losing, pile))
    same = phrase("So {pile} plays like {twin}.")
    return sentences(repeats, Message(same, pile=pile, twin=twin), verdict_by_table(outcomes.is_losing, twin))


def losing_remainders(outcomes: ShiftedValues, period: Period) -> Message | None:
    """The remainders that losing piles leave, in words. None where there are too many to tell."""
    values, shift = outcomes.plain, outcomes.shift
    if isinstance(values, RangeFormula):
        if values.low < 3:
            return one_of(range(shift, shift + values.low))
        return Message("{first} to {last}", first=shift, last=shift + values.low - 1)
    if isinstance(values, LongMoveFormula) and values.modulus == 3 and values.k > 12:
        return Message(
            "{first}, {second}, {third} and so on, up to {last}",
            first=shift,
            second=shift + 3,
            third=shift + 6,
            last=shift + values.k - 3,
        )
    is_known = values.reaches(period.preperiod + period.period)
    return few_remainders(outcomes.is_losing, period) if is_known else None
