"""Takes and rules as people type them, the endless sets against search, and what `check` says."""

import json
from itertools import islice
from random import Random

import pytest

from laststone.engine import InputError, Move, Outcome, Rules, nim_values, outcome_period, solve
from laststone.engine.cli.main import main
from laststone.engine.core.settings import Setting
from laststone.engine.formats.game_code import read_code, write_code
from laststone.engine.parsing.claims import parse_claim
from laststone.engine.parsing.takes import TakesFamily, parse_takes
from laststone.engine.pictures.pile import STONES
from laststone.engine.play.match import Match, Players
from laststone.engine.rulesets.catalogue import OWN_GAME
from laststone.engine.rulesets.subtraction.values.arrays import value_array
from laststone.engine.rulesets.subtraction.values.source import find_values
from laststone.engine.takes.in_words import takes_in_words
from tests.engine.explore.counterexamples import check_game
from tests.oracle import Oracle

TOP = 700
SETS = {
    "odd": range(1, TOP, 2),
    "even": range(2, TOP, 2),
    "cubes": [n**3 for n in range(1, 10)],
    "triangular": [n * (n + 1) // 2 for n in range(1, 40)],
    "primes": [n for n in range(2, TOP) if all(n % d for d in range(2, n))],
    "multiples of 3": range(3, TOP, 3),
    "3 times powers of 2": [3 << n for n in range(9)],
    **{f"from {a} in steps of {d}": range(a, TOP, d) for a in (1, 2, 5, 9) for d in (1, 3, 4, 7)},
}


def random_takes(random):
    """As typed, with a few numbers of any size."""
    names = [*SETS, "squares", "fibonacci", "factorials", "any", "powers of 3", "powers of 10^30"]
    numbers = [
        random.randint(1, 10 ** random.choice([1, 2, 5, 30, 99])) for _ in range(random.randint(0, 12))
    ]
    listed = [f"{n}..{n + random.choice([0, 0, 1, 2, 5, 10**20])}" for n in numbers]
    return ",".join([*listed, *random.sample(names, random.randint(not listed, 2))])


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        *[
            (text, "1..3")
            for text in ["1, 2 or 3", "1, 2, and 3", "up to 3", "At most three", "1或2或者3", "S = {1,2,3}"]
        ],
        *[(text, "2..5") for text in ["between 2 and 5", "from 2 to 5", "2,3,...,5", "2、3……5", "2 到 5"]],
        ("1,3,...,9", "1,3,5,7,9"),
        ("10,500", "500,10"),
        ("1,2,4,...,64", "1,2,4,8,16,32,64"),
        ("1,2,...,1e18", "1..1e18"),
        *[(text, "odd") for text in ["1,3,5,...", "{1, 3, 5…}", "odd numbers"]],
        *[(text, "powers of 2") for text in ["1,2,4,8…", "powers of two"]],
        *[(text, "any") for text in ["odd or even", "1,2,3,...", "any number"]],
        ("3,6,12,...", "3 times powers of 2"),
    ],
)
def test_forms_of_takes(text, meaning):
    assert parse_takes(text) == parse_takes(meaning)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, "not clear") for text in ["1,2,5,...", "1,3,...", "...", "1,...,9", "3,2,1,..."]],
        ("1,3,...,8", "does not land"),
        ("1,3,...,1e18+1", "At most 1000"),
        ("multiples of 0", "take of 0"),
        *[(text, "does not belong") for text in ["odd primes", "even numbers up to 10"]],
    ],
)
def test_unclear_takes_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_takes(text)


def test_m_is_k():
    assert TakesFamily("1,2,...,m").at(5) == TakesFamily("1..m").at(5) == parse_takes("1..5")


def test_printed_takes_read_back():
    random = Random(1)
    for _ in range(300):
        takes = parse_takes(random_takes(random))
        assert parse_takes(str(takes)) == parse_takes(str(takes_in_words(takes))) == takes


def test_a_list_too_long_to_tell_is_not_read_as_another():
    words = str(takes_in_words(parse_takes("1,3,...,199")))
    assert words == "one of the 100 listed numbers"
    with pytest.raises(InputError):
        parse_takes(words)


