"""Stars go to the pupil who earned them, and all help is counted."""

from dataclasses import replace

import pytest

from laststone.engine.lessons.lesson_file import stage_from
from laststone.engine.lessons.lesson_id import lesson_id
from laststone.engine.lessons.stage import Lesson, Task
from laststone.gui.self_test.pupil import answer_rightly, make_move, open_stage, say_the_rule
from tests.gui.practise.pupil import answer_box, pick
from tests.gui.practise.test_pupils import give_name


def only_stage(driver, tab, stage):
    lesson = Lesson(stages=(stage,))
    tab.open_lesson(replace(lesson, id=lesson_id(lesson)))
    return open_stage(driver, tab, 0).view


@pytest.mark.parametrize("way", ["Owls", "Somebody new…", "Remove this pupil…"])
def test_a_half_typed_reason_and_its_stars_do_not_pass_to_the_next_pupil(driver, tab, way):
    give_name(driver, tab, "Type my name…", "Owls")
    give_name(driver, tab, "Somebody new…", "Foxes")
    view = only_stage(driver, tab, replace(stage_from(Task.RULE, "LS2:bash:20:3:easy"), asks_why=True))
    say_the_rule(driver, view)
    while view.arena.isVisible():
        answer_rightly(driver, view.arena)
    driver.retype(view.field, "each round takes 4")
    if way == "Somebody new…":
        give_name(driver, tab, way, "Hens")
    else:
        pick(tab.pupil_button, way)
    if is_removed := way == "Remove this pupil…":
        answer_box(driver, "Remove")
    scores = {pupil.name: pupil.score(tab.lesson, 0) for pupil in tab.pupils.register.pupils}
    kept = {name: (score.stars, score.first.why) for name, score in scores.items() if score.first}
    assert kept == ({} if is_removed else {"Foxes": (3, "each round takes 4")})


def test_the_traps_cannot_be_seen_for_nothing_while_the_opponent_thinks(driver, tab):
    view = only_stage(driver, tab, stage_from(Task.BEAT, "LS2:bash:21:3:perfect"))
    arena = view.arena
    arena.reply_timer.setInterval(60_000)
    make_move(driver, arena, arena.game.solver.best_move(arena.game.position))
    view.marks.click()
    assert (view.marks.isChecked(), view.work.hints) == (False, 0)
    arena.reply_due.emit()
    view.marks.click()
    assert (view.marks.isChecked(), view.work.hints) == (True, 1)
    make_move(driver, arena, arena.game.solver.best_move(arena.game.position))
    view.marks.click()
    assert (view.marks.isChecked(), view.work.hints) == (False, 1)
