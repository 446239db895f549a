"""The Practise tab: the ways between its map, stages, free practice and the teacher's pages."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from typing import Self

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from laststone.engine.lessons.daily import todays_puzzle
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.prepared import Prepared, prepare
from laststone.engine.lessons.problems import look_for_obstacles, obstacle_in
from laststone.engine.lessons.pupils import Pupil
from laststone.engine.lessons.stage import Lesson, Task
from laststone.engine.lessons.work import Work
from laststone.engine.rulesets.variants import Setup
from laststone.gui.practise.builder.page import BuilderPage
from laststone.gui.practise.felt import press_focused
from laststone.gui.practise.free.page import FreePractice
from laststone.gui.practise.paged_tab import PagedTab
from laststone.gui.practise.path.endings import IdeaPage, SummaryPage
from laststone.gui.practise.path.map import MapPage
from laststone.gui.practise.progress_file import ProgressFile
from laststone.gui.practise.pupil_button import PupilButton
from laststone.gui.practise.results.hand_in import hand_in
from laststone.gui.practise.results.page import ResultsPage
from laststone.gui.practise.stages.page import StagePage
from laststone.gui.storage.folder import DataFolder
from laststone.gui.storage.window_file import WindowFile
from laststone.gui.widgets.basics import row, widget_with_layout
from laststone.gui.widgets.drafts import Drafts

_FREE, _TODAY = "free", "today"


class PractiseTab(PagedTab):
    lesson_changed = Signal(object)
    """Carries the lesson that is open or being tried, or None."""
    aids_changed = Signal(object)
    """Carries the aids that the other tabs must hide now."""
    print_wanted = Signal(object, object)
    """Carries a lesson and a pupil."""
    class_print_wanted = Signal(object)
    """Carries a `ClassResults`."""

    def __init__(
        self,
        setup: Setup,
        folder: DataFolder,
        lesson_draft: WindowFile[Lesson],
        save: Callable[[Lesson, bool], str | None],
        drafts: Drafts,
        random: Random | None,
    ) -> None:
        page = MapPage()
        super().__init__(page)
        self.map_page = page
        self._setup, self._save, self._drafts, self._random = setup, save, drafts, random or Random()
        self._lesson_draft = lesson_draft
        self._animated = True
        self.pupils = ProgressFile(self, folder)
        self._trier = Pupil()
        """Has the stars of a lesson that is only being tried."""
        self._free: FreePractice | None = None
        self._builder: BuilderPage | None = None
        self._results: ResultsPage | None = None
        self.pupil_button = PupilButton(self.pupils)
        self.tools = widget_with_layout(row(self.pupil_button))
        self.wait_given_up.connect(self._back_to_map)
        page.map.start_wanted.connect(self.start)
        page.map.next_chapter_wanted.connect(self._show_next_chapter)
        page.chapter_wanted.connect(self.show_map)
        page.free.clicked.connect(self.show_free_practice)
        page.today.clicked.connect(self.show_todays_puzzle)
        page.hand_in.clicked.connect(self._hand_in)
        page.leave.clicked.connect(self._leave_lesson)
        self.pupils.changed.connect(self._follow_progress)
        self.pupils.leaving.connect(self._leave_stage)
        self.pupils.switched.connect(self._follow_pupil)
        self.show_map(self._chapter_in_hand)

    @property
    def lesson(self) -> Lesson:
        return self.map_page.map.lesson

    @property
    def _chapter_in_hand(self) -> Lesson:
        return self.pupils.pupil.chapter_in_hand(CHAPTERS)

    def _pupil_in(self, lesson: Lesson) -> Pupil:
        return self.pupils.pupil if lesson.id else replace(self._trier, name=self.pupils.pupil.name)

    def _back_to_map(self) -> None:
        self.show_map(self.lesson, self.map_page.map.index)

    def show_map(
        self, lesson: Lesson | None = None, index: int | None = None, *, starts: bool = False
    ) -> None:
        """With `starts`, the stage at that index is opened too."""
        lesson = lesson or self.lesson
        if lesson is self.lesson or lesson.idea:
            self._show_checked_map(lesson, index, starts)
        else:
            # The map tells why a stage cannot be played, and a teacher's game may be of any size.
            self._work_out(
                partial(look_for_obstacles, lesson), lambda _: self._show_checked_map(lesson, index, starts)
            )

    def open_lesson(self, lesson: Lesson) -> None:
        """A game that was saved for a class begins at once."""
        is_one_game = [stage.task for stage in lesson.stages] == [Task.PLAY]
        self.show_map(lesson, 0 if is_one_game else None, starts=is_one_game)

    def go_to(self, place: str, lesson: Lesson | None) -> None:
        """Back to where the pupil was. `lesson` is the teacher's lesson that was open, if any."""
        name, _, stage = place.partition("/")
        known = {each.id: each for each in (*CHAPTERS, *([lesson] if lesson else []))}
        if found := known.get(name):
            index = {str(index + 1): index for index in range(len(found.stages))}.get(stage)
            self.show_map(found, index, starts=index is not None)
        elif show := {_FREE: self.show_free_practice, _TODAY: self.show_todays_puzzle}.get(place):
            show()

    def _show_checked_map(self, lesson: Lesson, index: int | None, starts: bool) -> None:
        earlier = self.lesson
        self.map_page.show_lesson(lesson, self._pupil_in(lesson), index)
        self._show(self.map_page, lesson.id)
        if lesson is not earlier:
            self.lesson_changed.emit(None if lesson.idea else lesson)
        self._report_aids()
        if starts and index is not None:
            self.start(index)

    def start(self, index: int) -> None:
        """A stage, or with one past the last the ending. What cannot be started is shown on the map."""
        lesson = self.lesson
        if index < len(lesson.stages) and not obstacle_in(lesson, index):
            self._open_stage(lesson, index, lesson.key(index), partial(self.start, index + 1))
        elif index < len(lesson.stages) or (lesson.idea and not self._pupil_in(lesson).has_finished(lesson)):
            self.show_map(lesson, index)
        elif lesson.idea:
            idea = IdeaPage(lesson.idea, is_last=lesson is CHAPTERS[-1])
            idea.back.clicked.connect(lambda: self.show_map())
            idea.go_on.clicked.connect(self._show_next_chapter)
            self._show(idea, lesson.id, is_visit=True)
        else:
            self._show_summary()

    def show_todays_puzzle(self) -> None:
        self._open_stage(todays_puzzle(date.today()), 0, _TODAY, self.show_map)

    def _open_stage(self, lesson: Lesson, index: int, place: str, go_on: Callable[[], None]) -> None:
        stage, score = lesson.stages[index], self._pupil_in(lesson).score(lesson, index)
        is_shared = lesson.seed is not None and score.latest is None
        work = score.work_to_do(lesson.seed or 0 if is_shared else self._random.getrandbits(32))

        def show(prepared: Prepared) -> None:
            page = StagePage(stage, lesson.hidden, prepared, self._random)
            page.set_animated(self._animated)
            page.view.worked.connect(partial(self._keep_work, lesson, index))
            page.back_wanted.connect(
                partial(self.show_map, self.lesson, index if lesson is self.lesson else None)
            )
            page.next_wanted.connect(go_on)
            page.again_wanted.connect(partial(self._open_stage, lesson, index, place, go_on))
            # Kept before the first answer, so that leaving does not deal other positions.
            self._keep_work(lesson, index, page.view.work)
            if lesson is self.lesson:
                self.map_page.map.select(index)
            self._show(page, place if lesson.id else "", is_visit=True)

        self._work_out(partial(prepare, stage, work), show)

    def _show_next_chapter(self) -> None:
        self.show_map(next(iter(CHAPTERS[CHAPTERS.index(self.lesson) + 1 :]), self._chapter_in_hand))

    def _keep_work(self, lesson: Lesson, index: int, work: Work) -> None:
        if lesson.id:
            self.pupils.keep_work(lesson.key(index), work)
        else:
            self._trier = self._trier.with_work(lesson.key(index), work)
        self._report_aids()

    def _report_aids(self) -> None:
        lesson = self.lesson
        self.aids_changed.emit(frozenset() if lesson.idea else self._pupil_in(lesson).aids_hidden_in(lesson))

    def _show_summary(self) -> None:
        summary = SummaryPage(self.lesson, self._pupil_in(self.lesson))
        summary.back.clicked.connect(lambda: self.show_map())
        summary.name.clicked.connect(lambda: self.pupil_button.ask_name())
        summary.hand_in.clicked.connect(self._hand_in)
        summary.print.clicked.connect(
            lambda: self.print_wanted.emit(self.lesson, self._pupil_in(self.lesson))
        )
        self._show(summary, self.lesson.id, is_visit=True)

    def _hand_in(self) -> None:
        hand_in(self, self.lesson, self.pupils)

    @property
    def results(self) -> ResultsPage:
        if self._results:
            return self._results
        self._results = results = ResultsPage(self.pupils)
        self._add(results)
        results.back.clicked.connect(lambda: self.show_map())
        results.print_wanted.connect(self.class_print_wanted)
        return results

    def show_results(self, paths: Sequence[Path] = ()) -> None:
        """The table of the class, with the results in these files and folders added."""
        is_in_view = self.page is self.results
        self.results.show_for(self.lesson)
        self._show(self.results)
        if paths:
            self.results.add_files(paths, may_replace=not is_in_view)

    def _follow_progress(self) -> None:
        if isinstance(self.page, SummaryPage):
            self.page.show_name(self._pupil_in(self.lesson))
        if self._free:
            self.free.set_progress(self.pupils.pupil.practice)

    def _follow_pupil(self) -> None:
        if self._free:
            self.free.restart()
        if self.page is self.map_page or self._visit:
            self.show_map(self._chapter_in_hand if self.lesson.idea else self.lesson)

    @property
    def free(self) -> FreePractice:
        if self._free:
            return self._free
        self._free = free = FreePractice(self._setup, self.pupils.pupil.practice, self._random)
        self._add(free)
        free.form.drafts = self._drafts
        free.set_animated(self._animated)
        free.progress_changed.connect(self.pupils.keep_practice)
        free.back.clicked.connect(lambda: self.show_map())
        return free

    def show_free_practice(self) -> None:
        self._show(self.free, _FREE)

    @property
    def builder(self) -> BuilderPage:
        if self._builder:
            return self._builder
        builder = self._make_builder()
        builder.resume_draft()
        return builder

    def _make_builder(self) -> BuilderPage:
        self._builder = builder = BuilderPage(self._setup, self._save, self._lesson_draft)
        self._add(builder)
        builder.back.clicked.connect(lambda: self.show_map())
        builder.try_wanted.connect(self._try)
        return builder

    def show_builder(self) -> None:
        if not self.lesson.idea:
            self.show_map(self._chapter_in_hand)
        self.builder.set_present(self.chosen())
        self._show(self.builder)

    def _try(self, lesson: Lesson) -> None:
        self._trier = Pupil()
        self.show_map(lesson)

    def edit_lesson(self) -> None:
        lesson = self.lesson
        self.show_builder()
        self.builder.replace_with(lesson)

    def _leave_lesson(self) -> None:
        if self.lesson.id:
            self.show_map(self._chapter_in_hand)
        else:
            self.show_builder()

    def asks_to_save(self, then: Callable[[], object]) -> bool:
        return self._builder is not None and self.builder.asks_to_save(then)

    def saves(self, *, as_new: bool) -> bool:
        if is_editing := isinstance(self.page, BuilderPage) or not self.lesson.id:
            self.builder.save(as_new=as_new)
        return is_editing

    def chosen(self) -> Setup:
        return self.free.chosen() if self._free else self._setup

    def adopt(self, setup: Setup) -> None:
        self._setup = setup
        if self._free:
            self.free.adopt(setup)
        if self._builder:
            self.builder.set_present(setup)

    def take_over(self, earlier: Self) -> None:
        self.pupils.pupil, self._trier = earlier.pupils.pupil, earlier._trier
        self.pupils.reload()
        if earlier._builder:
            self._make_builder().take_over(earlier.builder)
        self.show_map(earlier.lesson, earlier.map_page.map.index)
        if earlier._results:
            self.results.handed_in = earlier.results.handed_in
        if isinstance(earlier.page, BuilderPage):
            self.show_builder()
        elif isinstance(earlier.page, ResultsPage):
            self.show_results()
        elif earlier.lesson.id and earlier.page is not earlier.map_page:
            self.go_to(earlier.place, earlier.lesson)

    def set_animated(self, animated: bool) -> None:
        self._animated = animated
        if isinstance(self.page, StagePage):
            self.page.set_animated(animated)
        if self._free:
            self.free.set_animated(animated)

    def _leave_stage(self) -> None:
        if isinstance(self.page, StagePage):
            # Out of view, a stage stops its timers and keeps what is half typed.
            self.page.hide()

    def stop(self) -> None:
        self.opener.cancel()
        self._leave_stage()
        if self._free:
            self.free.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        can_go_back = self._visit or self.page is self._results
        if event.key() == Qt.Key.Key_Escape and can_go_back and not self.window().isFullScreen():
            self._back_to_map()
        elif not press_focused(self, event):
            super().keyPressEvent(event)
