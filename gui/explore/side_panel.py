"""The side of the tab: the game and its settings, which decide what the map shows."""

from PySide6.QtWidgets import QWidget

from laststone.engine.core.positions import Position
from laststone.engine.core.settings import Setting
from laststone.engine.explore.family import check_ends, suggested_family
from laststone.engine.explore.showpieces import Showpiece
from laststone.engine.explore.views import View, views_of
from laststone.engine.parsing.k_values import parse_k_values
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.variants import Setup, Variant
from laststone.gui.explore.controller import ExploreController
from laststone.gui.explore.entry import Entry
from laststone.gui.widgets.basics import button, column, show_mistake, widget_with_layout
from laststone.gui.widgets.game_form import GameForm
from laststone.gui.widgets.number_field import TextField


class SidePanel(QWidget):
    def __init__(self, controller: ExploreController) -> None:
        super().__init__()
        self._controller = controller
        setup = controller.snapshot.setup
        self.view = View.TRAPS
        self.all_games = button(self.tr("All games"))
        self.form = GameForm(setup, self.all_games, opens_editor=True)
        self.takes = Entry(self.tr("Takes"), TextField(), self._show_game)
        self.k_values = Entry(self.tr("Values of k"), TextField(), self._show_game)
        self._family = widget_with_layout(column(self.takes, self.k_values, spacing=12))
        self._families: dict[tuple[Variant, tuple[str, str]], tuple[str, str]] = {}
        self.setLayout(column(self.form, self._family))
        self.form.chosen.connect(self._take_own_edit)
        self.form.edited.connect(self._take_own_edit)
        self.form.submitted.connect(self.form.report_edit)
        self.form.family_typed.connect(self._take_family)
        self._suggest_family(setup)
        self._show_fields()

    def offer(self, setup: Setup) -> None:
        """Take up a game that was chosen elsewhere."""
        if not setup.is_same_game(self.form.setup):
            self.form.show_setup(setup)
            self._take_edit(setup)

    def open_on(self, position: Position) -> None:
        self._show_game(position=position)

    def take_over(self, earlier: "SidePanel") -> None:
        self.view = earlier.view
        self._type_family((earlier.takes.field.text(), earlier.k_values.field.text()))
        self._show_game()

    def show_view(self, view: View) -> None:
        self.view = view
        self._show_game()

    def show_piece(self, piece: Showpiece) -> None:
        self.form.show_setup(piece.setup)
        self._follow_family(self.form.setup)
        if piece.takes_by_k:
            self._type_family(piece.takes_by_k)
        self.view = piece.view
        self._show_game(showpiece=piece)

    def invent(self) -> None:
        self.form.invent()
        self._take_own_edit(self.form.setup)

    def _take_own_edit(self, setup: Setup) -> None:
        self._take_edit(setup, is_invention=self.form.is_editing)

    def _take_edit(self, setup: Setup, *, is_invention: bool = False) -> None:
        self._follow_family(setup)
        if setup.variant is not self._controller.snapshot.setup.variant and self.view is View.VALUES:
            # The values would give the new game's traps away.
            self.view = View.TRAPS
        self._show_game(is_invention=is_invention)

    def _take_family(self, takes: str) -> None:
        """Takes with k belong to the view with a row for each k, so typing goes on there."""
        if View.EVERY_K not in views_of(self.form.setup):
            show_mistake(
                self.form.inputs[Setting.TAKES],
                self.form.errors[Setting.TAKES],
                self.tr("Takes with k can be mapped only for one pile, with no twist."),
            )
            return
        self.form.show_setup(self.form.setup)
        self.takes.set_text(takes)
        self.show_view(View.EVERY_K)
        self.takes.field.setFocus()

    def _follow_family(self, setup: Setup) -> None:
        if (setup.variant, suggested_family(setup)) != self._suggested:
            # What was typed over a suggestion comes back with its game.
            self._families[self._suggested] = self.takes.field.text(), self.k_values.field.text()
            self._suggest_family(setup)

    def _suggest_family(self, setup: Setup) -> None:
        self._suggested: tuple[Variant, tuple[str, str]] = setup.variant, suggested_family(setup)
        self._type_family(self._families.get(self._suggested, self._suggested[1]))

    def _type_family(self, texts: tuple[str, str]) -> None:
        for entry, text in zip((self.takes, self.k_values), texts, strict=True):
            entry.set_text(text)

    def _show_game(
        self,
        *,
        position: Position | None = None,
        showpiece: Showpiece | None = None,
        is_invention: bool = False,
    ) -> None:
        setup, family = self.form.setup, None
        if self.view not in views_of(setup):
            self.view = View.TRAPS
        self._show_fields()
        if self.view is View.EVERY_K:
            k_values = self.k_values.read(parse_k_values)
            takes = self.takes.read(lambda text: check_ends(TakesFamily(text), k_values))
            if not (takes and k_values):
                return
            family = takes, k_values
        self._controller.show_game(
            setup, self.view, family, position=position, showpiece=showpiece, is_invention=is_invention
        )

    def _show_fields(self) -> None:
        """With a row for each k, its two fields stand in for those of a single game."""
        is_family = self.view is View.EVERY_K
        kept = {Setting.ENDING} | self.form.setup.picture.numbering.depends_on
        self.form.show_only(kept if is_family else self.form.inputs)
        self.form.rules.setVisible(not is_family)
        self._family.setVisible(is_family)
