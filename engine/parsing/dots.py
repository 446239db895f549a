"""Lists with dots, such as `1, 3, 5, ...`."""

from laststone.engine.parsing.tokens import Tokens

DOTS = ("..", "...", "…")
# A list may have passed the "and" as a separator.
_AND_SO_ON = ("etc", "and so on", "so on", "and so forth", "so forth", "等等")


def accept_dots(tokens: Tokens) -> bool:
    """Pass dots, or words that stand for them, such as "etc."."""
    found = False
    while tokens.accept(*DOTS) or tokens.accept_phrase(*_AND_SO_ON) or (found and tokens.accept(".")):
        found = True
    return found
