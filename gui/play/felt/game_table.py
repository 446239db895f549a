"""The table: two seats, the goal, the board, and whatever else the moment needs."""

from collections.abc import Callable
from functools import cached_property, partial
from itertools import product
from math import ceil
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.core.on_first_use import on_first_use
from laststone.engine.play.match import Aid, Seat
from laststone.gui.appearance.text import say
from laststone.gui.appearance.theme import colour, current_theme
from laststone.gui.art.pebbles import Stone, paint_pebble
from laststone.gui.boards.entry.move_bar import MoveBar
from laststone.gui.boards.entry.move_entry import MoveEntry, arrow_of
from laststone.gui.boards.paint import paint_table
from laststone.gui.boards.views import NumberLine
from laststone.gui.play.actions import PlayActions
from laststone.gui.play.cards.game_card import GameCard
from laststone.gui.play.cards.side_card import SideCard
from laststone.gui.play.controller import PlayController
from laststone.gui.play.felt.bars import ComputerBar, ReviewBar, StarterBar
from laststone.gui.play.felt.caption import Caption
from laststone.gui.play.felt.result import Confetti, Result
from laststone.gui.play.felt.review_key import ReviewKey
from laststone.gui.play.felt.scoreboard import ProjectorTools, Scoreboard
from laststone.gui.play.felt.seat import SeatPlate
from laststone.gui.play.felt.table_plan import Plan, plan_table
from laststone.gui.play.phrases import board_in_words, headline, news, standing
from laststone.gui.play.snapshot import Snapshot, scene_of
from laststone.gui.widgets.access import announce, set_accessible_value
from laststone.gui.widgets.basics import insert_in_tab_order, set_large, styled
from laststone.gui.widgets.fitted_label import felt_label

if TYPE_CHECKING:
    from laststone.gui.play.cards.why_panel import WhyPanel

_analysis_card = on_first_use("laststone.gui.play.cards.analysis_card:AnalysisCard")
_move_list = on_first_use("laststone.gui.play.cards.move_list:MoveList")
_why_panel = on_first_use("laststone.gui.play.cards.why_panel:WhyPanel")

_CORNER = 20
_Part = TypeVar("_Part", bound=QWidget)


def _paint_prize(kind: Stone, painter: QPainter, box: QRectF) -> None:
    paint_pebble(painter, box.center(), box.width() * 0.85, kind=kind)


def _when_first_shown(build: Callable[["Table"], _Part]) -> cached_property[_Part]:
    """A part of the table that start-up does not wait for."""
    return cached_property(lambda table: table._add(build(table)))


