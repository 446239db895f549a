"""The card behind "Go to…": a position to jump to, and the width of the rows."""

from PySide6.QtCore import Qt, Signal

from laststone.engine.explore.chart import Chart
from laststone.engine.parsing.numbers import parse_number, parse_positive
from laststone.gui.explore.controller import ExploreController
from laststone.gui.explore.entry import Entry
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.widgets.basics import Card, button, row
from laststone.gui.widgets.number_field import NumberField, TextField


class GoCard(Card):
    finished = Signal()
    """Enter has taken the user to a position."""

    def __init__(self, controller: ExploreController) -> None:
        super().__init__()
        self._controller = controller
        self._width_shown = 0
        self.place = Entry(self.tr("Go to position"), TextField(), self._go)
        self.to_period = button(self.tr("Use the period"), "link")
        self.row_width = Entry(self.tr("Row width"), NumberField(least=1), self._type_width, self.to_period)
        self.row_width.pause.setInterval(0)
        self.place.field.returnPressed.connect(self._finish)
        self.to_period.clicked.connect(self._use_period)
        controller.game_changed.connect(lambda: self.place.set_text(""))
        layout = row(self.place, self.row_width, spacing=14, margins=(14, 8, 14, 10))
        for each in (self.place, self.row_width):
            layout.setAlignment(each, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        layout = snapshot.layout
        example = "30, 10^18" if layout.scope.two_piles else snapshot.style.example_place
        self.place.field.setPlaceholderText(self.tr("such as {position}").format(position=example))
        self.row_width.setVisible(layout.is_wrapped and not snapshot.is_plot)
        self.to_period.setEnabled(snapshot.shows_traps and bool(layout.findings.periods.get(False)))
        if isinstance(layout, Chart) and layout.width != self._width_shown:
            self._width_shown = layout.width
            if not (self.row_width.field.hasFocus() and self.row_width.read(parse_number) == layout.width):
                self.row_width.set_text(str(layout.width))

    def _type_width(self) -> None:
        if width := self.row_width.read(parse_positive):
            self._controller.set_width(width)

    def _use_period(self) -> None:
        if period := self._controller.snapshot.layout.findings.periods.get(False):
            self._controller.set_width(period.period)

    def _go(self) -> None:
        if not self.place.field.text().strip():
            self.place.set_text("")
        elif numbers := self.place.read(self._controller.snapshot.layout.parse_place):
            self._controller.go_to(numbers)

    def _finish(self) -> None:
        if not self.place.error.text():
            self.finished.emit()
