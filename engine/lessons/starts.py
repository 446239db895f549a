"""Positions of a stage's game: who wins them, and what they are called."""

from collections.abc import Iterable
from random import Random

from laststone.engine.core.messages import Message
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.exercises.picker import Picker
from laststone.engine.rulesets.variants import Setup


def traps_among(
    setup: Setup, positions: Iterable[Position], progress: Progress = no_progress
) -> frozenset[Position]:
    """This may take seconds. Raises `NotKnownError`."""
    picker, falling = Picker(setup, Random(0), progress), sorted(positions, reverse=True)
    if falling:
        picker.cover(tuple(map(max, zip(*falling, strict=True))))
    return frozenset(filter(picker.is_trap, falling))


def position_name(numbers: tuple[int, ...]) -> Message:
    """7, or (3, 5), with the same comma in every language."""
    named = {f"n{index}": each for index, each in enumerate(numbers)}
    places = ", ".join(f"{{{name}}}" for name in named)
    return Message(f"({places})" if len(numbers) > 1 else places, **named)


def name_of(setup: Setup, position: Position) -> Message:
    """In the numbers that players see."""
    return position_name(tuple(map(setup.picture.numbering.shown, position)))
