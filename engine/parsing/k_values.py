"""Typed values of k, such as `3..100` or `10..100 step 5`."""

from laststone.engine.core.errors import TextError
from laststone.engine.parsing.arithmetic import literal_value
from laststone.engine.parsing.numbers import parse_number, read_number
from laststone.engine.parsing.takes import RANGE_MARKS, at_hyphenated_range
from laststone.engine.parsing.tokens import Kind, Tokens


def parse_k_values(text: str) -> range:
    """One number, or a range with both ends included. It may be too long for `len`: use `size_of`.

    >>> list(parse_k_values("7..20 step 5"))
    [7, 12, 17]
    """
    tokens = Tokens(text, grouped_digits=True)
    start = tokens.peek()
    if start.kind is Kind.END:
        raise TextError("Type the values of k, such as 3..100 or 10..100 step 5.")
    if at_hyphenated_range(tokens):
        first, _ = literal_value(tokens.take()), tokens.take()
        last = read_number(tokens)
    else:
        first = read_number(tokens)
        last = read_number(tokens) if tokens.accept(*RANGE_MARKS) else first
    if first > last:
        raise TextError("The range “{text}” runs backwards.", start.offset, text=tokens.typed_since(start))
    word = tokens.accept("step")
    step = read_number(tokens) if word else 1
    if word and step == 0:
        raise TextError("The step must be at least 1.", word.offset)
    tokens.expect_end()
    return range(first, last + 1, step)


def size_of(values: range) -> int:
    return max(-((values.start - values.stop) // values.step), 0)


def parse_least_k(text: str) -> int | None:
    """The A of `A..`, which stands for every k from A. None for other text."""
    first, dots, last = text.replace("…", "..").partition("..")
    return parse_number(first) if dots and first.strip() and not last.strip(". ") else None
