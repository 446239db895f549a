"""What three piles add to the map: a slider for the third, and the cloud of all the traps."""

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider, QStyle, QWidget

from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.explore.trap_lists import Cube
from laststone.gui.appearance.text import fill
from laststone.gui.explore.controller import CUBE_SIDE, ExploreController
from laststone.gui.explore.felt_parts import FeltParts
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.map.cloud import CloudWidget
from laststone.gui.map.labels import last_digits
from laststone.gui.widgets.basics import column, row, styled

_HANDLE = 20
"""Its width in the style sheet."""


class _Slider(QSlider):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """The handle comes to a click anywhere along it. Qt would need the thin groove itself to be hit."""
        along = round(event.position().x()) - _HANDLE // 2
        self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), along, self.width() - _HANDLE))
        super().mousePressEvent(event)


class ThirdPile(QWidget):
    """A slider holds only small numbers, so it covers one stretch of sizes at a time."""

    def __init__(self, controller: ExploreController, parts: FeltParts) -> None:
        super().__init__()
        self._controller, self._first = controller, 0
        self.caption = parts.words(16, 30, bold=True)
        self.slider = styled(_Slider(Qt.Orientation.Horizontal), "felt")
        self.slider.setPageStep(1)
        self.slider.setAccessibleName(self.tr("Third pile"))
        self.slider.valueChanged.connect(self._slide)
        layout = row(self.caption, self.slider, margins=(8, 0, 16, 0))
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)
        self.setLayout(layout)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        spot = snapshot.spot
        self.setVisible(bool(spot and spot.numbers[2:]))
        if spot and spot.numbers[2:]:
            third, side = spot.numbers[2], max(snapshot.cube.side if snapshot.cube else 0, CUBE_SIDE)
            self._first = third // side * side
            self.caption.setText(
                fill(self.tr("Third pile: {size}"), size=third if third < 10**6 else last_digits(third))
            )
            with QSignalBlocker(self.slider):
                self.slider.setMaximum(min(side - 1, MAX_NUMBER - self._first))
                self.slider.setValue(third - self._first)

    def _slide(self, value: int) -> None:
        if spot := self._controller.snapshot.spot:
            self._controller.set_other_piles((self._first + value, *spot.numbers[3:]))


class CloudPane(QWidget):
    """While the traps are hidden, the cloud holds the guesses."""

    def __init__(self, controller: ExploreController, parts: FeltParts) -> None:
        super().__init__()
        self._controller = controller
        self.cloud, self.caption = CloudWidget(), parts.words(16, 30, bold=True)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self.cloud, self.caption, spacing=2))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if not (snapshot.has_cloud and (spot := snapshot.spot)):
            return
        cube = snapshot.cube if snapshot.shows_traps else None
        if cube:
            caption = fill(self.tr("Every trap up to {last}. Drag to turn."), last=cube.side - 1)
        elif snapshot.shows_traps:
            caption = self.tr("Working it out…") if self._controller.busy else self.tr("Not known")
        else:
            caption = self.tr("Your guesses in every slice. Drag to turn.")
        if not cube:
            guesses = snapshot.guesses.traps(None) if snapshot.is_guessing else []
            inside = [
                trap[:3] for trap in guesses if max(trap[:3]) < CUBE_SIDE and trap[3:] == spot.numbers[3:]
            ]
            cube = Cube(CUBE_SIDE, np.array(inside, np.intp).reshape(-1, 3))
        self.caption.setText(caption)
        self.cloud.setAccessibleName(caption)
        self.cloud.show_cube(cube, min(spot.numbers[2], cube.side))
