"""The answers, as rows for a table view."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from laststone.engine.answers.batch import Answer
from laststone.engine.answers.queries import Queries
from laststone.engine.answers.solution import Outcome
from laststone.engine.core.messages import listed
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Move, Position, Turn, with_pile
from laststone.gui.appearance.text import say, unbroken

_Index = QModelIndex | QPersistentModelIndex
NO_QUERIES = Queries((), None, ())


class AnswerTable(QAbstractTableModel):
    def __init__(self, parent: QObject, picture: Picture) -> None:
        super().__init__(parent)
        self._picture = picture
        self.answers: Sequence[Answer] = ()
        self.queries = NO_QUERIES

    def show_answers(self, queries: Queries, answers: Sequence[Answer]) -> None:
        self.beginResetModel()
        self.queries, self.answers = queries, answers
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
        position = self.queries.position(row)
        query = [say(listed(position)), *([say(ks[row])] if ks else [])]
        return unbroken([*query, *self._verdict(position, self.answers[row])][index.column()])

    def _verdict(self, position: Position, answer: Answer) -> tuple[str, str]:
        if answer.outcome is None:
            return self.tr("Not known"), say(answer.reason or "")
        if answer.outcome is Outcome.LOSS:
            return self.tr("◆ Second player"), self.tr("No winning move.")
        if answer.winning_take is None or answer.winning_pile is None:
            return self.tr("First player"), self.tr("There is no move to make.")
        picture = self._picture.starting_at(position[0])
        move = Move(answer.winning_pile - 1, answer.winning_take)
        return self.tr("First player"), say(
            picture.tell(
                picture.move,
                Turn(position, move, with_pile(position, move.pile, position[move.pile] - move.take)),
            )
        )
