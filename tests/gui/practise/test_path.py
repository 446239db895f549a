from threading import current_thread, main_thread

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QWidget

from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.pupils import Score
from laststone.engine.lessons.rule_test import RuleTest
from laststone.gui.practise.path.endings import IdeaPage
from laststone.gui.practise.stages import find, page, view
from laststone.gui.self_test.pupil import open_stage, win_game, win_stage
from tests.gui.practise.pupil import miss, stage, win

Key = Qt.Key


def test_every_stage_is_played_to_three_stars_and_each_chapter_ends_with_its_idea(driver, tab):
    for chapter in CHAPTERS:
        assert tab.lesson is chapter
        for index in range(len(chapter.stages)):
            shown = {each.text() for each in tab.findChildren(QLabel) if each.isVisible()}
            assert {"No hint", "First try"} < shown
            assert (tab.map_page.map.index, str(chapter.idea.words) in shown) == (index, False)
            opened = open_stage(driver, tab, index)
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
        for index in range(len(chapter.stages)):
            assert (tab.lesson, tab.map_page.map.index) == (chapter, index)
            driver.click(open_stage(driver, tab, index).skip if index % 2 else tab.map_page.map.skip)
        assert tab.page is tab.map_page
        assert not tab.map_page.map.play.isVisible()
        if chapter is not CHAPTERS[-1]:
            driver.click(tab.map_page.map.skip)
    assert tab.pupils.pupil.scores == {}


def test_a_second_lost_game_brings_a_warm_up_and_then_the_real_one(driver, tab):
    opened = stage(driver, tab, 1, 4)
    game, starts = opened.view, []
    for _ in range(2):
        miss(driver, game)
        driver.click(game.table.result.rematch)
        starts.append(game.game.snapshot.position)
    assert starts[0] == (10,) > starts[1]
    assert game.table.caption.notice.text() == "Here is a smaller game, to warm up."
    win_game(driver, game)
    assert game.table.result.rematch.text() == "Now the real game"
    driver.click(game.table.result.rematch)
    assert game.game.snapshot.position == (10,)
    win_stage(driver, opened)
    assert tab.pupils.pupil.score(CHAPTERS[0], 3) == Score(stars=2, tries=3)
    assert "First try" in opened.celebration.remark.text()


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_a_hint_leaves_one_star_and_playing_again_can_earn_the_rest(driver, tab, number):
    opened = stage(driver, tab, 2, number)
    driver.type_keys("h")
    win_stage(driver, opened)
    assert tab.pupils.pupil.stars_in(CHAPTERS[1]) == 1
    driver.click(opened.celebration.again)
    win_stage(driver, tab.page)
    assert tab.pupils.pupil.stars_in(CHAPTERS[1]) == 3


def test_coming_back_to_a_missed_question_brings_another_and_words_that_fit_it(driver, tab):
    opened = stage(driver, tab, 5, 2)
    assert "Is 6 still a trap?" in opened.asks.text()
    miss(driver, opened.view)
    opened = stage(driver, tab, 5, 2)
    assert opened.view.attempt.position != (6,)
    assert opened.asks.text() == "Choose who starts, then beat Owl."


def test_a_wrong_move_is_refuted_an_illegal_one_is_no_miss_and_a_second_miss_is_worked(driver, tab):
    finding = stage(driver, tab, 2, 2).view
    driver.type_keys("7")
    assert (finding.attempt.misses, finding.question.text()) == (
        0,
        "That would take 7. You can take at most 3.",
    )
    driver.type_keys("1")
    assert (
        finding.reply.text.text()
        == "You chose “Take 1 and leave 9.” Your opponent wins with “Take 1 and leave 8.”"
    )
    driver.press(Key.Key_Return)
    miss(driver, finding)
    assert "The winning move was" in finding.reply.text.text()
    driver.press(Key.Key_Return)
    assert finding.headline.text().startswith("A smaller one")


