"""What happens in a go at each kind of stage."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from laststone.engine import Move
from laststone.engine.core.settings import Setting
from laststone.engine.core.work import no_progress
from laststone.engine.lessons.daily import daily_games, todays_puzzle
from laststone.engine.lessons.lesson_file import stage_from
from laststone.engine.lessons.marked_cells import cells_to_mark
from laststone.engine.lessons.pairing import Group, Pairing, pairing_helps
from laststone.engine.lessons.prepared import prepare
from laststone.engine.lessons.problems import problem
from laststone.engine.lessons.pupils import Pupil
from laststone.engine.lessons.stage import Stage, Task
from laststone.engine.lessons.work import Answer, Work
from laststone.engine.play.match import Seat
from laststone.engine.rulesets.catalogue import VARIANTS
from tests.engine.lessons.simulated import Knower, step
from tests.engine.lessons.test_path import STAGES
from tests.oracle import loses

RANDOM = Random(1)


def at(task, game, work=None):
    return prepare(stage_from(task, f"LS2:{game}"), work or Work(1))


def finished(go):
    while not go.work.is_finished:
        go = step(Knower(Random(1)), go)
    return go


def test_a_wrong_move_is_answered_by_owl_and_tried_again_from_the_same_position():
    go = at(Task.FIND, "bash:7:3:easy")
    go = replace(go, current=next(each for each in go.dealt if each.start == (7,)))
    go = go.played(Move(0, 2)).answered(RANDOM)
    assert str(go.current.remark) == "You took 2 and left 5. I took 1 and left 4. Got you!"
    assert (str(go.current.retry_words), go.retried().current.position) == ("Try 7 again", (7,))
    assert go.work.answers == (Answer((7,), False, left=(5,)),)
    assert (go.played(Move(0, 1)).work.misses, go.retried().hint) == (1, None)
    twice = go.retried().played(Move(0, 1)).answered(RANDOM).retried()
    assert (twice.work.misses, twice.work.answers, twice.hint.move) == (2, go.work.answers, Move(0, 3))


def test_a_long_game_is_cut_short_after_three_right_moves_and_a_short_one_is_not():
    for pile, moves, is_over in ((10**18 + 1, 5, False), (13, 7, True)):
        go = at(Task.CHOOSE, f"bash:{pile}:3:perfect")
        while not go.current.is_won:
            go = step(Knower(RANDOM), go)
        assert (go.current.match.game.cursor, go.current.match.game.is_over) == (moves, is_over)


@pytest.mark.parametrize(("pile", "starter"), [(12, Seat.HOME), (13, Seat.AWAY)])
def test_a_wrong_starter_is_pointed_out_and_costs_a_star_even_against_chick(pile, starter):
    go = at(Task.CHOOSE, f"bash:{pile}:3:easy").chosen(starter)
    assert str(go.current.remark).startswith("Oops!")
    assert finished(go.retried()).work.stars == 2


def test_a_win_that_was_thrown_away_costs_a_star_and_is_not_told_during_a_game():
    go = at(Task.BEAT, "bash:30:3:easy").played(Move(0, 1))
    assert go.work.misses == 1
    assert "Got you" not in str(go.answered(RANDOM).current.remark)
    assert not go.answered(RANDOM).current.can_retry


def test_a_hint_counts_once_for_a_position_and_is_free_where_it_adds_nothing():
    go = at(Task.BEAT, "bash:30:3:perfect")
    assert (go.hinted().hinted().hinted().work.hints, finished(go.hinted()).work.stars) == (1, 2)
    lost = go.played(Move(0, 1)).answered(RANDOM).hinted()
    assert (lost.work.hints, lost.current.can_retry) == (0, True)
    assert at(Task.BEAT, "bash:1:3:perfect").hinted().hinted().work.hints == 0
    choosing = at(Task.CHOOSE, "bash:12:3:perfect").hinted()
    assert (choosing.work.hints, choosing.hinted().work.hints) == (0, 1)


def test_a_start_that_is_lost_anyway_costs_nothing_and_the_other_side_may_start():
    go = at(Task.BEAT, "bash:8:3:perfect")
    while not go.current.is_lost:
        go = go.played(Move(0, 1)).answered(RANDOM)
    assert (str(go.current.retry_words), finished(go.retried()).work.stars) == ("Swap who starts", 3)


@pytest.mark.parametrize("key", [key for key, stage in STAGES.items() if stage.task is not Task.MARK])
def test_the_same_work_is_dealt_the_same_positions_and_the_next_go_fresh_ones(key):
    stage = STAGES[key]
    first = prepare(stage, Work(5))
    assert prepare(stage, Work(5, misses=1)).dealt == first.dealt
    again = prepare(stage, finished(first).work.next_go(6))
    starts = [each.start for each in (*first.dealt, *again.dealt)]
    assert len(set(starts)) == len(starts)
    for game in (*first.dealt, *again.dealt):
        if sum(game.start) <= 9 or len(game.start) > 1 or stage.setup.picture.name != "flower":
            assert game.solver.is_losing(game.start) == loses(stage.setup.rules, game.start)
        assert not game.is_astray


@pytest.mark.parametrize("key", ["first-stones/1", "traps/2", "traps/4", "race/2"])
def test_easy_positions_come_first(key):
    sizes = [each.start for each in prepare(STAGES[key], Work(7)).dealt]
    assert sizes == sorted(sizes) or sizes[0] == min(sizes)


def test_a_check_of_marks_says_how_many_are_wrong_before_it_says_which():
    marking = at(Task.MARK, "bash:9:3:easy").toggled((4,)).toggled((5,)).toggled((6,)).checked()
    assert str(marking.verdict) == "2 marks are wrong. There is one more to find."
    assert (marking.wrong, marking.confirmed, marking.checked()) == (set(), set(), marking)
    assert (marking.work.wrong_marks, marking.work.missed_traps) == (((5,), (6,)), ((8,),))
    for told in (marking.shown_which(), marking.toggled((8,)).checked()):
        assert (told.wrong, told.work.slips) == ({(5,), (6,)}, 2)
    game = marking.play_out((5,)).answered(RANDOM)
    assert (game.position, game.played(Move(0, 1)).answered(RANDOM).is_lost) == ((4,), True)


@pytest.mark.parametrize("key", [key for key, stage in STAGES.items() if stage.task is Task.MARK])
def test_marking_again_asks_about_other_traps(key):
    first, again = (prepare(STAGES[key], Work(1, go)) for go in (1, 2))
    assert {*map(again.numbers, again.losing)} != {*map(first.numbers, first.losing)}
    assert again.losing == {cell for cell in again.cells if loses(again.setup.rules, cell)} != again.given


def test_cards_come_after_the_pupils_own_try_and_the_right_one_must_be_used():
    search = at(Task.RULE, "bash:20:3:easy")
    assert (search.cards, search.not_understood("?").work.slips) == ((), 0)
    true = Knower(RANDOM).card(search.not_understood("?").cards)
    found = search.tried(true.judgement, "The multiples of 4")
    assert not found.work.is_finished
    assert all(game.start > (20,) and game.is_choosing for game in found.puzzles.dealt)
    assert finished(found).work.rules == (("The multiples of 4", True, True),)


@pytest.mark.parametrize(("game", "says_trap"), [("bash:20:3:easy", True), ("count-to-100:20:3:easy", False)])
def test_a_counting_game_never_calls_a_number_to_say_a_trap(game, says_trap):
    search, choice = at(Task.RULE, game), at(Task.CHOOSE, game)
    assert choice.current.solver.is_losing(choice.current.start)
    check = at(Task.CHECK, game)
    while not check.work.is_finished:
        asked = check.chosen(Seat.HOME).current
        check = check.chosen(Seat.HOME).played(next(asked.solver.rules.moves(asked.start)))
    broken = [each for card in search.all_cards if (each := card.judgement.counterexample)]
    said = [
        stage_from(Task.RULE, f"LS2:{game}").asks,
        search.test.worked_step,
        *(words for each in broken for words in (each.challenge, each.moral)),
        choice.hinted().hinted().hint.message,
        choice.chosen(Seat.HOME).current.remark,
        choice.chosen(Seat.HOME).hinted().hint.message,
        *(hint.message for _, hint in check.corrections if hint.move is None),
    ]
    assert {"trap" in str(words) for words in said} == {says_trap}


def test_a_final_check_has_five_larger_positions_and_tells_nothing_until_the_end():
    check = at(Task.CHECK, "bash:20:3:easy")
    starts = [game.start[0] for game in check.dealt]
    assert (len(set(starts)), min(starts) > 20) == (5, True)
    for _ in starts:
        assert (check.work.misses, check.current.remark) == (0, None)
        check = check.chosen(Seat.HOME).played(Move(0, 1))
    wrong = [pile for pile in starts if pile % 4 != 1]
    assert (check.work.misses, check.work.stars) == (len(wrong), 1)
    assert [(game.start[0], hint.move) for game, hint in check.corrections] == [
        (pile, Move(0, pile % 4) if pile % 4 else None) for pile in wrong
    ]


def test_piles_are_split_and_paired_only_in_games_where_that_is_the_rule():
    def helps(stage):
        return pairing_helps(prepare(stage, Work(1)).dealt, stage.setup.picture.words)

    unmarked = {key: stage for key, stage in STAGES.items() if stage.task is not Task.MARK}
    assert [key for key, stage in unmarked.items() if helps(stage)] == [
        f"nim/{each}" for each in (1, 2, 4, 5, 6)
    ]
    pairing = Pairing.of((3, 5, 6))
    for group in pairing.groups:
        pairing = pairing.clicked(group)
    assert str(pairing.clicked(Group(0, 2)).clicked(Group(1, 4)).prompt) == "Partners must be the same size."
    for group in sorted(pairing.groups, key=lambda each: each.size):
        pairing = pairing.clicked(group)
    assert str(pairing.prompt) == "Every group has a partner!"
    assert pairing.clicked(Group(2, 4)).partner_of(Group(1, 4)) is None


def test_every_game_has_its_day_and_only_one_days_stars_are_kept():
    count, pupil, games = len(daily_games()), Pupil(), set()
    first = date.fromordinal(740_000 // count * count)
    for day in (first + timedelta(days) for days in range(count)):
        lesson = todays_puzzle(day)
        go = prepare(lesson.stages[0], Work(lesson.seed))
        assert go.dealt == prepare(todays_puzzle(day).stages[0], Work(lesson.seed)).dealt
        pupil = pupil.with_work(lesson.key(0), finished(go).work)
        games.add(lesson.stages[0].setup.variant)
    assert (len(games), list(pupil.scores)) == (count, [lesson.key(0)])


@pytest.mark.parametrize(
    ("variant", "typed"), [("race-to-20", {}), ("own", {Setting.TAKES: "1, 2", Setting.PICTURE: "count"})]
)
def test_marking_a_short_count_again_has_another_target(variant, typed):
    stage = Stage(Task.MARK, VARIANTS[variant].set_up(typed))
    first, again = (cells_to_mark(stage, Work(1, go=go), no_progress).setup for go in (1, 2))
    assert first.picture.numbering.last == 20 != again.picture.numbering.last


@pytest.mark.parametrize(
    ("game", "words"),
    [("100000:10", "Try 0 again"), ("99980..100000:10", "Try that move again")],
)
def test_the_button_names_a_count_only_if_the_number_shown_is_short(game, words):
    go = at(Task.BEAT, f"count-to-100:{game}:perfect")
    assert str(go.played(Move(0, 1)).current.retry_words) == words


@pytest.mark.parametrize(("takes", "is_told"), [("1", True), ("1, 2", False), ("1..11", False)])
def test_a_teacher_is_told_that_any_move_wins_though_the_opponent_starts(takes, is_told):
    setup = VARIANTS["own"].set_up({Setting.TAKES: takes, Setting.PILES: "12"})
    assert str(problem(Stage(Task.BEAT, setup, starter=Seat.AWAY))).startswith("Any move wins") == is_told
