"""The pictures of docs/paper.md."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from build_scripts.pictures.studio import IMAGES, posed_window, save_picture
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.worksheet.dialog import WorksheetDialog
from laststone.gui.worksheet.output import Paper, size_of
from laststone.gui.worksheet.play_board import lay_out_board
from laststone.gui.worksheet.recording import lay_out_recording
from laststone.gui.worksheet.typesetting import paint_page

_BOARDS = ("bash-misere", "1-2-k", "count-to-100", "nim", "last-biscuit", "wythoff", "daisy")
_ACROSS, _GAP = 4, 12


def save_pages() -> None:
    paper = size_of(Paper.A4)
    pages = [lay_out_board(VARIANTS[name].set_up(), "", paper).page for name in _BOARDS]
    pages += lay_out_recording(VARIANTS["daisy"].set_up(), "", paper)
    small = paper * 0.6
    width, height = round(small.width()) + _GAP, round(small.height()) + _GAP
    image = QImage(_ACROSS * width + _GAP, 2 * height + _GAP, QImage.Format.Format_RGB32)
    image.fill(QColor("#d0d0d0"))
    with QPainter(image) as painter:
        for index, page in enumerate(pages):
            row, column = divmod(index, _ACROSS)
            area = QRectF(QPointF(_GAP + column * width, _GAP + row * height), small)
            painter.fillRect(area, Qt.GlobalColor.white)
            paint_page(painter, area, page, paper)
    image.convertToFormat(QImage.Format.Format_Grayscale8).save(str(IMAGES / "paper.png"), quality=0)


def main() -> None:
    with posed_window(1280, 660) as driver:
        dialog = WorksheetDialog(driver.window, VARIANTS["daisy"].set_up(), Random(4))
        dialog.show()
        driver.choose(dialog.paper, Paper.A4)
        driver.retype(dialog.heading, "Class 5: Daisy")
        save_picture(dialog, "worksheet")
        save_pages()


if __name__ == "__main__":
    main()
