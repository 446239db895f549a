"""Proves a typed rule for every n and k, by walking it down the columns beside the proved outcomes."""

from collections.abc import Callable
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import NamedTuple, cast

from laststone.engine.core.errors import NotKnownError, TextError
from laststone.engine.core.messages import series
from laststone.engine.core.work import Progress, no_progress, part_of
from laststone.engine.parsing.arithmetic import Variables
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.proofs.budget import (
    CLAIM_WORK,
    MAX_CLASSES,
    ProofBudget,
    too_many_cases,
)
from laststone.engine.rulesets.subtraction.proofs.certificate import Certificate
from laststone.engine.rulesets.subtraction.proofs.columns import Columns
from laststone.engine.rulesets.subtraction.proofs.finder import find_proof
from laststone.engine.rulesets.subtraction.proofs.linear import linear_takes
from laststone.engine.rulesets.subtraction.proofs.proof import Proof
from laststone.engine.rulesets.subtraction.proofs.symbols import Pair, RefineError, Scope, Symbol
from laststone.engine.rulesets.subtraction.proofs.values import prove_set

Claim = Callable[[Variables], int | None]
"""A typed rule. It may give None for a pile that it does not speak of."""

_FIRST_KS = 12
_MOST_KS = 2_000
_PILES_TRIED = 1_000
_STEPS_OUT_OF_PROPORTION = 200


class Refutation(NamedTuple):
    k: int | None
    n: int
    is_losing: bool
    """The truth. The rule says the opposite."""
    is_first: bool = False
    """Whether it is known to be the first, by k and then by n."""


