"""Shown while a game is being worked out, and when it cannot be."""

from PySide6.QtWidgets import QProgressBar, QWidget

from laststone.gui.appearance.text import say
from laststone.gui.play.cards.side_card import SideCard
from laststone.gui.play.controller import PlayController
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import button, column, label, show_text


class AnalysisCard(SideCard):
    def __init__(self, parent: QWidget, controller: PlayController) -> None:
        super().__init__(parent)
        self.title = label(role="title", wrap=True)
        self.detail = label(role="note", wrap=True)
        self.progress = QProgressBar(textVisible=False, maximum=1000)
        self.cancel = button(self.tr("Cancel"))
        self.retry = button(self.tr("Work it out"))
        self.two_players = button(self.tr("Play with a friend"))
        parts = (self.title, self.detail, self.progress, self.cancel, self.retry, self.two_players)
        self.setLayout(column(*parts, margins=(15, 13, 15, 13)))
        self.cancel.clicked.connect(controller.cancel_analysis)
        self.retry.clicked.connect(controller.retry_analysis)
        self.two_players.clicked.connect(lambda: controller.set_opponent(None))
        controller.analysis.progressed.connect(self._show_progress)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        working, has_computer = snapshot.is_working, snapshot.match.players.computer is not None
        details = [say(snapshot.not_known)] if snapshot.not_known else []
        if has_computer and not working:
            details.append(self.tr("The computer does not guess, so it cannot play from here."))
        title = self.tr("Not known") if snapshot.not_known else self.tr("Not worked out")
        self.title.setText(self.tr("Working out this game…") if working else title)
        show_text(self.detail, " ".join(details))
        self.progress.setVisible(working)
        self.cancel.setVisible(working)
        self.retry.setVisible(snapshot.was_cancelled)
        self.two_players.setVisible(has_computer and not working)

    def _show_progress(self, fraction: float) -> None:
        self.progress.setValue(round(fraction * 1000))
