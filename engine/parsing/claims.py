"""A typed rule for the losing positions, such as `n mod 3 = 0`."""

import operator
from collections.abc import Callable

from laststone.engine.core.errors import TextError
from laststone.engine.core.limits import MAX_NUMBER, MAX_RULE_LENGTH
from laststone.engine.core.messages import Message, all_of, phrase, sentences
from laststone.engine.parsing.arithmetic import (
    NUMBER_WORDS,
    Expression,
    ExpressionReader,
    Operation,
    Variables,
)
from laststone.engine.parsing.dots import DOTS, accept_dots, difference_of, ratio_of, unclear_dots
from laststone.engine.parsing.tokens import Kind, Token, Tokens, excerpt, plain_form
from laststone.engine.takes.endless import Powers

_COMPARISONS: dict[str, Operation] = {
    **dict.fromkeys(("=", "=="), operator.eq),
    **dict.fromkeys(("!=", "≠"), operator.ne),
    **dict.fromkeys(("<=", "≤"), operator.le),
    **dict.fromkeys((">=", "≥"), operator.ge),
    "<": operator.lt,
    ">": operator.gt,
}
_DIVISIONS: dict[str, Operation] = {
    **dict.fromkeys(("//", "div"), operator.floordiv),
    **dict.fromkeys(("%", "mod"), operator.mod),
}
_WORDS = ("and", "or", "not", "in", "div", "mod", "if", "else", "is")
_MULTIPLE = ("multiples of", "multiple of", "a multiple of", "the multiples of", "divisible by")
_EVEN, _ODD = ("even", "an even"), ("odd", "an odd")


def parse_claim(text: str, variables: tuple[str, ...]) -> Expression:
    """A function of the variables that is true where the rule says "losing", or `TextError`.

    Conditions are joined with `&`, `|` and `^`, so that it can be given many values of a variable at once.

    >>> claim = parse_claim("n mod 7 in {0, 2}", ("n",))
    >>> [n for n in range(10) if claim({"n": n})]
    [0, 2, 7, 9]
    """
    if len(text) > MAX_RULE_LENGTH:
        raise TextError("A rule can have at most {limit} characters.", MAX_RULE_LENGTH, limit=MAX_RULE_LENGTH)
    tokens = Tokens(text, m_is_k="k" in variables)
    if tokens.peek().kind is Kind.END:
        raise TextError("Type a rule, such as {name} mod 3 = 0.", name=variables[0])
    return _ClaimReader(tokens, variables).read_whole()


def power_note(rule: str) -> Message | None:
    """For a rule that fails, since programmers may have meant XOR."""
    note = phrase("Here ^ is a power, not XOR.")
    return Message(note) if "^" in plain_form(rule) else None


