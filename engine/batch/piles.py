"""Files whose queries have several piles each: one query a line, or counted as judges give them."""

from bisect import bisect_right
from contextlib import suppress
from itertools import accumulate, pairwise

from laststone.engine.batch.cells import Line, filled_lines, on_line, plain_numbers, too_many_queries
from laststone.engine.batch.queries import Queries, no_queries, query_text, wrong_count
from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_FILE_NUMBERS, MAX_PILES, MAX_QUERIES
from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.positions import Position
from laststone.engine.parsing.tokens import excerpt

# Columns with these names hold numbers that are not piles.
_OTHER_COLUMNS = {"id", "no", "no.", "#", "index", "query", "case", "count", "k", "m"}


def read_positions(source: bytes | str, *, counted: bool = False) -> Queries:
    """With `counted`: the number of queries, then for each the number of piles and the piles."""
    queries = by_line = _by_line(source)
    if not by_line.piles:
        raise no_queries()
    if counted:
        queries = _counted(by_line)
    else:
        _refuse_too_many_piles(max(end - start for start, end in pairwise(by_line.starts or ())))
        _refuse_count_of_queries(by_line)
    if len(queries.lines) > MAX_QUERIES:
        raise too_many_queries()
    return queries


def read_position(source: bytes | str, *, counted: bool = False) -> tuple[Position, tuple[Message, ...]]:
    """All the numbers as the piles of one position, and notes on the titles passed over.

    With `counted`, the first number is the count of the piles.
    """
    by_line = _by_line(source)
    piles = by_line.piles
    if counted and piles:
        count, *piles = piles
        if count != len(piles):
            template = phrase("The count of piles is {count}, but the number of piles is {found}.")
            raise on_line(by_line.lines[0], InputError(template, count=count, found=len(piles)))
    else:
        _refuse_count_of_piles(by_line)
    _refuse_too_many_piles(len(piles))
    return tuple(piles), by_line.notes


def _lone_first_number(by_line: Queries) -> int | None:
    """A number on a line of its own, above other lines, may be a count."""
    return by_line.piles[0] if len(by_line.lines) > 1 and len(by_line.position(0)) == 1 else None


def _fits_counted_form(by_line: Queries) -> bool:
    with suppress(InputError):
        _counted(by_line)
        return True
    return False


def _refuse_count_of_piles(by_line: Queries) -> None:
    count = _lone_first_number(by_line)
    if count is None:
        return
    if count == len(by_line.piles) - 1:
        template = phrase(
            "{count} may be a pile, or the count of the piles below. "
            "If it is the count, add --counted. If it is a pile, put all the piles on one line."
        )
    elif len(by_line.piles) > len(by_line.lines) and _fits_counted_form(by_line):
        template = phrase(
            "{count} may be a pile, or the count of the queries below. "
            "If it is the count, use batch --piles --counted. If it is a pile, put all the piles on one line."
        )
    else:
        return
    raise on_line(by_line.lines[0], InputError(template, count=count))


def _refuse_count_of_queries(by_line: Queries) -> None:
    count = _lone_first_number(by_line)
    if count is None:
        return
    if _fits_counted_form(by_line):
        if_a_count = Message("If it is the count, choose several piles with counts (--counted).")
    elif count in (len(by_line.piles) - 1, len(by_line.lines) - 1):
        if_a_count = Message(
            "If it is a count, delete it and put each position on one line. "
            "With --counted, the number of queries comes first, and each query has its count of piles."
        )
    else:
        return
    template = phrase(
        "{count} may be a pile, or the count of what follows. {if_a_count} "
        "If it is a pile, write an empty pile beside it: “{line}”."
    )
    raise on_line(
        by_line.lines[0], InputError(template, count=count, if_a_count=if_a_count, line=f"{count} 0")
    )


def _refuse_too_many_piles(count: int) -> None:
    if count > MAX_PILES:
        raise InputError("A position has more than the limit of {limit} piles.", limit=MAX_PILES)


def _counted(by_line: Queries) -> Queries:
    numbers = by_line.piles
    piles: list[int] = []
    starts, lines, place = [0], [], 1
    while place < len(numbers):
        count, left = numbers[place], len(numbers) - place - 1
        lines.append(by_line.lines[bisect_right(by_line.starts or (), place) - 1])
        if not 0 < count <= left:
            template = (
                phrase("The count of piles is {count}, but the input ends after {left}.")
                if count
                else phrase("A position needs at least one pile.")
            )
            raise on_line(lines[-1], InputError(template, count=count, left=left))
        _refuse_too_many_piles(count)
        piles += numbers[place + 1 : place + 1 + count]
        starts.append(len(piles))
        place += 1 + count
    if numbers[0] != len(lines):
        raise wrong_count(by_line.lines[0], numbers[0], len(lines))
    return Queries(piles, None, lines, by_line.notes, starts=starts)


def _by_line(source: bytes | str) -> Queries:
    """Each line as one query."""
    text = query_text(source)
    # The fast path, for bare digits between spaces. The slow one reads them the same.
    is_plain = text.isascii() and not text.encode().translate(None, b"0123456789 \t\n")
    if is_plain and sum(map(text.count, " \t\n")) < MAX_FILE_NUMBERS:
        rows = [",".join(line.split()) for line in text.split("\n")]
        if numbers := plain_numbers(",".join(filter(None, rows))):
            lines = [line for line, row in enumerate(rows, 1) if row]
            starts = [0, *accumulate(row.count(",") + 1 for row in rows if row)]
            return Queries(numbers, None, lines, starts=starts)
    numbers, lines, starts = [], [], [0]
    notes: list[Message] = []
    for line in filled_lines(text):
        if not numbers and _is_title(line):
            notes[4:] = line.title_notes or notes[4:]
            continue
        numbers += _piles_on(line)
        lines.append(line.number)
        starts.append(len(numbers))
        if len(numbers) > MAX_FILE_NUMBERS:
            raise InputError("There are more than the limit of {limit} numbers.", limit=MAX_FILE_NUMBERS)
    return Queries(numbers, None, lines, tuple(notes), starts=starts)


def _is_title(line: Line) -> bool:
    # "Homework 3" is a title, but "four,3" is a mistake.
    if line.starts_like_a_number or (len(line.filled) > 1 and line.filled[-1].isdigit()):
        return False
    names = line.filled if line.delimiter else line.text.split()[:1]
    if other := next((name for name in names if name.lower() in _OTHER_COLUMNS), None):
        template = phrase("The column “{name}” would be read as a pile. Delete it.")
        raise line.error(template, name=other)
    return True


def _piles_on(line: Line) -> list[int]:
    if line.delimiter == "," and '"' not in line.text and any(" " in cell for cell in line.filled):
        raise line.error(
            phrase("“{text}” mixes commas and spaces. Separate the piles in one way: write 1500, not 1,500."),
            text=excerpt(line.text),
        )
    has_cells = line.delimiter and not "".join(line.text.replace("\t", " ").split(" ")).isdigit()
    return line.numbers(len(line.filled) if has_cells else 0)
