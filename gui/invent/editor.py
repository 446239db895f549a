"""Drawing and writing the moves: two views of one text, which the game form reads."""

from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from laststone.engine.core.on_first_use import on_first_use
from laststone.engine.core.positions import Position
from laststone.engine.core.settings import Setting, SettingError
from laststone.engine.rulesets.catalogue.invented_games import INVENT, WRITTEN_GAMES
from laststone.engine.rulesets.invented.editing import as_invention, one_move_a_line, piece_in
from laststone.engine.rulesets.invented.pieces import STARTS, Piece, Square
from laststone.engine.rulesets.variants import Setup
from laststone.gui.appearance.text import say
from laststone.gui.art.pieces import Figure
from laststone.gui.invent.move_list import MoveList
from laststone.gui.invent.moves_text import MovesText
from laststone.gui.invent.pad import SMALLEST_PAD, Pad
from laststone.gui.invent.starts import Starts
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import (
    button,
    column,
    label,
    row,
    set_flag,
    show_mistake,
    show_text,
    widget_with_layout,
)

_surprising_piece = on_first_use("laststone.engine.rulesets.invented.surprise:surprising_piece")
_winning_start = on_first_use("laststone.engine.rulesets.invented.surprise:winning_start")
_ROOM_ROUND_TWO_TEXTS = 40


