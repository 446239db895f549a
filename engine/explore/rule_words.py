"""Sentences about the test or the proof of a typed rule."""

from laststone.engine.core.messages import Message, all_of, phrase, sentences, series
from laststone.engine.core.moves import Move
from laststone.engine.core.positions import with_pile
from laststone.engine.explore.checking import Checked, Counterexample, pile_letters
from laststone.engine.explore.layout import Scope, Spot
from laststone.engine.explore.proving import Verdict
from laststone.engine.explore.wording import named_place, targets_in_words, trap_or_not_in_words
from laststone.engine.parsing.claims import TypedRule, letters_for


def _place_in_words(spot: Spot) -> Message:
    """k = 3, n = 3"""
    names = letters_for(len(spot.numbers))
    values = [*([] if spot.k is None else [("k", spot.k)]), *zip(names, spot.numbers, strict=True)]
    return series(Message("{name} = {value}", name=name, value=value) for name, value in values)


def _move_in_words(spot: Spot, move: Move) -> Message:
    turn = spot.findings.rules.turn(spot.position, move)
    left = turn.size_left
    adds_to_one_of_several = len(spot.numbers) > 1 and not turn.stones_removed
    if adds_to_one_of_several or (*turn.after,) != with_pile(spot.position, turn.pile, left):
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


def _no_winning_move_in_words(spot: Spot) -> Message:
    rules = spot.findings.rules
    if not rules.has_moves(spot.position):
        if rules.misere:
            return Message("No move is left: the other player made the last one, and lost.")
        return Message("No move is left.")
    if targets := targets_in_words(spot):
        return Message("Every move leads to a winning position: {targets}.", targets=targets)
    return Message("Every move leads to a winning position.")


def _counterexample_as_trap(found: Counterexample, scope: Scope) -> Message:
    spot = found.spot._replace(picture=scope.picture)
    template = (
        phrase("Your rule first goes wrong at {place}.")
        if found.is_first
        else phrase("Your rule goes wrong at {place}.")
    )
    return sentences(Message(template, place=named_place(spot)), trap_or_not_in_words(spot, found.solver))


def _counterexample_in_words(found: Counterexample, claim: TypedRule, scope: Scope) -> Message:
    spot = found.spot
    template = (
        phrase("It fails first at {place}: {fault}")
        if found.is_first
        else phrase("It fails at {place}: {fault}")
    )
    if found.nim_value is not None:
        values = dict(zip(pile_letters(scope), spot.numbers, strict=True))
        said = claim(values if spot.k is None else values | {"k": spot.k})
        wrong_value = Message(
            "your rule says {said}, but the nim value is {value}.", said=said, value=found.nim_value
        )
        return Message(template, place=_place_in_words(spot), fault=wrong_value)
    fault = (
        phrase("your rule says winning, but it is losing.")
        if found.is_losing
        else phrase("your rule says losing, but it is winning.")
    )
    move = spot.findings.winning_move(spot.position, found.solver)
    reason = _move_in_words(spot, move) if move else _no_winning_move_in_words(spot)
    return sentences(Message(template, place=_place_in_words(spot), fault=Message(fault)), reason)


def _range_in_words(last: int, scope: Scope) -> Message:
    """For a rule that has no counterexample there."""
    names = all_of(pile_letters(scope))
    if scope.family is None:
        return Message("It holds for the range checked: {names} from 0 to {last}.", names=names, last=last)
    k_values = scope.family[1]
    template = (
        phrase("It holds for the range checked: {names} from 0 to {last}, and k from {low} to {high}.")
        if k_values.step == 1
        else phrase(
            "It holds for the range checked: {names} from 0 to {last}, "
            "and k from {low} to {high} in steps of {step}."
        )
    )
    return Message(template, names=names, last=last, low=k_values[0], high=k_values[-1], step=k_values.step)


def _held_in_words(checked: Checked, scope: Scope) -> Message:
    held = _range_in_words(checked.last, scope)
    unplayed = phrase("Takes of {take} or more cannot be played in that range, so they are not tested.")
    return sentences(held, Message(unplayed, take=checked.unplayed_take) if checked.unplayed_take else None)


def verdict_in_words(verdict: Verdict, scope: Scope, claim: TypedRule, *, of_traps: bool = False) -> Message:
    """The map speaks `of_traps`, and the command line of losing positions."""
    held = _held_in_words(verdict.checked, scope) if verdict.checked else None
    if found := verdict.counterexample:
        wrong = (
            _counterexample_as_trap(found, scope)
            if of_traps
            else _counterexample_in_words(found, claim, scope)
        )
        return sentences(held, wrong, claim.note_on_failure)
    if verdict.doubt:
        return sentences(held, Message("That is all that was tested."), verdict.doubt)
    if held:
        return held
    if verdict.least_k is not None:
        return Message("Proved for every n, and every k from {least}.", least=verdict.least_k)
    return Message("Proved for every n, at each of these k." if scope.family else "Proved for every n.")
