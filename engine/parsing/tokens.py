"""Typed text, split into tokens that remember where they stood."""

import re
import unicodedata
from enum import Enum, auto
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from laststone.engine.core.errors import TextError
from laststone.engine.core.limits import MAX_TEXT_LENGTH


class Kind(Enum):
    NUMBER = auto()
    WORD = auto()
    SYMBOL = auto()
    END = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    offset: int

    @property
    def end(self) -> int:
        return self.offset + len(self.text)


_LOOKALIKES = {
    "−": "-",
    "‐": "-",
    "‑": "-",
    "—": "–",
    "×": "*",
    "、": ",",
    "⋯": "…",
    "【": "[",
    "】": "]",
    "《": "<",
    "》": ">",
}
_PLAIN_NUMBER = r"[0-9]+(?:_[0-9]+)*(?:\.[0-9]+)?(?:e[+-]?[0-9]+)?|\.[0-9]+"
_GROUPED_NUMBER = (
    r"[1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?: [0-9]{3})+)(?![0-9]|[.,][0-9])|[0-9]+(?:[,.][0-9]+)+(?![0-9e])"
)
_SYMBOL = r"\.\.\.?|\*\*|//|[=!<>]=|&&|\|\||\S"


def _words_and_symbols(plain: str) -> str:
    """The pattern for all but the numbers of that text. The Chinese range is slow to compile."""
    # Chinese has no spaces, so each character is a word.
    word = "[a-z]+" if plain.isascii() else r"[一-鿿]|[^\W\d_一-鿿]+"
    return f"(?P<WORD>{word})|(?P<SYMBOL>{_SYMBOL})"


def plain_form(text: str) -> str:
    """Fold case, width and kinds of space, one character for one, so that offsets still hold."""
    if len(text) > MAX_TEXT_LENGTH:
        raise TextError("The text is longer than the limit of {limit} characters.", limit=MAX_TEXT_LENGTH)
    return "".join(_plain_character(character, offset) for offset, character in enumerate(text))


def _plain_character(character: str, offset: int) -> str:
    if character.isspace() or unicodedata.category(character) == "Cf":
        return " "
    if character.isascii():
        return character.lower()
    decomposition = unicodedata.decomposition(character)
    if decomposition.startswith(("<super>", "<sub>")):
        raise TextError(
            "“{text}” is a superscript or subscript. Write a power like 10^6.", offset, text=character
        )
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    if decomposition.startswith(("<wide>", "<narrow>")):
        character = unicodedata.normalize("NFKC", character)[0].lower()
    return _LOOKALIKES.get(character, character)


class Tokens:
    """A cursor over the tokens of one text."""

    def __init__(self, text: str, *, grouped_digits: bool = False, m_is_k: bool = False) -> None:
        """With `grouped_digits`, commas and spaces inside a number belong to it."""
        self._text = text
        number = f"{_GROUPED_NUMBER}|{_PLAIN_NUMBER}" if grouped_digits else _PLAIN_NUMBER
        self._plain = plain_form(text)
        matches = re.finditer(f"(?P<NUMBER>{number})|{_words_and_symbols(self._plain)}", self._plain)
        self._tokens = [Token(Kind[str(match.lastgroup)], match[0], match.start()) for match in matches]
        if m_is_k:
            self._tokens = [
                token._replace(text="k") if token.text == "m" else token for token in self._tokens
            ]
        self._tokens.append(Token(Kind.END, "", len(text)))
        self._index = 0

    def peek(self, ahead: int = 0) -> Token:
        return self._tokens[min(self._index + ahead, len(self._tokens) - 1)]

    def take(self) -> Token:
        token = self.peek()
        self._index = min(self._index + 1, len(self._tokens) - 1)
        return token

    def accept(self, *texts: str) -> Token | None:
        return self.take() if self.peek().text in texts else None

    def accept_phrase(self, *phrases: str) -> str | None:
        """Pass the first of the phrases that stands at the cursor."""
        if self.peek().kind is Kind.WORD:
            for phrase in phrases:
                words = _words_of(phrase)
                if all(self.peek(ahead).text == word for ahead, word in enumerate(words)):
                    self._index += len(words)
                    return phrase
        return None

    def sees(self, pattern: str) -> re.Match[str] | None:
        """Match a regular expression at the cursor. A space in it stands for any spaces, or none."""
        return _compiled(pattern).match(self._plain, self.peek().offset)

    def accept_pattern(self, pattern: str) -> re.Match[str] | None:
        """Pass what `sees` matches."""
        found = self.sees(pattern)
        while found and self.peek().offset < found.end():
            self.take()
        return found

    def expect(self, text: str) -> None:
        if not self.accept(text):
            raise TextError(
                "“{text}” is missing at character {place}.",
                self.peek().offset,
                text=text,
                place=self.peek().offset + 1,
            )

    def expect_end(self) -> None:
        if self.peek().kind is not Kind.END:
            raise self.unexpected()

    @property
    def touches_previous(self) -> bool:
        return self._index > 0 and self._tokens[self._index - 1].end == self.peek().offset

    def is_bracketed_since(self, first: Token) -> bool:
        """Whether one pair of brackets holds all from that token up to the cursor."""
        passed = self._tokens[self._tokens.index(first) : self._index]
        depths = accumulate((token.text == "(") - (token.text == ")") for token in passed[:-1])
        return first.text == "(" and all(depths)

    def offset_of(self, text: str) -> int:
        return next(token.offset for token in self._tokens if token.text == text)

    def typed_since(self, first: Token) -> str:
        """What was typed from that token up to the cursor, short enough to quote."""
        return excerpt(self._text[first.offset : max(first.end, self._tokens[self._index - 1].end)])

    def unexpected(self) -> TextError:
        token = self.peek()
        if token.kind is Kind.END:
            return TextError("A number is missing at the end.", token.offset)
        return TextError(
            "“{text}” at character {place} does not belong there.",
            token.offset,
            text=excerpt(self._text[token.offset : token.end]),
            place=token.offset + 1,
        )


@cache
def _words_of(phrase: str) -> list[str]:
    return [match[0] for match in re.finditer(_words_and_symbols(phrase), phrase)]


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    ends_inside_a_token = r"(?<=[a-z])[a-z]|(?<=[0-9])(?:[._]?[0-9]|e[+-]?[0-9])"
    spaced = pattern.replace(" ", r"\s*+")
    return re.compile(f"(?:{spaced})(?!{ends_inside_a_token})")


def excerpt(text: str) -> str:
    short = text if len(text) <= 40 else f"{text[:24]}…{text[-12:]}"
    return "".join(character if character.isprintable() or character == " " else "?" for character in short)
