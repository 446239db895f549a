"""Tests of a typed rule against the true losing positions, or nim values."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from math import isqrt
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from laststone.engine.charts.codes import NOT_KNOWN
from laststone.engine.charts.findings import LEAST_CHECKED, MOST_ASKED, Findings, three_times_largest
from laststone.engine.core.errors import InputError, NotKnownError, TextError
from laststone.engine.core.limits import MAX_CHECKED_GAMES, MAX_CHECKED_POSITIONS
from laststone.engine.core.messages import series
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver, no_nim_values
from laststone.engine.core.work import Progress, part_of
from laststone.engine.explore.family import takes_at
from laststone.engine.explore.layout import Scope, Spot
from laststone.engine.parsing.arithmetic import Variables
from laststone.engine.parsing.claims import TypedRule, letters_for
from laststone.engine.parsing.k_values import size_of
from laststone.engine.parsing.rules.many_numbers import ManyNumbers, OneAtATime
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.pictures.pile import STONES
from laststone.engine.rulesets.findings import findings_for, findings_with_takes
from laststone.engine.takes.sets import Takes

_FIRST_STRETCH = 1 << 14
_LONGEST_STRETCH = 1 << 16
_VALUES_A_REPORT = 256
_MOST_ONE_AT_A_TIME = 10**6
_MOST_SOLVED_ONE_BY_ONE = 250_000
_LEAST_OF_SEVERAL = 30


class Counterexample(NamedTuple):
    spot: Spot
    solver: Solver
    is_first: bool = True
    nim_value: int | None = None
    """The true one, if the rule was about nim values."""

    @property
    def is_losing(self) -> bool:
        return self.solver.is_losing(self.spot.position)


class Checked(NamedTuple):
    last: int
    counterexample: Counterexample | None
    unplayed_take: int | None
    """The least take that fits in no pile checked."""


def pile_letters(scope: Scope) -> list[str]:
    return [name for name in scope.variables if name != "k"]


def check(claim: TypedRule, scope: Scope, last: int | None, progress: Progress) -> Checked:
    """Up to `last`, or as far as suits the games. The first counterexample is by k, and then by position."""
    findings, picture, piles = scope.findings, scope.picture, len(pile_letters(scope))
    games = list(_takes_of(*scope.family) if scope.family else findings.takes_in_play(piles))
    last = min(_usual_last(claim, scope, games) if last is None else last, picture.numbering.last)

    def check_one(game: Findings, k: int | None, progress: Progress) -> Counterexample | None:
        if piles == 1:
            return _check_one_pile(claim, game, picture, k, last, progress)
        if _goes_one_by_one(claim, piles):
            return _check_one_by_one(claim, game, piles, k, last, progress)
        return _check_pairs(claim, game, k, last, progress)

    count = size_of(scope.family[1]) if scope.family else 1
    most = MOST_ASKED if _goes_one_by_one(claim, piles) else MAX_CHECKED_POSITIONS
    _refuse_too_much(count, (last + 1) ** piles, most)
    if scope.family:
        takes, k_values = scope.family
        answers = (
            check_one(game_at(findings, takes, k), k, part_of(progress, index / count, 1 / count))
            for index, k in enumerate(k_values)
        )
        found = next(filter(None, answers), None)
    else:
        found = check_one(findings_for(findings.rules), None, progress)
    largest = max(picture.numbering.shown(0), picture.numbering.shown(last))
    return Checked(last, found, min(filter(None, (takes.above(largest) for takes in games)), default=None))


def _goes_one_by_one(claim: TypedRule, piles: int) -> bool:
    """Charts, which answer a whole row at once, hold no more than two piles, and only small nim values."""
    return piles > 2 or (piles == 2 and claim.is_nim_value)


def _usual_last(claim: TypedRule, scope: Scope, games: list[Takes]) -> int:
    piles, count = len(pile_letters(scope)), len(games) if scope.family else 1
    if _goes_one_by_one(claim, piles):
        most = int((_MOST_SOLVED_ONE_BY_ONE / max(count, 1)) ** (1 / piles))
        return min(three_times_largest(games, _LEAST_OF_SEVERAL, most), most)
    last = scope.findings.last_to_check(games, two_piles=piles == 2)
    fast = _works_on_arrays(claim, scope, last)
    positions = (MAX_CHECKED_POSITIONS if fast else _MOST_ONE_AT_A_TIME) // max(count, 1)
    return min(last, isqrt(positions) - 1 if piles == 2 else max(positions, LEAST_CHECKED))


def _works_on_arrays(claim: TypedRule, scope: Scope, last: int) -> bool:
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


def game_at(like: Findings, takes: TakesFamily, k: int) -> Findings:
    try:
        return findings_with_takes(like, takes_at(takes, k))
    except TextError as error:
        # Its offset is in the takes, and must not be taken for one in the rule.
        raise InputError(error.message.template, **error.message.arguments) from None


def _refuse_too_much(games: int, positions: int, most: int) -> None:
    if games * positions > most:
        raise NotKnownError(
            "That range is too large: one check covers at most {limit} positions.", limit=most
        )
    if games > MAX_CHECKED_GAMES:
        raise NotKnownError(
            "That range is too large: one check covers at most {limit} values of k.", limit=MAX_CHECKED_GAMES
        )


def _with_k(k: int | None) -> dict[str, int]:
    return {} if k is None else {"k": k}


def _check_pairs(
    claim: TypedRule, game: Findings, k: int | None, last: int, progress: Progress
) -> Counterexample | None:
    """The first by b, and then by a."""
    piles = range(last + 1)
    for first in piles[::_VALUES_A_REPORT]:
        rows = piles[first : first + _VALUES_A_REPORT]
        game = game.with_region_solved((piles, rows), False, part_of(progress, first / len(piles), 0))
        for b, codes in zip(rows, game.codes((piles, rows), nim=False), strict=True):
            if NOT_KNOWN in codes:
                raise _not_known(game, (last, b))
            here = part_of(progress, b / len(piles), 0)
            a = _first_mismatch(claim, _with_k(k) | {"b": b}, "a", piles, codes, here)
            if a is not None:
                return counterexample_at(Spot(game, STONES, (a, b), k), claim, progress)
    return None


def _check_one_by_one(
    claim: TypedRule, game: Findings, piles: int, k: int | None, last: int, progress: Progress
) -> Counterexample | None:
    """The first by c, then by b, and then by a."""
    sizes, nim, rows = range(last + 1), claim.is_nim_value, (last + 1) ** (piles - 1)
    # The solver of the largest position is likely to do for all.
    game = game.solved((last,) * piles, nim, part_of(progress, 0, 0))
    for row, backwards in enumerate(product(sizes, repeat=piles - 1)):
        here, others, truth = part_of(progress, row / rows, 0), backwards[::-1], []
        for position in ((a, *others) for a in reversed(sizes)):
            game, solver = _solved(game, position, nim, here)
            truth.append(_nim_value(game, position) if nim else solver.is_losing(position))
        fixed = _with_k(k) | dict(zip(letters_for(piles)[1:], others, strict=True))
        a = _first_mismatch(claim, fixed, "a", sizes, np.array(truth[::-1]), here)
        if a is not None:
            return counterexample_at(Spot(game, STONES, (a, *others), k), claim, here)
    return None


def _check_one_pile(
    claim: TypedRule, game: Findings, picture: Picture, k: int | None, last: int, progress: Progress
) -> Counterexample | None:
    if claim.is_nim_value:
        return _check_nim_values(claim, game, k, last, progress)
    for numbers in _stretches(last + 1):
        here = part_of(progress, numbers.start / (last + 1), 0)
        if game.lacks(region := (picture.numbering.shown_range(numbers),), nim=False):
            # Growing fourfold finds an early counterexample early, and costs a third more at worst.
            further = range(numbers.start, min(4 * numbers.stop, last + 1))
            game = game.with_region_solved((picture.numbering.shown_range(further),), False, here)
        codes = game.codes(region, nim=False)[:: picture.numbering.direction]
        unknown = np.flatnonzero(codes == NOT_KNOWN)
        known = int(unknown[0]) if unknown.size else len(numbers)
        n = _first_mismatch(claim, _with_k(k), "n", numbers[:known], codes[:known], here)
        if n is not None:
            return counterexample_at(Spot(game, picture, (n,), k), claim, here)
        if unknown.size:
            raise _not_known(game, (picture.numbering.shown(numbers[known]),))
    return None


def _check_nim_values(
    claim: TypedRule, game: Findings, k: int | None, last: int, progress: Progress
) -> Counterexample | None:
    values = iter(game.rules.nim_values(range(last + 1), part_of(progress, 0, 0.5)))
    for numbers in _stretches(last + 1):
        here = part_of(progress, 0.5 + numbers.start / (last + 1) / 2, 0)
        truth = np.fromiter(values, np.int64, len(numbers))
        if (n := _first_mismatch(claim, _with_k(k), "n", numbers, truth, here)) is not None:
            return counterexample_at(Spot(game, STONES, (n,), k), claim, here)
    return None


def counterexample_at(spot: Spot, claim: TypedRule, progress: Progress) -> Counterexample:
    findings, solver = _solved(spot.findings, spot.position, claim.is_nim_value, progress)
    nim_value = _nim_value(findings, spot.position) if claim.is_nim_value else None
    return Counterexample(spot._replace(findings=findings), solver, nim_value=nim_value)


def _solved(game: Findings, position: Position, nim: bool, progress: Progress) -> tuple[Findings, Solver]:
    if solver := game.solver(position, nim):
        return game, solver
    game = game.solved(position, nim, progress)
    if solver := game.solver(position, nim):
        return game, solver
    raise _not_known(game, position, nim)


def _nim_value(game: Findings, position: Position) -> int:
    value = game.nim_value(position)
    if value is None:
        raise no_nim_values()
    return value


def _not_known(findings: Findings, position: Position, nim: bool = False) -> NotKnownError:
    if reason := findings.refusal(position, nim):
        return NotKnownError(reason.template, **reason.arguments)
    return NotKnownError("That range is too large for this game.")


def _stretches(stop: int) -> Iterator[range]:
    start = 0
    while start < stop:
        end = min(start + (_LONGEST_STRETCH if start else _FIRST_STRETCH), stop)
        yield range(start, end)
        start = end


def _first_mismatch(
    claim: TypedRule,
    fixed: Variables,
    name: str,
    numbers: range,
    truth: NDArray[np.integer[Any]],
    progress: Progress,
) -> int | None:
    progress(0)
    with suppress(OneAtATime, TextError):
        said: object = claim({**fixed, name: cast(int, ManyNumbers.of(numbers))})
        wrong = np.flatnonzero(truth != (said.values if isinstance(said, ManyNumbers) else said))
        return numbers[int(wrong[0])] if wrong.size else None
    # What cannot be worked out for all the numbers at once is tried on each in turn.
    variables = dict(fixed)
    for number, right in zip(numbers, truth.tolist(), strict=True):
        if number % _VALUES_A_REPORT == 0:
            progress(0)
        variables[name] = number
        try:
            if claim.evaluate(variables) != right:
                return number
        except TextError as error:
            place = series(f"{each} = {value}" for each, value in variables.items())
            raise error.at(place) from None
    return None
