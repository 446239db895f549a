from threading import current_thread, main_thread

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QWidget

from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.rule_test import RuleTest
from laststone.engine.play.match import Seat
from laststone.gui.practise.path.endings import IdeaPage
from laststone.gui.practise.stages import page, speaker
from laststone.gui.self_test.pupil import answer_rightly, open_stage, win_stage
from laststone.gui.self_test.teaching import open_practise
from tests.gui.practise.pupil import miss, said, stage, wait_for_reply, win

Key = Qt.Key


def test_every_stage_is_played_to_three_stars_and_each_chapter_ends_with_its_idea(driver, tab):
    for chapter in CHAPTERS:
        assert tab.lesson is chapter
        for index in range(len(chapter.stages)):
            if index == 0:
                shown = {each.text() for each in tab.findChildren(QLabel) if each.isVisible()}
                assert ("No slip" in shown, str(chapter.idea.words) in shown) == (True, False)
                open_stage(driver, tab, 0)
            opened = tab.page
            assert opened.view.stage is chapter.stages[index]
            labels = [each.text() for each in opened.findChildren(QLabel) if each.isVisible()]
            assert len(" ".join(labels).split()) <= 65
            win_stage(driver, opened)
            assert opened.celebration.stars.earned == 3, chapter.key(index)
            # A part that is shown before it has a parent flashes up as a window, and takes the keys.
            assert driver.window.isActiveWindow()
            driver.click(opened.celebration.go_on)
        assert tab.page.words.text() == str(chapter.idea.words)
        assert not tab.grab().isNull()
        driver.click(tab.page.go_on)
    assert tab.map_page.total.text() == "126 of 126 stars"


def test_every_stage_can_be_skipped_but_the_idea_is_not_given_away(driver, tab):
    for chapter in CHAPTERS:
        driver.click(tab.map_page.map.skip)
        open_stage(driver, tab, 1)
        for _ in chapter.stages[1:]:
            driver.click(tab.page.view.skip)
        assert tab.page is tab.map_page
        assert not tab.map_page.map.play.isVisible()
        if chapter is not CHAPTERS[-1]:
            driver.click(tab.map_page.map.skip)
    assert tab.map_page.total.text() == "0 of 126 stars"


@pytest.mark.parametrize("number", range(1, 6))
def test_a_miss_lasts_through_back_and_a_restart_and_playing_again_can_earn_the_star(launch, number):
    driver = launch()
    driver.hurry()
    tab = open_practise(driver)
    miss(driver, stage(driver, tab, 2, number).view)
    work = stage(driver, tab, 2, number).view.work
    driver.window.close()

    driver = launch()
    tab = driver.window.tab_in_view
    assert (tab.page.view.stage, tab.page.view.work, work.misses) == (CHAPTERS[1].stages[number - 1], work, 1)
    win_stage(driver, tab.page)
    assert tab.pupils.pupil.stars_in(CHAPTERS[1]) == 2
    assert "no slip and no hint" in said(tab.page.celebration)
    driver.click(tab.page.celebration.again)
    win_stage(driver, tab.page)
    score = tab.pupils.pupil.score(CHAPTERS[1], number - 1)
    assert (score.stars, score.first.stars, score.later.stars) == (3, 2, 3)


@pytest.mark.parametrize("number", range(1, 6))
def test_a_hint_costs_one_star(driver, tab, number):
    opened = stage(driver, tab, 2, number)
    for _ in range(3):
        driver.click(opened.view.hint_button)
    win_stage(driver, stage(driver, tab, 2, number))
    assert tab.pupils.pupil.stars_in(CHAPTERS[1]) == 2


def test_words_about_the_own_start_are_not_said_of_a_fresh_one(driver, tab):
    opened = stage(driver, tab, 5, 2)
    assert "Is 6 still a trap?" in said(opened.view)
    win_stage(driver, opened)
    driver.click(opened.celebration.again)
    assert said(tab.page.view) == "Who should start? Choose well, and you can win."


