"""Files whose queries have several piles each: one query a line, or counted as judges give them."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, chain, repeat

from laststone.engine.answers.cells import Line, too_many_queries
from laststone.engine.answers.queries import Queries, no_queries, on_line, query_text, title_note, wrong_count
from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_FILE_NUMBERS, MAX_NUMBER, MAX_PILES, MAX_QUERIES
from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.core.positions import Position
from laststone.engine.parsing.tokens import excerpt

# Columns with these names hold numbers that are not piles.
_OTHER_COLUMNS = {"id", "no", "no.", "#", "index", "query", "case", "count", "k", "m"}


def read_positions(source: bytes | str, *, counted: bool = False) -> Queries:
    """With `counted`: the number of queries, then for each the number of piles and the piles."""
    numbers, widths, notes = _numbers(source)
    if not numbers:
        raise no_queries()
    if counted:
        queries = _counted(numbers, widths)
    else:
        lines = [line for line, width in enumerate(widths, 1) if width]
        queries = Queries(numbers, None, lines, starts=[0, *accumulate(filter(None, widths))])
        _refuse_too_many_piles(max(widths))
        if widths[lines[0] - 1] == 1 and len(lines) > 1:
            with suppress(InputError):
                _counted(numbers, widths)
                doubt = QT_TRANSLATE_NOOP(
                    "engine",
                    "The input also fits a judge's form, with counts. The counts were read as piles.",
                )
                queries = replace(queries, doubts=(Message(doubt),))
    if len(queries.lines) > MAX_QUERIES:
        raise too_many_queries()
    return replace(queries, notes=notes)


def read_position(source: bytes | str) -> tuple[Position, tuple[Message, ...]]:
    """All the numbers as the piles of one position, and notes on the titles passed over."""
    numbers, _, notes = _numbers(source)
    _refuse_too_many_piles(len(numbers))
    return tuple(numbers), notes


def _refuse_too_many_piles(count: int) -> None:
    if count > MAX_PILES:
        raise InputError(
            QT_TRANSLATE_NOOP("engine", "A position has more than the limit of {limit} piles."),
            limit=MAX_PILES,
        )


def _counted(numbers: list[int], widths: list[int]) -> Queries:
    line_of = list(chain.from_iterable(map(repeat, range(1, len(widths) + 1), widths)))
    piles: list[int] = []
    starts, lines, place = [0], [], 1
    while place < len(numbers):
        count, left = numbers[place], len(numbers) - place - 1
        if not 0 < count <= left:
            template = (
                QT_TRANSLATE_NOOP("engine", "The count of piles is {count}, but the input ends after {left}.")
                if count
                else QT_TRANSLATE_NOOP("engine", "A position needs at least one pile.")
            )
            raise on_line(line_of[place], InputError(template, count=count, left=left))
        _refuse_too_many_piles(count)
        piles += numbers[place + 1 : place + 1 + count]
        starts.append(len(piles))
        lines.append(line_of[place])
        place += 1 + count
    if numbers[0] != len(lines):
        raise wrong_count(line_of[0], numbers[0], len(lines))
    return Queries(piles, None, lines, starts=starts)


def _numbers(source: bytes | str) -> tuple[list[int], list[int], tuple[Message, ...]]:
    """Every number, how many of them stand on each line, and the notes."""
    text = query_text(source)
    # The fast path, for bare digits between spaces. The slow one reads them the same.
    is_plain = text.isascii() and not text.encode().translate(None, b"0123456789 \t\n")
    if is_plain and sum(map(text.count, " \t\n")) < MAX_FILE_NUMBERS:
        with suppress(ValueError):
            numbers: list[int] = json.loads(f"[{','.join(text.split())}]")
            if max(numbers) <= MAX_NUMBER:
                return numbers, [len(line.split()) for line in text.split("\n")], ()
    numbers, widths = [], []
    notes: list[Message] = []
    for line_number, typed in enumerate(text.split("\n"), 1):
        found = []
        try:
            line = Line(typed)
            if line.says_something and not numbers and _is_title(line):
                notes[4:] = title_note(line_number, line)
            elif line.says_something:
                found = _piles_on(line)
        except InputError as error:
            raise on_line(line_number, error) from None
        numbers += found
        widths.append(len(found))
        if len(numbers) > MAX_FILE_NUMBERS:
            template = QT_TRANSLATE_NOOP("engine", "There are more than the limit of {limit} numbers.")
            raise InputError(template, limit=MAX_FILE_NUMBERS)
    return numbers, widths, tuple(notes)


def _is_title(line: Line) -> bool:
    # "Homework 3" is a title, but "four,3" is a mistake.
    if line.starts_like_a_number or (len(line.filled) > 1 and line.filled[-1].isdigit()):
        return False
    names = line.filled if line.delimiter else line.text.split()[:1]
    if other := next((name for name in names if name.lower() in _OTHER_COLUMNS), None):
        template = QT_TRANSLATE_NOOP("engine", "The column “{name}” would be read as a pile. Delete it.")
        raise InputError(template, name=other)
    return True


def _piles_on(line: Line) -> list[int]:
    if line.delimiter == "," and '"' not in line.text and any(" " in cell for cell in line.filled):
        raise InputError(
            QT_TRANSLATE_NOOP(
                "engine",
                "“{text}” mixes commas and spaces. Separate the piles in one way: write 1500, not 1,500.",
            ),
            text=excerpt(line.text),
        )
    has_cells = line.delimiter and not "".join(line.text.replace("\t", " ").split(" ")).isdigit()
    return line.numbers(len(line.filled) if has_cells else 0)
