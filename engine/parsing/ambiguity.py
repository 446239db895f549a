"""Refusals of takes that may mean something else. Each offers the likely meanings, ready to be typed."""

import re
from collections.abc import Callable, Sequence

from laststone.engine.core.errors import TextError
from laststone.engine.core.messages import Message, one_of
from laststone.engine.parsing.tokens import Kind, Tokens, excerpt, plain_form

_LONGEST_OFFER = 200
_GROUPED = r"[1-9][0-9]{0,2}(?:[, ][0-9]{3})+(?![0-9])"
# Two dots are not among the marks, nor is "times": the program itself writes 1..3,500.
_RANGE_MARK = r"to|到|至|[-–~…]|\.\.\."
_BEFORE_AN_AMOUNT = rf"{_RANGE_MARK}|(?:…|\.\.\.) *,|at most|多|between [0-9]+ and|of|为"
_THOUSANDS = re.compile(
    rf"(?:(?<![kmn])(?:{_BEFORE_AN_AMOUNT})) *(?P<last>{_GROUPED})(?! times|\.\.)"
    rf"|(?<![0-9.])(?<![0-9],)(?P<first>{_GROUPED})(?= *(?:{_RANGE_MARK}|up to|的))"
)


def offers(meanings: Sequence[str]) -> Message:
    shown = (text if len(text) <= _LONGEST_OFFER else excerpt(text) for text in meanings)
    return one_of(Message("“{text}”", text=text) for text in shown)


def may_mean(text: str, offset: int, meanings: Sequence[str]) -> TextError:
    return TextError(
        "“{text}” is not clear. Did you mean {meanings}?",
        offset,
        text=excerpt(text),
        meanings=offers(meanings),
    )


def refuse_two_parameters(text: str) -> None:
    """k and m are two names for one parameter, so a text with both means a game that cannot be read."""
    tokens, name = Tokens(text), None
    while (token := tokens.take()).kind is not Kind.END:
        if token.text in ("k", "m"):
            if name not in (None, token.text):
                raise TextError(
                    "Takes have one parameter, called k or m. Put a number in place of one of the two.",
                    token.offset,
                )
            name = token.text


def refuse_thousands(text: str, is_readable: Callable[[str], bool]) -> None:
    """In `up to 2,500`, the comma may group the digits of one number, or separate two takes."""
    # Chinese has a comma of its own for lists, which never groups digits.
    plain = plain_form(text.replace("、", ";"))
    places = [match.span(match.lastgroup or 0) for match in _THOUSANDS.finditer(plain)]
    if not places:
        return

    def with_separator(separator: str) -> str:
        pieces, done = [], 0
        for start, end in places:
            pieces += [text[done:start], re.sub("[, ]", separator, plain[start:end])]
            done = end
        return "".join([*pieces, text[done:]]).strip()

    as_one, as_several = with_separator(""), with_separator(", ")
    if is_readable(as_one):
        start, end = places[0]
        raise may_mean(text[start:end], start, [as_one, as_several] if is_readable(as_several) else [as_one])
