"""Paint the program's icon into resources/icons:  uv run python -m build_scripts.make_icon"""

from PIL.ImageQt import fromqimage
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from build_scripts.project import ICONS
from laststone.gui.art.felt import paint_felt
from laststone.gui.art.pebbles import Stone, paint_pebble


def paint_icon(size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        margin = size / 32
        box = QRectF(0, 0, size, size).adjusted(margin, margin, -margin, -margin)
        paint_felt(painter, box, corner=round(size * 0.21))
        paint_pebble(painter, box.center(), size * 0.62, kind=Stone.GOLD)
    return image


if __name__ == "__main__":
    application = QGuiApplication(["", "-platform", "offscreen"])
    paint_icon(256).save(str(ICONS / "laststone.png"))
    for_windows_and_macos = fromqimage(paint_icon(1024))
    for_windows_and_macos.save(ICONS / "laststone.ico")
    for_windows_and_macos.save(ICONS / "laststone.icns")
