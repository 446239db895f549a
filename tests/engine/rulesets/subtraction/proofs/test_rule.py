import json
import re
import shutil
import subprocess
from random import Random

import pytest

from laststone.engine.cli.main import main
from laststone.engine.core.errors import NotKnownError
from laststone.engine.parsing.claims import parse_claim
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.proofs.columns import evaluate
from laststone.engine.rulesets.subtraction.proofs.finder import find_proof
from laststone.engine.rulesets.subtraction.proofs.rule import find_rule
from tests.engine.rulesets.subtraction.proofs.brute import families, losing

PILES = 500


@pytest.fixture(scope="module")
def rules():
    chosen = ["3,k,2k+1", "k,k+2,2k+3", "2,4,7", "1,8,31,38,39", "1,4,10^30", "300,302,603", "1,3,20k"]
    games = [
        *families(4, 39),
        *((TakesFamily(text), False) for text in chosen),
        *((TakesFamily(text), True) for text in chosen[:3]),
    ]
    return [find_rule(family, misere=misere) for family, misere in games]


def small_ks(rule):
    least = rule.proof.least_k
    return [*range(least, least + 16), *range(least + 60, least + 64)] if rule.proof.family.uses_k else [0]


def python_of(rule):
    names = {}
    exec(rule.python, names)
    return names["losing"] if rule.proof.family.uses_k else lambda n, _: names["losing"](n)


def huge_queries(seed):
    random = Random(seed)
    return [
        (random.randrange(10**18), random.randrange(100, 10 ** random.randint(3, 18))) for _ in range(100)
    ]


def test_every_form_of_a_rule_agrees_with_brute_force(rules):
    for rule in rules:
        proof = rule.proof
        forms = [proof.is_losing, python_of(rule)]
        if rule.claim:
            claim = parse_claim(rule.claim, ("n", "k"))
            forms.append(lambda n, k, claim=claim: claim({"n": n, "k": k}))
        for k in small_ks(rule):
            takes = list(proof.family.at(k))
            truth = losing(takes, PILES, proof.misere)
            for form in forms:
                assert [form(n, k) for n in range(PILES)] == truth, (proof.family.text, k)
            for n in range(0, PILES, 7):
                assert proof.winning_take(n, k) == next((t for t in takes if t <= n and truth[n - t]), None)
            assert sum(k in case.ks for case in rule.cases) == 1
        for n, k in huge_queries(5):
            assert len({form(n, k) for form in forms}) == 1, (proof.family.text, n, k)


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_the_cpp_agrees_with_brute_force(rules, tmp_path):
    source, queries, expected = ["#include <cstdio>"], [], []
    for index, rule in enumerate(rules):
        proof = rule.proof
        call = f"game{index}::losing(n{', k' * proof.family.uses_k})"
        source.append(f"namespace game{index} {{\n{rule.cpp}\n}}")
        source.append(f"bool ask{index}(long long n, long long k) {{ return {call}; }}")
        for k in small_ks(rule)[::3]:
            queries += [f"{index} {n} {k}" for n in range(300)]
            expected += losing(proof.family.at(k), 300, proof.misere)
        reach = 10 ** int(re.search(r"10\^(\d+)\.\n", rule.cpp)[1])
        assert reach == 10**18 or "breaks" in rule.cpp
        for n, k in [(10**18, reach - less) for less in range(30)] + huge_queries(6):
            queries.append(f"{index} {n} {min(k, reach)}")
            expected.append(proof.is_losing(n, min(k, reach)))
    source.append(
        f"bool (*ask[])(long long, long long) = {{{', '.join(f'ask{i}' for i in range(len(rules)))}}};"
    )
    source.append(
        'int main() { long long i, n, k; while (scanf("%lld %lld %lld", &i, &n, &k) == 3) '
        'printf("%d", ask[i](n, k)); }'
    )
    (tmp_path / "rules.cpp").write_text("\n".join(source), encoding="utf-8")
    subprocess.run(
        ["g++", "-std=c++11", "-Wall", "-Werror", "rules.cpp", "-o", "rules"], cwd=tmp_path, check=True
    )
    answers = subprocess.check_output([tmp_path / "rules"], input="\n".join(queries), text=True)
    assert [answer == "1" for answer in answers] == expected


