"""The checks of the Practise tab and the worksheet."""

from pathlib import Path
from tempfile import TemporaryDirectory

from laststone.engine.lessons.lesson_file import write_lesson
from laststone.engine.lessons.stage import MOST_STARS, Lesson, Task
from laststone.gui.practise.free.page import FreePractice
from laststone.gui.practise.path.endings import IdeaPage, SummaryPage
from laststone.gui.practise.tab import PractiseTab
from laststone.gui.self_test.driver import CheckFailed, Driver, require
from laststone.gui.self_test.pupil import open_stage, stage_in_view, win_stage
from laststone.gui.worksheet.dialog import WorksheetDialog
from laststone.gui.worksheet.output import size_of, usual_paper
from laststone.gui.worksheet.printing import make_printer, print_pages
from laststone.gui.worksheet.summary import lay_out_summary


def open_practise(driver: Driver) -> PractiseTab:
    driver.click(driver.window.header.tabs[-1])
    tab = driver.window.tab_in_view
    if not isinstance(tab, PractiseTab):
        raise CheckFailed("the last tab is Practise")
    return tab


def open_free_practice(driver: Driver) -> FreePractice:
    tab = open_practise(driver)
    if tab.page is tab.map_page:
        driver.click(tab.map_page.free)
    return tab.free


def open_worksheet(driver: Driver) -> WorksheetDialog:
    driver.window.show_worksheet()
    (dialog,) = (each for each in driver.window.findChildren(WorksheetDialog) if each.isVisible())
    driver.wait_until(lambda: not dialog.sheet_maker.busy, "the worksheet is worked out")
    return dialog


def exercises_are_checked(driver: Driver) -> None:
    tab = open_free_practice(driver)
    driver.wait_until(lambda: not tab.dealer.busy, "a stage is dealt")
    before = tab.record.right
    win_stage(driver, require(tab.page, "free practice has a stage"))
    require(tab.record.right > before and not tab.grab().isNull(), "right answers are counted")
    driver.click(driver.window.header.tabs[0])


def worksheet_prints(driver: Driver) -> None:
    dialog = open_worksheet(driver)
    with TemporaryDirectory() as folder:
        saved, printed = Path(folder, "saved.pdf"), Path(folder, "printed.pdf")
        dialog.save_to(saved)
        printer = make_printer(dialog.paper.value, dialog.title)
        printer.setOutputFileName(str(printed))
        require(print_pages(printer, dialog.preview.pages, dialog.paper.value), "Qt's print support works")
        require(all(b"/FontFile" in path.read_bytes() for path in (saved, printed)), "the PDFs hold text")
    driver.click(dialog.close_button)


def a_chapter_is_won(driver: Driver) -> None:
    tab = open_practise(driver)
    driver.click(tab.map_page.cards[1])
    open_stage(driver, tab, 0)
    for _ in tab.lesson.stages:
        page = stage_in_view(tab)
        win_stage(driver, page)
        require(
            page.celebration.stars.earned == MOST_STARS and not tab.grab().isNull(), "it earns three stars"
        )
        driver.click(page.celebration.go_on)
    require(isinstance(tab.page, IdeaPage), "the chapter ends with its idea")


def a_lesson_opens_and_has_a_summary(driver: Driver) -> None:
    tab = open_practise(driver)
    tab.builder.add_stage(Task.BEAT)
    with TemporaryDirectory() as folder:
        path = Path(folder, "lesson.laststone")
        path.write_bytes(write_lesson(tab.builder.lesson))
        tab.builder.show_lesson(Lesson())
        driver.window.documents.open_file(path)
    page = open_stage(driver, tab, 0)
    win_stage(driver, page)
    driver.click(page.celebration.go_on)
    require(isinstance(tab.page, SummaryPage), "the lesson ends with a summary")
    require(lay_out_summary(tab.lesson, tab.pupils.pupil, size_of(usual_paper())), "the summary is typeset")
