from random import Random

import pytest

from laststone.engine.core.errors import InputError, TextError
from laststone.engine.lessons.rule_test import RuleTest
from laststone.engine.lessons.typed_rule import read_rule
from tests.engine.lessons.test_path import STAGES

RIGHT = {
    "traps/5": "4 times table|The four times table.|its the 4 timestable|4x table|"
    "numbers in the 4 times table|"
    "4 8 12|4,8,12,16|8, 12, 16 and so on|0, 4, 8, ...|4, 8 and 12|4、8、12|"
    "every 4th number|every fourth|every four|fours|"
    "count in fours|go up in 4s|you can divide it by 4|multipuls of 4|groups of 4|"
    "Always leave a multiple of 4!|"
    "leave 4 8 12|n % 4 == 0|4的倍数|四的倍数|能被4整除|４，８，１２|start at 0 and add 4",
    "race/5": "1, 12, 23|100, 89, 78, ...|start at 1 and add 11|one more than the 11 times table|"
    "11 times table plus 1|say 1 12 23 34|start at one then add eleven each time|从1开始，每次加11",
    "poison/5": "1 4 7 10|3 times table plus one|比3的倍数多1|multiples of 3 take away 2",
    "long-jump/5": "3, 7, 10, 14|0 3 7 10 14 17 21|7 times table and 3 more|n mod 7 in {0, 3}",
    "mirrors/5": "the same|both piles are the same|same number in each pile|"
    "they match|make them equal|a=b|两堆一样多",
    "nim/6": "nim sum is 0|a xor b xor c = 0|every group has a partner",
    "queen/3": "the gap grows by one each time",
    "queen/6": "Fibonacci|2 3 5 8 13|2,3,5,8,...|add the last two numbers|斐波那契数列",
}
WRONG = {
    "traps/5": "3 times table|even numbers|the odd numbers|3 6 9|1, 5, 9|"
    "4 8 16|not multiples of 4|n > 3|n² = 16",
    "race/5": "11 times table|10, 20, 30|start at 0 and add 11",
    "mirrors/5": "a = 2*b|a != b",
    "queen/6": "2 4 8|2 3 5 6 8",
}


def cases(table):
    return pytest.mark.parametrize(
        ("key", "text"), [(key, text) for key in table for text in table[key].split("|")]
    )


def judged(key, text):
    setup = STAGES[key].setup
    return RuleTest.of(setup).counterexample(read_rule(text, len(setup.start)))


@cases(RIGHT)
def test_a_right_rule_is_taken_in_a_childs_words(key, text):
    assert judged(key, text) is None


@cases(WRONG)
def test_a_wrong_rule_has_a_game_that_breaks_it(key, text):
    assert not judged(key, text).match.game.is_over


@cases({"traps/5": "banana|multiples of|", "mirrors/5": "not the same|one is double the other|4 8 12"})
def test_what_is_not_understood_is_not_judged(key, text):
    with pytest.raises(TextError):
        judged(key, text)


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("add 11 each time", "where do you start"),
        ("4", "a few more"),
        ("4, 8", "a few more"),
        ("1 12 23 35", "Check them"),
    ],
)
def test_half_a_rule_is_answered_with_a_question(text, question):
    with pytest.raises(InputError, match=question):
        judged("race/5", text)


def test_jumbled_words_are_judged_or_refused_with_a_cause():
    random, test, verdicts = Random(1), RuleTest.of(STAGES["traps/5"].setup), set()
    words = [*" ".join(RIGHT.values()).replace("|", " ").split(), "0", "//", "^", "9" * 99, "²", "٣"]
    for _ in range(1500):
        try:
            claim = read_rule(" ".join(random.choices(words, k=random.randint(1, 4))), 1)
            verdicts.add(test.counterexample(claim) is None)
        except InputError as error:
            verdicts.add(bool(str(error)) and "refused")
    assert verdicts == {True, False, "refused"}
