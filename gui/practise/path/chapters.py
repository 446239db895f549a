"""The list of chapters."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy

from laststone.engine.lessons.stage import Lesson
from laststone.gui.appearance.text import say
from laststone.gui.appearance.theme import current_theme
from laststone.gui.boards.thumbnail import thumbnail
from laststone.gui.practise.felt import paint_stars, stars_in_words
from laststone.gui.practise.painted_button import PaintedButton
from laststone.gui.widgets.fitted_label import paint_fitted
from laststone.gui.widgets.shapes import draw_rounded


class ChapterCard(PaintedButton):
    def __init__(self, number: int, chapter: Lesson) -> None:
        super().__init__()
        self._chapter, self._stars = chapter, 0
        self._picture: tuple[object, QPixmap] | None = None
        self.setCheckable(True)
        self.setAccessibleName(f"{number}  {say(chapter.title)}")
        self.setMinimumHeight(48)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_stars(self, stars: int) -> None:
        self._stars = stars
        self.setAccessibleDescription(stars_in_words(stars, self._chapter.most_stars))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, height, chosen = current_theme(), self.height(), self.isChecked()
        look = (
            QSize(min(round((height - 14) * 1.7), self.width() // 3), height - 14),
            self.devicePixelRatioF(),
            theme,
        )
        if self._picture is None or self._picture[0] != look:
            self._picture = look, thumbnail(self._chapter.cover, *look) if self._chapter.cover else QPixmap()
        left, size = look[0].width() + 19, max(height * 0.22, 14)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = theme.text if self.hasFocus() else theme.accent if chosen or self.is_lit else theme.border
            box, ground = (
                QRectF(self.rect()).adjusted(1, 1, -1, -1),
                theme.accent_soft if chosen else theme.panel,
            )
            draw_rounded(painter, box, 11, ground, edge, 2 if chosen or self.hasFocus() else 1)
            painter.drawPixmap(7, 7, self._picture[1])
            line = QRectF(left, height * 0.1, self.width() - left - 6, height * 0.44)
            paint_fitted(painter, line, self.accessibleName(), size, theme.text, bold=True)
            line.translate(0, height * 0.38)
            paint_stars(
                painter,
                QRectF(left, line.center().y() - size / 2, size * 1.1, size),
                self._stars,
                1,
                theme.muted,
            )
            paint_fitted(
                painter,
                line.adjusted(size * 1.5, 0, 0, 0),
                self.accessibleDescription(),
                size * 0.85,
                theme.muted,
            )
