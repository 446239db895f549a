"""Patterns and cases as comparisons, which the words, the typed rule and the code all spell out."""

from typing import Literal, NamedTuple

from laststone.engine.rulesets.subtraction.proofs.cases import KSet
from laststone.engine.rulesets.subtraction.proofs.certificate import Form, Number
from laststone.engine.rulesets.subtraction.proofs.pattern import Part


class Comparison(NamedTuple):
    """A number, or its remainder if there is a modulus, set against one value or several."""

    sign: Literal["==", "!=", "<", ">="]
    values: tuple[Form, ...]
    modulus: int | None = None


def among(numbers: tuple[int, ...], modulus: int) -> Comparison:
    """The shortest way to say that a remainder is one of these."""
    if len(numbers) > 2 and numbers == tuple(range(len(numbers))):
        return Comparison("<", ((0, len(numbers)),), modulus)
    if len(numbers) > 1 and len(numbers) > 2 * (modulus - len(numbers)) - 1:
        return Comparison(
            "!=", _forms(tuple(each for each in range(modulus) if each not in numbers)), modulus
        )
    return Comparison("==", _forms(numbers), modulus)


def _forms(numbers: tuple[int, ...]) -> tuple[Form, ...]:
    return tuple((0, number) for number in numbers)


def alternatives(part: Part) -> list[list[Comparison]]:
    """A number is in the part if it meets every comparison of one of these."""
    choices = []
    for first, stop, modulus, remainders, without in part.pieces:
        comparisons = [among(remainders, modulus)] if modulus > 1 else []
        comparisons += [Comparison(">=", (first,))] if first else []
        comparisons += [Comparison("<", (stop,))] if stop else []
        choices.append(comparisons + ([Comparison("!=", without)] if without else []))
    return choices + ([[Comparison("==", part.strays)]] if part.strays else [])


def about_k(ks: KSet, least_k: int) -> list[Comparison]:
    if ks.listed:
        return [Comparison("==", _forms(ks.listed))]
    comparisons = [among(ks.remainders, ks.modulus)] if ks.modulus > 1 else []
    if len(ks.remainders) == ks.modulus - 1 > 1 and 0 not in ks.remainders:
        comparisons = [Comparison("!=", ((0, 0),), ks.modulus)]
    comparisons += [Comparison(">=", ((0, ks.least),))] if ks.least > least_k else []
    return comparisons + ([Comparison("!=", _forms(ks.excepted))] if ks.excepted else [])


def polynomial(number: Number, name: str = "k", times: str = "") -> str:
    """2k + 1 as it is written, or with `times` as it is typed."""
    text = ""
    for power, factor in zip(range(len(number) - 1, -1, -1), number, strict=True):
        if factor:
            letters = [name] * power if times else [name + " ²³"[power - 1].strip()][:power]
            term = times.join(([] if abs(factor) == 1 and power else [str(abs(factor))]) + letters)
            sign = "+" if factor > 0 else "-" if times else "−"
            text += f" {sign} {term}" if text else sign.strip("+") + term
    return text or "0"


def bracketed(text: str) -> str:
    return text if text.isdigit() or text.isalpha() else f"({text})"
