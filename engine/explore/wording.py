"""Sentences about one cell, and one step of a walkthrough."""

from laststone.engine.charts.findings import Reasoning, run_in_words
from laststone.engine.core.messages import Argument, Message, all_of, one_of, phrase, sentences, series
from laststone.engine.core.moves import Move
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import with_pile
from laststone.engine.core.ruleset import Ruleset, Solver
from laststone.engine.explore.layout import Spot
from laststone.engine.explore.walkthrough import Walkthrough
from laststone.engine.parsing.claims import letters_for

_MOST_LISTED = 6
_LARGEST_LISTED = 10**9


def place_in_words(spot: Spot) -> Message:
    """k = 3, n = 3"""
    names = letters_for(len(spot.numbers))
    values = [*([] if spot.k is None else [("k", spot.k)]), *zip(names, spot.numbers, strict=True)]
    return series(Message("{name} = {value}", name=name, value=value) for name, value in values)


def named_place(spot: Spot) -> Argument:
    return spot.numbers[0] if len(spot.numbers) == 1 and spot.k is None else place_in_words(spot)


def spot_in_words(spot: Spot, nim: bool) -> Message:
    """The verdict and where the moves lead, as far as they are known."""
    place = named_place(spot)
    solver = spot.findings.solver(spot.position, nim)
    if solver is None:
        pending = Message("Working it out…")
        cause = spot.findings.refusal(spot.position, nim) or pending
        return Message("At {place}: {cause}", place=place, cause=cause)
    losing, value = solver.is_losing(spot.position), spot.findings.nim_value(spot.position) if nim else None
    if value is None:
        template = phrase("{place} is losing.") if losing else phrase("{place} is winning.")
    else:
        template = (
            phrase("{place} is losing, with nim value {value}.")
            if losing
            else phrase("{place} is winning, with nim value {value}.")
        )
    return sentences(Message(template, place=place, value=value or 0), reason_in_words(spot, solver))


def reason_in_words(spot: Spot, solver: Solver) -> Message:
    if not solver.rules.has_moves(spot.position):
        return _no_move(solver.rules)
    move, targets = spot.findings.winning_move(spot.position, solver), _targets(spot)
    if move is None and targets is None:
        return Message("Every move leads to a winning position.")
    if move is None:
        return Message("Every move leads to a winning position: {targets}.", targets=targets or "")
    return sentences(
        targets and Message("Moves lead to {targets}.", targets=targets), move_in_words(spot, move)
    )


def move_in_words(spot: Spot, move: Move) -> Message:
    turn = spot.findings.rules.turn(spot.position, move)
    left = turn.after[turn.pile]
    if (*turn.after,) != with_pile(spot.position, turn.pile, left):
        template = phrase("A winning move leaves {sizes}.")
        return Message(template, sizes=all_of(map(spot.picture.numbering.shown, turn.after or (0,))))
    if len(spot.numbers) > 1:
        template = phrase("Take {take} from {name} and leave {left} there.")
        return Message(
            template, take=turn.stones_removed, name=letters_for(len(spot.numbers))[turn.pile], left=left
        )
    memory = spot.findings.rules.memory_in_words(turn.after)
    then = memory and Message("Next turn: {memory}", memory=memory)
    return sentences(spot.picture.words.describe(turn).instruction, then)


def _no_move(rules: Ruleset) -> Message:
    if rules.misere:
        return Message("No move is left: the other player made the last one, and lost.")
    return Message("No move is left.")


def _targets(spot: Spot) -> Message | None:
    """None where a list would be too long to read."""
    if len(spot.numbers) > 1 or spot.numbers[0] > _LARGEST_LISTED:
        return None
    runs = spot.findings.targets(spot.position[0], _MOST_LISTED)
    return one_of(_listed(spot.picture, runs)) if runs else None


def _listed(picture: Picture, piles: list[range]) -> list[Argument]:
    parts: list[Argument] = []
    for run in sorted(map(picture.numbering.shown_range, piles), key=lambda run: run.start):
        parts += run if run.stop - run.start <= 3 else [run_in_words(run)]
    return parts


def step_in_words(walk: Walkthrough) -> Message:
    step, picture = walk.step, walk.picture
    number, runs = picture.numbering.shown(step.pile), list(step.winning[:_MOST_LISTED])
    winning: Argument = ""
    if runs:
        listed = _listed(picture, runs)
        winning = all_of(listed) if len(runs) == len(step.winning) else series([*listed, "…"])
    match step.reasoning:
        case Reasoning.START:
            template = phrase("Start where the game ends, at {number}, and work backwards.")
        case Reasoning.STUCK_WINS:
            template = phrase(
                "At {winning} no move is left. The other player made the last one, so that is winning."
            )
        case Reasoning.LOSES if not walk.findings.rules.has_moves((step.pile,)):
            template = phrase("At {number} no move is left, so {number} is losing.")
        case Reasoning.LOSES:
            template = phrase(
                "The next unmarked position is {number}. Every move from it leads to a winning one, "
                "so {number} is losing."
            )
        case Reasoning.REACHED_FROM:
            template = phrase("Whatever can reach {number} in one move is winning: {winning}.")
        case Reasoning.SOLVED:
            return spot_in_words(Spot(walk.findings, picture, (number,)), nim=False)
        case Reasoning.END:
            template = phrase("Every position as far as {number} is now marked.")
    return Message(template, number=number, winning=winning)
