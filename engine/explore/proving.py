"""A typed rule is proved for every position where that can be done, and else tested on a range."""

from typing import NamedTuple

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.messages import Message
from laststone.engine.core.work import Progress, part_of
from laststone.engine.explore.checking import Checked, Counterexample, check, counterexample_at, game_at
from laststone.engine.explore.layout import Scope, Spot
from laststone.engine.parsing.claims import TypedRule
from laststone.engine.rulesets.proved_rules import (
    Refutation,
    Rule,
    find_rule,
    find_rule_of_game,
    prove_claim,
    prove_claim_by,
    prove_game,
)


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


def prove(claim: TypedRule, scope: Scope, progress: Progress, *, every_k: bool) -> Verdict:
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


def prove_if_possible(claim: TypedRule, scope: Scope, progress: Progress) -> Verdict:
    """A count has an end, and two piles have no proofs, so those are only tested."""
    if scope.two_piles or scope.picture.numbering.direction < 0:
        return Verdict.of(check(claim, scope, None, progress))
    k_values = scope.family[1] if scope.family else range(0)
    return prove(claim, scope, progress, every_k=k_values.step == 1 and len(k_values) > 1)


def rule_of(scope: Scope, progress: Progress) -> Rule:
    """For every k from the scope's first."""
    _require_one_pile(scope)
    if scope.family is None:
        return find_rule_of_game(scope.findings.rules, progress)
    takes, k_values = scope.family
    least_k = k_values.start if takes.uses_k else None
    return find_rule(takes, least_k, misere=scope.findings.rules.misere, progress=progress)


def _require_one_pile(scope: Scope) -> None:
    if scope.two_piles:
        raise NotKnownError("Not known: rules are proved only for one pile.")


def _refuted(
    claim: TypedRule, scope: Scope, least_k: int | None, progress: Progress
) -> Counterexample | None:
    wrong = _refutation(claim, scope, least_k, progress)
    if wrong is None:
        return None
    game = scope.findings
    if scope.family and wrong.k is not None:
        game = game_at(game, scope.family[0], wrong.k)
    found = counterexample_at(Spot(game, scope.picture, (wrong.n,), wrong.k), claim, part_of(progress, 1, 0))
    return found._replace(is_first=wrong.is_first)


def _refutation(claim: TypedRule, scope: Scope, least_k: int | None, progress: Progress) -> Refutation | None:
    _require_one_pile(scope)
    rules = scope.findings.rules
    if scope.family is None:
        certificate = prove_game(rules, part_of(progress, 0, 0.6), nim=claim.is_nim_value)
        return prove_claim_by(claim, certificate, misere=rules.misere, progress=part_of(progress, 0.6, 0.4))
    if claim.is_nim_value:
        raise NotKnownError("Not known: nim values are proved only for takes without k.")
    takes, k_values = scope.family
    for k in (k_values[0], k_values[-1]):
        game_at(scope.findings, takes, k)
    ks = k_values if least_k is None else least_k
    return prove_claim(claim, takes, ks, misere=rules.misere, progress=progress)
