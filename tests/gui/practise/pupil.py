"""What a pupil does wrong, and other steps that the tests share."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from laststone.engine.play.match import Seat
from laststone.gui.practise.stages.find import FindView
from laststone.gui.practise.stages.mark import MarkView
from laststone.gui.practise.stages.rule import RuleView
from laststone.gui.self_test.pupil import click_on_board, open_stage, win_stage
from tests.oracle import loses


def stage(driver, tab, chapter, number):
    """Both are counted from 1, as on the screen."""
    tab.show_map()
    driver.click(tab.map_page.cards[chapter - 1])
    return open_stage(driver, tab, number - 1)


def win(driver, tab, chapter, number):
    page = stage(driver, tab, chapter, number)
    win_stage(driver, page)
    driver.click(page.celebration.go_on)


def bad_move(rules, position):
    moves = list(rules.moves(position))
    return next((move for move in reversed(moves) if not loses(rules, rules.after(position, move))), moves[0])


def lose_game(driver, view):
    game, rules = view.game, view.game.match.game.rules
    game.reply_timer.setInterval(0)
    if game.snapshot.is_choosing:
        driver.click(
            view.table.starter_bar.buttons[Seat.HOME if loses(rules, game.snapshot.position) else Seat.AWAY]
        )
    if game.snapshot.computer_waits:
        driver.click(view.table.computer_bar.step)
    while True:
        driver.wait_until(lambda: not game.match.awaits_computer, "the opponent replies")
        if game.match.game.is_over:
            return
        click_on_board(driver, view.table, bad_move(rules, game.snapshot.position))


def miss(driver, view):
    QTest.qWait(1)
    setup = view.attempt.stage.setup
    if isinstance(view, FindView):
        click_on_board(driver, view, bad_move(setup.rules, view.attempt.position))
    elif isinstance(view, MarkView):
        marking = view.grid.marking
        cell = min(set(marking.cells) - marking.losing - marking.marked - marking.given)
        driver.click(view.grid, view.grid.box_of(cell).center().toPoint())
        driver.click(view.reply.button)
    else:
        if isinstance(view, RuleView):
            driver.click(
                next(card for card in view.cards if card.isEnabled() and card.judgement.counterexample)
            )
        lose_game(driver, view)


def answer_box(driver, choice):
    """Gives the question that was asked."""
    (box,) = (each for each in driver.window.findChildren(QMessageBox) if each.isVisible())
    text = box.text()
    driver.click(next(each for each in box.buttons() if each.text() == choice))
    QTest.qWait(1)
    return text


def pick(menu_button, text):
    menu = menu_button.menu()
    menu.aboutToShow.emit()
    next(each for each in menu.actions() if each.text() == text).trigger()
