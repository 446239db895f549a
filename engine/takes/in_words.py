"""A set of takes in words."""

from collections.abc import Sequence
from dataclasses import asdict

from laststone.engine.core.messages import Argument, Message, one_of, phrase, series
from laststone.engine.takes.endless import (
    AnyNumber,
    Cubes,
    Endless,
    Factorials,
    Fibonacci,
    Powers,
    Primes,
    Progression,
    Squares,
    Triangular,
)
from laststone.engine.takes.offer import Offer
from laststone.engine.takes.sets import Span, Takes

_MOST_LISTED = 8
_MOST_PARTS = 40
_DIGITS_A_PIECE = 24
_ENDLESS = {
    AnyNumber: phrase("any number"),
    Squares: phrase("a square number ({examples}, …)"),
    Primes: phrase("a prime number ({examples}, …)"),
    Fibonacci: phrase("a Fibonacci number ({examples}, …)"),
    Factorials: phrase("a factorial ({examples}, …)"),
    Cubes: phrase("a cube ({examples}, …)"),
    Triangular: phrase("a triangular number ({examples}, …)"),
    Powers: phrase("{first} times a power of {base} ({examples}, …)"),
    Progression: phrase("a number from {first} in steps of {step} ({examples}, …)"),
}


def takes_in_words(takes: Takes) -> Message:
    """Words that the parser reads back, unless the takes are too many to tell."""
    return one_of([*_listed(takes.spans), *map(_endless_in_words, takes.endless)])


def takes_that_fit(takes: Takes, most: int, barred: int = 0) -> Message:
    """The takes of an `Offer`, which must be one or more."""
    if takes.endless and takes.endless != (AnyNumber(),) and takes.first(_MOST_LISTED + 1)[-1] <= most:
        but = phrase("{takes} but not {barred}")
        return Message(but, takes=takes_in_words(takes), barred=barred) if barred else takes_in_words(takes)
    return one_of(_listed(Offer(takes, most, barred).spans))


def _listed(spans: Sequence[Span]) -> list[Argument]:
    parts: list[Argument] = []
    for first, last in spans:
        if last - first < 3:
            parts.extend(map(_digits, range(first, last + 1)))
        else:
            parts.append(Message("{first} to {last}", first=_digits(first), last=_digits(last)))
    if len(parts) <= _MOST_PARTS:
        return parts
    # A list with a part left out could be taken for another set, so none of it is shown.
    many = phrase("one of the {count} listed numbers")
    return [Message(many, count=sum(last - first + 1 for first, last in spans))]


def _digits(take: int) -> str:
    """Not grouped, since a comma separates takes. A very long take is a sum, so that lines can break."""
    digits = str(take)
    if len(digits) <= _DIGITS_A_PIECE:
        return digits
    pieces = []
    while digits:
        piece = digits[:_DIGITS_A_PIECE].rstrip("0")
        pieces.append(f"{piece}e{len(digits) - len(piece)}".removesuffix("e0"))
        digits = digits[len(piece) :].lstrip("0")
    return " + ".join(pieces)


def _endless_in_words(part: Endless) -> Message:
    match part:
        case Progression(1, 2):
            template = phrase("an odd number ({examples}, …)")
        case Progression(2, 2):
            template = phrase("an even number ({examples}, …)")
        case Progression(first, step) if first == step:
            template = phrase("a multiple of {step} ({examples}, …)")
        case Powers(first=1):
            template = phrase("a power of {base} ({examples}, …)")
        case _:
            template = _ENDLESS[type(part)]
    numbers = asdict(part)
    examples = Takes((), (part,)).first(4 if max(numbers.values(), default=0) < 100 else 2)
    written = {name: _digits(number) for name, number in numbers.items()}
    return Message(template, examples=series(map(_digits, examples)), **written)
