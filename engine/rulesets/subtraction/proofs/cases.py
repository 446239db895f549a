"""Sorts the ks into cases: classes that read alike are merged, and small ks that differ are named."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import count

from laststone.engine.rulesets.subtraction.proofs.budget import MAX_SMALL_KS, ProofBudget, too_many_cases
from laststone.engine.rulesets.subtraction.proofs.certificate import KClass
from laststone.engine.rulesets.subtraction.proofs.checker import table_holds
from laststone.engine.rulesets.subtraction.proofs.columns import Columns, evaluate
from laststone.engine.rulesets.subtraction.proofs.finder import HUGE_T
from laststone.engine.rulesets.subtraction.proofs.pattern import Pattern, Reader
from laststone.engine.rulesets.subtraction.proofs.proof import Proof
from laststone.engine.rulesets.subtraction.proofs.values import prove_set

_PILES_A_STEP = 32
_LONGEST_TABLE_READ = 200


@dataclass(frozen=True)
class KSet:
    """The ks that are `listed`, or else those from `least` with these remainders that are not `excepted`."""

    listed: tuple[int, ...] = ()
    modulus: int = 1
    remainders: tuple[int, ...] = (0,)
    least: int = 0
    excepted: tuple[int, ...] = ()

    def __contains__(self, k: int) -> bool:
        if self.listed:
            return k in self.listed
        return k >= self.least and k % self.modulus in self.remainders and k not in self.excepted


@dataclass(frozen=True)
class Group:
    ks: KSet
    pattern: Pattern | None
    """None where it is too intricate. Then the group is one class, or the small ks that are left."""
    reader: Reader
    sample_k: int
    """Large enough to show the whole pattern."""


def groups_of(proof: Proof, budget: ProofBudget) -> list[Group]:
    if not proof.uses_k:
        reader = Reader(proof.columns(proof.least_k), None)
        return [Group(KSet(), reader.pattern(), reader, proof.least_k)]
    alike: defaultdict[object, list[tuple[Group, list[int]]]] = defaultdict(list)
    for each, start in sorted(
        zip(proof.classes, proof.starts, strict=True), key=lambda pair: pair[0].remainder
    ):
        group, odd = _read_class(proof, each, start, budget)
        alike[group.pattern or each.remainder].append((group, odd))
    groups = sorted((_merged(proof, members) for members in alike.values()), key=_plainness)
    odd = sorted(k for members in alike.values() for _, ks in members for k in ks)
    return groups + _small_groups(proof, odd, [group.ks for group in groups if not group.pattern], budget)


def _plainness(group: Group) -> tuple[bool, int]:
    """Sorts first the cases whose period does not grow with k, and among them those with most ks."""
    grows = group.pattern is None or group.pattern.period[0] > 0
    return grows, -len(group.ks.remainders) * 1000 // group.ks.modulus


def _read_class(proof: Proof, each: KClass, start: int, budget: ProofBudget) -> tuple[Group, list[int]]:
    """The class as a group, and its small ks that differ."""
    modulus, remainder, certificate = each
    columns, readable = Columns(certificate, HUGE_T, misere=proof.misere), not certificate.has_jumps
    reader = Reader(columns, modulus * HUGE_T + remainder, least=readable)
    pattern = reader.pattern() if readable else None
    first = proof.least_k + (remainder - proof.least_k) % modulus
    small = range(first, max(start, reader.even_from(pattern) if pattern else 0), modulus)
    if small[MAX_SMALL_KS:]:
        raise too_many_cases()
    odd = [k for k in small if not (pattern and _holds(proof, pattern, k, budget))]
    ks = KSet(modulus=modulus, remainders=(remainder,))
    return Group(ks, pattern, reader, first + len(small) * modulus), odd


def _holds(proof: Proof, pattern: Pattern, k: int, budget: ProofBudget) -> bool:
    spans = proof.takes_at(k).spans
    budget.spend(1 + (spans[-1][1] + abs(evaluate(pattern.period, k))) // _PILES_A_STEP)
    return table_holds(spans, pattern.table(k), proof.misere)


def _merged(proof: Proof, members: list[tuple[Group, list[int]]]) -> Group:
    whole = proof.modulus
    held = {k for group, _ in members for k in range(group.ks.remainders[0], whole, group.ks.modulus)}
    modulus = next(
        m for m in range(1, whole + 1) if whole % m == 0 and all((k + m) % whole in held for k in held)
    )
    odd = {k for _, ks in members for k in ks}
    least = next(k for k in count(proof.least_k) if k % whole in held and k not in odd)
    ks = KSet(
        modulus=modulus,
        remainders=tuple(sorted({k % modulus for k in held})),
        least=least if any(k < least for k in odd) else proof.least_k,
        excepted=tuple(sorted(k for k in odd if k > least)),
    )
    return replace(members[0][0], ks=ks)


def _small_groups(proof: Proof, ks: list[int], drifting: list[KSet], budget: ProofBudget) -> list[Group]:
    """Those that are too intricate for a pattern come last, together."""
    alike: dict[Pattern, Group] = {}
    intricate = []
    for k in ks:
        drifts = any(k % each.modulus in each.remainders for each in drifting)
        if not (drifts and len(proof.tables[k].losing) > _LONGEST_TABLE_READ):
            reader = Reader(Columns(prove_set(proof.takes_at(k), budget), misere=proof.misere), None)
            if pattern := reader.pattern():
                listed = alike[pattern].ks.listed if pattern in alike else ()
                alike[pattern] = Group(KSet((*listed, k)), pattern, reader, k)
                continue
        intricate.append(k)
    rest = [Group(KSet(tuple(intricate)), None, Reader(proof.columns(k), None), k) for k in intricate[:1]]
    return [*alike.values(), *rest]
