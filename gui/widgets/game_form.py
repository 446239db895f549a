"""The game selector, with the chosen game's rules and settings."""

from collections.abc import Callable, Container, Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from laststone.engine.core.errors import InputError
from laststone.engine.core.messages import sentences
from laststone.engine.core.on_first_use import on_first_use
from laststone.engine.core.settings import Setting, SettingError
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.catalogue import INVENT, OWN_GAME
from laststone.engine.rulesets.variants import Setup, Variant
from laststone.gui.appearance.text import say
from laststone.gui.widgets.basics import (
    button,
    captioned,
    column,
    insert_in_tab_order,
    label,
)
from laststone.gui.widgets.drafts import Drafts, Invention
from laststone.gui.widgets.game_selector import GameSelector
from laststone.gui.widgets.setting_fields import SettingFields

if TYPE_CHECKING:
    from laststone.gui.invent.editor import MovesEditor

_moves_editor = on_first_use("laststone.gui.invent.editor:MovesEditor")
_as_invention = on_first_use("laststone.engine.rulesets.invented.editing:as_invention")
_start_to_fit = on_first_use("laststone.engine.rulesets.invented.editing:start_to_fit")
_uses_k = on_first_use("laststone.engine.rulesets.invented.reader:uses_k")

# Long enough that "10^" is not called a mistake on the way to "10^18".
TYPING_PAUSE_MS = 350


def _is_family(takes: str) -> bool:
    try:
        return TakesFamily(takes).uses_k
    except InputError:
        return False


