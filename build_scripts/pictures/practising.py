"""The pictures of docs/practising.md and docs/lessons.md."""

from PySide6.QtCore import Qt

from build_scripts.pictures.studio import posed_window, save_picture
from laststone.engine.exercises.progress import PracticeProgress, Record
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.self_test.pupil import open_stage, win_stage
from laststone.gui.self_test.teaching import open_free_practice, open_practise


def the_path() -> None:
    with posed_window() as driver:
        tab = open_practise(driver)
        tab.pupils.rename("Class 4")
        for chapter, earned in zip(CHAPTERS, [(3, 3, 2, 3), (3, 2)], strict=False):
            for index, stars in enumerate(earned):
                tab.pupils.keep_try(chapter.key(index), stars)
        tab.show_map(CHAPTERS[1])
        save_picture(driver.window, "path")
        driver.window.resize(1100, 700)
        open_stage(driver, tab, 4)
        driver.type_keys("the 5 times table")
        driver.press(Qt.Key.Key_Return)
        save_picture(driver.window, "path-rule")


def free_practice() -> None:
    with posed_window(1100, 700) as driver:
        free, setup = open_free_practice(driver), VARIANTS["1-2-k"].set_up()
        free.adopt(setup)
        free.set_progress(PracticeProgress().with_record(setup, Record(right=9, answered=11)))
        for cell in (3, 6, 7, 10, 14):
            free.controller.toggle((cell,))
        driver.click(free.area.check)
        save_picture(driver.window, "practise")


def a_lesson() -> None:
    with posed_window(1100, 700) as driver:
        tab = open_practise(driver)
        tab.pupils.rename("Table 2")
        tab.show_builder()
        tab.builder.replace_with(CHAPTERS[1])
        save_picture(driver.window, "lesson-builder")
        driver.click(tab.builder.trial)
        for index in range(len(tab.lesson.stages)):
            page = open_stage(driver, tab, index)
            if index == 2:
                driver.type_keys("h")
            win_stage(driver, page)
            driver.click(page.celebration.go_on)
        save_picture(driver.window, "lesson-summary")


if __name__ == "__main__":
    the_path()
    free_practice()
    a_lesson()
