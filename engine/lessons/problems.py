"""What a teacher should know before handing a stage out. A check may take seconds."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from random import Random
from threading import Lock

from cachetools import LRUCache, cached

from laststone.engine.core.errors import LastStoneError
from laststone.engine.core.messages import Message
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.exercises.picker import Picker
from laststone.engine.lessons.dealing import deal
from laststone.engine.lessons.play_out import PlayOut
from laststone.engine.lessons.prepared import prepare
from laststone.engine.lessons.rule_search import RuleSearch
from laststone.engine.lessons.stage import Lesson, Stage, Task
from laststone.engine.lessons.starts import traps_among
from laststone.engine.lessons.work import Work
from laststone.engine.play.match import Seat

_REMEMBERED_STAGES = 128
_MOST_OPENINGS = 20


def task_and_game(stage: Stage) -> tuple[object, ...]:
    """Equal for stages that differ only in their words and opponent."""
    setup = stage.setup
    return stage.task, setup.variant, setup.rules, setup.start, setup.picture, stage.starter


@cached(LRUCache(_REMEMBERED_STAGES), key=lambda stage, *_: task_and_game(stage), lock=Lock())
def obstacle(stage: Stage, progress: Progress = no_progress) -> Message | None:
    """Why the stage cannot be played at all. The answer is remembered."""
    progress(0)
    if stage.task is Task.PLAY:
        return None
    if not stage.setup.rules.has_moves(stage.setup.start):
        return Message("There is no move to make from this start.")
    try:
        prepared = prepare(stage, Work(), progress)
    except LastStoneError as error:
        return error.message
    if isinstance(prepared, RuleSearch) and not prepared.all_cards:
        return Message("No short rule is known for this game. Choose another game or task.")
    return None


def obstacle_in(lesson: Lesson, index: int) -> Message | None:
    """A chapter of the path is known to have none, so its map needs no search."""
    return None if lesson.idea else obstacle(lesson.stages[index])


def look_for_obstacles(lesson: Lesson, progress: Progress) -> None:
    """Afterwards, `obstacle_in` answers at once for each stage of the lesson."""
    for stage in lesson.stages:
        obstacle(stage, progress)


def problem(stage: Stage, progress: Progress = no_progress) -> Message | None:
    """Its obstacle, or why a pupil cannot win it, or cannot help winning it."""
    if cause := obstacle(stage, progress):
        return cause
    if stage.task in (Task.MARK, Task.RULE, Task.PLAY):
        return None
    is_trap = bool(traps_among(stage.setup, [stage.setup.start], progress))
    if stage.task is Task.BEAT and is_trap == (stage.starter is Seat.HOME):
        return Message(
            "The pupil cannot win this unless {opponent} slips. Change who starts, or the start.",
            opponent=stage.host.character,
        )
    if stage.task is Task.FIND and is_trap:
        return Message("This start has no winning move, so pupils will get others near it.")
    picker = Picker(stage.setup, Random(0), progress)
    faced = (position for game in deal(stage, Work(), progress) for position in _first_faced(game))
    winnable = [position for position in faced if not picker.is_trap(position)]
    if winnable and all(picker.luck(position) == 1 for position in winnable):
        return Message(
            "Any move wins here, so a pupil who guesses gets every star. Choose another game or start."
        )
    return None


def _first_faced(game: PlayOut) -> Iterable[Position]:
    """Where the pupil may have to make the first move of their own."""
    if not game.awaits_opponent:
        return [game.start]
    rules = game.solver.rules
    openings = islice(rules.moves(game.start), _MOST_OPENINGS)
    return filter(rules.has_moves, (rules.after(game.start, move) for move in openings))


def with_winning_starter(stage: Stage) -> Stage:
    if stage.opponent is None:
        return stage
    solver = stage.setup.rules.instant_solver(stage.setup.start)
    return replace(stage, starter=Seat.AWAY if solver and solver.is_losing(stage.setup.start) else Seat.HOME)
