"""The pages of a worksheet: the pupil's two, and then the answer key."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

from laststone.engine.core.messages import Message
from laststone.engine.exercises.trap_words import how_to_read_the_map, trap_words
from laststone.engine.exercises.worksheet import Question, Worksheet
from laststone.gui.appearance.language import current_language
from laststone.gui.appearance.text import fill, joined, say, translate
from laststone.gui.worksheet.figures import map_image, position_image, position_size
from laststone.gui.worksheet.typesetting import Figure, Page, Typesetter, height_of, width_of, wrapped

# Type size and the scale of the pictures, from the most generous down, until a part fits its pages.
_FITS = ((12, 1.0), (11.5, 0.92), (11, 0.84), (10.5, 0.76), (10, 0.68), (9, 0.6), (8, 0.5))
_ACROSS, _GUTTER = 3, 12
_HIGHEST_MAP, _HIGHEST_MAP_ROW = 290, 84
_WRITING_LINE, _FEWEST_LINES, _MOST_LINES = 24, 2, 5


def lay_out(sheet: Worksheet, heading: str, paper: QSizeF) -> list[Page]:
    """`heading` is the teacher's own title, and may be empty."""
    title = heading.strip() or say(sheet.setup.name)
    pages: list[Page] = []
    for kind, most_pages in ((_PupilsPart, 2), (_Key, 1)):
        for size, scale in _FITS:
            part = kind(sheet, paper, size, scale)
            part.set_all(title)
            if len(part.pages) <= most_pages:
                break
        pages += part.pages
    return pages


