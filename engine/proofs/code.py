"""A proved rule as text to use elsewhere: a typed rule, or a function in Python or C++."""

from collections.abc import Sequence

from laststone.engine.limits import MAX_RULE_LENGTH
from laststone.engine.proofs.cases import Group
from laststone.engine.proofs.certificate import Number
from laststone.engine.proofs.columns import evaluate
from laststone.engine.proofs.conditions import Comparison, about_k, alternatives, bracketed, polynomial
from laststone.engine.proofs.finder import digits
from laststone.engine.proofs.pattern import Part, Pattern
from laststone.engine.proofs.proof import Proof

_PAST_EVERY_PILE = 2 * 10**18


class _Python:
    AND, OR, TRUE, FALSE = " and ", " or ", "True", "False"

    def number(self, number: Number, modulus: int | None = None) -> str:
        """A polynomial in k, or in t = k div `modulus`."""
        return polynomial(number, "t" if modulus else "k", " * ")

    def several(self, subject: str, sign: str, values: list[str]) -> str:
        return f"{subject} {'in' if sign == '==' else 'not in'} {{{', '.join(values)}}}"

    def compared(self, name: str, comparison: Comparison) -> str:
        sign, forms, modulus = comparison
        subject, values = f"{name} % {modulus}" if modulus else name, [self.number(form) for form in forms]
        return f"{subject} {sign} {values[0]}" if len(values) == 1 else self.several(subject, sign, values)

    def both(self, parts: list[str]) -> str:
        bracket = len(parts) > 1
        return self.AND.join(f"({p})" if bracket and self.OR in p else p for p in parts) or self.TRUE

    def either(self, parts: list[str]) -> str:
        bracket = len(parts) > 1
        return self.OR.join(f"({p})" if bracket and self.AND in p else p for p in parts) or self.FALSE

    def all_met(self, name: str, comparisons: list[Comparison]) -> str:
        return self.both([self.compared(name, each) for each in comparisons])

    def part(self, name: str, part: Part) -> str:
        return self.either([self.all_met(name, comparisons) for comparisons in alternatives(part)])

    def remainder(self, pattern: Pattern) -> str:
        return f"n % {bracketed(self.number(pattern.period))}"

    def cycle(self, name: str, pattern: Pattern) -> str:
        text = self.part(name, pattern.cycle)
        if pattern.wins:
            text = self.both([text, self.compared("n", Comparison("!=", pattern.wins))])
        if pattern.losses:
            text = self.either([text, self.compared("n", Comparison("==", pattern.losses))])
        return text

    def function(self, name_k: bool, body: list[str]) -> list[str]:
        return [f"def losing({'n, k' if name_k else 'n'}):", *_indented(body)]

    def block(self, condition: str, body: list[str]) -> list[str]:
        return [f"if {condition}:", *_indented(body)]

    def statement(self, text: str) -> str:
        return text

    def let(self, name: str, value: str) -> str:
        return f"{name} = {value}"

    def divided(self, modulus: int) -> str:
        return f"t = k // {modulus}"

    def parity(self, drifts: list[str], q: int) -> list[str]:
        return [
            "# A column turns from winning to losing, or back, at each break: (first, step, times).",
            "breaks = [",
            *_indented([f"({drift})," for drift in drifts]),
            "]",
            f"column = [each for each in breaks if each[0] <= n and (n - each[0]) % {q} == 0]",
            "return sum(min((n - first) // step + 1, times) for first, step, times in column) % 2 == 1",
        ]


class _Typed(_Python):
    TRUE, FALSE = "0 == 0", "0 == 1"


