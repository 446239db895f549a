"""The lines of a query file: their cells, and the numbers in them."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress

from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_FILE_BYTES, MAX_NUMBER, MAX_QUERIES
from laststone.engine.core.messages import Argument, Message, phrase
from laststone.engine.parsing.numbers import parse_number
from laststone.engine.parsing.tokens import excerpt

_PLAIN_CHARACTERS = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\u2060\ufeff")),
    **dict.fromkeys(map(ord, "“”"), ord('"')),
    ord("、"): ord(","),
    # The no-break space and the curly quotes of Windows' Western code page.
    **str.maketrans("\udca0\udc93\udc94", '\xa0""'),
}
_DELIMITERS = "\t;|,"
_STARTS_LIKE_A_NUMBER = re.compile(r"""[\s"'=(\[+\-−.]*\d|#[A-Z#/0]{2}""")
# Comments, and the fences and rules of Markdown.
_DECORATION = re.compile(r"# .*|```\w*|(?=.*---)[-|:+\s]+")
_QUOTED = re.compile(r'"[^"]*"')
_SPREADSHEET_TEXT = re.compile(r"""="(.*)"|='?(.*)|'(.*?)'?|"(.*)\"""")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,]([0-9]+))?e(\+?)([0-9]{1,3})", re.IGNORECASE)
_EMPTY_DECIMALS = re.compile(r"(.*[0-9])(?:\.(?:00?|0{4,})|,00?)")
_DATE_OR_RANGE = re.compile(r"\d+(?:\s*[-−‐‑]\s*\d+)+")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[,\s][0-9]{3})+")
_THOUSANDS_OR_DECIMALS = re.compile(r"[0-9]{1,3},[0-9]{3}")
_LOST_THOUSANDS = re.compile(r"0[0-9][0-9]")
_PLAIN_NUMBER = re.compile(r"([0-9]{1,100})(?:\.00?)?")

csv.field_size_limit(MAX_FILE_BYTES)


def too_many_queries() -> InputError:
    return InputError("There are more than the limit of {limit} queries.", limit=MAX_QUERIES)


def on_line(line: int, error: InputError) -> InputError:
    return InputError("Line {line}: {cause}", line=line, cause=error.message)


def plain_numbers(listed: str) -> list[int]:
    """Digits between commas, read faster than by `int`. None, if any is empty, too large or starts with 0."""
    with suppress(ValueError):
        numbers: list[int] = json.loads(f"[{listed}]")
        if max(numbers) <= MAX_NUMBER:
            return numbers
    return []


def filled_lines(text: str) -> Iterator["Line"]:
    """Each line that says anything."""
    for number, match in enumerate(re.finditer(r"(?m)^.*", text), 1):
        line = Line(match[0], number, match.span())
        if line.text.strip(" \t,;") and line.filled and not _DECORATION.fullmatch(line.text):
            yield line


class Line:
    """`cells` has the empty ones too, and `filled` has not. Every error names the line."""

    def __init__(self, text: str, number: int, span: tuple[int, int]) -> None:
        # Splitting so long a line would use up the memory before the queries could be counted.
        if len(text) > MAX_QUERIES and max(map(text.count, f"{_DELIMITERS} ")) > 2 * MAX_QUERIES + 1:
            raise on_line(number, too_many_queries())
        self.number, (self.start, self.end) = number, span
        self.text = (text if text.isascii() else text.translate(_PLAIN_CHARACTERS)).strip(" ")
        unquoted = _QUOTED.sub("", self.text)
        self.delimiter = next((mark for mark in _DELIMITERS if mark in unquoted), "")
        rows = csv.reader([self.text], delimiter=self.delimiter or ",", skipinitialspace=True)
        self.cells = [cell.strip() for cell in (next(rows) if self.delimiter else [self.text])]
        self.filled = [cell for cell in self.cells if cell and cell != '""']

    def error(self, template: str, /, **arguments: Argument) -> InputError:
        return on_line(self.number, InputError(template, **arguments))

    @property
    def columns(self) -> list[str]:
        return self.cells if self.delimiter else self.text.split()

    @property
    def starts_like_a_number(self) -> bool:
        return bool(_STARTS_LIKE_A_NUMBER.match(self.filled[0]))

    @property
    def looks_like_thousands(self) -> bool:
        """1,500 and 1 500 may be one number or two."""
        return bool(_THOUSANDS.fullmatch(self.text.strip()))

    @property
    def title_notes(self) -> list[Message]:
        """A title with digits may be a mistyped query, so it is not passed over in silence."""
        note = phrase("Line {line}, “{text}”, was read as a title.")
        has_digits = any(map(str.isdigit, self.text))
        return [Message(note, line=self.number, text=excerpt(self.text))] if has_digits else []

    def numbers(self, expected: int) -> list[int]:
        """Spaces split a cell, unless the line has just the cells expected and each is one number."""
        if len(self.filled) == expected or '"' in self.text:
            with suppress(InputError):
                return self._read(self.filled)
        return self._read([piece for cell in self.filled for piece in cell.split()])

    def _read(self, cells: list[str]) -> list[int]:
        numbers = [self.number_in(cell) for cell in cells]
        if self.delimiter in ("", ",") and (lost := next(filter(_LOST_THOUSANDS.fullmatch, cells[1:]), None)):
            template = phrase(
                "“{text}” starts with a zero. Commas and spaces separate here: write 1000, not 1,000."
            )
            raise self.error(template, text=lost)
        return numbers

    def number_in(self, cell: str) -> int:
        if plain := _PLAIN_NUMBER.fullmatch(cell):
            return int(plain[1])
        if wrapped := _SPREADSHEET_TEXT.fullmatch(cell):
            cell = wrapped[wrapped.lastindex or 0].strip()
        if objection := _objection(cell, self.delimiter):
            raise self.error(objection, text=excerpt(cell))
        whole = _EMPTY_DECIMALS.fullmatch(cell)
        try:
            return parse_number((whole[1] if whole else cell).removeprefix("+"))
        except InputError as error:
            raise on_line(self.number, error) from None


def _objection(cell: str, delimiter: str) -> str | None:
    """To a cell that arithmetic would misread."""
    if not cell:
        return phrase("A number is missing.")
    if _may_be_rounded(cell):
        return phrase(
            "“{text}” may have been rounded by a spreadsheet. "
            "Format the column as text, and enter every digit."
        )
    if _DATE_OR_RANGE.fullmatch(cell) or not any(map(str.isalnum, cell)) or cell.startswith("#"):
        return phrase("“{text}” is not a number.")
    if delimiter == ";" and _THOUSANDS_OR_DECIMALS.fullmatch(cell):
        return phrase("The comma in “{text}” may mark thousands or decimals. Write the number without it.")
    return None


def _may_be_rounded(cell: str) -> bool:
    """Written as programs write it, and with digits left out. People type 1e18 or 2.5e9."""
    match = _SCIENTIFIC.fullmatch(cell)
    if match is None:
        return False
    decimals, sign, exponent = match.groups("")
    return bool(sign or len(decimals) > 3) and int(exponent) > len(decimals)
