"""The answers, as rows, and the table that shows them."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTableView

from laststone.engine.batch.answers import Answer
from laststone.engine.batch.queries import Queries
from laststone.engine.core.messages import listed
from laststone.engine.core.moves import Move
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.rulesets.by_k import RulesByK
from laststone.engine.rulesets.pictures import picture_for
from laststone.engine.solving.solution import Outcome
from laststone.gui.appearance.text import say, unbroken

_Index = QModelIndex | QPersistentModelIndex
NO_QUERIES = Queries((), None, ())


class AnswerView(QTableView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On a Mac, Qt takes Enter to mean "edit this cell", and activates nothing.
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self.currentIndex().isValid():
            self.activated.emit(self.currentIndex())


class AnswerTable(QAbstractTableModel):
    def __init__(self, parent: QObject, picture: Picture, game: RulesByK) -> None:
        super().__init__(parent)
        self._picture, self._game = picture, game
        self.answers: Sequence[Answer] = ()
        self.queries = NO_QUERIES

    def show_answers(self, game: RulesByK, queries: Queries, answers: Sequence[Answer]) -> None:
        self.beginResetModel()
        self._game, self.queries, self.answers = game, queries, answers
        self.endResetModel()

    def rowCount(self, parent: _Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.answers)

    def columnCount(self, parent: _Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self._names())

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignLeft
        if role != Qt.ItemDataRole.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        return self._names()[section]

    def _names(self) -> list[str]:
        query = ["n", "k"] if self.queries.ks else [self.tr("Piles") if self.queries.starts else "n"]
        return [*query, self.tr("Who wins"), self.tr("How")]

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        row, ks = index.row(), self.queries.ks
        position, k = self.queries.position(row), ks[row] if ks else None
        query = [say(listed(position)), *([] if k is None else [say(k)])]
        return unbroken([*query, *self._verdict(position, k, self.answers[row])][index.column()])

    def _verdict(self, position: Position, k: int | None, answer: Answer) -> tuple[str, str]:
        if answer.outcome is None:
            return self.tr("Not known"), say(answer.reason or "")
        if answer.outcome is Outcome.LOSS:
            return self.tr("◆ Second player"), self.tr("No winning move.")
        if answer.move is None:
            return self.tr("First player"), self.tr("There is no move to make.")
        picture, rules = picture_for(self._picture.name, position), self._game.at(k)
        move = cast(Move, rules.read_move(position, answer.move))
        return self.tr("First player"), say(picture.words.describe(rules.turn(position, move)).instruction)
