"""Paint the program's icon into resources/icons:  uv run python -m build_scripts.make_icon"""

from PIL.ImageQt import fromqimage
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from build_scripts.project import ICONS
from laststone.gui.appearance.theme import LIGHT
from laststone.gui.boards.stones import paint_stone
from laststone.gui.widgets.shapes import draw_diamond, fill_with


def paint_icon(size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(size / 256, size / 256)
        fill_with(painter, LIGHT.losing_soft)
        painter.drawRoundedRect(QRectF(8, 8, 240, 240), 54, 54)
        paint_stone(painter, LIGHT, QPointF(122, 134), 208)
        draw_diamond(painter, QPointF(192, 68), 44, LIGHT.losing_soft)
        draw_diamond(painter, QPointF(192, 68), 32, LIGHT.losing)
    return image


if __name__ == "__main__":
    paint_icon(256).save(str(ICONS / "laststone.png"))
    for_windows_and_macos = fromqimage(paint_icon(1024))
    for_windows_and_macos.save(ICONS / "laststone.ico")
    for_windows_and_macos.save(ICONS / "laststone.icns")
