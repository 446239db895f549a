"""What was typed into the game forms, kept while another game, tab or language is in use."""

from collections.abc import Callable
from typing import NamedTuple

from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.variants import Variant


class Invention(NamedTuple):
    """The game that the user was last inventing. It is also kept between runs."""

    game: dict[Setting, str]
    """The settings of the last game that could be read, with its moves in their stored spelling."""
    typed: dict[Setting, str]


class Drafts(dict[Variant, dict[Setting, str]]):
    """What each game's fields last said, even if it was half typed or mistaken."""

    def __init__(
        self, invention: Invention | None = None, invention_changed: Callable[[], object] | None = None
    ) -> None:
        super().__init__()
        self.invention, self._invention_changed = invention, invention_changed

    def keep_invention(self, invention: Invention) -> None:
        self.invention = invention
        if self._invention_changed:
            self._invention_changed()

    def clear(self) -> None:
        super().clear()
        self.invention = None
