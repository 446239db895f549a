"""Says what the moves do from one position, so that a misunderstanding shows at once."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.core.messages import Message, series
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.rulesets.invented.editing import Preview, preview, trouble_from
from laststone.gui.appearance.text import fill, say, translate
from laststone.gui.appearance.theme import colour, current_theme, font
from laststone.gui.jobs import JobRunner
from laststone.gui.widgets.access import PaintedWidget, announce, set_accessible_value
from laststone.gui.widgets.basics import column, label, show_text
from laststone.gui.widgets.fitted_label import abridged
from laststone.gui.widgets.shapes import draw_rounded

_CHIP_HEIGHT, _GAP, _PADDING, _ROWS = 28, 5, 10, 2
_MORE = "…"
_MOST_LISTED = 24


def _name(position: Position) -> str:
    return abridged(say(series(position)))


class Chips(PaintedWidget):
    """As many positions as fit in two rows. Its height is fixed, so that nothing jumps during typing."""

    def __init__(self) -> None:
        super().__init__()
        self.names: list[str] = []
        self.setFixedHeight(_ROWS * (_CHIP_HEIGHT + _GAP) - _GAP)

    def show_names(self, names: list[str]) -> None:
        self.names = names
        set_accessible_value(self, "; ".join(names))
        self.update()

    def _placed(self, names: list[str]) -> list[tuple[QRectF, str]]:
        metrics, placed, x, y = QFontMetricsF(font(14, bold=True)), [], 0.0, 0
        for name in names:
            text = metrics.elidedText(name, Qt.TextElideMode.ElideRight, self.width() - 2 * _PADDING)
            width = round(metrics.horizontalAdvance(text)) + 2 * _PADDING
            if x and x + width > self.width():
                x, y = 0, y + _CHIP_HEIGHT + _GAP
            if y >= self.height():
                break
            placed.append((QRectF(x, y, width, _CHIP_HEIGHT), text))
            x += width + _GAP
        return placed

    def paintEvent(self, event: QPaintEvent) -> None:
        names, theme = self.names, current_theme()
        while len(placed := self._placed(names)) < len(names):
            names = [*names[:-2], _MORE]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(14, bold=True))
            for box, text in placed:
                if text != _MORE:
                    draw_rounded(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), 8, theme.window, theme.border)
                painter.setPen(colour(theme.text))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


class MoveList(QWidget):
    """It also says if the game can go round for ever, or is past the limits. It works only while in view."""

    def __init__(self) -> None:
        super().__init__()
        self.trouble, self.heading = label(role="error", wrap=True), label(role="caption", wrap=True)
        self.trouble.hide()
        self.chips = Chips()
        self.setLayout(column(self.trouble, self.heading, self.chips, spacing=5))
        self._asked: tuple[Ruleset, Position] | None = None
        self._lister, self._checker = JobRunner(self), JobRunner(self)
        self._lister.finished.connect(self._show_preview)
        self._lister.failed.connect(self._show_trouble)
        self._checker.finished.connect(self._show_trouble)

    @property
    def busy(self) -> bool:
        return self._lister.busy or self._checker.busy

    def list_moves(self, rules: Ruleset, position: Position) -> None:
        if (rules, position) != self._asked:
            self._asked = rules, position
            self._start()

    def _start(self) -> None:
        if self._asked and self.isVisible():
            rules, position = self._asked
            self._show_trouble(None)
            self.heading.setText(self.tr("Working it out…"))
            self.chips.show_names([])
            self._checker.cancel()
            self._lister.start_and_wait_briefly(lambda _: preview(rules, position, _MOST_LISTED))
            self._checker.start(partial(trouble_from, rules, position))

    def _show_preview(self, found: Preview) -> None:
        if found.positions:
            template = translate("MoveList", "From {position} you could leave")
        else:
            template = translate("MoveList", "From {position} there is no move.")
        self.heading.setText(fill(template, position=_name(self._asked[1] if self._asked else ())))
        self.chips.setAccessibleName(self.heading.text())
        self.chips.show_names([*map(_name, found.positions), *[_MORE] * found.has_more])

    def _show_trouble(self, trouble: Message | None) -> None:
        show_text(self.trouble, abridged(say(trouble or "")))
        announce(self, self.trouble.text())

    def showEvent(self, event: QShowEvent) -> None:
        self._start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._lister.cancel()
        self._checker.cancel()
