"""Written moves that are a subtraction game, whose period can be proved."""

import re

from laststone.engine.rulesets.invented.choices import Listed
from laststone.engine.rulesets.invented.moves import Line, Moves


def takes_of(moves: Moves) -> str | None:
    """The takes, if every line is like `n -> n - 3`, `n -> n - i` or `n -> n - i for i in squares`."""
    takes = [_takes_of_line(line, moves) for line in moves.lines]
    return ",".join(filter(None, takes)) if len(moves.letters) == 1 and all(takes) else None


def _takes_of_line(line: Line, moves: Moves) -> str | None:
    found = re.fullmatch(r"([a-z]) -> \1 - ([0-9]+|[a-z])(?: for .*)?", line.text)
    if not found or line.condition:
        return None
    if not line.choices:
        take = moves.k if found[2] == "k" else int(found[2]) if found[2].isdigit() else None
        return str(take) if take else None
    (letter, values), *others = line.choices
    return str(values.takes) if letter == found[2] and not others and isinstance(values, Listed) else None
