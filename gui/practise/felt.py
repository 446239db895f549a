"""What the pages on the felt share."""

import re

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QPushButton, QSizePolicy, QWidget

from laststone.engine.lessons.stage import MOST_STARS
from laststone.gui.appearance.text import fill, translate
from laststone.gui.appearance.theme import current_theme, font
from laststone.gui.art.pieces import paint_rating_star
from laststone.gui.boards.paint import paint_table
from laststone.gui.widgets.access import PaintedWidget
from laststone.gui.widgets.basics import STRETCH, Item, button, row, set_type_size, styled
from laststone.gui.widgets.fitted_label import FittedLabel, felt_label

_SECOND_CLICK_MS = 350


def is_enter(event: QKeyEvent) -> bool:
    """A key that is held down would rush past what there is to read."""
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()


class Felt(QWidget):
    """A table whose words and buttons grow with it."""

    def __init__(self) -> None:
        super().__init__()
        styled(self, "table")
        self.unit = 1.0
        self._labels: list[tuple[FittedLabel, int, int]] = []
        self._buttons: list[QPushButton] = []
        self._small_buttons: list[QPushButton] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def words(self, size: int, height: int, ink: str = "on_felt", *, bold: bool = False) -> FittedLabel:
        made = felt_label(self, ink, bold=bold)
        self._labels.append((made, size, height))
        return made

    def big_button(self, text: str, role: str = "gold") -> QPushButton:
        self._buttons.append(made := button(text, role))
        return made

    def small_button(self, text: str, role: str = "ghost") -> QPushButton:
        self._small_buttons.append(made := button(text, role))
        made.setParent(self)
        return made

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.unit = unit = max(min(self.width() / 840, self.height() / 620), 0.66)
        for each, size, height in self._labels:
            each.set_size(max(size * unit, 13), round(height * unit))
        for pressed in self._buttons:
            set_type_size(pressed, max(17 * unit, 13))
            pressed.setFixedHeight(max(round(50 * unit), 36))
            pressed.setMinimumWidth(round(160 * unit))
        for pressed in self._small_buttons:
            set_type_size(pressed, size := round(max(14.5 * unit, 13)))
            words = QFontMetrics(font(size, bold=True)).horizontalAdvance(pressed.text())
            pressed.setFixedSize(max(words + 2 * size, 6 * size), max(round(38 * unit), 32))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_table(painter, QRectF(self.rect()), current_theme())


def ignore_double_click(widget: QWidget) -> None:
    """Children click twice, and the second must not land on what the first has just brought up."""
    passes = Qt.WidgetAttribute.WA_TransparentForMouseEvents
    widget.setAttribute(passes)
    QTimer.singleShot(_SECOND_CLICK_MS, widget, lambda: widget.setAttribute(passes, False))


def centred(*items: Item) -> QHBoxLayout:
    return row(STRETCH, *items, STRETCH, spacing=10)


def paint_stars(painter: QPainter, box: QRectF, earned: int, count: int, outline: str) -> None:
    side = min(box.height(), box.width() / count / 1.1)
    for index in range(count):
        left = box.center().x() + (index - count / 2) * side * 1.1 + side * 0.05
        paint_rating_star(
            painter, QRectF(left, box.center().y() - side / 2, side, side), index < earned, outline
        )


def stars_in_words(earned: int, count: int = MOST_STARS) -> str:
    return fill(translate("Practise", "{earned} of {count} stars"), earned=earned, count=count)


class Stars(PaintedWidget):
    def __init__(self, count: int = MOST_STARS, side: int = 0) -> None:
        super().__init__()
        self.earned = self._count = count
        self.setAccessibleName(stars_in_words(count))
        if side:
            self.setFixedSize(round(count * side * 1.1), side)

    def show_earned(self, earned: int) -> None:
        self.earned = earned
        self.setAccessibleName(stars_in_words(earned, self._count))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_stars(painter, QRectF(self.rect()), self.earned, self._count, "#8fa5a3")


def press_focused(page: QWidget, event: QKeyEvent) -> bool:
    """Enter presses the button that has the focus."""
    focused = page.window().focusWidget()
    if is_enter(event) and isinstance(focused, QAbstractButton):
        focused.click()
        return True
    return False


def breakable(text: str) -> str:
    """A label wraps only between words, so a very long one, such as an address, is given places to break."""
    return re.sub(r"[!-~]{18}(?=[!-~])", "\\g<0>\u200b", text)
