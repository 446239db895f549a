"""The states of the window that the layout test walks through.

A state goes on from the one before it, with Play in view, and yields whenever there is something to check.
"""

from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest

from laststone.engine import Move
from laststone.engine.core.settings import Setting
from laststone.engine.explore.views import View
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.stage import MAX_INSTRUCTION_LENGTH, MAX_TITLE_LENGTH, Lesson, Task
from laststone.engine.lessons.work import Work
from laststone.engine.play.match import Seat
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import INVENT, VARIANTS
from laststone.gui.self_test.exploring import tell_rule, try_rule, wait_for_explore
from laststone.gui.self_test.inventing import click_pad, open_invention
from laststone.gui.self_test.pupil import answer_rightly, say_the_rule, win_stage
from laststone.gui.self_test.teaching import open_free_practice, open_worksheet
from laststone.gui.storage.disk import FileError
from laststone.gui.worksheet.dialog import Printable
from tests.engine.lessons.results.classroom import LONGEST, hand_in_to, simulated_class
from tests.gui.layout_faults import layout_faults
from tests.gui.practise.pupil import marking_stage, miss
from tests.gui.storage.test_storage import VERSION_1
from tests.paths import FIXTURES

PICTURES = ["bash:10:3", "1-2-k:20:6", "count-to-100:100:10", "nim:3+4+5"]
STATES = []


def state(function):
    STATES.append(function)
    return function


def open_game(driver, code):
    driver.window.documents.open_code(f"LS1:{code}")
    driver.wait_for_turn()


def finish(driver):
    while not driver.match.game.is_over:
        pile = driver.position.index(max(driver.position))
        driver.window.controller.play(Move(pile, driver.match.game.rules.takes.at_most(max(driver.position))))
        driver.wait_for_turn()


@state
def first_screen(driver):
    yield


@state
def a_lost_game_then_a_won_one(driver):
    open_game(driver, "bash:2:3:easy")
    driver.type_keys("1")
    driver.wait_for_turn()
    yield
    driver.table.result.rematch.click()
    # Without animation the result is placed twice, which hides a wrong first measure.
    driver.window.appearance.set_animated(True)
    driver.click_move(Move(0, 2))
    assert driver.table.board.is_moving
    driver.wait_until(driver.table.result.isVisible, "the last stones have gone")
    yield
    driver.hurry()
    driver.table.result.rematch.click()
    driver.click_move(Move(0, 2))
    yield
    assert driver.table.result.next_level.isVisible()


@state
def a_game_that_changed_hands(driver):
    open_game(driver, "bash:5:3:easy:1-1")
    driver.window.controller.set_opponent(Level.PERFECT)
    finish(driver)
    yield


@state
def the_gallery(driver):
    driver.window.play.commands.all_games.trigger()
    yield
    driver.window.play.gallery.back.click()


@state
def choosing_who_starts_and_each_notice_with_a_remedy(driver):
    controller = driver.window.controller
    controller.set_chooses_starter(True)
    open_game(driver, "bash:8:3:perfect")
    yield
    controller.give_hint()
    yield
    controller.choose_starter(Seat.HOME)
    controller.give_hint()
    yield
    assert driver.table.caption.remedy.isVisible()
    finish(driver)
    yield
    driver.table.result.review.click()
    yield
    controller.set_chooses_starter(False)
    open_game(driver, "bash:10:3:perfect:1-1")
    controller.give_hint()
    yield
    assert driver.table.caption.remedy.isVisible()


@state
def each_card_beside_each_picture_and_its_result(driver):
    commands = driver.window.play.commands
    for game in PICTURES:
        open_game(driver, f"{game}:perfect")
        for card in (commands.why, commands.moves):
            card.trigger()
            yield
        finish(driver)
        yield
        commands.moves.trigger()
    open_game(driver, "nim:1+2+3+4+5+6+7+8:two")
    commands.why.trigger()
    driver.table.why_panel.more.click()
    yield
    driver.table.why_panel.more.click()
    commands.why.trigger()
    open_game(driver, "subtract-a-square:1000000000000000005:easy")
    yield
    assert driver.table.analysis_card.isVisible()


