"""What Explore asks about one game. The defaults need only its `Ruleset`, and a family may do better."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial, reduce
from itertools import islice, product
from math import prod
from operator import contains, ge, xor
from typing import NamedTuple, Protocol, Self, cast

from laststone.engine.charts.codes import CEILING, NOT_KNOWN, PENDING, Codes, filled, overlap
from laststone.engine.charts.style import period_in_words
from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import LastStoneError, NotKnownError
from laststone.engine.core.messages import Argument, Message
from laststone.engine.core.moves import Move
from laststone.engine.core.period import Period
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset, Solver
from laststone.engine.core.work import Progress, no_progress, part_of
from laststone.engine.take_games.rules import TakeRules
from laststone.engine.takes.sets import Takes

Region = tuple[range, ...]
"""The fresh positions with these sizes for each pile. Its codes are indexed backwards: [c, b, a]."""

MOST_ASKED = 4 * 10**6
"""A region with more positions than this is not known, where each must be asked about in turn."""
NO_PERIOD = Message("No period is proved.")
LEAST_CHECKED = 10_000
_MOST_MOVES = 2_000
_MOST_ASKED_AT_ONCE = 600
# It has no divisors that would pass for takes of the game.
_LARGE_PRIME = 9_999_999_967


class KnowsNimValues(Protocol):
    def nim_values(self, position: Position) -> tuple[int, ...]: ...


class PatternInWords(NamedTuple):
    """What Explore says of the pattern of a game's losing positions."""

    result: Message
    proof: Message | None = None


class Patch(NamedTuple):
    """The codes that were worked out for one region. `codes` is None if the region was too large."""

    region: Region
    nim: bool
    codes: Codes | None

    def covers(self, region: Region, nim: bool) -> bool:
        return nim == self.nim and len(region) == len(self.region) and all(map(_within, region, self.region))

    def run(self, piles: range, nim: bool) -> Codes | None:
        """The codes of those single piles, if all are here. It is quick, as a frame asks a thousand games."""
        region, kept_nim, codes = self
        if codes is None or nim != kept_nim or len(region) > 1 or not _within(piles, region[0]):
            return None
        return codes[piles.start - region[0].start : piles.stop - region[0].start]

    def read(self, region: Region, nim: bool) -> Codes:
        if self.codes is not None and self.covers(region, nim):
            return self.codes[_slices(region, self.region)]
        codes = filled(tuple(map(len, region[::-1])), PENDING)
        shared = tuple(map(overlap, region, self.region))
        if all(shared) and self.covers(shared, nim) and len(shared) == len(region):
            part = NOT_KNOWN if self.codes is None else self.codes[_slices(shared, self.region)]
            codes[_slices(shared, region)] = part
        return codes


NO_PATCH = Patch((), False, None)


def _within(part: range, whole: range) -> bool:
    return whole.start <= part.start and part.stop <= whole.stop


def _slices(part: Region, whole: Region) -> tuple[slice, ...]:
    runs = zip(part[::-1], whole[::-1], strict=True)
    return tuple([slice(run.start - outer.start, run.stop - outer.start) for run, outer in runs])


