"""Files of queries, as judges, people and spreadsheets write them. What could mean two things is refused."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from laststone.engine.answers.cells import Line, too_many_queries
from laststone.engine.answers.encodings import plain_text
from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_NUMBER, MAX_QUERIES, MAX_TEXT_LENGTH
from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.parsing.tokens import excerpt

_LINES = re.compile(r"[^\n]+")
_SEPARATOR = re.compile(r"[\s,;|，；｜、]")
_COLUMN_NAMES = ({"n"}, {"k", "m"})


@dataclass(frozen=True)
class Queries:
    """Columns rather than rows, since there may be millions."""

    piles: Sequence[int]
    ks: Sequence[int] | None
    """One for each pile, where the queries are pairs."""
    lines: Sequence[int]
    """The line that each query stands on, counted from 1."""
    notes: tuple[Message, ...] = ()
    """For the reader: lines that hold digits and were passed over as titles."""
    doubts: tuple[Message, ...] = ()
    """For the reader: signs that the input was meant to be read in another way."""
    starts: Sequence[int] | None = None
    """Where queries have several piles: the place in `piles` of each one's first, and then the end."""

    def position(self, index: int) -> tuple[int, ...]:
        if self.starts is None:
            return (self.piles[index],)
        return tuple(self.piles[self.starts[index] : self.starts[index + 1]])


def on_line(line: int, error: InputError) -> InputError:
    return InputError(QT_TRANSLATE_NOOP("engine", "Line {line}: {cause}"), line=line, cause=error.message)


def no_queries() -> InputError:
    return InputError(QT_TRANSLATE_NOOP("engine", "The input has no queries."))


def wrong_count(line: int, count: int, found: int) -> InputError:
    template = QT_TRANSLATE_NOOP(
        "engine", "The count on line {line} is {count}, but the number of queries is {found}."
    )
    return InputError(template, line=line, count=count, found=found)


def title_note(line_number: int, title: Line) -> list[Message]:
    """A title with digits may be a mistyped query, so it is not passed over in silence."""
    note = QT_TRANSLATE_NOOP("engine", "Line {line}, “{text}”, was read as a title.")
    return [Message(note, line=line_number, text=excerpt(title.text))] * any(map(str.isdigit, title.text))


def query_text(source: bytes | str) -> str:
    """The text, unless a long stretch of it has no separator, which would be slow to refuse as a number."""
    text = plain_text(source).rstrip()
    for end in range(MAX_TEXT_LENGTH, len(text), MAX_TEXT_LENGTH):
        if not _SEPARATOR.search(text, end - MAX_TEXT_LENGTH, end + 1):
            template = QT_TRANSLATE_NOOP("engine", "The text is longer than the limit of {limit} characters.")
            raise on_line(text.count("\n", 0, end) + 1, InputError(template, limit=MAX_TEXT_LENGTH))
    return text


def read_queries(source: bytes | str, *, pairs: bool, counted: bool = False) -> Queries:
    """Read single numbers `n`, or pairs `n k`, or raise `InputError`.

    Pairs may follow their count. Among single numbers, the first is a count only if `counted`.
    """
    reader = _Reader(query_text(source), width=2 if pairs else 1, counted=counted)
    reader.read()
    numbers, notes = reader.numbers, tuple(reader.notes)
    if pairs:
        return Queries(numbers[::2], numbers[1::2], reader.lines, notes)
    return Queries(numbers, None, reader.lines, notes, tuple(_doubts(numbers, reader.lines, counted)))


def _doubts(numbers: list[int], lines: Sequence[int], counted: bool) -> Iterator[Message]:
    if len(lines) > 1 and lines[0] == lines[-1]:
        template = QT_TRANSLATE_NOOP(
            "engine", "Line {line} was read as {count} queries of one pile each, not as one position."
        )
        yield Message(template, line=lines[0], count=len(lines))
    if not counted and 0 < numbers[0] == len(numbers) - 1:
        template = QT_TRANSLATE_NOOP(
            "engine", "The first number, {count}, was read as a query, but may be the count of the rest."
        )
        yield Message(template, count=numbers[0])


