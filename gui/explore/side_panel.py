"""The side of the tab: the game, the view and its settings."""

from collections.abc import Callable
from typing import TypeVar, cast

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QLineEdit, QSlider, QWidget

from laststone.engine.charts.style import chart_style
from laststone.engine.core.errors import InputError
from laststone.engine.core.settings import Setting
from laststone.engine.explore.family import check_ends, suggested_family
from laststone.engine.parsing.k_values import parse_k_values
from laststone.engine.parsing.numbers import parse_number, parse_positive
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.variants import Setup, Variant
from laststone.gui.appearance.text import say
from laststone.gui.explore.controller import ExploreController
from laststone.gui.explore.snapshot import Snapshot, View, first_view, views_of
from laststone.gui.widgets.basics import button, captioned, column, label, show_mistake, widget_with_layout
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.game_form import TYPING_PAUSE_MS, GameForm
from laststone.gui.widgets.number_field import NumberField, TextField

_Parsed = TypeVar("_Parsed")
_WIDEST_DRAGGED = 40


class Entry(QWidget):
    """A captioned field that is read after a pause in typing, with its mistake beneath."""

    def __init__(self, caption: str, field: QLineEdit, apply: Callable[[], None], *beside: QWidget) -> None:
        super().__init__()
        self.field, self.error = field, label(role="error", wrap=True)
        self.error.hide()
        self.pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self.pause.timeout.connect(apply)
        field.textEdited.connect(self._wait)
        field.returnPressed.connect(apply)
        self.setLayout(column(captioned(caption, field, *beside), self.error, spacing=5))

    def _wait(self) -> None:
        self.pause.start()

    def read(self, parse: Callable[[str], _Parsed]) -> _Parsed | None:
        self.pause.stop()
        try:
            value = parse(self.field.text())
        except InputError as error:
            show_mistake(self.field, self.error, say(error.message))
            return None
        show_mistake(self.field, self.error, "")
        return value

    def set_text(self, text: str) -> None:
        self.pause.stop()
        self.field.setText(text)
        show_mistake(self.field, self.error, "")


