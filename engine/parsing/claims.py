"""A typed rule for the losing positions, such as `n mod 3 = 0`, in Explore, lessons and `check` alike."""

from dataclasses import dataclass

from laststone.engine.core.errors import TextError
from laststone.engine.core.limits import MAX_RULE_LENGTH
from laststone.engine.core.messages import Argument, Message
from laststone.engine.parsing.arithmetic import Expression, Variables
from laststone.engine.parsing.rules.numbers import power_note
from laststone.engine.parsing.rules.reader import RuleReader
from laststone.engine.parsing.tokens import Kind, Tokens

_PILE_LETTERS = "abcdefgh"
_OPENING = (
    "i think|the rule is|the|all|traps?|they(?:['’]re)?|are|is|it(?:['’]?s)?|losing|exactly|when|if|you|"
    "should|must|always|leave|say|land on|make|them|numbers?|piles?|that|which|in|陷阱是|都是"
)
"""Words that may come before a rule, and add nothing to it."""


@dataclass(frozen=True)
class TypedRule:
    """Called with the values of its letters, it says whether the position is losing, or gives a nim value."""

    text: str
    evaluate: Expression
    words: Argument
    """How it was read."""
    is_nim_value: bool = False
    step_without_start: int | None = None
    """Set for a rule such as "it goes up in 4s", which is read as starting at 0."""

    def __call__(self, variables: Variables) -> int:
        return self.evaluate(variables)

    @property
    def reading(self) -> Message:
        if self.is_nim_value:
            return Message("Read as: the nim value is {rule}.", rule=self.words)
        return Message("Read as: {rule}.", rule=self.words)

    @property
    def note_on_failure(self) -> Message | None:
        """What its writer may have meant instead."""
        if self.step_without_start:
            return Message(
                "It was read as starting at 0. To start elsewhere, write: start at 2 and add {step}.",
                step=str(self.step_without_start),
            )
        return power_note(self.text)


def letters_for(piles: int) -> tuple[str, ...]:
    """n for one pile, and a, b, c and so on for several."""
    return ("n",) if piles == 1 else tuple(_PILE_LETTERS[:piles])


def parse_claim(
    text: str, letters: tuple[str, ...], *, nim_value: bool = False, last_in_view: int | None = None
) -> TypedRule:
    """Raises `TextError`. Of the letters, k is a game's parameter, and the others are its position.

    A list that ends at `last_in_view` is taken to go on.

    >>> claim = parse_claim("n mod 7 in {0, 2}", ("n",))
    >>> [n for n in range(10) if claim({"n": n})]
    [0, 2, 7, 9]
    >>> print(parse_claim("the 3 times table plus one", ("n",)).reading)
    Read as: n is 1 more than a multiple of 3.
    """
    if len(text) > MAX_RULE_LENGTH:
        raise TextError("A rule can have at most {limit} characters.", MAX_RULE_LENGTH, limit=MAX_RULE_LENGTH)
    tokens = Tokens(text, m_is_k="k" in letters)
    if tokens.peek().kind is Kind.END:
        raise TextError("Type a rule, such as {name} mod 3 = 0.", name=letters[0])
    while tokens.accept_pattern(_OPENING):
        pass
    reader = RuleReader(tokens, letters, [name for name in letters if name != "k"], last_in_view)
    first, term = tokens.peek(), reader.read().whole()
    # After signs, as in n = 4!, an exclamation mark may be a factorial.
    tokens.accept_pattern("[.?。] $" if set(text) & set("=<>") else "[.?。!]+ $")
    tokens.expect_end()
    if not nim_value:
        reader.as_condition(term, first)
    elif term.is_condition:
        raise TextError(
            "A nim value is a number, such as {name} mod 3. This is a condition.", name=letters[0]
        )
    return TypedRule(text, term.evaluate, term.words, nim_value, reader.step_without_start)
