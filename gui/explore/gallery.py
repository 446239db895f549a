"""Pictures that games make: small ones for the side panel, and a page of them all."""

from functools import partial

from PySide6.QtCore import QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QWidget

from laststone.engine.core.work import Progress
from laststone.engine.explore.cells import Area
from laststone.engine.explore.showpieces import SHOWPIECES, Showpiece
from laststone.engine.explore.trap_lists import traps_in_cube
from laststone.engine.explore.views import View, layout_for
from laststone.gui.appearance.text import joined, say
from laststone.gui.appearance.theme import Theme, colour, current_theme
from laststone.gui.art.drawing import blank
from laststone.gui.explore.controller import CUBE_SIDE
from laststone.gui.explore.export import AnyView, paint_picture
from laststone.gui.jobs import JobRunner
from laststone.gui.map.cloud import CloudView
from laststone.gui.map.tiles import ground
from laststone.gui.map.view import MapView, Viewport
from laststone.gui.widgets.basics import STRETCH, button, column, label, row, scrolling
from laststone.gui.widgets.fitted_label import paint_fitted
from laststone.gui.widgets.shapes import pen

_CARD_WIDTH, _CAPTION_HEIGHT, _GAP = 200, 62, 14
_SUPERSAMPLING = 2
_SMALLEST_DRAWN = 140
"""A smaller picture is drawn at this size and shrunk, or its dots would run together."""


def worked_out(piece: Showpiece, progress: Progress) -> AnyView | None:
    setup, nim = piece.setup, piece.view is View.VALUES
    layout = layout_for(setup, setup.start, piece.view, 1, piece.family)
    if setup.start[2:]:
        cube = traps_in_cube(layout.findings, setup.start[3:], CUBE_SIDE, progress)
        return cube and CloudView(cube)
    # One more each way, for a cell that the edge cuts.
    area = Area(range(piece.cells + 1), range(piece.cells + 1)).within(layout.whole)
    for found in layout.study(area, area, nim)(progress):
        layout.adopt(*found)
    return MapView(layout, Viewport(piece.cells), shows_traps=True, shows_values=nim, is_bare=True)


class Studio(QObject):
    """Works the pictures out one after another, as they are asked for."""

    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._views: dict[Showpiece, AnyView | None] = {}
        self._wanted: list[Showpiece] = []
        self._jobs = JobRunner(self)
        self._jobs.finished.connect(self._take)

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def view_of(self, piece: Showpiece) -> AnyView | None:
        """None until it is ready, which `finished` then says."""
        if piece not in self._views and piece not in self._wanted:
            self._wanted.append(piece)
            self._go_on()
        return self._views.get(piece)

    def stop(self) -> None:
        self._wanted.clear()
        self._jobs.cancel()

    def _go_on(self) -> None:
        if self._wanted and not self._jobs.busy:
            self._jobs.start(partial(worked_out, self._wanted[0]))

    def _take(self, view: AnyView | None) -> None:
        self._views[self._wanted.pop(0)] = view
        self.finished.emit()
        self._go_on()


def _thumbnail(view: AnyView | None, side: int, ratio: float, theme: Theme) -> QPixmap:
    drawn = max(side, _SMALLEST_DRAWN)
    large = blank(drawn, drawn, ratio * _SUPERSAMPLING)
    large.fill(colour(ground(theme)))
    if view:
        with QPainter(large) as painter:
            paint_picture(painter, QRectF(0, 0, drawn, drawn), view, theme)
    large.setDevicePixelRatio(1)
    return large.scaled(QSize(side, side) * ratio, mode=Qt.TransformationMode.SmoothTransformation)


