"""Sentences about the test or the proof of a typed rule."""

from laststone.engine.core.messages import Message, all_of, phrase, sentences
from laststone.engine.explore.checking import Checked, Counterexample, pile_letters
from laststone.engine.explore.layout import Scope
from laststone.engine.explore.proving import Verdict
from laststone.engine.explore.wording import move_in_words, place_in_words, reason_in_words
from laststone.engine.parsing.claims import TypedRule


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
        return Message(template, place=place_in_words(spot), fault=wrong_value)
    fault = (
        phrase("your rule says winning, but it is losing.")
        if found.is_losing
        else phrase("your rule says losing, but it is winning.")
    )
    move = spot.findings.winning_move(spot.position, found.solver)
    reason = move_in_words(spot, move) if move else reason_in_words(spot, found.solver)
    return sentences(Message(template, place=place_in_words(spot), fault=Message(fault)), reason)


def _range_in_words(last: int, k_values: range | None, names: Message) -> Message:
    """For a rule that has no counterexample there."""
    if k_values is None:
        return Message("It holds for the range checked: {names} from 0 to {last}.", names=names, last=last)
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
    held = _range_in_words(
        checked.last, scope.family[1] if scope.family else None, all_of(pile_letters(scope))
    )
    unplayed = phrase("Takes of {take} or more cannot be played in that range, so they are not tested.")
    return sentences(held, Message(unplayed, take=checked.unplayed_take) if checked.unplayed_take else None)


def verdict_in_words(verdict: Verdict, scope: Scope, claim: TypedRule) -> Message:
    held = _held_in_words(verdict.checked, scope) if verdict.checked else None
    if verdict.counterexample:
        return sentences(
            held, _counterexample_in_words(verdict.counterexample, claim, scope), claim.note_on_failure
        )
    if verdict.doubt:
        return sentences(held, Message("That is all that was tested."), verdict.doubt)
    if held:
        return held
    if verdict.least_k is not None:
        return Message("Proved for every n, and every k from {least}.", least=verdict.least_k)
    return Message("Proved for every n, at each of these k." if scope.family else "Proved for every n.")
