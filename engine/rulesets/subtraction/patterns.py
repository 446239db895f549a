"""Where one pile stands in the pattern of its game's losing positions."""

from itertools import islice
from typing import TYPE_CHECKING

from laststone.engine.core.messages import Message, all_of, one_of, phrase, sentences
from laststone.engine.core.period import Period
from laststone.engine.rulesets.subtraction.values.formulas import (
    LongMoveFormula,
    ModulusFormula,
    NimFormula,
    RangeFormula,
)

if TYPE_CHECKING:
    from laststone.engine.rulesets.subtraction.solver import SubtractionSolver

_MOST_REMAINDERS = 8
_LONGEST_SCAN = 2_000


def pattern_in_words(solver: "SubtractionSolver", pile: int) -> Message:
    values, period = solver.values, solver.outcome_period
    if isinstance(values, NimFormula):
        return Message(
            "With one pile and any take allowed, the only losing position is {only}.", only=solver.shift
        )
    if period is None or pile < period.preperiod:
        return _worked_out(solver, pile)
    if period.period == 1:
        return no_more_losing(period)
    remainder = Message(
        "{pile} divided by {period} leaves remainder {remainder}.",
        pile=pile,
        period=period.period,
        remainder=pile % period.period,
    )
    return sentences(
        _takes_left_out(solver),
        _cause(solver),
        _repetition(solver, period, pile),
        remainder if pile >= period.period else None,
    )


def no_more_losing(period: Period) -> Message:
    """For a period of 1: a position and the one a move above it cannot both lose."""
    return Message("From {start} on, every position is winning.", start=period.preperiod)


def _takes_left_out(solver: "SubtractionSolver") -> Message | None:
    if solver.values.takes == solver.rules.takes or solver.values.takes.largest is None:
        return None
    return Message("Moves above {largest} are too large to matter here.", largest=solver.values.takes.largest)


def _cause(solver: "SubtractionSolver") -> Message | None:
    values = solver.values
    if isinstance(values, LongMoveFormula) and values.modulus == 3:
        return Message("The long move, {k}, is a multiple of 3.", k=values.k)
    if isinstance(values, ModulusFormula) and values.modulus == 3:
        return Message("No move is a multiple of 3, and 1 and 2 are both allowed.")
    return None


def _repetition(solver: "SubtractionSolver", period: Period, pile: int) -> Message:
    repeats = Message(
        "From {start} on, the pattern repeats every {period}."
        if period.preperiod
        else "The pattern repeats every {period}.",
        start=period.preperiod,
        period=period.period,
    )
    if remainders := losing_remainders(solver, period):
        losing = phrase("Losing positions leave remainder {remainders}.")
        return sentences(repeats, Message(losing, remainders=remainders))
    twin = period.preperiod + (pile - period.preperiod) % period.period
    if twin == pile:
        return sentences(repeats, _verdict_by_table(solver, pile))
    same = phrase("So {pile} plays like {twin}.")
    return sentences(repeats, Message(same, pile=pile, twin=twin), _verdict_by_table(solver, twin))


def losing_remainders(solver: "SubtractionSolver", period: Period) -> Message | None:
    """None where there are too many to tell."""
    values, shift = solver.values, solver.shift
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
    end = period.preperiod + period.period
    if period.period > _LONGEST_SCAN or not solver.covers((end,)):
        return None
    remainders = sorted(
        pile % period.period for pile in range(period.preperiod, end) if solver.is_losing_pile(pile)
    )
    return one_of(remainders) if 0 < len(remainders) <= _MOST_REMAINDERS else None


def _verdict_by_table(solver: "SubtractionSolver", pile: int) -> Message:
    return Message(
        "Working up from 0 shows that {pile} is a losing position."
        if solver.is_losing_pile(pile)
        else "Working up from 0 shows that {pile} is a winning position.",
        pile=pile,
    )


def _worked_out(solver: "SubtractionSolver", pile: int) -> Message:
    method = phrase("A position is winning when some move leads to a losing one.")
    below = range(pile - 1, max(pile - _LONGEST_SCAN, -1), -1)
    nearest = sorted(islice(filter(solver.is_losing_pile, below), 4))
    losing = phrase("Nearest losing positions below it: {positions}.")
    return sentences(
        Message(method),
        _verdict_by_table(solver, pile),
        Message(losing, positions=all_of(nearest)) if nearest else None,
    )
