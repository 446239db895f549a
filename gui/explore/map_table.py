"""The felt of the Explore tab: the map, with its heading, its sentence, its buttons and its cards."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from laststone.engine.explore.cells import Area, Cell
from laststone.engine.explore.marks import Mark
from laststone.engine.explore.views import View, views_of
from laststone.gui.appearance.text import fill
from laststone.gui.appearance.theme import colour, current_theme
from laststone.gui.boards.paint import paint_table
from laststone.gui.explore import phrases
from laststone.gui.explore.felt_parts import FeltParts
from laststone.gui.explore.go_card import GoCard
from laststone.gui.explore.rule_card import RuleCard
from laststone.gui.explore.rule_controller import RuleController
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.explore.three_piles import CloudPane, ThirdPile
from laststone.gui.explore.walk_bar import WalkBar
from laststone.gui.map.drawing import MapDrawing
from laststone.gui.map.frame import SMALLEST_LABELLED_ROW
from laststone.gui.map.legend import MapLegend
from laststone.gui.map.value_plot import PlotWidget
from laststone.gui.map.widget import MapWidget
from laststone.gui.widgets.access import set_accessible_value
from laststone.gui.widgets.basics import column, row, show_text, styled

_CORNER = 20


class MapTable(QWidget):
    view_chosen = Signal(object)

    def __init__(self, rules: RuleController) -> None:
        super().__init__()
        styled(self, "table").setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._rules, self._controller, self._parts = rules, rules.explore, FeltParts()
        self._visit: int | None = None
        self._offered: tuple[object, list[View]] = None, []
        self._is_projecting = False
        self._build_pictures()
        self._build_words_and_buttons()
        pictures = column(self.map, self.plot, self.third_pile, spacing=2)
        body = row(pictures, self.cloud_pane, self.rule_card, spacing=12)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        head = row(self.heading, *self.views.values(), spacing=6)
        buttons = self.walk_bar, self.play, self.clear, self.check, 4, self.zoom_out, self.zoom_in
        foot = row(self.sentence, *buttons, spacing=6)
        self._column = column(head, self.legend, self.note, 4, body, self.go_card, 4, foot, spacing=2)
        self._column.setStretchFactor(body, 1)
        self.setLayout(self._column)
        self.go_card.hide()

    def _build_pictures(self) -> None:
        controller, view = self._controller, self._controller.snapshot.map_view
        self.map, self.plot = MapWidget(view), PlotWidget(view)
        for each in (self.map, self.plot):
            each.selected.connect(controller.select)
            each.pointed.connect(controller.point_at)
            each.entered.connect(controller.play_from_current)
            each.moved.connect(self._look)
        self.map.clicked.connect(controller.mark)
        self.map.rewrapped.connect(controller.set_width)
        self.map.painted.connect(self._explain)
        controller.sought.connect(self._bring_into_view)
        self.third_pile, self.cloud_pane = (
            ThirdPile(controller, self._parts),
            CloudPane(controller, self._parts),
        )
        self.rule_card, self.go_card = RuleCard(self._rules), GoCard(controller)

    def _build_words_and_buttons(self) -> None:
        controller, parts = self._controller, self._parts
        self.heading, self.sentence = parts.words(23, 38, bold=True), parts.words(19, 50, bold=True)
        self.legend = MapLegend(controller.snapshot.layout.picture)
        self.note = parts.words(14, 34, "on_felt_muted")
        names = self.tr("Map"), self.tr("Every k"), self.tr("Values")
        self.views = {
            view: parts.button(name, partial(self.view_chosen.emit, view), height=36)
            for view, name in zip(View, names, strict=True)
        }
        for each in self.views.values():
            each.setCheckable(True)
            each.setProperty("pill", True)
        self.walk_bar = WalkBar(controller, parts)
        self.play = parts.button(self.tr("Play from here"), controller.play_from_current)
        self.clear = parts.button(self.tr("Clear"), controller.clear_guesses)
        self.check = parts.button(self.tr("Check"), controller.check_guesses, "gold")
        self.clear.setAccessibleName(self.tr("Clear the guesses"))
        self.check.setAccessibleName(self.tr("Check the guesses"))
        self.zoom_out = parts.button("−", lambda: self.picture.zoom_out(), height=40)
        self.zoom_in = parts.button("+", lambda: self.picture.zoom_in(), height=40)
        for each, name in ((self.zoom_out, self.tr("Zoom out")), (self.zoom_in, self.tr("Zoom in"))):
            each.setAccessibleName(name)
            each.setAutoRepeat(True)

    @property
    def picture(self) -> MapWidget | PlotWidget:
        """Whichever of the two is in use."""
        return self.plot if self._controller.snapshot.is_plot else self.map

    @property
    def area_in_view(self) -> Area:
        return self.plot.plot.area if self.picture is self.plot else self.map.frame.area

    def show_snapshot(self, snapshot: Snapshot) -> None:
        had_focus = self.window().focusWidget()
        self.map.setVisible(not snapshot.is_plot)
        self.plot.setVisible(snapshot.is_plot)
        self.map.takes_arrows = not snapshot.walk
        is_new, self._visit = snapshot.visit != self._visit, snapshot.visit
        # First, since what it brings into view may be worked out at once, in time for the sentence.
        (self.picture.open_view if is_new else self.picture.show_view)(snapshot.map_view)
        self._show_words(snapshot)
        self._show_buttons(snapshot)
        for part in (self.third_pile, self.cloud_pane, self.go_card, self.walk_bar):
            part.show_snapshot(snapshot)
        self.show_rule_card()
        if (
            had_focus
            and self.isAncestorOf(had_focus)
            and not (had_focus.isVisible() and had_focus.isEnabled())
        ):
            self.picture.setFocus()

    def show_rule_card(self) -> None:
        snapshot, is_open, had_focus = (
            self._controller.snapshot,
            self._rules.is_open,
            self.window().focusWidget(),
        )
        self.rule_card.setVisible(is_open)
        self.cloud_pane.setVisible(snapshot.has_cloud and not is_open)
        if is_open:
            self.rule_card.show_snapshot(snapshot)
            self._size_rule_card()
        if had_focus and self.rule_card.isAncestorOf(had_focus) and not had_focus.isVisible():
            self.picture.setFocus()

    def _show_words(self, snapshot: Snapshot) -> None:
        self.heading.setText(phrases.heading(snapshot))
        show_text(self.note, phrases.note(snapshot))
        self.sentence.setText(phrases.description(snapshot))
        self.picture.setAccessibleName(self.heading.text())
        if snapshot.is_plot:
            self.legend.explain(snapshot.layout.picture, frozenset({Mark.TRAP}))
        if snapshot.pointed is None:
            set_accessible_value(self.picture, phrases.spoken_description(snapshot))

    def _show_buttons(self, snapshot: Snapshot) -> None:
        if self._offered[0] is not snapshot.setup:
            self._offered = snapshot.setup, views_of(snapshot.setup)
        offered = [view for view in self._offered[1] if snapshot.may_answer or view is not View.VALUES]
        for view, each in self.views.items():
            each.setVisible(view in offered and len(offered) > 1)
            each.setChecked(view is snapshot.view)
        has_guesses = bool(self.map.view.marks)
        self.check.setVisible(snapshot.is_guessing)
        self.check.setEnabled(has_guesses)
        self.clear.setVisible(snapshot.is_guessing and bool(snapshot.guesses.marks))
        self.play.setVisible(not snapshot.walk)
        self.play.setEnabled(snapshot.spot is not None)
        spot = snapshot.spot
        is_short = spot and spot.k is None and len(spot.numbers) == 1 and spot.numbers[0] < 1000
        words = fill(self.tr("Play from {number}"), number=spot.numbers[0]) if spot and is_short else ""
        self._parts.rename(self.play, words or self.tr("Play from here"))

    def _look(self) -> None:
        if self.sender() is self.picture and self.picture.view.layout is self._controller.snapshot.layout:
            is_legible = self.map.frame.cell_height >= SMALLEST_LABELLED_ROW
            wants_periods = is_legible or not self.picture.view.layout.has_periods_beside
            self._controller.look_at(self.area_in_view, periods=wants_periods)

    def _bring_into_view(self, cell: Cell) -> None:
        self.picture.bring_into_view(cell)

    def _explain(self, drawing: MapDrawing) -> None:
        self.legend.explain(drawing.layout.picture, drawing.marks_in_view)

    def set_projecting(self, projecting: bool) -> None:
        self._is_projecting = projecting
        self._rescale()
        self.update()

    def _size_rule_card(self) -> None:
        share = 0.5 if self._rules.telling and self._rules.telling.case else 0.38
        self.rule_card.setFixedWidth(
            min(max(round(self.width() * share), 290 + 60 * self._is_projecting), 640)
        )

    def _rescale(self) -> None:
        scale = min(max(min(self.width() / 980, self.height() / 650), 0.78), 1.3)
        self._parts.set_scale(scale)
        self.legend.setFixedHeight(round(max(24 * scale, 21) * (1.3 if self._is_projecting else 1)))
        side, end = round(22 * scale), round((6 if self._is_projecting else 13) * scale)
        self._column.setContentsMargins(side, end, side, end)
        self._size_rule_card()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, theme = QRectF(self.rect()), current_theme()
        corner = 0 if self._is_projecting else _CORNER
        with QPainter(self) as painter:
            if self.rect().adjusted(corner, 0, -corner, 0).contains(event.rect()) or not corner:
                # Copying is quicker than blending, and only the corners let the window show.
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            if not theme.felt or painter.compositionMode() != QPainter.CompositionMode.CompositionMode_Source:
                painter.fillRect(box, colour(theme.window))
            paint_table(painter, box, theme, corner)
