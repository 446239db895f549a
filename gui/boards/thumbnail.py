"""A game in miniature, by the same drawing as on the table or by its emblem."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap

from laststone.engine.rulesets.variants import Emblem, Variant
from laststone.gui.appearance.theme import Theme
from laststone.gui.art.drawing import blank
from laststone.gui.boards.by_picture import draw_scene
from laststone.gui.boards.drawing import Motion
from laststone.gui.boards.emblems import paint_emblem
from laststone.gui.boards.paint import paint_table
from laststone.gui.boards.scene import Scene

# Drawings keep their text readable, so a thumbnail is drawn at this height and then shrunk.
_HEIGHT = 200


def thumbnail(variant: Variant, size: QSize, ratio: float, theme: Theme) -> QPixmap:
    area = QRectF(0, 0, _HEIGHT * size.width() / size.height(), _HEIGHT)
    large = blank(area.width(), area.height(), max(size.height() * ratio / _HEIGHT, 1))
    with QPainter(large) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_table(painter, area, theme)
        if isinstance(variant.sample, Emblem):
            paint_emblem(painter, area, theme, variant.sample)
        else:
            setup = variant.set_up(variant.sample)
            scene = Scene(setup.picture, setup.rules, setup.start, setup.start, can_move=True, close_up=True)
            draw_scene(scene, area.adjusted(8, 12, -8, -12)).paint(painter, theme, Motion())
    small = large.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
    small.setDevicePixelRatio(ratio)
    return small
