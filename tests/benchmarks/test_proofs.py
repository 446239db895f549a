"""How many families get a rule, and how long the slowest takes, in processor time."""

import subprocess
from contextlib import suppress
from itertools import combinations, product
from random import Random
from time import process_time

import pytest

from laststone.engine import Outcome, Rules, solve
from laststone.engine.core.errors import NotKnownError
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.proofs.rule import find_rule
from laststone.engine.rulesets.subtraction.values import search
from laststone.engine.rulesets.subtraction.values.cache import RUNS
from tests.benchmarks.timing import best_time
from tests.commands import CLI

# The families, how many should be proved, and within how many seconds each.
GROUPS = {
    "a,b,k": ([f"{a},{b},k" for a, b in combinations(range(1, 13), 2)], 66, 1),
    "a,b,c,k": ([f"{a},{b},{c},k" for a, b, c in combinations(range(1, 11), 3)], 119, 2),
    "a,k,k+b": ([f"{a},k,k+{b}" for a, b in product(range(1, 9), range(1, 5))], 31, 2),
    "a,k,2k+b": ([f"{a},k,2k+{b}" for a, b in product(range(1, 9), range(4))], 23, 2),
}


@pytest.mark.parametrize("name", GROUPS)
def test_families(report, name):
    texts, wanted, seconds = GROUPS[name]
    times = []
    for text in texts:
        start = process_time()
        with suppress(NotKnownError):
            find_rule(TakesFamily(text))
            times.append(process_time() - start)
    assert len(times) >= wanted
    report(f"{name}: families proved / tried", len(times), len(texts), unit="")
    report(f"{name}: proved in time / tried", sum(time <= seconds for time in times), len(texts), unit="")
    report(
        f"{name}: slowest of the quickest {wanted} / target", sorted(times)[wanted - 1], seconds, at_most=1
    )


def test_one_huge_take(report):
    def answer():
        search._breaks.cache_clear()
        RUNS.clear()
        return solve(Rules("1,4,10^9"), (10**100,)).outcome

    seconds, outcome = best_time(answer)
    remainder = 10**100 % (10**9 + 1)
    assert (outcome is Outcome.LOSS) == (remainder > 0 and remainder % 5 in (0, 2))
    report("1,4,10^9 at a pile of 10^100 / target", seconds, 0.05, at_most=1)


def test_many_pairs(report):
    random = Random(1)
    pairs = ((random.randrange(10**9), random.randrange(1, 10 ** random.randint(1, 9))) for _ in range(10**5))
    text = "".join(f"{n} {k}\n" for n, k in pairs).encode()

    def timed(takes):
        return best_time(lambda: subprocess.check_output([*CLI, "batch", "--take", takes], input=text))

    (ours, answers), (reference, _) = timed("1,4,k"), timed("1,2,k")
    assert answers.count(b"win") + answers.count(b"loss") == 10**5 + 1
    report("batch on 100,000 pairs: 1,4,k / 1,2,k", ours, reference, at_most=3)
