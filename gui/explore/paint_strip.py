"""The strip of a proof: its pieces, the lap that repeats above them, and the two equal windows below."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from laststone.engine.explore.marks import Mark
from laststone.engine.rulesets.proved_rules import ProofStrip, Tile
from laststone.gui.appearance.text import fill, translate
from laststone.gui.appearance.theme import Theme
from laststone.gui.boards.paint import draw_text
from laststone.gui.map.labels import text_width
from laststone.gui.map.tiles import paint_tile
from laststone.gui.widgets.shapes import fill_with, stroke_with

_NARROWEST, _WIDEST = 13, 56
_DOTS = 1.1
"""The room that dots take, in tiles."""


def paint_strip(painter: QPainter, box: QRectF, strip: ProofStrip, theme: Theme) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    line = min(box.height() / 6.4, 22)
    size = max(line * 0.68, 10)
    band = QRectF(box.left(), box.top() + line * 1.5, box.width(), box.height() - line * 4.6)
    on_card = theme._replace(felt="", on_felt=theme.text, border=theme.faint)
    placed = _placed(strip.tiles(int(box.width() / _NARROWEST * 0.8)), band)
    for (tile, cell), (following, beside) in zip(placed, [*placed[1:], placed[-1]], strict=True):
        mark = Mark.REACHED if tile.pile == strip.turn else Mark(tile.is_losing)
        paint_tile(painter, cell.adjusted(1, 1, -1, -1), mark, on_card)
        if following.pile > tile.pile + 1:
            draw_text(
                painter, QRectF(cell.topRight(), beside.bottomLeft()), "···", size + 2, theme.muted, bold=True
            )
    _paint_labels(
        painter, placed, strip.turn, QRectF(box.left() - 4, band.bottom(), box.width() + 8, line), theme
    )

    def span(piles: range) -> QRectF:
        inside = [cell for tile, cell in placed if tile.pile in piles]
        return inside[0].united(inside[-1]).adjusted(2, 0, -2, 0)

    laps = (
        (range(strip.lap.start), translate("Strip", "the start")),
        (strip.lap, fill(translate("Strip", "one lap: {period}"), period=strip.period_label)),
        (range(strip.lap.stop, strip.stop), translate("Strip", "the same again, and so for ever")),
    )
    for piles, text in laps:
        if piles:
            _paint_bracket(painter, span(piles), text, line, theme)
    names = translate("Strip", "a window"), translate("Strip", "the same window again")
    for index, (window, text) in enumerate(zip(strip.windows, names, strict=True)):
        bar = span(window)
        bar = QRectF(bar.left(), band.bottom() + line * (1.1 + index), bar.width(), line * 0.92)
        fill_with(painter, theme.accent_soft)
        painter.drawRoundedRect(bar, 4, 4)
        if text_width(text, int(size)) + 4 < bar.width():
            draw_text(painter, bar, text, size, theme.accent)


def _placed(tiles: list[Tile], band: QRectF) -> list[tuple[Tile, QRectF]]:
    gaps = [0, *(after.pile > before.pile + 1 for before, after in pairwise(tiles))]
    width = min(band.width() / (len(tiles) + _DOTS * sum(gaps)), _WIDEST)
    lefts = accumulate(1 + _DOTS * gap for gap in gaps)
    return [
        (tile, QRectF(band.left() + (left - 1) * width, band.top(), width, band.height()))
        for tile, left in zip(tiles, lefts, strict=True)
    ]


def _paint_labels(
    painter: QPainter, placed: list[tuple[Tile, QRectF]], turn: int | None, row: QRectF, theme: Theme
) -> None:
    """As many as fit, the most telling first."""
    size, taken = int(max(row.height() * 0.66, 10)), list[QRectF]()
    for tile, cell in sorted(
        placed, key=lambda each: (each[0].pile != turn, not each[0].is_edge, not each[0].is_losing)
    ):
        text = tile.label.replace(" ", "")
        width = text_width(text, size) + 6
        left = min(max(cell.center().x() - width / 2, row.left()), row.right() - width)
        box = QRectF(left, row.top(), width, row.height())
        if not any(map(box.intersects, taken)):
            taken.append(box)
            draw_text(painter, box, text, size, theme.text if tile.is_edge else theme.muted)


def _paint_bracket(painter: QPainter, over: QRectF, text: str, line: float, theme: Theme) -> None:
    top, size = over.top() - line * 0.45, int(max(line * 0.68, 10))
    stroke_with(painter, theme.muted, 1.2)
    corners = (over.left(), top + 4), (over.left(), top), (over.right(), top), (over.right(), top + 4)
    painter.drawPolyline([QPointF(*corner) for corner in corners])
    if text_width(text, size) * 1.08 < over.width() + 8:
        draw_text(
            painter, QRectF(over.left(), top - line, over.width(), line), text, size, theme.muted, bold=True
        )
