"""Each pile has takes of its own, typed with a bar between them: 1..3 | 2, 5."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import InputError
from laststone.engine.core.messages import Message, phrase, sentences
from laststone.engine.core.positions import Position, with_pile
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting, SettingError, Settings
from laststone.engine.parsing.pile_takes import BAR, sets_in
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.subtraction.values.source import values_within
from laststone.engine.solving.pile_by_pile import PileByPile
from laststone.engine.solving.pile_values import PileValues, ShiftedValues
from laststone.engine.take_games.take import Take
from laststone.engine.take_games.words import TakeWords
from laststone.engine.takes.offer import Offer


@dataclass(frozen=True)
class EachPile(PileByPile):
    parts: tuple[Rules | PileByPile, ...]
    """The rules of each pile, all with the same ending and twist."""
    misere: bool = False

    piles_are_alike = False

    @property
    def written(self) -> Mapping[Setting, str]:
        settings = {setting: text for part in self.parts for setting, text in part.written.items()}
        return settings | {Setting.TAKES: BAR.join(part.written[Setting.TAKES] for part in self.parts)}

    @property
    def pile_count(self) -> int:
        return len(self.parts)

    @property
    def least_pile(self) -> int:
        return max(part.least_pile for part in self.parts)

    def check_start(self, piles: Position) -> None:
        if len(piles) != len(self.parts):
            raise InputError(
                "Each pile needs one set of takes. Sets: {sets}. Piles: {piles}.",
                sets=len(self.parts),
                piles=len(piles),
            )
        for part, pile in zip(self.parts, piles, strict=True):
            part.check_start((pile,))

    def offer(self, position: Position, pile: int) -> Offer:
        return self.parts[pile].offer((position[pile],), 0)

    def take_leaving(self, position: Position, pile: int, size: int) -> int:
        return self.parts[pile].take_leaving((position[pile],), 0, size)

    def after(self, position: Position, move: Take) -> Position:
        (left,) = self.parts[move.pile].after((position[move.pile],), Take(0, move.take))
        return with_pile(position, move.pile, left)

    def pile_rule(self, pile: int) -> str:
        return self.parts[pile].written[Setting.TAKES].replace(",", ", ")

    def in_words(self, words: TakeWords, piles: int) -> Message:
        each = (
            Message("Pile {pile}: {rule}", pile=number, rule=part.in_words(words, 1))
            for number, part in enumerate(self.parts, 1)
        )
        return sentences(Message("Choose one pile, and keep to its rule."), *each)

    def values(self, index: int, size: int, budget: Budget, *, nim: bool) -> PileValues:
        part = self.parts[index]
        if not isinstance(part, Rules):
            return part.values(0, size, budget, nim=nim)
        shift = part.takes.smallest if self.misere and not nim else 0
        return ShiftedValues(values_within(part.takes, size, budget, nim=nim), shift)


def for_each_pile(settings: Settings, make_rules: Callable[[Settings], Ruleset]) -> Ruleset:
    """Splits the typed takes at each bar, and lets `make_rules` make the rules of each pile."""
    parts = []
    for number, text in enumerate(sets_in(settings[Setting.TAKES]), 1):
        try:
            parts.append(make_rules(Settings({**settings, Setting.TAKES: text})))
        except SettingError as error:
            cause = Message("Pile {pile}: {rule}", pile=number, rule=error.message)
            raise SettingError(error.setting, cause) from None
    apart = tuple(part for part in parts if isinstance(part, Rules | PileByPile))
    if len(apart) < len(parts):
        clash = phrase("With this twist, all piles share one set of takes.")
        raise SettingError(Setting.TAKES, Message(clash))
    return EachPile(apart, settings.misere)
