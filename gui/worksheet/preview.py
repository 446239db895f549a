"""The pages side by side, as they will print, at any zoom."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollArea

from laststone.gui.appearance.theme import colour, current_theme
from laststone.gui.widgets.access import PaintedWidget, set_accessible_value
from laststone.gui.widgets.basics import column, label, show_text, styled
from laststone.gui.worksheet.typesetting import Page, Text, paint_page

_GAP = 14
_STEP = 1.4
_MOST_ZOOM = _STEP**6
_WHEEL_NOTCH = 120


class _Pages(PaintedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []
        self.paper = QSizeF(1, 1)
        self.scale = 1.0

    @property
    def extent(self) -> QSizeF:
        """Of all the pages, with the gaps between them."""
        page, count = self.paper * self.scale, len(self.pages)
        return QSizeF(count * (page.width() + _GAP) - _GAP, page.height())

    @property
    def corner(self) -> QPointF:
        return QPointF(self.width() - self.extent.width(), self.height() - self.extent.height()) / 2

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.corner, self.paper * self.scale)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour(current_theme().board))
            for page in self.pages:
                if area.intersects(QRectF(event.rect())):
                    painter.fillRect(area, Qt.GlobalColor.white)
                    paint_page(painter, area, page, self.paper)
                area.translate(area.width() + _GAP, 0)


class Preview(QScrollArea):
    zoomed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.zoom = 1.0
        """1 shows every page whole."""
        self.canvas = _Pages()
        self.notice = label("", "title", wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.canvas.setLayout(column(self.notice, margins=(40, 20, 40, 20)))
        self.setWidget(self.canvas)
        self.setMinimumSize(420, 240)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(self.tr("Preview"))
        self.canvas.setAccessibleName(self.tr("Pages"))
        styled(self, "reading")

    @property
    def pages(self) -> list[Page]:
        return self.canvas.pages

    @property
    def is_wide(self) -> bool:
        return self.canvas.paper.width() > self.canvas.paper.height()

    def show_pages(self, pages: list[Page], paper: QSizeF) -> None:
        self.canvas.pages, self.canvas.paper = pages, paper
        show_text(self.notice, "")
        self._describe(" ".join(item.words for page in pages for item in page if isinstance(item, Text)))
        self._fit_canvas()
        self.zoomed.emit()

    def show_notice(self, text: str) -> None:
        """In the place of pages."""
        self.canvas.pages = []
        show_text(self.notice, text)
        self._describe(text)
        self.fit()

    def _describe(self, text: str) -> None:
        # The area takes the focus, so that is where a screen reader looks first.
        self.setAccessibleDescription(text)
        set_accessible_value(self.canvas, text)

    def zoom_in(self) -> None:
        self._zoom_to(self.zoom * _STEP)

    def zoom_out(self) -> None:
        self._zoom_to(self.zoom / _STEP)

    def fit(self) -> None:
        self._zoom_to(1)

    def _zoom_to(self, zoom: float, anchor: QPointF | None = None) -> None:
        """What is at `anchor` stays there. Without one, that is the top left, where reading starts."""
        canvas, anchor = self.canvas, anchor or QPointF()
        held = (anchor - QPointF(canvas.pos()) - canvas.corner) / canvas.scale
        if anchor.isNull():
            held = QPointF(max(held.x(), 0), max(held.y(), 0))
        self.zoom = min(zoom, _MOST_ZOOM) if zoom > 1.001 and self.pages else 1
        self._fit_canvas()
        scrolled = (held * canvas.scale + canvas.corner - anchor).toPoint()
        self.horizontalScrollBar().setValue(scrolled.x())
        self.verticalScrollBar().setValue(scrolled.y())
        self.zoomed.emit()

    def _fit_canvas(self) -> None:
        canvas, room, count = self.canvas, self.contentsRect().size(), max(len(self.pages), 1)
        canvas.scale = self.zoom * min(
            ((room.width() - _GAP) / count - _GAP) / canvas.paper.width(),
            (room.height() - 2 * _GAP) / canvas.paper.height(),
        )
        size = (canvas.extent + QSizeF(2 * _GAP, 2 * _GAP)).toSize()
        # Bars that came and went by themselves would change the room, and so the size.
        policies = Qt.ScrollBarPolicy.ScrollBarAlwaysOff, Qt.ScrollBarPolicy.ScrollBarAlwaysOn
        self.setHorizontalScrollBarPolicy(policies[self.zoom > 1 and size.width() > room.width() - _GAP])
        self.setVerticalScrollBarPolicy(policies[self.zoom > 1 and size.height() > room.height() - _GAP])
        canvas.resize(size.expandedTo(self.maximumViewportSize()) if self.zoom > 1 else room)
        canvas.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_canvas()
        super().resizeEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._zoom_to(self.zoom * _STEP ** (event.angleDelta().y() / _WHEEL_NOTCH), event.position())
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = {"+": self.zoom_in, "=": self.zoom_in, "-": self.zoom_out, "0": self.fit}
        if event.text() in keys:
            keys[event.text()]()
        else:
            super().keyPressEvent(event)
