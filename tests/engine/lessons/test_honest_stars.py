"""Simulated pupils: guessing earns little, and knowing the rule earns everything."""

from itertools import cycle, islice
from random import Random
from statistics import mean

import pytest

from laststone.engine.lessons.final_check import has_passed
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.problems import obstacle, with_winning_starter
from laststone.engine.lessons.pupils import Score
from laststone.engine.lessons.stage import Stage, Task
from laststone.engine.rulesets.catalogue import VARIANTS
from tests.engine.lessons.simulated import GUESSERS, Knower, play_stage

RUNS = 1000
PATH = [stage for chapter in CHAPTERS for stage in chapter.stages]
MARKED = [task for task in Task if task is not Task.PLAY]


def built(task, variant="bash"):
    """As Add a stage makes it."""
    return with_winning_starter(Stage(task, VARIANTS[variant].set_up()))


def stages_of(group):
    return PATH if group == "path" else [*map(built, MARKED)]


@pytest.mark.parametrize("group", ["path", "builder"])
@pytest.mark.parametrize("kind", GUESSERS)
def test_no_guesser_averages_over_one_and_a_half_stars_at_any_stage(kind, group):
    pupil, stages = kind(Random(1)), stages_of(group)
    stars = [play_stage(pupil, stage).stars for stage in islice(cycle(stages), RUNS)]
    assert max(mean(stars[index :: len(stages)]) for index in range(len(stages))) <= 1.5


@pytest.mark.parametrize("variant", ["bash", "bash-misere", "divisors"])
@pytest.mark.parametrize("kind", GUESSERS[:2])
def test_no_guesser_passes_a_final_check_more_than_1_time_in_20(kind, variant):
    # These games have the fewest moves to guess among. The other two pupils move as the first does.
    pupil, stage = kind(Random(2)), built(Task.CHECK, variant)
    assert sum(has_passed(play_stage(pupil, stage)) for _ in range(RUNS)) <= RUNS / 20


@pytest.mark.parametrize("group", ["path", "builder"])
def test_a_pupil_who_knows_the_rule_always_gets_three(group):
    pupil = Knower(Random(3))
    assert {play_stage(pupil, stage).stars for stage in islice(cycle(stages_of(group)), RUNS)} == {3}


@pytest.mark.parametrize("variant", VARIANTS)
def test_in_every_game_such_a_pupil_gets_three_at_the_first_go_and_the_next(variant):
    pupil = Knower(Random(4))
    for stage in (built(task, variant) for task in MARKED if task is not Task.RULE):
        if cause := obstacle(stage):
            # Every single row of Kayles can be won.
            assert (stage.task, str(cause).startswith("There is no trap")) == (Task.MARK, True)
            continue
        first = play_stage(pupil, stage)
        second = play_stage(pupil, stage, Score().with_work(first))
        assert (first.stars, second.stars, second.go) == (3, 3, 2), stage.task
