"""The check of the Explore tab."""

from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.explore.export import Format
from laststone.gui.explore.snapshot import View
from laststone.gui.explore.tab import ExploreTab
from laststone.gui.self_test.driver import Driver, require

_MARKS = {Format.PNG: b"\x89PNG", Format.SVG: b"<svg", Format.PDF: b"%PDF", Format.CSV: b"3,3,win"}


def open_explore(driver: Driver, variant_id: str, view: View, *, revealed: bool = True) -> ExploreTab:
    driver.click(driver.window.header.tabs[1])
    tab = driver.window.tab_in_view
    assert isinstance(tab, ExploreTab)
    driver.choose(tab.side_panel.form.selector, VARIANTS[variant_id])
    driver.choose(tab.side_panel.view, view)
    if tab.reveal.isChecked() != revealed:
        driver.click(tab.reveal)
    wait_for_explore(driver, tab)
    return tab


def wait_for_explore(driver: Driver, tab: ExploreTab) -> None:
    controller = tab.controller
    driver.wait_until(
        lambda: not controller.background.busy and controller.snapshot.test.progress is None,
        "Explore finishes its work",
    )


def try_rule(driver: Driver, tab: ExploreTab, rule: str) -> str:
    driver.retype(tab.rule_card.tester.rule, rule)
    driver.click(tab.rule_card.tester.check)
    wait_for_explore(driver, tab)
    return tab.rule_card.tester.answer.text()


def find_rule(driver: Driver, tab: ExploreTab) -> None:
    driver.click(tab.rule_card.find_rule)
    driver.wait_until(lambda: tab.cases_card.stop.isHidden(), "the search for the rule ends")


def explore_finds_a_counterexample_and_exports(driver: Driver) -> None:
    tab = open_explore(driver, "1-2-k", View.FAMILY)
    try_rule(driver, tab, "n mod 3 = 0")
    for kind, mark in _MARKS.items():
        require(mark in tab.page().data(kind), f"the view is exported as {kind.name}")
    find_rule(driver, tab)
    require(len(tab.cases_card.cases) == 2, "the rule is found, in two cases")
    driver.click(tab.rule_card.test)
    driver.click(tab.rule_card.tester.play)
    require(driver.position == (3,), "the counterexample can be played")