class _ClaimReader(ExpressionReader):
    """Adds division, signs, comparisons, logic, conditionals and words, with Python's precedence."""

    def __init__(self, tokens: Tokens, variables: tuple[str, ...]) -> None:
        super().__init__(tokens, variables)
        self._conditions: set[Expression] = set()

    def read_whole(self) -> Expression:
        first = self._tokens.peek()
        claim = self.read()
        self._tokens.expect_end()
        return self._as_condition(claim, first)

    def read(self) -> Expression:
        tokens, first = self._tokens, self._tokens.peek()
        head = self._read_joined(self._read_conjunction, ("or", "||"), _any_of)
        mark = tokens.accept("if", "?")
        if not mark:
            return head
        self._depth += 1
        middle = self.read()
        tokens.expect("else" if mark.text == "if" else ":")
        test, chosen = (middle, head) if mark.text == "if" else (head, middle)
        other = self.read()
        self._depth -= 1
        if test not in self._conditions:
            test = _compared(operator.ne, test, _fixed(0))
        if chosen not in self._conditions and other not in self._conditions:
            return _choice(test, chosen, other, operator.mul, operator.add)
        branches = self._as_condition(chosen, first), self._as_condition(other, first)
        return self._condition(_choice(test, *branches, operator.and_, operator.or_))

    def _read_conjunction(self) -> Expression:
        return self._read_joined(self._read_negation, ("and", "&&"), _all_of)

    def _read_joined(
        self,
        read_part: Callable[[], Expression],
        marks: tuple[str, ...],
        join: Callable[[list[Expression]], Expression],
    ) -> Expression:
        parts: list[Expression] = []
        while not parts or self._tokens.accept(*marks):
            first = self._tokens.peek()
            part = read_part()
            if not parts and self._tokens.peek().text not in marks:
                return part
            parts.append(self._as_condition(part, first))
        return self._condition(join(parts))

    def _read_negation(self) -> Expression:
        negations = 0
        while self._tokens.accept("not"):
            negations += 1
        first = self._tokens.peek()
        inner = self._read_comparison()
        if negations:
            self._as_condition(inner, first)
        return self._condition(_opposite(inner)) if negations % 2 else inner

    def _read_comparison(self) -> Expression:
        tokens, first = self._tokens, self._tokens.peek()
        # Words with no subject speak of the position.
        position = operator.itemgetter("n") if "n" in self._variables else None
        if position and (told := self._read_kind(position, first)):
            return told
        left = self.read_amount() if first.text in NUMBER_WORDS else super().read()
        if position and (told := self._read_rest(position, left, first)):
            return told
        if tokens.accept("is"):
            return self._read_predicate(left, first)
        links = []
        while mark := self._tokens.accept(*_COMPARISONS):
            right = super().read()
            links.append(_compared(_COMPARISONS[mark.text], left, right))
            left = right
        excluded = self._tokens.peek(1).text == "in" and self._tokens.accept("not")
        if self._tokens.accept("in"):
            among = self._read_members(left)
            links.append(_opposite(among) if excluded else among)
        return self._condition(_all_of(links)) if links else left

    def _read_predicate(self, subject: Expression, first: Token) -> Expression:
        """What follows "n is"."""
        negated = self._tokens.accept("not")
        told = self._read_kind(subject, first)
        if not told:
            start, amount = self._tokens.peek(), self.read_amount()
            told = self._read_rest(subject, amount, start) or _compared(operator.eq, subject, amount)
        return self._condition(_opposite(told) if negated else told)

    def _read_kind(self, subject: Expression, first: Token) -> Expression | None:
        """Even, odd, or a multiple."""
        tokens = self._tokens
        if parity := tokens.accept_phrase(*_EVEN, *_ODD):
            tokens.accept("numbers", "number")
            divisor, remainder = _fixed(2), int(parity in _ODD)
        elif tokens.accept_phrase(*_MULTIPLE):
            divisor, remainder = self.read_amount(), 0
        else:
            return None
        left_over = self._folded(first, subject, [(operator.mod, divisor)])
        return self._condition(_compared(operator.eq, left_over, _fixed(remainder)))

    def _read_rest(self, subject: Expression, amount: Expression, first: Token) -> Expression | None:
        """What follows the first number of "2 less than a multiple of 5" or of "0, 4, 8, ..."."""
        tokens = self._tokens
        if words := tokens.accept_phrase("more than", "less than", "fewer than"):
            undo = operator.sub if words == "more than" else operator.add
            if told := self._read_kind(self._folded(first, subject, [(undo, amount)]), first):
                return told
            raise tokens.unexpected()
        if tokens.peek().text == "," and first.kind is Kind.NUMBER:
            return self._read_list(subject, amount, first)
        return None

    def _read_members(self, subject: Expression) -> Expression:
        self._tokens.expect("{")
        first = self._tokens.peek()
        among = self._read_list(subject, super().read(), first)
        self._tokens.expect("}")
        return among

    def _read_list(self, subject: Expression, start: Expression, first: Token) -> Expression:
        tokens, members = self._tokens, [start]
        while tokens.accept(",") and tokens.peek().text not in DOTS:
            members.append(super().read())
        if not accept_dots(tokens):
            return self._condition(_among(subject, members))
        try:
            terms = [member({}) for member in members] if len(members) > 2 else []
        except KeyError:
            terms = []
        among = _in_progression(subject, terms)
        if among is None:
            raise unclear_dots(tokens.typed_since(first), first.offset)
        if tokens.accept(","):
            among = _all_of([among, _compared(operator.le, subject, super().read())])
        return self._condition(among)

    def _read_sign(self) -> Operation | None:
        sign = self._tokens.accept("+", "-")
        return (operator.add if sign.text == "+" else operator.sub) if sign else None

    def _read_times(self) -> Operation | None:
        if slash := self._tokens.accept("/", "÷"):
            raise TextError(
                "Rules use whole numbers. Write div or mod in place of “{text}”.",
                slash.offset,
                text=slash.text,
            )
        mark = self._tokens.accept(*_DIVISIONS)
        return _DIVISIONS[mark.text] if mark else super()._read_times()

    def _read_atom(self) -> Expression:
        if self._tokens.accept("-"):
            operand = self._read_power()
            return lambda variables: 0 - operand(variables)
        token = self._tokens.peek()
        if token.kind is Kind.WORD and token.text not in (*self._variables, *_WORDS):
            raise TextError(
                "“{text}” has no value here. This rule can use {names}.",
                token.offset,
                text=excerpt(token.text),
                names=all_of(self._variables),
            )
        return super()._read_atom()

    def _folded(
        self, first: Token, start: Expression, steps: list[tuple[Operation, Expression]]
    ) -> Expression:
        # Working out what needs no variable refuses 9^9^9 at once, wherever it stands.
        folded = super()._folded(first, start, steps)
        try:
            value = folded({})
        except KeyError:
            return folded
        return lambda _: value

    def _too_large(self, text: str, offset: int) -> TextError:
        cause = Message("“{text}” is too large. In a rule the limit is 10^200.", text=text)
        return TextError("{cause}", offset, cause=sentences(cause, power_note(text)))

    def _condition(self, expression: Expression) -> Expression:
        self._conditions.add(expression)
        return expression

    def _as_condition(self, expression: Expression, first: Token) -> Expression:
        if expression not in self._conditions:
            raise TextError(
                "“{text}” is a number, not a condition. Compare it with something, using = or <.",
                first.offset,
                text=self._tokens.typed_since(first),
            )
        return expression


