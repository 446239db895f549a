"""What Practise shows while a large lesson or stage is being worked out, or when it cannot be."""

from PySide6.QtWidgets import QProgressBar, QWidget

from laststone.gui.practise.felt import Felt, centred
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import STRETCH, column


class WaitingPage(QWidget):
    def __init__(self, margin: int = 0) -> None:
        super().__init__()
        felt = Felt()
        self.headline = felt.words(25, 100, bold=True)
        self._busy = QProgressBar(textVisible=False, maximum=0)
        self._busy.setAccessibleName(self.tr("Working it out…"))
        self._busy.setFixedWidth(260)
        self.back = felt.big_button(self.tr("‹ Back"), "ghost")
        # A second Enter, meant for the button that led here, must not lead back.
        self.main_view = self
        parts = (self.headline, centred(self._busy), centred(self.back))
        felt.setLayout(column(STRETCH, *parts, STRETCH, spacing=18, margins=(24, 0, 24, 0)))
        self.setLayout(column(felt, margins=(margin, margin, margin, margin)))
        self.show_cause("")

    def show_cause(self, cause: str) -> None:
        """Why there is nothing to wait for. Empty while the work goes on."""
        self.headline.setText(cause or self.tr("Working it out…"))
        self._busy.setHidden(bool(cause))
        announce(self, cause)
