"""What a pupil does wrong, and other steps that the tests share."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from laststone.engine.lessons.lesson_id import lesson_id
from laststone.engine.lessons.stage import Lesson, Stage, Task
from laststone.engine.play.match import Seat
from laststone.gui.practise.stages.mark import MarkView
from laststone.gui.practise.stages.rule import RuleView
from laststone.gui.self_test.pupil import make_move, open_stage, win_stage


def stage(driver, tab, chapter, number):
    """Both are counted from 1, as on the screen."""
    tab.show_map()
    driver.click(tab.map_page.cards[chapter - 1])
    return open_stage(driver, tab, number - 1)


def marking_stage(driver, setup):
    """Mark the traps on that game, as the only stage of a lesson."""
    tab, lesson = driver.window.show_practise(), Lesson(stages=(Stage(Task.MARK, setup),))
    tab.open_lesson(replace(lesson, id=lesson_id(lesson)))
    view = open_stage(driver, tab, 0).view
    QTest.qWait(1)
    return view


def win(driver, tab, chapter, number):
    page = stage(driver, tab, chapter, number)
    win_stage(driver, page)
    driver.click(page.celebration.back)


def said(view):
    return view.speaker.line.text()


def wait_for_reply(driver, arena):
    arena.reply_timer.setInterval(0)
    driver.wait_until(lambda: not arena.reply_timer.isActive(), "the opponent replies")


def play_badly(driver, arena):
    """One wrong choice of who starts, or one wrong move, and the reply to it."""
    if arena.button.isVisible():
        driver.click(arena.button)
        wait_for_reply(driver, arena)
    game = arena.game
    if game.is_choosing:
        driver.click(arena.starters[Seat.HOME if game.solver.is_losing(game.position) else Seat.AWAY])
    else:
        moves = list(game.solver.rules.moves(game.position))
        bad = (move for move in reversed(moves) if not game.solver.is_winning_move(game.position, move))
        make_move(driver, arena, next(bad, moves[0]))
    wait_for_reply(driver, arena)


def miss(driver, view):
    QTest.qWait(1)
    if isinstance(view, MarkView):
        marking = view.marking
        cell = min(set(marking.cells) - marking.losing - marking.marked - marking.given)
        view.map.toggled.emit(cell)
        driver.click(view.check)
    elif isinstance(view, RuleView) and not view.search.puzzles:
        if view.demonstration.isVisible():
            view.demonstration.left.emit()
        driver.retype(view.field, "?")
        driver.press(Qt.Key.Key_Return)
        driver.click(next(card for card in view.cards if card.isEnabled() and card.judgement.counterexample))
    else:
        play_badly(driver, view.arena)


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
