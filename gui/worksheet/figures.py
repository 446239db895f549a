"""Positions and maps for paper: painted by the screen's own painters, on white and in shades of grey."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.exercises.trap_words import LONG_NUMBER
from laststone.engine.explore.marks import Mark
from laststone.gui.boards.by_picture import draw_scene
from laststone.gui.boards.drawing import Motion
from laststone.gui.boards.scene import Scene, Side
from laststone.gui.map.cell_art import has_art
from laststone.gui.map.exercise_view import view_of_cells
from laststone.gui.map.paint_map import paint_map
from laststone.gui.map.tiles import PAPER
from laststone.gui.map.view import Viewport

_USUAL_SIZE = QSizeF(330, 230)
_SIZES = {"count": QSizeF(250, 112), "strip": QSizeF(330, 150), "flower": QSizeF(260, 200)}
_SHARPNESS = 2.5
_MOST_DRAWN_ROWS, _MOST_DRAWN_PAIR_ROWS = 4, 7
_UNINKED = PAPER._replace(well="#ffffff", card="#ffffff")
_GROOVED = _UNINKED._replace(well="#c4c4c4")
"""For pieces, whose pale groove shows where one pile ends and the next begins."""
_COUNTER = Side(colour="#d0d0d0")
# Pieces are pale so as to stand out on the felt. On paper, their edges must be darker.
_DARKENED = np.rint(255 * np.linspace(0, 1, 256) ** 1.7).astype(np.uint8)


def position_size(picture: Picture) -> QSizeF:
    """The room that a drawing is laid out in. On paper, each of its pixels is about half a point."""
    return _SIZES.get(picture.name, _USUAL_SIZE)


@lru_cache(maxsize=16)
def position_image(
    rules: Ruleset, picture: Picture, position: Position, period: int | None, language: str
) -> QImage:
    """No row is as wide as the `period`, which would line the traps up. `language` only keys the cache."""
    scene = Scene(picture, rules, position, position, sides=(_COUNTER, _COUNTER), row_width_to_avoid=period)
    theme = _GROOVED if has_art(picture.name) else _UNINKED
    image = _in_grey(
        position_size(picture),
        lambda painter, area: draw_scene(scene, area).paint(painter, theme, Motion()),
    )
    pixels = np.frombuffer(image.bits(), np.uint8)
    pixels[:] = _DARKENED[pixels]
    return image


@lru_cache(maxsize=4)
def map_image(
    rules: Ruleset,
    picture: Picture,
    cells: tuple[Position, ...],
    columns: int,
    marked: frozenset[Position],
    points: tuple[float, float],
) -> QImage:
    """`points` are its width and height on the page."""
    view = view_of_cells(rules, picture, cells, columns).with_marks(dict.fromkeys(marked, Mark.TRAP))
    if view.layout.is_wrapped and (view.viewport.rows > _MOST_DRAWN_ROWS or cells[-1][0] >= LONG_NUMBER):
        # Many cells, or long numbers, need width more than they need drawings.
        view = view._replace(viewport=Viewport(view.viewport.rows, stretch=2))
    # With more pixels to a point, the cells of a few pairs are large enough to show their piles.
    has_few_pairs = not view.layout.is_wrapped and view.viewport.rows <= _MOST_DRAWN_PAIR_ROWS
    size = QSizeF(*points) * (2.4 if has_few_pairs else 1.5)
    return _in_grey(size, lambda painter, area: paint_map(painter, area, view, PAPER))


def _in_grey(size: QSizeF, paint: Callable[[QPainter, QRectF], object]) -> QImage:
    image = QImage((size * _SHARPNESS).toSize(), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_SHARPNESS)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter, QRectF(2, 2, size.width() - 4, size.height() - 4))
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    grey.setDevicePixelRatio(1)
    return grey
