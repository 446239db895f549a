"""Wythoff's game against an exhaustive search that is written from the rules."""

from decimal import Decimal, localcontext
from functools import cache
from itertools import product
from random import Random

import pytest

from laststone.engine.core.settings import Setting, SettingError
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.wythoff.rules import WythoffRules
from laststone.engine.solving.reasons import explain


def sequels(a, b):
    yield from (((0, take), (a - take, b)) for take in range(1, a + 1))
    yield from (((1, take), (a, b - take)) for take in range(1, b + 1))
    yield from (((2, take), (a - take, b - take)) for take in range(1, min(a, b) + 1))


@pytest.mark.parametrize("misere", [False, True])
def test_every_verdict_and_winning_move_agrees_with_a_search(misere):
    @cache
    def loses(a, b):
        return not any(loses(*there) for _, there in sequels(a, b)) if a or b else not misere

    rules = WythoffRules(misere)
    solver = rules.solver((60, 60))
    for position in product(range(61), repeat=2):
        assert solver.is_losing(position) == loses(*position)
        moves = [((move.way, move.take), rules.after(position, move)) for move in rules.moves(position)]
        assert moves == list(sequels(*position))
        winning = [move for move, there in moves if loses(*there)]
        assert [(move.way, move.take) for move in solver.winning_moves(position)] == winning


def test_huge_pairs_follow_the_golden_ratio_to_the_last_digit():
    rules, random = WythoffRules(), Random(1)
    solver = rules.solver((0, 0))
    for digits in range(10, 100):
        gap = random.randrange(10**digits)
        with localcontext(prec=300):
            smaller = int(gap * (1 + Decimal(5).sqrt()) / 2)
        pair = (smaller, smaller + gap)
        assert solver.is_losing(pair)
        for position in ((smaller + 1, smaller + gap), (smaller, smaller + gap + 1)):
            assert pair in [rules.after(position, move) for move in solver.winning_moves(position)]


def test_why_tells_of_the_pairs_and_the_golden_lines():
    setup = VARIANTS["wythoff"].set_up()
    reason = explain(setup.rules.solver(setup.start), setup.start, setup.picture.words)
    assert "the gap is 2, and the losing pair with that gap is (3, 5)" in str(reason.pattern)
    assert str(reason.advice).startswith("Move 6 diagonally, to (5, 3).")
    assert "golden lines" in str(reason.idea)


@pytest.mark.parametrize("piles", ["5", "1, 2, 3"])
def test_it_needs_two_piles(piles):
    with pytest.raises(SettingError, match="exactly two numbers"):
        VARIANTS["wythoff"].set_up({Setting.PILES: piles})
