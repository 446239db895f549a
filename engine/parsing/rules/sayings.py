"""Reads what a rule says in words, as children say it, in English and Chinese.

The patterns are for `Tokens.accept_pattern`, where a space stands for any spaces, or none.
"""

import operator
import re
from collections.abc import Sequence
from itertools import pairwise

from laststone.engine.core.messages import Message, phrase
from laststone.engine.parsing.arithmetic import Variables, check_nesting
from laststone.engine.parsing.dots import accept_dots
from laststone.engine.parsing.rules import sets
from laststone.engine.parsing.rules.exact import PHI, Exact
from laststone.engine.parsing.rules.lists import continued, ended
from laststone.engine.parsing.rules.numbers import NUMBER_WORD, NumberReader, value_of_word
from laststone.engine.parsing.rules.sets import NumberSet
from laststone.engine.parsing.rules.terms import Term, UnclearError, all_hold, compared, letter, number
from laststone.engine.parsing.tokens import Token, Tokens

_RANK = "zeroth|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth"
_RANKS = _RANK.split("|")
_NUMBER = f"(?:[0-9]+|{NUMBER_WORD})"
_THE = "(?:in )?(?:the |an? )?"
_EACH_TIME = "(?: (?:each|every) time)?"

_NAMED = (
    (f"{_THE}evens?(?: numbers?)?|偶数|双数", sets.EVEN),
    (f"{_THE}odds?(?: numbers?)?|奇数|单数", sets.ODD),
    (f"{_THE}(?:perfect )?squares?(?: numbers?)?|(?:完全)?平方数", sets.SQUARES),
    (f"{_THE}(?:perfect )?cubes?(?: numbers?)?|立方数", sets.CUBES),
    (f"{_THE}triang(?:ular|le)(?: numbers?)?|三角形?数", sets.TRIANGULAR),
    (f"{_THE}primes?(?: numbers?)?|质数|素数", sets.PRIMES),
    (f"{_THE}fibon[a-z]+(?: numbers?| sequence)?|斐波那契数?列?", sets.FIBONACCI),
    (
        "add(?:ing)? (?:up )?the (?:last (?:2|two)|(?:2|two) before)(?: numbers?| it| together)*"
        "|前两个数?(?:相加|的和)",
        sets.FIBONACCI,
    ),
    (f"doubl(?:e|ing)(?: it)?{_EACH_TIME}", sets.powers_of(number(2))),
)
_MULTIPLES_OF = (
    f"{_THE}mult[a-z]+ of|divisible by|groups of|lots of|(?:can )?(?:be )?divided? (?:it |them )?by"
)
_TIMES_TABLE = "(?:x|times?) tables?|的倍数"
_PLUS = r"(?:, )?(?:and |then )*(?:plus|add(?: on)?|\+|加上?|多)"
_MINUS = "(?:, )?(?:and |then )*(?:minus|take away|subtract|-|减去?|少)"
_MORE_OR_LESS = "more than|(?P<less>less|fewer) than"

_START = "(?:, )?(?:and )?(?:start(?:ing|s)? (?:at|from|with|on)|from|从)"
_JOINED = "(?:, )?(?:and |then |it |you )*"
_COUNTING = "(?:count(?:ing|s)?(?: up)?|go(?:ing|es)? up|jump(?:ing|s)?) (?:in steps of|in|by)"
_IN_STEPS = (
    f"(?:{_COUNTING}) (?P<step>{_NUMBER})(?:['’]?s|es)?{_EACH_TIME}",
    f"every (?P<step>{_RANK}|{_NUMBER})(?:th|rd|nd|st)?(?: one| number| stone)?",
    f"(?P<step>{_NUMBER})(?:['’]?s|es)",
)
_ADDING = f"(?:keep )?(?:add(?:ing|s)?(?: on)?|plus|每次加) (?P<step>{_NUMBER}){_EACH_TIME}"
_TAKING = (
    "(?:keep )?(?:tak(?:e|ing) away|subtract(?:ing)?|minus|(?:go(?:ing|es)?|count) (?:down|back) (?:in|by)"
    f"|每次减) (?P<step>{_NUMBER})(?:['’]?s|es)?{_EACH_TIME}"
)

_LAST_AFTER_AND = rf"(?:, )?(?:(?:and |then |和)+)(?={_NUMBER} (?:$|[,.…!。)]|and|then|etc|等))"

_FILLER = "(?:(?:all|the|piles?|numbers?|they|are|is|have|has|in|each|size|of|stones|sides{}) )*"
_SAME = "{filler}(?:same|equal|match(?:ing)?|mirror|doubles) {filler}|{chinese}(?:一样多?|相等|相同)"
_SAME_OF_TWO = _SAME.format(filler=_FILLER.format("|both|two|2|halves|a(?= mirror)"), chinese="两?[堆个]?数?")
_SAME_OF_MORE = _SAME.format(filler=_FILLER.format(""), chinese="(?:每堆)?都")
_PARTNERS = "(?:(?:every|each|all) )?groups? (?:has|have) (?:a )?(?:partner|pair)s?|groups pair up"
_NIM_SUM = "nim (?:- )?sum|xor|异或和?"
_GAP_GROWS = f"(?:gap|difference) (?:grows|goes up|gets bigger) by (?:1|one){_EACH_TIME}|差每次[加多大] [1一]"


