"""What Practise shows while a large lesson or stage is being worked out."""

from PySide6.QtWidgets import QProgressBar, QWidget

from laststone.gui.practise.felt import Felt, centred
from laststone.gui.widgets.basics import STRETCH, column


class WaitingPage(QWidget):
    def __init__(self, margin: int = 0) -> None:
        super().__init__()
        felt = Felt()
        headline = felt.words(25, 40, bold=True)
        headline.setText(self.tr("Working it out…"))
        busy = QProgressBar(textVisible=False, maximum=0)
        busy.setAccessibleName(headline.text())
        busy.setFixedWidth(260)
        self.back = felt.big_button(self.tr("‹ Back"), "ghost")
        # A second Enter, meant for the button that led here, must not lead back.
        self.main_view = self
        felt.setLayout(column(STRETCH, headline, centred(busy), centred(self.back), STRETCH, spacing=18))
        self.setLayout(column(felt, margins=(margin, margin, margin, margin)))
