"""A typed number, and a typed list of them."""

from collections.abc import Iterator

from laststone.engine.core.errors import TextError
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.parsing.arithmetic import ExpressionReader, negative, too_large
from laststone.engine.parsing.tokens import Kind, Token, Tokens, excerpt

_CLOSING = {"{": "}", "[": "]"}


def parse_number(text: str) -> int:
    """Read a whole number from 0 to 10^100, exactly, or raise `InputError`.

    >>> parse_number("10^9+7"), parse_number("1,000,000"), parse_number("2e3")
    (1000000007, 1000000, 2000)
    """
    tokens = Tokens(text, grouped_digits=True)
    if tokens.peek().kind is Kind.END:
        raise TextError("Type a number.")
    if tokens.peek().kind is Kind.WORD:
        raise TextError("“{text}” is not a number.", tokens.peek().offset, text=excerpt(text.strip()))
    number = read_number(tokens)
    tokens.expect_end()
    return number


def parse_positive(text: str) -> int:
    if number := parse_number(text):
        return number
    raise TextError("This must be at least 1.")


def parse_number_list(text: str) -> tuple[int, ...]:
    """Read numbers such as `3, 4, 5`. As in takes, a comma always separates."""
    tokens = Tokens(text)
    numbers = tuple(read_number(tokens) for _ in list_items(tokens))
    if not numbers:
        raise TextError("Type a number.")
    return numbers


def read_number(tokens: Tokens) -> int:
    first = tokens.peek()
    value = ExpressionReader(tokens).read()({})
    return within_limits(value, tokens.typed_since(first), first.offset)


def within_limits(value: int, text: str, offset: int) -> int:
    if value < 0:
        raise negative(text, offset)
    if value > MAX_NUMBER:
        raise too_large(text, offset)
    return value


def list_items(
    tokens: Tokens, separators: tuple[str, ...] = (",", ";"), *, in_brackets: bool = False
) -> Iterator[Token]:
    """Stop at the first token of each item of a list, for the caller to read the item.

    With `in_brackets`, a round bracket was opened before the list, and is closed after it.
    """
    closings = [")"] if in_brackets else []
    if opening := tokens.accept(*_CLOSING):
        closings.insert(0, _CLOSING[opening.text])
    ends = (*closings[:1], "")
    is_first = True
    while True:
        word = _pass_separators(tokens, separators)
        is_over = tokens.peek().text in ends
        if word and (is_first or is_over):
            raise TextError(
                "“{text}” needs a take on each side. Add the missing one, or delete the word.",
                word.offset,
                text=word.text,
            )
        if is_over:
            break
        refuse_leading_zero(tokens.peek())
        yield tokens.peek()
        is_first = False
        if tokens.touches_previous and tokens.peek().text not in (*separators, *ends):
            raise tokens.unexpected()
    for closing in closings:
        tokens.expect(closing)
    tokens.expect_end()


def _pass_separators(tokens: Tokens, separators: tuple[str, ...]) -> Token | None:
    """Returns the first word among them, such as "or"."""
    word = None
    while separator := tokens.accept(*separators):
        if word is None and separator.kind is Kind.WORD:
            word = separator
    return word


def refuse_leading_zero(token: Token) -> None:
    if token.text.startswith("0") and token.text[1:2].isdigit():
        raise TextError(
            "“{text}” starts with a zero. In a list, commas and spaces separate: write 1000, not 1,000.",
            token.offset,
            text=excerpt(token.text),
        )
