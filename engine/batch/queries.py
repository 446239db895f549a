"""Files of queries, as judges, people and spreadsheets write them. What could mean two things is refused."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from laststone.engine.batch.cells import Line, filled_lines, on_line, plain_numbers, too_many_queries
from laststone.engine.batch.encodings import plain_text
from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_QUERIES, MAX_TEXT_LENGTH
from laststone.engine.core.messages import Message, phrase
from laststone.engine.parsing.tokens import excerpt

_FILLING = re.compile(r"[^\s,;]")
_SEPARATOR = re.compile(r"[\s,;|，；｜、]")
_COLUMN_NAMES = ({"n"}, {"k", "m"})

_Rows = tuple[list[int], Sequence[int]]
"""All the numbers, and the line of each query."""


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


def no_queries() -> InputError:
    return InputError("The input has no queries.")


def wrong_count(line: int, count: int, found: int) -> InputError:
    template = phrase("The count on line {line} is {count}, but the number of queries is {found}.")
    return InputError(template, line=line, count=count, found=found)


def query_text(source: bytes | str) -> str:
    """The text, unless a long stretch of it has no separator, which would be slow to refuse as a number."""
    text = plain_text(source).rstrip()
    for end in range(MAX_TEXT_LENGTH, len(text), MAX_TEXT_LENGTH):
        if not _SEPARATOR.search(text, end - MAX_TEXT_LENGTH, end + 1):
            template = phrase("The text is longer than the limit of {limit} characters.")
            raise on_line(text.count("\n", 0, end) + 1, InputError(template, limit=MAX_TEXT_LENGTH))
    return text


def read_queries(source: bytes | str, *, pairs: bool, counted: bool = False) -> Queries:
    """Read single numbers `n`, or pairs `n k`, or raise `InputError`.

    Pairs may follow their count. Among single numbers, the first is a count only if `counted`.
    """
    reader = _Reader(width=2 if pairs else 1, counted=counted)
    numbers, lines = reader.read(query_text(source))
    if len(lines) > MAX_QUERIES:
        raise too_many_queries()
    if reader.count is None and not numbers:
        raise no_queries()
    if reader.count and reader.count[1] != len(lines):
        raise wrong_count(*reader.count, len(lines))
    if pairs:
        return Queries(numbers[::2], numbers[1::2], lines, tuple(reader.notes))
    return Queries(numbers, None, lines, tuple(reader.notes), tuple(_doubts(numbers, lines, counted)))


def _doubts(numbers: list[int], lines: Sequence[int], counted: bool) -> Iterator[Message]:
    if len(lines) > 1 and lines[0] == lines[-1]:
        template = phrase("Line {line} was read as {count} queries of one pile each, not as one position.")
        yield Message(template, line=lines[0], count=len(lines))
    if not counted and 0 < numbers[0] == len(numbers) - 1:
        template = phrase("The first number, {count}, was read as a query, but may be the count of the rest.")
        yield Message(template, count=numbers[0])


class _Reader:
    """Reads the titles, the column names and the count, and then rows of `width` numbers."""

    def __init__(self, width: int, counted: bool) -> None:
        self._width, self._counted = width, counted
        self.notes: list[Message] = []
        self.count: tuple[int, int] | None = None
        """Its line, and its value."""
        self._names: list[str] = []
        self._picked: list[int] = []
        """The places of n and k, where they are out of order or among other columns."""

    def read(self, text: str) -> _Rows:
        lines = filled_lines(text)
        for line in lines:
            if self._is_heading(line):
                self.notes[4:] = line.title_notes or self.notes[4:]
                self._read_names(line)
            elif not (self._names or _FILLING.search(text, line.end) or self._may_be_one_number(line)):
                return self._only_line(line)
            elif not self._read_count(line):
                rows = self._plain_rows(text[line.start :], line.number) or self._rows(chain([line], lines))
                self._refuse_grouped_count(line, len(rows[1]) - 1)
                return rows
        return [], []

    def _may_be_one_number(self, line: Line) -> bool:
        return self._width == 1 and not self._picked and line.looks_like_thousands

    def _is_heading(self, line: Line) -> bool:
        if line.starts_like_a_number or self._names:
            return False
        # "Homework 3" is a title on top, but a mistake after the count, and "four,3" is one anywhere.
        cells = line.filled if self.count is None else re.findall(r"[^\s,;]+", line.text)
        return not (len(cells) == self._width and cells[-1].isdigit())

    def _read_names(self, line: Line) -> None:
        names = [] if line.title_notes else [name.strip('"').lower() for name in line.columns]
        found = [[place for place, name in enumerate(names) if name in wanted] for wanted in _COLUMN_NAMES]
        if self._width == 1 and all(found):
            raise line.error(phrase("The columns are pairs, but these takes do not use k."))
        if len(names) == self._width == 2 and found == [[], [0]]:
            found[0] = [1]
        if all(found[: self._width]):
            if any(len(places) > 1 for places in found):
                raise line.error(phrase("Two columns have the same meaning."))
            self._names, picked = names, [places[0] for places in found[: self._width]]
            if picked != list(range(self._width)) or sum(map(bool, names)) != self._width:
                self._picked = picked

    def _read_count(self, line: Line) -> bool:
        # Under two column names, a row with one empty cell is a query that lacks a number.
        lacks_a_number = self._width == 2 and self._names and len(line.cells) > 1
        if self.count or self._picked or lacks_a_number or (self._width == 1 and not self._counted):
            return False
        numbers = [line.number_in(line.text)] if self._may_be_one_number(line) else line.numbers(self._width)
        if len(numbers) == 1:
            self.count = line.number, numbers[0]
        return len(numbers) == 1

    def _refuse_grouped_count(self, first: Line, rows_below: int) -> None:
        """A first line of 1,500 above 1500 pairs was more likely meant as their count."""
        could_be_count = self._width == 2 and self.count is None and first.looks_like_thousands
        if could_be_count and re.sub(r"\D", "", first.text) == str(rows_below):
            template = phrase("“{text}” may be a count or a pair. Write the count with digits only.")
            raise first.error(template, text=first.text)

    def _only_line(self, line: Line) -> _Rows:
        """It may hold all the queries, and their count too."""
        numbers = line.numbers(self._width)
        if self.count is None and (self._counted if self._width == 1 else len(numbers) % 2):
            self.count = line.number, numbers.pop(0)
        if len(numbers) % self._width:
            raise self._wrong_width(line, len(numbers))
        return numbers, [line.number] * (len(numbers) // self._width)

    def _plain_rows(self, body: str, first_line: int) -> _Rows | None:
        """The fast path, for rows of bare digits with one separator. The slow one reads them the same."""
        if self._picked or not body.isascii():
            return None
        # Spreadsheets write 23.0, and 23,0 where the comma does not separate.
        comma = re.match(r"[0-9]+,0+[;\t]|[0-9]+[;\t][0-9]+,", body) and self._width == 2
        body = re.sub(r",00?(?![^\s;])" if comma else r"\.00?(?![^\s,;])", "", body.replace(" \n", "\n"))
        shape = body.encode().translate(None, b"0123456789") + b"\n"
        row, count = shape[: self._width], len(shape) // self._width
        if row not in (b"\n", b" \n", b",\n", b";\n", b"\t\n") or shape != row * count:
            return None
        numbers = plain_numbers(body.translate(dict.fromkeys(row, ord(","))))
        return (
            (numbers, range(first_line, first_line + count)) if len(numbers) == count * self._width else None
        )

    def _rows(self, rows: Iterable[Line]) -> _Rows:
        numbers: list[int] = []
        lines: list[int] = []
        # 1,500 is one number once another row has shown that there is one column.
        doubtful, one_column = None, bool(self._names)
        for line in rows:
            if self._may_be_one_number(line):
                doubtful = doubtful or line
                one_column |= bool(re.search(r"[,\s]0", line.text))
                numbers.append(line.number_in(line.text))
            else:
                one_column |= bool(lines)
                numbers += self._row(line)
            lines.append(line.number)
        # A plain first row shows it too, unless it could be the count of pairs below it.
        if doubtful and not one_column and (doubtful.number == lines[0] or numbers[0] == len(lines) - 1):
            template = phrase("“{text}” may be one number or several. Write one a line, with digits only.")
            raise doubtful.error(template, text=excerpt(doubtful.text))
        return numbers, lines

    def _row(self, line: Line) -> list[int]:
        if self._picked:
            if len(cells := line.columns) != len(self._names):
                template = phrase("The number of cells is {found}, but of column names {names}.")
                raise line.error(template, found=len(cells), names=len(self._names))
            return [line.number_in(cells[place]) for place in self._picked]
        if len(numbers := line.numbers(self._width)) != self._width:
            raise self._wrong_width(line, len(numbers))
        return numbers

    def _wrong_width(self, line: Line, found: int) -> InputError:
        if self._width == 1:
            template = phrase(
                "There are {found} numbers where one is expected. Pairs need takes that use k. "
                "For one position a line, choose several piles (--piles)."
            )
        elif found == 1:
            template = phrase("There is one number where a pair is expected.")
        else:
            template = phrase(
                "There are {found} numbers where a pair is expected. "
                "Commas and spaces separate here: write 1500, not 1,500."
            )
        return line.error(template, found=found)