@dataclass(frozen=True, eq=False)
class Findings:
    """What has been found out so far. Reading never waits, and work returns a new value.

    `nim` asks for nim values as well as verdicts.
    """

    rules: Ruleset
    patch: Patch = NO_PATCH
    _solver: Solver | None = None
    _refused: tuple[tuple[Position, Message], ...] = ()

    @property
    def has_nim_values(self) -> bool:
        """If so, its solvers give the `nim_values` of a position's piles, or it replaces `nim_value`."""
        return False

    # One position.

    def solver(self, position: Position, nim: bool) -> Solver | None:
        return self._solver if self._solver and self._solver.covers(position) else None

    def refusal(self, position: Position, nim: bool) -> Message | None:
        """Why there is no solver, once that has been tried here or with smaller piles."""
        alike = (each for each in self._refused if len(each[0]) == len(position))
        return next((reason for least, reason in alike if all(map(ge, position, least))), None)

    def is_settled(self, position: Position, nim: bool) -> bool:
        return bool(self.solver(position, nim) or self.refusal(position, nim))

    def solved_at_once(self, position: Position, nim: bool) -> Self:
        solver = None if self.is_settled(position, nim) else self.rules.instant_solver(position)
        return replace(self, _solver=solver) if solver else self

    def solved(self, position: Position, nim: bool, progress: Progress) -> Self:
        if self.is_settled(position, nim):
            return self
        try:
            return replace(self, _solver=self._solve(position, nim, progress))
        except NotKnownError as error:
            return replace(self, _refused=(*self._refused, (position, error.message)))

    def _solve(self, position: Position, nim: bool, progress: Progress) -> Solver:
        solver = self.rules.solver(position, progress)
        with suppress(NotKnownError):
            return solver.covering_smaller_starts(position, Budget(progress))
        return solver

    def nim_value(self, position: Position) -> int | None:
        """The nim value of a position that has a solver, if the game has nim values."""
        solver = self.solver(position, nim=True) if self.has_nim_values else None
        return reduce(xor, cast(KnowsNimValues, solver).nim_values(position)) if solver else None

    def winning_move(self, position: Position, solver: Solver) -> Move | None:
        """The first winning move. A losing position is not searched, as there may be a million takes."""
        return None if solver.is_losing(position) else next(iter(solver.winning_moves(position)), None)

    def reached(self, position: Position, among: Region) -> Iterator[Region]:
        """The parts of the region that one move leads to."""
        for after in _piles_after(self.rules, position):
            if after is not None and len(after) == len(among) and all(map(contains, among, after)):
                yield tuple(range(pile, pile + 1) for pile in after)

    def targets(self, pile: int, most: int) -> list[range] | None:
        """All that one move leaves, if that is no more than so many runs of single piles."""
        afters = _piles_after(self.rules, (pile,))
        singles = {after[0] for after in afters if after and len(after) == 1}
        if len(afters) == _MOST_MOVES or any(not after or after[1:] for after in afters):
            return None
        firsts = sorted(each for each in singles if each - 1 not in singles)
        lasts = sorted(each for each in singles if each + 1 not in singles)
        runs = [range(first, last + 1) for first, last in zip(firsts, lasts, strict=True)]
        return runs if len(runs) <= most else None

    # Many positions.

    def codes(self, region: Region, nim: bool) -> Codes:
        return self.patch.read(region, nim)

    def lacks(self, region: Region, nim: bool) -> bool:
        """Whether any code is pending."""
        return not self.patch.covers(region, nim)

    def with_region_solved_at_once(self, region: Region, nim: bool) -> Self:
        """As `with_region_solved`, if a few milliseconds will do; else unchanged. The window calls it."""
        if size_of_region(region) > _MOST_ASKED_AT_ONCE:
            return self
        found = self.solved_at_once(tuple(run[-1] for run in region), nim)
        if all(found.solver(position, nim) for position in product(*region)):
            return found.with_region_solved(region, nim, no_progress)
        return found

    def with_region_solved(self, region: Region, nim: bool, progress: Progress) -> Self:
        """These findings, with each position of the region answered or refused."""
        if size_of_region(region) > MOST_ASKED:
            return replace(self, patch=Patch(region, nim, None))
        found, codes = self, filled(tuple(map(len, region[::-1])), NOT_KNOWN)
        across = region[0]

        def code(others: tuple[int, ...], a: int) -> int:
            nonlocal found
            position = (a, *others)
            progress(done)
            if not (solver := found.solver(position, nim)):
                found = found.solved(position, nim, part_of(progress, done, 0))
                if not (solver := found.solver(position, nim)):
                    return NOT_KNOWN
            return min((nim and found.nim_value(position)) or 0, CEILING) << 1 | solver.is_losing(position)

        # The largest come first, since one solver is then likely to do for all.
        rows = [backwards[::-1] for backwards in product(*region[:0:-1])]
        for index, others in reversed(list(enumerate(rows))):
            done = 1 - (index + 1) / len(rows)
            # A refusal may take long. One for the least position does for all, and else the first in the row
            # is found by halving.
            if code(others, across[-1]) == NOT_KNOWN and code(rows[0], across[0]) != NOT_KNOWN:
                bisect_left(across, NOT_KNOWN, key=partial(code, others))
            codes.reshape(len(rows), -1)[index, ::-1] = [code(others, a) for a in reversed(across)]
        return replace(found, patch=Patch(region, nim, codes))

    def takes_in_play(self, piles: int) -> list[Takes]:
        """What each of that many piles allows, when it is larger than any that is checked."""
        rules = self.rules
        if not isinstance(rules, TakeRules):
            return []
        return [rules.offer((_LARGE_PRIME,) * piles, pile).takes for pile in range(piles)]

    def last_to_check(self, games: Sequence[Takes], *, two_piles: bool) -> int:
        """How far a typed rule is checked, unless the user says."""
        return three_times_largest(games, *((30, 300) if two_piles else (LEAST_CHECKED, 10 * LEAST_CHECKED)))

    # Periods.

    @property
    def periods(self) -> Mapping[bool, Period | None]:
        """The periods searched for so far: of nim values at True, of outcomes at False. None if unproved."""
        return {False: self._solver.outcome_period if self._solver else None, True: None}

    def proved_at_once(self, nim: bool) -> Self:
        return self

    def proved(self, nim: bool, progress: Progress) -> Self:
        return self

    def pattern(self, picture: Picture) -> PatternInWords | None:
        """The pattern of the losing positions. None until the search for a period has ended."""
        period = self.periods[False]
        return PatternInWords(period_in_words(picture, period, None) if period else NO_PERIOD)

    def in_place_of_an_idea(self, picture: Picture, progress: Progress) -> PatternInWords | None:
        """What to tell when asked for the rule, where a solver's reason speaks of one position alone."""
        return None

    @property
    def takes(self) -> Takes | None:
        """The game's takes, if they are all that there is to its rules. Explore can then vary them with k."""
        return None


