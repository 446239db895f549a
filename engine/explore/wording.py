"""Sentences about one cell of the map, and one step of a walkthrough."""

from laststone.engine.charts.findings import is_within_limits, run_in_words
from laststone.engine.charts.style import chart_style
from laststone.engine.core.messages import Argument, Message, one_of, phrase, sentences, series
from laststone.engine.core.positions import memory_of
from laststone.engine.core.ruleset import Solver
from laststone.engine.explore.layout import Spot
from laststone.engine.explore.marks import Mark
from laststone.engine.explore.walkthrough import Reasoning, Step

_MOST_LISTED = 6
_LARGEST_LISTED = 10**9


def named_place(spot: Spot) -> Message:
    """Such as "10", "19, 14" or "7 (k = 3)"."""
    numbers = series(spot.numbers)
    return numbers if spot.k is None else Message("{place} (k = {k})", place=numbers, k=spot.k)


def moves_in_words(spot: Spot) -> Message:
    """Where the moves lead, if that is quickly said, and else a question. It gives no answer away."""
    style, place = chart_style(spot.picture), named_place(spot)
    if is_within_limits(spot.findings.rules, spot.position):
        if not spot.findings.rules.has_moves(spot.position):
            return Message("At {place} no move is left.", place=place)
        if targets := targets_in_words(spot):
            return Message(style.moves, place=place, targets=targets)
    return Message(style.is_it, place=place)


def targets_in_words(spot: Spot) -> Message | None:
    """The numbers that one move leads to, nearest first. None where a list would be too long to read."""
    if len(spot.numbers) > 1 or spot.numbers[0] > _LARGEST_LISTED:
        return None
    numbering, parts = spot.picture.numbering, list[Argument]()
    for run in sorted(
        spot.findings.targets(spot.position[0], _MOST_LISTED) or (), key=lambda run: -run.start
    ):
        is_short = run.stop - run.start <= 4
        parts += (
            map(numbering.shown, reversed(run)) if is_short else [run_in_words(numbering.shown_range(run))]
        )
    return one_of(parts) if parts else None


def guess_in_words(spot: Spot, mark: Mark) -> Message | None:
    """What the mark on a cell says, for those who cannot see it."""
    style = chart_style(spot.picture)
    if mark in (Mark.PLAIN, Mark.NOT_KNOWN):
        return Message("Not known") if mark else None
    guess = Message(style.guessed_trap if mark.says_trap else style.guessed_safe, place=named_place(spot))
    if mark in (Mark.RIGHT_TRAP, Mark.RIGHT_SAFE):
        return sentences(guess, Message("That is right."))
    return sentences(guess, Message("That is wrong.") if mark in (Mark.WRONG_TRAP, Mark.WRONG_SAFE) else None)


def spot_in_words(spot: Spot, nim: bool) -> Message:
    """Whether it is a trap and why, as far as that is known."""
    solver = spot.findings.solver(spot.position, nim)
    if solver is None:
        cause = spot.findings.refusal(spot.position, nim) or Message("Working it out…")
        return Message("At {place}: {cause}", place=named_place(spot), cause=cause)
    if nim and (value := spot.findings.nim_value(spot.position)):
        return Message("{place} has the value {value}.", place=named_place(spot), value=value)
    return trap_or_not_in_words(spot, solver)


def trap_or_not_in_words(spot: Spot, solver: Solver) -> Message:
    style, place, rules = chart_style(spot.picture), named_place(spot), spot.findings.rules
    if not rules.has_moves(spot.position):
        return Message(style.stuck_wins if rules.misere else style.stuck_loses, place=place)
    move = spot.findings.winning_move(spot.position, solver)
    if style.before_the_first_move and rules.last_move_matters and spot.numbers != (0,):
        # Whether a number is good to say may depend on how it was reached.
        first, second = (
            phrase("From {place}, whoever goes first wins."),
            phrase("From {place}, whoever goes second wins."),
        )
        return Message(first if move else second, place=place)
    is_unsaid = style.before_the_first_move and spot.numbers == (0,)
    if move is None:
        return Message(style.before_the_first_move[0] if is_unsaid else style.is_trap, place=place)
    turn = rules.turn(spot.position, move)
    after = series(map(spot.picture.numbering.shown, turn.after or (0,)))
    if is_unsaid:
        return Message(style.before_the_first_move[1], after=after)
    if memory_of(turn.after) or len(turn.after) != len(spot.position):
        wins = Message("A winning move: {move}", move=spot.picture.words.describe(turn).instruction)
        return sentences(Message(style.is_no_trap, place=place), wins)
    return Message(style.reaches_trap, place=place, after=after)


def step_in_words(step: Step) -> Message:
    match step.reasoning:
        case Reasoning.START:
            template = phrase("Start at {place}, and work backwards from the end of the game.")
        case Reasoning.STRIKES_OUT:
            template = chart_style(step.spot.picture).strikes_out
        case Reasoning.NUMBERS_GROW:
            return Message("Here a move can make the numbers grow, so the traps cannot be worked out from 0.")
        case Reasoning.END:
            template = phrase("Everything as far as {place} is now worked out.")
        case _:
            return spot_in_words(step.spot, nim=False)
    return Message(template, place=named_place(step.spot))
