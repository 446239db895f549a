"""What the main window expects of a tab."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.core.game import Game
from laststone.engine.core.settings import Setting
from laststone.engine.play.match import Aid
from laststone.engine.rulesets.variants import Setup
from laststone.gui.widgets.basics import set_large
from laststone.gui.widgets.fitted_label import FittedLabel


def is_shortcut(event: QKeyEvent) -> bool:
    """Ctrl+2 is never a take of 2, even while its tab is hidden."""
    held = Qt.KeyboardModifier
    return bool(event.modifiers() & (held.ControlModifier | held.AltModifier | held.MetaModifier))


class Tab(QWidget):
    play_wanted = Signal(object)
    """Carries a `Setup` to be started in Play."""

    tools: QWidget
    """Shown at the right of the header while the tab is in view."""

    main_view: QWidget
    """Gets the keys when the tab does."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A focus proxy would do, but it makes the Tab key skip everything before that widget.
        self.main_view.setFocus()

    def chosen(self) -> Setup:
        """The game in this tab's selector, which the next tab in view adopts."""
        raise NotImplementedError

    def family(self) -> str | None:
        """The takes in view, as they were typed, if they have a k."""
        settings = self.chosen().settings
        return settings.get(Setting.TAKES) if Setting.K in settings else None

    def adopt(self, setup: Setup) -> None:
        raise NotImplementedError

    def follow_game(self, game: Game) -> None:
        """Called with the game in Play, each time that the tab comes into view."""

    def take_over(self, earlier: Self) -> None:
        """Go on with what was typed in the tab that this one replaces, after a change of language."""

    def set_animated(self, animated: bool) -> None:
        """Called before the tab is first shown, and whenever the setting changes."""

    def set_projecting(self, projecting: bool) -> None:
        """Grow, for a class to read."""
        set_large(self, projecting)
        for each in self.findChildren(FittedLabel):
            each.magnify(1.4 if projecting else 1)

    def hide_aids(self, hidden: frozenset[Aid]) -> None:
        """Called before the tab is first shown, and whenever a lesson changes what is hidden."""

    def saves(self, *, as_new: bool) -> bool:
        """Whether Save is for this tab's own work, and not for the game in Play."""
        return False

    def asks_to_save(self, then: Callable[[], object]) -> bool:
        """Whether it has unsaved work. If so it asks, and calls `then` once that is saved or given up."""
        return False

    def stop(self) -> None:
        """Cancel timers and long work, because the window is closing."""
