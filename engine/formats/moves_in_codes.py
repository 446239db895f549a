"""Written moves as part of a game code: `a, b -> a - 2, b + i` is `a.b/a-2.b+i`."""

import re
from urllib.parse import unquote

_SHORT = {" -> ": "/", " - ": "-", " + ": "+", ", ": ".", "; ": "@", " ": "_"}
_LONG = {short: long for long, short in _SHORT.items()}
_TO_SHORTEN = re.compile("|".join([*map(re.escape, _SHORT), "[^a-z0-9]"]))


def moves_to_code(text: str) -> str:
    """Any other sign is percent-encoded."""

    def shortened(found: re.Match[str]) -> str:
        return _SHORT.get(found[0]) or "".join(f"%{byte:02x}" for byte in found[0].encode())

    return _TO_SHORTEN.sub(shortened, text)


def moves_from_code(part: str) -> str:
    return unquote(part.translate(str.maketrans(_LONG)))