def prove_claim(
    claim: Claim,
    family: TakesFamily,
    ks: int | range | None = None,
    *,
    misere: bool = False,
    progress: Progress | None = None,
) -> Refutation | None:
    """None if the rule is proved for every n and every k in `ks`, or from it. It may raise `NotKnownError`.

    Without `ks`, takes with k start at their least, and for other takes the rule has n alone.
    A rule that divides by zero raises `TextError`, as does a k that makes no takes.
    """
    progress = progress or no_progress
    budget = ProofBudget(CLAIM_WORK, part_of(progress, 0, 0.3))
    trial = _Trial(claim, lambda k, work: prove_set(family.at(k), work), misere, budget)
    if isinstance(ks, range):
        return trial.verdict(ks)
    least_k = linear_takes(family).least if ks is None and family.uses_k else ks
    if least_k is None:
        return trial.verdict([None])
    if found := trial.verdict(range(least_k, least_k + _FIRST_KS)):
        return found
    proof = find_proof(family, least_k, misere=misere, progress=part_of(progress, 0.3, 0.3))
    trial.budget = ProofBudget(CLAIM_WORK, part_of(progress, 0.6, 0.2))
    left, doubt = _ks_left(claim, proof, trial.budget)
    trial.budget = ProofBudget(CLAIM_WORK, part_of(progress, 0.8, 0.2))
    if sum(len(ks[: _MOST_KS + 1]) for ks in left) > _MOST_KS:
        # Only a counterexample is left to find, and a rule that changes at a huge k is likely wrong there.
        doubt = doubt or too_many_cases()
        left = [ks[: _FIRST_KS**2 // len(left)] for ks in left] + [ks[-2:] for ks in left]
    later = {k for some in left for k in some if k >= least_k + _FIRST_KS}
    if found := trial.verdict(sorted(later)):
        return found._replace(is_first=False)
    if doubt:
        raise doubt
    return None


def prove_claim_by(
    claim: Claim, certificate: Certificate, *, misere: bool, progress: Progress = no_progress
) -> Refutation | None:
    """The same for the one game that a certificate is of. If that holds nim values, the claim gives them."""
    trial = _Trial(claim, lambda _k, _work: certificate, misere, ProofBudget(CLAIM_WORK, progress))
    return trial.verdict([None])


def _is_wrong(claim: Claim, variables: Variables, value: int, *, nim: bool) -> bool:
    said = claim(variables)
    return said is not None and said != (value if nim else value == 0)


@dataclass
class _Trial:
    """Decides the rule for one k at a time."""

    claim: Claim
    prove: Callable[[int | None, ProofBudget], Certificate]
    misere: bool
    budget: ProofBudget

    def verdict(self, ks: "range | list[int] | list[None]") -> Refutation | None:
        doubt = None
        for k in ks:
            certificate = self.prove(k, self.budget)
            truth = Columns(certificate, misere=self.misere)
            try:
                wrong = _Walk(self.claim, certificate, self.misere, self.budget).at(k)
            except NotKnownError as error:
                doubt = error
                wrong = next((n for n in range(_PILES_TRIED) if self._fails_at(truth, n, k)), None)
                if wrong is None:
                    self.budget.spend(_PILES_TRIED)
            if wrong is not None:
                if self._fails_at(truth, wrong, k):
                    return Refutation(k, wrong, truth.value(wrong) == 0, is_first=doubt is None)
                doubt = _undecided()
        if doubt:
            raise doubt
        return None

    def _fails_at(self, truth: Columns, n: int, k: int | None) -> bool:
        variables = {"n": n} if k is None else {"k": k, "n": n}
        try:
            return _is_wrong(self.claim, variables, truth.value(n), nim=truth.has_nim_values)
        except TextError as error:
            raise error.at(series(f"{name} = {value}" for name, value in variables.items())) from None


def _ks_left(claim: Claim, proof: Proof, budget: ProofBudget) -> tuple[list[range], NotKnownError | None]:
    """The ks that the walks for large k leave to be tried one by one, and why those may not be all."""
    left, doubt = [], None
    for (base, first, certificate), start in zip(proof.classes, proof.starts, strict=True):
        waiting = [(base, first)]
        while waiting:
            modulus, remainder = waiting.pop()
            walk = _Walk(claim, certificate, proof.misere, budget)
            try:
                wrong = walk.at_large_k(modulus, remainder, base)
            except RefineError as finer:
                if modulus * finer.classes <= MAX_CLASSES:
                    waiting += [
                        (modulus * finer.classes, remainder + modulus * i) for i in range(finer.classes)
                    ]
                    continue
                wrong, doubt = True, doubt or too_many_cases()
            except NotKnownError as error:
                wrong, doubt = True, doubt or error
            stop = max(start, proof.least_k, modulus * walk.scope.least_t + remainder)
            if wrong:
                stop, doubt = stop + modulus, doubt or _undecided()
            left.append(range(proof.least_k + (remainder - proof.least_k) % modulus, stop, modulus))
    return left, doubt


def _undecided() -> NotKnownError:
    return NotKnownError("Not known: the rule and the game do not repeat in step with each other.")


class _Walk:
    """Each evaluation says how far down its column it holds. A whole lap that is settled ends the walk."""

    def __init__(self, claim: Claim, certificate: Certificate, misere: bool, budget: ProofBudget) -> None:
        self.claim, self.certificate, self.misere, self.budget = claim, certificate, misere, budget
        self.scope = Scope(certificate.columns)

    def at(self, k: int | None) -> int | None:
        """The first pile at which the rule is wrong."""
        wrong = self._refined(lambda: (k, 0))
        return None if wrong is None else wrong[1]

    def at_large_k(self, modulus: int, remainder: int, base: int) -> bool:
        """Whether it is wrong for k = modulus·t + remainder. The certificate's own t is k div `base`."""
        if self.certificate.has_jumps:
            raise _undecided()

        def k_and_t() -> tuple[int, int]:
            k = cast(int, Symbol(self.scope, modulus, remainder))
            return k, k // base

        return self._refined(k_and_t) is not None

    def _refined(self, k_and_t: Callable[[], tuple[int | None, int]]) -> Pair | None:
        while True:
            try:
                k, t = k_and_t()
                return self._first_wrong(Columns(self.certificate, t, misere=self.misere), k)
            except RefineError as finer:
                if finer.classes > 1:
                    raise
                (a, b), (c, d) = self.scope.lap, finer.lap
                self.scope = Scope(self.scope.columns * finer.columns, (a * d + b * c, b * d))
                self.budget.spend(self.scope.columns + len(self.certificate.parts))

    def _first_wrong(self, truth: Columns, k: int | None) -> Pair | None:
        scope, fixed = self.scope, {} if k is None else {"k": k}
        cursors, goal, strays = [(0, pile) for pile in range(scope.columns)], scope.lap, 0
        scope.is_negative(goal[0], goal[1] - 1)  # Records the t from which a lap has a length.
        while cursors:
            slope, offset = heappop(cursors)
            if not scope.is_negative(slope - goal[0], offset - goal[1]):
                continue
            scope.steps, scope.settled, scope.out_of_proportion, scope.work = None, True, False, 1
            n = cast(int, Symbol(scope, slope, offset, scope.columns, scope.lap))
            value = truth.value(n)
            try:
                if _is_wrong(self.claim, {**fixed, "n": n}, value, nim=truth.has_nim_values):
                    return slope, offset
            except TextError:
                return slope, offset
            self.budget.spend(scope.work)
            strays += scope.out_of_proportion
            if strays > _STEPS_OUT_OF_PROPORTION or (scope.steps is None and not scope.settled):
                raise _undecided()
            if scope.steps is None:
                continue
            slope, offset = slope + scope.steps[0] * scope.columns, offset + scope.steps[1] * scope.columns
            heappush(cursors, (slope, offset))
            later = (slope + scope.lap[0], offset + scope.lap[1])
            if not scope.settled and scope.is_negative(goal[0] - later[0], goal[1] - later[1]):
                goal = later
        return None
