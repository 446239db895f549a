"""The one writer of all the CSV that the program prints, saves or copies."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import islice

Row = Iterable[int | str | None]
"""None is an empty cell."""

_ROWS_A_CHUNK = 4096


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
