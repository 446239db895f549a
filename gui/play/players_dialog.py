"""Names for the players or teams, and their score."""

from PySide6.QtWidgets import QLineEdit, QWidget

from laststone.engine.play.match import MAX_NAME_LENGTH, Seat, tidy_name
from laststone.gui.appearance.text import translate
from laststone.gui.play.controller import PlayController
from laststone.gui.play.phrases import score, usual_name
from laststone.gui.widgets.basics import STRETCH, button, captioned, column, label, row
from laststone.gui.widgets.dialog import DIALOG_MARGINS, Dialog


class PlayersDialog(Dialog):
    def __init__(self, parent: QWidget, controller: PlayController) -> None:
        super().__init__(parent, translate("PlayersDialog", "Names and score"))
        self._controller = controller
        players = controller.match.players
        self.names = [QLineEdit(name, maxLength=MAX_NAME_LENGTH) for name in players.names]
        for seat, field in zip(Seat, self.names, strict=True):
            field.setPlaceholderText(usual_name(players, seat))
            field.textEdited.connect(self._rename)
            field.returnPressed.connect(self.accept)
        self.score = label(score(controller.match), "strong", wrap=True)
        self.reset = button(self.tr("Reset the score"))
        self.reset.clicked.connect(self._reset)
        fields = map(
            captioned, (self.tr("First player or team"), self.tr("Second player or team")), self.names
        )
        buttons = row(self.reset, STRETCH, self.close_button)
        self.setLayout(column(*fields, self.score, buttons, spacing=14, margins=DIALOG_MARGINS))
        self.setMinimumWidth(360)
        self.names[0].setFocus()

    def _rename(self) -> None:
        self._controller.set_names(*(tidy_name(field.text()) for field in self.names))
        self.score.setText(score(self._controller.match))

    def _reset(self) -> None:
        self._controller.reset_score()
        self.score.setText(score(self._controller.match))
