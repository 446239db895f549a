"""A typed rule is proved for every position where that can be done, and else tested on a range."""

from typing import NamedTuple

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.messages import Message
from laststone.engine.core.work import Progress, part_of
from laststone.engine.explore.checking import Checked, Counterexample, check, counterexample_at, game_at
from laststone.engine.explore.layout import Scope, Spot
from laststone.engine.parsing.arithmetic import Expression
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.proved_rules import Rule, find_rule, prove_claim


class Verdict(NamedTuple):
    """Proved, if it has neither a counterexample nor a range."""

    least_k: int | None = None
    """Set where it is about every k from this one."""
    counterexample: Counterexample | None = None
    checked: Checked | None = None
    """The range on which the rule holds, though it is not proved."""
    doubt: Message | None = None
    """Why a proof that was looked for was not found."""

    @staticmethod
    def of(checked: Checked) -> "Verdict":
        found = checked.counterexample
        return Verdict(None, found, None if found else checked)


def prove(claim: Expression, scope: Scope, progress: Progress, *, every_k: bool) -> Verdict:
    """With `every_k`, the scope's values of k go on for ever."""
    least_k = scope.family[1].start if scope.family and every_k else None
    found = doubt = None
    try:
        found = _refuted(claim, scope, least_k, part_of(progress, 0, 0.7))
    except NotKnownError as error:
        doubt = error.message
    if not doubt and (not found or (found.is_first and scope.holds(found.spot))):
        return Verdict(least_k, found)
    checked = check(claim, scope, None, part_of(progress, 0.7, 0.3))
    return Verdict.of(checked) if checked.counterexample else Verdict(least_k, found, checked, doubt)


def prove_if_possible(claim: Expression, scope: Scope, progress: Progress) -> Verdict:
    """A count has an end, and two piles have no proofs, so those are only tested."""
    if scope.two_piles or scope.picture.numbering.direction < 0:
        return Verdict.of(check(claim, scope, None, progress))
    k_values = scope.family[1] if scope.family else range(0)
    return prove(claim, scope, progress, every_k=k_values.step == 1 and len(k_values) > 1)


def rule_of(scope: Scope, progress: Progress) -> Rule:
    """For every k from the scope's first."""
    takes, k_values = _takes_of(scope)
    least_k = k_values.start if k_values and takes.uses_k else None
    return find_rule(takes, least_k, misere=scope.findings.rules.misere, progress=progress)


def _takes_of(scope: Scope) -> tuple[TakesFamily, range | None]:
    if scope.findings.takes is None or scope.two_piles:
        raise NotKnownError("Not known: rules are proved only for one pile, and takes with no twist.")
    return scope.family or (TakesFamily(str(scope.findings.takes)), None)


def _refuted(
    claim: Expression, scope: Scope, least_k: int | None, progress: Progress
) -> Counterexample | None:
    findings, (takes, k_values) = scope.findings, _takes_of(scope)
    for k in (k_values[0], k_values[-1]) if k_values else ():
        game_at(findings, takes, k)
    ks = k_values if least_k is None else least_k
    wrong = prove_claim(claim, takes, ks, misere=findings.rules.misere, progress=progress)
    if wrong is None:
        return None
    game = findings if wrong.k is None else game_at(findings, takes, wrong.k)
    found = counterexample_at(Spot(game, scope.picture, (wrong.n,), wrong.k), part_of(progress, 1, 0))
    return found._replace(is_first=wrong.is_first)
