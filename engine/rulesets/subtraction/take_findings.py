"""Explore's findings for a subtraction game: whole runs of codes from its values, and proved periods."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from math import isqrt
from typing import Self

import numpy as np

from laststone.engine.charts.codes import NOT_KNOWN, PENDING, Codes, filled, overlap
from laststone.engine.charts.findings import (
    LEAST_CHECKED,
    Patch,
    PatternInWords,
    Region,
    three_times_largest,
)
from laststone.engine.charts.periodic import NimValueFindings
from laststone.engine.charts.sums import codes_of_sums
from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_CHECKED_POSITIONS, MAX_NUMBER
from laststone.engine.core.messages import Message
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress, part_of
from laststone.engine.rulesets.subtraction.period_words import (
    ProvedPeriod,
    no_pattern,
    pattern_of,
)
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.subtraction.solver import SubtractionSolver
from laststone.engine.rulesets.subtraction.values.arrays import value_array
from laststone.engine.rulesets.subtraction.values.cache import TABLES
from laststone.engine.rulesets.subtraction.values.formulas import find_formula
from laststone.engine.rulesets.subtraction.values.runs import RunValues
from laststone.engine.rulesets.subtraction.values.scaled import Scaled, common_divisor, divided
from laststone.engine.rulesets.subtraction.values.search import table_limit
from laststone.engine.rulesets.subtraction.values.source import find_values, instant_values, periodic_values
from laststone.engine.rulesets.subtraction.values.sweep import few_takes, sweep_values
from laststone.engine.rulesets.subtraction.values.tabulated import TabulatedValues
from laststone.engine.solving.pile_values import PileValues
from laststone.engine.takes.sets import ANY, Takes

_LEAST_AHEAD = 1_024
_REFUSED_TOGETHER = 100_000
_MOST_ENDLESS_TAKES = 1_000
_LEAST_CHECKED_OF_TWO = 300
# Past this, a period for each game is likely to be quicker than a table from 0.
_LONGEST_SWEEP = 8_192


@dataclass(frozen=True, eq=False)
class SubtractionFindings(NimValueFindings):
    """Each mapping has outcomes at False and nim values at True. Two piles always need nim values."""

    rules: Rules
    searched_up_to: int = 0
    _values: Mapping[bool, PileValues] = field(default_factory=dict)
    _refusals: Mapping[bool, tuple[int, Message]] = field(default_factory=dict)

    @classmethod
    def of(cls, rules: Rules) -> Self:
        formula = find_formula(rules.takes)
        return cls(rules)._with_proved(formula, nim=True) if formula else cls(rules)

    def values(self, nim: bool) -> PileValues | None:
        """The values in hand that reach furthest. With `nim`, outcomes alone will not do."""
        full, outcomes = self._values.get(True), None if nim else self._values.get(False)
        return full if _reach(full) >= _reach(outcomes) else outcomes

    def reach(self, nim: bool) -> int:
        """The largest pile that is answered, or -1."""
        return _reach(self.values(nim))

    def solver(self, position: Position, nim: bool) -> SubtractionSolver | None:
        values = self.values(nim or len(position) > 1)
        return SubtractionSolver(self.rules, values) if values and values.reaches(max(position)) else None

    def refusal(self, position: Position, nim: bool) -> Message | None:
        pile, nim = max(position), nim or len(position) > 1
        least, reason = self._refusals.get(nim, (0, None))
        return reason if pile >= least and pile > self.reach(nim) else None

    def solved_at_once(self, position: Position, nim: bool) -> Self:
        if self.is_settled(position, nim):
            return self
        return self._with_values(instant_values(self.takes, max(position), nim=nim or len(position) > 1))

    def solved(self, position: Position, nim: bool, progress: Progress) -> Self:
        return self._with_piles_solved(
            range(max(position), max(position) + 1), nim or len(position) > 1, progress
        )

    def reached(self, position: Position, among: Region) -> Iterator[Region]:
        own = [range(pile, pile + 1) for pile in position]
        for index, pile in enumerate(position):
            for run in _piles_reached(self.takes, pile, among[index]):
                yield *own[:index], run, *own[index + 1 :]

    def targets(self, pile: int, most: int) -> list[range] | None:
        if self.takes.endless and self.takes.first(most + 1)[-1] <= pile:
            return None
        runs = list(islice(_piles_reached(self.takes, pile, range(pile)), most + 1))
        return runs if len(runs) <= most else None

    def codes(self, region: Region, nim: bool) -> Codes:
        if len(region) > 1:
            return self._codes_of_several(region, nim)
        (piles,), codes = region, self.patch.read(region, nim)
        if self.patch.covers(region, nim):
            return codes
        values = self.values(nim)
        known = min(max(_reach(values) + 1 - piles.start, 0), len(piles))
        if nim in self._refusals:
            codes[min(max(self._refusals[nim][0] - piles.start, 0), len(piles)) :] = NOT_KNOWN
        if values and known:
            run = value_array(values, piles.start, known)
            codes[:known] = run << 1 if nim else 0
            shift = SubtractionSolver(self.rules, values).one_pile.shift
            skipped = max(shift - piles.start, 0)
            if skipped < known:
                below = value_array(values, piles.start + skipped - shift, known - skipped) if shift else run
                codes[skipped:known] |= below == 0
        return codes

    def _codes_of_several(self, region: Region, nim: bool) -> Codes:
        values = self.values(nim=True)
        known = tuple(overlap(run, range(_reach(values) + 1)) for run in region)
        answers = None
        if values and all(known):
            runs = [[*map(int, values.segment(run.start, run.stop))] for run in known]
            answers = codes_of_sums(runs, nim=nim, misere=self.rules.misere)
            if known == region:
                return answers
        codes = filled(tuple(map(len, region[::-1])), PENDING)
        for axis, run in enumerate(region[::-1]):
            codes.swapaxes(0, axis)[self.codes((run,), nim=True) == NOT_KNOWN] = NOT_KNOWN
        if answers is not None:
            codes[tuple(map(slice, answers.shape))] = answers
        return codes

    def with_region_solved_at_once(self, region: Region, nim: bool) -> Self:
        return self.solved_at_once(tuple(run[-1] for run in region), nim)

    def lacks(self, region: Region, nim: bool) -> bool:
        return super().lacks(region, nim) and any(self._lacks(run, nim or len(region) > 1) for run in region)

    def _lacks(self, piles: range, nim: bool) -> bool:
        unanswered = max(self.reach(nim) + 1, piles.start)
        return unanswered < piles.stop and not self.refusal((unanswered,), nim)

    def with_region_solved(self, region: Region, nim: bool, progress: Progress) -> Self:
        found, share = self, 1 / len(region)
        for index, piles in enumerate(reversed(region)):
            found = found._with_piles_solved(
                piles, nim or len(region) > 1, part_of(progress, index * share, share)
            )
        return found

    def _with_piles_solved(self, piles: range, nim: bool, progress: Progress) -> Self:
        found, limit = self, table_limit(self.takes, nim=nim)
        # Going ahead of what is asked for saves starting afresh for each next pile.
        pile = max(piles[-1], min(piles[-1] * 5 // 4 + _LEAST_AHEAD, limit))
        while found._lacks(piles, nim):
            if nim in found._refusals:
                pile = min(piles[-1], found._refusals[nim][0] - 1)
            try:
                found = found._with_values(find_values(self.takes, pile, nim=nim, progress=progress))
            except NotKnownError as error:
                refusal = self._first_refused(pile, piles, limit), error.message
                found = replace(found, _refusals={**found._refusals, nim: refusal})
        return found

    def _first_refused(self, pile: int, asked: range, limit: int) -> int:
        """The piles just below a refused one are refused with it, if they allow the same takes."""
        if pile <= limit:
            return pile if pile > asked[-1] else asked.start
        starts = [first for first, _ in self.takes.spans if first <= pile]
        return max([limit + 1, asked.start - _REFUSED_TOGETHER, *starts])

    def last_to_check(self, games: Sequence[Takes], *, two_piles: bool) -> int:
        most = (
            isqrt(MAX_CHECKED_POSITIONS) if two_piles else MAX_CHECKED_POSITIONS // max(len(games), 1)
        ) - 1
        for takes in games:
            if most > (limit := table_limit(takes, nim=two_piles)) and not find_formula(takes):
                most = limit
        return three_times_largest(games, _LEAST_CHECKED_OF_TWO if two_piles else LEAST_CHECKED, most)

    def proved_at_once(self, nim: bool) -> Self:
        if nim in self.periods:
            return self
        if not self.takes.has_period:
            return replace(self, _periods={**self.periods, nim: None})
        values = instant_values(self.takes, MAX_NUMBER**2, nim=nim)
        return self._with_proved(values, nim=nim) if values else self

    def proved(self, nim: bool, progress: Progress) -> Self:
        if nim in (found := self.proved_at_once(nim)).periods:
            return found
        try:
            return self._with_proved(periodic_values(self.takes, nim=nim, progress=progress), nim=nim)
        except NotKnownError:
            divisor = common_divisor(self.takes)
            table = TABLES.get(divided(self.takes, divisor) if divisor > 1 else self.takes, nim=nim)
            searched = max(self.searched_up_to, ((table and table.reach) or 0) * divisor)
            return replace(self, searched_up_to=searched, _periods={**self.periods, nim: None})

    @cached_property
    def proved_period(self) -> ProvedPeriod | None:
        period = self.periods.get(False)
        return ProvedPeriod(self.rules, period, self.values(nim=False)) if period else None

    def pattern(self, picture: Picture) -> PatternInWords | None:
        if self.proved_period:
            return pattern_of(self.proved_period, picture)
        is_searched = False in self.periods
        return no_pattern(self.takes, self.searched_up_to, self.reach(nim=False)) if is_searched else None

    # For one row for each k.

    @property
    def takes(self) -> Takes:
        return self.rules.takes

    @classmethod
    def solved_together(
        cls, games: Mapping[int, Self], piles: range, nim: bool, progress: Progress
    ) -> Mapping[int, Self]:
        """Solves small piles in one pass for all the games that have few takes, and returns those games."""
        if (size := piles.stop) > _LONGEST_SWEEP:
            return {}
        few = {k: takes for k, game in games.items() if (takes := few_takes(game.takes, size)) is not None}
        if not few:
            return {}
        values = sweep_values(list(few.values()), size, nim=nim, progress=progress)
        losing = values == 0
        for run, (k, takes) in zip(losing, few.items(), strict=True):
            if games[k].rules.misere:
                shift = takes[0] if takes else size
                run[shift:], run[:shift] = run[: size - shift].copy(), False
        codes = values.astype(np.uint16) << 1 | losing if nim else losing.astype(np.uint16)
        # A copy of each row, so that one that is kept does not keep them all.
        patches = (Patch((range(size),), nim, run.copy()) for run in codes)
        return {k: replace(games[k], patch=patch) for k, patch in zip(few, patches, strict=True)}

    @property
    def bytes_held(self) -> int:
        """The memory that `without_tables` lets go."""
        inner = (each.inner if isinstance(each, Scaled) else each for each in self._values.values())
        return sum(table.bytes_held for table in inner if isinstance(table, TabulatedValues | RunValues))

    def without_tables(self) -> Self:
        return replace(self, _values={})

    def _with_values(self, values: PileValues | None) -> Self:
        if values and _reach(values) > _reach(self._values.get(values.has_nim_values)):
            return replace(self, _values={**self._values, values.has_nim_values: values})
        return self

    def _with_proved(self, values: PileValues, *, nim: bool) -> Self:
        periods = dict(self.periods)
        if (outcomes := SubtractionSolver(self.rules, values).outcome_period) or not nim:
            periods[False] = outcomes
        if nim:
            periods[True] = values.nim_period
        return replace(self._with_values(values), _periods=periods)


def _reach(values: PileValues | None) -> int:
    return -1 if values is None else MAX_NUMBER**2 if values.reach is None else values.reach


def _piles_reached(takes: Takes, pile: int, among: range) -> Iterator[range]:
    """The runs of piles, among those given, that one move from the pile leaves."""
    least, most = max(pile - among.stop + 1, 1), pile - among.start
    spans = [(1, pile)] if takes == ANY else [*takes.spans, *_endless_takes(takes, least, most)]
    for first, last in spans:
        if run := range(pile - min(last, most), pile - max(first, least) + 1):
            yield run


def _endless_takes(takes: Takes, least: int, most: int) -> Iterator[tuple[int, int]]:
    for part in takes.endless:
        take: int | None = least - 1
        for _ in islice(range(least, most + 1), _MOST_ENDLESS_TAKES):
            if take is None or (take := part.above(take)) is None or take > most:
                break
            yield take, take
