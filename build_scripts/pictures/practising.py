"""The pictures of docs/practising.md."""

from random import Random

from build_scripts.pictures.studio import posed_window, save_picture
from laststone.engine.exercises.progress import PracticeProgress, Record
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.self_test.teaching import open_practise
from laststone.gui.worksheet.dialog import WorksheetDialog


def main() -> None:
    with posed_window(1100, 700) as driver:
        tab, setup = open_practise(driver), VARIANTS["1-2-k"].set_up()
        tab.adopt(setup)
        tab.set_progress(PracticeProgress().with_record(setup, Record(right=9, answered=11)))
        grid = tab.area.grid
        for cell in (0, 3, 6, 7, 10, 14):
            driver.click(grid, grid.box_of(cell).center().toPoint())
        driver.click(tab.area.check)
        save_picture(driver.window, "practise")

        dialog = WorksheetDialog(driver.window, VARIANTS["count-to-100"].set_up(), Random(1))
        dialog.show()
        driver.retype(dialog.heading, "Class 5: Count to 100")
        save_picture(dialog, "worksheet")


if __name__ == "__main__":
    main()
