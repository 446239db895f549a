"""Reads conditions: comparisons, logic and conditionals, with Python's precedence."""

import operator

from laststone.engine.core.errors import TextError
from laststone.engine.parsing.arithmetic import Operation
from laststone.engine.parsing.rules.sayings import SayingsReader
from laststone.engine.parsing.rules.sets import multiples_of
from laststone.engine.parsing.rules.terms import (
    Term,
    all_hold,
    any_holds,
    compared,
    conditional,
    number,
    opposite,
)
from laststone.engine.parsing.tokens import Token

_SIGNS: dict[str, Operation] = {
    **dict.fromkeys(("=", "=="), operator.eq),
    **dict.fromkeys(("!=", "≠"), operator.ne),
    **dict.fromkeys(("<=", "≤"), operator.le),
    **dict.fromkeys((">=", "≥"), operator.ge),
    "<": operator.lt,
    ">": operator.gt,
}
_IN_WORDS: dict[str, Operation] = {
    "is (?:less|smaller) than|小于": operator.lt,
    "is (?:more|greater|bigger) than|大于": operator.gt,
    "is at most": operator.le,
    "is at least": operator.ge,
    "equals|is equal to|等于": operator.eq,
}
_AND, _OR = "and|&&|并?且", r"or|\|\||或者?"


class RuleReader(SayingsReader):
    """Reads numbers and conditions over any letters, from the cursor on, and leaves the rest of the text.

    >>> from laststone.engine.parsing.tokens import Tokens
    >>> condition = RuleReader(Tokens("s divides n and n > 0"), ("n", "s")).read_condition()
    >>> condition.evaluate({"n": 12, "s": 4}), str(condition.words)
    (True, 'n is a multiple of s and n is more than 0')
    """

    def read_condition(self) -> Term:
        first = self._tokens.peek()
        return self.as_condition(self.read(), first)

    def read(self) -> Term:
        """A condition or a number."""
        tokens, first = self._tokens, self._tokens.peek()
        head = self._read_logic()
        mark = tokens.accept("if", "?") if not tokens.sees(r"\? $") else None
        if not mark:
            return head
        self._depth += 1
        middle = self.read()
        tokens.expect("else" if mark.text == "if" else ":")
        test, chosen = (middle, head) if mark.text == "if" else (head, middle)
        other = self.read()
        self._depth -= 1
        if not test.is_condition:
            test = compared(operator.ne, test, number(0))
        if chosen.is_condition or other.is_condition:
            chosen, other = self.as_condition(chosen, first), self.as_condition(other, first)
        return conditional(test, chosen, other)

    def _read_logic(self) -> Term:
        tokens, first = self._tokens, self._tokens.peek()
        part = self._read_negation()
        if not tokens.sees(f"{_AND}|{_OR}"):
            return part
        alternatives = [[self.as_condition(part, first)]]
        while mark := tokens.accept_pattern(f"{_AND}|(?P<either>{_OR})"):
            if mark["either"]:
                alternatives.append([])
            first = tokens.peek()
            alternatives[-1].append(self.as_condition(self._read_negation(), first))
        return any_holds([*map(all_hold, alternatives)])

    def _read_negation(self) -> Term:
        tokens, marks = self._tokens, []
        while mark := tokens.accept_pattern("not|!(?!=)|不是"):
            marks.append(mark[0])
        first = tokens.peek()
        inner = self._read_comparison()
        if not marks:
            return inner
        is_one_piece = not inner.is_compound or tokens.is_bracketed_since(first)
        if marks[-1] == "!" and is_one_piece and not inner.is_condition:
            # As in C, where !(n & 3) says that the number is 0.
            is_zero = len(marks) % 2
            return compared(operator.eq if is_zero else operator.ne, inner, number(0))
        self.as_condition(inner, first)
        return opposite(inner) if len(marks) % 2 else inner

    def _read_comparison(self) -> Term:
        tokens, first = self._tokens, self._tokens.peek()
        if said := self._read_about_position():
            return said
        left = self._read_level(0)
        if len(self._position) == 1 and (numbers := self._read_set_after(left, first)):
            return numbers.has(self._position[0])
        if said := self._read_words_after(left):
            return said
        links = []
        while mark := tokens.accept(*_SIGNS):
            left.whole()
            right = self.read_number()
            links.append(compared(_SIGNS[mark.text], left, right))
            left = right
        if among := tokens.accept_pattern("(not )?in"):
            tokens.expect("{")
            first = tokens.peek()
            members = self._read_list(self.read_number(), first, is_bare=False)
            tokens.expect("}")
            links.append(members.has(left, negated=bool(among[1])))
        return all_hold(links) if links else left

    def _read_words_after(self, subject: Term) -> Term | None:
        """Such as "is a square", "is at most 5" or "divides n"."""
        tokens = self._tokens
        for pattern, comparison in _IN_WORDS.items():
            if tokens.accept_pattern(pattern):
                return compared(comparison, subject, self.read_number())
        if verb := tokens.accept_pattern("divides|(does not divide)"):
            return multiples_of(subject).has(self.read_number(), negated=bool(verb[1]))
        if verb := tokens.accept_pattern("(is not|isn['’]t|不是)|is|是|为"):
            return self._read_set().has(subject, negated=bool(verb[1]))
        return None

    def as_condition(self, term: Term, first: Token) -> Term:
        if not term.is_condition:
            raise TextError(
                "“{text}” is a number, not a condition. Compare it with something, using = or <.",
                first.offset,
                text=self._tokens.typed_since(first),
            )
        return term