class StartMissingError(UnclearError):
    """The rule says how far apart the losing positions are, but not where they start."""

    def __init__(self, step: int, offset: int = 0) -> None:
        question = phrase("Starting where? Say it like this: start at 2 and add {step}.")
        super().__init__(question, offset, step=str(step))
        self.step = step


class SayingsReader(NumberReader):
    def __init__(
        self,
        tokens: Tokens,
        letters: Sequence[str],
        position: Sequence[str] = (),
        last_in_view: int | None = None,
    ) -> None:
        """Words with no subject, such as "even", speak of the letters in `position`."""
        super().__init__(tokens, letters)
        self._position, self._last_in_view = [*map(letter, position)], last_in_view
        self.step_without_start: int | None = None
        """Set by words such as "it goes up in 4s", which are read as starting at 0."""

    def _read_set(self) -> NumberSet:
        """What follows "n is". A lone number is the set of that number."""
        first = self._tokens.peek()
        if named := self._read_set_by_name():
            return named
        amount = self.read_number()
        return self._read_set_after(amount, first) or sets.among([amount])

    def _read_set_by_name(self) -> NumberSet | None:
        """A set whose words do not start with a number."""
        tokens = self._tokens
        for pattern, named in _NAMED:
            if tokens.accept_pattern(pattern):
                return named
        if tokens.accept_pattern(f"{_THE}powers? of"):
            return self._read_shift(sets.powers_of(self._read_number_after_of("powers of")))
        if tokens.accept_pattern(_MULTIPLES_OF):
            return self._read_multiples(self._read_number_after_of("multiples of"))
        if tokens.accept_pattern("能被"):
            divisor = self.read_number()
            return sets.multiples_of(divisor) if tokens.accept_pattern("整除的?数?") else self._fail()
        if tokens.accept_pattern(f"(?:(?:in )?the|比) (?={_NUMBER})"):
            first = tokens.peek()
            return self._read_set_after(self.read_number(), first) or self._fail()
        return self._read_steps() if len(self._position) == 1 else None

    def _read_set_after(self, amount: Term, first: Token) -> NumberSet | None:
        """What follows the first number of "4 times table", "1 more than a square" or "0, 4, 8"."""
        tokens = self._tokens
        if tokens.accept_pattern(_TIMES_TABLE):
            return self._read_multiples(amount)
        if tokens.accept_pattern("的(?:幂次?|次幂|次方)"):
            return self._read_shift(sets.powers_of(amount))
        if words := tokens.accept_pattern(_MORE_OR_LESS):
            self._depth += 1
            check_nesting(self._depth, first.offset)
            numbers = sets.shifted(self._read_set(), amount, is_less=bool(words["less"]))
            self._depth -= 1
            return numbers
        goes_on = tokens.sees(f"[,;]|(?={_NUMBER})|{_LAST_AFTER_AND}")
        if goes_on and not amount.is_condition and amount.fixed_value is not None:
            return self._read_list(amount, first, is_bare=True)
        return None

    def _read_number_after_of(self, words: str) -> Term:
        """In "multiples of k + 1" the sum is the number. With two plain numbers, it may not be."""
        first = self._tokens.peek()
        if found := self._tokens.sees(r"([0-9]+) ([+-]) ([0-9]+)(?! [-+*^a-z](?![a-z]))"):
            base, sign, amount = found.groups()
            raise _two_meanings(
                f"{words} {found[0]}",
                f"{words} ({base} {sign} {amount})",
                f"{words} {base} {'plus' if sign == '+' else 'minus'} {amount}",
                first,
            )
        return self.read_number()

    def _read_multiples(self, step: Term) -> NumberSet:
        tokens, first, multiples = self._tokens, self._tokens.peek(), sets.multiples_of(step)
        more = f"(?:, )?and (?P<amount>{_NUMBER}) (?P<way>more|less)"
        if found := tokens.accept_pattern(f"{more} than (?:those|them|that)"):
            amount = number(_value(found["amount"]))
            return sets.united([multiples, sets.shifted(multiples, amount, is_less=found["way"] == "less")])
        if found := tokens.accept_pattern(f"{more}(?! than)"):
            shift = f"{_value(found['amount'])} {found['way']} than"
            raise _two_meanings(
                tokens.typed_since(first).lstrip(", "),
                f"{shift} a multiple of {step.words}",
                f"multiples of {step.words}, and {shift} those",
                first,
            )
        return self._read_shift(multiples)

    def _read_shift(self, numbers: NumberSet) -> NumberSet:
        """The "plus 1" that may follow a set."""
        if self._tokens.accept_pattern(_PLUS):
            return sets.shifted(numbers, self.read_number())
        if self._tokens.accept_pattern(_MINUS):
            return sets.shifted(numbers, self.read_number(), is_less=True)
        return numbers

    def _read_steps(self) -> NumberSet | None:
        """Such as "start at 1 and add 3", or "it goes up in 3s from 1"."""
        tokens, first = self._tokens, self._tokens.peek()
        start = self._read_start()
        if start is not None:
            tokens.accept_pattern(_JOINED)
        counting = next(filter(None, map(tokens.accept_pattern, _IN_STEPS)), None)
        rising = counting or tokens.accept_pattern(_ADDING)
        found = rising or (tokens.accept_pattern(_TAKING) if start is not None else None)
        if not found:
            return None if start is None else self._fail()
        step = _value(found["step"])
        if start is None and (start := self._read_start()) is None:
            if not counting:
                raise StartMissingError(step, first.offset)
            start, self.step_without_start = 0, step
        signed = step if rising else -step
        return self._continued([start, start + signed, start + 2 * signed], first)

    def _read_start(self) -> int | None:
        found = self._tokens.accept_pattern(f"{_START} (?P<start>{_NUMBER})(?: 开始)?")
        return _value(found["start"]) if found else None

    def _read_list(self, start: Term, first: Token, *, is_bare: bool) -> NumberSet:
        """A list between braces goes on only if it has dots. A bare one always does."""
        tokens, members = self._tokens, [start.whole()]
        separator = f"{_LAST_AFTER_AND}|[,;]|(?={_NUMBER})" if is_bare else ","
        while not (has_dots := accept_dots(tokens)) and tokens.accept_pattern(separator):
            if has_dots := accept_dots(tokens):
                break
            members.append(self.read_number())
        if not (has_dots or is_bare):
            return sets.among(members)
        terms = [value for member in members if (value := member.fixed_value) is not None]
        numbers = self._continued(terms if len(terms) == len(members) else [], first)
        if has_dots and tokens.accept_pattern(f",|(?:up )?to|(?={_NUMBER})"):
            end, is_rising = self.read_number(), terms[0] < terms[-1]
            return ended(numbers, end, is_rising=is_rising, last_in_view=self._last_in_view)
        return numbers

    def _continued(self, terms: Sequence[int], first: Token) -> NumberSet:
        if numbers := continued(terms, self._last_in_view):
            return numbers
        question = phrase("It is not clear how “{text}” goes on. Check the numbers, and add a few more.")
        raise UnclearError(question, first.offset, text=self._tokens.typed_since(first))

    def _read_about_position(self) -> Term | None:
        """Words that have no subject."""
        if len(self._position) == 1:
            numbers = self._read_remainders() or self._read_set_by_name()
            return numbers.has(self._position[0]) if numbers else None
        return self._read_about_piles() if self._position else None

    def _read_remainders(self) -> NumberSet | None:
        """Such as "1 or 2 more than a multiple of 11"."""
        amounts = f"((?:{_NUMBER} , ){{0,8}}{_NUMBER} or {_NUMBER})"
        found = self._tokens.accept_pattern(f"{amounts} (?:{_MORE_OR_LESS})")
        if not found:
            return None
        numbers, is_less = self._read_set(), bool(found["less"])
        each = (number(_value(word)) for word in re.findall(_NUMBER, found[1]))
        return sets.united([sets.shifted(numbers, amount, is_less=is_less) for amount in each])

    def _read_about_piles(self) -> Term | None:
        tokens, piles = self._tokens, self._position
        if tokens.accept_pattern(_SAME_OF_TWO if len(piles) == 2 else _SAME_OF_MORE):
            return all_hold([compared(operator.eq, *pair) for pair in pairwise(piles)])
        if tokens.sees(_PARTNERS):
            return compared(operator.eq, self._read_nim_sum(_PARTNERS), number(0))
        if len(piles) == 2 and tokens.accept_pattern(_GAP_GROWS):
            return _wythoff_pair(*piles)
        return None

    def _read_atom(self) -> Term:
        if len(self._position) > 1 and self._tokens.sees(_NIM_SUM):
            return self._read_nim_sum(_NIM_SUM)
        return super()._read_atom()

    def _read_nim_sum(self, pattern: str) -> Term:
        first, (start, *others) = self._tokens.peek(), self._position
        self._tokens.accept_pattern(pattern)
        return self._combined(first, start, [("xor", pile) for pile in others])

    def _fail(self) -> NumberSet:
        raise self._tokens.unexpected()


def _value(word: str) -> int:
    if word in _RANKS:
        return _RANKS.index(word)
    return int(word) if word.isdigit() else value_of_word(word)


def _two_meanings(text: str, one: str, other: str, first: Token) -> UnclearError:
    question = phrase("“{text}” can mean two things. Type “{one}” or “{other}”.")
    return UnclearError(question, first.offset, text=text, one=one, other=other)


def _wythoff_pair(a: Term, b: Term) -> Term:
    """The pair with gap g starts at g times the golden ratio, rounded down (Wythoff, 1907)."""

    def evaluate(variables: Variables) -> bool:
        smaller, larger = sorted(operator.index(pile.evaluate(variables)) for pile in (a, b))
        return smaller == (PHI * Exact(larger - smaller)).floor()

    words = Message("the two numbers are (0, 0), (1, 2), (3, 5), (4, 7) or a later pair, in either order")
    return Term(evaluate, words, is_condition=True)
