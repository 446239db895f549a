"""What Practise shows while a large lesson or stage is being worked out."""

from PySide6.QtWidgets import QProgressBar

from laststone.gui.practise.felt import Felt, centred
from laststone.gui.widgets.basics import STRETCH, column


class WaitingPage(Felt):
    def __init__(self) -> None:
        super().__init__()
        self.headline = self.words(25, 40, bold=True)
        self.headline.setText(self.tr("Working it out…"))
        busy = QProgressBar(textVisible=False, maximum=0)
        busy.setAccessibleName(self.headline.text())
        busy.setFixedWidth(260)
        self.back = self.big_button(self.tr("‹ Back"), "ghost")
        # A second Enter, meant for the button that led here, must not lead back.
        self.main_view = self
        self.setLayout(column(STRETCH, self.headline, centred(busy), centred(self.back), STRETCH, spacing=18))
