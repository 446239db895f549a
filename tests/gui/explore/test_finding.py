"""Tell me the rule, and proofs of a typed one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from laststone.engine.explore.cells import Cell
from laststone.engine.explore.views import View
from laststone.gui.self_test.exploring import (
    open_explore,
    open_rule_card,
    tell_rule,
    try_rule,
    wait_for_explore,
)
from tests.gui.explore.test_explore import centre, enter, own_game
from tests.oracle import Oracle


def lit_ks(tab):
    return [k for k in range(3, 25) if k in tab.map.view.lit_ks]


def test_each_case_lights_its_rows_and_shows_why(driver):
    tab = open_explore(driver, "1-2-k", View.EVERY_K, revealed=False)
    tell_rule(driver, tab)
    card = tab.table.rule_card.told
    assert (tab.reveal.isChecked(), tab.reveal.text()) == (True, "Show the traps")
    assert card.headline.text() == "Proved for every n, and every k from 3"
    driver.click(card.cases[1])
    assert lit_ks(tab)[:3] == [3, 6, 9]
    assert "2. k would lose too" in card.why.steps.text()
    driver.click(card.cases[0])
    assert card.cases[0].accessibleName() == "If 3 does not divide k n loses when n mod 3 = 0"
    assert lit_ks(tab)[:3] == [4, 5, 7]
    assert "changes nothing" in card.why.steps.text()
    driver.click(tab.map, centre(tab, Cell(3, 19)).toPoint())
    assert [each.isChecked() for each in card.cases] == [False, True]
    driver.click(tab.reveal)
    assert not card.isVisible()


def test_the_copied_code_is_right_and_follows_the_takes(driver):
    tab = open_explore(driver, "1-2-k")
    tell_rule(driver, tab)
    driver.click(tab.table.rule_card.told.every_k)
    enter(driver, tab, tab.side_panel.takes.field, "1,4,k")
    driver.click(tab.table.rule_card.told.copy_python)
    names = {}
    exec(QGuiApplication.clipboard().text(), names)
    for k in range(3, 20):
        oracle = Oracle([1, 4, k])
        assert all(names["losing"](n, k) == oracle.is_losing((n,)) for n in range(90))
    driver.click(tab.table.rule_card.told.copy_cpp)
    assert "bool losing(long long n, long long k)" in QGuiApplication.clipboard().text()


def test_a_search_can_be_stopped_and_a_failed_one_says_why(driver):
    tab = own_game(driver, "3,7,10,k", View.EVERY_K)
    driver.click(tab.rule)
    driver.click(tab.table.rule_card.tell)
    driver.click(tab.table.rule_card.back)
    assert tab.rules.telling is None
    enter(driver, tab, tab.side_panel.takes.field, "1,k^2")
    tell_rule(driver, tab)
    assert tab.table.rule_card.told.headline.text().startswith("Not known")
    assert not tab.table.rule_card.told.copy_python.isVisible()


def test_a_typed_rule_is_proved_or_fails_beyond_the_rows(driver):
    tab = open_explore(driver, "1-2-k", View.EVERY_K)
    rule = "n%3=0 if k%3!=0 else n%(k+1)%3=0 and n%(k+1)!=k"
    assert try_rule(driver, tab, rule) == "Proved for every n, and every k from 3."
    enter(driver, tab, tab.side_panel.k_values.field, "4..5")
    assert "k from 4 to 5. Your rule first goes wrong at 6 (k = 6)" in try_rule(driver, tab, "multiples of 3")
    assert tab.controller.snapshot.flagged is None
    driver.click(tab.table.rule_card.play)
    assert (str(driver.match.setup.rules.takes), driver.position) == ("1,2,6", (6,))


def test_a_huge_take_is_charted_and_played_at_any_pile(driver):
    tab = own_game(driver, "1,4,10^9")
    enter(driver, tab, tab.table.go_card.place.field, "10^18")
    assert "the trap at 999,999,999,000,000,000" in tab.table.sentence.text()
    tell_rule(driver, tab)
    assert "1,000,000,001" in tab.table.rule_card.told.headline.text()
    tab.map.setFocus()
    driver.press(Qt.Key.Key_Return)
    driver.wait_for_turn()
    for _ in range(2):
        driver.click(driver.window.play.hint)
    assert driver.window.controller.snapshot.hint.take == 10**9


def test_the_keys_go_to_the_grid_when_their_field_is_put_away(driver):
    tab = open_explore(driver, "bash")
    try_rule(driver, tab, "even")
    tell_rule(driver, tab)
    assert tab.map.hasFocus()


def test_the_card_lists_the_traps_with_their_gaps_and_tells_a_games_own_idea(driver):
    tab = open_explore(driver, "fibonacci-nim")
    card = tab.table.rule_card
    try_rule(driver, tab, "even")
    assert card.traps.singles.text().startswith("0, 1, 2, 3, 5, 8, 13, 21")
    assert card.traps.gaps.text().startswith("Gaps: 1, 1, 1, 2, 3, 5, 8")
    open_explore(driver, "wythoff")
    assert [each.text() for each in card.traps.rows[4]] == ["6", "10", "4"]
    tell_rule(driver, tab)
    assert "two golden lines" in card.told.headline.text()
    assert "1.618" in card.told.words.text()
    assert card.told.note.text() == "A position that “is losing” or “loses” is a trap."


def test_what_is_told_of_one_position_says_which(driver):
    tab = open_explore(driver, "wythoff")
    tab.controller.go_to((2, 7))
    tell_rule(driver, tab)
    assert "At (11, 9) the gap is 2" in tab.table.rule_card.told.words.text()
    tab = open_explore(driver, "dawsons-kayles")
    tell_rule(driver, tab)
    assert "From this start: Give every group a twin" in tab.table.rule_card.told.words.text()


def test_a_short_list_of_traps_says_how_far_it_goes(driver):
    tab = open_explore(driver, "at-most-half")
    open_rule_card(driver, tab)
    wait_for_explore(driver, tab)
    listed = tab.table.rule_card.traps
    assert listed.heading.text() == "The traps below 300"
    assert listed.singles.text().endswith("127, 255")
