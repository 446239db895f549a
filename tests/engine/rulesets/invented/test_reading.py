from contextlib import suppress
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laststone.engine.core.errors import TextError
from laststone.engine.core.settings import Setting, SettingError
from laststone.engine.formats.moves_in_codes import moves_from_code, moves_to_code
from laststone.engine.rulesets.catalogue import INVENT
from laststone.engine.rulesets.invented.editing import one_move_a_line, preview, with_moves
from laststone.engine.rulesets.invented.pieces import PAD, STARTS, Piece
from laststone.engine.rulesets.invented.reader import read_moves
from laststone.engine.rulesets.invented.surprise import richness, surprising_piece
from tests.engine.rulesets.invented.games import game


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("A, B → A − 2, B−1\r\n\r\nA,B->A×1-1,B;", "a, b -> a - 2, b - 1; a, b -> a*1 - 1, b"),
        ("a，b －》 a－1，b", "a, b -> a - 1, b"),
        ("\ufeffｎ－＞ｎ－１；n=>n ÷ 2 IF n≥2", "n -> n - 1; n -> n/2 if n >= 2"),
        ("(a,b) -> ( a-1,b )", "(a, b) -> (a - 1, b)"),
        ("n->n-i  for i in 1-3,  Squares if(i<n)", "n -> n - i for i in 1-3, squares if(i < n)"),
        ("n->n-i for i in 1 .. n / 3", "n -> n - i for i in 1..n/3"),
        ("n->n-d for d in divisors", "n -> n - d for d in divisors"),
    ],
)
def test_moves_are_stored_in_one_form(typed, stored):
    assert read_moves(typed).text == read_moves(stored).text == stored


