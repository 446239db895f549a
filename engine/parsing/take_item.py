"""One part of a typed list of takes, and the takes that it stands for once k has a value."""

from collections.abc import Callable, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from laststone.engine.core.errors import TextError
from laststone.engine.core.limits import MAX_LISTED_TAKES
from laststone.engine.core.messages import phrase
from laststone.engine.parsing.ambiguity import may_mean
from laststone.engine.parsing.arithmetic import Expression, Variables
from laststone.engine.parsing.numbers import within_limits
from laststone.engine.parsing.take_names import continuation_of, named_sets_starting_with
from laststone.engine.takes.endless import Endless, Powers, Progression
from laststone.engine.takes.sets import Span, Takes

Meaning = Callable[..., list[Span] | Endless]

_UNCLEAR_DOTS = phrase(
    "It is not clear how “{text}” goes on. Start with three rising numbers that have one difference "
    "or one ratio, such as 1, 3, 5, ... or 1, 2, 4, ..."
)


class Item(NamedTuple):
    """`meaning` is one of the methods below. It is called with the values of the `numbers`."""

    meaning: Meaning
    numbers: list[Expression]
    text: str
    offset: int

    @property
    def is_single(self) -> bool:
        return self.meaning is Item.span and len(self.numbers) == 1

    def at(self, variables: Variables) -> list[Span] | Endless:
        return self.meaning(
            self, *(within_limits(each(variables), self.text, self.offset) for each in self.numbers)
        )

    def span(self, first: int, last: int | None = None) -> list[Span]:
        if last is not None and first > last:
            raise self._error(phrase("The range “{text}” runs backwards."))
        return [(self._take(first), last or first)]

    def powers(self, base: int, first: int = 1) -> Endless:
        if base < 2:
            raise self._error(phrase("“{text}” needs a base of 2 or more."))
        return Powers(base, self._take(first))

    def progression(self, first: int, step: int | None = None) -> Endless:
        if step == 0:
            raise self._error(phrase("The step must be at least 1."))
        return Progression(self._take(first), step or first)

    def endless_dots(self, *terms: int) -> Endless:
        """`1, 3, 5, ...`"""
        if len(terms) < 3:
            raise self._error(_UNCLEAR_DOTS)
        if continuation_of(terms) is None and (named := named_sets_starting_with(terms)):
            raise may_mean(self.text, self.offset, [str(part) for part in named])
        return self._continued(terms)

    def dots_to(self, last: int, *terms: int) -> list[Span]:
        """`1, 3, ..., 9`"""
        if spans := _up_to(self._continued(terms), last):
            return spans
        raise self._error(
            phrase("“{text}” does not land on its last number. Change that, or list every take.")
        )

    def dots_between(self, last: int, *terms: int) -> list[Span]:
        """`1, 3, 5 ... 9`: a progression if three terms show one. Otherwise it may be a range."""
        as_range, as_progression = self._both_readings(last, terms)
        if as_progression and (len(terms) > 2 or Takes.of(as_progression) == Takes.of(as_range)):
            return as_progression
        raise self._range_or_progression(last, terms, lands=bool(as_progression))

    def loose_range(self, last: int, *terms: int) -> list[Span]:
        """`2, 4, 6 up to 20`: a range, unless three terms show a progression that lands on its end."""
        as_range, as_progression = self._both_readings(last, terms)
        if as_progression and len(terms) > 2 and Takes.of(as_progression) != Takes.of(as_range):
            raise self._range_or_progression(last, terms, lands=True)
        return as_range

    def terms_and_up_to(self, last: int, *terms: int) -> list[Span]:
        """`2, 4, 6, up to 20`: the terms and 1..20, unless they show a progression that lands on the end."""
        as_range = [(self._take(term), term) for term in terms] + self.span(1, last)
        as_progression = _up_to(continuation_of(terms), last)
        if as_progression and Takes.of(as_progression) != Takes.of(as_range):
            listed = ", ".join(map(str, terms))
            raise may_mean(self.text, self.offset, [f"{listed}, ..., {last}", str(Takes.of(as_range))])
        return as_range

    def _both_readings(self, last: int, terms: Sequence[int]) -> tuple[list[Span], list[Span]]:
        """With a range from the latest term, and as a progression, which is empty if there is none."""
        singles = [(self._take(term), term) for term in terms[:-1]]
        return singles + self.span(terms[-1], last), _up_to(continuation_of(terms), last)

    def _range_or_progression(self, last: int, terms: Sequence[int], *, lands: bool) -> TextError:
        listed = ", ".join(map(str, terms))
        progression = [f"{listed}, ..., {last}"] if lands else []
        return may_mean(self.text, self.offset, [*progression, f"{listed}..{last}"])

    def _continued(self, terms: Sequence[int]) -> Endless:
        if (whole := continuation_of(terms)) is None:
            raise self._error(_UNCLEAR_DOTS)
        self._take(terms[0])
        return whole

    def _take(self, take: int) -> int:
        if take == 0:
            raise self._error(phrase("“{text}” allows a take of 0. The least is 1."))
        return take

    def _error(self, template: str) -> TextError:
        return TextError(template, self.offset, text=self.text)


def _up_to(whole: Endless | None, last: int) -> list[Span]:
    """The members up to `last`, or none if that is not one of them. Too many are cut off past the limit."""
    if whole is None or (isinstance(whole, Progression) and last not in whole):
        return []
    if isinstance(whole, Progression) and whole.step == 1:
        return [(whole.first, last)]
    takes = list(islice(takewhile(last.__ge__, whole), MAX_LISTED_TAKES + 1))
    return [(take, take) for take in takes] if last in takes or len(takes) > MAX_LISTED_TAKES else []
