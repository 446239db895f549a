"""A position on the board, with the means to play it out against the animal."""

from collections.abc import Callable
from itertools import islice
from random import Random

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move
from laststone.engine.lessons.play_out import PlayOut
from laststone.engine.play.match import Match, Players, Seat
from laststone.gui.appearance.text import fill, joined, say
from laststone.gui.art.faces import Mood, paint_face
from laststone.gui.boards.entry.move_bar import digits_are_moves
from laststone.gui.boards.entry.move_entry import MoveEntry
from laststone.gui.play.characters import face_of
from laststone.gui.play.controller import THINKING_MS
from laststone.gui.play.phrases import board_in_words, standing
from laststone.gui.play.snapshot import Snapshot, scene_of
from laststone.gui.practise.felt import ignore_double_click, is_enter
from laststone.gui.practise.stages.view import StageView
from laststone.gui.widgets.access import announce, set_accessible_value
from laststone.gui.widgets.basics import STRETCH, column, row, widget_with_layout
from laststone.gui.widgets.shapes import box_round

_MOST_MOVES_TO_CLICK = 60
_LONGEST_STATUS = 120


def mood_in(game: PlayOut) -> Mood:
    """The animal's face gives no slip away before its words do."""
    if game.is_won:
        return Mood.GOOD_LOSER
    if game.can_retry:
        return Mood.PLEASED
    return Mood.THINKING if game.awaits_opponent else Mood.CALM


