"""What lies round a map: the numbers along its edges, the periods beside rows of k, and the handle."""

from collections import Counter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from laststone.engine.charts.style import chart_style
from laststone.engine.core.messages import Message
from laststone.gui.appearance.text import say, translate
from laststone.gui.appearance.theme import Theme
from laststone.gui.boards.paint import RIGHT, draw_text, fitted_number
from laststone.gui.map.frame import SMALLEST_LABELLED_ROW, Frame
from laststone.gui.map.labels import Label, brief, last_digits, paint_labels, round_steps, text_width
from laststone.gui.widgets.fitted_label import paint_fitted
from laststone.gui.widgets.shapes import fill_with


def paint_edges(painter: QPainter, frame: Frame, theme: Theme, *, labels_rows: bool) -> None:
    view, layout = frame.view, frame.view.layout
    if labels_rows and (view.can_rewrap or not layout.is_wrapped):
        _paint_row_labels(painter, frame, theme)
    if not layout.is_wrapped:
        _paint_column_labels(painter, frame, theme)
    if layout.has_periods_beside and view.shows_traps and frame.cell_height >= SMALLEST_LABELLED_ROW:
        _paint_periods(painter, frame, theme)
    if not frame.handle.isEmpty():
        _paint_handle(painter, frame.handle, theme)


def _middles(frame: Frame, rows: range) -> dict[int, float]:
    """The height of each row's middle, leaving out rows that are mostly out of view."""
    top, bottom = max(frame.plot.top(), frame.room.top() + frame.label_size * 0.45), frame.plot.bottom()
    middles = {row: frame.y_of(row) + frame.cell_height / 2 for row in rows}
    return {row: middle for row, middle in middles.items() if top <= middle <= bottom}


def _paint_row_labels(painter: QPainter, frame: Frame, theme: Theme) -> None:
    layout, size = frame.view.layout, frame.label_size
    room = size * (1.6 if frame.cell_height >= SMALLEST_LABELLED_ROW else 3)
    if layout.has_periods_beside and frame.cell_height >= SMALLEST_LABELLED_ROW:
        # Each game is named, since its period stands beside it.
        room, size = 0, min(size, max(int(frame.cell_height) - 2, 10))
    middles = _middles(frame, round_steps(frame.area.rows, frame.cell_height, room, layout.row_label(0)))
    ink, right = theme.on_felt_muted, frame.plot.left() - 7
    labels = (Label(brief(layout.row_label(row)), size, ink, right, y) for row, y in middles.items())
    paint_labels(painter, labels)
    if layout.has_periods_beside:
        right = max(frame.plot.left() - 7, frame.room.left() + text_width("k ↑", size) + 2)
        corner = QRectF(right - 40, frame.plot.bottom(), 40, size * 1.8)
        draw_text(painter, corner, "k ↑", size, theme.on_felt, bold=True, align=RIGHT)


def _paint_column_labels(painter: QPainter, frame: Frame, theme: Theme) -> None:
    plot, columns, size = frame.plot, frame.area.columns, frame.label_size
    write = brief if text_width(brief(columns[-1]), size) * 2.5 < plot.width() else last_digits
    width = text_width("0" * len(write(columns[-1])), size)
    for column in round_steps(columns, frame.cell_width, width + 6 + 24 * (frame.cell_width < 12)):
        box = QRectF(frame.x_of(column), plot.bottom(), frame.cell_width, size * 1.8)
        half, middle = text_width(write(column), size) / 2, box.center().x()
        if (
            plot.left() <= middle <= plot.right()
            and plot.left() - 6 <= middle - half <= frame.room.right() - 2 * half
        ):
            draw_text(painter, box, write(column), size, theme.on_felt_muted)


def _paint_periods(painter: QPainter, frame: Frame, theme: Theme) -> None:
    """Where each row's pattern sets in, and its period, which is bold if most rows have another."""
    layout, left, width = frame.view.layout, frame.plot.right(), frame.label_size * 4.4
    size, muted = min(frame.label_size, int(frame.cell_height) - 2), theme.on_felt_muted
    headings = say(Message(chart_style(layout.picture).period_edge)), translate("Map", "period")
    for index, heading in enumerate(headings):
        box = QRectF(left + index * width, frame.plot.bottom(), width, frame.label_size * 1.8)
        draw_text(painter, box, heading, size, theme.on_felt, bold=True, align=RIGHT)
    games = layout.games_in(frame.area.rows)
    counts = Counter(period.period for game in games.values() if (period := game.periods.get(False)))
    usual = next((period for period, rows in counts.most_common(1) if 2 * rows > len(games)), None)
    labels = []
    for row, y in _middles(frame, frame.area.rows).items():
        if (game := games.get(layout.row_label(row))) is None:
            continue
        if (period := game.periods.get(False)) is None:
            labels.append(Label("?" if False in game.periods else "…", size, muted, left + 2 * width, y))
            continue
        if (edge := layout.picture.numbering.shown(period.preperiod)) >= 0:
            labels.append(Label(*fitted_number(edge, width - 4, size), muted, left + width, y))
        is_unusual = usual not in (None, period.period)
        ink = theme.on_felt if is_unusual else muted
        labels.append(
            Label(*fitted_number(period.period, width - 4, size), ink, left + 2 * width, y, is_unusual)
        )
    paint_labels(painter, labels)


def _paint_handle(painter: QPainter, box: QRectF, theme: Theme) -> None:
    grip = QRectF(0, 0, 12, min(76, box.height() / 3))
    grip.moveCenter(box.center() - QPointF(0, 12))
    fill_with(painter, theme.on_felt, 0.55)
    painter.drawRoundedRect(grip, 6, 6)
    words, centred = translate("Map", "Drag to rewrap"), Qt.AlignmentFlag.AlignHCenter
    below = QRectF(box.left() + 2, grip.bottom() + 3, box.width() - 4, 34)
    paint_fitted(painter, below, words, 12, theme.on_felt_muted, align=centred)
