"""The checks. Between them they reach every tab, library and resource, so a pruned bundle cannot lack one."""

from collections.abc import Callable
from typing import cast

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from laststone.engine.formats.saved_game import write_game
from laststone.engine.play.match import Match, Players, Seat
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.take_games.take import Take
from laststone.gui.appearance.language import ENGLISH, translated_languages
from laststone.gui.boards.squares.reach import SquareMenu
from laststone.gui.self_test.driver import Driver, require
from laststone.gui.self_test.exploring import explore_finds_a_counterexample_and_exports
from laststone.gui.self_test.inventing import a_piece_is_drawn_and_played
from laststone.gui.self_test.parts import errors_are_reported, licences_are_shown, qt_parts_load
from laststone.gui.self_test.results import results_make_a_table
from laststone.gui.self_test.teaching import (
    a_chapter_is_won,
    a_lesson_opens_and_has_a_summary,
    exercises_are_checked,
    worksheet_prints,
)
from laststone.gui.storage.disk import write_file
from laststone.gui.widgets.dialog import Dialog


def resources_load(driver: Driver) -> None:
    require(not QApplication.windowIcon().pixmap(32, 32).isNull(), "the icon loads")
    require("Inter" in QFontDatabase.applicationFontFamilies(0), "the typeface loads")
    pictures = []
    for scheme in ("dark", "light"):
        driver.window.appearance.set_scheme(scheme)
        pictures.append(driver.window.grab().toImage())
    require(pictures[0] != pictures[1], "light and dark differ")


def every_game_plays_to_its_end(driver: Driver) -> None:
    play = driver.window.play
    driver.play_against(Level.PERFECT)
    driver.click(play.switch)
    driver.click(play.why)
    for variant_id in VARIANTS:
        driver.start(variant_id)
        driver.wait_for_turn()
        solver = driver.window.controller.snapshot.solver
        expected = Seat.AWAY if solver is None or solver.is_losing(driver.position) else Seat.HOME
        require(play.table.why_panel.pattern.text(), f"{variant_id} is explained")
        driver.play_out()
        require(driver.match.winner is expected, f"{variant_id} ends as the engine foretold")
        require(driver.table.result.isVisible(), f"{variant_id} shows its result")


def an_invented_piece_is_dragged(driver: Driver) -> None:
    driver.play_against(None)
    driver.start("knight")
    driver.wait_for_turn()
    board, rules = driver.table.board, driver.match.game.rules
    turn = rules.turn(driver.position, next(rules.moves(driver.position)))
    piece = cast(SquareMenu, board.scene.menu).move_to(*turn.before)
    start = require(board.drawing.point_for(piece), "the knight is in view")
    end = require(board.drawing.point_for(turn.move), "its move is in view")
    driver.drag(start.toPoint(), end.toPoint())
    require(driver.position == turn.after, "a drag moves the knight")


def large_tables_are_worked_out(driver: Driver) -> None:
    driver.start("subtract-a-square", pile="200000")
    driver.wait_for_turn()
    require(driver.window.controller.snapshot.solver, "NumPy works out a table")


def games_are_kept(driver: Driver) -> None:
    window = driver.window
    driver.click_move(Take(0, 2))
    driver.wait_for_turn()
    kept = driver.match.game
    driver.start("nim")
    require(list(window.persistence.folder.path.glob("*.laststone")), "the autosave is written")
    path = window.persistence.folder.path / "kept.laststone"
    write_file(path, write_game(Match(VARIANTS["bash"].set_up(), Players(), kept)))
    window.documents.open_file(path)
    require(driver.match.game == kept, "a saved game opens")


def languages_load(driver: Driver) -> None:
    require(translated_languages(), "there are translations")
    driver.window.set_language(ENGLISH)
    english = driver.table.accessibleName()
    for language in translated_languages():
        driver.window.set_language(language)
        require(driver.table.accessibleName() != english, f"the window speaks {language}")


def dialogs_open(driver: Driver) -> None:
    window = driver.window
    for show in (
        window.show_batch,
        window.show_players,
        window.show_forget,
        window.documents.save_for_class,
        window.show_help,
        window.show_about,
    ):
        show()
        dialogs = [dialog for dialog in window.findChildren(Dialog) if dialog.isVisible()]
        require(len(dialogs) == 1 and not dialogs[0].grab().isNull(), f"{show.__name__} opens its dialog")
        driver.click(dialogs[0].close_button)


CHECKS: list[Callable[[Driver], None]] = [
    resources_load,
    every_game_plays_to_its_end,
    an_invented_piece_is_dragged,
    large_tables_are_worked_out,
    games_are_kept,
    explore_finds_a_counterexample_and_exports,
    a_piece_is_drawn_and_played,
    languages_load,
    dialogs_open,
    worksheet_prints,
    exercises_are_checked,
    a_chapter_is_won,
    a_lesson_opens_and_has_a_summary,
    results_make_a_table,
    licences_are_shown,
    errors_are_reported,
    qt_parts_load,
]
