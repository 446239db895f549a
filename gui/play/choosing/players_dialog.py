"""Names and colours for the players or teams, and their score."""

from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QLineEdit, QWidget

from laststone.engine.play.match import MAX_NAME_LENGTH, Seat, tidy_name
from laststone.gui.appearance.text import fill, translate
from laststone.gui.appearance.theme import colour
from laststone.gui.play.characters import COLOURS, player_name, usual_name
from laststone.gui.play.controller import PlayController
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import STRETCH, button, captioned, column, label, row
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.dialog import DIALOG_MARGINS, Dialog


def _swatch(name: str) -> QIcon:
    pixmap = QPixmap(32, 32)
    pixmap.fill(colour(name))
    return QIcon(pixmap)


class PlayersDialog(Dialog):
    def __init__(self, parent: QWidget, controller: PlayController) -> None:
        super().__init__(parent, translate("PlayersDialog", "Names, colours and score"))
        self._controller = controller
        players = controller.match.players
        words = (
            self.tr("Blue"),
            self.tr("Orange"),
            self.tr("Pink"),
            self.tr("Green"),
            self.tr("Purple"),
            self.tr("Yellow"),
        )
        self.names = [QLineEdit(name, maxLength=MAX_NAME_LENGTH) for name in players.names]
        self.colours = [Choice(zip(COLOURS, words, strict=True)) for _ in Seat]
        titles, rows = (self.tr("First player or team"), self.tr("Second player or team")), []
        for seat, title, field, choice in zip(Seat, titles, self.names, self.colours, strict=True):
            field.setPlaceholderText(usual_name(players, seat))
            field.textEdited.connect(self._rename)
            field.returnPressed.connect(self.accept)
            for index, name in enumerate(COLOURS):
                choice.setItemIcon(index, _swatch(name))
            choice.select(controller.snapshot.colours[seat.value])
            choice.setEnabled(players.level(seat) is None)
            choice.setFixedWidth(130)
            choice.activated.connect(lambda _, seat=seat: self._recolour(seat))
            rows.append(row(captioned(title, field), captioned(self.tr("Colour"), choice)))
        self.score = label(role="strong", wrap=True)
        self.reset = button(self.tr("Reset the score"))
        self.reset.clicked.connect(controller.reset_score)
        controller.changed.connect(self._show_score)
        buttons = row(self.reset, STRETCH, self.close_button)
        self.setLayout(column(*rows, self.score, buttons, spacing=14, margins=DIALOG_MARGINS))
        self.setMinimumWidth(420)
        self.names[0].setFocus()
        self._show_score(controller.snapshot)

    def _rename(self) -> None:
        self._controller.set_names(*(tidy_name(field.text()) for field in self.names))

    def _recolour(self, seat: Seat) -> None:
        """Taking the other player's colour swaps the two."""
        mine, other = self.colours[seat.value], self.colours[seat.other.value]
        if mine.value == other.value:
            other.select(self._controller.snapshot.colours[seat.value])
        self._controller.set_colours(*(choice.value for choice in self.colours))

    def _show_score(self, snapshot: Snapshot) -> None:
        match, template = snapshot.match, self.tr("Games won by {player}: {count}")
        lines = (
            fill(template, player=player_name(match.players, seat), count=match.score[seat.value])
            for seat in Seat
        )
        self.score.setText("\n".join(lines))
