"""Finds the losing piles for every k: it searches at one huge k, and reads the numbers as polynomials."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd, lcm

from laststone.engine.core.work import Progress
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.proofs.budget import (
    FAMILY_WORK,
    MAX_CLASSES,
    MAX_SMALL_KS,
    SET_WORK,
    ProofBudget,
    checking,
    too_intricate,
    too_many_cases,
)
from laststone.engine.rulesets.subtraction.proofs.certificate import Break, Certificate, Jump, KClass, Number
from laststone.engine.rulesets.subtraction.proofs.checker import check_classes, check_tables
from laststone.engine.rulesets.subtraction.proofs.linear import LARGE, LinearTakes, linear_takes
from laststone.engine.rulesets.subtraction.proofs.proof import Proof
from laststone.engine.rulesets.subtraction.proofs.search import search
from laststone.engine.rulesets.subtraction.proofs.tables import tabulate
from laststone.engine.rulesets.subtraction.proofs.values import prove_set

HUGE_T = 10**40


def find_proof(
    family: TakesFamily, least_k: int | None = None, *, misere: bool = False, progress: Progress | None = None
) -> Proof:
    """The outcome of every pile for every k from `least_k`, or `NotKnownError`.

    By default that is the least k that makes a set of takes. One that makes none raises `TextError`.
    """
    if not family.uses_k:
        certificate = prove_set(family.at(), ProofBudget(SET_WORK, progress))
        return Proof(family, misere, least_k or 0, [KClass(1, 0, certificate)], [0], {})
    if least_k is not None:
        family.at(least_k)
    takes, budget = linear_takes(family), ProofBudget(FAMILY_WORK, progress)
    least = takes.least if least_k is None else least_k
    classes = list(_classes(takes, budget))
    with checking():
        starts = [max(start, takes.start) for start in check_classes(takes.spans, classes, budget.spend)]
        small = [
            range(least + (remainder - least) % modulus, start, modulus)
            for (modulus, remainder, _), start in zip(classes, starts, strict=True)
        ]
        if sum(len(ks[: MAX_SMALL_KS + 1]) for ks in small) > MAX_SMALL_KS:
            raise too_many_cases()
        spans = {k: family.at(k).spans for ks in small for k in ks}
        tables = {k: tabulate(spans[k], budget) for k in spans}
        check_tables(spans, spans.__getitem__, tables)
    return Proof(family, misere, least, classes, starts, tables)


def _classes(takes: LinearTakes, budget: ProofBudget) -> Iterator[KClass]:
    waiting, whole = [(1, 0)], 1
    while waiting:
        modulus, remainder = waiting.pop()
        k = modulus * HUGE_T + remainder
        found = search([(a * k + b, c * k + d) for (a, b), (c, d) in takes.spans], budget)
        factor = _split(found, modulus)
        if factor == 1:
            yield KClass(modulus, remainder, _in_t(found))
            continue
        # One prime at a time, since the other remainders may need fewer columns.
        factor = next(prime for prime in range(2, factor + 1) if factor % prime == 0)
        if (whole := lcm(whole, modulus * factor)) > MAX_CLASSES:
            raise too_many_cases()
        waiting += [(modulus * factor, remainder + modulus * index) for index in range(factor)]


def _split(found: Certificate, modulus: int) -> int:
    """Into how many the class must be cut for the columns to stay put, and the jumps to be whole."""
    if modulus % found.columns:
        return found.columns // gcd(found.columns, modulus)
    for part in found.parts:
        for digit in digits(part.skipped[0], 4) if isinstance(part, Jump) else ():
            if abs(digit) > LARGE**2:
                denominator = Fraction(digit, HUGE_T).limit_denominator(MAX_CLASSES).denominator
                if denominator == 1:
                    raise too_many_cases()
                return denominator
    return 1


def _in_t(found: Certificate) -> Certificate:
    width = 4 if found.has_jumps else 2
    return found._replace(
        spans=tuple((digits(low, width), digits(high, width)) for (low,), (high,) in found.spans),
        parts=tuple(
            Break(digits(part.pile[0], width), part.value)
            if isinstance(part, Break)
            else part._replace(skipped=digits(part.skipped[0], width))
            for part in found.parts
        ),
    )


def digits(number: int, width: int) -> Number:
    """The signed digits in base `HUGE_T`."""
    digits = []
    for _ in range(width):
        number, digit = divmod(number + HUGE_T // 2, HUGE_T)
        digits.append(digit - HUGE_T // 2)
    if number:
        raise too_intricate()
    return tuple(digits[::-1])