class _Cpp(_Python):
    AND, OR, TRUE, FALSE = " && ", " || ", "true", "false"

    def __init__(self, wide: bool) -> None:
        self.wide = wide
        self.sizes: list[tuple[Number, int]] = []

    def number(self, number: Number, modulus: int | None = None) -> str:
        if not any(number[:-1]):
            return str(min(number[-1], _PAST_EVERY_PILE))
        self.sizes.append((tuple(map(abs, number)), modulus or 1))
        return polynomial(number, "t" if modulus else "(__int128)k" if self.wide else "k", " * ")

    def fits(self, k: int, bits: int) -> bool:
        """Whether all the numbers written so far do, up to this k."""
        return all(evaluate(size, k // modulus) < 2**bits for size, modulus in self.sizes)

    def several(self, subject: str, sign: str, values: list[str]) -> str:
        return (self.OR if sign == "==" else self.AND).join(f"{subject} {sign} {value}" for value in values)

    def function(self, name_k: bool, body: list[str]) -> list[str]:
        return [f"bool losing(long long n{', long long k' * name_k}) {{", *_indented(body), "}"]

    def block(self, condition: str, body: list[str]) -> list[str]:
        return [f"if ({condition}) {{", *_indented(body), "}"]

    def statement(self, text: str) -> str:
        return f"{text};"

    def let(self, name: str, value: str) -> str:
        return f"const auto {name} = {value};"

    def divided(self, modulus: int) -> str:
        return f"const __int128 t = k / {modulus};"

    def parity(self, drifts: list[str], q: int) -> list[str]:
        return [
            "// A column turns from winning to losing, or back, at each break.",
            "const struct { __int128 first, step, times; } breaks[] = {",
            *_indented([f"{{{drift}}}," for drift in drifts]),
            "};",
            "__int128 turns = 0;",
            "for (const auto& each : breaks) {",
            f"    if (each.first > n || (n - each.first) % {q} != 0) continue;",
            "    const __int128 passed = (n - each.first) / each.step + 1;",
            "    turns += passed < each.times ? passed : each.times;",
            "}",
            "return turns % 2 == 1;",
        ]


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def as_claim(proof: Proof, groups: Sequence[Group]) -> str | None:
    """Text that `parse_claim` reads, or None if it would be too long."""
    typed, cases = _Typed(), []
    for group in groups:
        if (pattern := group.pattern) is None:
            return None
        text = typed.cycle(typed.remainder(pattern), pattern)
        if pattern.early:
            start = typed.number(pattern.start)
            early = typed.both([f"n < {start}", typed.part("n", pattern.early)])
            text = typed.either([early, typed.both([f"n >= {start}", text])])
        cases.append(
            typed.both([*(typed.compared("k", each) for each in about_k(group.ks, proof.least_k)), text])
        )
    whole = typed.either(cases)
    tight = whole.replace(" * ", "").replace(", ", ",").replace(" == ", "=")
    for sign in ("%", "+", "-", "!=", ">=", "<"):
        tight = tight.replace(f" {sign} ", sign)
    return next((text for text in (whole, tight) if len(text) <= MAX_RULE_LENGTH), None)


def as_python(proof: Proof, groups: Sequence[Group]) -> str:
    language = _Python()
    return _function(language, proof, f"# {_scope(proof)}.", _body(language, proof, groups))


def as_cpp(proof: Proof, groups: Sequence[Group]) -> str:
    language = _Cpp(wide=False)
    body = _body(language, proof, groups)
    if not language.fits(10**18, 63):
        language = _Cpp(wide=True)
        body = _body(language, proof, groups)
    power = max(p for p in range(19) if language.fits(10**p, 126))
    reach = f"n up to 10^18{f' and k up to 10^{power}' * proof.family.uses_k}"
    return _function(language, proof, f"// {_scope(proof)}. Right for {reach}.", body)


def _function(language: _Python, proof: Proof, comment: str, body: list[str]) -> str:
    return "\n".join(language.function(proof.family.uses_k, [comment, *body]))


def _scope(proof: Proof) -> str:
    takes = " ".join(proof.family.text.split())
    ending = "loses" if proof.misere else "wins"
    return f"Takes {takes}{f' with k >= {proof.least_k}' * proof.family.uses_k}; the last move {ending}"


def _body(language: _Python, proof: Proof, groups: Sequence[Group]) -> list[str]:
    # With the small ks out of the way first, the others need only their remainders.
    *others, last = sorted(groups, key=lambda group: not group.ks.listed)
    lines = []
    for group in others:
        lines += language.block(language.all_met("k", about_k(group.ks, 0)[:1]), _answer(language, group))
    return lines + _answer(language, last)


def _answer(language: _Python, group: Group) -> list[str]:
    if (pattern := group.pattern) is None:
        return _answer_from_breaks(language, group)
    lines = []
    if pattern.early:
        early = language.statement(f"return {language.part('n', pattern.early)}")
        lines = language.block(f"n < {language.number(pattern.start)}", [early])
    name = language.remainder(pattern)
    if language.cycle("#", pattern).count("#") > 1:
        lines.append(language.let("r", name))
        name = "r"
    return [*lines, language.statement(f"return {language.cycle(name, pattern)}")]


def _answer_from_breaks(language: _Python, group: Group) -> list[str]:
    columns, in_t = group.reader.columns, group.reader.k is not None

    def written(number: int) -> str:
        return language.number(digits(number, 4) if in_t else (number,), group.source.modulus)

    lines = [language.divided(group.source.modulus)] if in_t else []
    lines.append(language.let("start", written(columns.start)))
    lap = language.statement(f"n = start + (n - start) % {bracketed(written(columns.period))}")
    drifts = [", ".join(map(written, drift[:3])) for row in columns.rows for drift in row]
    return lines + language.block("n > start", [lap]) + language.parity(drifts, columns.q)