@pytest.mark.parametrize(
    ("marked", "cause"),
    [
        ("‸", "Write at least one move"),
        ("‸a - 1, b", "needs an arrow"),
        ("a,b -> a-1,b\n‸n -> n-1", "Line 2: Every line must start with the same letters: a, b"),
        ("a,b,c,‸d -> a,b,c,d", "at most three numbers"),
        ("a,‸a -> a,a", "in use already"),
        ("‸k -> k-1", "constant"),
        ("n -> n - 1 ‸or n - 3", "a line of its own"),
        ("n -> n - 1, n ‸-> n - 2", "a line of its own"),
        ("n -> n - 1 if n =‸> 2", "does not belong"),
        ("n ‸- 1 -> n", "before the arrow"),
        ("a,b -> ‸a-1", "give 2 after the arrow, not 1"),
        ("n -> ‸i, n-i", "put “and” between"),
        ("a,b -> a ‸and b", "Only a game of one number"),
        ("a,b -> a-‸ib,b", "multiply them with \\*"),
        ("n -> n-x-y-‸z", "at most two choices, and this one has x, y and z"),
        ("n -> n-‸k", "k has no value"),
        ("n -> n-1; n -> n-i for i in ‸bananas", "Line 2: “bananas” is not a take"),
        ("n -> n-i for i in n..‸j", "“j” has no value here"),
        ("n -> n-i for i in 1‸-n/2", "two dots"),
        ("n -> n-1 if ‸n", "is a number, not a condition"),
        ("n -> n-‸9^9^9", "too large"),
        ("n -> n -‸", "A number is missing"),
        ("n -> ‸__import__('os')", "does not belong"),
        ("‸" + "n -> n-1" + " " * 4000, "limit of 4000 characters"),
        ("n->0;" * 100 + "‸n->1", "at most 100 lines"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_pointed_at(marked, cause):
    with pytest.raises(TextError, match=cause) as error:
        read_moves(marked.replace("‸", ""))
    assert error.value.offset == marked.index("‸")


def test_the_deepest_nesting_that_is_allowed_is_read():
    assert preview(game("n -> " + "abs(" * 48 + "n - 1" + ")" * 48), (3,)).positions == [(2,)]


def test_division_rounds_down_except_inside_floor():
    assert preview(game("n -> n/2*2; n -> floor(n/2*2) - 5; n -> 1/(n - 7)"), (7,)).positions == [(2,), (6,)]


NUMBERS = st.recursive(
    st.sampled_from(["n", "n", "i", "j", "k", "0", "1", "2", "2i", "10^30", "floor(phi*n)"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            ["{}-{}", "{} + {}", "{}*{}", "({}/{})", "{} mod {}", "gcd({},{})", "max({},-{})", "{}^{}"]
        ),
        inner,
        inner,
    ),
    max_leaves=4,
)
CONDITIONS = st.builds(
    str.format,
    st.sampled_from(
        [
            "{}<{}",
            "{}={}",
            "{}≠{}",
            "{} divides {}",
            "{}>1 and not {}>3",
            "({}>1)+({}>1)=1",
            "{} is odd or {}>2",
        ]
    ),
    NUMBERS,
    NUMBERS,
)
SETS = [
    "squares",
    "1..k",
    "0..n",
    "{2, 3}",
    "divisors of n-2",
    "digits of n",
    "1, 3, 5, ...",
    "n/0",
    "1..6/n",
]
LINES = st.builds(
    "n -> {}{}{}{}".format,
    NUMBERS,
    st.just("") | st.builds(str.format, st.sampled_from([" and {}", " piles of {}"]), NUMBERS),
    st.sampled_from(["", *(f" for i in {text}" for text in SETS)]),
    st.just("") | CONDITIONS.map(" if {}".format),
)
WORDS = "a b n i k , , -> -> ; for in if and of piles digits ( ) { } .. - / ^ 0 1 1e5 is not 偶数 ² ."
NOISE = st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=2), max_size=12).map(" ".join)


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(
    NOISE
    | LINES
    | st.builds(lambda line, at, noise: line[:at] + noise + line[at:], LINES, st.integers(0, 30), NOISE)
)
def test_any_text_gives_a_game_or_a_message(text):
    rules = None
    with suppress(TextError):
        rules = game(text, k=3)
    if rules is None:
        with pytest.raises(TextError) as error:
            read_moves(text, 3)
        assert 0 <= error.value.offset <= len(text)
        assert str(error.value)
        return
    stored, start = rules.written_moves.text, (4,) * (rules.pile_count or 1)
    assert game(stored, k=3) == rules
    assert moves_from_code(moves_to_code(stored)) == stored
    assert preview(game(stored, k=3), start) == preview(rules, start)
    assert all(rules.is_legal(start, move) for move in islice(rules.moves(start), 5))
    solver = rules.instant_solver(start)
    assert solver is None or solver.covers(start)


def test_a_click_makes_a_jump_then_a_slide_then_nothing():
    once = Piece().clicked((2, 1))
    assert [once.written, once.clicked((2, 1)).written] == ["a, b -> a - 2, b - 1", "a, b -> a - 2i, b - i"]
    assert once.clicked((2, 1)).clicked((2, 1)) == Piece()


@pytest.mark.parametrize("piece", [*STARTS.values(), Piece.of(PAD), Piece.of(slides=PAD)])
def test_a_drawing_is_found_again_in_its_text(piece):
    assert game(piece.written).piece == piece
    assert piece.fits_the_pad


@pytest.mark.parametrize(
    ("text", "piece"),
    [
        (
            "x,y -> x - 2*j, y + 1j; x,y -> x, y - k",
            Piece((*Piece.of(slides=[(2, -1)]).steps, *Piece.of([(0, 9)]).steps)),
        ),
        ("a,b -> a - i, b - j", None),
        ("a,b -> a - i, b - 1", None),
        ("a,b -> a - 1, b + 1", None),
        ("a,b -> a - b, b", None),
        ("a,b -> b - 1, a", None),
        ("a,b -> a - 1, b if a > 3", None),
        ("a,b -> a - i, b for i in 1..3", None),
    ],
)
def test_only_jumps_and_slides_that_lower_the_sum_are_a_piece(text, piece):
    assert game(text, k=9).piece == piece


def test_the_rule_is_said_back():
    feathers = Piece.of([(6, 7), (6, 1), (3, -2)], [(1, 1), (1, 2)])
    assert str(feathers.in_words) == (
        "Jump 6 left and 7 down, 6 left and 1 down, or 3 left and 2 up. "
        "Slide diagonally, or in steps of 1 left and 2 down, as far as you like."
    )
    assert str(with_moves(INVENT.set_up(), "n -> i and n-i if 2i<n").rules_in_words) == (
        "Split n into i and n - i, for any i from 1 up, if 2 * i is less than n. Whoever cannot move loses."
    )


def test_a_surprise_is_seeded_and_far_richer_than_a_chess_piece():
    assert surprising_piece(Random(1)) == surprising_piece(Random(1)) != surprising_piece(Random(2))
    assert min(richness(surprising_piece(Random(seed))) for seed in range(10)) > 100
    assert richness(Piece.of([(2, 1), (1, 2), (2, -1), (-1, 2)])) == 16


def test_new_moves_keep_the_start_or_make_it_fit():
    setup = INVENT.set_up({Setting.PILES: "12, 5"})
    euclid = with_moves(setup, "a,b -> a-i*b,b if b>0; a,b -> a,b-i*a if a>0")
    assert (setup.picture.name, euclid.picture.name) == ("piece", "numbers")
    assert preview(euclid.rules, euclid.start, 1) == ([(2, 5)], True)
    assert one_move_a_line(euclid.settings[Setting.MOVES]).count("\n") == 1
    assert with_moves(setup, "n -> n-1").start == (12,)
    assert with_moves(setup, "a,b,c -> a,b,c-1").start == (12, 5, 7)
    with pytest.raises(SettingError, match="makes 100 piles"):
        with_moves(INVENT.set_up({Setting.PILES: "100, 1"}), "n -> n piles of 1 if n > 1")
    with pytest.raises(SettingError) as error:
        with_moves(setup, "n -> n-1\nn -> ?")
    assert (error.value.setting, error.value.offset) == (Setting.MOVES, 14)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("a，b ——》 a－1，b。a，b -》 a，b－2。", "a, b -> a - 1, b; a, b -> a, b - 2"),
        ("n --> n-1; n - > n-2; n ==> n-3; n ⇒ n-4", "n -> n - 1; n -> n - 2; n -> n - 3; n -> n - 4"),
        ("n —> n – i for i in 1–3 if n — i > 2", "n -> n - i for i in 1–3 if n - i > 2"),
        ("n -> n - 1.", "n -> n - 1"),
        ("n -> n - i, for i in 1..3， if n > 4.", "n -> n - i for i in 1..3 if n > 4"),
    ],
)
def test_arrows_and_punctuation_as_people_type_them_give_the_same_game(typed, clean):
    assert read_moves(typed).text == clean
