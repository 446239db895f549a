"""The middle of the Play tab: whose turn it is, the board, and every way of making a move."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.rules import Move, live_piles
from laststone.engine.variants import Picture
from laststone.gui.boards.views import Board, NumberLine
from laststone.gui.play.controller import PlayController
from laststone.gui.play.move_bar import MoveBar, digits_are_moves
from laststone.gui.play.phrases import headline, legend, situation
from laststone.gui.play.result_card import ResultCard
from laststone.gui.play.snapshot import Snapshot, scene_of
from laststone.gui.text import unbroken
from laststone.gui.widgets.basics import column, label
from laststone.gui.widgets.legend import Legend


class Stage(QWidget):
    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self._controller = controller
        self._snapshot = controller.snapshot
        self._pointed: Move | None = None
        scene = scene_of(self._snapshot)
        self.headline = label(role="headline", wrap=True)
        self.situation = label(role="lead", wrap=True)
        self.board = Board(scene)
        self.move_bar = MoveBar(scene)
        self.number_line = NumberLine(scene)
        self.legend = Legend()
        self.legend.setFixedHeight(34)
        self.notice = label(role="notice", wrap=True)
        self.notice.setParent(self.board)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.result: ResultCard | None = None
        self.setLayout(
            column(
                self.headline,
                self.situation,
                10,
                self.board,
                10,
                self.move_bar,
                10,
                self.number_line,
                self.legend,
                spacing=2,
            )
        )
        for source in (self.board, self.number_line, self.move_bar):
            source.move_wanted.connect(controller.play)
            source.pointed.connect(self._point_at)
        self.board.pile_wanted.connect(controller.select_pile)
        self.board.settled.connect(self._place_overlays)
        self.board.installEventFilter(self)
        self.move_bar.typed.connect(controller.play_typed)
        self.move_bar.typing_ended.connect(self.board.setFocus)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        earlier, self._snapshot, scene = self._snapshot, snapshot, scene_of(snapshot)
        if snapshot.match is not earlier.match or (snapshot.hint, snapshot.selected_pile) != (
            earlier.hint,
            earlier.selected_pile,
        ):
            self._pointed = None
        # A move typed ahead during the computer's turn is kept.
        if snapshot.match is not earlier.match and not earlier.match.awaits_computer:
            self.move_bar.finish_typing()
        self.headline.setText(headline(snapshot.match))
        self.situation.setText(situation(snapshot))
        self.legend.set_text(legend(snapshot))
        self.board.setAccessibleDescription(unbroken(self.situation.text()))
        for view in (self.board, self.number_line, self.move_bar):
            view.show_scene(scene)
        self._point_at(self._pointed)
        self._place_overlays()

    def _point_at(self, move: Move | None) -> None:
        self._pointed = move if move and self.board.scene.offers(move) else None
        for view in (self.board, self.number_line, self.move_bar):
            view.point_at(self._pointed or self._snapshot.hint)

    def _place_overlays(self) -> None:
        area, notice, match = self.board.rect(), self.notice, self._snapshot.match
        notice.setText(self._snapshot.notice)
        notice.setVisible(bool(notice.text()))
        if notice.text():
            width = min(notice.fontMetrics().horizontalAdvance(notice.text()) + 44, area.width() - 24)
            height = notice.heightForWidth(width)
            at_foot = self.board.drawing.focus_y < area.height() / 2
            notice.setGeometry(
                (area.width() - width) // 2, area.height() - height - 10 if at_foot else 10, width, height
            )
        is_due = match.game.is_over and not self.board.is_moving
        if is_due:
            self.result = self.result or ResultCard(self._controller, self.board)
            self.result.show_match(match)
            width = max(self.result.minimumSizeHint().width(), 340)
            height = self.result.heightForWidth(width)
            is_empty = match.setup.picture is Picture.PILE and not any(match.game.position)
            top = (area.height() - height) // 2 if is_empty else min(area.height() // 24, 24)
            self.result.setGeometry((area.width() - width) // 2, top, width, height)
        if self.result:
            if not is_due and self.result.isAncestorOf(self.window().focusWidget()):
                self.board.setFocus()
            self.result.setVisible(is_due)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place_overlays()
        return False

    def handle_key(self, event: QKeyEvent) -> bool:
        """Digits make or start a move. Arrows pick a pile and a take, and Enter plays it."""
        scene, key = self.board.scene, event.key()
        if event.text().isdecimal() and not self._snapshot.match.game.is_over:
            if digits_are_moves(scene):
                self._controller.play_typed(event.text())
            else:
                self.move_bar.start_typing(event.text())
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.board.hasFocus():
            if move := self._pointed or scene.hint:
                self._controller.play(move)
            elif self.result and self.result.isVisible():
                self._controller.rematch()
        elif (
            key in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
            and self.board.hasFocus()
        ):
            self._follow_arrow(
                key in (Qt.Key.Key_Left, Qt.Key.Key_Right), key in (Qt.Key.Key_Right, Qt.Key.Key_Down)
            )
        else:
            return False
        return True

    def _follow_arrow(self, sideways: bool, forwards: bool) -> None:
        scene = self.board.scene
        picture, pile = scene.telling.picture, scene.selected_pile
        if len(scene.position) > 1 and sideways == (picture is Picture.PILE):
            live = live_piles(self._snapshot.match.game.rules, scene.position)
            if live:
                self._controller.select_pile(live[(live.index(pile) + (1 if forwards else -1)) % len(live)])
            return
        # Each arrow moves the highlight the way it points: stones and chips go leftwards, counts rightwards.
        more = forwards != (sideways and picture is not Picture.COUNT)
        current = self._pointed.take if self._pointed else 0
        take = scene.takes.above(current) if more or not current else scene.takes.at_most(current - 1)
        if take and take <= scene.position[pile]:
            self._point_at(Move(pile, take))
