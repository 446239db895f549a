"""Reads written moves: `BEFORE -> AFTER [for LETTER in TAKES]... [if CONDITION]`, one a line.

Numbers and conditions go to the reader of rules, and sets to the reader of takes. No text is run as Python.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase

from laststone.engine.core.errors import NotKnownError, TextError
from laststone.engine.core.limits import MAX_MOVE_LINES, MAX_MOVES_LENGTH
from laststone.engine.core.messages import all_of, phrase
from laststone.engine.parsing.arithmetic import Expression
from laststone.engine.parsing.rules.reader import RuleReader
from laststone.engine.parsing.rules.terms import Term, letter, number
from laststone.engine.parsing.takes import RANGE_MARKS, UP_TO, TakesFamily, k_has_no_value
from laststone.engine.parsing.tokens import Kind, Token, Tokens, excerpt, plain_form
from laststone.engine.rulesets.invented.choices import Choice, Digits, Divisors, Listed, Spans, Values
from laststone.engine.rulesets.invented.moves import Line, Moves
from laststone.engine.rulesets.invented.spelling import ARROW, line_in_words, tidied
from laststone.engine.takes.sets import ANY

_LETTERS = tuple(ascii_lowercase)
_MOST_NUMBERS = 3
_MOST_CHOICES = 2
_LINE = re.compile("[^;；。\n\r\u2028\u2029]+")
_IDLE_PUNCTUATION = re.compile(r",(?= *(?:if|for)\b)|(?<=[a-z0-9)])\.(?= *$)")
"""A comma before a clause, and a full stop after the move, as in the words that say it back."""
_CLAUSES = ("for", "if", "")
_FORM = "a, b -> a - 1, b"
_ONE_MOVE_A_LINE = phrase("Write each move on a line of its own.")


@lru_cache(maxsize=32)
def read_moves(text: str, k: int | None = None) -> Moves:
    """The moves of a game, or a `TextError` whose `offset` is the place of the mistake in the whole text.

    >>> moves = read_moves("A,B → A−2,B−1\\nA,B → A−i,B")
    >>> moves.text, moves.letters
    ('a, b -> a - 2, b - 1; a, b -> a - i, b', ('a', 'b'))
    """
    _refuse_too_long(text)
    plain = plain_form(text)
    typed = [found for found in _LINE.finditer(text) if plain[found.start() : found.end()].strip()]
    if not typed:
        raise TextError("Write at least one move, such as {example}.", example=_FORM)
    if typed[MAX_MOVE_LINES:]:
        too_many = phrase("A game can have at most {limit} lines of moves.")
        raise TextError(too_many, typed[MAX_MOVE_LINES].start(), limit=MAX_MOVE_LINES)
    lines: list[Line] = []
    letters: tuple[str, ...] = ()
    uses_k = False
    for found in typed:
        try:
            reader = _LineReader(_with_plain_punctuation(found[0]), k)
            lines.append(reader.read_line(letters))
        except TextError as error:
            template = phrase("Line {number}: {cause}") if typed[1:] else "{cause}"
            place = found.start() + error.offset
            raise TextError(template, place, number=len(lines) + 1, cause=error.message) from None
        except NotKnownError as error:
            raise TextError("{cause}", found.start(), cause=error.message) from None
        letters, uses_k = reader.position, uses_k or reader.uses_k
    stored = "; ".join(line.text for line in lines)
    _refuse_too_long(stored)
    return Moves(stored, k if uses_k else None, letters, tuple(lines))


def uses_k(text: str) -> bool:
    """Whether the moves need a value for k. They may still hold a mistake."""
    return re.search("(?<![a-z])k(?![a-z])", plain_form(text)) is not None


def _with_plain_punctuation(line: str) -> str:
    """One character takes the place of one, so that offsets still hold."""
    plain, characters = plain_form(line), list(line)
    for found in _IDLE_PUNCTUATION.finditer(plain):
        characters[found.start()] = " "
    # A word processor makes a dash of a minus sign. Only in a set can a dash mean a range.
    for found in re.finditer(r"(?<![a-z])for\b.*?(?:(?<![a-z])if\b|$)|–", plain):
        if found[0] == "–":
            characters[found.start()] = "-"
    return "".join(characters)


def _refuse_too_long(text: str) -> None:
    if len(text) > MAX_MOVES_LENGTH:
        raise TextError("The moves are longer than the limit of {limit} characters.", limit=MAX_MOVES_LENGTH)


class _LineReader(RuleReader):
    def __init__(self, text: str, k: int | None) -> None:
        super().__init__(Tokens(text), _LETTERS)
        self._slash_rounds_down = True
        self._text, self._k = text, k
        self._used: list[Token] = []
        self._sets_of_takes: list[range] = []
        self.position: tuple[str, ...] = ()
        self.uses_k = False

    def read_line(self, letters_before: tuple[str, ...]) -> Line:
        """`letters_before` are the position's letters on the lines above, if there are any."""
        tokens = self._tokens
        is_bracketed = self._read_before(letters_before)
        after, copies = self._read_after(is_bracketed=is_bracketed)
        if another := tokens.accept("or", "或"):
            raise TextError(_ONE_MOVE_A_LINE, another.offset)
        listed: dict[str, Values] = {}
        typed_sets: dict[str, str] = {}
        while tokens.accept("for"):
            name = self._read_new_letter([*self.position, *listed])
            tokens.expect("in")
            first = tokens.peek()
            listed[name] = self._read_values([*self.position, *listed])
            typed_sets[name] = tokens.typed_since(first)
        condition = self.read_condition() if tokens.accept("if") else None
        tokens.expect_end()
        choices = self._choices(listed)
        sets = {choice.letter: typed_sets.get(choice.letter) for choice in choices}
        return Line(
            tidied(self._text, self._sets_of_takes),
            line_in_words(self.position, after, copies, sets, condition),
            tuple(term.evaluate for term in after),
            choices,
            condition.evaluate if condition else None,
            copies.evaluate if copies else None,
        )

    def _read_before(self, letters_before: tuple[str, ...]) -> bool:
        """Reads up to the arrow, and says whether the letters stood in brackets."""
        tokens, first = self._tokens, self._tokens.peek()
        arrows = [*re.finditer(ARROW, plain_form(self._text))]
        if not arrows:
            raise TextError("A move needs an arrow, as in {example}.", first.offset, example=_FORM)
        is_bracketed = bool(tokens.accept("("))
        letters = [self._read_new_letter([])]
        while tokens.accept(","):
            if len(letters) == _MOST_NUMBERS:
                raise TextError("A position has at most three numbers.", tokens.peek().offset)
            letters.append(self._read_new_letter(letters))
        if is_bracketed:
            tokens.expect(")")
        self.position = tuple(letters)
        if letters_before not in ((), self.position):
            same = phrase("Every line must start with the same letters: {letters}.")
            raise TextError(same, first.offset, letters=", ".join(letters_before))
        if not tokens.accept_pattern(ARROW):
            raise TextError("Only the position’s letters stand before the arrow.", tokens.peek().offset)
        # After "if", "=>" is more likely to be a slip for ">=".
        if second := next((each for each in arrows[1:] if not each[0].startswith("=")), None):
            raise TextError(_ONE_MOVE_A_LINE, second.start())
        return is_bracketed

    def _read_new_letter(self, taken: Sequence[str]) -> str:
        token = self._tokens.take()
        if token.text not in _LETTERS:
            raise TextError("A single letter is needed here, such as a or n.", token.offset)
        if token.text == "k":
            raise TextError("k is the game’s constant. Use another letter here.", token.offset)
        if token.text in taken:
            raise TextError("The letter {letter} is in use already.", token.offset, letter=token.text)
        return token.text

    def _read_after(self, *, is_bracketed: bool) -> tuple[list[Term], Term | None]:
        """What the numbers become, and the C of "C piles of X"."""
        tokens, first, wanted = self._tokens, self._tokens.peek(), len(self.position)
        is_bracketed = is_bracketed and wanted > 1 and bool(tokens.accept("("))
        after = [self.read_number()]
        while tokens.accept(","):
            after.append(self.read_number())
        if is_bracketed:
            tokens.expect(")")
        mark = tokens.peek()
        split = tokens.accept_phrase("and", "piles of", "pile of")
        if split and wanted > 1:
            raise TextError("Only a game of one number can split a pile.", mark.offset)
        if len(after) != wanted:
            raise TextError(
                "To split a pile, put “and” between its parts."
                if wanted == 1
                else "The position has {wanted} numbers, so give {wanted} after the arrow, not {count}.",
                first.offset,
                wanted=wanted,
                count=len(after),
            )
        if split == "and":
            return [after[0], self.read_number()], None
        return ([self.read_number()], after[0]) if split else (after, None)

    def _read_values(self, known: Sequence[str]) -> Values:
        """The set after "for i in". It may use the `known` letters."""
        tokens, count = self._tokens, len(self._used)
        values: Values
        if name := tokens.accept_pattern("(?:the )?(proper )?(divisors|factors|digits)"):
            values = self._read_divisors_or_digits(name[2], is_proper=bool(name[1]))
        else:
            ahead = self._tokens_of_clause()
            # Takes are never 0, and their reader knows no letter but k, or m for it.
            is_own = any(token.text in (*known, "m") for token in ahead)
            starts_at_zero = [token.text for token in ahead if token.kind is Kind.NUMBER][:1] == ["0"]
            values = self._read_spans() if is_own or starts_at_zero else self._read_takes(ahead)
        if stranger := next((token for token in self._used[count:] if token.text not in known), None):
            no_value = phrase("“{text}” has no value here. This set can use {names}.")
            raise TextError(no_value, stranger.offset, text=stranger.text, names=all_of([*known, "k"]))
        return values

    def _read_divisors_or_digits(self, name: str, *, is_proper: bool) -> Values:
        tokens = self._tokens
        if len(self.position) == 1 and tokens.peek().text in _CLAUSES:
            subject = letter(self.position[0]).evaluate
        else:
            tokens.expect("of")
            subject = self.read_number().evaluate
        return Digits(subject) if name == "digits" else Divisors(subject, is_proper)

    def _tokens_of_clause(self) -> list[Token]:
        ahead: list[Token] = []
        while (token := self._tokens.peek(len(ahead))).text not in _CLAUSES:
            ahead.append(token)
        return ahead

    def _read_takes(self, ahead: list[Token]) -> Listed:
        start = self._tokens.peek().offset
        for _ in ahead:
            self._tokens.take()
        place = range(start, self._tokens.peek().offset)
        try:
            family = TakesFamily(self._text[place.start : place.stop])
            takes = family.at(self._k)
        except TextError as error:
            raise TextError("{cause}", start + error.offset, cause=error.message) from None
        self._sets_of_takes.append(place)
        self.uses_k |= family.uses_k
        return Listed(takes)

    def _read_spans(self) -> Spans:
        tokens, ends = self._tokens, []
        is_braced = tokens.accept("{")
        while True:
            if tokens.accept_phrase(*UP_TO):
                ends.append((number(1).evaluate, self.read_number().evaluate))
            else:
                ends.append(self._read_span(is_first=not ends))
            if not tokens.accept(",", "or"):
                break
        if is_braced:
            tokens.expect("}")
        return Spans(tuple(ends))

    def _read_span(self, *, is_first: bool) -> tuple[Expression, Expression]:
        tokens = self._tokens
        if tokens.sees("[01] - [a-z]"):
            raise TextError("Write a range with two dots, such as 1..n/2.", tokens.peek(1).offset)
        tokens.accept("from", "从")
        first = self.read_number().evaluate
        mark = tokens.accept(*RANGE_MARKS)
        if mark and mark.text in ("...", "…") and not is_first:
            # "1, 3 ... n" looks like the odd numbers.
            raise TextError("Write a range with two dots, such as 1..n/2.", mark.offset)
        return first, self.read_number().evaluate if mark else first

    def _choices(self, listed: dict[str, Values]) -> tuple[Choice, ...]:
        """Those of the "for" clauses, then any other letters, which run from 1 to the largest number."""
        values = dict(listed)
        for token in self._used:
            if token.text not in self.position:
                values.setdefault(token.text, Listed(ANY))
        if len(values) > _MOST_CHOICES:
            place = self._tokens.offset_of([*values][_MOST_CHOICES])
            too_many = phrase("A move has at most two choices, and this one has {letters}.")
            raise TextError(too_many, place, letters=all_of(values))
        return tuple(Choice(*each) for each in values.items())

    def _read_atom(self) -> Term:
        token = self._tokens.peek()
        if self._tokens.accept("k"):
            if self._k is None:
                raise k_has_no_value(token.offset)
            self.uses_k = True
            return number(self._k)
        if token.text in _LETTERS:
            self._used.append(token)
        elif token.kind is Kind.NUMBER and re.search("e[+-]", token.text):
            unclear = phrase("“{text}” can mean two things. Write a power with ^, and a product with *.")
            raise TextError(unclear, token.offset, text=excerpt(token.text))
        return super()._read_atom()

    def _unknown_word(self, token: Token) -> TextError:
        unknown = phrase(
            "“{text}” is not known here. Use single letters, and multiply them with *, as in i*b."
        )
        return TextError(unknown, token.offset, text=excerpt(token.text))

    def _read_call(self, name: str) -> Term:
        """Inside floor( ), division is exact, as it is in rules."""
        outside = self._slash_rounds_down
        self._slash_rounds_down = name != "floor"
        term = super()._read_call(name)
        self._slash_rounds_down = outside
        return term
