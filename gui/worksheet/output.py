"""Pages on paper, or as a PDF."""

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from laststone.gui.worksheet.typesetting import Page, paint_page

Paper = QPageSize.PageSizeId
_LETTER_TERRITORIES = {"US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PR"}


def usual_paper() -> Paper:
    territory = QLocale.territoryToCode(QLocale.system().territory())
    return Paper.Letter if territory in _LETTER_TERRITORIES else Paper.A4


def size_of(paper: Paper) -> QSizeF:
    return QPageSize(paper).size(QPageSize.Unit.Point)


def paint_pages(device: QPagedPaintDevice, pages: list[Page], paper: Paper) -> bool:
    """Whether it worked. The device must have no margins, since the pages have their own."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    worked = True
    for index, page in enumerate(pages):
        worked = worked and (index == 0 or device.newPage())
        paint_page(painter, QRectF(0, 0, device.width(), device.height()), page, size_of(paper))
    return painter.end() and worked


def as_pdf(pages: list[Page], paper: Paper, title: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Last Stone")
    writer.setPageSize(QPageSize(paper))
    writer.setPageMargins(QMarginsF())
    paint_pages(writer, pages, paper)
    return bytes(buffer.data().data())
