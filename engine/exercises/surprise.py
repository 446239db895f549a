"""A fresh start for a game, dealt so that the player can win."""

from random import Random

from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.settings import Setting
from laststone.engine.exercises.course import Course
from laststone.engine.rulesets.variants import Setup

# Long enough to be a game, and small enough to be seen whole.
_LEVEL = 2


def surprise(setup: Setup, random: Random, *, goes_first: bool) -> tuple[Setup, bool] | None:
    """The start, and whether to go first: as wished, where the game allows. None if that takes time."""
    setting = Setting.PILES if Setting.PILES in setup.settings else Setting.PILE
    # A course stays within a count's target, so each surprise would be smaller than the last.
    has_target = Setting.PILE in setup.picture.numbering.depends_on
    course = Course.instant(setup.from_the_start({setting: str(MAX_NUMBER)}) if has_target else setup)
    if course is None:
        return None
    start = tuple(course.start(_LEVEL, goes_first, random, avoid={setup.start}))
    return setup.from_the_start({setting: ", ".join(map(str, start))}), not course.solver.is_losing(start)
