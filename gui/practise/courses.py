"""Gets a game's course of exercises: at once where possible, and else off the GUI thread."""

from functools import partial

from laststone.engine.core.errors import LastStoneError
from laststone.engine.exercises.course import Course
from laststone.engine.rulesets.variants import Setup
from laststone.gui.jobs import JobRunner


class CourseLoader(JobRunner):
    """`finished` carries the `Course`. It or `failed` may be emitted before `load` returns."""

    def load(self, setup: Setup) -> None:
        self.cancel()
        try:
            course = Course.instant(setup)
        except LastStoneError as error:
            self.failed.emit(error.message)
            return
        if course:
            self.finished.emit(course)
        else:
            self.start(partial(Course.prepare, setup))
