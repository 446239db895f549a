"""The animal who says one line at a time, and the dots that show how far a stage has come."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from laststone.engine.play.opponents import Level
from laststone.gui.appearance.text import fill, say
from laststone.gui.appearance.theme import current_theme, font
from laststone.gui.art.faces import Mood, paint_face
from laststone.gui.boards.paint import draw_well
from laststone.gui.play.characters import ANIMALS
from laststone.gui.practise.felt import breakable
from laststone.gui.widgets.access import PaintedWidget, announce, set_accessible_value
from laststone.gui.widgets.fitted_label import abridged, felt_label
from laststone.gui.widgets.shapes import box_round, fill_with, stroke_with

_USUAL_BUBBLE = 25
"""Its width, in sizes of type."""


class Speaker(QWidget):
    def __init__(self, animal: Level) -> None:
        super().__init__()
        self._animal, self.mood = animal, Mood.CALM
        self.line = felt_label(self, "text", bold=True)
        self._face, self._bubble = QRectF(), QRectF()
        self.setFixedHeight(76)
        self.setAccessibleName(say(animal.character))

    def say(self, words: str, mood: Mood = Mood.CALM) -> None:
        self.mood = mood
        self.line.setText(breakable(words))
        announce(self, words)
        self._arrange()

    def _arrange(self) -> None:
        """The bubble fits the words. The face keeps its place, unless a long line needs the room."""
        side = self.height()
        size, tail, padding = max(side // 4, 15), side // 5, side // 4
        needed = QFontMetrics(font(size, bold=True)).horizontalAdvance(abridged(self.line.text())) + 8
        room = min(self.width() - side - tail - 2 * padding, 44 * size)
        width, inset = min(needed, room) + 2 * padding, side // 7 if needed <= room else 0
        left = max((self.width() - side - tail - max(width, _USUAL_BUBBLE * size)) // 2, 0)
        bubble = QRect(left + side + tail, inset, width, side - 2 * inset)
        self._face, self._bubble = QRectF(left, 0, side, side), QRectF(bubble)
        self.line.place(bubble.adjusted(padding, 2, -padding, -2), size)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        bubble, side = self._bubble, self.height()
        root, half = QPointF(bubble.left() + 2, bubble.center().y()), QPointF(0, side * 0.11)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_face(painter, self._face, ANIMALS[self._animal], self.mood)
            fill_with(painter, current_theme().card)
            painter.drawRoundedRect(bubble, side * 0.24, side * 0.24)
            painter.drawPolygon(QPolygonF([root - half, root - QPointF(side * 0.18, 0), root + half]))


class Dots(PaintedWidget):
    """One for each position: gold once it is behind the pupil, ringed while in hand, crossed if missed."""

    def __init__(self) -> None:
        super().__init__()
        self.done = self.count = 0
        self.missed: Collection[int] = ()
        self.setAccessibleName(self.tr("Progress"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_progress(self, done: int, count: int, missed: Collection[int] = ()) -> None:
        self.done, self.count, self.missed = done, count, missed
        set_accessible_value(self, fill(self.tr("Steps done: {done} of {all}."), done=done, all=count))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(120, 24)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.count < 2:
            return
        theme, pitch = current_theme(), min(self.height() * 0.8, self.width() / self.count)
        radius = pitch * 0.33
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(self.count):
                centre = QPointF(self.width() / 2 + (index - (self.count - 1) / 2) * pitch, self.height() / 2)
                box = box_round(centre, 2 * radius)
                if index < self.done and index not in self.missed:
                    fill_with(painter, theme.gold)
                else:
                    draw_well(painter, theme, box, radius)
                    stroke_with(painter, theme.on_felt, radius / 5)
                if index in self.missed:
                    cross = box.adjusted(radius * 0.6, radius * 0.6, -radius * 0.6, -radius * 0.6)
                    painter.drawLine(cross.topLeft(), cross.bottomRight())
                    painter.drawLine(cross.topRight(), cross.bottomLeft())
                elif index <= self.done:
                    painter.drawEllipse(box)
