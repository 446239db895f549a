"""The parts of a rule. Each can be worked out, and says in words how it was read.

Besides integers, a letter may be given many numbers at once, or a symbol in a proof. So conditions are joined
with `&`, `|` and `^`, and whatever needs one plain integer asks for it with `operator.index`.
"""

import operator
from collections.abc import Sequence
from typing import NamedTuple

from laststone.engine.core.errors import TextError
from laststone.engine.core.messages import Argument, Message, chain, phrase
from laststone.engine.parsing.arithmetic import Expression, Operation, Variables

_COMPARISONS: dict[Operation, str] = {
    operator.eq: phrase("{left} is {right}"),
    operator.ne: phrase("{left} is not {right}"),
    operator.lt: phrase("{left} is less than {right}"),
    operator.le: phrase("{left} is at most {right}"),
    operator.gt: phrase("{left} is more than {right}"),
    operator.ge: phrase("{left} is at least {right}"),
}


class UnclearError(TextError):
    """The words were understood, but say too little, or may mean two things. The message asks which."""


class Term(NamedTuple):
    """A number or a condition."""

    evaluate: Expression
    words: Argument
    is_condition: bool = False
    is_compound: bool = False
    """Whether its words need brackets inside those of another term."""
    not_whole: TextError | None = None
    """For a number that may be a fraction: the error to raise where a whole one is needed."""

    @property
    def bracketed(self) -> Argument:
        return spelt("(", self.words, ")") if self.is_compound else self.words

    @property
    def as_operand(self) -> Argument:
        return spelt("(", self.words, ")") if self.is_condition else self.bracketed

    @property
    def as_subject(self) -> Argument:
        return self.as_operand if self.is_condition else self.words

    @property
    def fixed_value(self) -> int | None:
        """Its value, if that depends on no letter."""
        try:
            return self.evaluate({})
        except KeyError:
            return None

    def whole(self) -> "Term":
        if self.not_whole:
            raise self.not_whole
        return self


def spelt(*parts: Argument) -> Argument:
    """The parts side by side."""
    if all(isinstance(part, str) for part in parts):
        return "".join(map(str, parts))
    named = {f"part{index}": part for index, part in enumerate(parts)}
    template = "".join(f"{{{name}}}" for name in named)
    return Message(template, **named)


def with_commas(terms: Sequence[Term]) -> Argument:
    return spelt(*[part for term in terms for part in (", ", term.as_subject)][1:])


def number(value: int) -> Term:
    return Term(lambda _: value, str(value))


def letter(name: str) -> Term:
    return Term(operator.itemgetter(name), name)


def compared(comparison: Operation, left: Term, right: Term) -> Term:
    first, second = left.whole().evaluate, right.whole().evaluate
    words = Message(_COMPARISONS[comparison], left=left.as_subject, right=right.as_subject)
    return Term(lambda variables: comparison(first(variables), second(variables)), words, is_condition=True)


def opposite(condition: Term) -> Term:
    evaluate = condition.evaluate
    words = Message("not ({condition})", condition=condition.words)
    return Term(lambda variables: evaluate(variables) ^ True, words, is_condition=True)


def all_hold(conditions: Sequence[Term]) -> Term:
    return _joined(conditions, operator.and_, phrase("{first} and {second}"), settled=False)


def any_holds(conditions: Sequence[Term]) -> Term:
    return _joined(conditions, operator.or_, phrase("{first} or {second}"), settled=True)


def _joined(conditions: Sequence[Term], join: Operation, template: str, *, settled: bool) -> Term:
    """Stops once the answer is settled, so that `n > 0 and 12 mod n = 0` never divides by zero."""
    first, *others = (condition.evaluate for condition in conditions)

    def evaluate(variables: Variables) -> int:
        answer = first(variables)
        for condition in others:
            if answer is settled:
                break
            answer = join(answer, condition(variables))
        return answer

    if not others:
        return conditions[0]
    words = chain(template, [condition.bracketed for condition in conditions])
    return Term(evaluate, words, is_condition=True, is_compound=True)


def conditional(test: Term, chosen: Term, other: Term) -> Term:
    """Only the branch that applies is worked out, unless the test has many answers at once."""
    ask, if_so, if_not = test.evaluate, chosen.whole().evaluate, other.whole().evaluate

    def evaluate(variables: Variables) -> int:
        answer = ask(variables)
        if isinstance(answer, bool):
            return (if_so if answer else if_not)(variables)
        return pick(answer, if_so(variables), if_not(variables))

    words = Message(
        "{chosen} if {test}, and otherwise {other}",
        chosen=chosen.bracketed,
        test=test.bracketed,
        other=other.bracketed,
    )
    return Term(evaluate, words, chosen.is_condition, is_compound=True)


def pick(answer: int, chosen: int, other: int) -> int:
    """`chosen if answer else other`, also for many answers at once."""
    if isinstance(answer, bool):
        return chosen if answer else other
    return answer * chosen + (answer ^ True) * other
