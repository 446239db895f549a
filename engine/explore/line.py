"""One game on one pile, and what has been found out about it so far."""

import numpy as np

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.messages import Message
from laststone.engine.core.period import Period
from laststone.engine.core.picture import Picture
from laststone.engine.core.work import Progress
from laststone.engine.explore.cells import NOT_KNOWN, PENDING, Codes, filled
from laststone.engine.pictures.count import Count
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.subtraction.solver import SubtractionSolver
from laststone.engine.rulesets.subtraction.values.arrays import value_array
from laststone.engine.rulesets.subtraction.values.base import Values
from laststone.engine.rulesets.subtraction.values.cache import TABLES
from laststone.engine.rulesets.subtraction.values.formulas import find_formula
from laststone.engine.rulesets.subtraction.values.runs import Runs
from laststone.engine.rulesets.subtraction.values.scaled import Scaled, common_divisor, divided
from laststone.engine.rulesets.subtraction.values.search import table_limit
from laststone.engine.rulesets.subtraction.values.source import find_values, instant_values, periodic_values
from laststone.engine.rulesets.subtraction.values.table import Table

_LEAST_AHEAD = 1_024
_REFUSED_TOGETHER = 100_000


class Line:
    """Positions are given as the numbers that players see. `nim` asks for nim values as well as verdicts.

    One thread may `learn` and `prove` while another reads: each finding is stored by one assignment.
    """

    def __init__(self, rules: Rules, picture: Picture) -> None:
        self.rules, self.picture = rules, picture
        self.counts_up = isinstance(picture, Count)
        self.last = last_position(picture)
        self.periods: dict[bool, Period | None] = {}
        """By `nim`, once searched for. None where none was proved."""
        self.searched_up_to = 0
        self._values: dict[bool, Values] = {}
        self._refusals: dict[bool, tuple[int, Message]] = {}
        if formula := find_formula(rules.takes):
            self._keep_proved(formula, nim=True)

    def piles(self, numbers: range) -> range:
        """The piles that the numbers stand for, and the other way round."""
        target = self.picture.last
        return range(target + 1 - numbers.stop, target + 1 - numbers.start) if self.counts_up else numbers

    def values(self, nim: bool) -> Values | None:
        """Those that reach furthest."""
        full, outcomes = self._values.get(True), None if nim else self._values.get(False)
        if full is None or outcomes is None:
            return full or outcomes
        return full if _reach(full) >= _reach(outcomes) else outcomes

    def reach(self, nim: bool) -> int:
        """The largest pile that is answered, or -1."""
        return _reach(self.values(nim))

    def solver(self, pile: int, nim: bool) -> SubtractionSolver | None:
        values = self.values(nim)
        return SubtractionSolver(self.rules, values) if values and values.reaches(pile) else None

    def refusal(self, pile: int, nim: bool) -> Message | None:
        """Why the pile cannot be answered, once that has been tried."""
        least, reason = self._refusals.get(nim, (0, None))
        return reason if pile >= least and pile > self.reach(nim) else None

    def codes(self, numbers: range, nim: bool) -> Codes:
        piles, values = self.piles(numbers), self.values(nim)
        known = min(max(_reach(values) + 1 - piles.start, 0), len(piles))
        codes = filled(len(piles), PENDING)
        if nim in self._refusals:
            codes[min(max(self._refusals[nim][0] - piles.start, 0), len(piles)) :] = NOT_KNOWN
        if values and known:
            run = value_array(values, piles.start, known)
            codes[:known] = run << 1 if nim else 0
            shift = SubtractionSolver(self.rules, values).shift
            skipped = max(shift - piles.start, 0)
            if skipped < known:
                below = value_array(values, piles.start + skipped - shift, known - skipped) if shift else run
                codes[skipped:known] |= below == 0
        return np.flip(codes) if self.counts_up else codes

    def lacks(self, numbers: range, nim: bool) -> bool:
        """Whether `learn` has anything left to try."""
        piles = self.piles(numbers)
        unanswered = max(self.reach(nim) + 1, piles.start)
        return unanswered < piles.stop and not self.refusal(unanswered, nim)

    def learn_at_once(self, numbers: range, nim: bool) -> None:
        if self.lacks(numbers, nim):
            self._keep(instant_values(self.rules.takes, self.piles(numbers)[-1], nim=nim))

    def learn(self, numbers: range, nim: bool, progress: Progress) -> None:
        """Work until each of the numbers is answered or refused."""
        piles, takes = self.piles(numbers), self.rules.takes
        limit = table_limit(takes, nim=nim)
        # Going ahead of what is asked for saves starting afresh at each step of a scroll.
        pile = max(piles[-1], min(piles[-1] * 5 // 4 + _LEAST_AHEAD, limit))
        while self.lacks(numbers, nim):
            if nim in self._refusals:
                pile = min(piles[-1], self._refusals[nim][0] - 1)
            try:
                self._keep(find_values(takes, pile, nim=nim, progress=progress))
            except NotKnownError as error:
                self._refusals[nim] = self._first_refused(pile, piles, limit), error.message

    def _first_refused(self, pile: int, asked: range, limit: int) -> int:
        """The piles just below a refused one are refused with it, if they allow the same takes."""
        if pile <= limit:
            return pile if pile > asked[-1] else asked.start
        starts = [first for first, _ in self.rules.takes.spans if first <= pile]
        return max([limit + 1, asked.start - _REFUSED_TOGETHER, *starts])

    def prove_at_once(self, nim: bool) -> None:
        if nim in self.periods:
            return
        if not self.rules.takes.has_period:
            self.periods[nim] = None
        elif values := instant_values(self.rules.takes, MAX_NUMBER**2, nim=nim):
            self._keep_proved(values, nim=nim)

    def prove(self, nim: bool, progress: Progress) -> None:
        self.prove_at_once(nim)
        if nim in self.periods:
            return
        takes = self.rules.takes
        try:
            self._keep_proved(periodic_values(takes, nim=nim, progress=progress), nim=nim)
        except NotKnownError:
            divisor = common_divisor(takes)
            table = TABLES.get(divided(takes, divisor) if divisor > 1 else takes, nim=nim)
            if table and table.reach:
                self.searched_up_to = max(self.searched_up_to, table.reach * divisor)
            self.periods[nim] = None

    @property
    def bytes_held(self) -> int:
        inner = (each.inner if isinstance(each, Scaled) else each for each in list(self._values.values()))
        return sum(table.bytes_held for table in inner if isinstance(table, Table | Runs))

    def forget_tables(self) -> None:
        self._values = {}

    def _keep(self, values: Values | None) -> None:
        if values and _reach(values) > _reach(self._values.get(values.has_nim_values)):
            self._values[values.has_nim_values] = values

    def _keep_proved(self, values: Values, *, nim: bool) -> None:
        self._keep(values)
        if (outcomes := SubtractionSolver(self.rules, values).outcome_period) or not nim:
            self.periods[False] = outcomes
        if nim:
            self.periods[True] = values.nim_period


def last_position(picture: Picture) -> int:
    return picture.last if isinstance(picture, Count) else MAX_NUMBER


def _reach(values: Values | None) -> int:
    return -1 if values is None else MAX_NUMBER**2 if values.reach is None else values.reach
