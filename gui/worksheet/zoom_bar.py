"""The buttons and shortcuts that zoom a preview."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from laststone.gui.widgets.access import announce
from laststone.gui.widgets.actions import action
from laststone.gui.widgets.basics import button, label, row, styled
from laststone.gui.worksheet.preview import Preview


class ZoomBar(QWidget):
    def __init__(self, preview: Preview) -> None:
        super().__init__()
        self._preview = preview
        self.smaller, self.larger, self.whole = button("−"), button("+"), button(self.tr("Whole page"))
        self.amount = label("100%", "note")
        keys = QKeySequence.StandardKey
        for each, name, slot, shortcuts in (
            (self.smaller, self.tr("Zoom out"), preview.zoom_out, (keys.ZoomOut,)),
            (self.larger, self.tr("Zoom in"), preview.zoom_in, (keys.ZoomIn, "Ctrl+=")),
            (self.whole, self.whole.text(), preview.fit, ("Ctrl+0",)),
        ):
            command = action(self, name, slot, *shortcuts)
            self.addAction(command)
            each.setAccessibleName(name)
            each.setToolTip(f"{name} ({command.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
            each.clicked.connect(command.trigger)
        styled(self, "clear").setLayout(row(self.smaller, self.larger, self.whole, self.amount))
        preview.zoomed.connect(self._follow)

    def _follow(self) -> None:
        # A button at its limit stays enabled, since it would otherwise lose the focus.
        self.setEnabled(bool(self._preview.pages))
        if (text := f"{self._preview.zoom:.0%}") != self.amount.text():
            self.amount.setText(text)
            announce(self, text)
