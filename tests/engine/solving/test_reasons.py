import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from laststone.engine import Move, Rules, solve
from laststone.engine.core.settings import Setting
from laststone.engine.play.hints import hints
from laststone.engine.rulesets.catalogue import OWN_GAME, VARIANTS
from laststone.engine.solving.reasons import explain
from tests.oracle import Oracle


def reason_for(variant, pile):
    setup = VARIANTS[variant].set_up()
    reason = explain(setup.rules.solver((pile,)), (pile,), setup.picture.words)
    return f"{reason.pattern} {reason.advice}"


@pytest.mark.parametrize(
    ("variant", "pile", "phrases"),
    [
        ("bash", 14, ["3 groups of 4, and 2 more", "Take 2 and leave 12", "8, then 4, then 0"]),
        ("bash", 4, ["one group of 4, with none over", "and leave 0"]),
        ("bash-misere", 8, ["That leaves 7", "Take 1 and leave 7", "4, then 1"]),
        ("bash-misere", 1, ["Only the last stone"]),
        ("count-to-100", 73, ["Whoever says 89 can reach 100", "Add 7 and say 34", "45, then 56"]),
        ("1-2-k", 13, ["repeats every 7", "remainder 0 or 3", "leaves remainder 6", "Move 6 and land on 7"]),
        ("own", 20, ["repeats every 7", "remainder 0 or 2"]),
        ("subtract-a-square", 29, ["29 is a winning position", "15, 17, 20 and 22"]),
    ],
)
def test_reasons_use_the_positions_numbers(variant, pile, phrases):
    for phrase in phrases:
        assert phrase in reason_for(variant, pile)


def test_a_counting_game_never_speaks_of_stones():
    setup = VARIANTS["count-to-100"].set_up()
    solver = setup.rules.solver(setup.start)
    for pile in range(1, 101):
        told = [
            reason_for("count-to-100", pile),
            *(str(hint.message) for hint in hints(solver, (pile,), setup.picture.words)),
        ]
        assert not re.search(r"stone|\b[Tt]ake|pile", " ".join(told))


def test_several_piles_name_the_misere_exception():
    assert "misère exception" in str(solve(Rules("any", misere=True), (1, 1, 1)).reason)
    assert "leaves no value above 1" in str(solve(Rules("any", misere=True), (5, 1)).reason)
    assert "every column even" in str(solve(Rules("any"), (5, 1)).reason)


@given(
    st.one_of(
        st.sets(st.integers(1, 12), min_size=1, max_size=4),
        st.integers(1, 30).map(lambda k: {1, 2, k}),
        st.integers(1, 6).map(lambda low: set(range(low, 8))),
    ),
    st.booleans(),
    st.integers(0, 120),
)
def test_what_a_reason_claims_is_true(takes, misere, pile):
    text, oracle = str(solve(Rules(takes, misere=misere), (pile,)).reason), Oracle(takes, misere)
    if move := re.search(r"Take (\d+) and leave (\d+)", text):
        assert (0, int(move[1])) in oracle.winning_moves((pile,))
        assert int(move[2]) == pile - int(move[1])
    assert bool(move) == bool(oracle.winning_moves((pile,)))
    claim = re.search(
        r"(?:From (\d+) on, t|T)he pattern repeats every (\d+)\. Losing positions leave remainder ([^.]+)",
        text,
    )
    if claim and "too large" not in text:
        numbers = [int(each) for each in re.findall(r"\d+", claim[3])]
        if " to " in claim[3]:
            numbers = range(
                numbers[0], numbers[-1] + 1, numbers[1] - numbers[0] if "so on" in claim[3] else 1
            )
        for each in range(int(claim[1] or 0), 200):
            assert oracle.is_losing((each,)) == (each % int(claim[2]) in numbers)


@pytest.mark.parametrize(
    ("takes", "ending", "words"),
    [
        ("1..10", "normal", "Take 1 to 10 on your turn. Whoever takes the last stone wins."),
        ("2 3 7", "normal", "Take 2, 3 or 7 on your turn. Whoever cannot move loses."),
        (
            "primes",
            "misere",
            "Take a prime number (2, 3, 5, 7, …) on your turn. Whoever makes the last move loses.",
        ),
    ],
)
def test_rules_are_repeated_in_words(takes, ending, words):
    assert str(OWN_GAME.set_up({Setting.TAKES: takes, Setting.ENDING: ending}).rules_in_words) == words


def test_a_take_that_cannot_be_proved_prime_is_not_guessed():
    setup = VARIANTS["subtract-a-prime"].set_up()
    assert setup.menu_at((10**40,)).objection(Move(0, 2**61 - 1)) is None
    assert "not known" in str(setup.menu_at((10**40,)).objection(Move(0, 2**127 - 1)))
