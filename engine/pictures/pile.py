"""The strategy for takes 1..m, told in groups of stones or in numbers said."""

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message, chain, sentences
from laststone.engine.rulesets.subtraction.solver import Solver
from laststone.engine.rulesets.subtraction.values.formulas import RangeFormula


def row_size(solver: Solver) -> int | None:
    """m + 1 where the takes are 1..m, and else None."""
    values = solver.values
    if isinstance(values, RangeFormula) and values.low == 1 and values.takes == solver.rules.takes:
        return values.high + 1
    return None


def rows_in_words(pile: int, size: int, *, misere: bool) -> Message:
    if not misere:
        return _rows(pile, size)
    if pile == 1:
        return Message(QT_TRANSLATE_NOOP("engine", "Only the last stone is left, and it must be taken."))
    aside = QT_TRANSLATE_NOOP("engine", "Set aside the last stone, which nobody wants. That leaves {others}.")
    return sentences(Message(aside, others=pile - 1), _rows(pile - 1, size))


def _rows(stones: int, size: int) -> Message:
    count, extra = divmod(stones, size)
    rows = Message(
        QT_TRANSLATE_NOOP("engine", "one group of {size}")
        if count == 1
        else QT_TRANSLATE_NOOP("engine", "{count} groups of {size}"),
        count=count,
        size=size,
    )
    if count == 0:
        template = QT_TRANSLATE_NOOP("engine", "{stones} is less than a group of {size}.")
    elif extra == 0:
        template = QT_TRANSLATE_NOOP("engine", "{stones} is {rows}, with none over.")
    else:
        template = QT_TRANSLATE_NOOP("engine", "{stones} is {rows}, and {extra} more.")
    return Message(template, stones=stones, rows=rows, size=size, extra=extra)


def replies_in_rows(losing_pile: int, size: int, *, mine: bool) -> Message | None:
    """How the winner goes on from a losing pile; `mine` says whether the reader is the winner."""
    if losing_pile < size:
        return None
    return Message(
        QT_TRANSLATE_NOOP(
            "engine",
            "Whatever your opponent takes, take enough to make {size} between you. You leave {landings}.",
        )
        if mine
        else QT_TRANSLATE_NOOP(
            "engine",
            "Whatever you take, your opponent can take enough to make {size} between you, "
            "and leave {landings}.",
        ),
        size=size,
        landings=_in_turn(range(losing_pile - size, -1, -size)),
    )


def steps_in_words(target: int, size: int) -> Message:
    if target < size:
        return Message(
            QT_TRANSLATE_NOOP("engine", "{target} is within reach of the first move."), target=target
        )
    if target == size:
        return Message(
            QT_TRANSLATE_NOOP("engine", "The first move cannot reach {target}, and the reply can."),
            target=target,
        )
    return Message(
        QT_TRANSLATE_NOOP("engine", "Whoever says {last} can reach {target} next time.")
        if target <= 2 * size
        else QT_TRANSLATE_NOOP(
            "engine",
            "Whoever says {last} can reach {target} next time. "
            "Whoever says {before} can reach {last}, and so on down in steps of {size}.",
        ),
        target=target,
        last=target - size,
        before=target - 2 * size,
        size=size,
    )


def replies_in_counts(count: int, target: int, size: int, *, mine: bool) -> Message | None:
    if count == target:
        return None
    return Message(
        QT_TRANSLATE_NOOP(
            "engine",
            "Whatever your opponent adds, add enough to make {size} between you. You say {landings}.",
        )
        if mine
        else QT_TRANSLATE_NOOP(
            "engine",
            "Whatever you add, your opponent can add enough to make {size} between you, and say {landings}.",
        ),
        size=size,
        landings=_in_turn(range(count + size, target + 1, size)),
    )


def _in_turn(numbers: range) -> Message:
    then = QT_TRANSLATE_NOOP("engine", "{first}, then {second}")
    if not numbers[4:]:
        return chain(then, numbers)
    so_on = QT_TRANSLATE_NOOP("engine", "{first}, and so on to {last}")
    return Message(so_on, first=chain(then, numbers[:2]), last=numbers[-1])
