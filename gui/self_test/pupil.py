"""A pupil who knows every answer, and gives it by clicks."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from laststone.engine.core.moves import Move
from laststone.engine.play.match import Seat
from laststone.gui.practise.stages.arena import Arena
from laststone.gui.practise.stages.check import CheckView
from laststone.gui.practise.stages.mark import MarkView
from laststone.gui.practise.stages.page import StagePage
from laststone.gui.practise.stages.puzzles import PuzzlesView
from laststone.gui.practise.stages.rule import RuleView
from laststone.gui.practise.tab import PractiseTab
from laststone.gui.self_test.driver import CheckFailed, Driver, require


def stage_in_view(tab: PractiseTab) -> StagePage:
    if not isinstance(tab.page, StagePage):
        raise CheckFailed("the stage opens")
    return tab.page


def open_stage(driver: Driver, tab: PractiseTab, index: int) -> StagePage:
    lesson_map = tab.map_page.map
    if lesson_map.index != index:
        driver.click(lesson_map.trail.stones[index])
    driver.click(lesson_map.play)
    return stage_in_view(tab)


def make_move(driver: Driver, arena: Arena, move: Move) -> None:
    """By a click on the board, or where the move is out of view there, as its button would."""
    driver.let_layouts_settle()
    earlier = arena.game
    way = arena.move_bar.way_buttons.get(arena.board.scene.menu.choice_of(move)[0])
    if way and way.isVisible():
        driver.click(way)
    if point := arena.board.drawing.point_for(move):
        driver.click(arena.board, point.toPoint())
    else:
        require(arena.move_bar.isVisible(), "a move that is out of view can be typed")
        arena.move_bar.move_wanted.emit(move)
    require(arena.game is not earlier or not arena.isVisible(), "a click on the board makes a move")


def answer_rightly(driver: Driver, arena: Arena) -> None:
    """The next click of a pupil who knows the rule."""
    arena.reply_timer.setInterval(0)
    driver.wait_until(
        lambda: not (arena.reply_timer.isActive() or arena.board.is_moving), "the opponent replies"
    )
    game = arena.game
    if game is None or not arena.isVisible():
        return
    if arena.button.isVisible():
        driver.click(arena.button)
    elif game.is_choosing:
        driver.click(arena.starters[Seat.AWAY if game.solver.is_losing(game.position) else Seat.HOME])
    else:
        # From a lost start, there is nothing for it but to lose and swap.
        make_move(
            driver,
            arena,
            game.solver.best_move(game.position) or next(game.solver.rules.moves(game.position)),
        )


def say_the_rule(driver: Driver, view: RuleView) -> None:
    driver.retype(view.field, "?")
    driver.press(Qt.Key.Key_Return)
    driver.click(next(card for card in view.cards if card.judgement.counterexample is None))


def mark_the_traps(driver: Driver, view: MarkView) -> None:
    for cell in view.marking.losing ^ view.marking.marked:
        driver.click(view.map, view.map.centre_of(cell))
    driver.click(view.check)
    driver.click(view.check)


def win_stage(driver: Driver, page: StagePage) -> None:
    # The page has yet to be laid out.
    QTest.qWait(1)
    view = page.view
    if isinstance(view, MarkView):
        mark_the_traps(driver, view)
    if isinstance(view, RuleView) and view.search.puzzles is None:
        say_the_rule(driver, view)
    while isinstance(view, PuzzlesView | CheckView) and view.arena.isVisible():
        answer_rightly(driver, view.arena)
    if isinstance(view, RuleView) and view.submit.isVisible():
        driver.click(view.submit)
    require(page.celebration.isVisible(), "the stage is won")