def test_an_illegal_move_is_no_miss_and_a_wrong_one_is_answered_and_tried_again(driver, tab):
    view = stage(driver, tab, 2, 2).view
    while view.arena.game.position != (10,):
        answer_rightly(driver, view.arena)
    driver.type_keys("4")
    assert (view.work.misses, said(view).endswith("You can take at most 3.")) == (0, True)
    driver.type_keys("1")
    wait_for_reply(driver, view.arena)
    assert (said(view).endswith("Got you!"), view.arena.game.position[0] % 4) == (True, 0)
    assert view.arena.button.text() == "Try 10 again"
    driver.press(Key.Key_Return)
    assert (view.arena.board.scene.position, view.work.misses) == ((10,), 1)


def test_a_wrong_rule_is_answered_with_a_game_and_an_unread_one_costs_nothing(driver, tab):
    opened = stage(driver, tab, 2, 5)
    rule = opened.view
    for text, reply, has_cards in (
        ("", "Type your", False),
        ("add 4", "Starting", False),
        ("hmm", "I could not", True),
    ):
        driver.retype(rule.field, text)
        driver.press(Key.Key_Return)
        assert (said(rule).startswith(reply), rule.cards[0].isVisible(), rule.work.misses) == (
            True,
            has_cards,
            0,
        )
    driver.retype(rule.field, "the 3 times table")
    driver.press(Key.Key_Return)
    assert said(rule).startswith("Your rule says that 3 is a trap.")
    assert rule.demonstration.line.text() == "Read as: n is a multiple of 3."
    driver.press(Key.Key_Return)
    wait_for_reply(driver, rule.demonstration)
    assert said(rule).startswith("So 3 is no trap")
    driver.press(Key.Key_Return)
    miss(driver, rule)
    rule.demonstration.left.emit()
    assert "These are traps: 4, 8, 12" in said(rule)
    driver.retype(rule.field, "4 8 12")
    driver.press(Key.Key_Return)
    win_stage(driver, opened)
    assert [each.words for each in rule.work.rules if not each.from_card] == [
        "hmm",
        "the 3 times table",
        "?",
        "4 8 12",
    ]
    assert opened.celebration.stars.earned == 1


def test_steps_without_a_start_are_asked_about_at_no_cost(driver, tab):
    opened = stage(driver, tab, 3, 5)
    driver.retype(opened.view.field, "It goes up in 11s")
    driver.press(Key.Key_Return)
    assert said(opened.view).startswith("Starting where?")
    driver.type_keys("1")
    driver.press(Key.Key_Return)
    win_stage(driver, opened)
    assert opened.celebration.stars.earned == 3
    assert "Read as: n is one of 1, 12, 23, 34 and so on. I proved" in opened.celebration.remark.text()


def test_rules_are_dealt_and_judged_off_the_gui_thread(driver, tab, monkeypatch):
    threads, answers = set(), RuleTest._answers
    stage(driver, tab, 2, 5)
    monkeypatch.setattr(RuleTest, "_answers", lambda *given: threads.add(current_thread()) or answers(*given))
    view = stage(driver, tab, 2, 5).view
    driver.retype(view.field, "4 8 12")
    driver.press(Key.Key_Return)
    assert view.arena.isVisible()
    assert threads
    assert main_thread() not in threads


def test_piles_of_nim_are_split_and_paired_by_keys_at_no_cost(driver, tab):
    view = stage(driver, tab, 7, 2).view
    driver.click(view.split)
    for group in [(2, 3), (0, 1), (2, 1), (1, 2), (2, 2)]:
        view.pairing.buttons[group].setFocus()
        driver.press(Key.Key_Space)
    assert (view.pairing.prompt.text(), view.work.slips) == ("Every group has a partner!", 0)
    assert_tab_reaches_all_by_name(driver)


