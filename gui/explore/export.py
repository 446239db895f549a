"""What is in view as a picture, a page, a poster or data."""

from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from laststone.engine.explore.cells import Area
from laststone.engine.formats.csv_writing import csv_text
from laststone.gui.appearance.text import fill, joined, say, translate, unbroken
from laststone.gui.appearance.theme import LIGHT, Theme, colour
from laststone.gui.boards.paint import paint_table
from laststone.gui.explore import phrases
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.map.cloud import CloudView, paint_cloud
from laststone.gui.map.drawing import MapDrawing
from laststone.gui.map.frame import Frame
from laststone.gui.map.legend import paint_legend
from laststone.gui.map.paint_map import paint_map
from laststone.gui.map.tiles import PAPER, ground
from laststone.gui.map.value_plot import Plot
from laststone.gui.map.view import MapView
from laststone.gui.widgets.fitted_label import paint_fitted

AnyView = MapView | CloudView

_MARGIN, _TITLE_HEIGHT, _LEGEND_HEIGHT, _NOTE_HEIGHT = 24, 36, 24, 48
_SHARPNESS = 2
_POSTER = QSizeF(842, 1191)
"""A3, in points."""


class Format(Enum):
    PNG = "traps.png"
    SVG = "traps.svg"
    PDF = "traps.pdf"
    POSTER = "poster.pdf"
    CSV = "traps.csv"

    @property
    def ending(self) -> str:
        return self.value.partition(".")[2]


def paint_picture(painter: QPainter, room: QRectF, view: AnyView, theme: Theme) -> None:
    """A cloud, a plot of values or a map, whichever the view calls for."""
    if isinstance(view, CloudView):
        paint_cloud(painter, room, view, theme)
    elif view.shows_values and view.layout.is_wrapped:
        Plot(view, room).paint(painter, theme)
    else:
        paint_map(painter, room, view, theme)


