"""Who to play against: a face for each level, and a friend."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QToolButton, QWidget

from laststone.engine.play.match import DEMONSTRATOR, Players
from laststone.engine.play.opponents import Level
from laststone.gui.appearance.text import say
from laststone.gui.appearance.theme import current_theme
from laststone.gui.art.faces import Animal, paint_face
from laststone.gui.play.characters import ANIMALS, COLOURS
from laststone.gui.play.controller import PlayController
from laststone.gui.play.phrases import opponent_in_words
from laststone.gui.widgets.basics import button, column, label, row, styled
from laststone.gui.widgets.fitted_label import paint_fitted

_FACE = 42


class _Tile(QToolButton):
    def __init__(self, face: Animal | str, caption: str, name: str) -> None:
        super().__init__()
        self._face, self._caption = face, caption
        styled(self, "tile").setAccessibleName(name)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(_FACE + 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() or self.isChecked() else 0.4)
            paint_face(painter, QRectF((self.width() - _FACE) / 2, 5, _FACE, _FACE), self._face)
            ink = current_theme().text if self.isChecked() else current_theme().muted
            box = QRectF(0, _FACE + 6, self.width(), 18)
            paint_fitted(painter, box, self._caption, 11, ink, align=Qt.AlignmentFlag.AlignHCenter)


class OpponentPicker(QWidget):
    def __init__(self, controller: PlayController) -> None:
        super().__init__()
        self._controller = controller
        self.tiles: dict[Level | None, QToolButton] = {
            level: _Tile(ANIMALS[level], say(level.title), f"{say(level.character)}, {say(level.title)}")
            for level in Level
        }
        self.tiles[None] = _Tile(COLOURS[1], self.tr("Friend"), self.tr("Friend"))
        for level, tile in self.tiles.items():
            tile.clicked.connect(lambda _=False, level=level: self._pick(level))
        self.habit = label(role="note", wrap=True)
        self.watch = QCheckBox()
        self.watch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.watch.clicked.connect(lambda: self._pick(controller.match.players.computer))
        self.names = button(self.tr("Names and colours…"), "link")
        heading = label(self.tr("Play against"), "caption")
        self.setLayout(
            column(
                heading, row(*self.tiles.values(), spacing=0), self.habit, self.watch, self.names, spacing=4
            )
        )

    def show_players(self, players: Players) -> None:
        computer = players.computer
        for level, tile in self.tiles.items():
            tile.setChecked(level is computer)
        self.habit.setText(
            say(computer.habit) if computer else self.tr("Two people take turns at this computer.")
        )
        self.watch.setText(opponent_in_words(computer, DEMONSTRATOR))
        self.watch.setChecked(players.demonstrator is not None)
        self.watch.setVisible(computer is not None)
        self.names.setVisible(computer is None)

    def _pick(self, level: Level | None) -> None:
        self._controller.set_opponent(level, DEMONSTRATOR if level and self.watch.isChecked() else None)
