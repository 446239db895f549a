"""The one writer of all the CSV that the program prints, saves or copies."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

Row = Iterable[int | str | None]
"""None is an empty cell."""

_ROWS_A_CHUNK = 4096
_FORMULA_START = re.compile(r"""(^|[,;\t\r\n])(?=[\s"]*[-=+@＝＋－＠])""")
"""After a separator too, since a spreadsheet that expects the other one splits the text there."""
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_READ_AS_A_VALUE = re.compile(
    rf"true|false|(?=.*\d)([\d\s.,:/()%$£€¥-]|{_MONTH}|[ap]m|(?<=\d)e(?=[-+\d]))+", re.IGNORECASE
)
"""Such as 007, 1/2 or May 5, which a spreadsheet would rewrite as a number or a date."""


def csv_chunks(rows: Iterable[Row], separator: str = ",") -> Iterator[str]:
    """The text in pieces of whole lines, as the rows may be too many to hold."""
    rows = iter(rows)
    while True:
        chunk = io.StringIO()
        csv.writer(chunk, delimiter=separator, lineterminator="\n").writerows(islice(rows, _ROWS_A_CHUNK))
        if not chunk.tell():
            return
        yield chunk.getvalue()


def csv_text(rows: Iterable[Row], separator: str = ",") -> str:
    return "".join(csv_chunks(rows, separator))


def spreadsheet_file(rows: Iterable[Row], separator: str = ",") -> bytes:
    """For rows that hold people's own words. An apostrophe keeps text from being run or rewritten.

    The file starts with a byte order mark, without which Excel does not read it as UTF-8.
    """
    guarded = ([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return csv_text(guarded, separator).encode("utf-8-sig")


def _as_text(text: str) -> str:
    text = _FORMULA_START.sub(r"\1'", text)
    return f"'{text}" if not text.startswith("'") and _READ_AS_A_VALUE.fullmatch(text) else text
