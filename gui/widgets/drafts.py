"""What was typed into the game forms, kept while another game, tab or language is in use."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from laststone.engine.core.settings import Setting, SettingError
from laststone.engine.rulesets.catalogue import INVENT
from laststone.engine.rulesets.variants import Setup, Variant


def _stored(setup: Setup) -> dict[Setting, str]:
    settings = {**setup.settings, **setup.rules.written}
    return {field.setting: settings[field.setting] for field in setup.variant.fields}


class Invention(NamedTuple):
    """The game that the user was last inventing. It is also kept between runs."""

    game: dict[Setting, str]
    """The settings of the last game that could be read, with its moves in their stored spelling."""
    typed: dict[Setting, str]

    @staticmethod
    def of(setup: Setup, typed: dict[Setting, str]) -> "Invention":
        return Invention(_stored(setup), typed)

    @property
    def setup(self) -> Setup | None:
        """None if the file that kept it was spoilt."""
        try:
            return INVENT.set_up(self.game)
        except SettingError:
            return None

    def typed_over(self, setup: Setup) -> Mapping[Setting, str]:
        """What was typed, as far as it was that game that was being edited."""
        game = _stored(setup)
        if game == self.game:
            return self.typed
        has_same_moves = game[Setting.MOVES] == self.game[Setting.MOVES]
        return {Setting.MOVES: self.typed[Setting.MOVES]} if has_same_moves else {}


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
