"""Sentences about one cell, one step of a walkthrough, and the test of a rule."""

from itertools import islice

from laststone.engine.core.messages import (
    QT_TRANSLATE_NOOP,
    Argument,
    Message,
    all_of,
    one_of,
    sentences,
    series,
)
from laststone.engine.explore.checking import Counterexample
from laststone.engine.explore.line import Line
from laststone.engine.explore.pattern import run_in_words
from laststone.engine.explore.sheet import Spot, piles_reached
from laststone.engine.explore.walkthrough import Reasoning, Step
from laststone.engine.rulesets.subtraction.solver import SubtractionSolver

_MOST_LISTED = 6
_LARGEST_LISTED = 10**9


def place_in_words(spot: Spot) -> Message:
    """k = 3, n = 3"""
    names = ("n",) if len(spot.numbers) == 1 else ("a", "b")
    values = [*([] if spot.k is None else [("k", spot.k)]), *zip(names, spot.numbers, strict=True)]
    return series(Message("{name} = {value}", name=name, value=value) for name, value in values)


def spot_in_words(spot: Spot, nim: bool) -> Message:
    """The verdict and where the moves lead, as far as they are known."""
    place = spot.numbers[0] if len(spot.numbers) == 1 and spot.k is None else place_in_words(spot)
    solver = spot.solver(nim)
    if solver is None:
        pending = Message(QT_TRANSLATE_NOOP("engine", "Working it out…"))
        cause = spot.line.refusal(max(spot.position), spot.need(nim).nim) or pending
        return Message(QT_TRANSLATE_NOOP("engine", "At {place}: {cause}"), place=place, cause=cause)
    losing, value = solver.is_losing(spot.position), spot.nim_value() if nim else None
    if value is None:
        template = (
            QT_TRANSLATE_NOOP("engine", "{place} is losing.")
            if losing
            else QT_TRANSLATE_NOOP("engine", "{place} is winning.")
        )
    else:
        template = (
            QT_TRANSLATE_NOOP("engine", "{place} is losing, with nim value {value}.")
            if losing
            else QT_TRANSLATE_NOOP("engine", "{place} is winning, with nim value {value}.")
        )
    return sentences(Message(template, place=place, value=value or 0), _reason(spot, solver))


def _reason(spot: Spot, solver: SubtractionSolver) -> Message:
    if not solver.rules.live_piles(spot.position):
        return _no_move(spot.line)
    move, targets = spot.winning_move(solver), _targets(spot)
    if move is None and targets is None:
        return Message(QT_TRANSLATE_NOOP("engine", "Every move leads to a winning position."))
    if move is None:
        template = QT_TRANSLATE_NOOP("engine", "Every move leads to a winning position: {targets}.")
        return Message(template, targets=targets or "")
    if len(spot.numbers) > 1:
        template = QT_TRANSLATE_NOOP("engine", "Take {take} from {name} and leave {left} there.")
        return Message(
            template, take=move.take, name="ab"[move.pile], left=spot.position[move.pile] - move.take
        )
    return sentences(
        targets and Message(QT_TRANSLATE_NOOP("engine", "Moves lead to {targets}."), targets=targets),
        spot.line.picture.tell(spot.line.picture.move, spot.line.rules.turn(spot.position, move)),
    )


def _no_move(line: Line) -> Message:
    if line.rules.misere:
        return Message(
            QT_TRANSLATE_NOOP("engine", "No move is left: the other player made the last one, and lost.")
        )
    return Message(QT_TRANSLATE_NOOP("engine", "No move is left."))


def _targets(spot: Spot) -> Message | None:
    """None where a list would be too long to read."""
    pile = spot.position[0]
    takes = spot.line.rules.takes
    many = takes.endless and takes.first(_MOST_LISTED + 1)[-1] <= pile
    if len(spot.numbers) > 1 or spot.numbers[0] > _LARGEST_LISTED or many:
        return None
    runs = list(islice(piles_reached(takes, pile, range(pile)), _MOST_LISTED + 1))
    return one_of(_listed(spot.line, runs)) if len(runs) <= _MOST_LISTED else None


def _listed(line: Line, piles: list[range]) -> list[Argument]:
    parts: list[Argument] = []
    for run in sorted(map(line.piles, piles), key=lambda run: run.start):
        parts += run if run.stop - run.start <= 3 else [run_in_words(run)]
    return parts


def step_in_words(line: Line, step: Step) -> Message:
    number, runs = line.picture.shown(step.pile), list(step.winning[:_MOST_LISTED])
    winning: Argument = ""
    if runs:
        listed = _listed(line, runs)
        winning = all_of(listed) if len(runs) == len(step.winning) else series([*listed, "…"])
    match step.reasoning:
        case Reasoning.START:
            template = QT_TRANSLATE_NOOP(
                "engine", "Start where the game ends, at {number}, and work backwards."
            )
        case Reasoning.STUCK_WINS:
            template = QT_TRANSLATE_NOOP(
                "engine",
                "At {winning} no move is left. The other player made the last one, so that is winning.",
            )
        case Reasoning.LOSES if step.pile < line.rules.takes.smallest:
            template = QT_TRANSLATE_NOOP("engine", "At {number} no move is left, so {number} is losing.")
        case Reasoning.LOSES:
            template = QT_TRANSLATE_NOOP(
                "engine",
                "The next unmarked position is {number}. Every move from it leads to a winning one, "
                "so {number} is losing.",
            )
        case Reasoning.REACHED_FROM:
            template = QT_TRANSLATE_NOOP(
                "engine", "Whatever can reach {number} in one move is winning: {winning}."
            )
        case Reasoning.END:
            template = QT_TRANSLATE_NOOP("engine", "Every position as far as {number} is now marked.")
    return Message(template, number=number, winning=winning)


def counterexample_in_words(found: Counterexample) -> Message:
    template = (
        QT_TRANSLATE_NOOP("engine", "It fails first at {place}: your rule says winning, but it is losing.")
        if found.is_losing
        else QT_TRANSLATE_NOOP(
            "engine", "It fails first at {place}: your rule says losing, but it is winning."
        )
    )
    spot = found.spot
    move = spot.winning_move(found.solver) if len(spot.numbers) == 1 else None
    reason = (
        spot.line.picture.tell(spot.line.picture.move, spot.line.rules.turn(spot.position, move))
        if move
        else _reason(spot, found.solver)
    )
    return sentences(Message(template, place=place_in_words(spot)), reason)


def range_in_words(last: int, k_values: range | None = None, *, two_piles: bool = False) -> Message:
    """For a rule that has no counterexample there."""
    if k_values is None:
        template = (
            QT_TRANSLATE_NOOP("engine", "It holds for the range checked: a and b from 0 to {last}.")
            if two_piles
            else QT_TRANSLATE_NOOP("engine", "It holds for the range checked: n from 0 to {last}.")
        )
        return Message(template, last=last)
    template = (
        QT_TRANSLATE_NOOP(
            "engine", "It holds for the range checked: n from 0 to {last}, and k from {low} to {high}."
        )
        if k_values.step == 1
        else QT_TRANSLATE_NOOP(
            "engine",
            "It holds for the range checked: n from 0 to {last}, "
            "and k from {low} to {high} in steps of {step}.",
        )
    )
    return Message(template, last=last, low=k_values[0], high=k_values[-1], step=k_values.step)


def unplayed_in_words(take: int | None) -> Message | None:
    template = QT_TRANSLATE_NOOP(
        "engine", "Takes of {take} or more cannot be played in that range, so they are not tested."
    )
    return Message(template, take=take) if take else None
