import re
from random import Random

import pytest

from laststone.engine.lessons.marking import Marking
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.problems import problem
from laststone.engine.lessons.rule_test import RuleTest
from laststone.engine.lessons.stage import MAX_INSTRUCTION_LENGTH, Task
from laststone.engine.lessons.work import Work
from laststone.engine.play.match import Seat
from tests.oracle import loses

STAGES = {chapter.key(index): stage for chapter in CHAPTERS for index, stage in enumerate(chapter.stages)}


def each_stage(*tasks):
    chosen = {key: stage for key, stage in STAGES.items() if stage.task in tasks}
    return pytest.mark.parametrize("stage", chosen.values(), ids=chosen)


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


def test_neither_answer_to_who_should_start_is_always_right():
    stages = [stage for stage in STAGES.values() if stage.task is Task.CHOOSE]
    assert {loses(stage.setup.rules, stage.setup.start) for stage in stages} == {False, True}


@each_stage(Task.MARK)
def test_worked_steps_lead_from_any_marks_to_those_of_exhaustive_search(stage):
    marking, random = Marking.begin(stage, Work()), Random(4)
    traps = {cell for cell in marking.cells if loses(stage.setup.rules, cell)}
    assert len(marking.marked) == 1
    assert marking.marked < traps
    for cell in random.sample(marking.cells, 12):
        marking = marking.toggled(cell)
    while not (marking := marking.checked()).is_done:
        step = marking.hinted()
        assert any(each in str(step.worked_step) for each in ("no trap", "Do not say")) == (
            step.pointed not in traps
        )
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
        assert loses(rules, broken.game.position) == (broken.game.match.players.starter is Seat.HOME)


@each_stage(Task.RULE)
def test_the_cards_are_alike_in_length(stage):
    test = RuleTest.of(stage.setup)
    for seed in range(10):
        lengths = [len(str(claim.words)) for claim in test.choices(Random(seed))]
        assert max(lengths) - min(lengths) <= 8
