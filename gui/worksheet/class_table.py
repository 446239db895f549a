"""The table of a class on paper, followed by the commonest mistakes and the pupils' own words."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QSizeF
from PySide6.QtWidgets import QWidget

from laststone.engine.lessons.results.class_results import ClassResults, Row
from laststone.engine.lessons.results.mistakes import commonest_mistakes
from laststone.engine.lessons.results.outcome import Standing, outcome_of
from laststone.engine.lessons.results.pupil_work import own_words, stage_name
from laststone.gui.appearance.text import say, translate
from laststone.gui.boards.paper.board import tile
from laststone.gui.practise.results.page import key_to_the_table, title_of
from laststone.gui.widgets.shapes import box_round
from laststone.gui.worksheet.output import size_of, usual_paper
from laststone.gui.worksheet.printing import offer_to_print
from laststone.gui.worksheet.typesetting import Page, Shape, Typesetter, height_of, width_of, wrapped

_MOST_STAGES_UPRIGHT = 6
_ROW, _TYPE, _HEADING_TYPE = 16, 9, 8
_WIDEST_NAME, _WIDEST_PILL = 130, 70


def needs_wide_paper(results: ClassResults) -> bool:
    return results.lesson is not None and len(results.lesson.stages) > _MOST_STAGES_UPRIGHT


def lay_out_class(results: ClassResults, paper: QSizeF) -> list[Page]:
    """For a class with at least one pupil."""
    sheet = Typesetter(paper)
    sheet.paragraph(title_of(results), 16, bold=True, after=1)
    sheet.paragraph(key_to_the_table(), _HEADING_TYPE, after=6)
    _set_table(sheet, results.rows)
    _set_section(
        sheet, translate("ClassPaper", "In the whole class"), [*map(say, commonest_mistakes(results))]
    )
    _set_section(sheet, translate("ClassPaper", "Notes on the files"), [*map(say, results.notes)])
    for row in results.rows:
        lines = [f"{say(heading)}: {' · '.join(map(say, lines))}" for heading, lines in own_words(row.result)]
        _set_section(sheet, say(row.name), lines)
    return sheet.pages


def _set_table(sheet: Typesetter, rows: Sequence[Row]) -> None:
    """The headings are repeated on each page."""
    lesson = rows[0].result.lesson
    names_width = min(max(width_of(say(row.name), _TYPE, bold=True) for row in rows), _WIDEST_NAME) + 8
    width = (sheet.width - names_width) / len(lesson.stages)
    centres = [sheet.left + names_width + (index + 0.5) * width for index in range(len(lesson.stages))]
    headings = [
        wrapped(say(stage_name(lesson, index)), width - 3, _HEADING_TYPE, bold=True)
        for index in range(len(lesson.stages))
    ]
    headed_pages = 0
    for row in rows:
        name = wrapped(say(row.name), names_width - 4, _TYPE, bold=True)
        height = _ROW + height_of(len(name) - 1, _TYPE)
        sheet.make_room(height)
        if headed_pages < len(sheet.pages):
            headed_pages = len(sheet.pages)
            _set_headings(sheet, headings, centres, width)
        middle = sheet.y + height / 2
        sheet.y += 2
        sheet.put(name, sheet.left, _TYPE, bold=True)
        for stage, score, centre in zip(lesson.stages, row.result.scores, centres, strict=True):
            standing, words = outcome_of(stage, score)
            _set_outcome(sheet, standing, say(words), QPointF(centre, middle), min(width - 3, _WIDEST_PILL))
        sheet.y += height - 2
    sheet.add(QLineF(sheet.left, sheet.y + 2, sheet.right, sheet.y + 2))
    sheet.y += 4


def _set_headings(sheet: Typesetter, headings: list[list[str]], centres: list[float], width: float) -> None:
    sheet.y += height_of(max(map(len, headings)), _HEADING_TYPE)
    for lines, centre in zip(headings, centres, strict=True):
        for above, line in enumerate(reversed(lines)):
            middle = sheet.y - height_of(above, _HEADING_TYPE) - _HEADING_TYPE / 2
            sheet.centred(line, QPointF(centre, middle), _HEADING_TYPE, width, bold=True)
    sheet.add(QLineF(sheet.left, sheet.y + 3, sheet.right, sheet.y + 3))
    sheet.y += 5


def _set_outcome(sheet: Typesetter, standing: Standing, words: str, centre: QPointF, width: float) -> None:
    """Without colour, what is sure is bold on grey, and what needs a look has a ring."""
    pill = tile(box_round(centre, width, 13), 6.5)
    if standing is Standing.SURE:
        sheet.add(Shape(pill, 0.2, "#dddddd"))
    elif standing in (Standing.NEEDS_HELP, Standing.UNFINISHED):
        sheet.add(Shape(pill, 0.9))
    sheet.centred(words, centre, _HEADING_TYPE, width - 6, bold=standing is Standing.SURE)


def _set_section(sheet: Typesetter, heading: str, lines: Sequence[str]) -> None:
    if lines:
        sheet.y += 6
        sheet.make_room(height_of(3, _TYPE))
        sheet.paragraph(heading, _TYPE + 1, bold=True)
        for line in lines:
            sheet.paragraph(line, _TYPE)


def print_class(parent: QWidget, results: ClassResults) -> None:
    paper, is_wide = usual_paper(), needs_wide_paper(results)
    pages = lay_out_class(results, size_of(paper, is_wide=is_wide))
    failure = translate("ClassPaper", "The table could not be printed.")
    offer_to_print(parent, pages, paper, title_of(results), failure, is_wide=is_wide)
