"""The check of handing in, and of the table of a class."""

from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from laststone.engine.lessons.lesson_file import read_lesson, write_lesson
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.pupils import Pupil
from laststone.engine.lessons.results.result_file import Result, write_result
from laststone.engine.lessons.work import Work
from laststone.gui.self_test.driver import Driver, require
from laststone.gui.worksheet.class_table import lay_out_class
from laststone.gui.worksheet.output import size_of, usual_paper


def results_make_a_table(driver: Driver) -> None:
    lesson, page = read_lesson(write_lesson(CHAPTERS[1])), driver.window.show_practise().results
    with TemporaryDirectory() as name:
        folder = Path(name)
        for each in ("李", "B"):
            pupil = Pupil(each, each).with_work(lesson.key(0), Work(stars=3))
            result = Result.of(lesson, pupil, datetime.now().astimezone())
            (folder / f"{result.file_stem}.laststone").write_bytes(write_result(result))
        driver.window.documents.open_dropped([folder])
        driver.wait_until(lambda: not page.reader.busy, "the results are read")
        require(len(page.results.rows) == 2 and not page.grab().isNull(), "each pupil has a row")
        page.save_csv(saved := folder / "class.csv", ",")
        require("李,3," in saved.read_text(encoding="utf-8-sig"), "the table is saved as CSV")
    require(lay_out_class(page.results, size_of(usual_paper())), "the table is typeset")
    driver.click(page.back)
