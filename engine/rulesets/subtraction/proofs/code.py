"""A proved rule as text to use elsewhere: a typed rule, or a function in Python or C++."""

from collections.abc import Sequence

from laststone.engine.core.limits import MAX_RULE_LENGTH
from laststone.engine.rulesets.subtraction.proofs.cases import Group
from laststone.engine.rulesets.subtraction.proofs.conditions import about_k, bracketed
from laststone.engine.rulesets.subtraction.proofs.finder import digits
from laststone.engine.rulesets.subtraction.proofs.languages import Cpp, Python, Typed
from laststone.engine.rulesets.subtraction.proofs.proof import Proof


def as_claim(proof: Proof, groups: Sequence[Group]) -> str | None:
    """Text that `parse_claim` reads, or None if it would be too long."""
    typed, cases = Typed(), []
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


def as_python(proof: Proof, groups: Sequence[Group], game: str) -> str:
    language = Python()
    return language.function(proof.uses_k, [f"# {_scope(proof, game)}.", *_body(language, proof, groups)])


def as_cpp(proof: Proof, groups: Sequence[Group], game: str) -> str:
    language = Cpp(wide=False)
    body = _body(language, proof, groups)
    if not language.fits(10**18, 63):
        language = Cpp(wide=True)
        body = _body(language, proof, groups)
    power = max(p for p in range(19) if language.fits(10**p, 126))
    reach = f"n up to 10^18{f' and k up to 10^{power}' * proof.uses_k}"
    return language.function(proof.uses_k, [f"// {_scope(proof, game)}. Right for {reach}.", *body])


def _scope(proof: Proof, game: str) -> str:
    ending = "loses" if proof.misere else "wins"
    return f"{' '.join(game.split())}{f' with k >= {proof.least_k}' * proof.uses_k}; the last move {ending}"


def _body(language: Python, proof: Proof, groups: Sequence[Group]) -> list[str]:
    # With the small ks out of the way first, the others need only their remainders.
    *others, last = sorted(groups, key=lambda group: not group.ks.listed)
    lines = []
    for group in others:
        lines += language.block(
            language.all_met("k", about_k(group.ks, 0)[:1]), _answer(language, proof, group)
        )
    return lines + _answer(language, proof, last)


def _answer(language: Python, proof: Proof, group: Group) -> list[str]:
    if (pattern := group.pattern) is None:
        if group.ks.listed:
            return _answer_by_play(language, proof, group)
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


def _answer_from_breaks(language: Python, group: Group) -> list[str]:
    columns, in_t = group.reader.columns, group.reader.k is not None

    def written(number: int) -> str:
        return language.number(digits(number, 4) if in_t else (number,), group.ks.modulus)

    lines = [language.divided(group.ks.modulus)] if in_t else []
    lines.append(language.let("start", written(columns.start)))
    lap = language.statement(f"n = start + (n - start) % {bracketed(written(columns.period))}")
    drifts = [", ".join(map(written, drift[:3])) for row in columns.rows for drift in row]
    return lines + language.block("n > start", [lap]) + language.parity(drifts, columns.q)


def _answer_by_play(language: Python, proof: Proof, group: Group) -> list[str]:
    games = []
    for k in group.ks.listed:
        spans = proof.takes_at(k).spans
        if table := proof.tables.get(k):
            start, period = len(table.losing) - table.period + spans[0][0], table.period
        else:
            start, period = proof.columns(k).start + 1, proof.columns(k).period
        games.append([k, start, period, *(end for span in spans for end in span)])
    return language.played(games, proof.misere)
