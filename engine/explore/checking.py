"""Tests of a typed rule against the true losing positions."""

from collections.abc import Iterator
from contextlib import suppress
from math import isqrt
from typing import NamedTuple, cast

import numpy as np

from laststone.engine.charts.codes import NOT_KNOWN, Codes
from laststone.engine.charts.findings import LEAST_CHECKED, Findings
from laststone.engine.core.errors import InputError, NotKnownError, TextError
from laststone.engine.core.limits import MAX_CHECKED_GAMES, MAX_CHECKED_POSITIONS
from laststone.engine.core.messages import series
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset, Solver
from laststone.engine.core.work import Progress, no_progress, part_of
from laststone.engine.explore.family import takes_at
from laststone.engine.explore.layout import Scope, Spot
from laststone.engine.explore.many_numbers import ManyNumbers, OneAtATime
from laststone.engine.parsing.arithmetic import Expression, Variables
from laststone.engine.parsing.k_values import size_of
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.pictures.pile import STONES
from laststone.engine.rulesets.findings import findings_for, findings_with_takes
from laststone.engine.takes.sets import Takes

_FIRST_STRETCH = 1 << 14
_LONGEST_STRETCH = 1 << 16
_VALUES_A_REPORT = 256
_MOST_ONE_AT_A_TIME = 10**6


class Counterexample(NamedTuple):
    spot: Spot
    solver: Solver
    is_first: bool = True

    @property
    def is_losing(self) -> bool:
        return self.solver.is_losing(self.spot.position)


class Checked(NamedTuple):
    last: int
    counterexample: Counterexample | None
    unplayed_take: int | None
    """The least take that fits in no pile checked."""


def check(claim: Expression, scope: Scope, last: int | None, progress: Progress) -> Checked:
    """Up to `last`, or as far as suits the games."""
    findings, picture = scope.findings, scope.picture
    games = list(_takes_of(*scope.family) if scope.family else findings.takes_in_play(1 + scope.two_piles))
    if last is None:
        last = findings.last_to_check(games, two_piles=scope.two_piles)
        if not _works_on_arrays(claim, scope, last):
            slow = (
                isqrt(_MOST_ONE_AT_A_TIME) if scope.two_piles else _MOST_ONE_AT_A_TIME // max(len(games), 1)
            )
            last = min(last, slow if scope.two_piles else max(slow, LEAST_CHECKED))
    last = min(last, picture.numbering.last)
    if scope.family:
        found = _check_family(claim, findings, *scope.family, last, picture, progress)
    elif scope.two_piles:
        found = check_pairs(claim, findings.rules, last, progress)
    else:
        found = check_game(claim, findings.rules, last, picture, progress)
    largest = max(picture.numbering.shown(0), picture.numbering.shown(last))
    return Checked(last, found, min(filter(None, (takes.above(largest) for takes in games)), default=None))


def _works_on_arrays(claim: Expression, scope: Scope, last: int) -> bool:
    """At the far end of the range, where the numbers are largest."""
    k = {"k": scope.family[1][-1]} if scope.family else {}
    try:
        claim(dict.fromkeys(scope.variables, cast(int, ManyNumbers.of(range(last, last + 1)))) | k)
    except (OneAtATime, TextError):
        return False
    return True


def _takes_of(family: TakesFamily, k_values: range) -> Iterator[Takes]:
    """The check itself reports a k that gives no game, and too many of them."""
    for k in k_values[:MAX_CHECKED_GAMES]:
        with suppress(TextError):
            yield family.at(k)


def check_game(
    claim: Expression, rules: Ruleset, last: int, picture: Picture, progress: Progress = no_progress
) -> Counterexample | None:
    """The first position from 0 to `last` where the rule is wrong, if there is one."""
    _refuse_too_much(1, last + 1)
    return _check_one_pile(claim, findings_for(rules), picture, None, last, progress)


def _check_family(
    claim: Expression,
    like: Findings,
    takes: TakesFamily,
    k_values: range,
    last: int,
    picture: Picture,
    progress: Progress,
) -> Counterexample | None:
    """The first by k, and then by position."""
    games = size_of(k_values)
    _refuse_too_much(games, last + 1)
    for index, k in enumerate(k_values):
        game = game_at(like, takes, k)
        if found := _check_one_pile(
            claim, game, picture, k, last, part_of(progress, index / games, 1 / games)
        ):
            return found
    return None