class GameForm(QWidget):
    chosen = Signal(object)
    """Another game was picked. Carries its `Setup`, as does `edited`."""
    edited = Signal(object)
    submitted = Signal()
    family_typed = Signal(str)
    """Takes with k were typed, which no single game can have. They are still in the field."""

    def __init__(self, setup: Setup, *under_selector: QWidget, opens_editor: bool = False) -> None:
        """Unless it `opens_editor` at once, an invented game is shown in words, with a button to edit it."""
        super().__init__()
        self.editor: MovesEditor | None = None
        self.edit_elsewhere: Callable[[], bool] = lambda: False
        """Opens the editor in a better place than this form, and says whether it could."""
        self.lists_moves_from_start = True
        self._opens_editor = self._has_room = opens_editor
        self.edit_moves = button()
        self.edit_moves.clicked.connect(self.invent)
        self.selector = GameSelector()
        self.selector.activated.connect(self._choose)
        self.rules = label(role="note", wrap=True)
        self._fields: SettingFields
        self._drafts = Drafts()
        self._last_setups: dict[Variant, Setup] = {}
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.report_edit)
        # Later, since whoever takes up a family replaces the fields that are being read.
        self._family_report = QTimer(self, singleShot=True)
        self._family_report.timeout.connect(self._report_family)
        self._column = column(captioned(self.tr("Game"), self.selector), *under_selector, self.rules, 2)
        self._column.addWidget(self.edit_moves)
        # Spare height goes to the end, so that the pad stays still while the words under it change.
        self._column.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(self._column)
        self._before_fields = [self.selector, *under_selector][-1]
        self.show_setup(setup)

    @property
    def drafts(self) -> Drafts:
        return self._drafts

    @drafts.setter
    def drafts(self, drafts: Drafts) -> None:
        self._drafts = drafts
        if self.editor and drafts.invention:
            self.editor.begin_history_with(drafts.invention.typed[Setting.MOVES])
            self.show_setup(self.setup)

    @property
    def is_editing(self) -> bool:
        """Whether the editor of moves is in view."""
        return self.editor is not None and self.setup.variant is INVENT

    def show_setup(self, setup: Setup) -> None:
        self._pause.stop()
        self._family_report.stop()
        is_invented = setup.variant is INVENT
        for earlier in self.findChildren(SettingFields):
            earlier.hide()
            earlier.deleteLater()
        fields = self._fields = SettingFields(setup, is_compact=is_invented and self._has_room)
        fields.typed.connect(self._wait_for_pause)
        fields.picked.connect(self._take_edit)
        fields.submitted.connect(self.submitted)
        self.inputs, self.errors = fields.inputs, fields.errors
        # An invented game's moves come before its fields, and the way to invent others after a game's own.
        self._column.insertWidget(self._column.indexOf(self.edit_moves) + is_invented, fields)
        self.setup = setup
        self._show_moves()
        parts = [self.editor, self.edit_moves, fields] if is_invented else [fields, self.edit_moves]
        previous = self._before_fields
        for part in filter(None, parts):
            previous = insert_in_tab_order(previous, part)
        self._understand(setup)
        self._show_invention_as_typed()

    def invent(self) -> None:
        """Opens the editor, on this game's own moves if they can be written, else on the last invention."""
        self.finish_typing()
        if self.setup.variant is not INVENT:
            self._keep_draft()
            self.show_setup(_as_invention(self.setup) or self._last_setup_of(INVENT))
            self.edited.emit(self.setup)
        if not (self.editor or self.edit_elsewhere()):
            self._opens_editor = True
            self.show_setup(self.setup)
        if self.editor:
            self.editor.take_focus()

    def _show_moves(self) -> None:
        """The editor, or the button that leads to it."""
        variant, invention = self.setup.variant, self._drafts.invention
        if variant is INVENT and self._opens_editor and not self.editor:
            editor = self.editor = _moves_editor()
            editor.typed.connect(self._wait_for_pause)
            editor.view_chosen.connect(self.finish_typing)
            editor.finished.connect(self._take_edit)
            self._column.insertWidget(self._column.indexOf(self.rules), editor)
            editor.show_game(self.setup, invention and invention.typed[Setting.MOVES])
        if self.editor:
            self.editor.setVisible(self.is_editing)
        if self.editor and self.is_editing:
            self.editor.show_game(self.setup, self._typed_over_setup().get(Setting.MOVES))
            self.editor.show_mistake(None)
        has_moves = Setting.MOVES in self.setup.settings
        self.edit_moves.setText(self.tr("Edit the moves") if has_moves else self.tr("Invent other moves"))
        self.edit_moves.setVisible((has_moves or variant is OWN_GAME) and not self.is_editing)

    def _typed_over_setup(self) -> Mapping[Setting, str]:
        invention = self._drafts.invention
        return invention.typed_over(self.setup) if invention and self.is_editing else {}

    def _show_invention_as_typed(self) -> None:
        if not (self.editor and (typed := self._typed_over_setup())):
            return
        self._fields.fill(typed)
        try:
            if not INVENT.set_up(self._typed()).is_same_game(self.setup):
                self._pause.start()
        except SettingError as error:
            self._show_mistake(error)
            if error.setting is Setting.MOVES and typed[Setting.MOVES].strip():
                self.editor.show_writing()

    def choose(self, variant: Variant) -> None:
        self.selector.select(variant)
        self._choose()

    def show_only(self, settings: Container[Setting]) -> None:
        """Hide the other fields, until the next game is shown."""
        self._fields.show_only(settings)
        self._show_k()

    def read(self) -> Setup | None:
        """What the fields say now. A mistake is explained beside its field, and gives None."""
        self._pause.stop()
        if self.is_editing:
            self._fields.fill(_start_to_fit(self.setup, self._typed()))
        typed = self._typed()
        try:
            setup = self.selector.value.set_up_as_typed(typed, self.setup)
        except SettingError as error:
            self._show_mistake(error)
            if error.setting is Setting.TAKES:
                self._family_report.start()
            return None
        self._show_mistake(None)
        is_new = not setup.is_same_game(self.setup)
        self._understand(setup)
        if is_new and self.is_editing:
            self._keep_draft()
        return setup

    def _report_family(self) -> None:
        if _is_family(takes := self._typed().get(Setting.TAKES, "")):
            self.family_typed.emit(takes)

    def finish_typing(self) -> None:
        """Take up an edit that is still waiting for the pause."""
        if self._pause.isActive():
            self.report_edit()

    def _typed(self) -> dict[Setting, str]:
        typed = self._fields.texts()
        if self.setup.variant is INVENT:
            typed[Setting.MOVES] = self.editor.text() if self.editor else self.setup.settings[Setting.MOVES]
        return typed

    def _keep_draft(self) -> None:
        if self.is_editing:
            self._drafts.keep_invention(Invention.of(self.setup, self._typed()))
        elif self.setup.variant is not INVENT:
            self._drafts[self.setup.variant] = self._typed()

    def _understand(self, setup: Setup) -> None:
        self.setup = self._last_setups[setup.variant] = setup
        self.selector.show_setup(setup)
        self.rules.setText(
            say(sentences(setup.picture.words.typed_start_read_back(setup.start), setup.rules_in_words))
        )
        if self.editor and self.is_editing:
            self.editor.understand(setup)
            if self.lists_moves_from_start:
                self.editor.list_moves_from(setup.start)
        self._show_k()

    def _show_k(self) -> None:
        """An invented game has a field for k only while its moves use it."""
        if self.setup.variant is INVENT:
            is_needed = _uses_k(self._typed()[Setting.MOVES]) or bool(self.errors[Setting.K].text())
            self._fields.holders[Setting.K].setVisible(is_needed)

    def _show_mistake(self, error: SettingError | None) -> None:
        at_fault = error.setting if error else None
        if self.editor and self.is_editing:
            self.editor.show_mistake(error)
        elif at_fault is Setting.MOVES:
            # With the editor shut, only a new k can have spoilt the moves.
            at_fault = Setting.K
        self._fields.show_mistake(at_fault, say(error.message) if error else "")
        self._show_k()

    def _last_setup_of(self, variant: Variant) -> Setup:
        if variant is INVENT and self._drafts.invention and (invented := self._drafts.invention.setup):
            return invented
        last = self._last_setups.get(variant)
        return last.from_the_start() if last else variant.set_up()

    def _choose(self) -> None:
        variant = self.selector.value
        if variant is not self.setup.variant:
            # An invention is kept at each edit, so a game that was only looked at does not replace it.
            if not self.is_editing:
                self._keep_draft()
            self.show_setup(self._last_setup_of(variant))
            if variant in self._drafts:
                self._fields.fill(self._drafts[variant])
                self.read()
            self.chosen.emit(self.setup)

    def _wait_for_pause(self) -> None:
        self._keep_draft()
        self._pause.start()

    def _take_edit(self, others: Mapping[Setting, str] | None = None) -> None:
        """Without a pause. A ready-made game brings the `others`, its start and k, with its moves."""
        self._fields.fill(others or {})
        self._keep_draft()
        self.report_edit()

    def report_edit(self) -> None:
        if setup := self.read():
            self.edited.emit(setup)
