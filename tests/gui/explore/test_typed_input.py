"""Typed takes and rules in the window."""

from random import Random

from laststone.engine.core.settings import Setting
from laststone.engine.parsing.takes import parse_takes
from laststone.engine.takes.in_words import takes_in_words
from laststone.gui.appearance.language import ENGLISH, install_language, translated_languages
from laststone.gui.appearance.text import say
from laststone.gui.self_test.exploring import open_explore, try_rule
from tests.engine.parsing.test_claims import RIGHT_RULE
from tests.engine.parsing.test_typed_input import random_takes
from tests.gui.explore.test_explore import own_game


def test_takes_read_back_in_each_language(qapp):
    random = Random(2)
    try:
        for language in translated_languages():
            install_language(language)
            assert say(takes_in_words(parse_takes("any"))) != "any number"
            for _ in range(200):
                takes = parse_takes(random_takes(random))
                assert parse_takes(say(takes_in_words(takes))) == takes
    finally:
        install_language(ENGLISH)


def test_the_tester_reaches_the_largest_take_or_says_so(driver):
    tab = own_game(driver, "1, 2 or 30000")
    assert "first goes wrong at 30,000" in try_rule(driver, tab, "multiples of 3")
    driver.retype(tab.table.rule_card.tester.last, "100")
    assert "Takes of 30,000 or more cannot be played" in try_rule(driver, tab, "3, 6, 9, ...")
    assert "^ is a power" in try_rule(driver, tab, "n^1 = 0")


def test_a_long_rule_is_shown_whole(driver):
    tab = own_game(driver, "1,2")
    driver.click(tab.rule)
    card = tab.table.rule_card.tester
    assert not card.whole_rule.isVisible()
    rule = " or ".join([RIGHT_RULE] * 3)
    card.rule.setText(rule)
    assert card.whole_rule.isVisible()
    assert card.whole_rule.text().replace("\u200b", "").replace("\u2060", "") == rule


def test_takes_with_k_under_a_twist_are_kept_and_explained(driver):
    tab = open_explore(driver, "own")
    form = tab.side_panel.form
    driver.choose(form.inputs[Setting.TWIST], "overshoot")
    driver.retype(form.inputs[Setting.TAKES], "1,2,k")
    driver.wait_until(lambda: "no twist" in form.errors[Setting.TAKES].text(), "the clash is named")
    assert form.inputs[Setting.TAKES].text() == "1,2,k"


def test_the_answer_says_how_the_rule_was_read(driver):
    tab = own_game(driver, "1..3")
    assert try_rule(driver, tab, "the 4 times table") == "Proved for every n."
    assert tab.table.rule_card.tester.whole_rule.text() == "Read as: n is a multiple of 4."