class Arena(QWidget):
    """It shows the `PlayOut` that it is given, and tells what is wanted next."""

    starter_chosen = Signal(object)
    move_made = Signal(object)
    """Carries a legal move."""
    reply_due = Signal()

    def __init__(self, view: StageView) -> None:
        super().__init__()
        self._view = view
        self.game: PlayOut | None = None
        self._snapshot = Snapshot(Match.begin(view.stage.setup, Players()))
        self._is_held = False
        self._act: Callable[[], object] | None = None
        self.reply_timer = QTimer(self, singleShot=True, interval=THINKING_MS)
        self.reply_timer.timeout.connect(self.reply_due)
        self._entry = MoveEntry(self, scene_of(self._snapshot))
        self.board, self.move_bar = self._entry.board, self._entry.bar
        self.board.has_own_felt = False
        self.line = view.words(20, 30, bold=True)
        theirs = fill(self.tr("{player} starts"), player=view.stage.host.character)
        self.starters = {
            Seat.HOME: view.big_button(self.tr("I start"), ""),
            Seat.AWAY: view.big_button(theirs, ""),
        }
        self.button = view.big_button("")
        self.beside_board = row(self.board)
        self._buttons = row(STRETCH, *self.starters.values(), self.move_bar, self.button, STRETCH, spacing=10)
        self._buttons.setStretchFactor(self.move_bar, 1000)
        self._foot = widget_with_layout(self._buttons)
        self.setLayout(column(self.beside_board, self.line, self._foot, spacing=4))
        for seat, each in self.starters.items():
            each.clicked.connect(lambda _=False, seat=seat: self.starter_chosen.emit(seat))
        self.button.clicked.connect(self._press)
        self._entry.move_wanted.connect(self._try_move)
        self._entry.mistyped.connect(self._object)
        self._entry.way_wanted.connect(self._select_way)
        view.add_body(self)

    def show_game(
        self, game: PlayOut, *, hint: Move | None = None, marks: bool = False, is_held: bool = False
    ) -> None:
        """While it `is_held`, nobody moves. Any button of `offer` goes."""
        earlier, self.game, self._is_held = self.game, game, is_held
        way = (
            game.match.setup.menu_at(game.position).choice_of(hint)[0]
            if hint
            else self._snapshot.selected_way
        )
        self._snapshot = Snapshot(
            game.match,
            game.solver,
            show_losing=marks,
            hint=hint,
            selected_way=way,
            is_choosing=game.is_choosing,
        ).with_open_way()
        if earlier is None or earlier.match.game is not game.match.game:
            self.move_bar.finish_typing()
        self._show_scene()
        key = self.board.drawing.key if self._can_move else None
        self.line.setText(say(self.board.scene.legend) or joined(self.status, say(key or "")))
        for each in self.starters.values():
            each.setVisible(game.is_choosing and not is_held)
        self.offer("", None)
        self._wind_timer()
        self._view.show_body(self, self.board, self._handle_key)

    @property
    def status(self) -> str:
        """The position in words, unless it is many huge piles, which are easier to read on the board."""
        words = standing(self._snapshot)
        return words if len(words) <= _LONGEST_STATUS else ""

    def offer(self, words: str, act: Callable[[], object] | None) -> None:
        """The golden button, which Enter presses too."""
        if words and words != self.button.text():
            ignore_double_click(self.button)
        self._act = act
        self.button.setText(words)
        self.button.setVisible(act is not None)
        if act:
            announce(self, words)

    def _press(self) -> None:
        if self._act:
            self.ignore_second_click()
            self._act()

    def ignore_second_click(self) -> None:
        """Other buttons are about to come where the one just clicked was."""
        ignore_double_click(self._foot)

    @property
    def _can_move(self) -> bool:
        return self.game is not None and self.game.awaits_pupil and not self._is_held

    def _show_scene(self) -> None:
        # The last moves of a lost game stay in view, since they show how it was lost.
        has_footprints = self._snapshot.match.winner is not Seat.HOME
        scene = scene_of(self._snapshot)._replace(can_move=self._can_move, has_footprints=has_footprints)
        self._entry.show_scene(scene)
        set_accessible_value(self.board, board_in_words(scene))
        self._show_move_bar()

    def _show_move_bar(self) -> None:
        """Only where some move cannot be clicked on the board, or typed with one key."""
        scene, game = self.board.scene, self.game
        moves = list(islice(scene.rules.moves(scene.position), _MOST_MOVES_TO_CLICK))
        is_in_view = len(moves) < _MOST_MOVES_TO_CLICK and all(map(self.board.drawing.point_for, moves))
        is_needed = bool(scene.menu.way_buttons) or not (is_in_view and digits_are_moves(scene))
        is_on = game is not None and (game.awaits_pupil or game.awaits_opponent) and not self._is_held
        self.move_bar.setVisible(is_needed and is_on)

    def _wind_timer(self) -> None:
        if self.game and self.game.awaits_opponent and not self._is_held and self.isVisible():
            self.reply_timer.start()
        else:
            self.reply_timer.stop()

    def _try_move(self, move: Move) -> None:
        if self._can_move:
            if objection := self.board.scene.menu.objection(move):
                self._object(objection)
            else:
                self.move_made.emit(move)
        elif self.game and self.game.is_choosing and not self._is_held:
            self._object(Message("First choose who starts."))
        elif self.reply_timer.isActive():
            self._object(Message("Wait, it is my turn!"))

    def _object(self, words: Message) -> None:
        self._view.speaker.say(say(words), Mood.NOTICING)

    def _select_way(self, way: int) -> None:
        menu = self.board.scene.menu
        if self._can_move and way == menu.open_way(way):
            self._snapshot = self._snapshot._replace(selected_way=way)
            self._show_scene()
            announce(self, say(menu.invitation(way)))

    def _handle_key(self, event: QKeyEvent) -> bool:
        if self.starters[Seat.HOME].isVisible() and event.text() in ("1", "2"):
            self.starter_chosen.emit(Seat(int(event.text()) - 1))
        elif not (self._can_move and self._entry.handle_key(event)):
            if not (is_enter(event) and self._act):
                return False
            self._press()
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        """Where the game has left the table empty, the winner's face takes the middle."""
        winner = self._snapshot.match.winner
        if winner and self.board.drawing.is_empty and not self.board.is_moving:
            side = min(self.board.height() * 0.7, 220 * self._view.unit)
            box = box_round(QRectF(self.board.geometry()).center(), side)
            with QPainter(self) as painter:
                face = face_of(self._snapshot.match.players, self._snapshot.colours, winner)
                paint_face(painter, box, face, Mood.PLEASED)

    def showEvent(self, event: QShowEvent) -> None:
        self._wind_timer()

    def hideEvent(self, event: QHideEvent) -> None:
        self.reply_timer.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = max(round(50 * self._view.unit), 36)
        self._foot.setFixedHeight(height)
        self.move_bar.set_height(height)
        self._show_move_bar()


class Demonstration(Arena):
    """A game that shows a belief to be wrong. It costs nothing, and can be left at any time."""

    left = Signal()

    def __init__(self, view: StageView, random: Random, leave: str) -> None:
        """`leave` is the text of the button that ends it."""
        super().__init__(view)
        self._random, self._leave, self._moral = random, leave, ""
        self.move_made.connect(self._play)
        self.reply_due.connect(self._reply)

    def begin(self, game: PlayOut, challenge: str, moral: str) -> None:
        """The animal says the `challenge` first, and the `moral` when it has won."""
        self._moral = moral
        self._follow(game, is_held=game.awaits_opponent)
        self._view.speaker.say(challenge)
        if game.awaits_opponent:
            # So that the challenge can be read.
            self.offer(self.tr("Let’s play"), lambda: self._follow(game))

    def _play(self, move: Move) -> None:
        if self.game:
            self._follow(self.game.played(move))

    def _reply(self) -> None:
        if self.game:
            self._follow(self.game.answered(self._random))

    def _follow(self, game: PlayOut, *, is_held: bool = False) -> None:
        self.show_game(game, is_held=is_held)
        self.offer(self._leave, self.left.emit)
        if words := self._moral if game.is_lost else game.remark:
            self._view.speaker.say(say(words), mood_in(game))
