"""A pupil's summary of a lesson, on paper."""

from PySide6.QtCore import QLineF, QSizeF
from PySide6.QtWidgets import QWidget

from laststone.engine.lessons.pupils import Pupil
from laststone.engine.lessons.results.outcome import goes_in_words
from laststone.engine.lessons.results.pupil_work import reasons_given, rule_in_words
from laststone.engine.lessons.stage import Lesson
from laststone.gui.appearance.text import say, translate
from laststone.gui.practise.felt import stars_in_words
from laststone.gui.worksheet.output import size_of, usual_paper
from laststone.gui.worksheet.printing import offer_to_print
from laststone.gui.worksheet.typesetting import Page, Typesetter


def lay_out_summary(lesson: Lesson, pupil: Pupil, paper: QSizeF) -> list[Page]:
    sheet = Typesetter(paper)
    sheet.paragraph(say(lesson.heading), 20, bold=True, after=4)
    sheet.paragraph(f"{translate('Worksheet', 'Name:')} {pupil.name or '_' * 30}", 13, after=2)
    sheet.paragraph(stars_in_words(pupil.stars_in(lesson), lesson.most_stars), 13, bold=True, after=8)
    for index, stage in enumerate(lesson.stages):
        score = pupil.score(lesson, index)
        sheet.make_room(60)
        sheet.add(QLineF(sheet.left, sheet.y, sheet.right, sheet.y))
        sheet.y += 3
        sheet.paragraph(f"{index + 1}. {say(stage.heading)}", 11, bold=True)
        # Without the start, which need not be the position that the pupil won from.
        sheet.paragraph(say(stage.setup.rules_in_words), 9)
        stars = stars_in_words(score.stars, stage.task.most_stars)
        sheet.paragraph(f"{stars} · {say(goes_in_words(stage, score))}", 11)
        rules = score.first.rules if score.first else ()
        for heading, lines in (
            (translate("Worksheet", "My rules:"), [*map(rule_in_words, rules)]),
            (translate("Worksheet", "Why:"), reasons_given(score.first, score.later)),
        ):
            if lines:
                sheet.paragraph(f"{heading} {' · '.join(map(say, lines))}", 11)
        sheet.y += 4
    return sheet.pages


def print_summary(parent: QWidget, lesson: Lesson, pupil: Pupil) -> None:
    paper = usual_paper()
    pages = lay_out_summary(lesson, pupil, size_of(paper))
    failure = translate("Practise", "The summary could not be printed.")
    offer_to_print(parent, pages, paper, f"{say(lesson.heading)} {pupil.name}", failure)
