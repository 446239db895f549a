"""Rows and rings against searches that are written from the rules, and share no code with them."""

from functools import cache
from itertools import count, islice
from random import Random

import pytest

from laststone.engine import NotKnownError, Period
from laststone.engine.core.settings import Setting, SettingError
from laststone.engine.core.work import no_progress
from laststone.engine.exercises.levels import level_sizes
from laststone.engine.exercises.picker import Picker
from laststone.engine.exercises.surprise import surprise
from laststone.engine.rulesets.catalogue import OWN_GAME, VARIANTS, setup_at
from laststone.engine.rulesets.findings import findings_for
from laststone.engine.rulesets.rows.runs import runs_of
from laststone.engine.solving.reasons import explain
from tests.engine.rulesets.test_families import listed, own

SETS = ["1", "2", "1,2", "1..3", "2,3", "1,4", "3..5", "1..20"]
both_shapes = pytest.mark.parametrize("twist", ["rows", "ring"])


def handfuls(start, takes, ring):
    """Every set of neighbouring pieces, by their numbers."""
    found, base = set(), 1
    for size in start:
        for take in (take for take in takes if take <= size):
            for first in range(size if ring else size - take + 1):
                found.add(frozenset(base + (first + step) % size for step in range(take)))
        base += size
    return found


def standing(position):
    return frozenset(run.number(at + 1) for run in runs_of(position) for at in range(run.length))


@pytest.mark.parametrize("misere", [False, True])
@both_shapes
@pytest.mark.parametrize("takes", SETS)
def test_moves_verdicts_and_winning_moves_agree_with_a_search_of_the_pieces(takes, twist, misere):
    rules, random = own(takes, misere, twist), Random(1)
    for start in [*((size,) for size in range(13)), (1, 5), (4, 4), (5, 7), (3, 0, 3, 4)]:
        allowed, solver = handfuls(start, listed(takes), twist == "ring"), rules.solver(start)

        @cache
        def loses(pieces, allowed=frozenset(allowed)):
            left = [pieces - each for each in allowed if each <= pieces]
            return not any(map(loses, left)) if left else not misere

        for _ in range(3):
            position = start
            while True:
                pieces = standing(position)
                left = {move: standing(rules.after(position, move)) for move in rules.moves(position)}
                assert sorted(map(sorted, left.values())) == sorted(
                    sorted(pieces - each) for each in allowed if each <= pieces
                )
                winning = [move for move in left if loses(left[move])]
                assert solver.is_losing(position) == loses(pieces)
                assert list(solver.winning_moves(position)) == winning
                assert solver.winning_moves(position).count == len(winning)
                assert solver.best_move(position) in (winning or [None])
                if not left:
                    break
                position = rules.after(position, rules.random_move(position, random))


def mex(values):
    return next(value for value in count() if value not in values)


@cache
def plain_values(takes, twist, last):
    takes, rows = listed(takes), []
    splits = []
    for n in range(last + 1):
        rows.append(mex(set().union(*(splits[n - take] for take in takes if take <= n))))
        splits.append({rows[a] ^ rows[n - a] for a in range(n + 1)})
    rings = [mex({rows[n - take] for take in takes if take <= n}) for n in range(last + 1)]
    return rows if twist == "rows" else rings


@both_shapes
@pytest.mark.parametrize("takes", [*SETS, "3", "2..200", "1,3..140,300"])
def test_nim_values_agree_with_a_plain_table(takes, twist):
    assert list(own(takes, twist=twist).nim_values(range(701), None)) == plain_values(takes, twist, 700)


@pytest.mark.parametrize("nim", [False, True])
@both_shapes
@pytest.mark.parametrize("takes", ["1", "2", "1,2", "1,3"])
def test_a_proved_period_is_the_least(takes, twist, nim):
    values = [value if nim else value == 0 for value in plain_values(takes, twist, 700)]
    period = next(p for p in count(1) if values[300:-p] == values[300 + p :])
    start = next(n for n in count() if values[n:-period] == values[n + period :])
    assert own(takes, twist=twist).period(None, nim=nim) == Period(start, period)


