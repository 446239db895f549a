"""A fresh start for a game, dealt so that the player can win."""

from itertools import product
from random import Random

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.positions import Position
from laststone.engine.exercises.levels import level_sizes
from laststone.engine.exercises.picker import Picker
from laststone.engine.rulesets.variants import Setup

# Long enough to be a game, and small enough to be seen whole.
_LEVEL = 2


def surprise(setup: Setup, random: Random, *, goes_first: bool) -> tuple[Setup, bool] | None:
    """The start, and whether to go first: as wished, where the game allows. None if that takes time."""
    # The picker stays within a count's target, and after the start of a game whose numbers grow.
    # From the present start, each surprise would be nearer to the end than the last.
    whole = setup
    if setup.picture.numbering.depends_on:
        whole = setup.with_start((MAX_NUMBER,))
    elif Picker(setup, random, instant=True).rises:
        whole = setup.with_start((1,) * len(setup.start))
    picker = Picker(whole, random, instant=True)
    picker.avoid([setup.start])
    try:
        size = level_sizes(picker)[_LEVEL]
    except NotKnownError:
        return None

    def is_a_game(start: Position) -> bool:
        return picker.is_plain(start) and not picker.is_dull(start)

    for needs, winnable in product((is_a_game, picker.is_plain), (goes_first, not goes_first)):
        if start := picker.pick(size, winnable=winnable, needs=needs):
            return setup.with_start(start), winnable
    return None