def _fixed(number: int) -> Expression:
    return lambda _: number


def _among(subject: Expression, members: list[Expression]) -> Expression:
    return _any_of([_compared(operator.eq, subject, member) for member in members])


def _in_progression(subject: Expression, terms: list[int]) -> Expression | None:
    """The whole progression that the terms are part of, backwards too."""
    if step := difference_of(terms):
        return lambda variables: subject(variables) % step == terms[0] % step
    if ratio := ratio_of(terms):
        least = terms[0]
        while least % ratio == 0:
            least //= ratio
        return _among(
            subject, [_fixed(term) for term in Powers(ratio, least).members(max(MAX_NUMBER, least))]
        )
    return None


def _choice(
    test: Expression, chosen: Expression, other: Expression, keep: Operation, join: Operation
) -> Expression:
    """Only the branch that applies is worked out, unless the test has many answers at once."""

    def evaluate(variables: Variables) -> int:
        answer = test(variables)
        if isinstance(answer, bool):
            return (chosen if answer else other)(variables)
        return join(keep(answer, chosen(variables)), keep(answer ^ True, other(variables)))

    return evaluate


def _compared(comparison: Operation, left: Expression, right: Expression) -> Expression:
    return lambda variables: comparison(left(variables), right(variables))


def _opposite(condition: Expression) -> Expression:
    return lambda variables: condition(variables) ^ True


def _all_of(conditions: list[Expression]) -> Expression:
    return _joined(conditions, operator.and_, settled=False)


def _any_of(conditions: list[Expression]) -> Expression:
    return _joined(conditions, operator.or_, settled=True)


def _joined(conditions: list[Expression], join: Operation, *, settled: bool) -> Expression:
    """Stops once the answer is settled, so that `n > 0 and 12 mod n = 0` never divides by zero."""
    first, *others = conditions

    def evaluate(variables: Variables) -> int:
        answer = first(variables)
        for condition in others:
            if answer is settled:
                break
            answer = join(answer, condition(variables))
        return answer

    return evaluate if others else first
