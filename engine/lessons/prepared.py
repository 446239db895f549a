"""The slow part of opening a stage, kept apart so that a window can do it in the background."""

from laststone.engine.core.work import Progress, no_progress
from laststone.engine.lessons.dealing import deal
from laststone.engine.lessons.final_check import FinalCheck
from laststone.engine.lessons.marking import Marking
from laststone.engine.lessons.puzzles import Puzzles
from laststone.engine.lessons.rule_search import RuleSearch
from laststone.engine.lessons.stage import Stage, Task
from laststone.engine.lessons.work import Work

Prepared = Puzzles | FinalCheck | Marking | RuleSearch | Work
"""A go at a stage, ready to be played without another search. Just playing needs only its `Work`."""


def prepare(stage: Stage, work: Work, progress: Progress = no_progress) -> Prepared:
    """It goes on where the work was left. Raises one of the engine's errors."""
    match stage.task:
        case Task.PLAY:
            return work
        case Task.MARK:
            return Marking.begin(stage, work, progress)
        case Task.RULE:
            return RuleSearch.begin(stage, work, progress)
        case Task.CHECK:
            return FinalCheck(deal(stage, work, progress), work)
        case _:
            return Puzzles.begin(deal(stage, work, progress), work)
