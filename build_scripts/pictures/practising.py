"""The pictures of docs/practising.md and docs/lessons.md."""

from PySide6.QtCore import Qt

from build_scripts.pictures.studio import posed_window, save_picture
from laststone.engine.exercises.progress import PracticeProgress, Record
from laststone.engine.lessons.pairing import Group
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.work import Work
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.practise.stages.arena import Arena
from laststone.gui.practise.stages.puzzles import PuzzlesView
from laststone.gui.self_test.pupil import answer_rightly, open_stage, stage_in_view, win_stage
from laststone.gui.self_test.teaching import open_free_practice, open_practise


def the_path() -> None:
    with posed_window() as driver:
        tab = open_practise(driver)
        tab.pupils.rename("Class 4")
        for chapter, earned in zip(CHAPTERS, [(3, 3, 2, 3), (3, 2)], strict=False):
            for index, stars in enumerate(earned):
                tab.pupils.keep_work(chapter.key(index), Work(stars=stars))
        tab.show_map(CHAPTERS[1])
        save_picture(driver.window, "path")
        driver.window.resize(1100, 700)
        open_stage(driver, tab, 4)
        driver.type_keys("the 5 times table")
        driver.press(Qt.Key.Key_Return)
        save_picture(driver.window, "path-rule")
        tab.show_map(CHAPTERS[6], 1, starts=True)
        view = stage_in_view(tab).view
        if isinstance(view, PuzzlesView):
            driver.click(view.split)
            for group in [(2, 3), (0, 1), (2, 1), (1, 2), (2, 2)]:
                driver.click(view.pairing.buttons[Group(*group)])
        save_picture(driver.window, "path-nim")


def a_puzzle() -> None:
    with posed_window(1100, 700) as driver:
        tab = open_practise(driver)
        tab.show_map(CHAPTERS[1], 1, starts=True)
        (arena,) = stage_in_view(tab).findChildren(Arena)
        while arena.board.scene.position != (10,):
            answer_rightly(driver, arena)
        driver.type_keys("3")
        driver.wait_until(arena.button.isVisible, "Owl replies")
        save_picture(driver.window, "puzzle")


def free_practice() -> None:
    with posed_window(1100, 700) as driver:
        free, setup = open_free_practice(driver), VARIANTS["1-2-k"].set_up()
        free.adopt(setup)
        free.set_progress(PracticeProgress().with_record(setup, Record(right=9, answered=11)))
        free.restart()
        save_picture(driver.window, "practise")


def a_lesson() -> None:
    with posed_window(1100, 700) as driver:
        tab = open_practise(driver)
        tab.pupils.rename("Table 2")
        tab.show_builder()
        tab.builder.replace_with(CHAPTERS[1])
        save_picture(driver.window, "lesson-builder")
        driver.click(tab.builder.trial)
        open_stage(driver, tab, 0)
        for index in range(len(tab.lesson.stages)):
            page = stage_in_view(tab)
            if index == 2:
                driver.type_keys("h")
            win_stage(driver, page)
            driver.click(page.celebration.go_on)
        save_picture(driver.window, "lesson-summary")


if __name__ == "__main__":
    the_path()
    a_puzzle()
    free_practice()
    a_lesson()