@pytest.mark.parametrize("takes", ["2", "1,2"])
def test_winning_moves_beyond_the_table_agree_with_a_plain_one(takes):
    rules, values = own(takes, twist="rows"), plain_values(takes, "rows", 700)
    for length in range(250, 701, 7):
        winning = [
            (0, take, left + 1)
            for take in listed(takes)
            for left in range(length - take + 1)
            if values[left] ^ values[length - take - left] == values[3]
        ]
        found = rules.solver((length, 3)).winning_moves((length, 3))
        assert [(move.pile, move.take, move.at) for move in found if move.pile == 0] == winning
        assert found.count == len(list(found))


def test_published_results():
    assert own("1,2", twist="rows").period(None, nim=True) == Period(71, 12)
    assert own("2", twist="rows").period(None, nim=True) == Period(53, 34)
    assert own("1,2", twist="ring").solver((10**100,)).is_losing((10**100,))
    rules, huge = own("1,2", twist="rows"), (10**100,)
    solver = rules.solver(huge)
    assert solver.winning_moves(huge).count > 10**98
    assert all(solver.is_losing(rules.after(huge, move)) for move in islice(solver.winning_moves(huge), 99))


def test_what_is_out_of_reach_is_not_known():
    with pytest.raises(NotKnownError, match="only up to 40 long"):
        own("1,2", True, "rows").solver((41,))
    with pytest.raises(NotKnownError, match="no period that can be proved"):
        own("3", twist="rows").solver((10**6,))
    with pytest.raises(SettingError, match="a list of takes that ends"):
        own("squares", twist="ring")


@pytest.mark.parametrize(
    ("game", "start", "words"),
    [
        ("daisy", (13,), "takes from the opposite side"),
        ("kayles", (11,), "Give every group a twin"),
        ("kayles", (4, 4), "Every group has a twin"),
        ("kayles", (1, 4), "plays like a pile of Nim"),
    ],
)
def test_why_tells_of_the_mirror_where_it_works(game, start, words):
    setup = VARIANTS[game].set_up()
    assert words in str(explain(setup.rules.solver(start), start, setup.picture.words).idea)


def test_a_daisy_has_exercises_that_can_be_won_and_surprises_that_are_told_truly():
    setup, random = VARIANTS["daisy"].set_up(), Random(1)
    picker = Picker(setup, random)
    for _ in range(20):
        picker.allow_repeats()
        position = picker.pick(20, winnable=True, needs=lambda each: sum(each) > 2)
        assert not picker.is_trap(position)
        dealt, goes_first = surprise(setup, random, goes_first=True)
        assert (dealt.start[0] > 2, goes_first) == (True, False)


@both_shapes
def test_every_exercise_of_many_piles_can_be_played(twist):
    setup = OWN_GAME.set_up({Setting.TAKES: "1, 2", Setting.PILES: "3 " * 8, Setting.TWIST: twist})
    picker = Picker(setup, Random(1))
    for size in level_sizes(picker)[::4] * 5:
        played = setup_at(setup, setup.rules, picker.pick(size, winnable=False))
        assert played.rules.solver(played.start).is_losing(played.start)


def test_a_chart_says_in_plain_words_that_the_second_player_always_wins():
    setup = VARIANTS["daisy"].set_up()
    pattern = findings_for(setup.rules).proved(False, no_progress).pattern(setup.picture)
    assert str(pattern.result) == "From 3 on, whoever goes second wins."


def test_the_rule_of_ones_own_ring_is_told_whole():
    setup = OWN_GAME.set_up({Setting.TAKES: "2", Setting.PILES: "5, 6", Setting.TWIST: "ring"})
    assert "Pick 2 side by side, anywhere round the flower." in str(setup.rules_in_words)


@pytest.mark.parametrize("seed", range(20))
def test_after_the_middle_skittle_each_reply_is_the_mirror_image(seed):
    rules, random = own("1,2", twist="rows"), Random(seed)
    solver, position = rules.solver((15,)), (15,)
    while standing(position := rules.after(position, solver.best_move(position))):
        assert standing(position) == {16 - number for number in standing(position)}
        position = rules.after(position, rules.random_move(position, random))
