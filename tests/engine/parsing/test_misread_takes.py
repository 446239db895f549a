"""Takes that could be read as another game than the one meant, and the meanings that a refusal offers."""

import json
import re
from random import Random

import pytest

from laststone.engine import InputError
from laststone.engine.core.settings import Setting
from laststone.engine.formats.game_code import read_code, write_code
from laststone.engine.formats.saved_game import read_game, write_game
from laststone.engine.lessons.lesson_file import read_lesson
from laststone.engine.parsing.misread_pile_takes import refuse_misread_takes
from laststone.engine.parsing.takes import TakesFamily, parse_takes
from laststone.engine.play.match import Match, Players
from laststone.engine.rulesets.catalogue import OWN_GAME
from laststone.engine.takes.in_words import takes_in_words


def typed(text):
    """The takes in their written form, as the window's field reads them."""
    piles = ", ".join(["9"] * (text.count("|") + 1))
    setup = OWN_GAME.set_up_as_typed({Setting.TAKES: text, Setting.PILES: piles}, OWN_GAME.set_up())
    return setup.rules.written[Setting.TAKES]


def refusal(text):
    with pytest.raises(InputError) as error:
        typed(text)
    return str(error.value)


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("1-n/2", ["1..n/2"]),
        ("1 - n", ["1..n"]),
        ("1-n-1", ["1..n-1"]),
        ("n/2-n", ["n/2..n"]),
        ("n..1", ["1..n"]),
        ("2-n/2", ["2..n/2", "(2-n/2)"]),
        ("10-n", ["10..n", "(10-n)"]),
        ("2n-1", ["odd"]),
        ("2n+1", ["odd", "from 3 in steps of 2"]),
        ("2n", ["even"]),
        ("1, 3*n", ["multiples of 3"]),
        ("1..3 | 2n", ["even"]),
        ("n*n", ["squares"]),
        ("n*n*n", ["cubes"]),
        ("n*(n+1)/2", ["triangular"]),
        *[
            (text, ["1..2500", "1,2,500"])
            for text in ["up to 2,500", "at most 2 500", "最多２，５００", "1-2,500", "1–2,500", "1...2,500"]
        ],
        ("1 to 3,500", ["1..3500", "1..3,500"]),
        ("between 1 and 3,500", ["1..3500", "1..3,500"]),
        ("1, 2, ..., 3,500", ["1..3500", "1..3,500"]),
        ("from 5 to 2,500", ["5..2500"]),
        ("up to 1,000,000", ["1..1000000"]),
        ("1,500 to 2000", ["1500..2000", "1,500..2000"]),
        ("multiples of 2,501", ["multiples of 2501", "501,even"]),
        ("n/2 to 2,500", ["n/2..2500", "n/2..2,500"]),
        *[(text, ["1,3,5,7,9", "1,3..9"]) for text in ["1,3...9", "1, 3 … 9"]],
        ("1,5...10", ["1,5..10"]),
        ("1, 4, 6 ... 9", ["1,4,6..9"]),
        ("1, 3, 5 ... 8", ["1,3,5..8"]),
        *[(text, ["2,4,6,8,10", "2,4,6..10"]) for text in ["2, 4, 6 up to 10", "2, 4, 6 .. 10"]],
        ("2, 4, 6, up to 10", ["2,4,6,8,10", "1..10"]),
        ("1, 3, 5 ... n", ["odd", "1,3,5..n"]),
        ("1, 3, 5 ... n/2", ["1,3,5..n/2"]),
        ("1, 4, 9, ...", ["squares"]),
    ],
)
def test_a_refusal_offers_meanings_that_can_be_typed_back(text, meanings):
    _, question = refusal(text).split("Did you mean")
    assert [typed(offer) for offer in re.findall("“(.*?)”", question)] == meanings


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, "one parameter") for text in ["k..m", "1,k,m", "M, K", "1..n/k, m", "1..k | 1..m"]],
        *[
            (text, "a take on each side")
            for text in ["1 or", "2 and", "1, 2, or ", "{1 or}", "1 or,", "or 2", "1或", "1..n/2 or"]
        ],
        *[(text, "no move from a pile above 2") for text in ["n*n+1", "n-n", "n+1..2n", "n*k"]],
        *[(text, "name the takes") for text in ["n^2", "2^n"]],
        *[(text, "not clear how") for text in ["1, 2 etc.", "etc.", "1, 4, 9, 17, ...", "1..3 and so on"]],
        ("1, 4, 9, 16, ..., 99", "does not land"),
        ("2, 3, 5, 7, ..., 1e90", "At most 1000"),
        *[(text, "has no end") for text in ["odd 1-9", "primes 2 to 7", "squares, up to 100"]],
        ("any 2 or 3", "does not belong"),
        ("S({2,3}", "“)” is missing"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    assert cause in refusal(text)


def test_a_family_has_one_parameter():
    with pytest.raises(InputError, match="one parameter"):
        TakesFamily("k..m")


@pytest.mark.parametrize(
    ("text", "written"),
    [
        *[
            (text, "1,3,5,7,9")
            for text in [
                "1, 3, 5 ... 9",
                "1,3,5…9",
                "1, 3, 5, ... up to 9",
                "1, 3, 5 and so on to 9",
                "1, 3, 5, etc., 9",
            ]
        ],
        ("1, 2, 4 ... 16", "1,2,4,8,16"),
        *[(text, "1..9") for text in ["1,2...9", "1...9", "1, 2, 3 up to 9"]],
        *[(text, "1,3,5..9") for text in ["1,3,5..9", "1, 3, 5 to 9"]],
        *[(text, "1,5..9") for text in ["1, 5 up to 9", "1, 5 .. 9"]],
        ("1..3, 7...9", "1..3,7..9"),
        *[(text, "1..3,500") for text in ["1..3,500", "up to 3, 500", "1 到 3、500", "1 to 3 or 500"]],
        ("1,100 to 200", "1,100..200"),
        ("7, 9, 12, up to 3", "1..3,7,9,12"),
        *[(text, "2,3,squares") for text in ["squares or up to 3", "squares, 1..3"]],
        ("1, 2,", "1,2"),
        *[(text, "2,3") for text in ["S({2,3})", "S(2, 3)", "s{2,3}", "S([2 or 3])"]],
        *[
            (text, "squares")
            for text in ["perfect squares", "a perfect square", "1, 4, 9, 16, ...", "any square number"]
        ],
        *[(text, "cubes") for text in ["1, 8, 27, 64, …", "perfect cubes"]],
        *[(text, "fibonacci") for text in ["1, 2, 3, 5, 8…", "1, 1, 2, 3, 5, ...", "any Fibonacci number"]],
        *[(text, "primes") for text in ["2, 3, 5, 7 etc", "any primes"]],
        ("1, 3, 6, 10, ...", "triangular"),
        ("1, 2, 6, 24, ...", "factorials"),
        ("1, 4, 9, 16, ..., 36", "1,4,9,16,25,36"),
        *[
            (text, "powers of 2")
            for text in ["1,2,4,8 etc.", "1, 2, 4, etc...", "1, 2, 4 and so on", "{1, 2, 4, and so on}"]
        ],
        *[
            (text, text)
            for text in ["n", "n-1", "n/2", "1..2n", "n-10^30", "100n-10^9", "n/2-1,3", "divisors"]
        ],
        ("1, 2, 3 ... n/2", "1,2,3..n/2"),
        ("S({1..n/2})", "1..n/2"),
    ],
)
def test_takes_are_read_as_meant(text, written):
    assert typed(text) == written


@pytest.mark.parametrize("text", ["1..n/k", "n-k", "1..m, n", "k-1,100", "n-1,100"])
def test_arithmetic_is_not_taken_for_a_slip(text):
    assert refuse_misread_takes(text) is None


def test_printed_takes_with_hundreds_read_back():
    random = Random(1)
    for _ in range(300):
        starts = [random.randint(1, random.choice([9, 999])) for _ in range(random.randint(1, 5))]
        parts = [f"{start}..{start + random.choice([0, 0, 4])}" for start in starts]
        parts += [
            f"{random.randint(100, 999)} times powers of {base}" for base in range(2, random.randint(2, 4))
        ]
        takes = parse_takes("; ".join(parts))
        assert parse_takes(str(takes)) == parse_takes(str(takes_in_words(takes))) == takes


@pytest.mark.parametrize(
    ("takes", "in_code"),
    [
        ("2n", "2n"),
        ("1-n/2", "1-n/2"),
        ("1,n*n", "1+n%2an"),
        ("n/2-1,100", "n/2-1+100"),
        ("1..3,500", "1..3+500"),
        ("1,3,5..9", "1+3+5..9"),
    ],
)
def test_stored_games_open_whatever_is_refused_when_typed(takes, in_code):
    code = f"LS2:own:{in_code}:20:normal:pile:none:easy"
    saved = json.loads(write_game(Match.begin(OWN_GAME.set_up(), Players())))
    saved["version"], saved["rules"]["takes"] = 2, takes
    lesson = {"version": 2, "lesson": {"stages": [{"task": "beat", "game": code}]}}
    for setup in (
        read_code(code).setup,
        read_code(write_code(read_code(code))).setup,
        read_game(json.dumps(saved).encode()).setup,
        read_lesson(json.dumps(lesson).encode()).stages[0].setup,
    ):
        assert setup.rules.written[Setting.TAKES] == takes
        # Its other fields can still be changed in the window.
        changed = OWN_GAME.set_up_as_typed({**setup.settings, Setting.PILES: "7"}, setup)
        assert (changed.rules, changed.start) == (setup.rules, (7,))