@state
def long_numbers_and_names(driver):
    for pile in (10**18, 10**99):
        for game in (f"bash:{pile}:3", f"1-2-k:{pile}:6", f"count-to-100:{pile}:10", f"nim:{pile}+{pile}+7"):
            open_game(driver, f"{game}:two")
            driver.window.controller.set_names("The Wednesday Wolverines", "")
            driver.window.controller.play(Move(0, 1))
            yield
    driver.window.controller.set_names("", "")


@state
def each_picture_before_during_and_after_a_game(driver):
    for game in PICTURES:
        open_game(driver, f"{game}:two")
        yield
        driver.window.controller.play(Move(0, 1))
        driver.window.controller.give_hint()
        yield
        finish(driver)
        yield


@state
def the_queen_biscuits_skittles_and_daisy(driver):
    controller, why = driver.window.controller, driver.window.play.commands.why
    for game in ("wythoff:11+9", "last-biscuit:8+12", "kayles:11", "daisy:13"):
        driver.window.documents.open_code(f"LS2:{game}:normal:two")
        yield
        why.trigger()
        while not driver.match.game.is_over:
            controller.play(driver.match.game.rules.random_move(driver.position, Random(1)))
            controller.give_hint()
            yield
        why.trigger()
    for game in (f"wythoff:{10**18}+{10**99}", f"last-biscuit:7+{10**99}", f"kayles:{10**99}"):
        driver.window.documents.open_code(f"LS2:{game}:normal:two")
        yield


@state
def a_knight_and_piles_that_pass_split_and_grow(driver):
    controller, why = driver.window.controller, driver.window.play.commands.why
    for game in ("knight:7+6:normal", "pass-the-stones:6+3", "take-or-split:3+2", "multiply:30"):
        driver.window.documents.open_code(f"LS3:{game}:two")
        driver.wait_for_turn()
        yield
        why.trigger()
        controller.give_hint()
        yield
        why.trigger()
        while not driver.match.game.is_over:
            controller.play(driver.match.game.rules.random_move(driver.position, Random(1)))
        yield
    for game in (f"knight:{10**18}+700:normal", f"pass-the-stones:{10**18}+7", "knight:7+6:normal"):
        driver.window.documents.open_code(f"LS3:{game}:two")
        yield
    driver.table.move_bar.start_typing("5")
    yield
    driver.table.move_bar.finish_typing()


@state
def review_with_reasons_and_marks(driver):
    commands = driver.window.play.commands
    open_game(driver, "1-2-k:4:6:two:2-2")
    for each in (commands.why, commands.show_losing, commands.review):
        each.trigger()
        yield
    open_game(driver, "bash:1000000000000000000:3:easy")
    commands.why.trigger()
    yield
    commands.why.trigger()
    commands.show_losing.trigger()


@state
def entering_and_leaving_a_class_game(driver):
    driver.window.documents.open_file(VERSION_1 / "class.laststone")
    yield
    driver.window.tab_in_view.show_map(CHAPTERS[0])
    yield


@state
def a_mistake_in_the_form(driver):
    driver.start("own", takes="1, banana")
    yield


@state
def projector(driver):
    size = driver.window.size()
    driver.window.projector.action.trigger()
    QTest.qWait(0)
    driver.window.resize(size)
    for game in PICTURES:
        open_game(driver, f"{game}:two")
        yield
        driver.window.play.commands.change_game.trigger()
        yield
        driver.window.controller.play(Move(0, 1))
        driver.window.controller.give_hint()
        driver.window.play.commands.why.trigger()
        yield
        driver.window.play.commands.why.trigger()
        finish(driver)
        yield
        driver.table.result.review.click()
        yield
    driver.window.projector.leave()
    QTest.qWait(0)
    driver.window.resize(size)
    yield


