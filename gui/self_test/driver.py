"""Works the real window with clicks and keys. The self-test and the test suite share it."""

import time
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QDeadlineTimer, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QWidget

from laststone.engine.core.moves import Move
from laststone.engine.core.positions import Position
from laststone.engine.core.settings import Setting
from laststone.engine.play.match import Match
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.invent.editor import MovesEditor
from laststone.gui.play.felt.game_table import Table
from laststone.gui.shell.main_window import MainWindow
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.game_form import GameForm

_Value = TypeVar("_Value")


class CheckFailed(Exception):
    pass


def require(found: _Value | None, what: str) -> _Value:
    if not found:
        raise CheckFailed(what)
    return found


class Driver:
    def __init__(self, window: MainWindow) -> None:
        self.window = window

    @property
    def match(self) -> Match:
        return self.window.controller.match

    @property
    def position(self) -> Position:
        return self.match.game.position

    @property
    def table(self) -> Table:
        return self.window.play.table

    def hurry(self) -> None:
        """No animation, and a computer that does not pause."""
        self.window.appearance.set_animated(False)
        self.window.controller.reply_timer.setInterval(0)

    def let_layouts_settle(self) -> None:
        """A layout's request for room climbs only one parent in each pass of the event loop."""
        for _ in range(5):
            QTest.qWait(0)

    def click(self, widget: QWidget, point: QPoint | None = None) -> None:
        QTest.qWait(0)
        require(widget.isVisible() and widget.isEnabled(), f"a {type(widget).__name__} can be clicked")
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=point or widget.rect().center())

    def press(self, key: Qt.Key, modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier) -> None:
        QTest.keyClick(self.window.focusWidget() or self.window, key, modifiers)

    def type_keys(self, text: str) -> None:
        """One key at a time, since a key may move the focus."""
        for character in text:
            QTest.keyClicks(self.window.focusWidget() or self.window, character)

    def retype(self, field: QLineEdit, text: str) -> None:
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, text)

    def choose(self, choice: Choice[_Value], value: _Value) -> None:
        choice.showPopup()
        view = choice.view()
        view.setCurrentIndex(choice.model().index(choice.index_of(value), 0))
        QTest.keyClick(view, Qt.Key.Key_Return)
        self.window.activateWindow()
        QTest.qWait(0)

    def play_against(self, level: Level | None, *, watch: bool = False) -> None:
        picker = self.window.play.setup_panel.opponent
        self.click(picker.tiles[level])
        if level and picker.watch.isChecked() != watch:
            self.click(picker.watch, QPoint(8, picker.watch.height() // 2))

    def start(self, variant_id: str, **settings: str) -> None:
        """Pick a game, fill in its settings, and press New game."""
        panel = self.window.play.setup_panel
        self.choose(panel.form.selector, VARIANTS[variant_id])
        for name, text in settings.items():
            if name == Setting.MOVES:
                self.write_moves(text)
                self.click(self.window.header.tabs[0])
            elif isinstance(field := panel.form.inputs[Setting(name)], QLineEdit):
                self.retype(field, text)
            else:
                self.choose(field, text)
        self.click(panel.new_game)

    def open_editor(self) -> MovesEditor:
        """On the game in view, beside the map."""
        self.window.show_editor()
        return require(self.window.tab_in_view.findChildren(GameForm)[0].editor, "the editor of moves opens")

    def write_moves(self, text: str) -> None:
        editor = self.open_editor()
        self.click(editor.write)
        editor.field.selectAll()
        editor.field.insertPlainText(text)
        self.window.tab_in_view.findChildren(GameForm)[0].finish_typing()

    def click_move(self, move: Move) -> None:
        self.let_layouts_settle()
        point = require(self.table.board.drawing.point_for(move), f"{move} is in view")
        self.click(self.table.board, point.toPoint())

    def drag(self, start: QPoint, end: QPoint) -> None:
        """Across the board."""
        board = self.table.board
        QTest.mousePress(board, Qt.MouseButton.LeftButton, pos=start)
        QTest.mouseMove(board, (start + end) / 2)
        QTest.mouseRelease(board, Qt.MouseButton.LeftButton, pos=end)

    def wait_until(self, condition: Callable[[], object], what: str, seconds: int = 60) -> None:
        deadline = QDeadlineTimer(seconds * 1000)
        while not condition():
            require(not deadline.hasExpired(), what)
            QTest.qWait(1)
            # Unlike qWait, this lets a Python thread run.
            time.sleep(0.001)

    def wait_for_turn(self) -> None:
        analysis = self.window.controller.analysis
        self.wait_until(lambda: not (self.match.awaits_computer or analysis.busy), "the computer replies")

    def play_out(self) -> None:
        """Follow the hints, by clicks on the board, to the end of the game."""
        play = self.window.play
        self.wait_for_turn()
        while not self.match.game.is_over:
            self.click(play.hint)
            self.click(play.hint)
            snapshot = self.window.controller.snapshot
            self.click_move(snapshot.hint or next(self.match.game.rules.moves(self.position)))
            require(self.match is not snapshot.match, "a click on the board makes a move")
            self.wait_for_turn()
