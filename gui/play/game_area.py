"""The middle of the Play tab: the board, and every way of making a move."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QWidget

from laststone.gui.appearance.text import say
from laststone.gui.boards.move_bar import MoveBar
from laststone.gui.boards.move_entry import MoveEntry, arrow_of
from laststone.gui.boards.views import NumberLine
from laststone.gui.play.bars import ComputerBar, ReviewBar
from laststone.gui.play.controller import PlayController
from laststone.gui.play.heading import Heading, LargeHeading
from laststone.gui.play.phrases import board_in_words, news
from laststone.gui.play.result_card import ResultCard
from laststone.gui.play.snapshot import Snapshot, scene_of
from laststone.gui.widgets.access import announce, set_accessible_value
from laststone.gui.widgets.basics import column, insert_in_tab_order, label, set_large
from laststone.gui.widgets.legend import Legend

# In a lower stage, the board is too small to hold the result, or to share with the number line.
_ROOMY_HEIGHT = 480


class GameArea(QWidget):
    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self._controller = controller
        self._snapshot = controller.snapshot
        self._is_large = False
        scene = scene_of(self._snapshot)
        self.heading = Heading()
        self.number_line = NumberLine(scene)
        self._entry = MoveEntry(self, scene, self.number_line)
        self.board, self.move_bar = self._entry.board, self._entry.bar
        self.legend = Legend()
        self.legend.setMinimumHeight(44)
        self.notice = label(role="notice", wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        # These are built when first needed, to keep start-up short.
        self.result: ResultCard | None = None
        self.review_bar: ReviewBar | None = None
        self.computer_bar: ComputerBar | None = None
        self._bars = column(self.move_bar)
        foot = column(self.number_line, self.legend, spacing=2)
        self._box = column(self.heading, spacing=12)
        self._box.addLayout(column(self.board, self._bars, foot, spacing=12), 5)
        self.setLayout(self._box)
        self.notice.setParent(self)
        self._entry.move_wanted.connect(controller.play)
        self._entry.mistyped.connect(controller.refuse)
        self._entry.pile_wanted.connect(controller.select_pile)
        self.board.settled.connect(self._arrange)
        self.board.installEventFilter(self)

    @property
    def headline(self) -> QLabel:
        return self.heading.headline

    @property
    def situation(self) -> QLabel:
        return self.heading.situation

    def set_large(self, large: bool) -> None:
        """For a projector."""
        self._box.removeWidget(self.heading)
        self.heading.hide()
        self.heading.deleteLater()
        self.heading = LargeHeading() if large else Heading()
        self._box.insertWidget(0, self.heading, 2 if large else 0)
        self._box.setDirection(
            QBoxLayout.Direction.LeftToRight if large else QBoxLayout.Direction.TopToBottom
        )
        self._is_large = large
        self.move_bar.set_large(large)
        set_large(self, large)
        self.show_snapshot(self._snapshot)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        earlier, self._snapshot, scene = self._snapshot, snapshot, scene_of(snapshot)
        has_moved = snapshot.match.game is not earlier.match.game
        # A move typed ahead during the computer's turn is kept.
        if has_moved and not (earlier.match.awaits_computer and snapshot.match.setup is earlier.match.setup):
            self.move_bar.finish_typing()
        self.heading.show_snapshot(snapshot)
        self.legend.set_text("" if snapshot.notice else say(scene.legend))
        self._entry.show_scene(scene)
        for view in (self.board, self.number_line):
            set_accessible_value(view, board_in_words(scene))
        self._arrange()
        announce(self.board, news(earlier, snapshot))

    def _arrange(self) -> None:
        """The result goes in the middle of an empty board, and else below it, in place of the buttons."""
        match, drawing = self._snapshot.match, self.board.drawing
        is_due = match.game.is_over and self._snapshot.viewing is None and not self.board.is_moving
        is_below = is_due and not (drawing.is_empty and self.height() >= _ROOMY_HEIGHT)
        is_crowded = self._is_large or is_below or (self.isVisible() and self.height() < _ROOMY_HEIGHT)
        self.number_line.setVisible(not is_crowded and not drawing.shows_every_number)
        self._show_bar(self._snapshot, shown=not is_below)
        if is_due:
            self._place_result(below=is_below)
        elif self.result:
            self._set_shown(self.result, False)
        self._place_notice()

    def _show_bar(self, snapshot: Snapshot, *, shown: bool) -> None:
        wanted: MoveBar | ReviewBar | ComputerBar = self.move_bar
        if snapshot.viewing is not None:
            wanted = self.review_bar = self.review_bar or ReviewBar(self._controller)
        elif snapshot.match.players.demonstrator or (
            snapshot.computer_waits and snapshot.match.awaits_computer
        ):
            wanted = self.computer_bar = self.computer_bar or ComputerBar(self._controller)
        if self._bars.indexOf(wanted) < 0:
            self._bars.addWidget(wanted)
            self.board.setFocus()
            insert_in_tab_order(self.board, wanted)
        if not isinstance(wanted, MoveBar):
            wanted.show_snapshot(snapshot)
        for bar in (self.move_bar, self.review_bar, self.computer_bar):
            if bar:
                self._set_shown(bar, shown and bar is wanted)

    def _set_shown(self, part: QWidget, shown: bool) -> None:
        if not shown and (focused := self.window().focusWidget()) and part.isAncestorOf(focused):
            self.board.setFocus()
        part.setVisible(shown)

    def _place_notice(self) -> None:
        """At the foot, where it never covers the board."""
        notice = self.notice
        notice.setText(self._snapshot.notice)
        notice.setVisible(bool(notice.text()))
        if notice.text():
            room = self.board.geometry()
            width = min(notice.fontMetrics().horizontalAdvance(notice.text()) + 44, room.width())
            height = notice.heightForWidth(width)
            notice.setGeometry(
                room.left() + (room.width() - width) // 2, self.height() - height - 2, width, height
            )
            notice.raise_()

    def _place_result(self, *, below: bool) -> None:
        if self.result is None:
            self.result = ResultCard(self._controller, self)
            insert_in_tab_order(self.board, self.result)
        card, area = self.result, self.board.geometry()
        card.show_snapshot(self._snapshot)
        card.set_compact(below)
        if below != (self._bars.indexOf(card) >= 0):
            (self._bars.addWidget if below else self._bars.removeWidget)(card)
        # First, since a hidden card's layout does not measure afresh.
        card.show()
        if not below:
            width = max(card.minimumSizeHint().width(), round(360 * self.board.drawing.scale))
            box = QRect(0, 0, min(width, area.width()), card.heightForWidth(min(width, area.width())))
            box.moveCenter(area.center())
            card.setGeometry(box)
            card.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            # Not now: showing or hiding a part is what may have resized the board.
            QTimer.singleShot(0, self, self._arrange)
        return False

    def handle_key(self, event: QKeyEvent) -> bool:
        key, viewing = event.key(), self._snapshot.viewing
        confirms = self.board.hasFocus() and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if viewing is not None and key == Qt.Key.Key_Escape:
            self._controller.view(None)
        elif viewing is not None and confirms:
            self._controller.try_again()
        elif viewing is not None and self.board.hasFocus() and (arrow := arrow_of(key)):
            self._controller.view(viewing + (1 if arrow[1] else -1))
        elif key == Qt.Key.Key_Space and self.computer_bar and self.computer_bar.isVisible():
            self.computer_bar.take_step()
        elif confirms and self.result and self.result.isVisible():
            self._controller.rematch()
        else:
            return self._entry.handle_key(event)
        return True
