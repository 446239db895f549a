"""The game selector, with the chosen game's rules and settings."""

from collections.abc import Container

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from laststone.engine.core.errors import InputError
from laststone.engine.core.messages import sentences
from laststone.engine.core.settings import Setting, SettingError
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.variants import Field, Setup, Variant
from laststone.gui.appearance.text import say
from laststone.gui.widgets.basics import captioned, column, label, show_mistake, widget_with_layout
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.game_selector import GameSelector
from laststone.gui.widgets.number_field import NumberField, TextField

# Long enough that "10^" is not called a mistake on the way to "10^18".
TYPING_PAUSE_MS = 350

Drafts = dict[Variant, dict[Setting, str]]
"""What each game's fields last said, even if it was half typed or mistaken."""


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

    def __init__(self, setup: Setup, *under_selector: QWidget) -> None:
        super().__init__()
        self.selector = GameSelector()
        self.selector.activated.connect(self._choose)
        self.rules = label(role="note", wrap=True)
        self.inputs: dict[Setting, QLineEdit | Choice[str]] = {}
        self.errors: dict[Setting, QLabel] = {}
        self._fields: QWidget | None = None
        self.drafts: Drafts = {}
        self._last_setups: dict[Variant, Setup] = {}
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.report_edit)
        # Later, since whoever takes up a family replaces the fields that are being read.
        self._family_report = QTimer(self, singleShot=True)
        self._family_report.timeout.connect(self._report_family)
        self._column = column(captioned(self.tr("Game"), self.selector), *under_selector, self.rules, 2)
        self.setLayout(self._column)
        self._before_fields = [self.selector, *under_selector][-1]
        self.show_setup(setup)

    def show_setup(self, setup: Setup) -> None:
        self._pause.stop()
        self._family_report.stop()
        self.inputs, self.errors = {}, {}
        fields = widget_with_layout(
            column(*(self._field(field, setup) for field in setup.variant.fields), spacing=12)
        )
        if self._fields:
            self._fields.hide()
            self._fields.deleteLater()
        self._fields = fields
        self._column.addWidget(fields)
        for earlier, later in zip(
            [self._before_fields, *self.inputs.values()], self.inputs.values(), strict=False
        ):
            QWidget.setTabOrder(earlier, later)
        self._understand(setup)

    def choose(self, variant: Variant) -> None:
        self.selector.select(variant)
        self._choose()

    def show_only(self, settings: Container[Setting]) -> None:
        """Hide the other fields, until the next game is shown."""
        for setting, field in self.inputs.items():
            if holder := field.parentWidget():
                holder.setVisible(setting in settings)

    def read(self) -> Setup | None:
        """What the fields say now. A mistake is explained beside its field, and gives None."""
        self._pause.stop()
        typed = self._typed()
        try:
            setup = self.selector.value.set_up_as_typed(typed, self.setup)
        except SettingError as error:
            self._show_mistake(error)
            if error.setting is Setting.TAKES:
                self._family_report.start()
            return None
        self._show_mistake(None)
        self._understand(setup)
        return setup

    def _report_family(self) -> None:
        if _is_family(takes := self._typed().get(Setting.TAKES, "")):
            self.family_typed.emit(takes)

    def finish_typing(self) -> None:
        """Take up an edit that is still waiting for the pause."""
        if self._pause.isActive():
            self.report_edit()

    def _typed(self) -> dict[Setting, str]:
        return {
            setting: field.text() if isinstance(field, QLineEdit) else field.value
            for setting, field in self.inputs.items()
        }

    def _keep_draft(self) -> None:
        self.drafts[self.setup.variant] = self._typed()

    def _show_draft(self, draft: dict[Setting, str]) -> None:
        for setting, field in self.inputs.items():
            if isinstance(field, QLineEdit):
                field.setText(draft[setting])
                field.setCursorPosition(0)
            else:
                field.select(draft[setting])
        self.read()

    def _field(self, field: Field, setup: Setup) -> QWidget:
        text = setup.settings[field.setting]
        widget: QLineEdit | Choice[str]
        if field.choices:
            widget = Choice((value, say(name)) for value, name in field.choices)
            widget.select(text)
            widget.activated.connect(self._keep_draft)
            widget.activated.connect(self.report_edit)
        else:
            widget = TextField(text) if field.least is None else NumberField(text, field.least)
            widget.textEdited.connect(self._wait_for_pause)
            widget.returnPressed.connect(self.submitted)
        error = label(role="error", wrap=True)
        error.hide()
        self.inputs[field.setting], self.errors[field.setting] = widget, error
        return widget_with_layout(column(captioned(say(field.label), widget), error, spacing=4))

    def _understand(self, setup: Setup) -> None:
        self.setup = self._last_setups[setup.variant] = setup
        self.selector.show_setup(setup)
        self.rules.setText(
            say(sentences(setup.picture.words.typed_start_read_back(setup.start), setup.rules_in_words))
        )

    def _show_mistake(self, error: SettingError | None) -> None:
        for setting, field in self.inputs.items():
            text = say(error.message) if error and error.setting is setting else ""
            show_mistake(field, self.errors[setting], text)

    def _choose(self) -> None:
        variant = self.selector.value
        last = self._last_setups.get(variant)
        if variant is not self.setup.variant:
            self._keep_draft()
            self.show_setup(last.from_the_start() if last else variant.set_up())
            if variant in self.drafts:
                self._show_draft(self.drafts[variant])
            self.chosen.emit(self.setup)

    def _wait_for_pause(self) -> None:
        self._keep_draft()
        self._pause.start()

    def report_edit(self) -> None:
        if setup := self.read():
            self.edited.emit(setup)
