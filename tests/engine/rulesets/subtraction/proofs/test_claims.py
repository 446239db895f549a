import re
from random import Random

import pytest

from laststone.engine.core.errors import NotKnownError, TextError
from laststone.engine.parsing.claims import parse_claim
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.proofs.claims import prove_claim
from laststone.engine.rulesets.subtraction.proofs.rule import find_rule
from tests.engine.rulesets.subtraction.proofs.brute import families, losing

ONE_TWO_K = "(k%3!=0 and n%3==0) or (k%3==0 and n%(k+1)%3==0 and n%(k+1)!=k)"


def prove(text, takes, least_k=None, misere=False):
    return prove_claim(parse_claim(text, ("n", "k")), TakesFamily(takes), least_k, misere=misere)


@pytest.mark.parametrize(
    ("text", "takes"),
    [
        (ONE_TWO_K, "1,2,k"),
        ("n%3==0 if k%3!=0 else n%(k+1)%3==0 and n%(k+1)!=k", "1,2,k"),
        ("n % (k%2 == 1 ? 2 : k+1) % 2 == 0 and (k%2 == 1 or n%(k+1) != k)", "1,k"),
        ("multiples of k+1", "1..m"),
        ("0, 4, 8, ...", "up to 3"),
        ("n is even", "1, 3 or 5"),
        ("n mod 7 in {0, 2}", "1,3,4"),
        ("n mod (k+1) = 0", "1..k"),
        ("n = n div (k+1) * (k+1)", "1..k"),
        ("n div k mod 2 = 0", "k"),
        ("(0 - n) mod (2k+2) in {0, k+1}", "1..k"),
        ("n%(3e12+1)%3=0 and n%(3e12+1)!=3e12", "1,2,3e12"),
        ("n%3=0 and (n < 10^50 or n%6 in {0, 3})", "1,2"),
        ("n%2=0", "1,2k+1"),
        ("n mod 6k < k", "k,2k,...,5k"),
    ],
)
def test_true_rules_are_proved(text, takes):
    assert prove(text, takes) is None


@pytest.mark.parametrize(
    ("text", "takes", "least_k", "expected"),
    [
        ("n%3==0", "1,2,k", 3, (3, 3, False)),
        ("n%3==0", "1,2,3e12", None, (None, 3 * 10**12, False)),
        ("n%3==0", "1,2,k", 10**20, (10**20 + 2, 10**20 + 2, False)),
        ("n%3=0 and n != 3*10^60", "1,2", None, (None, 3 * 10**60, True)),
        ("n%(k+1)=0 and k != 77", "1..k", 1, (77, 0, True)),
        ("n%(k+1)=0 and k < 10^12", "1..k", 1, (10**12, 0, True)),
        ("n%(k+1)=0 or (k = 10^12 and n = 5)", "1..k", 1, (10**12, 5, False)),
        ("n%(k+1)=0 and (k%97 != 50 or n < 10^9)", "1..k", 1, (50, 51 * 19607844, True)),
        ("n%3=0 and k < 40", "1,2", 5, (40, 0, True)),
        ("n*n%3=1", "1,2", None, (None, 0, True)),
    ],
)
def test_counterexamples_are_found_however_large(text, takes, least_k, expected):
    assert prove(text, takes, least_k)[:3] == expected


@pytest.mark.parametrize(
    ("text", "takes"),
    [
        ("n*n%3=0", "1,2"),
        ("n%(k+1)=0 and n%k>=0", "1..k"),
        ("n%(k+1)=0 and n*k>=0", "1..k"),
        ("n%2=0", "1,powers of 3"),
    ],
)
def test_what_cannot_be_decided_is_not_known(text, takes):
    with pytest.raises(NotKnownError):
        prove(text, takes)


def test_dividing_by_zero_is_a_mistake():
    with pytest.raises(TextError, match="k = 30, n = 0"):
        prove("n%(k+1)=0 and 5 div (k-30) < 9", "1..k")


def test_found_rules_are_proved_and_altered_ones_judged_as_brute_force_does():
    random, refuted = Random(7), 0
    for family, misere in families(8, 26):
        rule = find_rule(family, misere=misere)
        least = rule.proof.least_k
        if rule.claim is None or len(rule.claim) > 700:
            continue
        assert prove(rule.claim, family.text, misere=misere) is None, family.text
        truth = {k: losing(family.at(k), 300, misere) for k in range(least, least + 30)}
        for _ in range(3):
            number = random.choice(list(re.finditer(r"\d+", rule.claim)))
            text = f"{rule.claim[: number.start()]}{int(number[0]) + 1}{rule.claim[number.end() :]}"
            claim = parse_claim(text, ("n", "k"))
            wrong = ((k, n) for k in truth for n in range(300) if claim({"n": n, "k": k}) != truth[k][n])
            found, first = prove(text, family.text, misere=misere), next(wrong, None)
            assert (found and found[:2]) == first, (family.text, text)
            refuted += bool(found)
    assert refuted > 40
