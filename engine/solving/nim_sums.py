"""Several piles, explained by their nim values in binary columns."""

from collections.abc import Sequence
from functools import reduce
from operator import xor

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message, sentences, series
from laststone.engine.rulesets.subtraction.rules import Move, Position, after
from laststone.engine.rulesets.subtraction.solver import Solver
from laststone.engine.rulesets.subtraction.values.formulas import NimFormula

_MOST_LISTED = 12


def listed(numbers: Sequence[int]) -> Message:
    """3, 4, 5, or the start of a long list."""
    start, more = series(numbers[:_MOST_LISTED]), len(numbers) - _MOST_LISTED
    template = QT_TRANSLATE_NOOP("engine", "{numbers} and {count} more")
    return Message(template, numbers=start, count=more) if more > 0 else start


def nim_values(solver: Solver, position: Position) -> tuple[int, ...]:
    return tuple(map(solver.values.value, position))


def _is_misere_exception(solver: Solver, position: Position) -> bool:
    return solver.rules.misere and max(nim_values(solver, position)) <= 1


def sum_in_words(solver: Solver, position: Position) -> Message:
    values = nim_values(solver, position)
    gloss = Message(
        QT_TRANSLATE_NOOP("engine", "In Nim, a pile's nim value is its size.")
        if isinstance(solver.values, NimFormula)
        else QT_TRANSLATE_NOOP(
            "engine", "Each pile has a nim value: the size of the Nim pile that it plays like."
        )
    )
    listing = Message(QT_TRANSLATE_NOOP("engine", "The nim values are {values}."), values=listed(values))
    if _is_misere_exception(solver, position):
        exception = QT_TRANSLATE_NOOP(
            "engine",
            "No nim value is above 1, so the misère exception applies: "
            "an odd number of 1s is a losing position. The number of 1s here is {count}.",
        )
        return sentences(gloss, listing, Message(exception, count=sum(values)))
    columns = QT_TRANSLATE_NOOP(
        "engine",
        "Write the values in binary. A position is losing when every column has an even number of 1s.",
    )
    here = (
        QT_TRANSLATE_NOOP("engine", "Here, not every column does.")
        if reduce(xor, values)
        else QT_TRANSLATE_NOOP("engine", "Here, every column does.")
    )
    return sentences(gloss, listing, Message(columns), Message(here))


def effect_in_words(solver: Solver, position: Position, move: Move) -> Message:
    following = after(position, move)
    return Message(
        QT_TRANSLATE_NOOP(
            "engine",
            "Its nim value goes from {old} to {new}. That leaves no value above 1 and an odd number of 1s, "
            "which is losing when the last move loses.",
        )
        if _is_misere_exception(solver, following)
        else QT_TRANSLATE_NOOP(
            "engine", "Its nim value goes from {old} to {new}, which makes every column even."
        ),
        old=solver.values.value(position[move.pile]),
        new=solver.values.value(following[move.pile]),
    )