class _Part(Typesetter, ABC):
    """The pupil's pages or the key, in one size of type."""

    def __init__(self, sheet: Worksheet, paper: QSizeF, size: float, scale: float) -> None:
        super().__init__(paper)
        self.sheet, self.size, self.scale = sheet, size, scale
        self.picture, self.words = sheet.setup.picture, trap_words(sheet.setup.picture)

    @abstractmethod
    def set_all(self, title: str) -> None: ...

    def set_top(self, title: str) -> None:
        self.paragraph(title, self.size * 1.7, bold=True, after=3)
        rules = fill(translate("Worksheet", "Two players move in turn. {rules}"), rules=self.sheet.rules)
        self.paragraph(rules, self.size, after=6)
        self.add(QLineF(self.left, self.y, self.right, self.y))

    def set_section(self, heading: str, instruction: str = "", *, room: float = 0) -> None:
        """`room` is for what must follow on the same page."""
        self.y += 12 * self.scale
        self.make_room(height_of(5, self.size) + room)
        self.paragraph(heading, self.size * 1.15, bold=True, after=1)
        if instruction:
            self.paragraph(instruction, self.size, after=2)

    def set_map(self, instruction: Message | str, scale: float, *, shows_traps: bool) -> None:
        sheet = self.sheet
        reading = how_to_read_the_map(sheet.setup, sheet.cells)
        self.set_section(say(Message(self.words.title)), joined(say(instruction), say(reading or "")))
        rows = -(-len(sheet.cells) // sheet.columns)
        row_height = min(self.width / sheet.columns * 1.16, _HIGHEST_MAP_ROW)
        points = self.width, min(rows * row_height + 4, _HIGHEST_MAP * scale)
        marked = sheet.traps if shows_traps else frozenset()
        image = partial(
            map_image, sheet.setup.rules, self.picture, sheet.cells, sheet.columns, marked, points
        )
        self.make_room(points[1] + 4)
        self.add(Figure(QRectF(self.left, self.y + 4, *points), image))
        self.y += points[1] + 4

    def position_in_words(self, asked: Question) -> str:
        return say(self.picture.words.position_in_words(asked.position))


class _PupilsPart(_Part):
    def set_all(self, title: str) -> None:
        sheet, drawing = self.sheet, self._drawing_size()
        self._set_name_line()
        self.set_top(title)
        self.set_map(Message(self.words.on_paper), self.scale, shows_traps=False)
        ask = translate("Worksheet", "To be sure of winning, would you go first or second? Tick one.")
        self.set_section(translate("Worksheet", "First or second?"), ask, room=drawing.height())
        self._set_questions(sheet.first_or_second, 1, self._set_boxes_to_tick)
        if len(self.pages) == 1:
            self.make_room(self.bottom)
        if sheet.winning_move:
            ask = translate("Worksheet", "It is your turn. Write a winning move, or “none” if there is none.")
            self.set_section(translate("Worksheet", "Find the winning move"), ask, room=drawing.height())
            self._set_questions(
                sheet.winning_move, len(sheet.first_or_second) + 1, self._set_line_to_write_on
            )
        self._set_rule_and_why()

    def _set_name_line(self) -> None:
        name, start = translate("Worksheet", "Name:"), self.right - self.width * 0.42
        self.put([name], start - width_of(name, self.size) - 6, self.size)
        self.add(QLineF(start, self.y + self.size + 2, self.right, self.y + self.size + 2))
        self.y += height_of(1, self.size)

    @property
    def _question_width(self) -> float:
        return (self.width + _GUTTER) / _ACROSS - _GUTTER

    def _drawing_size(self) -> QSizeF:
        room = position_size(self.picture)
        return room * (self._question_width * self.scale / room.width())

    def _set_questions(
        self, questions: tuple[Question, ...], first_number: int, set_answer_place: Callable[[QRectF], None]
    ) -> None:
        """In rows. Each has its words, then its drawing, and then a place for the answer."""
        size, width, drawing = self.size * 0.82, self._question_width, self._drawing_size()
        for start in range(0, len(questions), _ACROSS):
            in_row = questions[start : start + _ACROSS]
            texts = [wrapped(self.position_in_words(asked), width - 1.7 * size, size) for asked in in_row]
            words_height = height_of(max(map(len, texts)), size)
            self.y += 8 * self.scale
            self.make_room(words_height + drawing.height() + _WRITING_LINE)
            for index, (asked, lines) in enumerate(zip(in_row, texts, strict=True)):
                left, top = self.left + index * (width + _GUTTER), self.y + words_height
                self.put([f"{first_number + start + index}."], left, size, bold=True)
                self.put(lines, left + 1.7 * size, size)
                self._set_drawing(asked, QRectF(QPointF(left + (width - drawing.width()) / 2, top), drawing))
                set_answer_place(QRectF(left, top + drawing.height(), width, _WRITING_LINE))
            self.y += words_height + drawing.height() + _WRITING_LINE

    def _set_drawing(self, asked: Question, box: QRectF) -> None:
        rules = self.sheet.setup.rules
        shown = rules, self.picture, asked.position, self.sheet.period, current_language()
        self.add(Figure(box, partial(position_image, *shown)))

    def _set_boxes_to_tick(self, box: QRectF) -> None:
        size, middle = self.size * 0.9, box.top() + 10
        choices = translate("Worksheet", "First"), translate("Worksheet", "Second")
        for share, choice in zip((0.12, 0.5), choices, strict=True):
            left, width = box.left() + share * box.width(), width_of(choice, size)
            self.add(QRectF(left, middle - size / 2, size, size))
            self.centred(choice, QPointF(left + size * 1.4 + width / 2, middle), size, width)

    def _set_line_to_write_on(self, box: QRectF) -> None:
        self.add(QLineF(box.bottomLeft(), box.bottomRight()).translated(0, -3))

    def _set_rule_and_why(self) -> None:
        self.set_section(translate("Worksheet", "The rule"))
        room = (self.bottom - self.y) / 2 - height_of(2, self.size)
        lines = min(max(int(room / _WRITING_LINE), _FEWEST_LINES), _MOST_LINES)
        why = translate("Worksheet", "Why does it work? Explain it to a friend.")
        for question in (say(Message(self.words.rule_question)), why):
            self.paragraph(question, self.size)
            for _ in range(lines):
                self.make_room(_WRITING_LINE)
                self.y += _WRITING_LINE
                self.add(QLineF(self.left, self.y, self.right, self.y))
            self.y += self.size


class _Key(_Part):
    def set_all(self, title: str) -> None:
        sheet = self.sheet
        self.set_top(fill(translate("Worksheet", "Answer key: {title}"), title=title))
        self.set_map("", self.scale * 0.75, shows_traps=True)
        self.set_section(translate("Worksheet", "First or second?"))
        for number, asked in enumerate(sheet.first_or_second + sheet.winning_move, 1):
            if number == len(sheet.first_or_second) + 1:
                self.set_section(translate("Worksheet", "Find the winning move"))
            self._set_answer(number, asked)
        self.set_section(translate("Worksheet", "The rule, and why"), say(sheet.explanation))

    def _set_answer(self, number: int, asked: Question) -> None:
        size = self.size * 0.9
        indent, middle = size * 2.1, self.left + self.width * 0.4
        lines = wrapped(self.position_in_words(asked), middle - self.left - indent - 10, size)
        answer = wrapped(say(asked.answer), self.right - middle, size)
        height = height_of(max(len(lines), len(answer)), size)
        self.y += 3 * self.scale
        self.make_room(height)
        self.put([f"{number}."], self.left, size, bold=True)
        self.put(lines, self.left + indent, size)
        self.put(answer, middle, size)
        self.y += height