class _Reader:
    def __init__(self, text: str, width: int, counted: bool) -> None:
        self._text, self._width, self._counted = text, width, counted
        self.numbers: list[int] = []
        self.lines: Sequence[int] = []
        self.notes: list[Message] = []
        self._count: tuple[int, int] | None = None
        self._heading: Line | None = None
        self._columns: list[int] | None = None
        self._line_number = 1

    def read(self) -> None:
        try:
            self._read_rows()
        except InputError as error:
            raise on_line(self._line_number, error) from None
        if len(self.lines) > MAX_QUERIES:
            raise too_many_queries()
        if self._count is None and not self.numbers:
            raise no_queries()
        if self._count and self._count[1] != len(self.lines):
            raise wrong_count(*self._count, len(self.lines))

    def _filled_lines(self, start: int) -> Iterator[tuple[Line, int, int]]:
        """Each line that says anything, with where it starts and ends. This keeps the line number."""
        for match in _LINES.finditer(self._text, start):
            self._line_number += self._text.count("\n", start, match.start())
            start = match.start()
            line = Line(match[0])
            if line.says_something:
                yield line, *match.span()

    def _read_rows(self) -> None:
        for line, start, end in self._filled_lines(0):
            if self._is_heading(line):
                self._read_heading(line)
            elif self._is_only_row(end) and self._read_single_line(line):
                return
            elif not self._read_count(line):
                if not self._read_plain_rows(start):
                    self._read_any_rows(start)
                self._refuse_grouped_count(line)
                return

    def _refuse_grouped_count(self, first: Line) -> None:
        """A first line of 1,500 above 1500 pairs was more likely meant as their count."""
        could_be_count = self._width == 2 and self._count is None and first.looks_like_thousands
        if could_be_count and first.number_in(first.text.strip().replace("\t", " ")) == len(self.lines) - 1:
            self._line_number = self.lines[0]
            raise InputError(
                QT_TRANSLATE_NOOP(
                    "engine", "“{text}” may be a count or a pair. Write the count with digits only."
                ),
                text=first.text,
            )

    def _is_heading(self, line: Line) -> bool:
        if line.starts_like_a_number or self._columns is not None:
            return False
        # "Homework 3" is a title on top, but a mistake after the count, and "four,3" is one anywhere.
        cells = line.filled if self._count is None else line.text.replace(",", " ").replace(";", " ").split()
        return not (len(cells) == self._width and cells[-1].isdigit())

    def _read_heading(self, line: Line) -> None:
        self._heading = line
        if note := title_note(self._line_number, line):
            self.notes[4:] = note
            return
        names = [name.strip('"').lower() for name in (line.cells if line.delimiter else line.text.split())]
        found = [[place for place, name in enumerate(names) if name in wanted] for wanted in _COLUMN_NAMES]
        if self._width == 1 and all(found):
            raise InputError(
                QT_TRANSLATE_NOOP("engine", "The columns are pairs, but these takes do not use k.")
            )
        if len(names) == self._width == 2 and found == [[], [0]]:
            found[0] = [1]
        if all(found[: self._width]):
            if any(len(places) > 1 for places in found):
                raise InputError(QT_TRANSLATE_NOOP("engine", "Two columns have the same meaning."))
            self._columns = [places[0] for places in found[: self._width]]
            # Columns that come as expected, and with no others, need no picking out.
            if self._columns == list(range(self._width)) and sum(map(bool, names)) == self._width:
                self._columns = []

    def _is_only_row(self, end: int) -> bool:
        return not re.compile(r"[^\s,;]").search(self._text, end)

    def _read_single_line(self, line: Line) -> bool:
        """All the queries on one line. Under column names, a line is one query."""
        if self._columns is not None or (self._width == 1 and line.looks_like_thousands):
            return False
        numbers = line.numbers(self._width)
        if self._count is None and (self._counted if self._width == 1 else len(numbers) % 2):
            self._count = self._line_number, numbers.pop(0)
        if len(numbers) % self._width:
            raise self._wrong_number_of_numbers(len(numbers))
        self.numbers, self.lines = numbers, [self._line_number] * (len(numbers) // self._width)
        return True

    def _read_count(self, line: Line) -> bool:
        if self._count or self._columns or (self._width == 1 and not self._counted):
            return False
        # Under two column names, a row with one empty cell is a query that lacks a number.
        if self._width == 2 and self._columns is not None and len(line.cells) > 1:
            return False
        numbers = (
            [line.number_in(line.text)]
            if self._width == 1 and line.looks_like_thousands
            else line.numbers(self._width)
        )
        if len(numbers) == 1:
            self._count = self._line_number, numbers[0]
        return len(numbers) == 1

    def _read_plain_rows(self, start: int) -> bool:
        """The fast path, for rows of bare digits with one separator. The slow one reads them the same."""
        body = self._text[start:].replace(" \n", "\n")
        if self._columns or not body.isascii():
            return False
        # Spreadsheets write 23.0, and 23,0 where the comma does not separate.
        comma = re.match(r"[0-9]+,0+[;\t]|[0-9]+[;\t][0-9]+,", body) and self._width == 2
        body = re.sub(r",00?(?![^\s;])" if comma else r"\.00?(?![^\s,;])", "", body)
        shape = body.encode().translate(None, b"0123456789") + b"\n"
        row = shape[: self._width]
        if row not in (b"\n", b" \n", b",\n", b";\n", b"\t\n") or len(row) != self._width:
            return False
        if shape != row * (len(shape) // self._width):
            return False
        try:
            # JSON reads integers faster than `int` does, and refuses empty cells and leading zeros.
            numbers = json.loads(f"[{body.translate(dict.fromkeys(row, ord(',')))}]")
        except ValueError:
            return False
        if max(numbers) > MAX_NUMBER:
            return False
        self.numbers = numbers
        self.lines = range(self._line_number, self._line_number + len(numbers) // self._width)
        return True

    def _read_any_rows(self, start: int) -> None:
        lines: list[int] = []
        # 1,500 is one number once another row has shown that there is one column.
        doubtful: Line | None = None
        first_doubt = 0
        one_column = self._width == 2 or self._columns is not None
        for line, _, _ in self._filled_lines(start):
            if self._width == 1 and not self._columns and line.looks_like_thousands:
                doubtful, first_doubt = doubtful or line, first_doubt or self._line_number
                one_column = one_column or bool(re.search(r"[,\s]0", line.text))
                self.numbers.append(line.number_in(line.text))
            else:
                one_column = one_column or bool(lines)
                self.numbers += self._row(line)
            lines.append(self._line_number)
        self.lines = lines
        # A plain first row shows it too, unless it could be the count of pairs below it.
        first_shows_it = bool(lines) and first_doubt != lines[0] and self.numbers[0] != len(lines) - 1
        if doubtful and not one_column and not first_shows_it:
            self._line_number = first_doubt
            raise InputError(
                QT_TRANSLATE_NOOP(
                    "engine", "“{text}” may be one number or several. Write one a line, with digits only."
                ),
                text=excerpt(doubtful.text),
            )

    def _row(self, line: Line) -> list[int]:
        if self._columns and self._heading:
            names, cells = (
                each.cells if each.delimiter else each.text.split() for each in (self._heading, line)
            )
            if len(cells) != len(names):
                raise InputError(
                    QT_TRANSLATE_NOOP(
                        "engine", "The number of cells is {found}, but of column names {names}."
                    ),
                    found=len(cells),
                    names=len(names),
                )
            return [line.number_in(cells[place]) for place in self._columns]
        numbers = line.numbers(self._width)
        if len(numbers) != self._width:
            raise self._wrong_number_of_numbers(len(numbers))
        return numbers

    def _wrong_number_of_numbers(self, found: int) -> InputError:
        if self._width == 1:
            template = QT_TRANSLATE_NOOP(
                "engine",
                "There are {found} numbers where one is expected. Pairs need takes that use k. "
                "For one position a line, choose several piles (--piles).",
            )
        elif found == 1:
            template = QT_TRANSLATE_NOOP("engine", "There is one number where a pair is expected.")
        else:
            template = QT_TRANSLATE_NOOP(
                "engine",
                "There are {found} numbers where a pair is expected. "
                "Commas and spaces separate here: write 1500, not 1,500.",
            )
        return InputError(template, found=found)
