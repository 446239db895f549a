"""How conditions and statements are spelt in Python, in C++ and in a typed rule."""

from laststone.engine.rulesets.subtraction.proofs.certificate import Number
from laststone.engine.rulesets.subtraction.proofs.columns import evaluate
from laststone.engine.rulesets.subtraction.proofs.conditions import (
    Comparison,
    alternatives,
    bracketed,
    polynomial,
)
from laststone.engine.rulesets.subtraction.proofs.pattern import Part, Pattern

_PAST_EVERY_PILE = 2 * 10**18


class Python:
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
        if pattern.period == (0, 1) and (pattern.wins or pattern.losses):
            return self.compared(
                "n", Comparison("!=" if pattern.wins else "==", pattern.wins or pattern.losses)
            )
        text = self.part(name, pattern.cycle)
        if pattern.wins:
            text = self.both([text, self.compared("n", Comparison("!=", pattern.wins))])
        if pattern.losses:
            text = self.either([text, self.compared("n", Comparison("==", pattern.losses))])
        return text

    def function(self, name_k: bool, body: list[str]) -> str:
        return "\n".join([f"def losing({'n, k' if name_k else 'n'}):", *_indented(body)])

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

    def played(self, games: list[list[int]], misere: bool) -> list[str]:
        return [
            "# Played out. For each k: where the period starts, its length, and the ranges of takes.",
            "start, period, *ends = {",
            *_indented([f"{k}: {tuple(game)}," for k, *game in games]),
            "}[k]",
            "takes = [take for low, high in zip(ends[::2], ends[1::2]) for take in range(low, high + 1)]",
            "lost = []",
            "for pile in range(min(n, start + (n - start) % period) + 1):",
            "    options = [lost[pile - take] for take in takes if take <= pile]",
            f"    lost.append({'options != [] and ' * misere}not any(options))",
            "return lost[-1]",
        ]


class Typed(Python):
    TRUE, FALSE = "0 == 0", "0 == 1"


class Cpp(Python):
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

    def function(self, name_k: bool, body: list[str]) -> str:
        return "\n".join([f"bool losing(long long n{', long long k' * name_k}) {{", *_indented(body), "}"])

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

    def played(self, games: list[list[int]], misere: bool) -> list[str]:
        width = max(map(len, games))
        return [
            "// Played out. Each row: k, where the period starts, its length, and the ranges of takes.",
            f"static const long long games[][{width}] = {{",
            *_indented([f"{{{', '.join(map(str, game))}}}," for game in games]),
            "};",
            f"static bool lost[{max(start + period for _, start, period, *_ in games)}];",
            "auto game = games;",
            "while ((*game)[0] != k) ++game;",
            "const long long* row = *game;",
            "if (n > row[1]) n = row[1] + (n - row[1]) % row[2];",
            "for (long long pile = 0; pile <= n; ++pile) {",
            f"    lost[pile] = {'pile >= row[3]' if misere else 'true'};",
            f"    for (int end = 3; end < {width} && row[end]; end += 2)",
            "        for (long long take = row[end]; take <= row[end + 1] && take <= pile; ++take)",
            "            if (lost[pile - take]) lost[pile] = false;",
            "}",
            "return lost[n];",
        ]


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]
