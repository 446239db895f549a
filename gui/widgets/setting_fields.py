"""The fields of one game's settings, each with a place for its mistake."""

from collections.abc import Container, Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.variants import Field, Setup
from laststone.gui.appearance.text import say
from laststone.gui.widgets.basics import captioned, column, label, row, show_mistake, widget_with_layout
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.number_field import NumberField, TextField


class SettingFields(QWidget):
    """Written moves are not among them, since those have an editor of their own."""

    typed = Signal()
    picked = Signal()
    submitted = Signal()

    def __init__(self, setup: Setup, *, is_compact: bool) -> None:
        """When it `is_compact`, the piles and the ending stand side by side."""
        super().__init__()
        self.inputs: dict[Setting, QLineEdit | Choice[str]] = {}
        self.errors: dict[Setting, QLabel] = {}
        self.holders: dict[Setting, QWidget] = {}
        fields = [field for field in setup.variant.fields if field.setting is not Setting.MOVES]
        beside = (Setting.PILES, Setting.ENDING) if is_compact else ()
        for field in sorted(fields, key=lambda field: field.setting not in beside):
            self._add(field, setup.settings[field.setting])
        below = [holder for setting, holder in self.holders.items() if setting not in beside]
        layout = column(*below, spacing=8 if is_compact else 12)
        if is_compact:
            pair = row(spacing=6)
            for setting, share in zip(beside, (2, 3), strict=True):
                pair.addWidget(self.holders[setting], share, Qt.AlignmentFlag.AlignTop)
            layout.insertLayout(0, pair)
        self.setLayout(layout)

    def _add(self, field: Field, text: str) -> None:
        widget: QLineEdit | Choice[str]
        if field.choices:
            widget = Choice((value, say(name)) for value, name in field.choices)
            widget.select(text)
            widget.activated.connect(self.picked)
        else:
            widget = TextField(text) if field.least is None else NumberField(text, field.least)
            widget.textEdited.connect(self.typed)
            widget.returnPressed.connect(self.submitted)
        error = label(role="error", wrap=True)
        error.hide()
        holder = widget_with_layout(column(captioned(say(field.label), widget), error, spacing=4))
        self.inputs[field.setting], self.errors[field.setting] = widget, error
        self.holders[field.setting] = holder

    def texts(self) -> dict[Setting, str]:
        return {
            setting: field.text() if isinstance(field, QLineEdit) else field.value
            for setting, field in self.inputs.items()
        }

    def fill(self, texts: Mapping[Setting, str]) -> None:
        for setting in self.inputs.keys() & texts.keys():
            field = self.inputs[setting]
            if isinstance(field, QLineEdit):
                field.setText(texts[setting])
                field.setCursorPosition(0)
            else:
                field.select(texts[setting])

    def show_only(self, settings: Container[Setting]) -> None:
        for setting, holder in self.holders.items():
            holder.setVisible(setting in settings)

    def show_mistake(self, at_fault: Setting | None, words: str) -> None:
        for setting, field in self.inputs.items():
            show_mistake(field, self.errors[setting], words if setting is at_fault else "")
