"""The label that says what a click would do, or why it may not."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from laststone.engine.core.moves import Move
from laststone.gui.appearance.text import say
from laststone.gui.appearance.theme import Theme
from laststone.gui.boards.drawing import Drawing
from laststone.gui.boards.paint import draw_caption


def paint_move_label(painter: QPainter, theme: Theme, drawing: Drawing, move: Move, centre: QPointF) -> None:
    scene = drawing.scene
    # A hint is put into words under the board.
    if not scene.is_past and move != scene.hint:
        words = scene.menu.objection(move) or scene.describe(move).instruction
        draw_caption(painter, centre, drawing.area, say(words), 14 * drawing.scale, theme.on_ink, theme.ink)
