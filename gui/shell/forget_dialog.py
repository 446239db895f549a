"""Asks before everything that the program keeps is deleted."""

from PySide6.QtWidgets import QWidget

from laststone.gui.appearance.text import translate
from laststone.gui.widgets.basics import STRETCH, button, column, label, row
from laststone.gui.widgets.dialog import DIALOG_MARGINS, Dialog


class ForgetDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, translate("ForgetDialog", "Forget everything"))
        warning = self.tr(
            "This deletes the game in play, the names and score, every pupil’s stars and practice, the "
            "settings and the list of recent files. Files that you saved yourself stay."
        )
        self.forget = button(self.tr("Forget everything"), "primary")
        self.forget.clicked.connect(self.accept)
        self.close_button.setText(self.tr("Cancel"))
        buttons = row(STRETCH, self.close_button, self.forget)
        self.setLayout(column(label(warning, wrap=True), buttons, spacing=16, margins=DIALOG_MARGINS))
        self.setMinimumWidth(440)
