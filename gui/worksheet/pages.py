"""The pages of a worksheet: the pupil's, and then the answer key."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

from laststone.engine.core.numbering import ROW
from laststone.engine.exercises.exercise import Kind, question, title
from laststone.engine.exercises.worksheet import Question, Worksheet
from laststone.gui.appearance.text import fill, say, translate
from laststone.gui.boards.paint import fitted_number
from laststone.gui.worksheet.typesetting import Diamond, Page, Text, Typesetter, height_of, width_of, wrapped

# Type size and spacing, from the most generous down, until a part fits on one page.
_FITS = ((12, 1.3), (11.5, 1.1), (11, 1.0), (11, 0.8), (10.5, 0.55), (10, 0.4), (9, 0.35), (8, 0.3))
_LONGEST_ROW = 14
"""A few cells more than ten are not worth a second row."""


def lay_out(sheet: Worksheet, heading: str, paper: QSizeF) -> list[Page]:
    """`heading` is the teacher's own title, and may be empty."""
    pages: list[Page] = []
    for is_key in (False, True):
        for size, air in _FITS:
            part = _Part(sheet, paper, size, air, is_key=is_key)
            part.set_all(heading.strip())
            if len(part.pages) == 1:
                break
        pages += part.pages
    return pages


class _Part(Typesetter):
    def __init__(self, sheet: Worksheet, paper: QSizeF, size: float, air: float, *, is_key: bool) -> None:
        super().__init__(paper)
        self._sheet, self._size, self._air, self._is_key = sheet, size, air, is_key
        self._picture = sheet.setup.picture
        self._asked = 0

    def set_all(self, heading: str) -> None:
        sheet = self._sheet
        self._set_top(heading)
        self._set_section(Kind.MARK_LOSING, say(question(sheet.grid, self._picture)))
        self._set_grid()
        if self._is_key:
            self.y += 6
            self.paragraph(say(sheet.pattern), self._size)
        ask = translate(
            "Worksheet", "To be sure of winning from here, would you go first or second? Tick one."
        )
        self._set_section(Kind.FIRST_OR_SECOND, "" if self._is_key else ask)
        for each in sheet.first_or_second:
            self._set_question(each)
        ask = translate("Worksheet", "It is your turn. Write a winning move, or “none” if there is none.")
        if sheet.winning_move:
            self._set_section(Kind.WINNING_MOVE, "" if self._is_key else ask)
        for each in sheet.winning_move:
            self._set_question(each)

    def _set_top(self, heading: str) -> None:
        size, game = self._size, say(self._sheet.setup.name)
        if not self._is_key:
            name = translate("Worksheet", "Name:")
            start = self.right - self.width * 0.42
            self.put([name], start - width_of(name, size) - 6, size)
            self.add(QLineF(start, self.y + size + 2, self.right, self.y + size + 2))
            self.y += height_of(1, size) + 8 * self._air
        main = heading or game
        if self._is_key:
            main = fill(translate("Worksheet", "Answer key: {title}"), title=main)
        self.paragraph(main, size * 1.7, bold=True, after=3)
        rules = fill(
            translate("Worksheet", "Two players move in turn. {rules}"),
            rules=self._sheet.rules,
        )
        self.paragraph(rules, size, after=6)
        self.add(QLineF(self.left, self.y, self.right, self.y))

    def _set_section(self, kind: Kind, instruction: str) -> None:
        self.y += 15 * self._air
        self.make_room(height_of(5, self._size))
        self.paragraph(say(title(kind, self._picture)), self._size * 1.15, bold=True, after=1)
        if instruction:
            self.paragraph(instruction, self._size, after=2)

    def _set_grid(self) -> None:
        cells = self._sheet.grid.cells
        across = len(cells) if ROW < len(cells) <= _LONGEST_ROW else ROW
        width, rows = self.width / across, -(-len(cells) // across)
        height = self._size * (1.5 + self._air * (0.6 if rows > 4 else 1.2))
        self.y += 4
        self.make_room(rows * height)
        for index, cell in enumerate(cells):
            row, place = divmod(index, across)
            box = QRectF(self.left + place * width, self.y + row * height, width, height)
            is_marked = self._is_key and cell in self._sheet.losing_cells
            text, size = fitted_number(self._picture.numbering.shown(cell), width - 16, self._size)
            corner = box.center() + QPointF(-width_of(text, size, bold=is_marked) / 2, size * 0.36)
            self.add(box)
            self.add(Text(corner, text, size, is_marked))
            if is_marked:
                self.add(Diamond(box.topRight() + QPointF(-5.5, 5.5), 4))
                self.add(box.adjusted(0.6, 0.6, -0.6, -0.6))
        self.y += rows * height

    def _set_question(self, asked: Question) -> None:
        size, indent, middle = self._size, self._size * 2.1, self.left + self.width * 0.5
        words = say(self._picture.words.position_in_words(asked.exercise.position))
        lines = wrapped(words, middle - self.left - indent - 10, size)
        answer = wrapped(say(asked.answer), self.right - middle, size) if self._is_key else []
        height = height_of(max(len(lines), len(answer)), size)
        is_written = asked.exercise.kind is Kind.WINNING_MOVE and not self._is_key
        self.y += (11 if is_written else 5) * self._air
        self.make_room(height)
        self._asked += 1
        self.put([f"{self._asked}."], self.left, size, bold=True)
        self.put(lines, self.left + indent, size)
        self.put(answer, middle, size)
        if is_written:
            self.add(QLineF(middle, self.y + height - 2, self.right, self.y + height - 2))
        elif not self._is_key:
            choices = translate("Worksheet", "First"), translate("Worksheet", "Second")
            for x, choice in zip((middle, middle + self.width * 0.18), choices, strict=True):
                self.add(QRectF(x, self.y + size * 0.18, size * 0.9, size * 0.9))
                self.put([choice], x + size * 1.4, size)
        self.y += height
