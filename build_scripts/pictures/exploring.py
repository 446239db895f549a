"""The pictures of docs/exploring.md."""

from PySide6.QtCore import Qt

from build_scripts.pictures.studio import posed_window, save_picture
from laststone.gui.explore.snapshot import View
from laststone.gui.self_test.driver import require
from laststone.gui.self_test.exploring import find_rule, open_explore, try_rule

RULE = "n mod 3 = 0 if k mod 3 != 0 else n mod (k+1) mod 3 = 0 and n mod (k+1) != k"


def main() -> None:
    with posed_window(1180, 760) as driver:
        tab = open_explore(driver, "bash", View.CHART, revealed=False)
        for number in (0, 4, 8, 10, 12):
            tab.controller.go_to((number,))
            tab.controller.toggle_guess()
        driver.click(tab.grid_card.check)
        driver.wait_until(lambda: tab.controller.snapshot.is_checked, "the guesses are checked")
        save_picture(driver.window, "explore-guesses")

        open_explore(driver, "1-2-k", View.CHART)
        driver.click(tab.side_panel.to_period)
        save_picture(driver.window, "explore-chart")

        open_explore(driver, "1-2-k", View.FAMILY)
        require("Proved" in try_rule(driver, tab, RULE), "the manual's rule is right")
        try_rule(driver, tab, "n mod 3 = 0")
        save_picture(driver.window, "explore-counterexample")

        find_rule(driver, tab)
        driver.click(tab.cases_card.cases[1])
        save_picture(driver.window, "explore-proof")

        open_explore(driver, "count-to-100", View.CHART)
        driver.click(tab.walk)
        for _ in range(6):
            driver.press(Qt.Key.Key_Right)
        save_picture(driver.window, "explore-walkthrough")


if __name__ == "__main__":
    main()
