"""The games whose takes are more than a short list."""

from laststone.engine.core.messages import Message
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue.fields import (
    ENDING_FIELD,
    PILES_FIELD,
    STEPS_FIELD,
    STONES_FIELD,
    TARGET_FIELD,
)
from laststone.engine.rulesets.families import fibonacci_rules, subtraction_rules
from laststone.engine.rulesets.twists import twisted_rules
from laststone.engine.rulesets.variants import Emblem, Field, Variant

TWISTED_GAMES = (
    Variant(
        "subtract-a-square",
        Message("Squares"),
        subtraction_rules,
        {Setting.TAKES: "squares", Setting.PILE: "29"},
        (STONES_FIELD,),
        Message("Take 1, 4, 9, 16 and so on."),
        Message("Subtract a square"),
        Emblem.SQUARES,
    ),
    Variant(
        "subtract-a-prime",
        Message("Primes"),
        subtraction_rules,
        {Setting.TAKES: "primes", Setting.PILE: "30"},
        (STONES_FIELD,),
        Message("Take 2, 3, 5, 7 and so on."),
        Message("Subtract a prime"),
        Emblem.PRIMES,
    ),
    Variant(
        "fibonacci-nim",
        Message("Up to double"),
        fibonacci_rules,
        {Setting.PILE: "20", Setting.K: "2"},
        (STONES_FIELD, Field(Setting.K, Message("Times the last take")), ENDING_FIELD),
        Message("Take up to twice the last take."),
        Message("Fibonacci Nim"),
        Emblem.DOUBLING,
    ),
    Variant(
        "dudeney-37",
        Message("No repeats"),
        twisted_rules,
        {Setting.TAKES: "1..5", Setting.PILE: "37", Setting.PICTURE: "count", Setting.TWIST: "no-repeat"},
        (TARGET_FIELD, STEPS_FIELD),
        Message("Add 1 to 5, but never the same."),
        Message("Dudeney’s game of 37"),
        Emblem.BARRED,
    ),
    Variant(
        "at-most-half",
        Message("At most half"),
        twisted_rules,
        {Setting.TAKES: "1..n/2", Setting.PILE: "20"},
        (STONES_FIELD,),
        Message("Take up to half of the pile."),
        Message("Halving game"),
        Emblem.HALF,
    ),
    Variant(
        "divisors",
        Message("Divisors"),
        twisted_rules,
        {Setting.TAKES: "proper divisors", Setting.PILE: "24"},
        (STONES_FIELD,),
        Message("Take a factor, but not all."),
        Message("Aliquot game"),
        Emblem.EQUAL_PARTS,
    ),
    Variant(
        "reach-100",
        Message("Reach or pass {target}", target=100),
        twisted_rules,
        {Setting.TAKES: "2..9", Setting.PILE: "100", Setting.PICTURE: "count", Setting.TWIST: "overshoot"},
        (TARGET_FIELD, STEPS_FIELD),
        Message("Add 2 to 9. You may go past."),
        Message("Overshoot"),
        Emblem.PAST_THE_TARGET,
    ),
    Variant(
        "each-pile",
        Message("A rule for each pile"),
        twisted_rules,
        {Setting.TAKES: "1, 2 | 1, 3, 4", Setting.PILES: "7, 11"},
        (Field(Setting.TAKES, Message("Takes, with | between piles")), PILES_FIELD, ENDING_FIELD),
        Message("Each pile has its own takes."),
        Message("Sum of subtraction games"),
        Emblem.TWO_RULES,
    ),
)
