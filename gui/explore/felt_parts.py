"""Words and buttons on the felt, which grow with it."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton

from laststone.gui.map.labels import text_width
from laststone.gui.widgets.basics import button, set_type_size
from laststone.gui.widgets.fitted_label import FittedLabel


class FeltParts:
    """Makes them, and sizes them all at once. Sizes are given for a scale of 1."""

    def __init__(self) -> None:
        self._labels: list[tuple[FittedLabel, int, int]] = []
        self._buttons: list[tuple[QPushButton, int]] = []
        self._scale = 1.0

    def words(self, size: int, height: int, ink: str = "on_felt", *, bold: bool = False) -> FittedLabel:
        made = FittedLabel(size, height, bold=bold)
        made.ink = ink
        self._labels.append((made, size, height))
        return made

    def button(
        self, text: str, slot: Callable[[], object], role: str = "ghost", height: int = 44
    ) -> QPushButton:
        made = button(text, role)
        made.clicked.connect(lambda: slot())
        self._buttons.append((made, height))
        return made

    def rename(self, made: QPushButton, text: str) -> None:
        if made.text() != text:
            made.setText(text)
            self.set_scale(self._scale)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        for words, size, height in self._labels:
            words.set_size(max(size * scale, 12), round(height * max(scale, 0.9)))
        size = max(int(15 * scale), 13)
        for each, usual_height in self._buttons:
            height = max(round(usual_height * scale), 32)
            padding = max(2 * size * min(scale, 1.1) + 4, 34 * (each.property("role") == "gold"))
            set_type_size(each, size if each.text()[1:] else size * 1.3)
            width = text_width(each.text(), size, bold=True) + padding if each.text()[1:] else height
            each.setFixedSize(round(width), height)
