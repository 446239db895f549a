from random import Random

import pytest

from laststone.engine.core.errors import InputError, NotKnownError, TextError
from laststone.engine.lessons.lesson_file import stage_from
from laststone.engine.lessons.problems import obstacle
from laststone.engine.lessons.rule_test import RuleTest
from laststone.engine.lessons.stage import Task
from laststone.engine.lessons.typed_rule import read_rule
from tests.engine.lessons.test_path import STAGES

RIGHT = {
    "traps/5": "4 times table|The four times table.|its the 4 timestable|4x table|"
    "numbers in the 4 times table|"
    "4 8 12|4,8,12,16|4, 8, 12 and so on|4, 8, 12, ..., 20|20, 16, 12|0, 4, 8, ...|4, 8 and 12|4、8、12|"
    "every 4th number|every fourth|every four|fours|"
    "count in fours|go up in 4s|you can divide it by 4|multipuls of 4|groups of 4|"
    "Always leave a multiple of 4!|"
    "leave 4 8 12|n % 4 == 0|4的倍数|四的倍数|能被4整除|４，８，１２|start at 0 and add 4",
    "race/5": "1, 12, 23|100, 89, 78, ...|start at 1 and add 11|one more than the 11 times table|"
    "11 times table plus 1|say 1 12 23 34|start at one then add eleven each time|从1开始，每次加11",
    "poison/5": "1 4 7 10|One more than a multiple of 3|3 times table plus one|"
    "比3的倍数多1|multiples of 3 take away 2",
    "long-jump/5": "3, 7, 10, 14|0 3 7 10 14 17 21|7 times table and 3 more than those|n mod 7 in {0, 3}",
    "mirrors/5": "the same|both piles are the same|same number in each pile|"
    "they match|make them equal|a=b|两堆一样多",
    "nim/6": "nim sum is 0|a xor b xor c = 0|every group has a partner",
    "queen/3": "the gap grows by one each time",
    "queen/6": "Fibonacci|2 3 5 8 13|2,3,5,8,...|add the last two numbers|斐波那契数列",
}
WRONG = {
    "traps/5": "3 times table|even numbers|the odd numbers|3 6 9|1, 5, 9|"
    "4 8 16|not multiples of 4|n > 3|8, 12, 16 and so on|4, 8, 12, ..., 16|n%4=0 and n<10^9",
    "race/5": "11 times table|10, 20, 30|start at 0 and add 11|start at 56 and add 11",
    "mirrors/5": "a = 2*b|a != b|not the same",
    "nim/6": "a xor b = 0|the same",
    "queen/6": "2 4 8|2 3 5 6 8",
}


def cases(table):
    return pytest.mark.parametrize(
        ("key", "text"), [(key, text) for key in table for text in table[key].split("|")]
    )


def judged(key, text):
    setup = STAGES[key].setup
    return RuleTest.of(setup).judge(read_rule(text, setup)).counterexample


@cases(RIGHT)
def test_a_right_rule_is_taken_in_a_childs_words(key, text):
    assert judged(key, text) is None


@cases(WRONG)
def test_a_wrong_rule_has_a_game_that_breaks_it(key, text):
    assert not judged(key, text).game.match.game.is_over


@cases({"traps/5": "banana|multiples of|", "mirrors/5": "one is double the other|4 8 12"})
def test_what_is_not_understood_is_not_judged(key, text):
    with pytest.raises(TextError):
        judged(key, text)


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("add 11 each time", "Starting where"),
        ("It goes up in 11s", "Starting where"),
        ("every eleventh number", "Starting where"),
        ("The 11 times table and one more", "two things"),
        ("4, 8", "a few more"),
        ("1 12 23 35", "Check the numbers"),
    ],
)
def test_half_a_rule_is_answered_with_a_question(text, question):
    with pytest.raises(InputError, match=question):
        judged("race/5", text)


def test_jumbled_words_are_judged_or_refused_with_a_cause():
    random, test, verdicts = Random(1), RuleTest.of(STAGES["traps/5"].setup), set()
    words = [*" ".join(RIGHT.values()).replace("|", " ").split(), "0", "//", "^", "9" * 99, "²", "٣"]
    for _ in range(800):
        try:
            claim = read_rule(" ".join(random.choices(words, k=random.randint(1, 4))), test.setup)
            verdicts.add(test.judge(claim).counterexample is None)
        except InputError as error:
            verdicts.add(bool(str(error)) and "refused")
    assert verdicts == {True, False, "refused"}


def test_a_number_answers_the_question_where_to_start():
    setup = STAGES["race/5"].setup
    test = RuleTest.of(setup)
    answers = [test.judge(read_rule(text, setup, 11)) for text in ("1", "at one.", "从1开始", "56")]
    assert [answer.counterexample is None for answer in answers] == [True, True, True, False]


def stage_on(code):
    return stage_from(Task.RULE, f"LS2:{code}:easy", "", "")


@pytest.mark.parametrize(
    ("code", "text", "breaks_at"),
    [
        ("1-2-k:300:300", "multiples of 3", (300,)),
        ("1-2-k:20:3000000000", "multiples of 3", (3 * 10**9,)),
        ("own:1..20:21+42:normal:pile:none", "the two numbers are the same", (1, 22)),
        ("own:1..4+400:20:normal:pile:no-repeat", "multiples of 5", (400,)),
        ("nim:3+12+12", "a xor b xor c = 0 and b < 12", (4, 12, 8)),
        ("fibonacci-nim:20:300:normal", "n >= 2", (302,)),
    ],
)
def test_a_rule_that_fails_only_far_out_is_neither_taken_nor_offered(code, text, breaks_at):
    stage = stage_on(code)
    test = RuleTest.of(stage.setup)
    claim = read_rule(text, stage.setup)
    assert test.judge(claim).counterexample.game.match.game.position == breaks_at
    assert obstacle(stage) or test._says_trap(test.truth, breaks_at) != test._says_trap(claim, breaks_at)


@pytest.mark.parametrize(
    ("code", "words", "extent"),
    [
        ("own:1..20:21+42:normal:pile:none", "a multiple of 21 apart", "from 0 to 60"),
        ("bash:1000:150", "The multiples of 151", "proved"),
        (f"count-to-100:{10**18}:10", "1 more than a multiple of 11", "proved"),
        (f"count-to-100:{10**100}:10", "1 more than a multiple of 11", "proved"),
        ("daisy:13:normal", "from 3 up", "proved"),
        ("divisors:24", "The odd numbers", "proved"),
        ("nim:1+3+5+7", "has a partner", "up to (5, 5, 6, 8)"),
        ("fibonacci-nim:1000:2:normal", "last two added up", "from 0 to 1001"),
    ],
)
def test_the_right_card_is_proved_or_tried_past_the_start(code, words, extent):
    test = RuleTest.of(stage_on(code).setup)
    (right,) = (each for each in map(test.judge, test.choices(Random(1))) if not each.counterexample)
    assert words in str(right.claim.words)
    assert extent in str(right.extent)


@pytest.mark.parametrize("code", [f"wythoff:{10**18}+5:normal", "nim:500+500+500", f"bash:20:{10**9}"])
def test_a_game_that_cannot_be_tried_far_enough_needs_a_look(code):
    assert "too large for a rule" in str(obstacle(stage_on(code)))


def test_a_rule_that_can_be_neither_proved_nor_tried_far_enough_is_not_judged():
    setup = stage_on(f"bash:{10**18}:3").setup
    with pytest.raises(NotKnownError, match="another way"):
        RuleTest.of(setup).judge(read_rule("gcd(n, 4) = 4", setup))
