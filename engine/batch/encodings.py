"""The text of a file, in the encodings that editors and spreadsheets save."""

import json

from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_FILE_BYTES, MAX_FILE_LINES
from laststone.engine.core.messages import phrase

_END_OF_DOS_FILE = "\x1a"


def plain_text(source: bytes | str) -> str:
    """The text, with `\\n` for every kind of line end."""
    if len(source) > MAX_FILE_BYTES:
        raise InputError("The input is larger than the limit of {limit} MiB.", limit=MAX_FILE_BYTES // 2**20)
    not_text = phrase("The file is not text, or is damaged. If it is a workbook, save the sheet as CSV.")
    try:
        # Old code pages agree with UTF-8 on the digits, and their other bytes pass through as escapes.
        text = (
            source
            if isinstance(source, str)
            else source.decode(json.detect_encoding(source), "surrogateescape")
        )
    except UnicodeDecodeError:
        raise InputError(not_text) from None
    if "\0" in text:
        raise InputError(not_text)
    text = text.lstrip("\ufeff").rstrip(_END_OF_DOS_FILE)
    for line_end in ("\r\n", "\r", "\x85", "\u2028", "\u2029"):
        if line_end[0] in text:
            text = text.replace(line_end, "\n")
    if text.count("\n") > MAX_FILE_LINES:
        raise InputError("The input has more than the limit of {limit} lines.", limit=MAX_FILE_LINES)
    return text
