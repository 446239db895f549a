"""Pages on paper, or as a PDF."""

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from laststone.gui.worksheet.typesetting import Page, paint_page

Paper = QPageSize.PageSizeId
_LETTER_TERRITORIES = {"US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PR"}


def usual_paper() -> Paper:
    territory = QLocale.territoryToCode(QLocale.system().territory())
    return Paper.Letter if territory in _LETTER_TERRITORIES else Paper.A4


def size_of(paper: Paper, *, is_wide: bool = False) -> QSizeF:
    size = QPageSize(paper).size(QPageSize.Unit.Point)
    return size.transposed() if is_wide else size


def load_paper(device: QPagedPaintDevice, paper: Paper, *, is_wide: bool) -> None:
    way = QPageLayout.Orientation
    device.setPageSize(QPageSize(paper))
    device.setPageOrientation(way.Landscape if is_wide else way.Portrait)


def paint_pages(device: QPagedPaintDevice, pages: list[Page], paper: QSizeF) -> bool:
    """Whether it worked. The device must have no margins, since the pages have their own."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    worked = True
    for index, page in enumerate(pages):
        worked = worked and (index == 0 or device.newPage())
        paint_page(painter, QRectF(0, 0, device.width(), device.height()), page, paper)
    return painter.end() and worked


def as_pdf(pages: list[Page], paper: Paper, title: str, *, is_wide: bool = False) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Last Stone")
    load_paper(writer, paper, is_wide=is_wide)
    writer.setPageMargins(QMarginsF())
    paint_pages(writer, pages, size_of(paper, is_wide=is_wide))
    return bytes(buffer.data().data())
