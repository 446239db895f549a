"""The moves so far. Undone moves stay, greyed, until another move replaces them."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from laststone.engine.match import Match
from laststone.gui.boards.paint import fitted_text
from laststone.gui.play.phrases import move_parts
from laststone.gui.text import unbroken
from laststone.gui.theme import colour, current_theme
from laststone.gui.widgets.basics import Card, column, label, styled
from laststone.gui.widgets.shapes import fill_with

_Index = QModelIndex | QPersistentModelIndex
_LINE = 19


class _Moves(QAbstractListModel):
    def __init__(self, match: Match, parent: QWidget) -> None:
        super().__init__(parent)
        self.shown = match

    def show_match(self, match: Match) -> None:
        self.beginResetModel()
        self.shown = match
        self.endResetModel()

    @property
    def lines(self) -> int:
        """Long numbers get a line of their own."""
        longest = max(self.shown.game.start)
        return 1 if longest < 1000 else 2

    def rowCount(self, parent: _Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.shown.game.moves)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return unbroken("{} {}, {}".format(*move_parts(self.shown, index.row())))
        return None


class _MoveRow(QStyledItemDelegate):
    def __init__(self, moves: _Moves) -> None:
        super().__init__(moves)
        self._moves = moves

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(100, 12 + _LINE * self._moves.lines)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme, match, box = current_theme(), self._moves.shown, QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == match.game.cursor - 1:
            fill_with(painter, theme.accent_soft)
            painter.drawRoundedRect(box, 7, 7)
        line = QRectF(box.left() + 8, box.top() + 6, box.width() - 16, _LINE)
        name_width = min(line.width() * 0.36, 84)
        player, did, result = move_parts(match, index.row())
        rest = line.adjusted(name_width + 4, 0, 0, 0)
        one_line = self._moves.lines == 1
        did_box = rest.adjusted(0, 0, -rest.width() / 2 * one_line, 0)
        result_box = rest.adjusted(rest.width() / 2, 0, 0, 0) if one_line else line.translated(0, _LINE)
        text = theme.muted if index.row() >= match.game.cursor else theme.text
        for words, area, name, side in (
            (
                player,
                QRectF(line.left(), line.top(), name_width, _LINE),
                theme.muted,
                Qt.AlignmentFlag.AlignLeft,
            ),
            (did, did_box, text, Qt.AlignmentFlag.AlignLeft),
            (result, result_box, text, Qt.AlignmentFlag.AlignRight),
        ):
            fitted = fitted_text(painter, words, area.width(), 13)
            if index.row() >= match.game.cursor:
                struck = painter.font()
                struck.setStrikeOut(True)
                painter.setFont(struck)
            painter.setPen(colour(name))
            painter.drawText(area, side | Qt.AlignmentFlag.AlignVCenter, fitted)
        painter.restore()


class MoveList(Card):
    def __init__(self, match: Match) -> None:
        super().__init__()
        self._moves = _Moves(match, self)
        self.view = styled(QListView(), "moves")
        self.view.setModel(self._moves)
        self.view.setItemDelegate(_MoveRow(self._moves))
        self.view.setUniformItemSizes(True)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.setAccessibleName(self.tr("Moves"))
        self.view.setMinimumHeight(60)
        self._empty = label(self.tr("No moves yet."), "note")
        heading = column(label(self.tr("Moves"), "title"), self._empty, margins=(8, 0, 8, 0))
        self.setLayout(column(heading, self.view, margins=(7, 13, 7, 7)))

    def show_match(self, match: Match) -> None:
        self._empty.setVisible(not match.game.moves)
        if match is not self._moves.shown:
            self._moves.show_match(match)
            self.view.scrollTo(self._moves.index(max(match.game.cursor - 1, 0)))
