"""The view as a picture with its title and legend, or as data. Pictures are always light, to suit paper."""

from enum import Enum

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSize
from PySide6.QtGui import QImage, QImageWriter, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from laststone.engine.formats.csv_writing import csv_text
from laststone.gui.appearance.text import joined, say, unbroken
from laststone.gui.appearance.theme import LIGHT, colour
from laststone.gui.explore.painting import legend, windows
from laststone.gui.explore.painting.drawing import GridDrawing
from laststone.gui.explore.painting.frame import Frame, Viewport
from laststone.gui.explore.painting.paint_grid import paint_grid
from laststone.gui.explore.phrases import description, title
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.widgets.fitted_label import paint_fitted

_MARGIN = 24
_TITLE_HEIGHT = 36
_NOTE_HEIGHT = 56
_SHARPNESS = 2


class Format(Enum):
    PNG = "png"
    SVG = "svg"
    PDF = "pdf"
    CSV = "csv"


class Page:
    """The whole cells of a view."""

    def __init__(self, snapshot: Snapshot, frame: Frame, room: QRectF, ratio: float) -> None:
        self._snapshot = snapshot = snapshot._replace(pointed=None)
        self._note = _note(snapshot)
        self._width = room.width()
        placed = QRectF(_MARGIN, _MARGIN + _TITLE_HEIGHT + legend.HEIGHT + 6, room.width(), room.height())
        viewport = Viewport(frame.left, frame.top, frame.size, frame.aspect)
        self.drawing = GridDrawing(
            snapshot, Frame(snapshot, viewport, placed, ratio, whole_cells=True), LIGHT
        )
        bottom = self.drawing.frame.plot.bottom() + (_NOTE_HEIGHT + 8 if self._note else 0)
        self._size = QSize(round(room.width()) + 2 * _MARGIN, round(bottom) + _MARGIN)

    def data(self, kind: Format, separator: str = ",") -> bytes:
        if kind is Format.CSV:
            return self.csv(separator).encode()
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        {Format.PNG: self._write_png, Format.SVG: self._write_svg, Format.PDF: self._write_pdf}[kind](buffer)
        data = bytes(buffer.data().data())
        if kind is Format.SVG:
            # Few readers have the program's typeface.
            return data.replace(b'font-family="Inter"', b'font-family="Inter, sans-serif"')
        return data

    def csv(self, separator: str) -> str:
        return csv_text(self._snapshot.layout.records(self.drawing.frame.area, self._snapshot.nim), separator)

    def image(self) -> QImage:
        image = QImage(self._size * _SHARPNESS, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.scale(_SHARPNESS, _SHARPNESS)
            self._paint(painter)
        return image

    def _write_png(self, buffer: QBuffer) -> None:
        QImageWriter(buffer, b"png").write(self.image())

    def _write_svg(self, buffer: QBuffer) -> None:
        generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
        generator.setOutputDevice(buffer)
        generator.setSize(self._size)
        generator.setViewBox(QRectF(0, 0, self._size.width(), self._size.height()))
        generator.setTitle(unbroken(title(self._snapshot)))
        generator.setDescription("Last Stone")
        with QPainter(generator) as painter:
            self._paint(painter)

    def _write_pdf(self, buffer: QBuffer) -> None:
        writer, size = QPdfWriter(buffer), self._size
        writer.setTitle(unbroken(title(self._snapshot)))
        writer.setCreator("Last Stone")
        writer.setPageSize(QPageSize.PageSizeId.A4)
        if size.width() > size.height():
            writer.setPageOrientation(QPageLayout.Orientation.Landscape)
        writer.setPageMargins(QMarginsF(20, 20, 20, 20), QPageLayout.Unit.Point)
        scale = min(writer.width() / size.width(), writer.height() / size.height())
        with QPainter(writer) as painter:
            painter.scale(scale, scale)
            self._paint(painter)

    def _paint(self, painter: QPainter) -> None:
        painter.fillRect(0, 0, self._size.width(), self._size.height(), colour(LIGHT.panel))
        box = QRectF(_MARGIN, _MARGIN - 4, self._width, _TITLE_HEIGHT)
        paint_fitted(painter, box, title(self._snapshot), 24, LIGHT.text, bold=True)
        box = QRectF(_MARGIN, _MARGIN + _TITLE_HEIGHT, self._width, legend.HEIGHT)
        legend.paint_legend(painter, box, legend.entries_for(self.drawing), LIGHT)
        if self._note:
            box = QRectF(_MARGIN, self.drawing.frame.plot.bottom() + 12, self._width, _NOTE_HEIGHT)
            width = windows.windows_width(self._snapshot, self._width)
            paint_fitted(painter, box.adjusted(0, 0, -width - 16, 0), self._note, 16, LIGHT.text)
            box = QRectF(box.right() - width, box.top() + 2, width, windows.HEIGHT)
            windows.paint_windows(painter, box, self._snapshot, LIGHT)
        paint_grid(painter, self.drawing, for_export=True)


def _note(snapshot: Snapshot) -> str:
    if snapshot.walk:
        return description(snapshot)
    if pattern := snapshot.pattern:
        return joined(*map(say, filter(None, (pattern.result, pattern.proof))))
    return ""
