from datetime import timedelta
from itertools import permutations

import pytest

from laststone.engine.lessons.lesson_file import stage_from
from laststone.engine.lessons.pupils import Pupil, Register, Score
from laststone.engine.lessons.results.class_results import ClassResults
from laststone.engine.lessons.results.mistakes import commonest_mistakes
from laststone.engine.lessons.results.outcome import Standing, goes_in_words, outcome_of
from laststone.engine.lessons.results.pupil_work import sections_of
from laststone.engine.lessons.results.spreadsheet import spreadsheet_rows
from laststone.engine.lessons.stage import Task
from laststone.engine.lessons.work import Answer, TriedRule, Work
from tests.engine.lessons.results.classroom import (
    CHECK,
    CHOOSE,
    FIND,
    MARK,
    MORNING,
    RULE,
    TRAPS,
    class_of,
    lesson_of,
    pupil_with,
    result_with,
)

WON = Work(seed=1, stars=3)
RIGHT, WRONG = Answer((21,), True, True, (20,)), Answer((24,), False, True, (23,))


def names(table):
    return [str(row.name) for row in table.rows]


def test_the_file_with_most_work_wins_in_any_order_and_whatever_the_clocks_say():
    early = result_with("Sam", {0: Work(seed=1, misses=1)}, time=MORNING + timedelta(days=400))
    middle = result_with("Sam", {0: Work(seed=1, misses=1, stars=2)})
    late = result_with("Sam", {0: Work(seed=1, misses=1, stars=2), 1: WON}, time=MORNING - timedelta(days=9))
    for files in permutations([early, middle, late, late]):
        assert [row.result for row in class_of(*files).rows] == [late]


def test_with_equal_work_the_later_file_wins_and_an_earlier_name_is_told():
    mistyped = result_with("Sma", {0: WON}, pupil_id="1")
    mended = result_with("Sam", {0: WON}, pupil_id="1", time=MORNING + timedelta(minutes=1))
    table = class_of(mended, mistyped)
    assert names(table) == ["Sam"]
    assert [*map(str, table.notes)] == ["Sam also handed in as Sma, and counts once."]


@pytest.mark.parametrize("other_id", ["2", "1"], ids=["two pupils", "on copies of one computer"])
def test_two_children_with_one_name_both_get_a_row(other_id):
    one = result_with("Sam", {0: WON}, pupil_id="1")
    other = result_with("Sam", {0: Work(seed=2, stars=1)}, pupil_id=other_id)
    table = class_of(one, other, one, other)
    assert names(table) == ["Sam (1)", "Sam (2)"]
    assert [*map(str, table.notes)] == ["2 pupils are called Sam. Each has a row."]


def test_rows_are_in_the_order_of_names_and_numbers():
    table = class_of(*(result_with(name, {}) for name in ["Pair 10", "pair 2", "Zoe", "ann", "²", "Pair 1"]))
    assert names(table) == ["ann", "Pair 1", "pair 2", "Pair 10", "Zoe", "²"]


def test_the_lesson_is_the_one_that_most_pupils_handed_in():
    stray = result_with("Stray", {}, lesson_of("Race", TRAPS.stages))
    table = class_of(stray, stray, stray, result_with("A", {}), result_with("B", {}))
    assert names(table) == ["A", "B"]
    assert len(table.left_out) == 3


def test_this_computer_has_every_named_pupil_and_a_nameless_one_who_has_begun():
    named = pupil_with("Ann", {})
    for work, expected in ((Work(), ["Ann"]), (WON, ["No name yet", "Ann"])):
        register = Register((named, Pupil().with_work(TRAPS.key(0), work)))
        assert names(ClassResults.of_this_computer(register, TRAPS)) == expected


@pytest.mark.parametrize(
    ("index", "work", "standing", "words", "in_full"),
    [
        (FIND, Work(), Standing.NOT_YET, "Not yet", "Not yet"),
        (FIND, Work(solved=3, stars=3), Standing.SURE, "First try", "First try"),
        (FIND, Work(misses=1, stars=2), Standing.GOT_THERE, "1 slip", "1 slip"),
        (FIND, Work(misses=2, hints=1, stars=1), Standing.NEEDS_HELP, "With help", "2 slips, 1 hint"),
        (FIND, Work(misses=2), Standing.UNFINISHED, "Unfinished", "Unfinished, 2 slips"),
        (CHECK, Work(answers=(WRONG,), solved=1), Standing.UNFINISHED, "Unfinished", "Unfinished"),
        (CHECK, Work(answers=(RIGHT,) * 4 + (WRONG,), misses=1, stars=2), Standing.SURE, "4 of 5", "4 of 5"),
        (
            CHECK,
            Work(answers=(RIGHT,) * 3 + (WRONG,) * 2, misses=2, stars=1),
            Standing.NEEDS_HELP,
            "3 of 5",
            "3 of 5",
        ),
    ],
)
def test_a_go_in_a_word_or_two(index, work, standing, words, in_full):
    stage, score = TRAPS.stages[index], Score().with_work(work)
    outcome = outcome_of(stage, score)
    assert (outcome.standing, str(outcome.words), str(goes_in_words(stage, score))) == (
        standing,
        words,
        in_full,
    )