@pytest.mark.parametrize("name", SETS)
def test_endless_sets_agree_with_search(name):
    random = Random(name)
    for mixed in range(4):
        listed, other = random.sample(range(1, 12), mixed % 3), random.choice([*SETS]) if mixed == 3 else name
        text, members = ",".join([name, other, *map(str, listed)]), {*SETS[name], *SETS[other], *listed}
        rules, expected = Rules(text), Oracle(members).nim_values(TOP - 1)
        assert list(nim_values(rules, 0, TOP - 1)) == expected
        values = find_values(rules.takes, TOP - 1, nim=True)
        assert value_array(values, 5, TOP - 5).tolist() == expected[5:]
        for pile in (TOP - 1, TOP - 2):
            wanted = [take for take in sorted(members) if take <= pile and not expected[pile - take]]
            moves = solve(rules, (pile,)).winning_moves
            assert ([move.take for move in moves], moves.count) == (wanted, len(wanted))
            assert rules.takes.above(pile // 9) == min(take for take in members if take > pile // 9)
            assert rules.takes.at_most(pile) == max(take for take in members if take <= pile)
        for misere in (False, True):
            oracle, position = Oracle(members, misere), (random.randint(0, 18), random.randint(0, 18))
            moves = solve(Rules(text, misere=misere), position).winning_moves
            assert [(move.pile, move.take) for move in moves] == oracle.winning_moves(position)
            assert moves.count == len(oracle.winning_moves(position))


@pytest.mark.parametrize(
    ("text", "pile", "count", "first"),
    [
        ("1,primes", 10**9, 0, []),
        ("1,primes", 10**9 + 1, None, [1, 5, 13]),
        ("1,primes", 10**100 - 2, 1, [2]),
        ("odd", 10**18 + 1, 5 * 10**17 + 1, [1, 3, 5]),
        ("even", 10**18 + 1, 1, [10**18]),
        ("1,4,7,...", 10**18, 1, [10**18]),
        ("1,4,7,...", 3 * 10**18, 10**18, [1, 4, 7]),
    ],
)
def test_a_known_verdict_is_given(text, pile, count, first):
    solution = solve(Rules(text), (pile,))
    moves = solution.winning_moves
    assert (solution.outcome is Outcome.WIN, moves.count_if_known) == (bool(first), count)
    assert [move.take for move in islice(moves, 3)] == first
    assert Move(0, pile - 1) not in moves or pile - 1 in Rules(text).takes
    assert outcome_period(Rules(text))


def test_new_sets_survive_being_stored():
    for name in SETS:
        setup = OWN_GAME.set_up({Setting.TAKES: f"4,{name}"})
        assert read_code(write_code(Match.begin(setup, Players()))).setup.rules == setup.rules


@pytest.mark.parametrize(
    ("text", "python"),
    [
        *[
            (text, "n % 3 == 0")
            for text in ["multiples of 3", "n is a multiple of three", "3, 6, 9, ...", "n in {0,3,6…}"]
        ],
        *[(text, "n % 3 != 0") for text in ["not a multiple of 3", "n is not a multiple of 3"]],
        ("even or one more than a multiple of 3", "n % 2 == 0 or n % 3 == 1"),
        ("n is odd and 2 less than a multiple of 5", "n % 10 == 3"),
        ("multiples of m+1", "n % 6 == 0"),
        ("7, 11, 15, ... or 0, 5, 10, ..., 20", "n % 4 == 3 and n > 3 or n in (0, 5, 10, 15, 20)"),
        ("4, 8, 16, ...", "n in (4, 8, 16, 32)"),
        ("n > 9 ? odd : n ? 6 mod n = 0 : k = 5", "n % 2 if n > 9 else n in (0, 1, 2, 3, 6)"),
        ("n mod (3 if n < 9 else k) = 0", "n % (3 if n < 9 else 5) == 0"),
    ],
)
def test_forms_of_rules(text, python):
    claim = parse_claim(text, ("n", "k"))
    assert [claim({"n": n, "k": 5}) for n in range(40)] == [bool(eval(python, {"n": n})) for n in range(40)]


@pytest.mark.parametrize("text", ["n mod (3 if n < 30 else 4) = 0", "n < 30 ? multiples of 3 : n mod 4 = 0"])
def test_a_conditional_is_checked_for_many_piles_at_once(text):
    assert check_game(parse_claim(text, ("n",)), Rules("1,2"), 99, STONES).spot.numbers == (30,)


def test_check_reaches_the_largest_take_or_says_so(capsys):
    assert main(["check", "n%3==0", "--take", "1,2,k", "--k", "30000", "--json"]) == 1
    assert json.loads(capsys.readouterr().out)["counterexample"]["n"] == 30_000
    assert main(["check", "n%3==0", "--take", "[1, 2, 300]", "--to", "50"]) == 0
    out = capsys.readouterr().out
    assert out.startswith("Takes: 1,2,300.\n")
    assert "Takes of 300 or more cannot be played" in out
    assert main(["check", "n^1 = 0", "--take", "1"]) == 1
    assert "^ is a power" in capsys.readouterr().out
