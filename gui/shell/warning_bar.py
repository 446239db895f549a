"""The strip above every tab that tells of trouble with the data folder."""

from PySide6.QtWidgets import QFrame

from laststone.gui.storage.folder import DataFolder
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import button, label, row, styled


class WarningBar(QFrame):
    def __init__(self, folder: DataFolder) -> None:
        super().__init__()
        self._folder = folder
        self.message = label(wrap=True)
        self.dismiss = button(self.tr("Close"), "link")
        self.dismiss.clicked.connect(folder.dismiss_notes)
        line = row(self.message, self.dismiss, margins=(16, 4, 16, 4))
        line.setStretch(0, 1)
        styled(self, "warning").setLayout(line)
        folder.troubled.connect(self.refresh)

    def refresh(self) -> None:
        text = self._folder.trouble
        if text != self.message.text():
            self.message.setText(text)
            announce(self, text)
        # Only saving clears a warning that work is not being kept.
        self.dismiss.setVisible(not self._folder.warning)
        self.setVisible(bool(text))