class Table(QWidget):
    _controller: PlayController
    _commands: PlayActions
    result = _when_first_shown(lambda table: Result(table._controller, table))
    review_bar = _when_first_shown(lambda table: ReviewBar(table._controller))
    review_key = _when_first_shown(ReviewKey)
    computer_bar = _when_first_shown(lambda table: ComputerBar(table._controller))
    starter_bar = _when_first_shown(lambda table: StarterBar(table._controller))
    move_list: cached_property[SideCard] = _when_first_shown(
        lambda table: _move_list(table, table._controller)
    )
    analysis_card: cached_property[SideCard] = _when_first_shown(
        lambda table: _analysis_card(table, table._controller)
    )
    scoreboard = _when_first_shown(Scoreboard)
    tools = _when_first_shown(lambda table: ProjectorTools(table, table._commands.for_projector))

    def __init__(self, controller: PlayController, commands: PlayActions) -> None:
        super().__init__()
        self._game_card: GameCard | None = None
        self._controller, self._commands, self._snapshot = controller, commands, controller.snapshot
        scene = scene_of(self._snapshot)
        self.seats = [SeatPlate(self, seat, self._snapshot) for seat in Seat]
        self.goal, self.standing = felt_label(self, bold=True), felt_label(self, bold=True)
        self.number_line = NumberLine(scene)
        self._entry = MoveEntry(self, scene, self.number_line)
        self.board, self.move_bar = self._entry.board, self._entry.bar
        self.board.has_own_felt = False
        for part in (self.board, self.move_bar, self.number_line):
            part.setParent(styled(self, "table"))
        self.caption = Caption(self, controller)
        self.confetti = Confetti(self)
        self._optional: list[QWidget] = [self.standing, self.caption, self.move_bar, self.number_line]
        """The parts that come and go, among which `_add` puts each that is built when first needed."""
        self.is_projecting = self._has_just_moved = False
        self._entry.move_wanted.connect(controller.play)
        self._entry.mistyped.connect(controller.refuse)
        self._entry.way_wanted.connect(controller.select_way)
        self.board.settled.connect(self._arrange)
        self.move_bar.field.textChanged.connect(self._make_room_for_typing)
        commands.moves.toggled.connect(self._refresh)
        # The window need not be painted under the felt in every frame.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(480, 270)

    def _add(self, part: _Part) -> _Part:
        part.setParent(self)
        insert_in_tab_order(self.board, part)
        self._optional.append(part)
        return part

    @cached_property
    def why_panel(self) -> "WhyPanel":
        panel: WhyPanel = self._add(_why_panel(self))
        panel.resized.connect(self._arrange)
        return panel

    @property
    def _bar(self) -> MoveBar | StarterBar | ReviewBar | ComputerBar:
        snapshot, match = self._snapshot, self._snapshot.match
        if snapshot.is_choosing:
            return self.starter_bar
        if snapshot.viewing is not None:
            return self.review_bar
        is_held = match.players.demonstrator or (snapshot.computer_waits and match.awaits_computer)
        return self.computer_bar if is_held else self.move_bar

    @property
    def _card(self) -> SideCard | None:
        snapshot = self._snapshot
        if self._game_card:
            return self._game_card
        if self._commands.moves.isChecked():
            return self.move_list
        if snapshot.solver is None and not snapshot.match.game.is_over:
            return self.analysis_card
        return self.why_panel if snapshot.show_why and snapshot.allows(Aid.REASONS) else None

    def set_projecting(self, projecting: bool) -> None:
        self.is_projecting = projecting
        self.goal.ink = "gold" if projecting else "on_felt"
        self._refresh()

    def show_game_card(self, card: GameCard | None) -> None:
        """In place of any other card, until it is called with None."""
        self._game_card = card
        if card and card not in self._optional:
            self._add(card)
        self._refresh()

    def _refresh(self) -> None:
        self.show_snapshot(self._snapshot)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        earlier, self._snapshot = self._snapshot, snapshot
        card, match = self._card, snapshot.match
        scene = scene_of(snapshot)._replace(
            has_trays=card is None and not self.is_projecting, is_projected=self.is_projecting
        )
        # A move typed ahead during the computer's turn is kept.
        if match.game is not earlier.match.game and not (
            earlier.match.awaits_computer and match.setup is earlier.match.setup
        ):
            self.move_bar.finish_typing()
        self.setAccessibleName(headline(snapshot))
        self.goal.setText(say(match.setup.goal))
        self.goal.icon = None if scene.prize is Stone.PLAIN else partial(_paint_prize, scene.prize)
        self.goal.update()
        self.standing.setText(standing(snapshot))
        for part in (*self.seats, card, self._bar, self.scoreboard if self.is_projecting else None):
            if part and not isinstance(part, MoveBar):
                part.show_snapshot(snapshot)
        self._has_just_moved = snapshot.is_one_move_after(earlier)
        self._entry.show_scene(scene)
        for view in (self.board, self.number_line):
            set_accessible_value(view, board_in_words(scene))
        self._arrange()
        announce(self.board, news(earlier, snapshot))

    def _make_room_for_typing(self) -> None:
        if not self.move_bar.has_buttons:
            self._arrange()

    def _arrange(self) -> None:
        snapshot, card, bar, drawing = self._snapshot, self._card, self._bar, self.board.drawing
        is_over = snapshot.match.game.is_over and snapshot.viewing is None and not self.board.is_moving
        is_fresh_result = is_over and self.result.isHidden() and self._has_just_moved
        self.confetti.fall.stop()
        # The result takes the middle of an empty board. Beside any other, the game stays in view.
        result_at_side = is_over and not card and not drawing.is_empty
        has_line = (
            snapshot.shows_marks
            and drawing.has_number_line
            and not (is_over or self.is_projecting or drawing.shows_every_number)
        )
        # Without buttons the board takes their room, unless other bars come and go there with every move.
        is_bar_empty = bar is self.move_bar and not (self.move_bar.has_buttons or self.move_bar.field.text())
        plan = plan_table(
            self.size(),
            projecting=self.is_projecting,
            has_side=bool(card or result_at_side) and not isinstance(card, GameCard),
            has_wide_board=drawing.is_wide,
            has_bar=is_over or snapshot.computer_waits or not is_bar_empty,
            has_number_line=has_line,
            has_review_key=snapshot.viewing is not None and any(each.better for each in snapshot.judgements),
        )
        for seat, box in zip(self.seats, plan.seats, strict=True):
            seat.setGeometry(box)
        largest = (27 if self.is_projecting else 20) * plan.unit
        self.goal.place(plan.goal, self.goal.size_for_one_line(plan.goal.width(), largest))
        self.goal.setHidden(isinstance(card, GameCard))
        self.board.setGeometry(plan.board)
        self.caption.show_snapshot(snapshot, self.board.drawing)
        shown: list[QWidget] = []
        if has_line:
            self.number_line.setGeometry(plan.number_line)
            shown.append(self.number_line)
        if not (is_over or is_bar_empty):
            bar.set_height(plan.bar.height())
            bar.setGeometry(plan.bar)
            shown.append(bar)
        if self.board.scene.better:
            self.review_key.setGeometry(plan.review_key)
            shown.append(self.review_key)
        shown += self._place_words(plan, is_over=is_over)
        if card:
            self._place_card(card, plan)
            shown.append(card)
        if self.is_projecting:
            self.scoreboard.setGeometry(plan.side)
            self.tools.setGeometry(plan.tools)
            self.tools.hide_only(
                [each for each, aid in self._commands.aids.items() if not snapshot.allows(aid)]
            )
            shown += [self.tools] if card or result_at_side else [self.tools, self.scoreboard]
        if is_over:
            middle = plan.board.united(plan.prompt if snapshot.notice else plan.bar)
            tray = ceil(self.board.drawing.room.left())
            self.result.shade = 0.3 if result_at_side else 0 if drawing.is_empty else 0.85
            self.result.setGeometry(plan.side if result_at_side else middle.adjusted(tray, 0, -tray, 0))
            self.result.show_snapshot(snapshot)
            self.result.raise_()
            shown.append(self.result)
        for part in self._optional:
            if part not in shown and (focused := self.window().focusWidget()) and part.isAncestorOf(focused):
                self.board.setFocus()
            part.setVisible(part in shown)
        is_celebrated = not (snapshot.is_defeat or snapshot.match.players.demonstrator)
        if is_fresh_result and is_celebrated and self.board.animated:
            self.confetti.throw_over(self)

    def _place_card(self, card: SideCard, plan: Plan) -> None:
        set_large(card, plan.unit > 1.25)
        card.show()
        if isinstance(card, GameCard):
            card.setGeometry(plan.side.united(plan.goal))
            return
        card.fit_into(plan.side.size())
        spare = max(plan.side.height() - card.height_needed(plan.side.width()), 0)
        card.setGeometry(plan.side.adjusted(0, 0, 0, -spare))

    def _place_words(self, plan: Plan, *, is_over: bool) -> list[QWidget]:
        """A long notice takes the place of the line above it too. Returns what is to be shown."""
        if is_over:
            self.caption.place(plan.bar, plan.unit)
            return [self.caption] if self._snapshot.notice else []
        is_long = self.caption.needs_two_lines(plan.prompt.width(), plan.unit)
        self.caption.place(plan.prompt.united(plan.standing) if is_long else plan.prompt, plan.unit)
        self.standing.place(plan.standing, 23 * plan.unit)
        return [self.caption] if is_long or self.is_projecting else [self.caption, self.standing]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for x, y in product((0, self.width() - _CORNER), (0, self.height() - _CORNER)):
                painter.fillRect(x, y, _CORNER, _CORNER, colour(current_theme().window))
            paint_table(painter, QRectF(self.rect()), current_theme(), 0 if self.is_projecting else _CORNER)

    def handle_key(self, event: QKeyEvent) -> bool:
        key, viewing = event.key(), self._snapshot.viewing
        confirms = self.board.hasFocus() and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if viewing is not None and key == Qt.Key.Key_Escape:
            self._controller.view(None)
        elif viewing is not None and confirms:
            self._controller.try_again()
        elif viewing is not None and self.board.hasFocus() and (arrow := arrow_of(key)):
            self._controller.view(viewing + (1 if arrow[1] else -1))
        elif self._snapshot.is_choosing and event.text() in ("1", "2"):
            self._controller.choose_starter(Seat(int(event.text()) - 1))
        elif key == Qt.Key.Key_Space and isinstance(self._bar, ComputerBar):
            self.computer_bar.take_step()
        elif confirms and self._snapshot.needs_other_starter:
            self.result.swap.click()
        elif confirms and self._snapshot.match.game.is_over:
            self._controller.rematch()
        else:
            return self._entry.handle_key(event)
        return True