def test_a_wrong_rule_is_answered_with_a_game_and_an_unread_one_costs_nothing(driver, tab):
    opened = stage(driver, tab, 2, 5)
    rule = opened.view
    for text, reply in (("hmm", "I could not read"), ("add 4", "Starting where?")):
        driver.retype(rule.field, text)
        driver.press(Key.Key_Return)
        assert (rule.remark.text().startswith(reply), rule.attempt.misses) == (True, 0)
    driver.retype(rule.field, "the 3 times table")
    driver.press(Key.Key_Return)
    assert rule.table.caption.notice.text().startswith("Your rule says that 3 is a trap.")
    assert rule.table.caption.notice.text().endswith("Read as: n is a multiple of 3.")
    driver.press(Key.Key_Space)
    assert rule.table.caption.notice.text().startswith("So 3 is not a trap")
    driver.press(Key.Key_Return)
    miss(driver, rule)
    driver.click(rule.back)
    assert "These are traps: 4, 8, 12" in rule.remark.text()
    driver.retype(rule.field, "4 8 12")
    driver.press(Key.Key_Return)
    assert opened.celebration.stars.earned == 2


def test_steps_without_a_start_are_asked_about_at_no_cost(driver, tab):
    opened = stage(driver, tab, 3, 5)
    driver.retype(opened.view.field, "It goes up in 11s")
    driver.press(Key.Key_Return)
    assert opened.view.remark.text().startswith("Starting where?")
    driver.type_keys("1")
    driver.press(Key.Key_Return)
    assert opened.celebration.stars.earned == 3
    assert "Read as: n is one of 1, 12, 23, 34 and so on. I proved" in opened.celebration.remark.text()


def test_rules_are_dealt_and_judged_off_the_gui_thread(driver, tab, monkeypatch):
    threads, answers = set(), RuleTest._answers
    opened = stage(driver, tab, 2, 5)
    monkeypatch.setattr(RuleTest, "_answers", lambda *given: threads.add(current_thread()) or answers(*given))
    driver.click(opened.back)
    opened = open_stage(driver, tab, 4)
    driver.retype(opened.view.field, "4 8 12")
    driver.press(Key.Key_Return)
    assert opened.celebration.isVisible()
    assert threads
    assert main_thread() not in threads


def test_a_chapter_is_won_by_keys_alone_and_told_aloud(driver, tab, monkeypatch):
    heard = []
    for module in (find, page, view):
        monkeypatch.setattr(module, "announce", lambda _, text: heard.append(text))

    def press(*keys):
        for key in keys:
            driver.press(key)

    def take_to_a_multiple_of_4(game):
        game.reply_timer.setInterval(0)
        while not game.match.game.is_over:
            driver.wait_until(lambda: not game.match.awaits_computer, "the opponent replies")
            driver.type_keys(str(game.snapshot.position[0] % 4))

    on = (Key.Key_Return, Key.Key_Return)
    press(Key.Key_Down, Key.Key_Right, Key.Key_Return, Key.Key_Escape, Key.Key_Left, Key.Key_Return)
    take_to_a_multiple_of_4(tab.page.view.game)
    press(*on)
    for _ in range(3):
        driver.type_keys(str(tab.page.view.attempt.position[0] % 4))
        press(Key.Key_Return)
    press(*on, *[*[Key.Key_Right] * 4, Key.Key_Space] * 4, *on, *on)
    driver.type_keys("2")
    take_to_a_multiple_of_4(tab.page.view.game)
    press(*on)
    driver.type_keys("multiples of 4")
    press(*on)
    assert isinstance(tab.page, IdeaPage)
    assert tab.pupils.pupil.stars_in(CHAPTERS[1]) == 15
    for words in (
        "Beat Fox\nHere you may",
        "There are 10 stones",
        "0 is a trap",
        "You beat Owl! 3 of 3 stars",
    ):
        assert any(words in each for each in heard), words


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
    game = stage(driver, tab, 1, 4).view.game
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
    assert (shown.map.title.text(), shown.map.index, shown.total.text()) == ("Traps", 3, "3 of 126 stars")


def test_the_second_of_two_quick_clicks_on_play_picks_no_rule(driver, tab):
    card = stage(driver, tab, 2, 5).view.cards[0]

    def is_under_the_pointer():
        return driver.window.childAt(card.mapTo(driver.window, card.rect().center())) is card

    assert not is_under_the_pointer()
    driver.wait_until(is_under_the_pointer, "the card can be clicked")
