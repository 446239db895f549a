"""Strict reading of versioned JSON."""

import json
from collections.abc import Mapping
from typing import TypeVar

from laststone.engine.core.errors import InputError, TooNewError
from laststone.engine.parsing.tokens import excerpt

_Value = TypeVar("_Value")
Record = Mapping[str, object]

GAME_FORMAT = 3
"""The version in which saved games, codes and lessons are written. Every earlier one is still read."""


def too_new(version: int, known: int) -> TooNewError:
    return TooNewError(
        "It was made by a newer Last Stone (format {version}; this one reads up to {known}). "
        "Update the program to open it.",
        version=version,
        known=known,
    )


def write_record(record: Record) -> bytes:
    """Plain ASCII, so that it survives being saved again in any of an editor's encodings."""
    return json.dumps(record, indent=2).encode() + b"\n"


def read_record(data: bytes, known_version: int) -> Record:
    try:
        record = json.loads(data)
    except json.JSONDecodeError as error:
        raise InputError(
            "It is damaged or cut short at line {line}, or is another kind of file.", line=error.lineno
        ) from None
    except UnicodeDecodeError:
        raise InputError("It is not text in UTF-8 or UTF-16.") from None
    except (ValueError, RecursionError):
        raise InputError("It is nested too deeply, or has an overlong number.") from None
    if not isinstance(record, dict) or "version" not in record:
        raise InputError("It is not a Last Stone file.")
    version = entry(record, "version", int)
    if version > known_version:
        raise too_new(version, known_version)
    if version < 1:
        raise bad_entry("version")
    return record


def bad_entry(key: str) -> InputError:
    return InputError("It is damaged: “{key}” is missing or wrong.", key=key)


def checked(value: object, key: str, kind: type[_Value]) -> _Value:
    # Python takes true for a kind of integer.
    if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
        raise bad_entry(key)
    return value


def entry(record: Record, key: str, kind: type[_Value]) -> _Value:
    return checked(record.get(key), key, kind)


def named(name: object, key: str, choices: Mapping[str, _Value]) -> _Value:
    if checked(name, key, str) not in choices:
        raise InputError("“{name}” is not a known value for “{key}”.", name=excerpt(str(name)), key=key)
    return choices[str(name)]