class SidePanel(QWidget):
    def __init__(self, controller: ExploreController) -> None:
        super().__init__()
        self._controller = controller
        setup = controller.snapshot.setup
        self.form = GameForm(setup)
        self.view = Choice(
            [
                (View.CHART, self.tr("Chart")),
                (View.FAMILY, self.tr("One row for each k")),
                (View.PAIRS, self.tr("Two piles")),
            ]
        )
        self.view.select(controller.snapshot.view)
        self.takes = Entry(self.tr("Takes"), TextField(), self._show_game)
        self.k_values = Entry(self.tr("Values of k"), TextField(), self._show_game)
        self.to_period = button(self.tr("Use the period"), "link")
        self.row_width = Entry(self.tr("Row width"), NumberField(least=1), self._type_width, self.to_period)
        self.row_width.pause.setInterval(0)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(1, _WIDEST_DRAGGED)
        self.slider.setPageStep(1)
        self.slider.setAccessibleName(self.tr("Row width"))
        self.colouring = Choice([(False, self.tr("Win or lose")), (True, self.tr("Nim value"))])
        self.place = Entry(self.tr("Go to position"), TextField(), self._go)
        self._family = widget_with_layout(column(self.takes, self.k_values, spacing=7))
        self._wrapping = widget_with_layout(column(self.row_width, self.slider, spacing=2))
        self._width_shown = 0
        self._families: dict[tuple[Variant, tuple[str, str]], tuple[str, str]] = {}
        self.setLayout(
            column(
                self.form,
                captioned(self.tr("View"), self.view),
                self._family,
                self._wrapping,
                captioned(self.tr("Colour by"), self.colouring),
                self.place,
                spacing=7,
            )
        )
        self.form.chosen.connect(self._take_new_game)
        self.form.edited.connect(self._take_edit)
        self.form.submitted.connect(self.form.report_edit)
        self.form.family_typed.connect(self._take_family)
        self.view.activated.connect(self._change_view)
        self.slider.valueChanged.connect(controller.set_width)
        self.to_period.clicked.connect(controller.fit_width_to_period)
        self.colouring.activated.connect(self._change_colouring)
        self._suggest_family(setup)
        self._show_fields()

    def suit_height(self, height: int) -> None:
        """Close the gaps in a low window, so that the panel seldom has to scroll."""
        for part in (self, self._family):
            if layout := part.layout():
                layout.setSpacing(12 if height >= 600 else 7)

    def offer(self, setup: Setup) -> None:
        """Take up a game that was chosen elsewhere."""
        if not setup.is_same_game(old := self.form.setup):
            self.form.show_setup(setup)
            (self._take_edit if setup.variant is old.variant else self._take_new_game)(setup)

    def take_over(self, earlier: "SidePanel") -> None:
        self.view.select(earlier.view.value)
        self.takes.set_text(earlier.takes.field.text())
        self.k_values.set_text(earlier.k_values.field.text())
        self._show_game()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if snapshot.chart and (width := snapshot.layout.columns) != self._width_shown:
            self._width_shown = width
            if not (self.row_width.field.hasFocus() and self.row_width.read(parse_number) == width):
                self.row_width.set_text(str(width))
            with QSignalBlocker(self.slider):
                self.slider.setValue(min(width, _WIDEST_DRAGGED))
        self.to_period.setEnabled(snapshot.period is not None)
        self.colouring.setEnabled(snapshot.layout.findings.has_nim_values and snapshot.revealed)

    def _take_new_game(self, setup: Setup) -> None:
        self.place.set_text("")
        self._take_edit(setup)

    def _take_edit(self, setup: Setup) -> None:
        if (setup.variant, suggested_family(setup)) != self._suggested:
            # What was typed over a suggestion comes back with its game.
            self._families[self._suggested] = self.takes.field.text(), self.k_values.field.text()
            self._suggest_family(setup)
        old = self._controller.snapshot.setup
        if (setup.variant, len(setup.start) > 1) != (old.variant, len(old.start) > 1) and (
            len(setup.start) > 1 or self.view.value is View.PAIRS
        ):
            self.view.select(first_view(setup))
        self._show_game()

    def show_every_k(self) -> None:
        self.view.select(View.FAMILY)
        self._change_view()

    def _take_family(self, takes: str) -> None:
        """Takes with k belong to the view with a row for each k, so typing goes on there."""
        if View.FAMILY not in views_of(self.form.setup.rules):
            show_mistake(
                self.form.inputs[Setting.TAKES],
                self.form.errors[Setting.TAKES],
                self.tr("Takes with k can be charted only for plain takes, with no twist."),
            )
            return
        self.form.show_setup(self.form.setup)
        self.view.select(View.FAMILY)
        self.takes.set_text(takes)
        self.place.set_text("")
        self._show_game()
        self.takes.field.setFocus()

    def _suggest_family(self, setup: Setup) -> None:
        self._suggested: tuple[Variant, tuple[str, str]] = setup.variant, suggested_family(setup)
        texts = self._families.get(self._suggested, self._suggested[1])
        for entry, text in zip((self.takes, self.k_values), texts, strict=True):
            entry.set_text(text)

    def _change_view(self) -> None:
        if self.view.value is not self._controller.snapshot.view:
            self.place.set_text("")
            self._show_game()
            self.view.setFocus()

    def _change_colouring(self) -> None:
        self._controller.colour_by_nim(self.colouring.value)

    def _show_game(self) -> None:
        self._show_fields()
        if self.view.value is not View.FAMILY:
            self._controller.show_game(self.form.setup, self.view.value, None)
            return
        k_values = self.k_values.read(parse_k_values)
        takes = self.takes.read(lambda text: check_ends(TakesFamily(text), k_values))
        if takes and k_values:
            self._controller.show_game(self.form.setup, View.FAMILY, (takes, k_values))

    def _show_fields(self) -> None:
        """Only those that change what the view shows."""
        setup, model = self.form.setup, cast(QStandardItemModel, self.view.model())
        views = views_of(setup.rules)
        for index, each in enumerate(View):
            model.item(index).setEnabled(each in views)
        if self.view.value not in views:
            self.view.select(views[0])
        view = self.view.value
        wanted = (
            {Setting.ENDING}
            if view is View.FAMILY
            else {Setting.ENDING, Setting.TAKES, Setting.K, Setting.TWIST}
        )
        self.form.show_only(wanted if view is View.PAIRS else wanted | setup.picture.numbering.depends_on)
        self.form.rules.setVisible(view is not View.FAMILY)
        self._family.setVisible(view is View.FAMILY)
        self._wrapping.setVisible(view is View.CHART)
        example = "30, 10^18" if view is View.PAIRS else chart_style(setup.picture).example_place
        self.place.field.setPlaceholderText(self.tr("such as {position}").format(position=example))

    def _type_width(self) -> None:
        if width := self.row_width.read(parse_positive):
            self._controller.set_width(width)

    def _go(self) -> None:
        if not self.place.field.text().strip():
            self.place.set_text("")
        elif numbers := self.place.read(self._controller.snapshot.layout.parse_place):
            self._controller.go_to(numbers)
