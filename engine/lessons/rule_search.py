"""A go at Say the rule: the pupil's own try, then cards, and then fresh positions to use the rule on."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

from laststone.engine.core.messages import Message
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.lessons.dealing import deal
from laststone.engine.lessons.play_out import PlayOut
from laststone.engine.lessons.puzzles import Puzzles
from laststone.engine.lessons.rule_test import Judgement, RuleTest
from laststone.engine.lessons.stage import Stage
from laststone.engine.lessons.work import TriedRule, Work


class Card(NamedTuple):
    judgement: Judgement
    examples: Message | str


@dataclass(frozen=True)
class RuleSearch:
    test: RuleTest
    all_cards: tuple[Card, ...]
    dealt: tuple[PlayOut, ...]
    """To use the rule on."""
    work: Work

    @staticmethod
    def begin(stage: Stage, work: Work, progress: Progress = no_progress) -> "RuleSearch":
        """Raises `NotKnownError`."""
        test = RuleTest.of(stage.setup, progress)
        claims = test.choices(Random(work.seed))
        cards = tuple(Card(test.judge(claim, progress), test.examples(claim)) for claim in claims)
        return RuleSearch(replace(test, progress=no_progress), cards, deal(stage, work, progress), work)

    @property
    def cards(self) -> tuple[Card, ...]:
        """None before the pupil's own try."""
        return self.all_cards if self.work.rules or self.work.hints else ()

    @property
    def puzzles(self) -> Puzzles | None:
        """What follows once the right rule has been said."""
        is_found = any(rule.is_right for rule in self.work.rules)
        return Puzzles.begin(self.dealt, self.work) if is_found else None

    def was_tried(self, words: str) -> bool:
        return any(rule.words.casefold() == words.casefold() for rule in self.work.rules)

    def not_understood(self, words: str) -> Self:
        """Words that cannot be judged cost nothing. They are kept for the teacher, and bring the cards."""
        return self if self.was_tried(words) else replace(self, work=self.work.tried(TriedRule(words, False)))

    def tried(self, judgement: Judgement, words: str) -> Self:
        """`words` are the rule as the pupil typed or read it. A wrong rule is a miss only once."""
        is_right = judgement.counterexample is None
        if self.was_tried(words) and not is_right:
            return self
        work = self.work.tried(TriedRule(words, is_right, from_card=not judgement.claim.is_typed))
        return replace(self, work=work if is_right else work.missed())

    def hinted(self) -> Self:
        """The hint is `test.worked_step`, which is always the same and so is counted once."""
        return replace(self, work=self.work.helped(()))
