"""The moves so far. Undone ones stay, struck out; in a review, missed wins are marked."""

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from laststone.gui.appearance.text import unbroken
from laststone.gui.appearance.theme import colour, current_theme, font
from laststone.gui.boards.paint import draw_badge, fitted_text
from laststone.gui.play.phrases import move_parts, move_sentence
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import styled
from laststone.gui.widgets.shapes import draw_rounded

_Index = QModelIndex | QPersistentModelIndex
_LINE = 19


class _Moves(QAbstractListModel):
    def __init__(self, snapshot: Snapshot, parent: QWidget) -> None:
        super().__init__(parent)
        self.snapshot = snapshot

    @property
    def lines(self) -> int:
        """Long numbers, and the pile, get a line of their own."""
        start = self.snapshot.match.game.start
        return 1 if max(start) < 1000 and len(start) == 1 else 2

    @property
    def current(self) -> int:
        viewing = self.snapshot.viewing
        return self.snapshot.match.game.cursor - 1 if viewing is None else viewing

    @property
    def is_review(self) -> bool:
        return bool(self.snapshot.judgements) and self.snapshot.viewing is not None

    def is_mistake(self, move: int) -> bool:
        return self.is_review and self.snapshot.judgements[move].better is not None

    def rowCount(self, parent: _Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.snapshot.match.game.moves)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        text = unbroken(move_sentence(self.snapshot.match, index.row()))
        return self.tr("{move} A missed win.").format(move=text) if self.is_mistake(index.row()) else text


class _Painter(QStyledItemDelegate):
    def __init__(self, moves: _Moves) -> None:
        super().__init__(moves)
        self._moves = moves

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(100, 12 + _LINE * self._moves.lines)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme, moves, box, move = current_theme(), self._moves, QRectF(option.rect), index.row()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if move == moves.current or option.state & QStyle.StateFlag.State_MouseOver:
            draw_rounded(painter, box, 7, theme.accent_soft if move == moves.current else theme.window)
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_rounded(painter, box.adjusted(1, 1, -1, -1), 6, edge=theme.accent, edge_width=2)
        line = QRectF(box.left() + 8, box.top() + 6, box.width() - 16, _LINE)
        if moves.is_mistake(move):
            draw_badge(painter, theme, QPointF(line.left() + 5, line.center().y()), 7, good=False)
        self._paint_words(painter, line.adjusted(16 if moves.is_review else 0, 0, 0, 0), move)
        painter.restore()

    def _paint_words(self, painter: QPainter, line: QRectF, move: int) -> None:
        theme, match = current_theme(), self._moves.snapshot.match
        size = 13 if line.width() > 185 else 12
        is_undone, name_width = move >= match.game.cursor, min(max(line.width() * 0.35, size * 4.9), 84)
        rest = line.adjusted(name_width + 4, 0, 0, 0)
        if self._moves.lines == 1:
            boxes = rest.adjusted(0, 0, -rest.width() * 0.48, 0), rest.adjusted(rest.width() * 0.53, 0, 0, 0)
        else:
            boxes = rest, line.translated(0, _LINE)
        areas = (QRectF(line.left(), line.top(), name_width, _LINE), *boxes)
        for part, (words, area) in enumerate(zip(move_parts(match, move), areas, strict=True)):
            if part == 0:
                painter.setFont(font(size))
                fitted = painter.fontMetrics().elidedText(
                    words, Qt.TextElideMode.ElideRight, int(area.width())
                )
            else:
                fitted = fitted_text(painter, words, area.width(), size)
            typeface = painter.font()
            typeface.setStrikeOut(is_undone)
            painter.setFont(typeface)
            painter.setPen(colour(theme.muted if is_undone or part == 0 else theme.text))
            side = Qt.AlignmentFlag.AlignRight if part == 2 else Qt.AlignmentFlag.AlignLeft
            painter.drawText(area, side | Qt.AlignmentFlag.AlignVCenter, fitted)


class MoveRows(QListView):
    chosen = Signal(int)

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__()
        self._moves = _Moves(snapshot, styled(self, "moves"))
        self.setModel(self._moves)
        self.setItemDelegate(_Painter(self._moves))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(self.tr("Moves"))
        self.setMinimumHeight(40)
        self.clicked.connect(self._choose)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        moves = self._moves
        if snapshot.match.game.moves is moves.snapshot.match.game.moves:
            moves.snapshot = snapshot
            self.viewport().update()
        else:
            moves.beginResetModel()
            moves.snapshot = snapshot
            moves.endResetModel()
        self.setCurrentIndex(moves.index(max(moves.current, 0)))

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(index.row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape or event.text().isdecimal():
            event.ignore()
            return
        before = self.currentIndex()
        super().keyPressEvent(event)
        is_chosen = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if is_chosen or self.currentIndex() != before:
            # Or the same Enter would reach the board, and undo the moves that came later.
            event.accept()
            self._choose(self.currentIndex())
