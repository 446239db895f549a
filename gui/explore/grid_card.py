"""The card that holds the grid, with the revealed pattern above it and the cell's verdict below."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton

from laststone.gui.appearance.text import say
from laststone.gui.explore.controller import ExploreController
from laststone.gui.explore.grid import Grid
from laststone.gui.explore.painting.windows import Windows
from laststone.gui.explore.phrases import description, title
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.widgets.access import announce, set_accessible_value
from laststone.gui.widgets.basics import Card, button, column, label, row, widget_with_layout
from laststone.gui.widgets.fitted_label import FittedLabel, abridged


class GridCard(Card):
    def __init__(self, controller: ExploreController) -> None:
        super().__init__()
        self.grid = Grid(controller)
        self.result = label(role="title", wrap=True)
        self.proof = label(role="note", wrap=True)
        self.windows = Windows(controller.snapshot)
        pattern = row(
            column(self.result, self.proof, spacing=2), self.windows, spacing=14, margins=(10, 6, 10, 0)
        )
        pattern.setStretch(0, 1)
        self._pattern = widget_with_layout(pattern)
        self.verdict = FittedLabel(14, 38)
        self.play = button(self.tr("Play from here"), "link")
        self.play.clicked.connect(controller.play_from_current)
        self.zoom_out = _zoom_button("−", self.tr("Zoom out"), self.grid.zoom_out)
        self.zoom_in = _zoom_button("+", self.tr("Zoom in"), self.grid.zoom_in)
        self.check, self.clear = button(self.tr("Check"), "primary"), button(self.tr("Clear"), "link")
        self.check.setAccessibleName(self.tr("Check the guesses"))
        self.clear.setAccessibleName(self.tr("Clear the guesses"))
        self.check.clicked.connect(controller.check_guesses)
        self.clear.clicked.connect(controller.clear_guesses)
        buttons = self.check, self.clear, self.play, self.zoom_out, self.zoom_in
        self._footer = widget_with_layout(row(self.verdict, 4, *buttons, spacing=5, margins=(10, 0, 6, 0)))
        layout = column(self._pattern, self.grid, self._footer, spacing=2, margins=(6, 6, 6, 6))
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._show_pattern(snapshot)
        self._footer.setVisible(not snapshot.walk)
        self.verdict.setText(description(snapshot))
        for each in (self.check, self.clear):
            if each.hasFocus() and not snapshot.guesses.marks:
                self.grid.setFocus()
            each.setVisible(snapshot.is_blank)
            each.setEnabled(bool(snapshot.guesses.marks))
        self.play.setVisible(not snapshot.finding)
        self.play.setEnabled(snapshot.layout.spot(snapshot.current) is not None)
        self.grid.setAccessibleName(title(snapshot))
        if snapshot.pointed is None:
            set_accessible_value(self.grid, self.verdict.text())
        self.grid.show_snapshot(snapshot)

    def _show_pattern(self, snapshot: Snapshot) -> None:
        pattern = snapshot.pattern
        result = abridged(say(pattern.result)) if pattern else self.tr("Looking for a period…")
        if snapshot.tells_pattern and (result != self.result.text() or self._pattern.isHidden()):
            announce(self, result)
        self.result.setText(result)
        self.proof.setText(abridged(say(pattern.proof)) if pattern and pattern.proof else "")
        self.windows.show_snapshot(snapshot, self.width())
        self._pattern.setVisible(snapshot.tells_pattern)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.windows.show_snapshot(self.grid.snapshot, self.width())


def _zoom_button(sign: str, name: str, zoom: Callable[[], None]) -> QPushButton:
    made = button(sign, "move")
    made.setFixedWidth(34)
    made.setAccessibleName(name)
    made.setToolTip(name)
    made.setAutoRepeat(True)
    made.clicked.connect(zoom)
    return made
