"""A lesson's stages, as stepping stones across the felt."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from laststone.engine.lessons.pupils import Pupil
from laststone.engine.lessons.stage import MOST_STARS, Lesson
from laststone.gui.appearance.text import say
from laststone.gui.appearance.theme import current_theme
from laststone.gui.art.faces import paint_face
from laststone.gui.art.pebbles import Stone, paint_pebble
from laststone.gui.play.characters import COLOURS
from laststone.gui.practise.felt import breakable, paint_stars, stars_in_words
from laststone.gui.practise.painted_button import PaintedButton
from laststone.gui.widgets.fitted_label import paint_fitted
from laststone.gui.widgets.shapes import box_round, pen

_ROOM_FOR_A_TITLE = QSize(72, 120)


class SteppingStone(PaintedButton):
    """Its box holds, from the top: the pupil's face, the stone, the title and the stars."""

    def __init__(self, number: int | None, title: str, stars: int | None, most: int = MOST_STARS) -> None:
        super().__init__()
        self._number, self._title, self._stars = number, breakable(title), stars
        self._most = most
        self.setCheckable(True)
        self.setAccessibleName(f"{number}. {title}" if number else title)
        self.setAccessibleDescription("" if stars is None else stars_in_words(stars, most))

    @property
    def stone_size(self) -> float:
        return min(
            self.width() * 0.62, (self.height() - (44 if self._has_title else 14)) * 0.5, self.height() * 0.39
        )

    @property
    def _has_title(self) -> bool:
        """Where there is no room for titles, the card below has that of the chosen stone."""
        return self.width() >= _ROOM_FOR_A_TITLE.width() and self.height() >= _ROOM_FOR_A_TITLE.height()

    @property
    def middle(self) -> QPointF:
        return QPointF(self.width() / 2, self.stone_size * 1.15)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, size, centre, middle = (
            current_theme(),
            self.stone_size,
            self.middle,
            Qt.AlignmentFlag.AlignHCenter,
        )
        ring = theme.on_felt if self.hasFocus() else theme.glow if self.isChecked() or self.is_lit else None
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            kind = Stone.PLAIN if self._number else Stone.GOLD
            paint_pebble(painter, centre, size, self._number or 0, kind=kind, ring=ring)
            if self._number:
                face = box_round(centre, size)
                paint_fitted(
                    painter, face, str(self._number), size * 0.4, theme.on_bright, bold=True, align=middle
                )
            if self.isChecked():
                paint_face(painter, QRectF(centre.x() - size * 0.29, 0, size * 0.58, size * 0.58), COLOURS[0])
            type_size = max(size * 0.19, 12)
            title = QRectF(
                1, centre.y() + size * 0.56, self.width() - 2, type_size * 2.6 if self._has_title else 0
            )
            if self._has_title:
                paint_fitted(painter, title, self._title, type_size, theme.on_felt, bold=True, align=middle)
            if self._stars is not None:
                below = QRectF(
                    0, title.bottom(), self.width(), min(type_size * 1.4, self.height() - title.bottom())
                )
                paint_stars(painter, below, self._stars, self._most, theme.on_felt_muted)


class Trail(QWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.stones: list[SteppingStone] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_lesson(self, lesson: Lesson, pupil: Pupil, ending: str) -> None:
        for stone in self.stones:
            stone.hide()
            stone.deleteLater()
        self.stones = [
            SteppingStone(
                index + 1, say(stage.heading), pupil.score(lesson, index).stars, stage.task.most_stars
            )
            for index, stage in enumerate(lesson.stages)
        ] + [SteppingStone(None, ending, None)]
        for index, stone in enumerate(self.stones):
            stone.setParent(self)
            stone.clicked.connect(partial(self.chosen.emit, index))
            stone.show()
        self._arrange()

    def select(self, index: int) -> None:
        for place, stone in enumerate(self.stones):
            stone.setChecked(place == index)

    def _arrange(self) -> None:
        width = min(self.width() // max(len(self.stones), 1), max(self.height() // 2, 130))
        height = min(self.height(), round(width * 1.24) + 62)
        rise, left = (
            min(self.height() - height, width * 3 // 5),
            (self.width() - width * len(self.stones)) // 2,
        )
        for index, stone in enumerate(self.stones):
            top = (self.height() - height - rise) // 2 + (0 if index % 2 else rise)
            stone.setGeometry(left + index * width, top, width, height)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        dashes = pen(current_theme().on_felt_muted, 4)
        dashes.setDashPattern([1, 2.6])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(0.6)
            for start, end in pairwise(QPointF(stone.pos()) + stone.middle for stone in self.stones):
                way, bend = QPainterPath(start), QPointF((end.x() - start.x()) / 2, 0)
                way.cubicTo(start + bend, end - bend, end)
                painter.strokePath(way, dashes)