def test_a_chapter_is_won_by_keys_alone_and_told_aloud(driver, tab, monkeypatch):
    heard = []
    for module in (page, speaker):
        monkeypatch.setattr(module, "announce", lambda _, text: heard.append(text))

    def press(*keys):
        for key in keys:
            driver.press(key)

    def play_on():
        arena = tab.page.view.arena
        while arena.isVisible():
            left = arena.game.position[0] % 4
            if arena.button.isVisible():
                press(Key.Key_Return)
            else:
                driver.type_keys(("1" if left else "2") if arena.game.is_choosing else str(left))
            wait_for_reply(driver, arena)
        press(Key.Key_Return)

    press(Key.Key_Down, Key.Key_Right, Key.Key_Return, Key.Key_Escape, Key.Key_Left, Key.Key_Return)
    play_on()
    play_on()
    press(*[*[Key.Key_Right] * 4, Key.Key_Space] * 4, *[Key.Key_Return] * 3)
    play_on()
    driver.type_keys("multiples of 4")
    press(Key.Key_Return)
    play_on()
    assert isinstance(tab.page, IdeaPage)
    assert tab.pupils.pupil.stars_in(CHAPTERS[1]) == 15
    for words in ("Beat Fox\nTake 1, 2 or 3", "Good move! I took", "You beat Owl! 3 of 3 stars"):
        assert any(words in each for each in heard), words


def test_todays_puzzle_is_the_same_on_another_computer_and_is_reopened(launch, tmp_path):
    starts = []
    for path in (tmp_path / "one", tmp_path / "other"):
        driver = launch(path)
        tab = open_practise(driver)
        tab._random.seed(str(path))
        driver.click(tab.map_page.today)
        starts.append([each.start for each in tab.page.view.puzzles.dealt])
    driver.hurry()
    driver.window.close()
    driver = launch(path)
    tab = driver.window.tab_in_view
    assert starts[0] == starts[1] == [each.start for each in tab.page.view.puzzles.dealt]
    win_stage(driver, tab.page)
    driver.click(tab.page.celebration.go_on)
    assert (tab.page, tab.map_page.total.text()) == (tab.map_page, "0 of 126 stars")


def assert_tab_reaches_all_by_name(driver):
    window, reached = driver.window, set()
    for _ in range(70):
        driver.press(Key.Key_Tab)
        reached.add(window.focusWidget())
    controls = {
        each
        for each in window.findChildren(QWidget)
        if each.isVisible() and each.isEnabled() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
    }
    assert {each for each in controls if not each.focusProxy()} <= reached
    assert all(QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name) for each in reached)


@pytest.mark.parametrize("number", range(1, 6))
def test_the_tab_key_reaches_every_control_of_a_stage_and_each_has_a_name(driver, tab, number):
    opened = stage(driver, tab, 2, number)
    assert_tab_reaches_all_by_name(driver)
    miss(driver, opened.view)
    assert_tab_reaches_all_by_name(driver)


def test_the_computer_waits_while_another_tab_is_in_view(driver, tab):
    game = stage(driver, tab, 1, 4).view.arena
    driver.type_keys("1")
    driver.window.show_play()
    assert not game.reply_timer.isActive()
    driver.window.show_practise()
    assert game.reply_timer.isActive()
    assert driver.match.game.moves == ()


def test_a_change_of_language_keeps_the_place_and_the_stars(chinese, tab):
    win(chinese, tab, 2, 3)
    chinese.window.set_language("en")
    shown = chinese.window.tab_in_view.map_page
    assert (shown.map.title.text(), shown.map.index, shown.total.text()) == ("Traps", 2, "3 of 126 stars")


def test_the_second_of_two_quick_clicks_on_play_chooses_no_starter(driver, tab):
    button = stage(driver, tab, 2, 4).view.arena.starters[Seat.HOME]

    def is_under_the_pointer():
        return driver.window.childAt(button.mapTo(driver.window, button.rect().center())) is button

    assert not is_under_the_pointer()
    driver.wait_until(is_under_the_pointer, "the button can be clicked")
