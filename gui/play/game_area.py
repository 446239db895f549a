"""The middle of the Play tab: the board, and every way of making a move."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QLabel, QWidget

from laststone.engine.core.takes_in_words import move_in_words
from laststone.engine.rulesets.subtraction.rules import Move
from laststone.engine.rulesets.variants import Picture
from laststone.gui.appearance.text import say
from laststone.gui.boards.move_bar import MoveBar, digits_are_moves
from laststone.gui.boards.move_entry import arrow_of, next_move, next_pile
from laststone.gui.boards.views import Board, NumberLine
from laststone.gui.play.bars import ComputerBar, ReviewBar
from laststone.gui.play.controller import PlayController
from laststone.gui.play.heading import Heading, LargeHeading
from laststone.gui.play.phrases import board_in_words, legend, news
from laststone.gui.play.result_card import ResultCard
from laststone.gui.play.snapshot import Snapshot, scene_of
from laststone.gui.widgets.access import announce, set_accessible_value
from laststone.gui.widgets.basics import column, insert_in_tab_order, label, set_large
from laststone.gui.widgets.legend import Legend

# In a lower stage, the board is too small to hold the result, or to share with the number line.
_ROOMY_HEIGHT = 480


class Stage(QWidget):
    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self._controller = controller
        self._snapshot = controller.snapshot
        self._pointed: Move | None = None
        self._is_large = False
        scene = scene_of(self._snapshot)
        self.heading = Heading()
        self.board = Board(scene)
        self.move_bar = MoveBar(scene)
        self.number_line = NumberLine(scene)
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
        for source in (self.board, self.number_line, self.move_bar):
            source.move_wanted.connect(controller.play)
            source.pointed.connect(self._point_at)
        self.board.pile_wanted.connect(controller.select_pile)
        self.board.settled.connect(self._arrange)
        self.board.installEventFilter(self)
        self.move_bar.typed.connect(controller.play_typed)
        self.move_bar.typing_ended.connect(self.board.setFocus)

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
        if has_moved or snapshot.hint != earlier.hint or snapshot.selected_pile != earlier.selected_pile:
            self._pointed = None
        # A move typed ahead during the computer's turn is kept.
        if has_moved and not (earlier.match.awaits_computer and snapshot.match.setup is earlier.match.setup):
            self.move_bar.finish_typing()
        self.heading.show_snapshot(snapshot)
        self.legend.set_text("" if snapshot.notice else legend(snapshot))
        for view in (self.board, self.number_line, self.move_bar):
            view.show_scene(scene)
        for view in (self.board, self.number_line):
            set_accessible_value(view, board_in_words(scene))
        self._point_at(self._pointed)
        self._arrange()
        announce(self.board, news(earlier, snapshot))

    def _arrange(self) -> None:
        """The result goes in the middle of an empty board, and else below it, in place of the buttons."""
        match, telling = self._snapshot.match, self.board.scene.telling
        is_due = match.game.is_over and self._snapshot.viewing is None and not self.board.is_moving
        is_empty = telling.picture is Picture.PILE and not any(match.game.position)
        is_below = is_due and not (is_empty and self.height() >= _ROOMY_HEIGHT)
        # A hundred square that shows every number is its own number line.
        is_all_shown = telling.picture is Picture.COUNT and telling.target <= 100
        is_crowded = self._is_large or is_below or (self.isVisible() and self.height() < _ROOMY_HEIGHT)
        self.number_line.setVisible(not is_crowded and not is_all_shown)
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

    def _point_at(self, move: Move | None) -> None:
        self._pointed = move if move and self.board.scene.offers(move) else None
        for view in (self.board, self.number_line, self.move_bar):
            view.point_at(self._pointed or self.board.scene.hint)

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
        """Digits make or start a move. Arrows pick a pile and a take, and Enter plays it."""
        key, snapshot = event.key(), self._snapshot
        if snapshot.viewing is not None and key == Qt.Key.Key_Escape:
            self._controller.view(None)
        elif key == Qt.Key.Key_Space and self.computer_bar and self.computer_bar.isVisible():
            self.computer_bar.take_step()
        elif event.text().isdecimal() and not snapshot.match.game.is_over:
            if digits_are_moves(self.board.scene) or not self.move_bar.isVisible():
                self._controller.play_typed(event.text())
            else:
                self.move_bar.start_typing(event.text())
        elif self.board.hasFocus() and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._confirm()
        elif self.board.hasFocus() and (arrow := arrow_of(key)):
            self._follow_arrow(*arrow)
        else:
            return False
        return True

    def _confirm(self) -> None:
        if self._snapshot.viewing is not None:
            self._controller.try_again()
        elif move := self._pointed or self._snapshot.hint:
            self._controller.play(move)
        elif self.result and self.result.isVisible():
            self._controller.rematch()

    def _follow_arrow(self, sideways: bool, forwards: bool) -> None:
        scene = self.board.scene
        if self._snapshot.viewing is not None:
            self._controller.view(self._snapshot.viewing + (1 if forwards else -1))
        elif (pile := next_pile(scene, sideways, forwards)) is not None:
            self._controller.select_pile(pile)
        elif move := next_move(scene, self._pointed, sideways, forwards):
            self._point_at(move)
            announce(self.board, say(move_in_words(scene.telling, scene.position, move)))