@state
def explore(driver):
    open_game(driver, "1-2-k:20:6:two")
    driver.window.show_tab(1)
    tab = driver.window.tab_in_view
    for view in (View.EVERY_K, View.TRAPS):
        driver.click(tab.table.views[view])
        tab.controller.reveal(False)
        tab.controller.mark(tab.controller.snapshot.current)
        tab.controller.check_guesses()
        yield
        try_rule(driver, tab, "n mod 4 = 0")
        yield
        tell_rule(driver, tab)
        yield
        tab.rule.click()
    for each in (tab.go, tab.walk):
        each.click()
        yield
        each.click()
    tab.table.views[View.VALUES].click()
    yield


@state
def explore_each_kind_of_map_and_the_gallery(driver):
    for game in ("got-it:23:4", f"nim:{10**18}+4+{10**18}+6", "nim:3+4+5"):
        driver.window.show_play()
        open_game(driver, f"{game}:two")
        driver.window.show_tab(1)
        tab = driver.window.tab_in_view
        tab.controller.reveal(True)
        wait_for_explore(driver, tab)
        yield
        tab.rule.click()
        wait_for_explore(driver, tab)
        yield
        tab.rule.click()
    tab.pictures.show_all.click()
    yield
    tab.gallery.buttons[3].click()
    yield


@state
def each_stage_of_free_practice_before_and_after_a_miss(driver):
    for game in PICTURES:
        driver.window.show_play()
        open_game(driver, f"{game}:two")
        tab = open_free_practice(driver)
        for _ in range(3):
            yield
            miss(driver, tab.page.view)
            yield
            tab.page.view.skip.click()


@state
def each_shape_of_map_to_mark_with_a_count_and_then_crosses(driver):
    for name in ("fibonacci-nim", "dont-say-21", "dudeney-37", "count-to-100", "last-biscuit", "nim-misere"):
        view = marking_stage(driver, VARIANTS[name].set_up())
        for _ in range(2):
            miss(driver, view)
            yield
    driver.window.show_practise().show_map(CHAPTERS[0])


@state
def each_kind_of_paper_whole_and_zoomed(driver):
    for game in ("bash:10:3", "bash:500:3"):
        open_game(driver, f"{game}:two")
        dialog = open_worksheet(driver)
        for kind in Printable:
            driver.choose(dialog.kind, kind)
            for zoom in (dialog.preview.fit, dialog.preview.zoom_in):
                zoom()
                yield
                # A dialog is a window of its own, which the walk does not enter.
                assert layout_faults(dialog) == []
                assert dialog.size().boundedTo(driver.window.size()) == dialog.size()
        dialog.close()


@state
def the_map_at_every_stage_of_the_path(driver):
    tab = driver.window.show_practise()
    tab.pupils.rename("The Wednesday Wolverines")
    for chapter in CHAPTERS:
        for index in range(len(chapter.stages) + 1):
            tab.show_map(chapter, index)
            yield


@state
def each_kind_of_stage_missed_twice_then_won_and_each_idea(driver):
    tab = driver.window.show_practise()
    for chapter in CHAPTERS:
        tab.show_map(chapter)
        for index in range(len(chapter.stages)):
            tab.start(index)
            yield
            if chapter.id == "nim" and index != 2:
                tab.page.view.split.click()
            for _ in range(2 if chapter.id in ("race", "nim", "queen") else 0):
                miss(driver, tab.page.view)
                yield
        tab.start(index)
        win_stage(driver, tab.page)
        yield
        tab.start(index + 1)
        yield


