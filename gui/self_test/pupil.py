"""A pupil who knows every answer, and gives it by clicks."""

from PySide6.QtTest import QTest

from laststone.engine.core.moves import Move
from laststone.engine.lessons.attempt import MOVES_TO_FIND
from laststone.engine.lessons.starts import solver_for
from laststone.engine.play.match import Seat
from laststone.gui.play.felt.game_table import Table
from laststone.gui.practise.stages.find import FindView
from laststone.gui.practise.stages.game import GameView
from laststone.gui.practise.stages.mark import MarkView
from laststone.gui.practise.stages.page import StagePage
from laststone.gui.practise.stages.rule import RuleView
from laststone.gui.practise.tab import PractiseTab
from laststone.gui.self_test.driver import CheckFailed, Driver, require


def open_stage(driver: Driver, tab: PractiseTab, index: int) -> StagePage:
    lesson_map = tab.map_page.map
    if lesson_map.index != index:
        driver.click(lesson_map.trail.stones[index])
    driver.click(lesson_map.play)
    if not isinstance(tab.page, StagePage):
        raise CheckFailed("the stage opens")
    return tab.page


def click_on_board(driver: Driver, table: Table | FindView, move: Move | None) -> None:
    QTest.qWait(0)
    if move and (way := table.move_bar.way_buttons.get(table.board.scene.menu.choice_of(move)[0])):
        driver.click(way)
    point = table.board.drawing.point_for(move) if move else None
    if point is None:
        raise CheckFailed(f"there is a move, and {move} is in view")
    driver.click(table.board, point.toPoint())


def win_game(driver: Driver, view: GameView) -> None:
    game, rules = view.game, view.game.match.game.rules
    game.reply_timer.setInterval(0)
    solver = solver_for(rules, game.snapshot.position)
    if game.snapshot.is_choosing:
        driver.click(
            view.table.starter_bar.buttons[
                Seat.AWAY if solver.is_losing(game.snapshot.position) else Seat.HOME
            ]
        )
    while True:
        driver.wait_until(lambda: not game.match.awaits_computer, "the opponent replies")
        if game.match.game.is_over:
            return
        earlier = game.match
        move = solver.best_move(game.snapshot.position)
        click_on_board(driver, view.table, move)
        require(game.match is not earlier, "a click on the board makes a move")


def win_stage(driver: Driver, page: StagePage) -> None:
    # The page has yet to be laid out.
    QTest.qWait(1)
    view = page.view
    setup = view.attempt.stage.setup
    if isinstance(view, GameView):
        win_game(driver, view)
    elif isinstance(view, FindView):
        for _ in range(MOVES_TO_FIND - view.attempt.right):
            position = view.attempt.position
            click_on_board(driver, view, solver_for(setup.rules, position).best_move(position))
            driver.click(view.reply.button)
    elif isinstance(view, MarkView):
        for cell in view.grid.marking.losing ^ view.grid.marking.marked:
            driver.click(view.grid, view.grid.box_of(cell).center().toPoint())
        driver.click(view.reply.button)
        driver.click(view.reply.button)
    elif isinstance(view, RuleView):
        driver.wait_until(lambda: not view.dealer.busy, "the cards are dealt")
        driver.click(next(card for card in view.cards if card.judgement.counterexample is None))
    require(page.celebration.isVisible(), "the stage is won")
