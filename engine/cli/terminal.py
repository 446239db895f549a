"""Input, output and progress that behave in any terminal, pipe and code page."""

import codecs
import io
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from pathlib import Path

from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_FILE_BYTES
from laststone.engine.core.work import Progress

PROGRAM = "laststone-cli"

_IN_ASCII = {"“": '"', "”": '"', "…": "...", "×": "x", "−": "-", "–": "-", "è": "e"}
_IN_ASCII |= {"≠": "!=", "≤": "<=", "≥": ">=", "²": "^2", "³": "^3"}
_SECONDS_BEFORE_PROGRESS = 0.5
_SECONDS_BETWEEN_UPDATES = 0.1


class Status(IntEnum):
    ANSWERED = 0
    COUNTEREXAMPLE = 1
    BAD_INPUT = 2
    NOT_KNOWN = 3
    INTERRUPTED = 130


def survive_any_encoding() -> None:
    """Write a plain stand-in for each character that the terminal's code page lacks."""
    codecs.register_error("laststone", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="laststone")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(
        _IN_ASCII.get(missing, "?") for missing in error.object[error.start : error.end]
    ), error.end


def write_lines(pieces: Iterable[str]) -> None:
    """The last line end goes in a write of its own, as unbuffered output hides a write that is cut short."""
    for lines in pieces:
        print(lines.removesuffix("\n"))


def tell(*messages: object) -> None:
    for message in messages if sys.stderr else ():
        with suppress(OSError):
            print(f"{PROGRAM}: {message}", file=sys.stderr)


def read_input(name: str) -> bytes:
    """From the named file, or from standard input for "-"."""
    # One byte more than the limit is enough for the reader to refuse.
    try:
        if name != "-":
            with Path(name).open("rb") as file:
                return file.read(MAX_FILE_BYTES + 1)
        if sys.stdin and sys.stdin.isatty():
            keys = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
            tell(f"Type the numbers, then {keys}.")
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
    except OSError as error:
        raise InputError(
            "“{name}” cannot be read: {cause}.", name=name, cause=error.strerror or str(error)
        ) from None


@contextmanager
def progress_line() -> Iterator[Progress | None]:
    """Shows how far long work has got, on a terminal only, and wipes the line afterwards."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield None
        return
    due, shown = time.monotonic() + _SECONDS_BEFORE_PROGRESS, ""

    def show(fraction: float) -> None:
        nonlocal due, shown
        if time.monotonic() >= due:
            due, shown = time.monotonic() + _SECONDS_BETWEEN_UPDATES, f"Working: {fraction:4.0%}"
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