def game_at(like: Findings, takes: TakesFamily, k: int) -> Findings:
    try:
        return findings_with_takes(like, takes_at(takes, k))
    except TextError as error:
        # Its offset is in the takes, and must not be taken for one in the rule.
        raise InputError(error.message.template, **error.message.arguments) from None


def check_pairs(
    claim: Expression, rules: Ruleset, last: int, progress: Progress = no_progress
) -> Counterexample | None:
    """The first by b, and then by a."""
    _refuse_too_much(last + 1, last + 1)
    findings, piles = findings_for(rules), range(last + 1)
    for first in piles[::_VALUES_A_REPORT]:
        rows = piles[first : first + _VALUES_A_REPORT]
        findings = findings.with_region_solved((piles, rows), False, part_of(progress, first / len(piles), 0))
        for b, codes in zip(rows, findings.codes((piles, rows), nim=False), strict=True):
            if NOT_KNOWN in codes:
                raise _not_known(findings, (last, b))
            a = _first_mismatch(claim, {"b": b}, "a", piles, codes, part_of(progress, b / len(piles), 0))
            if a is not None:
                return counterexample_at(Spot(findings, STONES, (a, b)), progress)
    return None


def _refuse_too_much(games: int, positions: int) -> None:
    if games * positions > MAX_CHECKED_POSITIONS:
        raise NotKnownError(
            "That range is too large: one check covers at most {limit} positions.",
            limit=MAX_CHECKED_POSITIONS,
        )
    if games > MAX_CHECKED_GAMES:
        raise NotKnownError(
            "That range is too large: one check covers at most {limit} values of k.", limit=MAX_CHECKED_GAMES
        )


def _check_one_pile(
    claim: Expression, game: Findings, picture: Picture, k: int | None, last: int, progress: Progress
) -> Counterexample | None:
    fixed = {} if k is None else {"k": k}
    for numbers in _stretches(last + 1):
        here = part_of(progress, numbers.start / (last + 1), 0)
        if game.lacks(region := (picture.numbering.shown_range(numbers),), nim=False):
            # Growing fourfold finds an early counterexample early, and costs a third more at worst.
            further = range(numbers.start, min(4 * numbers.stop, last + 1))
            game = game.with_region_solved((picture.numbering.shown_range(further),), False, here)
        codes = game.codes(region, nim=False)[:: picture.numbering.direction]
        unknown = np.flatnonzero(codes == NOT_KNOWN)
        known = int(unknown[0]) if unknown.size else len(numbers)
        n = _first_mismatch(claim, fixed, "n", numbers[:known], codes[:known], here)
        if n is not None:
            return counterexample_at(Spot(game, picture, (n,), k), here)
        if unknown.size:
            raise _not_known(game, (picture.numbering.shown(numbers[known]),))
    return None


def counterexample_at(spot: Spot, progress: Progress) -> Counterexample:
    findings = spot.findings.solved(spot.position, False, progress)
    if not (solver := findings.solver(spot.position, nim=False)):
        raise _not_known(findings, spot.position)
    return Counterexample(spot._replace(findings=findings), solver)


def _not_known(findings: Findings, position: Position) -> NotKnownError:
    if reason := findings.refusal(position, nim=False):
        return NotKnownError(reason.template, **reason.arguments)
    return NotKnownError("That range is too large for this game.")


def _stretches(stop: int) -> Iterator[range]:
    start = 0
    while start < stop:
        end = min(start + (_LONGEST_STRETCH if start else _FIRST_STRETCH), stop)
        yield range(start, end)
        start = end


def _first_mismatch(
    claim: Expression, fixed: Variables, name: str, numbers: range, losing: Codes, progress: Progress
) -> int | None:
    progress(0)
    try:
        said: object = claim({**fixed, name: cast(int, ManyNumbers.of(numbers))})
    except (OneAtATime, TextError):
        return _first_mismatch_one_at_a_time(claim, fixed, name, numbers, losing, progress)
    wrong = np.flatnonzero(losing != (said.values if isinstance(said, ManyNumbers) else said))
    return numbers[int(wrong[0])] if wrong.size else None


def _first_mismatch_one_at_a_time(
    claim: Expression, fixed: Variables, name: str, numbers: range, losing: Codes, progress: Progress
) -> int | None:
    variables = dict(fixed)
    for number, truth in zip(numbers, losing.tolist(), strict=True):
        if number % _VALUES_A_REPORT == 0:
            progress(0)
        variables[name] = number
        try:
            if claim(variables) != truth:
                return number
        except TextError as error:
            place = series(f"{each} = {value}" for each, value in variables.items())
            raise error.at(place) from None
    return None
