"""Pupils by stages. Names and headings stay in view while the rest scrolls."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from laststone.engine.lessons.results.class_results import ClassResults
from laststone.engine.lessons.results.outcome import Standing, outcome_of
from laststone.engine.lessons.results.pupil_work import stage_name
from laststone.gui.appearance.text import fill, say, translate
from laststone.gui.appearance.theme import Theme, blend, colour, current_theme, font
from laststone.gui.practise.felt import breakable
from laststone.gui.widgets.basics import styled
from laststone.gui.widgets.fitted_label import paint_fitted
from laststone.gui.widgets.shapes import box_round, draw_rounded
from laststone.gui.widgets.touch import scroll_by_touch

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_NO_PARENT = QModelIndex()
_NAME_SIZE, _PILL_SIZE = 15, 13
_NAME_INDENT, _SHORTEST_NAMES = 14, 100
_LOWEST_ROW, _HIGHEST_ROW, _HEADINGS_HEIGHT = 34, 50, 46
_WIDEST_PILL = 132


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.show_results(ClassResults())

    def show_results(self, results: ClassResults) -> None:
        self.beginResetModel()
        lesson = results.lesson
        stages = lesson.stages if lesson else ()
        self.names = [say(row.name) for row in results.rows]
        self.headings = [say(stage_name(lesson, index)) for index in range(len(stages))] if lesson else []
        self.outcomes = [[*map(outcome_of, stages, row.result.scores)] for row in results.rows]
        self.endResetModel()

    def rowCount(self, parent: _Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.names)

    def columnCount(self, parent: _Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        texts = self.headings if orientation is Qt.Orientation.Horizontal else self.names
        return texts[section] if role == _Role.DisplayRole and 0 <= section < len(texts) else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if not index.isValid() or role not in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return None
        words = self.outcomes[index.row()][index.column()].words
        if role == _Role.DisplayRole:
            return say(words)
        template = translate("ClassTable", "{name}, {stage}: {outcome}")
        return fill(
            template, name=self.names[index.row()], stage=self.headings[index.column()], outcome=words
        )


class ClassTable(QTableView):
    pupil_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        styled(self, "class")
        self.cells = _Model(self)
        self.setHorizontalHeader(_Headings(self))
        self.setVerticalHeader(_Names(self))
        self.setModel(self.cells)
        self.setItemDelegate(_Pills(self))
        self.setAccessibleName(self.tr("Pupils by stages"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setSectionsClickable(True)
        self.names_width = self._longest_name = self._least_column = 0

    def show_results(self, results: ClassResults, chosen_row: int) -> None:
        self.cells.show_results(results)
        self._longest_name = _widest(self.cells.names, _NAME_SIZE) + _NAME_INDENT + 10
        words = {outcome.words for row in self.cells.outcomes for outcome in row}
        self._least_column = min(max(_widest([*map(say, words)], _PILL_SIZE), 52) + 20, _WIDEST_PILL)
        self._share_room()
        self.setCurrentIndex(self.cells.index(chosen_row, 0))

    def _share_room(self) -> None:
        # Room is always left for the scroll bars, so that their coming and going changes nothing.
        bar, stages = self.verticalScrollBar().sizeHint().width(), max(self.cells.columnCount(), 1)
        spare = self.width() - bar - stages * self._least_column
        # Long names give way if every stage is then in view.
        most = spare if spare >= _SHORTEST_NAMES else self.width() // 4
        self.names_width = max(min(self._longest_name, most), _SHORTEST_NAMES)
        width = (self.width() - self.names_width - bar) // stages
        height = (self.height() - _HEADINGS_HEIGHT - bar) // max(self.cells.rowCount(), 1)
        self.verticalHeader().setFixedWidth(self.names_width)
        self.horizontalHeader().setDefaultSectionSize(max(width, self._least_column))
        self.verticalHeader().setDefaultSectionSize(min(max(height, _LOWEST_ROW), _HIGHEST_ROW))
        self.updateGeometries()

    def paint_row_ground(self, painter: QPainter, row: int, part: QRect, left: int) -> None:
        """One part of the band round the chosen row. The whole band starts at `left`."""
        if row == self.currentIndex().row():
            theme, width = current_theme(), self.names_width + self.horizontalHeader().length()
            painter.setClipRect(part)
            band = QRectF(left, part.top(), width, part.height()).adjusted(1, 1.5, -1, -1.5)
            draw_rounded(painter, band, 10, theme.accent_soft, theme.accent, 1.5)

    def currentChanged(self, current: _Index, previous: _Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()
        self.verticalHeader().viewport().update()
        if current.isValid() and current.row() != previous.row():
            self.pupil_chosen.emit(current.row())

    def keyboardSearch(self, search: str) -> None:
        """A letter goes to the next pupil whose name starts with it."""
        names, current = self.cells.names, self.currentIndex()
        for step in range(1, len(names) + 1):
            row = (current.row() + step) % len(names)
            if search and names[row].casefold().startswith(search.casefold()):
                self.setCurrentIndex(self.cells.index(row, max(current.column(), 0)))
                return

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()
        super().resizeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        scroll_by_touch(self)
        super().showEvent(event)


def _widest(texts: list[str], size: int) -> int:
    return max(map(QFontMetrics(font(size, bold=True)).horizontalAdvance, texts), default=0)


class _Headings(QHeaderView):
    def __init__(self, table: ClassTable) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._cells = table.cells
        self.setFixedHeight(_HEADINGS_HEIGHT)

    def paintSection(self, painter: QPainter, rect: QRect, index: int) -> None:
        box, words = QRectF(rect).adjusted(3, 2, -3, -2), breakable(self._cells.headings[index])
        centred = Qt.AlignmentFlag.AlignHCenter
        paint_fitted(painter, box, words, _PILL_SIZE, current_theme().muted, bold=True, align=centred)


class _Names(QHeaderView):
    def __init__(self, table: ClassTable) -> None:
        super().__init__(Qt.Orientation.Vertical, table)
        self._table = table

    def sizeHint(self) -> QSize:
        return QSize(self.minimumWidth(), 0)

    def paintSection(self, painter: QPainter, rect: QRect, index: int) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._table.paint_row_ground(painter, index, rect, 0)
        box = rect.adjusted(_NAME_INDENT, 0, -4, 0)
        painter.setFont(font(_NAME_SIZE, bold=True))
        painter.setPen(colour(current_theme().text))
        # The end of a name is kept, since that is often what tells two pupils apart.
        name = painter.fontMetrics().elidedText(
            self._table.cells.names[index], Qt.TextElideMode.ElideMiddle, box.width()
        )
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, name)


def _pill_colours(standing: Standing, theme: Theme) -> tuple[str, str, str]:
    """The ground, the edge and the ink."""
    return {
        Standing.SURE: (theme.accent, "", theme.on_accent),
        Standing.GOT_THERE: (blend(theme.panel, theme.accent, 0.24), "", theme.text),
        Standing.NEEDS_HELP: (theme.losing_soft, "", theme.text),
        Standing.UNFINISHED: (theme.panel, theme.losing, theme.text),
        Standing.NOT_YET: (theme.panel, theme.border, theme.muted),
    }[standing]


class _Pills(QStyledItemDelegate):
    def __init__(self, table: ClassTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        table, theme, cell = self._table, current_theme(), option.rect
        standing, words = table.cells.outcomes[index.row()][index.column()]
        ground, edge, ink = _pill_colours(standing, theme)
        width = min(cell.width() * 0.86 if cell.width() > 110 else cell.width() - 8, _WIDEST_PILL)
        pill = box_round(QRectF(cell).center(), width, min(cell.height() - 10, 31))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        table.paint_row_ground(painter, index.row(), cell, -table.names_width - table.horizontalOffset())
        draw_rounded(painter, pill, pill.height() / 2, ground, edge)
        if option.state & QStyle.StateFlag.State_HasFocus:
            ring = pill.adjusted(-2, -2, 2, 2)
            draw_rounded(painter, ring, ring.height() / 2, edge=theme.text, edge_width=1.5)
        is_sure, centred = standing is Standing.SURE, Qt.AlignmentFlag.AlignHCenter
        paint_fitted(painter, pill, say(words), _PILL_SIZE, ink, bold=is_sure, align=centred)
        painter.restore()
