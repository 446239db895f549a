"""Find the rule, and proofs of a typed one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from laststone.engine.explore.cells import Cell
from laststone.gui.explore.snapshot import View
from laststone.gui.self_test.exploring import find_rule, open_explore, try_rule
from tests.gui.explore.test_explore import centre, enter, own_game
from tests.oracle import Oracle


def lit_ks(tab):
    return sorted(map(tab.controller.snapshot.layout.row_label, tab.grid.drawing().lit_rows))


def test_each_case_lights_its_rows_and_shows_why(driver):
    tab = open_explore(driver, "1-2-k", View.FAMILY, revealed=False)
    find_rule(driver, tab)
    card = tab.cases_card
    assert card.status.text() == "Proved for every n, and every k from 3"
    driver.click(card.cases[1])
    assert lit_ks(tab)[:3] == [3, 6, 9]
    assert tab.rule_card.why.steps[1].text().startswith("k would lose too")
    driver.click(card.cases[0])
    assert card.cases[0].accessibleName() == "If 3 does not divide k n loses when n mod 3 = 0"
    assert lit_ks(tab)[:3] == [4, 5, 7]
    assert "changes nothing" in tab.rule_card.why.steps[1].text()
    driver.click(tab.grid, centre(tab, Cell(3, 2)).toPoint())
    assert [each.isChecked() for each in card.cases] == [False, True]
    driver.click(tab.reveal)
    assert not card.isVisible()


def test_the_copied_code_is_right_and_follows_the_takes(driver):
    tab = open_explore(driver, "1-2-k", View.CHART)
    find_rule(driver, tab)
    driver.click(tab.cases_card.every_k)
    enter(driver, tab, tab.side_panel.takes.field, "1,4,k")
    driver.wait_until(lambda: tab.controller.snapshot.finding.rule, "the rule is found")
    driver.click(tab.cases_card.copy_python)
    names = {}
    exec(QGuiApplication.clipboard().text(), names)
    for k in range(3, 20):
        oracle = Oracle([1, 4, k])
        assert all(names["losing"](n, k) == oracle.is_losing((n,)) for n in range(90))
    driver.click(tab.cases_card.copy_cpp)
    assert "bool losing(long long n, long long k)" in QGuiApplication.clipboard().text()


def test_a_search_can_be_stopped_and_a_failed_one_says_why(driver):
    tab = own_game(driver, "3,7,10,k", View.FAMILY)
    driver.click(tab.rule_card.find_rule)
    driver.click(tab.cases_card.stop)
    assert tab.controller.snapshot.finding is None
    enter(driver, tab, tab.side_panel.takes.field, "1,k^2")
    find_rule(driver, tab)
    assert tab.cases_card.note.text().startswith("Not known")
    assert not tab.cases_card.copy_python.isVisible()


def test_a_typed_rule_is_proved_or_fails_beyond_the_rows(driver):
    tab = open_explore(driver, "1-2-k", View.FAMILY)
    rule = "n%3=0 if k%3!=0 else n%(k+1)%3=0 and n%(k+1)!=k"
    assert try_rule(driver, tab, rule) == "Proved for every n, and every k from 3."
    enter(driver, tab, tab.side_panel.k_values.field, "4..5")
    assert "k from 4 to 5. It fails first at k = 6, n = 6" in try_rule(driver, tab, "multiples of 3")
    assert tab.controller.snapshot.flagged is None
    driver.click(tab.rule_card.tester.play)
    assert (str(driver.match.setup.rules.takes), driver.position) == ("1,2,6", (6,))


def test_a_huge_take_is_charted_and_played_at_any_pile(driver):
    tab = own_game(driver, "1,4,10^9")
    enter(driver, tab, tab.side_panel.place.field, "10^18")
    assert "Take 1,000,000,000 and leave" in tab.grid_card.verdict.text()
    assert "1,000,000,001" in tab.grid_card.result.text()
    tab.grid.setFocus()
    driver.press(Qt.Key.Key_Return)
    driver.wait_for_turn()
    for _ in range(2):
        driver.click(driver.window.play.hint)
    assert driver.window.controller.snapshot.hint.take == 10**9


def test_the_keys_go_to_the_grid_when_their_field_is_put_away(driver):
    tab = open_explore(driver, "bash", View.CHART)
    try_rule(driver, tab, "even")
    find_rule(driver, tab)
    assert tab.grid.hasFocus()