def as_cell(rules: Ruleset, position: Position) -> Position | None:
    """The start of the same game that plays just like this position, if there is one."""
    start = rules.as_new_game(position)
    return (tuple(start[1]) or (0,)) if start and start[0] == rules else None


@lru_cache(maxsize=8)
def is_within_limits(rules: Ruleset, position: Position) -> bool:
    """Past a game's limits, its moves may take too long to find, or be found only in part."""
    try:
        rules.check_start(position)
    except LastStoneError:
        return False
    return True


@lru_cache(maxsize=8)
def _piles_after(rules: Ruleset, position: Position) -> list[Position | None]:
    """Where each move lands on a map. They are kept, since each frame asks again."""
    moves = rules.moves(position) if is_within_limits(rules, position) else ()
    afters = (rules.after(position, move) for move in islice(moves, _MOST_MOVES))
    return [tuple(after) if rules.last_move_matters else as_cell(rules, after) for after in afters]


@lru_cache(maxsize=8)
def splits_by_part(rules: Ruleset, position: Position) -> Mapping[int, list[Position]]:
    """The sets of parts that one move breaks a single pile into, listed under each of their parts."""
    afters = () if position[1:] else _piles_after(rules, position)
    splits: dict[int, list[Position]] = {}
    for parts in sorted({tuple(sorted(after)) for after in afters if after and after[1:]}):
        for part in set(parts):
            splits.setdefault(part, []).append(parts)
    return splits


def size_of_region(region: Region) -> int:
    return prod(run.stop - run.start for run in region)


def run_in_words(run: range) -> Argument:
    if run.start == run[-1]:
        return run.start
    return Message("{first} to {last}", first=run.start, last=run[-1])


def three_times_largest(games: Sequence[Takes], least: int, most: int) -> int:
    """Three times the largest take, kept between `least` and `most`. Takes above `most` are ignored."""
    named = (take for takes in games for take in _named(takes) if take <= most)
    return max(min(3 * max(named, default=0), most), least)


def _named(takes: Takes) -> list[int]:
    """An endless set has no largest take, so its second stands in."""
    seconds = (Takes((), (part,)).first(2)[-1] for part in takes.endless)
    return [*(end for span in takes.spans for end in span), *seconds]
