"""The line under the board: what to do, what the signs mean, or a notice."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from laststone.gui.appearance.text import joined, say
from laststone.gui.appearance.theme import current_theme, font
from laststone.gui.boards.drawing import Drawing
from laststone.gui.boards.paint import draw_mark
from laststone.gui.play.controller import PlayController
from laststone.gui.play.phrases import prompt
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import button, set_type_size, show_text
from laststone.gui.widgets.fitted_label import felt_label
from laststone.gui.widgets.shapes import draw_rounded


def _type_size(unit: float) -> int:
    return max(int(15 * unit), 13)


class Caption(QWidget):
    def __init__(self, parent: QWidget, controller: PlayController) -> None:
        super().__init__(parent)
        self.prompt, self.legend = felt_label(self, "on_felt_muted"), felt_label(self)
        self.notice = felt_label(self, "on_ink", bold=True)
        self.remedy = button(role="gold")
        self.remedy.setParent(self)
        self.remedy.clicked.connect(controller.take_remedy)
        self.legend.icon = lambda painter, box: draw_mark(
            painter, current_theme(), box.center(), box.width() * 0.27
        )
        self._pill = QRectF()

    def show_snapshot(self, snapshot: Snapshot, drawing: Drawing) -> None:
        scene = drawing.scene
        key = say(drawing.key or "") if scene.can_move else ""
        has_comment = snapshot.viewing is not None or snapshot.is_choosing
        show_text(self.notice, snapshot.notice)
        show_text(self.legend, "" if snapshot.notice or has_comment else say(scene.legend))
        show_text(self.prompt, "" if snapshot.notice or self.legend.text() else joined(prompt(snapshot), key))
        self.remedy.setVisible(snapshot.remedy is not None)
        if snapshot.remedy:
            has_slip = snapshot.remedy.slip is not None
            self.remedy.setText(self.tr("Go back to the slip") if has_slip else self.tr("Swap who starts"))

    def needs_two_lines(self, width: int, unit: float) -> bool:
        return not self.remedy.isHidden() or self._notice_width(unit) > width

    def _notice_width(self, unit: float) -> int:
        return QFontMetrics(font(_type_size(unit), bold=True)).horizontalAdvance(self.notice.text()) + 36

    def place(self, box: QRect, unit: float) -> None:
        self.setGeometry(box)
        inside, size = self.rect(), _type_size(unit)
        for each in (self.prompt, self.legend):
            each.place(inside, size)
        set_type_size(self.remedy, size)
        beside = 0 if self.remedy.isHidden() else self.remedy.sizeHint().width() + 8
        width = min(self._notice_width(unit), inside.width() - beside)
        pill = QRect((inside.width() - beside - width) // 2, 0, width, inside.height())
        self.notice.place(pill.adjusted(8, 0, -8, 0), size)
        self.remedy.setFixedHeight(min(max(round(40 * unit), 36), inside.height()))
        self.remedy.setGeometry(
            pill.right() + 9, (inside.height() - self.remedy.height()) // 2, beside - 8, self.remedy.height()
        )
        self._pill = QRectF(pill)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.notice.text():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_rounded(painter, self._pill, 12, current_theme().ink)
