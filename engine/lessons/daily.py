"""Today's puzzle: the same for everyone on a date, from any game of the catalogue."""

from datetime import date
from random import Random

from laststone.engine.core.messages import Message
from laststone.engine.core.settings import Setting
from laststone.engine.lessons.stage import DAILY_PREFIX, Lesson, Stage, Task
from laststone.engine.play.match import Aid
from laststone.engine.rulesets.catalogue import OWN_GAME, VARIANTS

_LEVEL = 1


def daily_games() -> list[str]:
    """All but those whose rules the player makes up."""
    made_up = (
        each for each in VARIANTS.values() if any(field.setting is Setting.MOVES for field in each.fields)
    )
    return sorted(VARIANTS.keys() - {each.id for each in (OWN_GAME, *made_up)})


def todays_puzzle(day: date) -> Lesson:
    """Every game has its day before any comes again."""
    games = daily_games()
    cycle, place = divmod(day.toordinal(), len(games))
    Random(cycle).shuffle(games)
    setup, title = VARIANTS[games[place]].set_up(), Message("Today’s puzzle")
    asks = Message("Today’s game is {name}. Read its rules below, and find the move!", name=setup.name)
    stage = Stage(Task.FIND, setup, title=title, instruction=asks, level=_LEVEL)
    return Lesson(title, "", (stage,), frozenset({Aid.MARKS}), f"{DAILY_PREFIX}{day}", seed=day.toordinal())
