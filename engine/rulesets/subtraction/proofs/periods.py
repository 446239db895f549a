"""Certificates for any game of one pile whose period is proved: endless takes, twists and the rest."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import repeat

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.limits import MAX_NUMBER, MAX_PERIOD_SEARCH
from laststone.engine.core.period import Period
from laststone.engine.core.ruleset import Ruleset, period_or_not_known
from laststone.engine.core.work import Progress, part_of
from laststone.engine.rulesets.subtraction.proofs.budget import (
    MAX_BREAKS,
    QUICK_WORK,
    SET_WORK,
    ProofBudget,
    too_intricate,
)
from laststone.engine.rulesets.subtraction.proofs.certificate import Break, Certificate
from laststone.engine.rulesets.subtraction.proofs.values import prove_set
from laststone.engine.rulesets.subtraction.rules import Rules

_PILES_A_REPORT = 4096


def prove_game(rules: Ruleset, progress: Progress, *, nim: bool = False, quick: bool = False) -> Certificate:
    """The outcome, or nim value, of every single pile, or `NotKnownError`. `quick` allows a moment's work.

    A certificate that lists takes is of normal play. One that lists none is of the game's own ending.
    """
    if isinstance(rules, Rules) and not rules.takes.endless:
        with suppress(NotKnownError):
            budget = ProofBudget(QUICK_WORK if quick else SET_WORK, part_of(progress, 0, 0.4))
            return prove_set(rules.takes, budget, nim=nim)
    period = _known_period(rules) if quick else rules.period(part_of(progress, 0.4, 0.4), nim=nim)
    if period is None:
        raise NotKnownError("Not known: a proof needs a period, and this game never repeats.")
    piles = range(period.preperiod + 2 * period.period + 1)
    if piles.stop > (QUICK_WORK if quick else 2 * MAX_PERIOD_SEARCH):
        raise too_intricate()
    solving = part_of(progress, 0.8, 0)
    values = rules.nim_values(piles, solving) if nim else _outcomes(rules, piles, solving)
    return _certificate(values, period, part_of(progress, 0.8, 0.2), nim=nim)


def _known_period(rules: Ruleset) -> Period:
    solver = rules.instant_solver((MAX_NUMBER,))
    return period_or_not_known(solver.outcome_period if solver else None)


def _outcomes(rules: Ruleset, piles: range, progress: Progress) -> Iterator[int]:
    """0 for a loss and 1 for a win, as in a certificate."""
    done = 0
    for losing in rules.losing_piles(piles, progress):
        yield from repeat(1, losing - done)
        yield 0
        done = losing + 1
    yield from repeat(1, piles.stop - done)


def _certificate(values: Iterable[int], period: Period, progress: Progress, *, nim: bool) -> Certificate:
    """Lists the changes of value, until the first one after the preperiod has come round again."""
    breaks: list[Break] = []
    before, twin, last = -1 if nim else 1, None, period.preperiod + period.period
    for pile, value in enumerate(values):
        if value != before:
            if twin is None and pile > period.preperiod:
                twin, last = len(breaks), pile + period.period
            breaks.append(Break((pile,), value))
            before = value
        if pile == last:
            break
        if pile % _PILES_A_REPORT == 0:
            progress(pile / last)
        if len(breaks) > MAX_BREAKS:
            raise too_intricate()
    return Certificate((), nim, 1, tuple(breaks), twin)
