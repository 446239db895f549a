import re
from itertools import pairwise
from random import Random

import pytest

from laststone.engine.lessons.attempt import Attempt
from laststone.engine.lessons.marking import Marking
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.problems import problem
from laststone.engine.lessons.rule_test import RuleTest
from laststone.engine.lessons.stage import MAX_INSTRUCTION_LENGTH, Task
from laststone.engine.play.match import Aid, Seat
from tests.oracle import loses

STAGES = {chapter.key(index): stage for chapter in CHAPTERS for index, stage in enumerate(chapter.stages)}


def each_stage(*tasks):
    chosen = {key: stage for key, stage in STAGES.items() if stage.task in tasks}
    return pytest.mark.parametrize("stage", chosen.values(), ids=chosen)


def begun(key, *hidden):
    return Attempt.begin(STAGES[key], frozenset(hidden), Random(1))


def test_the_names_under_which_stars_are_filed_stay():
    assert [
        (chapter.id, "".join(stage.task.value[0] for stage in chapter.stages)) for chapter in CHAPTERS
    ] == [
        ("first-stones", "bfbb"),
        ("traps", "bfmcr"),
        ("race", "bfmbr"),
        ("poison", "bfmcr"),
        ("long-jump", "bcmbr"),
        ("mirrors", "bfmcrc"),
        ("nim", "bcmfbr"),
        ("queen", "bmrbcr"),
    ]


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.id)
def test_a_chapter_has_no_problem_fits_a_lesson_and_ends_with_two_sentences(chapter):
    assert [problem(stage) for stage in chapter.stages] == [None] * len(chapter.stages)
    assert max(len(str(stage.asks)) for stage in chapter.stages) <= MAX_INSTRUCTION_LENGTH
    assert len(re.findall(r"\.( |$)", str(chapter.idea.words))) == 2


@each_stage(Task.BEAT, Task.FIND)
def test_exhaustive_search_finds_a_win_in_all_that_is_set(stage):
    random = Random(2)
    attempt = Attempt.begin(stage, frozenset(), random)
    assert attempt.position == stage.setup.start
    for step in range(30):
        assert loses(stage.setup.rules, attempt.position) == (attempt.match.players.starter is Seat.AWAY)
        attempt = (attempt.missed() if step % 3 < 2 else attempt.succeeded()).next_try(random)


def test_neither_answer_to_who_should_start_is_always_right():
    stages = [stage for stage in STAGES.values() if stage.task is Task.CHOOSE]
    assert {loses(stage.setup.rules, stage.setup.start) for stage in stages} == {False, True}


@each_stage(Task.CHOOSE, Task.FIND)
@pytest.mark.parametrize("seed", range(3))
def test_no_question_comes_twice_running_even_in_another_visit(stage, seed):
    random = Random(seed)
    attempt = Attempt.begin(stage, frozenset(), random, answered=stage.setup.start)
    for _ in range(25):
        attempt = (attempt.missed() if random.random() < 0.7 else attempt.succeeded()).next_try(random)
    assert attempt.asked[0] == stage.setup.start
    assert all(earlier != later for earlier, later in pairwise(attempt.asked))


@each_stage(Task.BEAT, Task.CHOOSE, Task.FIND)
def test_a_second_miss_brings_a_smaller_case(stage):
    random = Random(3)
    once = Attempt.begin(stage, frozenset(), random).missed().next_try(random)
    twice = once.missed().next_try(random)
    assert (once.is_smaller, twice.is_smaller) == (False, True)
    assert sum(twice.position) < sum(stage.setup.start)
    assert not twice.succeeded().is_done


def test_stars_follow_their_terms():
    fresh, without_hints = begun("traps/1"), begun("traps/1", Aid.HINTS)
    assert [
        each.stars for each in (fresh, fresh.missed(), fresh.missed().missed().missed(), fresh.helped())
    ] == [3, 2, 2, 1]
    assert fresh.helped().missed().next_try(Random(1)).stars == 2
    twice = without_hints.missed().missed()
    assert (twice.stars, twice.missed().stars) == (2, 1)


@each_stage(Task.MARK)
def test_worked_steps_lead_from_any_marks_to_those_of_exhaustive_search(stage):
    marking, random = Marking.up_to(stage.setup), Random(4)
    traps = {cell for cell in marking.cells if loses(stage.setup.rules, cell)}
    assert len(marking.marked) == 1
    assert marking.marked < traps
    for cell in random.sample(marking.cells, 12):
        marking = marking.toggled(cell)
    while not (marking := marking.checked()).is_done:
        assert marking.wrong == marking.marked - traps
        assert all(marking.toggled(cell) == marking for cell in marking.marked & traps)
        step = marking.with_worked_step()
        assert ("not a trap" in str(step.worked_step)) == (step.pointed not in traps)
        marking = marking.toggled(step.pointed)
    assert marking.marked == traps


@each_stage(Task.RULE)
def test_one_card_is_true_and_each_other_is_broken_by_a_game_that_the_pupil_loses(stage):
    test, rules = RuleTest.of(stage.setup), stage.setup.rules
    small = [each for each in test.positions if sum(each) <= 100]
    assert [each in test.losing for each in small] == [loses(rules, each) for each in small]
    games = [test.judge(claim).counterexample for claim in test.choices(Random(5))]
    assert (len(games), games.count(None)) == (4, 1)
    for broken in filter(None, games):
        assert loses(rules, broken.match.game.position) == (broken.match.players.starter is Seat.HOME)


@each_stage(Task.CHOOSE)
def test_a_warm_up_leads_back_to_the_stages_own_start(stage):
    random = Random(6)
    warm_up = Attempt.begin(stage, frozenset(), random).missed().missed().next_try(random)
    assert warm_up.succeeded().next_try(random).position == stage.setup.start


def test_moving_to_a_trap_is_not_said_to_win_where_the_last_move_matters():
    doubling, plain = (str(Marking.up_to(STAGES[key].setup).opening) for key in ("queen/6", "traps/3"))
    assert ("move to a trap" in doubling, "move to a trap" in plain) == (False, True)
