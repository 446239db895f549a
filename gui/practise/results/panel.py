"""Beside the table: the chosen pupil's work, and the mistakes of the whole class."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from laststone.engine.lessons.results.class_results import ClassResults, Row
from laststone.engine.lessons.results.mistakes import commonest_mistakes
from laststone.engine.lessons.results.pupil_work import sections_of
from laststone.gui.appearance.text import fill, say, unbroken
from laststone.gui.practise.felt import breakable, stars_in_words
from laststone.gui.widgets.basics import (
    STRETCH,
    Card,
    Item,
    column,
    label,
    scrolling,
    styled,
    widget_with_layout,
)
from laststone.gui.widgets.fitted_label import FittedLabel


def reading_area(name: str) -> QScrollArea:
    """Text that the keys can reach and scroll. `show_sections` fills it."""
    area = scrolling(column(), "reading")
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setAccessibleName(name)
    area.setMinimumHeight(24)
    return area


def show_sections(area: QScrollArea, sections: Sequence[tuple[str, Sequence[str]]]) -> None:
    """Each is a heading, which may be empty, and its lines. A screen reader gets them all at once."""
    items: list[Item] = []
    for heading, lines in sections:
        items += [label(breakable(heading), "caption", wrap=True)] if heading else []
        items += [*(label(breakable(line), wrap=True) for line in lines), 10]
    area.setWidget(widget_with_layout(column(*items[:-1], STRETCH, spacing=3, margins=(2, 0, 2, 0))))
    spoken = (text for heading, lines in sections for text in (heading, *lines) if text)
    area.setAccessibleDescription(unbroken("\n".join(spoken)))


class WorkPanel(Card):
    def __init__(self) -> None:
        super().__init__()
        self.name, self._stars = FittedLabel(20, 30, bold=True), label(role="note")
        self.work = reading_area(self.tr("This pupil’s work"))
        self.mistakes = reading_area(self.tr("In the whole class"))
        top = column(self.name, self._stars, spacing=0, margins=(4, 0, 4, 2))
        heading = column(label(self.tr("In the whole class"), "caption"), margins=(4, 2, 4, 0))
        parts = column(
            top, self.work, styled(QFrame(), "divider"), heading, self.mistakes, margins=(14, 12, 10, 10)
        )
        parts.setSpacing(5)
        parts.setStretchFactor(self.work, 7)
        parts.setStretchFactor(self.mistakes, 3)
        self.setLayout(parts)

    def show_class(self, results: ClassResults) -> None:
        lines = [*map(say, commonest_mistakes(results))] or [self.tr("No mistakes so far.")]
        show_sections(self.mistakes, [("", lines)])

    def show_pupil(self, row: Row) -> None:
        result = row.result
        self.name.setText(breakable(say(row.name)))
        self._stars.setText(stars_in_words(result.stars, result.lesson.most_stars))
        sections = [(say(heading), [*map(say, lines)]) for heading, lines in sections_of(result)]
        sections = sections or [("", [self.tr("No answers or words to show.")])]
        if result.handed_in:
            time = result.handed_in.strftime("%Y-%m-%d %H:%M")
            source = fill(self.tr("{time}, as “{file}”"), time=time, file=row.file_name)
            sections.append((self.tr("Handed in"), [source]))
        show_sections(self.work, sections)
        self.work.setAccessibleName(fill(self.tr("The work of {name}"), name=row.name))
