"""The check of the Explore tab."""

from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.explore.export import Format
from laststone.gui.explore.snapshot import View
from laststone.gui.explore.tab import ExploreTab
from laststone.gui.self_test.driver import Driver, require

_MARKS = {Format.PNG: b"\x89PNG", Format.SVG: b"<svg", Format.PDF: b"%PDF", Format.CSV: b"3,3,win"}


def open_explore(driver: Driver, variant_id: str, view: View) -> ExploreTab:
    driver.click(driver.window.header.tabs[1])
    tab = driver.window.tab_in_view
    assert isinstance(tab, ExploreTab)
    driver.choose(tab.side_panel.form.selector, VARIANTS[variant_id])
    driver.choose(tab.side_panel.view, view)
    wait_for_explore(driver, tab)
    return tab


def wait_for_explore(driver: Driver, tab: ExploreTab) -> None:
    controller = tab.controller
    driver.wait_until(
        lambda: not controller.background.busy and controller.snapshot.test.progress is None,
        "Explore finishes its work",
    )


def try_rule(driver: Driver, tab: ExploreTab, rule: str) -> str:
    driver.retype(tab.rule_card.rule, rule)
    driver.click(tab.rule_card.check)
    wait_for_explore(driver, tab)
    return tab.rule_card.answer.text()


def explore_finds_a_counterexample_and_exports(driver: Driver) -> None:
    tab = open_explore(driver, "1-2-k", View.FAMILY)
    try_rule(driver, tab, "n mod 3 = 0")
    for kind, mark in _MARKS.items():
        require(mark in tab.page().data(kind), f"the view is exported as {kind.name}")
    driver.click(tab.rule_card.play)
    require(driver.position == (3,), "the counterexample can be played")
