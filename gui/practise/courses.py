"""Gets a game's course of exercises, off the GUI thread."""

from functools import partial

from laststone.engine.exercises.course import Course
from laststone.engine.rulesets.variants import Setup
from laststone.gui.jobs import JobRunner


class CourseLoader(JobRunner):
    """`finished` carries the `Course`. It or `failed` may be emitted before `load` returns."""

    def load(self, setup: Setup) -> None:
        self._setup = setup
        self.start_and_wait_briefly(lambda _: Course.instant(setup))

    def _deliver(self, result: object) -> None:
        if result is None:
            self.start(partial(Course.prepare, self._setup))
        else:
            super()._deliver(result)
