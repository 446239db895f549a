"""One line of a query file: its cells, and the numbers in them."""

import csv
import re
from contextlib import suppress

from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_FILE_BYTES, MAX_QUERIES
from laststone.engine.core.messages import QT_TRANSLATE_NOOP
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
    return InputError(
        QT_TRANSLATE_NOOP("engine", "There are more than the limit of {limit} queries."), limit=MAX_QUERIES
    )


class Line:
    def __init__(self, text: str) -> None:
        # Splitting so long a line would use up the memory before the queries could be counted.
        if len(text) > MAX_QUERIES and max(map(text.count, f"{_DELIMITERS} ")) > 2 * MAX_QUERIES + 1:
            raise too_many_queries()
        self.text = (text if text.isascii() else text.translate(_PLAIN_CHARACTERS)).strip(" ")
        unquoted = _QUOTED.sub("", self.text) if '"' in self.text else self.text
        self.delimiter = next((mark for mark in _DELIMITERS if mark in unquoted), "")
        rows = csv.reader([self.text], delimiter=self.delimiter or ",", skipinitialspace=True)
        self.cells = [cell.strip() for cell in (next(rows) if self.delimiter else [self.text])]
        """Every cell, the empty ones too."""
        self.filled = [cell for cell in self.cells if cell and cell != '""']

    def numbers(self, expected: int) -> list[int]:
        """Spaces split a cell, unless the line has just the cells expected and each is one number."""
        if len(self.filled) == expected or '"' in self.text:
            with suppress(InputError):
                return self._read(self.filled)
        return self._read([piece for cell in self.filled for piece in cell.split()])

    def _read(self, cells: list[str]) -> list[int]:
        numbers = [self.number_in(cell) for cell in cells]
        for cell in cells[1:] if self.delimiter in ("", ",") else ():
            if _LOST_THOUSANDS.fullmatch(cell):
                raise InputError(
                    QT_TRANSLATE_NOOP(
                        "engine",
                        "“{text}” starts with a zero. "
                        "Commas and spaces separate here: write 1000, not 1,000.",
                    ),
                    text=cell,
                )
        return numbers

    @property
    def says_something(self) -> bool:
        return bool(self.text.strip(" \t,;") and self.filled and not _DECORATION.fullmatch(self.text))

    @property
    def starts_like_a_number(self) -> bool:
        return bool(_STARTS_LIKE_A_NUMBER.match(self.filled[0]))

    @property
    def looks_like_thousands(self) -> bool:
        """1,500 and 1 500 may be one number or two."""
        return bool(_THOUSANDS.fullmatch(self.text.strip()))

    def number_in(self, cell: str) -> int:
        if plain := _PLAIN_NUMBER.fullmatch(cell):
            return int(plain[1])
        if wrapped := _SPREADSHEET_TEXT.fullmatch(cell):
            cell = wrapped[wrapped.lastindex or 0].strip()
        if not cell:
            raise InputError(QT_TRANSLATE_NOOP("engine", "A number is missing."))
        if _may_be_rounded(cell):
            raise InputError(
                QT_TRANSLATE_NOOP(
                    "engine",
                    "“{text}” may have been rounded by a spreadsheet. "
                    "Format the column as text, and enter every digit.",
                ),
                text=excerpt(cell),
            )
        if _DATE_OR_RANGE.fullmatch(cell) or not any(map(str.isalnum, cell)) or cell.startswith("#"):
            raise InputError(QT_TRANSLATE_NOOP("engine", "“{text}” is not a number."), text=excerpt(cell))
        if self.delimiter == ";" and _THOUSANDS_OR_DECIMALS.fullmatch(cell):
            raise InputError(
                QT_TRANSLATE_NOOP(
                    "engine",
                    "The comma in “{text}” may mark thousands or decimals. Write the number without it.",
                ),
                text=cell,
            )
        whole = _EMPTY_DECIMALS.fullmatch(cell)
        return parse_number((whole[1] if whole else cell).removeprefix("+"))


def _may_be_rounded(cell: str) -> bool:
    """Written as programs write it, and with digits left out. People type 1e18 or 2.5e9."""
    match = _SCIENTIFIC.fullmatch(cell)
    if match is None:
        return False
    decimals, sign, exponent = match.groups("")
    return bool(sign or len(decimals) > 3) and int(exponent) > len(decimals)
