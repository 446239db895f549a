"""All games: a card for each row of the catalogue."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from laststone.engine.rulesets.catalogue import GROUPS, VARIANTS
from laststone.engine.rulesets.variants import Variant
from laststone.gui.appearance.text import say
from laststone.gui.appearance.theme import current_theme
from laststone.gui.boards.entry.move_entry import arrow_of
from laststone.gui.boards.thumbnail import thumbnail
from laststone.gui.widgets.basics import STRETCH, button, column, label, row, scrolling
from laststone.gui.widgets.fitted_label import paint_fitted
from laststone.gui.widgets.game_selector import both_names
from laststone.gui.widgets.shapes import draw_rounded

_CARD = QSize(224, 204)


class GameCard(QAbstractButton):
    stepped = Signal(bool, bool)
    """Carries `arrow_of` a key. Left to travel up, an arrow key would scroll the page instead."""

    def __init__(self, variant: Variant) -> None:
        super().__init__()
        self._variant = variant
        self._picture: tuple[object, QPixmap] | None = None
        self.setAccessibleName(both_names(variant))
        self.setAccessibleDescription(say(variant.summary))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedHeight(_CARD.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.click()
        elif arrow := arrow_of(event.key()):
            self.stepped.emit(*arrow)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, variant, width = current_theme(), self._variant, self.width()
        look = (QSize(width - 14, 110), self.devicePixelRatioF(), theme)
        if self._picture is None or self._picture[0] != look:
            self._picture = look, thumbnail(variant, *look)
        is_lit = self.hasFocus() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box, edge = (
                QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5),
                theme.accent if is_lit else theme.border,
            )
            draw_rounded(painter, box, 14, theme.panel, edge, 3 if self.hasFocus() else 1)
            painter.drawPixmap(7, 7, self._picture[1])
            for top, words, size, ink in (
                (124, variant.name, 16, theme.text),
                (149, variant.summary, 13, theme.text),
                (172, variant.book_name, 12, theme.muted),
            ):
                paint_fitted(painter, QRectF(14, top, width - 24, 24), say(words), size, ink, bold=size == 16)


class GameGallery(QWidget):
    chosen = Signal(object)
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.back = button(self.tr("‹ Back"))
        self.back.clicked.connect(self.left)
        self.cards = {variant: GameCard(variant) for variant in VARIANTS.values()}
        for variant, card in self.cards.items():
            card.clicked.connect(lambda _=False, variant=variant: self.chosen.emit(variant))
            card.stepped.connect(partial(self._step, variant))
        self._grids = {title: QGridLayout() for title in GROUPS}
        self._columns = 0
        groups = (column(label(say(title), "group"), grid) for title, grid in self._grids.items())
        self._area = scrolling(column(*groups, STRETCH, spacing=18, margins=(0, 0, 14, 20)))
        heading = row(self.back, label(self.tr("All games"), "headline"), STRETCH, spacing=18)
        self.setLayout(column(heading, self._area, spacing=16, margins=(32, 18, 14, 0)))

    def focus_on(self, variant: Variant) -> None:
        self.cards[variant].setFocus()
        self._area.ensureWidgetVisible(self.cards[variant])

    def resizeEvent(self, event: QResizeEvent) -> None:
        columns = max((self.width() - 56) // (_CARD.width() + 14), 1)
        for title, grid in self._grids.items() if columns != self._columns else ():
            grid.setSpacing(14)
            for index, variant in enumerate(GROUPS[title]):
                grid.addWidget(self.cards[variant], *divmod(index, columns))
            for place in range(max(columns, self._columns)):
                grid.setColumnStretch(place, place < columns)
        self._columns = columns

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()

    def _step(self, here: Variant, sideways: bool, forwards: bool) -> None:
        order, columns, step = list(self.cards), self._columns, 1 if forwards else -1
        rows = [
            group[start : start + columns]
            for group in GROUPS.values()
            for start in range(0, len(group), columns)
        ]
        line = next(index for index, each in enumerate(rows) if here in each)
        if sideways:
            self.focus_on(order[(order.index(here) + step) % len(order)])
        else:
            self.focus_on(rows[min(max(line + step, 0), len(rows) - 1)][: rows[line].index(here) + 1][-1])
