"""Tests of a typed rule against the true losing positions."""

from collections.abc import Iterator
from typing import NamedTuple, cast

import numpy as np

from laststone.engine.core.errors import InputError, NotKnownError, TextError
from laststone.engine.core.limits import MAX_CHECKED_GAMES, MAX_CHECKED_POSITIONS
from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message, series
from laststone.engine.core.picture import Picture
from laststone.engine.core.work import Progress, no_progress, part_of
from laststone.engine.explore.cells import NOT_KNOWN, Area, Codes
from laststone.engine.explore.family import rules_at
from laststone.engine.explore.lanes import Lanes, OneAtATime
from laststone.engine.explore.line import Line
from laststone.engine.explore.pairs import Pairs
from laststone.engine.explore.sheet import Spot
from laststone.engine.parsing.arithmetic import Expression, Variables
from laststone.engine.parsing.k_values import size_of
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.subtraction.solver import SubtractionSolver

_FIRST_STRETCH = 1 << 14
_LONGEST_STRETCH = 1 << 16
_VALUES_A_REPORT = 256


class Counterexample(NamedTuple):
    spot: Spot
    solver: SubtractionSolver

    @property
    def is_losing(self) -> bool:
        return self.solver.is_losing(self.spot.position)


def check_game(
    claim: Expression, rules: Rules, last: int, picture: Picture, progress: Progress = no_progress
) -> Counterexample | None:
    """The first position from 0 to `last` where the rule is wrong, if there is one."""
    _refuse_too_much(1, last + 1)
    return _check_line(claim, Line(rules, picture), None, last, progress)


def check_family(
    claim: Expression,
    takes: TakesFamily,
    k_values: range,
    misere: bool,
    last: int,
    picture: Picture,
    progress: Progress = no_progress,
) -> Counterexample | None:
    """The first by k, and then by position."""
    games = size_of(k_values)
    _refuse_too_much(games, last + 1)
    for index, k in enumerate(k_values):
        try:
            line = Line(rules_at(takes, k, misere), picture)
        except TextError as error:
            # Its offset is in the takes, and must not be taken for one in the rule.
            raise InputError(error.message.template, **error.message.arguments) from None
        if found := _check_line(claim, line, k, last, part_of(progress, index / games, 1 / games)):
            return found
    return None


def check_pairs(
    claim: Expression, rules: Rules, last: int, progress: Progress = no_progress
) -> Counterexample | None:
    """The first by b, and then by a."""
    _refuse_too_much(last + 1, last + 1)
    pairs, piles = Pairs(rules), range(last + 1)
    pairs.line.learn(piles, True, part_of(progress, 0, 0))
    solver = pairs.line.solver(last, nim=True)
    if solver is None:
        raise _not_known(pairs.line.refusal(last, nim=True))
    for first in piles[::_VALUES_A_REPORT]:
        rows = piles[first : first + _VALUES_A_REPORT]
        for b, codes in zip(rows, pairs.codes(Area(rows, piles), nim=False), strict=True):
            a = _first_mismatch(claim, {"b": b}, "a", piles, codes, part_of(progress, b / len(piles), 0))
            if a is not None:
                return Counterexample(Spot(pairs.line, (a, b)), solver)
    return None


def _refuse_too_much(games: int, positions: int) -> None:
    if games * positions > MAX_CHECKED_POSITIONS:
        raise NotKnownError(
            QT_TRANSLATE_NOOP(
                "engine", "That range is too large: one check covers at most {limit} positions."
            ),
            limit=MAX_CHECKED_POSITIONS,
        )
    if games > MAX_CHECKED_GAMES:
        raise NotKnownError(
            QT_TRANSLATE_NOOP(
                "engine", "That range is too large: one check covers at most {limit} values of k."
            ),
            limit=MAX_CHECKED_GAMES,
        )


def _check_line(
    claim: Expression, line: Line, k: int | None, last: int, progress: Progress
) -> Counterexample | None:
    fixed = {} if k is None else {"k": k}
    for numbers in _stretches(last + 1):
        here = part_of(progress, numbers.start / (last + 1), 0)
        if line.lacks(numbers, nim=False):
            # Growing fourfold finds an early counterexample early, and costs a third more at worst.
            line.learn(range(numbers.start, min(4 * numbers.stop, last + 1)), False, here)
        codes = line.codes(numbers, nim=False)
        unknown = np.flatnonzero(codes == NOT_KNOWN)
        known = int(unknown[0]) if unknown.size else len(numbers)
        n = _first_mismatch(claim, fixed, "n", numbers[:known], codes[:known], here)
        if n is not None and (solver := line.solver(line.picture.shown(n), nim=False)):
            return Counterexample(Spot(line, (n,), k), solver)
        if unknown.size:
            raise _not_known(line.refusal(line.picture.shown(numbers[known]), nim=False))
    return None


def _not_known(reason: Message | None) -> NotKnownError:
    assert reason is not None
    return NotKnownError(reason.template, **reason.arguments)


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
        said: object = claim({**fixed, name: cast(int, Lanes.of(numbers))})
    except (OneAtATime, TextError):
        return _first_mismatch_one_at_a_time(claim, fixed, name, numbers, losing, progress)
    wrong = np.flatnonzero(losing != (said.values if isinstance(said, Lanes) else said))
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
