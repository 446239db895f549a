"""The check of the Explore tab."""

from laststone.engine.explore.views import View
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.explore.export import Format
from laststone.gui.explore.tab import ExploreTab
from laststone.gui.self_test.driver import Driver, require

_MARKS = {
    Format.PNG: b"\x89PNG",
    Format.SVG: b"<svg",
    Format.PDF: b"%PDF",
    Format.POSTER: b"%PDF",
    Format.CSV: b"3,3,win",
}


def open_explore(
    driver: Driver, variant_id: str, view: View = View.TRAPS, *, revealed: bool = True
) -> ExploreTab:
    driver.click(driver.window.header.tabs[1])
    tab = driver.window.tab_in_view
    assert isinstance(tab, ExploreTab)
    driver.choose(tab.side_panel.form.selector, VARIANTS[variant_id])
    if tab.controller.snapshot.view is not view:
        driver.click(tab.table.views[view])
    if tab.reveal.isChecked() != revealed:
        driver.click(tab.reveal)
    wait_for_explore(driver, tab)
    return tab


def wait_for_explore(driver: Driver, tab: ExploreTab) -> None:
    driver.wait_until(lambda: not (tab.controller.busy or tab.rules.busy), "Explore finishes its work")


def open_rule_card(driver: Driver, tab: ExploreTab) -> None:
    if not tab.rule.isChecked():
        driver.click(tab.rule)


def try_rule(driver: Driver, tab: ExploreTab, rule: str) -> str:
    open_rule_card(driver, tab)
    tester = tab.table.rule_card.tester
    driver.retype(tester.rule, rule)
    driver.click(tester.check)
    wait_for_explore(driver, tab)
    return tester.answer.text()


def tell_rule(driver: Driver, tab: ExploreTab) -> None:
    open_rule_card(driver, tab)
    driver.click(tab.table.rule_card.tell)
    wait_for_explore(driver, tab)


def explore_finds_a_counterexample_and_exports(driver: Driver) -> None:
    tab = open_explore(driver, "nim")
    cube = tab.controller.snapshot.cube
    require(cube and len(cube.traps) == cube.side**2, "Nim's cloud has one trap over each pair of piles")
    require(not tab.table.cloud_pane.grab().isNull(), "the cloud is painted")
    tab = open_explore(driver, "1-2-k", View.EVERY_K)
    try_rule(driver, tab, "n mod 3 = 0")
    for kind, mark in _MARKS.items():
        require(mark in tab.page().data(kind), f"the view is exported as {kind.name}")
    tell_rule(driver, tab)
    card = tab.table.rule_card
    require(len(card.told.cases) == 2, "the rule is found, in two cases")
    driver.click(card.back)
    driver.click(card.play)
    require(driver.position == (3,), "the counterexample can be played")
