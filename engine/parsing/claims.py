"""A typed rule for the losing positions, such as `n mod 3 = 0`."""

import operator
from collections.abc import Callable

from laststone.engine.errors import TextError
from laststone.engine.limits import MAX_RULE_LENGTH
from laststone.engine.messages import QT_TRANSLATE_NOOP, all_of
from laststone.engine.parsing.arithmetic import Expression, ExpressionReader, Operation, Variables
from laststone.engine.parsing.tokens import Kind, Token, Tokens, excerpt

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
_WORDS = ("and", "or", "not", "in", "div", "mod")


def parse_claim(text: str, variables: tuple[str, ...]) -> Expression:
    """A function of the variables that is true where the rule says "losing", or `TextError`.

    Conditions are joined with `&`, `|` and `^`, so that it can be given many values of a variable at once.

    >>> claim = parse_claim("n mod 7 in {0, 2}", ("n",))
    >>> [n for n in range(10) if claim({"n": n})]
    [0, 2, 7, 9]
    """
    if len(text) > MAX_RULE_LENGTH:
        raise TextError(
            QT_TRANSLATE_NOOP("engine", "A rule can have at most {limit} characters."),
            MAX_RULE_LENGTH,
            limit=MAX_RULE_LENGTH,
        )
    tokens = Tokens(text)
    if tokens.peek().kind is Kind.END:
        raise TextError(
            QT_TRANSLATE_NOOP("engine", "Type a rule, such as {name} mod 3 = 0."), name=variables[0]
        )
    return _ClaimReader(tokens, variables).read_whole()


class _ClaimReader(ExpressionReader):
    """Adds division, signs, comparisons and logic, with Python's precedence."""

    def __init__(self, tokens: Tokens, variables: tuple[str, ...]) -> None:
        super().__init__(tokens, variables)
        self._conditions: set[Expression] = set()

    def read_whole(self) -> Expression:
        first = self._tokens.peek()
        claim = self.read()
        self._tokens.expect_end()
        return self._as_condition(claim, first)

    def read(self) -> Expression:
        return self._read_joined(self._read_conjunction, ("or", "||"), _any_of)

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
        left = super().read()
        links = []
        while mark := self._tokens.accept(*_COMPARISONS):
            right = super().read()
            links.append(_compared(_COMPARISONS[mark.text], left, right))
            left = right
        excluded = self._tokens.peek(1).text == "in" and self._tokens.accept("not")
        if self._tokens.accept("in"):
            among = _any_of([_compared(operator.eq, left, member) for member in self._read_members()])
            links.append(_opposite(among) if excluded else among)
        return self._condition(_all_of(links)) if links else left

    def _read_members(self) -> list[Expression]:
        self._tokens.expect("{")
        members = [super().read()]
        while self._tokens.accept(","):
            members.append(super().read())
        self._tokens.expect("}")
        return members

    def _read_sign(self) -> Operation | None:
        sign = self._tokens.accept("+", "-")
        return (operator.add if sign.text == "+" else operator.sub) if sign else None

    def _read_times(self) -> Operation | None:
        if slash := self._tokens.accept("/", "÷"):
            raise TextError(
                QT_TRANSLATE_NOOP(
                    "engine", "Rules use whole numbers. Write div or mod in place of “{text}”."
                ),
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
                QT_TRANSLATE_NOOP("engine", "“{text}” has no value here. This rule can use {names}."),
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
        return TextError(
            QT_TRANSLATE_NOOP("engine", "“{text}” is too large. In a rule the limit is 10^200."),
            offset,
            text=text,
        )

    def _condition(self, expression: Expression) -> Expression:
        self._conditions.add(expression)
        return expression

    def _as_condition(self, expression: Expression, first: Token) -> Expression:
        if expression not in self._conditions:
            raise TextError(
                QT_TRANSLATE_NOOP(
                    "engine",
                    "“{text}” is a number, not a condition. Compare it with something, using = or <.",
                ),
                first.offset,
                text=self._tokens.typed_since(first),
            )
        return expression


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
