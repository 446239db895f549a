"""The front of Practise: the path's chapters, or an open lesson, with the stage that is next."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.problems import obstacle_in
from laststone.engine.lessons.pupils import Pupil
from laststone.engine.lessons.stage import MOST_STARS, Lesson, Stage
from laststone.gui.appearance.text import fill, joined, say
from laststone.gui.art.faces import paint_face
from laststone.gui.art.pebbles import Stone, paint_pebble
from laststone.gui.boards.entry.move_entry import arrow_of
from laststone.gui.play.characters import ANIMALS
from laststone.gui.practise.felt import Felt, Stars, breakable, press_focused, stars_in_words
from laststone.gui.practise.path.chapters import ChapterCard
from laststone.gui.practise.path.trail import Trail
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import (
    STRETCH,
    Card,
    button,
    column,
    insert_in_tab_order,
    label,
    row,
    scrolling,
    show_text,
    widget_with_layout,
)
from laststone.gui.widgets.tab import is_shortcut


class _Emblem(QWidget):
    """The animal of a stage, or the golden stone of the ending."""

    stage: Stage | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.stage:
                paint_face(painter, box, ANIMALS[self.stage.host])
            else:
                paint_pebble(painter, box.center(), box.width() * 0.7, 2, kind=Stone.GOLD)


class LessonMap(Felt):
    start_wanted = Signal(int)
    """Carries the index of a stage, or one past the last for the ending."""
    next_chapter_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lesson, self.index, self._pupil = Lesson(), 0, Pupil()
        self.title, self.instruction = self.words(32, 44, bold=True), self.words(17, 44, "on_felt_muted")
        self.chapter = self.words(15, 22, "on_felt_muted", bold=True)
        self.trail, self._emblem = Trail(), _Emblem()
        self.heading, self.about = self.words(20, 28, "text", bold=True), self.words(16, 48, "text")
        for each in (self.chapter, self.title, self.instruction, self.heading, self.about):
            each.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self._terms = [label(role="note") for _ in range(MOST_STARS)]
        self._term_stars = [Stars(count + 1, 17) for count in range(MOST_STARS)]
        terms = (row(*each, 12, spacing=4) for each in zip(self._term_stars, self._terms, strict=True))
        self._term_row = widget_with_layout(row(*terms, STRETCH, spacing=0))
        self.play = self.big_button("")
        card = Card()
        self.skip = button(role="link")
        words = column(
            row(column(self.heading, self.about, spacing=0), self.play, spacing=12),
            row(self._term_row, STRETCH, self.skip, spacing=0),
            spacing=3,
        )
        card.setLayout(row(self._emblem, words, spacing=14, margins=(14, 8, 14, 8)))
        self.setLayout(
            column(
                self.chapter,
                self.title,
                self.instruction,
                self.trail,
                card,
                spacing=0,
                margins=(22, 12, 22, 16),
            )
        )
        self.trail.chosen.connect(self._click)
        self.play.clicked.connect(lambda: self.start_wanted.emit(self.index))
        self.skip.clicked.connect(self._skip)

    def show_lesson(self, lesson: Lesson, pupil: Pupil, index: int) -> None:
        self.lesson, self._pupil = lesson, pupil
        number = CHAPTERS.index(lesson) + 1 if lesson.idea else 0
        show_text(self.chapter, fill(self.tr("Chapter {number}"), number=number) if number else "")
        self.title.setText(breakable(say(lesson.heading)))
        self.instruction.setText(breakable(say(lesson.instruction)))
        self.trail.show_lesson(lesson, pupil, self._ending)
        insert_in_tab_order(self.skip, self.trail)
        self.select(index)

    @property
    def _ending(self) -> str:
        return self.tr("The big idea") if self.lesson.idea else self.tr("My summary")

    def _click(self, index: int) -> None:
        """A click on the stone that is chosen already starts it."""
        was_chosen = index == self.index
        self.select(index)
        if was_chosen:
            self.play.click()

    def _skip(self) -> None:
        if self.index < len(self.lesson.stages):
            self.step_to(self.index + 1)
        else:
            self.next_chapter_wanted.emit()

    def step_to(self, index: int) -> None:
        self.select(index)
        self.trail.stones[self.index].setFocus()
        announce(self, self.about.text())

    def select(self, index: int) -> None:
        lesson = self.lesson
        self.index = index = min(max(index, 0), len(lesson.stages))
        self._emblem.stage = stage = lesson.stages[index] if lesson.stages[index:] else None
        self.trail.select(index)
        self._term_row.setVisible(stage is not None)
        if stage:
            cause = obstacle_in(lesson, index)
            about, can_start = say(cause or stage.asks), not cause
            for count, (each, stars) in enumerate(zip(self._terms, self._term_stars, strict=True)):
                term = stage.task.star_terms[count : count + 1]
                show_text(each, say(term[0]) if term else "")
                stars.setVisible(bool(term))
        elif lesson.idea:
            can_start = self._pupil.has_finished(lesson)
            about = (
                self.tr("You found it! Here it is again, with a picture.")
                if can_start
                else self.tr("This is for you to find! Win the last stage, and it will be here.")
            )
        else:
            about, can_start = (
                self.tr("Your stars in this lesson, to show to your teacher or to print."),
                True,
            )
        self.heading.setText(breakable(say(stage.heading)) if stage else self._ending)
        self.about.setText(breakable(about))
        self.skip.setText(self.tr("Skip for now") if stage else self.tr("Next chapter"))
        self.skip.setVisible(stage is not None or lesson in CHAPTERS[:-1])
        self.play.setText(self.tr("Play") if stage else self.tr("Show me"))
        self.play.setAccessibleDescription(joined(self.heading.text(), about))
        if not can_start and self.play.hasFocus():
            self.trail.stones[index].setFocus()
        self.play.setVisible(can_start)
        self.play.setEnabled(can_start)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.about.set_size(max(16 * self.unit, 14), max(round(48 * self.unit), 48))
        self._emblem.setFixedSize(round(76 * self.unit), round(76 * self.unit))


class MapPage(QWidget):
    chapter_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.map = LessonMap()
        self.map.play.installEventFilter(self)
        self.heading, self.total = label(role="headline"), label(role="group")
        self.cards = [ChapterCard(number, chapter) for number, chapter in enumerate(CHAPTERS, 1)]
        for card, chapter in zip(self.cards, CHAPTERS, strict=True):
            card.clicked.connect(partial(self.chapter_wanted.emit, chapter))
        self._chapters = scrolling(column(*self.cards, spacing=6, margins=(0, 0, 4, 0)))
        self.today, self.free = button(self.tr("Today’s puzzle")), button(self.tr("Free practice"))
        self.leave, self.hand_in = button(), button(self.tr("Hand in"), "primary")
        self.lesson_tools = widget_with_layout(row(self.hand_in, self.leave))
        """In view only while a lesson is open."""
        top = row(
            self.heading, 14, Stars(1, 20), self.total, STRETCH, self.today, self.free, self.lesson_tools
        )
        self.setLayout(
            column(top, row(self._chapters, self.map, spacing=14), spacing=10, margins=(24, 12, 24, 16))
        )

    @property
    def main_view(self) -> QWidget:
        return self.map.play if self.map.play.isEnabled() else self.map.trail.stones[self.map.index]

    def show_lesson(self, lesson: Lesson, pupil: Pupil, index: int | None) -> None:
        """At that stage, or else at the first that has no star."""
        is_path = lesson.idea is not None
        self.map.show_lesson(lesson, pupil, pupil.next_stage(lesson) if index is None else index)
        counted = CHAPTERS if is_path else (lesson,)
        most = sum(each.most_stars for each in counted)
        self.total.setText(stars_in_words(sum(map(pupil.stars_in, counted)), most))
        self.heading.setText(self.tr("Your path") if is_path else self.tr("Your lesson"))
        self.leave.setText(self.tr("Close the lesson") if lesson.id else self.tr("Back to editing"))
        for part in (self._chapters, self.today, self.free):
            part.setVisible(is_path)
        self.lesson_tools.setHidden(is_path)
        self.hand_in.setVisible(bool(lesson.id))
        for card, chapter in zip(self.cards, CHAPTERS, strict=True):
            card.setChecked(chapter is lesson)
            card.show_stars(pupil.stars_in(chapter))
            if chapter is lesson:
                self._chapters.ensureWidgetVisible(card, 0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A button would use the arrows to pass the focus on.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and arrow_of(event.key()):
            self.keyPressEvent(event)
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        arrow, lesson = None if is_shortcut(event) else arrow_of(event.key()), self.map.lesson
        if arrow and arrow[0]:
            self.map.step_to(self.map.index + (1 if arrow[1] else -1))
        elif arrow and lesson in CHAPTERS:
            self.chapter_wanted.emit(
                CHAPTERS[(CHAPTERS.index(lesson) + (1 if arrow[1] else -1)) % len(CHAPTERS)]
            )
            announce(self, joined(self.map.title.text(), self.map.instruction.text()))
        elif not press_focused(self, event):
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._chapters.setFixedWidth(max(round(self.width() * 0.26), 240))
