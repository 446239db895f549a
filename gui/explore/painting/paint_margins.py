"""The numbers along the grid's edges, and the periods beside a family's rows."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from laststone.engine.charts.style import chart_style
from laststone.engine.core.messages import Message
from laststone.engine.explore.layout import Layout
from laststone.engine.rulesets.findings import SubtractionFindings
from laststone.gui.appearance.text import say, translate
from laststone.gui.appearance.theme import colour
from laststone.gui.boards.paint import LEFT, draw_number, draw_text, fitted_text
from laststone.gui.explore.painting.drawing import GridDrawing
from laststone.gui.explore.painting.labels import brief, last_digits, text_width
from laststone.gui.widgets.fitted_label import abridged

_LONGEST_LABEL_STEP = 6
_RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextDontClip.value


def paint_margins(painter: QPainter, drawing: GridDrawing, stressed_row: int | None) -> None:
    _paint_column_labels(painter, drawing)
    _paint_row_labels(painter, drawing, stressed_row)
    if drawing.snapshot.lists_periods and drawing.frame.labels_every_row:
        _paint_periods(painter, drawing, drawing.snapshot.layout)


def _every(indexes: range, cell: float, room: float, first: int = 0) -> Iterator[int]:
    """Indexes with round labels, that much room apart. Index 0 has the label `first`."""
    step = next(step for power in count() for base in (1, 2, 5) if (step := base * 10**power) * cell >= room)
    return iter(range(indexes.start + -(indexes.start + first) % step, indexes.stop, step))


def _paint_column_labels(painter: QPainter, drawing: GridDrawing) -> None:
    frame, layout, size = drawing.frame, drawing.snapshot.layout, drawing.frame.label_size
    if not frame.labels_columns:
        return
    has_room = text_width(brief(frame.area.columns[-1]), size) * 2.5 < frame.plot.width()
    write = brief if has_room else last_digits
    width = text_width(write(frame.area.columns[-1]), size)
    top, plot = frame.plot.top() - frame.heading_height, frame.plot
    columns, room = frame.area.columns, width * 1.15 + 4 + 20 * (frame.cell_width < 12)
    # Labels in step with the pattern stand over the same stripe each time.
    step = drawing.usual_period or 0
    in_step = 1 < step <= _LONGEST_LABEL_STEP and step * frame.cell_width >= room
    labelled = columns[-columns.start % step :: step] if in_step else _every(columns, frame.cell_width, room)
    for column in labelled:
        text = write(column)
        box = QRectF(frame.x_of(column), top, frame.cell_width, frame.heading_height)
        half = width / 2 if len(text) > 3 else 0
        if plot.left() - 6 <= box.center().x() - half and box.center().x() + half <= plot.right() - 3:
            draw_text(painter, box, text, size, drawing.theme.muted)
            if width > 2 * frame.cell_width:
                painter.fillRect(
                    QRectF(box.center().x() - 0.5, box.bottom() - 5, 1, 4), colour(drawing.theme.muted)
                )
    if len(layout.variables) > 1:
        across, down = layout.variables
        corner = QRectF(plot.left() - frame.label_width, top, frame.label_width - 6, frame.heading_height)
        axes = f"{down}\u2009\\\u2009{across}"
        draw_text(painter, corner, axes, size, drawing.theme.muted, bold=True, align=_RIGHT)


def _row_box(drawing: GridDrawing, row: int, left: float, width: float) -> QRectF | None:
    frame = drawing.frame
    box = QRectF(left, frame.y_of(row), width, frame.cell_height)
    margin = frame.label_size / 2 if row else 0
    return box if frame.plot.top() + margin <= box.center().y() <= frame.plot.bottom() - margin else None


def _paint_row_labels(painter: QPainter, drawing: GridDrawing, stressed_row: int | None) -> None:
    frame, snapshot = drawing.frame, drawing.snapshot
    if not snapshot.layout.labels_edges and drawing.numbering and not drawing.numbering[1]:
        return
    size = min(frame.label_size, int(frame.cell_height) - 1) if frame.labels_every_row else frame.label_size
    first = snapshot.layout.row_label(0)
    for row in _every(frame.area.rows, frame.cell_height, 0 if frame.labels_every_row else size * 2, first):
        if box := _row_box(drawing, row, frame.plot.left() - frame.label_width, frame.label_width - 8):
            name = drawing.theme.text if row == stressed_row else drawing.theme.muted
            is_lit, text = row in (drawing.lit_rows or ()), brief(snapshot.layout.row_label(row))
            draw_text(
                painter, box, text, size, drawing.theme.accent if is_lit else name, bold=is_lit, align=_RIGHT
            )


def _paint_periods(painter: QPainter, drawing: GridDrawing, layout: Layout) -> None:
    frame, theme, nim = drawing.frame, drawing.theme, drawing.snapshot.nim
    size = min(frame.label_size, int(frame.cell_height) - 1)
    width, left = frame.period_width, frame.plot.right()
    heading = QRectF(
        left, frame.plot.top() - frame.heading_height, frame.preperiod_width, frame.heading_height
    )
    rest = frame.notes_width - frame.preperiod_width - width - size * 1.5
    draw_text(
        painter,
        heading,
        say(Message(chart_style(layout.picture).period_edge)),
        size,
        theme.muted,
        bold=True,
        align=_RIGHT,
    )
    heading.translate(width, 0)
    draw_text(painter, heading, translate("Grid", "period"), size, theme.muted, bold=True, align=_RIGHT)
    if drawing.snapshot.shows_remainders:
        heading.moveLeft(heading.right() + size * 1.5)
        text = fitted_text(painter, translate("Grid", "losing remainders"), rest, size, bold=True)
        painter.drawText(heading, LEFT, text)
    games = layout.games_in(frame.area.rows)
    for row in frame.area.rows:
        game, first = games.get(layout.row_label(row)), _row_box(drawing, row, left, frame.preperiod_width)
        if game is None or first is None:
            continue
        second, period = QRectF(first.right(), first.top(), width, first.height()), game.periods.get(nim)
        if period is None:
            draw_text(painter, second, "?" if nim in game.periods else "…", size, theme.muted, align=_RIGHT)
            continue
        unusual = drawing.usual_period not in (None, period.period)
        if (edge := layout.picture.numbering.shown(period.preperiod)) >= 0:
            draw_number(painter, first, edge, size, theme.muted, align=_RIGHT)
        name = theme.text if unusual else theme.muted
        draw_number(painter, second, period.period, size, name, bold=unusual, align=_RIGHT)
        if drawing.snapshot.shows_remainders and isinstance(game, SubtractionFindings):
            box = QRectF(second.right() + size * 1.5, first.top(), rest, first.height())
            _paint_remainders(painter, drawing, box, game, size)


def _paint_remainders(
    painter: QPainter, drawing: GridDrawing, box: QRectF, game: SubtractionFindings, size: int
) -> None:
    told = game.remainders_in_brief(drawing.snapshot.layout.picture)
    if drawing.snapshot.nim and (period := game.periods.get(False)):
        told = Message("mod {period}: {remainders}", period=period.period, remainders=told)
    text = say(told)
    draw_text(painter, box, _cut_between_items(text, box.width(), size), size, drawing.theme.text, align=LEFT)


@lru_cache(maxsize=256)
def _cut_between_items(text: str, width: float, size: int) -> str:
    text = abridged(text)
    while text_width(text, size) > width and ", " in text.removesuffix(", …"):
        text = f"{text.removesuffix(', …').rpartition(', ')[0]}, …"
    return text if text_width(text, size) <= width else "…"