def test_a_game_that_was_only_played_is_never_called_right_or_won():
    stage = stage_from(Task.PLAY, "LS2:bash:8:3:perfect")
    assert str(goes_in_words(stage, Score().with_work(Work(solved=1, stars=1)))) == "Played"


def test_playing_again_is_told_but_does_not_change_the_first_go():
    stage, score = TRAPS.stages[FIND], Score().with_work(Work(misses=3, stars=1))
    assert str(goes_in_words(stage, score.with_work(Work(go=2)))) == "3 slips"
    score = score.with_work(Work(go=2, stars=3))
    assert str(outcome_of(stage, score).words) == "3 slips"
    assert str(goes_in_words(stage, score)) == "3 slips. Go 2: no slip"


def test_stars_of_an_earlier_release_are_not_taken_for_a_first_try():
    for score in (Score(3, 5), Score(1, 5).with_work(Work(go=2, stars=3))):
        assert str(outcome_of(TRAPS.stages[FIND], score).words) == "Finished"


GUESSED = {
    MARK: Work(misses=1, wrong_marks=((2,), (6,)), missed_traps=((8,),), stars=2),
    CHOOSE: Work(misses=1, answers=(Answer((12,), False, True),)),
    RULE: Work(
        rules=(TriedRule("Even numbers.", False), TriedRule("4s", True, True)),
        why="It worked",
        misses=1,
        stars=2,
    ),
    CHECK: Work(answers=(RIGHT, WRONG, Answer((25,), False, False)), misses=2, stars=1),
}


def test_one_pupils_work_in_words():
    sections = [(str(heading), *map(str, lines)) for heading, lines in sections_of(result_with("A", GUESSED))]
    assert sections == [
        ("Rules that they tried", "“Even numbers.”", "“4s”, from a card (right)"),
        ("Why, in their words", "“It worked”"),
        (
            "Final check: 1 of 3",
            "Right from 21.",
            "Wrong from 24: started, and moved to 23.",
            "Wrong from 25: chose not to start.",
        ),
        ("Mark the traps: 1 slip", "Wrongly marked: 2 and 6.", "Traps that had no mark: 8."),
        ("Who should start? Unfinished, 1 slip", "Wrong from 12: chose to start."),
    ]


def test_an_answer_that_a_hint_gave_is_not_called_right():
    work = Work(answers=(Answer((5,), True, left=(4,)), Answer((6,), True, left=(4,)))).helped((5,))
    (section,) = sections_of(result_with("A", {FIND: work}))
    assert [*map(str, section.lines)] == ["Right from 6.", "Had a hint at 5."]


def test_a_count_is_told_in_the_numbers_that_were_said():
    race = lesson_of("Race", [stage_from(Task.FIND, "LS2:count-to-100:100:10:easy")])
    (section,) = sections_of(result_with("A", {0: Work(answers=(Answer((20,), False, left=(19,)),))}, race))
    assert [*map(str, section.lines)] == ["Wrong from 80: moved to 81."]


def test_the_mistakes_in_a_count_speak_of_numbers_to_say():
    race = lesson_of("Race", [stage_from(Task.MARK, "LS2:count-to-100:100:10:easy")])
    answers = Answer((11,), False, starts=True), Answer((20,), False, starts=True, left=(19,))
    result = result_with("A", {0: Work(answers=answers, wrong_marks=((1,),), missed_traps=((0,),))}, race)
    assert [*map(str, commonest_mistakes(class_of(result)))] == [
        "1 of 1 marked 99 as a number to say.",
        "1 of 1 missed 100, which is a number to say.",
        "1 of 1 chose to start with no number to say in reach.",
        "1 of 1 started in the final check, but missed the number to say.",
    ]
    assert str(sections_of(result)[0].lines[-1]) == "Numbers to say that had no mark: 100."


def test_the_commonest_mistakes_count_each_pupil_once():
    twice = {MARK: Work(wrong_marks=((6,),)), RULE: Work(rules=(TriedRule("even numbers", False),) * 2)}
    guessed = result_with("A", GUESSED)
    table = class_of(
        guessed, guessed, result_with("B", twice), result_with("C", {MARK: twice[MARK]}), result_with("D", {})
    )
    assert [*map(str, commonest_mistakes(table))] == [
        "3 of 4 marked 6 as a trap.",
        "2 of 4 tried “Even numbers.”",
    ]
    assert commonest_mistakes(class_of(result_with("A", {0: WON}))) == []


def test_the_spreadsheet_has_a_row_for_each_pupil_and_no_count_for_what_was_not_begun():
    headings, *rows = spreadsheet_rows(class_of(result_with("A", GUESSED), result_with("B", {})))
    guessed, absent = (dict(zip(headings, row, strict=True)) for row in rows)
    assert len(guessed) == len(headings)
    expected = {
        "Name": ("A", "B"),
        "Stars, of 18": (5, 0),
        "Mark the traps": ("1 slip", "Not yet"),
        "Mark the traps: slips": (1, None),
        "Say the rule: why": ("“It worked”", ""),
        "Final check: right answers": (1, None),
    }
    assert {heading: (guessed[heading], absent[heading]) for heading in expected} == expected
