"""Looks for problems in the stages of a lesson, off the GUI thread."""

from collections.abc import Hashable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from laststone.engine.core.messages import Message
from laststone.engine.core.work import Progress
from laststone.engine.lessons.problems import problem, task_and_game
from laststone.engine.lessons.stage import Stage
from laststone.gui.jobs import JobRunner

Problems = dict[Hashable, Message | None]


class StageChecker(QObject):
    checked = Signal()
    """More is known."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._known: Problems = {}
        self._wanted: set[Hashable] = set()
        self.jobs = JobRunner(self)
        self.jobs.finished.connect(self._take)

    def check(self, stages: Sequence[Stage]) -> None:
        """Only a stage whose game, task or players are new costs any work."""
        wanted = {_key(stage) for stage in stages}
        if wanted == self._wanted:
            return
        self._wanted = wanted
        self._known = {key: found for key, found in self._known.items() if key in wanted}
        self.jobs.cancel()
        if unchecked := [stage for stage in stages if not self.is_checked(stage)]:
            self.jobs.start_and_wait_briefly(partial(_problems, unchecked))

    def is_checked(self, stage: Stage) -> bool:
        return _key(stage) in self._known

    def problem(self, stage: Stage) -> Message | None:
        return self._known.get(_key(stage))

    def _take(self, found: Problems) -> None:
        self._known |= found
        self.checked.emit()


def _key(stage: Stage) -> Hashable:
    return task_and_game(stage), stage.opponent


def _problems(stages: Sequence[Stage], progress: Progress) -> Problems:
    return {_key(stage): problem(stage, progress) for stage in stages}