class Page(NamedTuple):
    """A PNG and a poster are in the felt's colours. SVG and PDF are on white, for printing."""

    snapshot: Snapshot
    view: MapView
    area: Area
    """The cells in view."""
    room: QSize
    """How large the map is on the screen."""
    cloud: CloudView | None = None

    def data(self, kind: Format, separator: str = ",") -> bytes:
        if kind is Format.CSV:
            return self.csv(separator).encode()
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        if kind is Format.PNG:
            QImageWriter(buffer, b"png").write(self.image())
        elif kind is Format.SVG:
            self._write_svg(buffer)
        else:
            self._write_pdf(buffer, as_poster=kind is Format.POSTER)
        data = bytes(buffer.data().data())
        # Few readers of an SVG have the program's typeface.
        return data.replace(b'"Inter"', b'"Inter, sans-serif"') if kind is Format.SVG else data

    def csv(self, separator: str) -> str:
        return csv_text(self.view.layout.records(self.area, self.snapshot.nim), separator)

    def image(self) -> QImage:
        image = QImage(self._size * _SHARPNESS, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_SHARPNESS)
        with QPainter(image) as painter:
            paint_table(painter, QRectF(0, 0, self._size.width(), self._size.height()), LIGHT, 0)
            self._paint(painter, LIGHT)
        return image

    @property
    def _title(self) -> str:
        return unbroken(phrases.game_title(self.snapshot))

    def _note(self, *, with_map: bool = True) -> str:
        snapshot, spot = self.snapshot, self.snapshot.spot
        third = spot.numbers[2:3] if spot else ()
        slice_shown = [
            fill(translate("Explore", "The map is for a third pile of {size}."), size=size) for size in third
        ]
        rules = (
            snapshot.setup.ending_in_words
            if snapshot.layout.has_periods_beside
            else snapshot.setup.rules_in_words
        )
        return joined(
            say(rules),
            *slice_shown * with_map,
            phrases.description(snapshot) if snapshot.walk else phrases.note(snapshot),
        )

    @property
    def _size(self) -> QSize:
        width = max(self.room.width() * (2 if self.cloud else 1), 560)
        return (
            QSize(width, self.room.height() + _TITLE_HEIGHT + _LEGEND_HEIGHT + _NOTE_HEIGHT)
            + QSize(2, 2) * _MARGIN
        )

    @property
    def _cells_in_view(self) -> MapView:
        """Without what only serves the pointer and the keys."""
        return self.view._replace(current=None, pointed=None, moves_from=None, can_rewrap=False)

    def _write_svg(self, buffer: QBuffer) -> None:
        generator, page = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11), QRectF(0, 0, *self._size.toTuple())
        generator.setOutputDevice(buffer)
        generator.setSize(self._size)
        generator.setViewBox(page)
        generator.setTitle(self._title)
        generator.setDescription("Last Stone")
        with QPainter(generator) as painter:
            painter.fillRect(page, colour(PAPER.board))
            self._paint(painter, PAPER)

    def _write_pdf(self, buffer: QBuffer, *, as_poster: bool) -> None:
        writer, size = QPdfWriter(buffer), _POSTER if as_poster else QSizeF(self._size)
        writer.setTitle(self._title)
        writer.setCreator("Last Stone")
        writer.setPageSize(QPageSize.PageSizeId.A3 if as_poster else QPageSize.PageSizeId.A4)
        if size.width() > size.height():
            writer.setPageOrientation(QPageLayout.Orientation.Landscape)
        writer.setPageMargins(QMarginsF(20, 20, 20, 20) * (not as_poster), QPageLayout.Unit.Point)
        scale = min(writer.width() / size.width(), writer.height() / size.height())
        with QPainter(writer) as painter:
            painter.scale(scale, scale)
            if as_poster:
                self._paint_poster(painter)
            else:
                self._paint(painter, PAPER)

    def _paint(self, painter: QPainter, theme: Theme) -> None:
        width = self._size.width() - 2 * _MARGIN
        title = QRectF(_MARGIN, _MARGIN - 8, width, _TITLE_HEIGHT)
        legend = QRectF(_MARGIN, title.bottom(), width, _LEGEND_HEIGHT)
        room = QRectF(_MARGIN, legend.bottom() + 8, *self.room.toTuple())
        paint_fitted(painter, title, self._title, 24, theme.on_felt, bold=True)
        view = self._cells_in_view
        marks = () if self.snapshot.is_plot else MapDrawing(Frame(view, room)).marks_in_view
        paint_legend(painter, legend, view.layout.picture, marks, theme)
        paint_picture(painter, room, view, theme)
        if self.cloud:
            paint_cloud(painter, room.translated(room.width(), 0), self.cloud, theme)
        paint_fitted(
            painter, QRectF(_MARGIN, room.bottom() + 8, width, _NOTE_HEIGHT), self._note(), 15, theme.on_felt
        )

    def _paint_poster(self, painter: QPainter) -> None:
        """The picture as a square, as many cells wide as the map in view is high, between large words."""
        theme, view, centred = LIGHT, self._cells_in_view, Qt.AlignmentFlag.AlignHCenter
        painter.fillRect(QRectF(0, 0, _POSTER.width() + 2, _POSTER.height() + 2), colour(ground(theme)))
        side = _POSTER.width() - 100
        paint_fitted(
            painter, QRectF(50, 50, side, 130), self._title, 58, theme.on_felt, bold=True, align=centred
        )
        is_bare = not view.layout.is_wrapped and len(self.area.rows) > 32
        view = view._replace(
            viewport=view.viewport._replace(rows=len(self.area.rows), size=None), is_bare=is_bare
        )
        picture = self.cloud._replace(level=None) if self.cloud and self.snapshot.shows_traps else view
        paint_picture(painter, QRectF(50, 200, side, side), picture, theme)
        paint_fitted(
            painter,
            QRectF(50, 220 + side, side, 130),
            self._note(with_map=picture is view),
            24,
            theme.on_felt,
            align=centred,
        )
        paint_legend(painter, QRectF(50, 1120, side - 130, 28), view.layout.picture, (), theme)
        right = Qt.AlignmentFlag.AlignRight
        paint_fitted(
            painter, QRectF(50, 1120, side, 28), "Last Stone", 17, theme.gold, bold=True, align=right
        )