def test_each_tile_of_a_strip_is_true_at_a_k_of_its_case(rules):
    drawn = 0
    for rule in rules:
        for case in rule.cases:
            strip = case.strip
            if strip.sample_k is not None or not rule.proof.family.uses_k:
                k = strip.sample_k
            else:
                k = 300 * rule.proof.modulus + strip._reader.k % rule.proof.modulus

            def at_k(pile, strip=strip, k=k):
                return evaluate(strip._reader.form(pile), k or 0)

            if at_k(strip.stop) > 30_000:
                continue
            drawn += 1
            truth = losing(rule.proof.family.at(k), at_k(strip.stop), rule.proof.misere)
            for most in (30, 80):
                tiles = strip.tiles(most)
                assert len(tiles) <= most
                assert [tile.is_losing for tile in tiles] == [truth[at_k(tile.pile)] for tile in tiles]
            first, second = (truth[at_k(run.start) : at_k(run.stop)] for run in strip.windows)
            assert first == second
            assert strip.turn is None or not truth[at_k(strip.turn)]
    assert drawn > 20


def test_the_strip_of_1_2_k():
    strip = find_rule(TakesFamily("1,2,k")).cases[1].strip
    lap = [tile for tile in strip.tiles(60) if tile.pile in strip.lap]
    assert [tile.label for tile in lap if tile.is_losing] == ["0", "3", "k − 3"]
    assert (strip.period_label, lap[-1].label) == ("k + 1", "k")
    assert str(strip.steps[1]).startswith("k would lose too, but a move of k reaches 0")


@pytest.mark.parametrize(
    ("text", "least"), [("1,2,k", 1), ("1,k+1", 0), ("3..k", 3), ("3,4,...,k", 3), ("2,k-10^9", 10**9 + 1)]
)
def test_the_least_k_is_the_first_that_makes_takes(text, least):
    assert find_rule(TakesFamily(text)).proof.least_k == least


def test_a_later_start_drops_the_small_ks():
    assert [len(find_rule(TakesFamily("1,3,k"), least).cases) for least in (1, 3, 10**50)] == [3, 2, 2]


@pytest.mark.parametrize(
    "text",
    [
        "k*k",
        "2^k",
        "1, 100-k",
        "k,squares",
        "powers of k",
        "1..k,10^9",
        "1,k+(k-10^30)*(k-1)",
        "k,10^20",
        "1,3,...,k",
        "multiples of k",
        "1,3,...,2k+1",
    ],
)
def test_other_families_are_not_known(text):
    with pytest.raises(NotKnownError):
        find_proof(TakesFamily(text))


def run(arguments, capsys, status=0):
    assert main(["rule", *arguments.split()]) == status
    return "".join(capsys.readouterr())


def test_the_rule_of_1_2_k_is_short(capsys):
    assert run("--take 1,2,k --k 3..", capsys).splitlines() == [
        "Takes: 1,2,k. The last move wins. Proved for every n, and every k from 3.",
        "If 3 does not divide k: n loses when n mod 3 = 0.",
        "If 3 divides k:",
        "  Let r = n mod (k + 1).",
        "  n loses when r mod 3 = 0 and r ≠ k.",
    ]


def test_json_and_code(capsys):
    assert json.loads(run("--take 1..k --misere --json", capsys)) == {
        "proved": True,
        "rule": "n % (k + 1) == 1",
    }
    assert run("--take 1,3,4 --code python", capsys).startswith("def losing(n):")
    assert run("--take 1,2,k --code C++", capsys).startswith("bool losing(long long n, long long k) {")


@pytest.mark.parametrize("arguments", ["1,k --k 3", "1,k --k 3..9", "1,k --k 0..", "1,2 --k 3..", "1,x"])
def test_bad_input_is_refused(arguments, capsys):
    assert run(f"--take {arguments}", capsys, status=2).startswith("laststone-cli: --")


def test_what_cannot_be_proved_is_not_known(capsys):
    assert "Not known" in run("--take 1,k^2", capsys, status=3)