class PictureButton(QAbstractButton):
    """A square picture; as a card, with its title and its game beneath."""

    def __init__(self, piece: Showpiece, studio: Studio, *, is_card: bool) -> None:
        super().__init__()
        self.piece, self._studio, self._is_card = piece, studio, is_card
        self._picture: tuple[object, QPixmap] | None = None
        self.setAccessibleName(say(piece.title))
        self.setAccessibleDescription(joined(say(piece.game), say(piece.look_for)))
        self.setToolTip("" if is_card else say(piece.title))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        studio.finished.connect(self.update)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, inset, ratio = current_theme(), 7 * self._is_card, self.devicePixelRatioF()
        view, side = self._studio.view_of(self.piece), self.width() - 2 * inset
        if self._picture is None or self._picture[0] != (view is None, side, ratio, theme):
            self._picture = (view is None, side, ratio, theme), _thumbnail(view, side, ratio, theme)
        picture = QBrush(self._picture[1])
        picture.setTransform(QTransform().translate(inset, inset).scale(1 / ratio, 1 / ratio))
        outline, is_lit = QRectF(self.rect()).adjusted(1, 1, -1, -1), self.hasFocus() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._is_card:
                self._paint_card(painter, outline, theme)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(picture)
            painter.drawRoundedRect(QRectF(inset, inset, side, side), 9, 9)
            if is_lit:
                painter.setPen(pen(theme.accent, 3 if self.hasFocus() else 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(outline, 9 + inset * 0.7, 9 + inset * 0.7)

    def _paint_card(self, painter: QPainter, outline: QRectF, theme: Theme) -> None:
        painter.setPen(pen(theme.border, 1))
        painter.setBrush(colour(theme.panel))
        painter.drawRoundedRect(outline, 14, 14)
        line = QRectF(14, self.width() + 2, self.width() - 24, 26)
        paint_fitted(painter, line, say(self.piece.title), 16, theme.text, bold=True)
        paint_fitted(painter, line.translated(0, 25), say(self.piece.game), 13, theme.muted)


class _Pictures(QWidget):
    chosen = Signal(object)
    """Carries the `Showpiece`."""

    def _make_buttons(self, pieces: tuple[Showpiece, ...], studio: Studio, *, is_card: bool) -> None:
        self.buttons = [PictureButton(piece, studio, is_card=is_card) for piece in pieces]
        self._grid = QGridLayout()
        self._grid.setSpacing(_GAP if is_card else 6)
        for index, each in enumerate(self.buttons):
            self._grid.addWidget(each, index, 0)
            each.clicked.connect(partial(self.chosen.emit, each.piece))

    def _arrange(self, width: int, across: int, caption: int) -> None:
        side = (width + self._grid.spacing()) // across - self._grid.spacing()
        for index, each in enumerate(self.buttons):
            each.setFixedSize(side, side + caption)
            self._grid.addWidget(each, *divmod(index, across))


class SmallGallery(_Pictures):
    """The first four pictures, and the way to the rest."""

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._make_buttons(SHOWPIECES[:4], studio, is_card=False)
        self.show_all = button(self.tr("All pictures"))
        self.setLayout(
            column(
                label(self.tr("Pictures that games make"), "caption"), self._grid, 4, self.show_all, spacing=5
            )
        )

    def suit_room(self, width: int, *, is_low: bool) -> None:
        self._arrange(width, 4 if is_low else 2, 0)


class Gallery(_Pictures):
    left = Signal()

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._make_buttons(SHOWPIECES, studio, is_card=True)
        self.back = button(self.tr("‹ Back"))
        self.back.clicked.connect(self.left)
        self.invent = button(self.tr("Invent your own"), "primary")
        headline = label(self.tr("Pictures that games make"), "headline")
        self.head = row(self.back, headline, STRETCH, self.invent, spacing=16, margins=(0, 0, 14, 0))
        cards = scrolling(column(row(self._grid, STRETCH, spacing=0), STRETCH, margins=(0, 0, 0, 12)))
        self.setLayout(column(self.head, cards, spacing=14, margins=(36, 16, 22, 0)))
        self._arrange(800, 4, _CAPTION_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width() - 72
        self._arrange(width, min(max(width // _CARD_WIDTH, 1), 5), _CAPTION_HEIGHT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            event.ignore()
