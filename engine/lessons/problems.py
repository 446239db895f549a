"""What a teacher should know before handing a stage out."""

from dataclasses import replace

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.messages import Message
from laststone.engine.lessons.marking import Marking
from laststone.engine.lessons.rule_test import RuleTest
from laststone.engine.lessons.stage import Stage, Task
from laststone.engine.lessons.starts import losing_among, nearby, solver_for
from laststone.engine.play.match import Seat


def obstacle(stage: Stage) -> Message | None:
    """Why the stage cannot be played at all."""
    setup, task = stage.setup, stage.task
    try:
        if not setup.rules.has_moves(setup.start):
            return Message("There is no move to make from this start.")
        solver_for(setup.rules, setup.start)
        if task is Task.FIND and len(set(starts := nearby(setup)) - losing_among(setup.rules, starts)) < 2:
            return Message("Too few starts like this one have a winning move. Choose another start or task.")
        if task is Task.MARK and (marking := Marking.up_to(setup)).marked == marking.losing:
            return Message("There is no trap to find near the end of this game. Choose another game or task.")
        if task is Task.RULE and RuleTest.of(setup).truth is None:
            return Message("No short rule is known for this game. Choose another game or task.")
    except NotKnownError as error:
        return error.message
    return None


def problem(stage: Stage) -> Message | None:
    """That, or why a pupil cannot win from its start."""
    if cause := obstacle(stage):
        return cause
    if stage.task is Task.BEAT and with_winning_starter(stage).starter is not stage.starter:
        return Message(
            "The pupil cannot win this unless {opponent} slips. Change who starts, or the start.",
            opponent=stage.opponent.character,
        )
    if stage.task is Task.FIND and losing_among(stage.setup.rules, [stage.setup.start]):
        return Message("This start has no winning move, so pupils will get others near it.")
    return None


def with_winning_starter(stage: Stage) -> Stage:
    solver = stage.setup.rules.instant_solver(stage.setup.start)
    return replace(stage, starter=Seat.AWAY if solver and solver.is_losing(stage.setup.start) else Seat.HOME)
