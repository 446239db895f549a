"""The pictures of docs/exploring.md, and the README's picture of the map."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from build_scripts.pictures.studio import posed_window, save_picture
from laststone.engine.explore.views import View
from laststone.gui.explore.tab import ExploreTab
from laststone.gui.self_test.driver import Driver, require
from laststone.gui.self_test.exploring import open_explore, tell_rule, try_rule, wait_for_explore

RULE = "n mod 3 = 0 if k mod 3 != 0 else n mod (k+1) mod 3 = 0 and n mod (k+1) != k"


def save_when_ready(driver: Driver, tab: ExploreTab, name: str) -> None:
    # Painting is what asks for the gallery's pictures.
    QTest.qWait(50)
    wait_for_explore(driver, tab)
    driver.wait_until(lambda: not tab.studio.busy, "the gallery is ready")
    save_picture(driver.window, name)


def main() -> None:
    with posed_window(1180, 760) as driver:
        tab = open_explore(driver, "bash", revealed=False)
        for number in (0, 4, 5, 5, 12, 13):
            tab.controller.mark(tab.controller.snapshot.layout.cell_of((number,)))
        driver.click(tab.table.check)
        save_when_ready(driver, tab, "explore-guesses")

        open_explore(driver, "1-2-k", View.EVERY_K)
        require("Proved" in try_rule(driver, tab, RULE), "the manual's rule is right")
        try_rule(driver, tab, "n mod 3 = 0")
        save_when_ready(driver, tab, "explore-counterexample")
        tell_rule(driver, tab)
        driver.click(tab.table.rule_card.told.cases[1])
        save_when_ready(driver, tab, "explore-proof")
        driver.click(tab.rule)

        open_explore(driver, "wythoff")
        driver.click(tab.walk)
        wait_for_explore(driver, tab)
        for _ in range(8):
            driver.press(Qt.Key.Key_Right)
        save_when_ready(driver, tab, "explore-walkthrough")

        driver.click(tab.pictures.buttons[1])
        save_when_ready(driver, tab, "explore-cloud")
        driver.click(tab.pictures.show_all)
        save_when_ready(driver, tab, "explore-pictures")


if __name__ == "__main__":
    main()
