"""Today's puzzle: the same for everyone on a date, from any game of the catalogue."""

from datetime import date
from random import Random

from laststone.engine.core.messages import Message
from laststone.engine.lessons.stage import DAILY_PREFIX, Lesson, Stage, Task
from laststone.engine.play.match import Aid
from laststone.engine.rulesets.catalogue import OWN_GAME, VARIANTS

_LEVEL = 1


def todays_puzzle(day: date) -> Lesson:
    """Every game has its day before any comes again."""
    games = sorted(name for name, variant in VARIANTS.items() if variant is not OWN_GAME)
    cycle, place = divmod(day.toordinal(), len(games))
    Random(cycle).shuffle(games)
    setup, title = VARIANTS[games[place]].set_up(), Message("Today’s puzzle")
    asks = Message("Today we play {game}. Find the winning move!", game=setup.name)
    stage = Stage(Task.FIND, setup, title=title, instruction=asks, level=_LEVEL)
    return Lesson(title, "", (stage,), frozenset({Aid.MARKS}), f"{DAILY_PREFIX}{day}", seed=day.toordinal())
