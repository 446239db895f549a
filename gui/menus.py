"""The menu bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from laststone.gui.actions import action, toggle
from laststone.gui.text import translate
from laststone.gui.theme import Appearance

if TYPE_CHECKING:
    from laststone.gui.main_window import MainWindow


def build_menus(window: "MainWindow") -> None:
    play, bar, keys = window.play.commands, window.menuBar(), QKeySequence.StandardKey
    players = action(window, translate("Menus", "Names and sc&ore…"), window.show_players)
    many = action(window, translate("Menus", "Answer &many…"), window.show_answer_many, "Ctrl+Shift+A")
    leave = action(window, translate("Menus", "&Quit"), window.close, keys.Quit, "Ctrl+Q")
    leave.setMenuRole(QAction.MenuRole.QuitRole)
    _fill(
        bar.addMenu(translate("Menus", "&Game")),
        play.new_game,
        play.bring_back,
        players,
        None,
        many,
        None,
        leave,
    )
    _fill(
        bar.addMenu(translate("Menus", "&Move")),
        play.undo,
        play.redo,
        None,
        play.hint,
        play.review,
        None,
        play.computer_waits,
    )

    view = bar.addMenu(translate("Menus", "&View"))
    _fill(view, play.show_losing, play.why, None, window.projector.action, None)
    _add_appearance(view, window.appearance)

    rules = action(window, translate("Menus", "&How to play"), window.show_help, keys.HelpContents, "F1")
    about = action(window, translate("Menus", "&About Last Stone"), window.show_about)
    about.setMenuRole(QAction.MenuRole.AboutRole)
    _fill(bar.addMenu(translate("Menus", "&Help")), rules, about)


def _fill(menu: QMenu, *actions: QAction | None) -> None:
    for each in actions:
        if each is None:
            menu.addSeparator()
        else:
            menu.addAction(each)


def _add_appearance(menu: QMenu, appearance: Appearance) -> None:
    schemes = menu.addMenu(translate("Menus", "&Colours"))
    group = QActionGroup(schemes)
    for scheme, text in (
        ("system", translate("Menus", "As the &system")),
        ("light", translate("Menus", "&Light")),
        ("dark", translate("Menus", "&Dark")),
    ):
        choice = group.addAction(toggle(schemes, text))
        choice.setChecked(scheme == appearance.scheme)
        choice.triggered.connect(partial(appearance.set_scheme, scheme))
    schemes.addActions(group.actions())
    animation = toggle(menu, translate("Menus", "&Animation"))
    animation.setChecked(appearance.animated)
    animation.toggled.connect(appearance.set_animated)
    menu.addAction(animation)
