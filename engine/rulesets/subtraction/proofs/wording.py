"""A proved rule in words."""

from laststone.engine.core.messages import Argument, Message, chain, one_of, phrase
from laststone.engine.rulesets.subtraction.proofs.cases import Group, KSet
from laststone.engine.rulesets.subtraction.proofs.conditions import (
    Comparison,
    about_k,
    alternatives,
    bracketed,
    polynomial,
)
from laststone.engine.rulesets.subtraction.proofs.finder import digits
from laststone.engine.rulesets.subtraction.proofs.pattern import Part, Pattern, Piece

_MOST_LINES = 6
_MOST_VALUES = 24
TOO_MANY_TO_LIST = Message("The losing piles are too many to list here, but the code gives them all")
_AND = phrase("{first} and {second}")
_SIGNS = {"==": "=", "!=": "≠", "<": "<", ">=": "≥"}


def headline(least_k: int | None) -> Message:
    if least_k is None:
        return Message("Proved for every n")
    return Message("Proved for every n, and every k from {least}", least=least_k)


def condition_in_words(ks: KSet, least_k: int) -> Message | None:
    """Such as "3 divides k". None for every k."""
    parts = [_about_k(comparison) for comparison in _lists_last(about_k(ks, least_k))]
    return chain(_AND, parts) if parts else None


def _about_k(comparison: Comparison) -> Argument:
    sign, values, modulus = comparison
    if modulus and modulus > 2 and values == ((0, 0),):
        divides = phrase("{modulus} divides k")
        does_not = phrase("{modulus} does not divide k")
        return Message(divides if sign == "==" else does_not, modulus=modulus)
    return _compared("k", comparison)


def _compared(name: str, comparison: Comparison) -> Argument:
    sign, values, modulus = comparison
    if modulus == 2:
        even, odd = (phrase("{name} is even"), phrase("{name} is odd"))
        return Message(odd if values[0][1] else even, name=name)
    subject = f"{name} mod {modulus}" if modulus else name
    if len(values) == 1:
        return f"{subject} {_SIGNS[sign]} {polynomial(values[0])}"
    template = phrase("{subject} is {values}") if sign == "==" else phrase("{subject} is not {values}")
    return Message(template, subject=subject, values=one_of(map(polynomial, values)))


def _all_met(name: str, comparisons: list[Comparison]) -> Message:
    bounds = [each for each in comparisons if each.sign in (">=", "<") and not each.modulus]
    if len(bounds) < 2:
        return chain(_AND, (_compared(name, each) for each in _lists_last(comparisons)))
    between = f"{polynomial(bounds[0].values[0])} ≤ {name} < {polynomial(bounds[1].values[0])}"
    return chain(_AND, [between, *(_compared(name, each) for each in comparisons if each not in bounds)])


def _lists_last(comparisons: list[Comparison]) -> list[Comparison]:
    """An "and" after "is 0 or 2" could be read in two ways."""
    return sorted(comparisons, key=lambda each: len(each.values) > 1)


def _losing_when(name: str, part: Part, opening: str, **arguments: Argument) -> list[Message]:
    first, *others = (_all_met(name, comparisons) for comparisons in alternatives(part))
    further = phrase("or when {condition}")
    return [Message(opening, condition=first, **arguments), *(Message(further, condition=c) for c in others)]


def group_in_words(group: Group) -> tuple[Message | None, list[Message]]:
    """What r stands for, if it is used, and the lines that give the losing piles."""
    if group.pattern and fits_in_words(group):
        return _pattern_in_words(group.pattern)
    return _period_in_words(group)


def fits_in_words(group: Group) -> bool:
    pattern = group.pattern
    if pattern is None or _size(pattern) > _MOST_VALUES:
        return False
    return len(_pattern_in_words(pattern)[1]) <= _MOST_LINES


def _size(pattern: Pattern) -> int:
    parts = filter(None, (pattern.cycle, pattern.early))
    return max((len(each.values) for part in parts for way in alternatives(part) for each in way), default=0)


def _pattern_in_words(pattern: Pattern) -> tuple[Message | None, list[Message]]:
    if pattern.period == (0, 1):
        return None, _settled_in_words(pattern)
    remainder = f"n mod {bracketed(polynomial(pattern.period))}"
    uses = [each for comparisons in alternatives(pattern.cycle) for each in comparisons]
    named = len(uses) > 1 or uses[0].modulus is not None
    name, cycle = "r" if named else remainder, pattern.cycle
    definition = Message("Let r = {remainder}.", remainder=remainder)
    if pattern.period == (0, 2):
        name, cycle = "n", Part((Piece(None, None, 2, (pattern.cycle.strays[0][1],)),), ())
    if pattern.early:
        start = polynomial(pattern.start)
        later = phrase("From {start} on, n loses when {condition}")
        lines = _early_in_words(pattern.early, start) + _losing_when(name, cycle, later, start=start)
    else:
        lines = _losing_when(name, cycle, phrase("n loses when {condition}"))
    if pattern.losses:
        losses = _compared("n", Comparison("==", pattern.losses))
        lines.append(Message("or when {condition}", condition=losses))
    if pattern.wins:
        wins = _compared("n", Comparison("==", pattern.wins))
        lines.append(Message("but n wins when {condition}", condition=wins))
    return definition if named else None, lines


def _settled_in_words(pattern: Pattern) -> list[Message]:
    """For a game in which all large piles win, or all lose."""
    loses = bool(alternatives(pattern.cycle))
    if pattern.early:
        start = polynomial(pattern.start)
        later = (
            phrase("From {start} on, n always loses") if loses else phrase("From {start} on, n always wins")
        )
        return [*_early_in_words(pattern.early, start), Message(later, start=start)]
    others = pattern.wins if loses else pattern.losses
    condition = _compared("n", Comparison("!=" if loses else "==", others))
    return [Message("n loses when {condition}", condition=condition)]


def _early_in_words(early: Part, start: str) -> list[Message]:
    choices = alternatives(early)
    if not choices:
        return [Message("Below {start}, n always wins", start=start)]
    if not all(choices):
        return [Message("Below {start}, n always loses", start=start)]
    return _losing_when("n", early, phrase("Below {start}, n loses when {condition}"), start=start)


def _period_in_words(group: Group) -> tuple[Message | None, list[Message]]:
    reader, definition = group.reader, None
    if group.pattern or not reader.k:
        period, start = (polynomial(reader.form(number)) for number in (reader.period, reader.start))
    else:
        period, start = (
            polynomial(digits(number, 4), "t") for number in (reader.columns.period, reader.columns.start + 1)
        )
        k = polynomial((group.ks.modulus, *group.ks.remainders), "t")
        definition = Message("Write k as {form}.", form=k)
    repeats = phrase("They repeat every {period}, from {start} on")
    return definition, [TOO_MANY_TO_LIST, Message(repeats, period=period, start=start)]
