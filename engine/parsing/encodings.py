"""The text of a file, in the encodings that editors and spreadsheets save."""

import codecs

from laststone.engine.errors import InputError
from laststone.engine.limits import MAX_FILE_BYTES, MAX_FILE_LINES
from laststone.engine.messages import QT_TRANSLATE_NOOP

_MARKED_ENCODINGS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_END_OF_DOS_FILE = "\x1a"


def plain_text(source: bytes | str) -> str:
    """The text, with `\\n` for every kind of line end."""
    if len(source) > MAX_FILE_BYTES:
        raise InputError(
            QT_TRANSLATE_NOOP("engine", "The input is larger than the limit of {limit} MiB."),
            limit=MAX_FILE_BYTES // 2**20,
        )
    text = source if isinstance(source, str) else _decoded(source)
    if "\0" in text:
        raise InputError(
            QT_TRANSLATE_NOOP(
                "engine", "The file is not text, or is UTF-16 with no byte order mark. Save it as UTF-8."
            )
        )
    text = text.lstrip("\ufeff").rstrip(_END_OF_DOS_FILE)
    for line_end in ("\r\n", "\r", "\x85", "\u2028", "\u2029"):
        if line_end[0] in text:
            text = text.replace(line_end, "\n")
    if text.count("\n") > MAX_FILE_LINES:
        raise InputError(
            QT_TRANSLATE_NOOP("engine", "The input has more than the limit of {limit} lines."),
            limit=MAX_FILE_LINES,
        )
    return text


def _decoded(data: bytes) -> str:
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise InputError(
            QT_TRANSLATE_NOOP("engine", "The file is a workbook or an archive. Save the sheet as CSV.")
        )
    marked = next((name for mark, name in _MARKED_ENCODINGS.items() if data.startswith(mark)), None)
    try:
        return data.decode(marked or "utf-8")
    except UnicodeDecodeError:
        if marked:
            raise InputError(
                QT_TRANSLATE_NOOP("engine", "The file is damaged: it starts as {encoding}, and is not."),
                encoding=marked.upper(),
            ) from None
    # Old code pages agree on the digits, and only titles have other characters.
    return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
