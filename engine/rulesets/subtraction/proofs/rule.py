"""The rule of a game, as data for the command line and the window."""

from dataclasses import dataclass
from functools import cached_property

from laststone.engine.core.messages import Message
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting
from laststone.engine.core.work import Progress, no_progress, part_of
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.proofs import code
from laststone.engine.rulesets.subtraction.proofs.budget import FAMILY_WORK, ProofBudget
from laststone.engine.rulesets.subtraction.proofs.cases import Group, KSet, groups_of
from laststone.engine.rulesets.subtraction.proofs.certificate import KClass
from laststone.engine.rulesets.subtraction.proofs.finder import find_proof
from laststone.engine.rulesets.subtraction.proofs.periods import prove_game
from laststone.engine.rulesets.subtraction.proofs.proof import Proof
from laststone.engine.rulesets.subtraction.proofs.strip import ProofStrip
from laststone.engine.rulesets.subtraction.proofs.wording import (
    TOO_MANY_TO_LIST,
    condition_in_words,
    fits_in_words,
    group_in_words,
    headline,
)


@dataclass(frozen=True)
class Case:
    ks: KSet
    """`k in case.ks` tells whether a k belongs here."""
    condition: Message | None
    """Such as "If 3 divides k". None if this is the only case."""
    definition: Message | None
    """Such as "Let r = n mod (k + 1)." """
    lines: tuple[Message, ...]
    """The losing piles, in lines without full stops."""
    strip: ProofStrip


@dataclass(frozen=True)
class Rule:
    proof: Proof
    headline: Message
    cases: tuple[Case, ...]
    claim: str | None
    """Text that `parse_claim` reads, or None if it would be too long."""
    _groups: tuple[Group, ...]
    _game: str
    """Its name, for the comment in the code."""

    @cached_property
    def python(self) -> str:
        return code.as_python(self.proof, self._groups, self._game)

    @cached_property
    def cpp(self) -> str:
        return code.as_cpp(self.proof, self._groups, self._game)


def find_rule(
    family: TakesFamily, least_k: int | None = None, *, misere: bool = False, progress: Progress | None = None
) -> Rule:
    """Like `find_proof`, with the rule put into words and code."""
    progress = progress or no_progress
    proof = find_proof(family, least_k, misere=misere, progress=part_of(progress, 0, 0.7))
    return _rule_from(proof, f"Takes {family.text}", progress)


def find_rule_of_game(rules: Ruleset, progress: Progress | None = None) -> Rule:
    """For one pile of any game whose period can be proved. Raises `NotKnownError` for others."""
    progress = progress or no_progress
    certificate = prove_game(rules, part_of(progress, 0, 0.7))
    proof = Proof(None, rules.misere, 0, [KClass(1, 0, certificate)], [0], {})
    settings = (f"{name.value} {text}" for name, text in rules.written.items() if name is not Setting.ENDING)
    return _rule_from(proof, ", ".join(settings).capitalize(), progress)


def _rule_from(proof: Proof, game: str, progress: Progress) -> Rule:
    groups = groups_of(proof, ProofBudget(FAMILY_WORK, part_of(progress, 0.7, 0.3)))
    title = headline(proof.least_k if proof.uses_k else None)
    return Rule(proof, title, _cases(proof, groups), code.as_claim(proof, groups), tuple(groups), game)


def _cases(proof: Proof, groups: list[Group]) -> tuple[Case, ...]:
    """Small ks that are too intricate for words share one case, if there are several."""
    intricate = [group for group in groups if group.ks.listed and not fits_in_words(group)]
    if sum(len(group.ks.listed) for group in intricate) < 2:
        return tuple(_case(proof, group) for group in groups)
    ks = tuple(sorted(k for group in intricate for k in group.ks.listed))
    heading = Message("For the other k up to {last}", last=ks[-1])
    rest = Case(KSet(ks), heading, None, (TOO_MANY_TO_LIST,), ProofStrip(proof, intricate[0]))
    return (*(_case(proof, group) for group in groups if group not in intricate), rest)


def _case(proof: Proof, group: Group) -> Case:
    condition = condition_in_words(group.ks, proof.least_k)
    definition, lines = group_in_words(group)
    heading = condition and Message("If {condition}", condition=condition)
    return Case(group.ks, heading, definition, tuple(lines), ProofStrip(proof, group))
