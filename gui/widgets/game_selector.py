"""The list of games: a child's name when it is closed, and the book's beside it when open."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from laststone.engine.core.messages import Message
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.variants import Setup, Variant
from laststone.gui.appearance.text import fill, say, translate
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.fitted_label import abridged

_BOTH_NAMES = Qt.ItemDataRole.AccessibleTextRole


def both_names(variant: Variant, name: Message | None = None) -> str:
    return fill(
        translate("GameSelector", "{name} ({book})"), name=name or variant.name, book=variant.book_name
    )


class _OpenList(QStyledItemDelegate):
    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        option.text = index.data(_BOTH_NAMES) or ""


class GameSelector(Choice[Variant]):
    def __init__(self) -> None:
        super().__init__((variant, "") for variant in VARIANTS.values())
        self.setItemDelegate(_OpenList(self))
        for variant in VARIANTS.values():
            self._rename(variant, variant.name)

    def show_setup(self, setup: Setup) -> None:
        self.select(setup.variant)
        self._rename(setup.variant, setup.name)

    def _rename(self, variant: Variant, name: Message) -> None:
        index = self.index_of(variant)
        self.setItemText(index, abridged(say(name)))
        self.setItemData(index, abridged(both_names(variant, name)), _BOTH_NAMES)
