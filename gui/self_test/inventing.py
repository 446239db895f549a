"""The check of the editor of moves."""

from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import INVENT
from laststone.gui.explore.tab import ExploreTab
from laststone.gui.invent.editor import MovesEditor
from laststone.gui.self_test.driver import Driver, require
from laststone.gui.self_test.exploring import open_explore, wait_for_explore


def open_invention(driver: Driver) -> tuple[ExploreTab, MovesEditor]:
    return open_explore(driver, INVENT.id), driver.open_editor()


def click_pad(driver: Driver, editor: MovesEditor, *squares: tuple[int, int]) -> None:
    """Each square is so far left of the piece, and so far down."""
    for square in squares:
        driver.click(editor.pad, editor.pad.box_of(square).center().toPoint())


def a_piece_is_drawn_and_played(driver: Driver) -> None:
    driver.play_against(Level.PERFECT)
    tab, editor = open_invention(driver)
    driver.click(tab.invent_bar.surprise)
    require(len(editor.pad.piece.steps) > 2, "a surprising piece is drawn")
    driver.click(editor.pieces.buttons[2])
    click_pad(driver, editor, (1, 1), (1, 1))
    wait_for_explore(driver, tab)
    findings = tab.controller.snapshot.layout.findings
    traps = findings.codes((range(8), range(5, 6)), nim=False)[0].tolist()
    require(traps == [0, 0, 0, 1, 0, 0, 0, 0], "a rook that also slides diagonally has the queen's traps")
    driver.click(tab.invent_bar.play)
    require(driver.match.setup.rules == findings.rules, "the drawn piece is played")
    driver.play_out()
