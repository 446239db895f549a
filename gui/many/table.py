"""The answers, as rows for a table view."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from laststone.engine import Outcome
from laststone.engine.batch import Answer
from laststone.engine.rules import Move
from laststone.engine.variants import Picture, Telling
from laststone.engine.wording.rules import move_in_words
from laststone.gui.text import say, unbroken

_Index = QModelIndex | QPersistentModelIndex


class AnswerTable(QAbstractTableModel):
    def __init__(self, parent: QObject, picture: Picture) -> None:
        super().__init__(parent)
        self._picture = picture
        self.answers: Sequence[Answer] = ()
        self.has_pairs = False

    def show_answers(self, answers: Sequence[Answer]) -> None:
        self.beginResetModel()
        self.answers = answers
        self.has_pairs = bool(answers) and answers[0].k is not None
        self.endResetModel()

    def rowCount(self, parent: _Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.answers)

    def columnCount(self, parent: _Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else 3 + self.has_pairs

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignLeft
        if role != Qt.ItemDataRole.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        return ["n", *["k"] * self.has_pairs, self.tr("Who wins"), self.tr("How")][section]

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        answer = self.answers[index.row()]
        query = [answer.pile] if answer.k is None else [answer.pile, answer.k]
        return unbroken([*map(say, query), *self._verdict(answer)][index.column()])

    def _verdict(self, answer: Answer) -> tuple[str, str]:
        if answer.outcome is None:
            return self.tr("Not known"), say(answer.reason or "")
        if answer.outcome is Outcome.LOSS:
            return self.tr("◆ Second player"), self.tr("No winning move.")
        if answer.winning_take is None:
            return self.tr("First player"), self.tr("There is no move to make.")
        move = move_in_words(
            Telling(self._picture, answer.pile), (answer.pile,), Move(0, answer.winning_take)
        )
        return self.tr("First player"), say(move)