@state
def a_lesson_with_play_why_and_a_final_check(driver):
    driver.window.documents.open_file(FIXTURES / "version-3" / "lesson-with-a-final-check.laststone")
    tab = driver.window.tab_in_view
    for index in range(3):
        tab.start(index)
        yield
        view = tab.page.view
        if index == 1:
            say_the_rule(driver, view)
            while view.arena.isVisible():
                answer_rightly(driver, view.arena)
        else:
            driver.type_keys("22222")
        yield
    tab.show_map(CHAPTERS[0])


@state
def the_longest_lesson_being_made_and_taken(driver):
    tab = driver.window.show_practise()
    tab.show_builder()
    yield
    title, words = (
        ("Wednesday’s winning ways " * 9)[:MAX_TITLE_LENGTH],
        ("Work it out with a partner. " * 9)[:MAX_INSTRUCTION_LENGTH],
    )
    stages = [
        replace(each, title=title, instruction=words) for each in CHAPTERS[5].stages + CHAPTERS[7].stages
    ]
    stages[0] = replace(stages[0], starter=Seat.AWAY)
    tab.builder.show_lesson(Lesson(title, words, tuple(stages)))
    yield
    driver.click(tab.builder.trial)
    yield
    for index in (0, 2, len(stages)):
        tab.start(index)
        yield
    tab.show_map(CHAPTERS[0])


@state
def the_table_of_a_class(driver):
    tab = driver.window.show_practise()
    tab.show_results()
    yield
    with TemporaryDirectory() as folder:
        paths = hand_in_to(Path(folder), simulated_class(LONGEST, 44))
        for path in paths[40:]:
            path.write_text("{")
        tab.show_results([Path(folder)])
    yield
    tab.results.table.selectRow(20)
    yield
    driver.click(tab.results.from_here)
    yield
    tab.open_lesson(LONGEST)
    yield
    for index in range(len(LONGEST.stages)):
        tab.pupils.keep_work(LONGEST.key(index), Work(misses=12, hints=10, stars=1))
        tab.pupils.keep_work(LONGEST.key(index), Work(go=2, misses=12, hints=10))
    tab.start(len(LONGEST.stages))
    yield
    tab.show_map(CHAPTERS[0])


@state
def inventing_a_game(driver):
    driver.start("invent")
    yield
    tab, editor = open_invention(driver)
    yield
    click_pad(driver, editor, *[(7, 7), (7, 6), (6, -2), (1, 1), (2, 3)] * 2)
    yield
    driver.write_moves("n -> n - 1; n -> " + "banana" * 20)
    yield
    driver.write_moves("n -> n - 1; n -> k if n = 0")
    driver.wait_until(lambda: not editor.move_list.busy, "the circle is found")
    yield
    driver.click(editor.draw)
    yield
    driver.write_moves("a, b, c -> a/2, b, c if a > 0")
    driver.retype(tab.side_panel.form.inputs[Setting.PILES], f"{10**18}, {10**18}, {10**18}")
    tab.side_panel.form.finish_typing()
    yield
    driver.click(editor.games.buttons[0])
    yield
    driver.click(editor.draw)
    driver.click(editor.pieces.buttons[0])
    driver.window.show_practise().show_builder()
    builder = driver.window.tab_in_view.builder
    builder.add_stage(Task.BEAT)
    form = builder.form.game
    form.choose(INVENT)
    form.invent()
    for view in (form.editor.draw, form.editor.write):
        view.click()
        yield
    builder.show_lesson(Lesson())
    driver.click(builder.back)
    form = open_free_practice(driver).form
    form.choose(INVENT)
    form.invent()
    for view in (form.editor.draw, form.editor.write):
        view.click()
        yield
    form.choose(VARIANTS["bash"])


@state
def a_storage_warning_in_each_tab(driver):
    def fail():
        raise FileError("“autosave.laststone” could not be written: No space left on device")

    driver.window.persistence.folder.keep("full disk", fail)
    open_game(driver, "bash:10:3:two")
    for index in range(3):
        driver.window.show_tab(index)
        yield
    driver.window.persistence.folder.keep("full disk", lambda: None)
