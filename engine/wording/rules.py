"""The rules in words, and why a move breaks them."""

from collections.abc import Iterable

from laststone.engine.endless import AnyNumber, Endless, Factorials, Fibonacci, Powers, Primes, Squares
from laststone.engine.errors import NotKnownError
from laststone.engine.messages import QT_TRANSLATE_NOOP, Argument, Message, one_of, sentences, series
from laststone.engine.rules import Move, Position, is_legal
from laststone.engine.takes import Span, Takes
from laststone.engine.variants import Picture, Setup, Telling
from laststone.engine.wording.voices import VOICES

_MOST_LISTED = 8
_ENDLESS = {
    AnyNumber: QT_TRANSLATE_NOOP("engine", "any number"),
    Squares: QT_TRANSLATE_NOOP("engine", "a square number ({examples}, …)"),
    Primes: QT_TRANSLATE_NOOP("engine", "a prime number ({examples}, …)"),
    Fibonacci: QT_TRANSLATE_NOOP("engine", "a Fibonacci number ({examples}, …)"),
    Factorials: QT_TRANSLATE_NOOP("engine", "a factorial ({examples}, …)"),
    Powers: QT_TRANSLATE_NOOP("engine", "a power of {base} ({examples}, …)"),
}


def takes_in_words(takes: Takes) -> Message:
    return one_of([*_listed(takes.spans), *map(_endless_in_words, takes.endless)])


def takes_that_fit(takes: Takes, pile: int) -> Message:
    """The takes that a pile allows, which must be one or more."""
    if takes.endless and takes.endless != (AnyNumber(),) and takes.first(_MOST_LISTED + 1)[-1] <= pile:
        return takes_in_words(takes)
    return one_of(_listed(takes.spans_up_to(pile)))


def _listed(spans: Iterable[Span]) -> list[Argument]:
    parts: list[Argument] = []
    for first, last in spans:
        if last - first < 3:
            parts.extend(range(first, last + 1))
        else:
            parts.append(Message(QT_TRANSLATE_NOOP("engine", "{first} to {last}"), first=first, last=last))
    return parts if len(parts) <= _MOST_LISTED else [*parts[: _MOST_LISTED - 2], "…", parts[-1]]


def _endless_in_words(part: Endless) -> Message:
    base = part.base if isinstance(part, Powers) else 0
    examples = series(Takes((), (part,)).first(4 if base < 100 else 2))
    return Message(_ENDLESS[type(part)], examples=examples, base=base)


def rules_in_words(setup: Setup) -> Message:
    voice = VOICES[setup.picture]
    rule = voice.rule if len(setup.start) == 1 else voice.rule_for_several
    return sentences(Message(rule, takes=takes_in_words(setup.rules.takes)), ending_in_words(setup))


def ending_in_words(setup: Setup) -> Message:
    empties = setup.rules.takes.smallest == 1 and (setup.picture is Picture.PILE or len(setup.start) == 1)
    if not setup.rules.misere:
        if empties:
            return Message(VOICES[setup.picture].normal_ending, target=setup.telling.target)
        return Message(QT_TRANSLATE_NOOP("engine", "Whoever cannot move loses."))
    if empties and setup.picture is Picture.PILE:
        return Message(QT_TRANSLATE_NOOP("engine", "Whoever takes the last stone loses."))
    return Message(QT_TRANSLATE_NOOP("engine", "Whoever makes the last move loses."))


def move_in_words(telling: Telling, position: Position, move: Move) -> Message:
    voice = VOICES[telling.picture]
    left = telling.shown(position[move.pile] - move.take)
    template = voice.move if len(position) == 1 else voice.move_of_several
    return Message(template, take=move.take, left=left, pile=move.pile + 1)


def objection(setup: Setup, position: Position, move: Move) -> Message | None:
    """Why the move is not allowed, or None if it is."""
    try:
        if is_legal(setup.rules, position, move):
            return None
    except NotKnownError as error:
        return error.message
    takes, voice, size = setup.rules.takes, VOICES[setup.picture], position[move.pile]
    if move.take <= 0:
        return Message(voice.backwards)
    if takes.largest is not None and takes.largest <= size and move.take > takes.largest:
        return Message(voice.at_most, limit=takes.largest)
    if move.take > size:
        return Message(voice.too_far, take=move.take, size=size, target=setup.telling.target)
    return Message(voice.allowed, take=move.take, takes=takes_in_words(takes))
