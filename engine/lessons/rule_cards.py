"""All that a stage of Say the rule shows at first, worked out beforehand."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from laststone.engine.core.messages import Message
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.lessons.rule_test import Judgement, RuleTest
from laststone.engine.rulesets.variants import Setup


class Card(NamedTuple):
    judgement: Judgement
    examples: Message | str


class Deal(NamedTuple):
    test: RuleTest
    cards: tuple[Card, ...]
    hint: Message


def deal_cards(setup: Setup, random: Random, progress: Progress) -> Deal:
    """Raises `NotKnownError`."""
    test = RuleTest.of(setup, progress)
    cards = tuple(Card(test.judge(claim, progress), test.examples(claim)) for claim in test.choices(random))
    return Deal(replace(test, progress=no_progress), cards, test.worked_step)
