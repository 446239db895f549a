"""Finding results among the files and folders that a teacher gives. It reads the disk, and may be slow."""

import os
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from laststone.engine.core.errors import InputError, LastStoneError
from laststone.engine.core.messages import Message
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.formats.data import GAME_FORMAT, read_record
from laststone.engine.formats.saved_game import SUFFIX
from laststone.engine.lessons.results.result_file import MAX_RESULT_BYTES, Result, is_result, read_result
from laststone.engine.play.match import one_line

MAX_FILES = 2000
"""Files and folders together, at one time."""


class LeftOut(NamedTuple):
    file_name: str
    cause: Message


class Gathered(NamedTuple):
    results: tuple[tuple[str, Result], ...] = ()
    """Each with the name of its file."""
    left_out: tuple[LeftOut, ...] = ()
    other_files: tuple[str, ...] = ()
    """The names of files that are plainly no results, such as pictures, or the lesson itself."""


def gather(paths: Sequence[Path], progress: Progress = no_progress) -> Gathered:
    """A result is known by what it holds, whatever it is called. Raises `InputError` past `MAX_FILES`."""
    results: list[tuple[str, Result]] = []
    left_out: list[LeftOut] = []
    other_files: list[str] = []

    def note_unreadable(error: OSError) -> None:
        left_out.append(LeftOut(one_line(Path(error.filename).name), _unreadable(error)))

    found = list(islice(_walk(paths, note_unreadable), MAX_FILES + 1))
    if len(found) > MAX_FILES:
        raise InputError(
            "There are more than {limit} files and folders here. Choose the folder that holds the results.",
            limit=MAX_FILES,
        )
    for index, (name, path) in enumerate(found):
        progress(index / len(found))
        try:
            if path.is_dir():
                continue
            if result := _read(path):
                results.append((name, result))
            else:
                other_files.append(name)
        except OSError as error:
            left_out.append(LeftOut(name, _unreadable(error)))
        except LastStoneError as error:
            left_out.append(LeftOut(name, error.message))
    return Gathered(tuple(results), tuple(left_out), tuple(other_files))


def is_result_or_folder(path: Path) -> bool:
    try:
        return path.is_dir() or is_result(_start_of(path))
    except OSError:
        return False


def _walk(paths: Sequence[Path], on_error: Callable[[OSError], None]) -> Iterator[tuple[str, Path]]:
    """Every file and folder, with its name from the given folder down. Hidden ones are the system's."""
    for path in paths:
        yield one_line(path.name), path
        if not os.path.isdir(path):  # noqa: PTH112  Path.is_dir can raise.
            continue
        for folder, folders, files in os.walk(path, onerror=on_error):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in (*folders, *sorted(name for name in files if not name.startswith("."))):
                inside = Path(folder, name)
                yield one_line(inside.relative_to(path).as_posix()), inside


def _read(path: Path) -> Result | None:
    """None for another kind of file. One that is named as Last Stone's must at least be whole."""
    data, is_named_as_ours = _start_of(path), SUFFIX in path.name.lower()
    if len(data) > MAX_RESULT_BYTES:
        if is_named_as_ours:
            raise InputError("It is larger than the limit of {limit} MiB.", limit=MAX_RESULT_BYTES >> 20)
        return None
    if is_result(data):
        return read_result(data)
    if is_named_as_ours and not {"lesson", "variant"} & read_record(data, GAME_FORMAT).keys():
        # Neither a lesson nor a game, so this says what it lacks as a result.
        return read_result(data)
    return None


def _start_of(path: Path) -> bytes:
    """One byte more than a result may have. Nothing of a pipe or a device, which might never end."""
    if path.exists() and not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(MAX_RESULT_BYTES + 1)


def _unreadable(error: OSError) -> Message:
    return Message("It could not be read: {cause}.", cause=error.strerror or "")