class MovesEditor(QWidget):
    typed = Signal()
    """The text has changed, and may be half written."""
    finished = Signal(object)
    """The text should be read at once. Carries the other settings that come with it, if any do."""
    view_chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.random = Random()
        self._setup: Setup | None = None
        self._games = [game for each in WRITTEN_GAMES if (game := as_invention(each.set_up()))]
        self.draw, self.write = button(role="view"), button(role="view")
        self.draw.setAccessibleName(self.tr("Draw the moves"))
        self.write.setAccessibleName(self.tr("Write the moves"))
        views = row(self.draw, self.write, spacing=6)
        self._drawing, self._writing = self._build_drawing(), self._build_writing()
        self.setLayout(column(2, views, self._drawing, self._writing))
        for each in (self.draw, self.write):
            each.setCheckable(True)
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            set_flag(each, "narrow", True)
            each.clicked.connect(partial(self._choose_view, each))
        for starts in (self.pieces, self.games):
            starts.undo.setEnabled(False)
            starts.undo.clicked.connect(self._undo)
            self.field.undoAvailable.connect(starts.undo.setEnabled)
        self._show_view(self.draw)

    def _build_drawing(self) -> QWidget:
        how = self.tr("Click a square to let the piece jump there. Click again to let it slide on that way.")
        self.pad, self.pad_note = Pad(), label(role="error", wrap=True)
        self.pieces = Starts(map(say, STARTS))
        self.pad.clicked.connect(self._click)
        self.pad.undo_wanted.connect(self._undo)
        self.pad.redo_wanted.connect(self._redo)
        self.pieces.chosen.connect(self._start_from_piece)
        parts = label(how, "note", wrap=True), 4, self.pad, self.pieces, self.pad_note
        return widget_with_layout(column(*parts, spacing=4))

    def _build_writing(self) -> QWidget:
        how = self.tr("One move a line. A new letter, other than k, is a number that the player chooses.")
        self.field, self.error, self.move_list = MovesText(), label(role="error", wrap=True), MoveList()
        self.error.hide()
        self.games = Starts(say(each.name) for each in WRITTEN_GAMES)
        self.field.typed.connect(self.typed)
        self.games.chosen.connect(self._start_from_game)
        parts = label(how, "note", wrap=True), 4, self.field, self.error, 4, self.move_list, self.games
        return widget_with_layout(column(*parts, spacing=4))

    # What the form tells it, and asks.

    def text(self) -> str:
        return self.field.toPlainText()

    def show_game(self, setup: Setup, typed: str | None) -> None:
        """A game from elsewhere. `typed` is what was last written over it, if anything was."""
        moves = one_move_a_line(setup.settings[Setting.MOVES])
        self.field.replace_with(moves if typed is None else typed, as_first=self._setup is None)
        self._show_view(self.draw if piece_in(setup) else self.write)
        self.understand(setup)

    def begin_history_with(self, text: str) -> None:
        """Undo can then go back to what was written before this editor was opened."""
        now = self.text()
        self.field.replace_with(text, as_first=True)
        self.field.replace_with(now)

    def understand(self, setup: Setup) -> None:
        """The text has been read, and makes this game."""
        self._setup = setup
        piece = piece_in(setup)
        self._show_piece(piece or Piece())
        if piece is None:
            note = self.tr("These moves cannot be drawn. A click on the pad starts a new piece.")
        else:
            note = "" if piece.fits_the_pad else self.tr("Some of the moves reach beyond the pad.")
        show_text(self.pad_note, note)
        moves = setup.rules.written[Setting.MOVES]
        self.games.light(game.rules.written[Setting.MOVES] == moves for game in self._games)

    def list_moves_from(self, position: Position) -> None:
        if self._setup:
            self.move_list.list_moves(self._setup.rules, position)

    def show_mistake(self, error: SettingError | None) -> None:
        """Only a mistake in the moves is the editor's to show."""
        error = error if error and error.setting is Setting.MOVES else None
        words = say(error.message) if error else ""
        if words != self.error.text():
            announce(self, words)
        show_mistake(self.field, self.error, words)
        # It would list the moves of the last good game, and not of the text above it.
        self.move_list.setVisible(error is None)
        self.field.point_at(error.offset if error else None)
        if error and self.text().strip():
            show_text(self.pad_note, self.tr("The written moves have a mistake."))
            self.games.light(False for _ in self._games)
        elif error:
            self._show_piece(Piece())
            show_text(self.pad_note, self.tr("The piece cannot move yet. Click a square."))

    def show_writing(self) -> None:
        self._show_view(self.write)

    def suit_room(self, width: int, height: int) -> None:
        """The most that the pad or the text may take. A fixed pad stays still under the pointer."""
        self.pad.setMaximumWidth(width)
        self.pad.setFixedHeight(max(min(width, height), SMALLEST_PAD))
        self.field.setFixedHeight(min(max(height - 190, 110), 260))

    def resizeEvent(self, event: QResizeEvent) -> None:
        longest = max(
            each.fontMetrics().horizontalAdvance(each.accessibleName()) for each in (self.draw, self.write)
        )
        is_narrow = self.width() < 2 * longest + _ROOM_ROUND_TWO_TEXTS
        for each, short in ((self.draw, self.tr("Draw")), (self.write, self.tr("Write"))):
            each.setText(short if is_narrow else each.accessibleName())

    def take_focus(self) -> None:
        (self.pad if self.draw.isChecked() else self.field).setFocus()

    # What the user does.

    def surprise(self) -> None:
        piece = _surprising_piece(self.random)
        across, up = _winning_start(piece, misere=bool(self._setup and self._setup.rules.misere))
        self._draw(piece, {Setting.PILES: f"{across}, {up}"})

    def _choose_view(self, view: QPushButton) -> None:
        self._show_view(view)
        self.view_chosen.emit()
        self.take_focus()

    def _show_view(self, view: QPushButton) -> None:
        pages = {self.draw: self._drawing, self.write: self._writing}
        had_focus = next((each for each in (self.pad, self.field) if each.hasFocus()), None)
        if had_focus:
            # Qt would hand it to the next field, and scroll there.
            had_focus.clearFocus()
        # The page that goes is hidden first, so that the panel never needs room for both.
        for each in sorted(pages, key=lambda each: each is view):
            each.setChecked(each is view)
            pages[each].setVisible(each is view)
        if had_focus:
            self.take_focus()

    def _show_piece(self, piece: Piece) -> None:
        name = next((name for name, each in STARTS.items() if set(each.steps) == set(piece.steps)), None)
        self.pad.show_piece(piece, Figure[name.template.upper()] if name else Figure.TOKEN)
        self.pieces.light(each == name for each in STARTS)

    def _click(self, square: Square) -> None:
        self._draw(self.pad.piece.clicked(square), {})

    def _start_from_piece(self, index: int) -> None:
        self._draw([*STARTS.values()][index], {})

    def _draw(self, piece: Piece, others: dict[Setting, str]) -> None:
        if not (others or (self._setup and piece_in(self._setup))):
            # The start of a game of piles may leave a piece no room to move.
            others = {Setting.PILES: INVENT.defaults[Setting.PILES]}
        self.field.replace_with(piece.written)
        self._show_piece(piece)
        self.finished.emit(others)

    def _start_from_game(self, index: int) -> None:
        settings = self._games[index].settings
        self.field.replace_with(one_move_a_line(settings[Setting.MOVES]))
        self.finished.emit(dict(settings))

    def _undo(self) -> None:
        self.field.undo()
        self.finished.emit({})

    def _redo(self) -> None:
        self.field.redo()
        self.finished.emit({})
