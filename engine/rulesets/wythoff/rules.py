"""The moves of Wythoff's game. A move from both piles has the `pile` BOTH."""

from collections.abc import Mapping
from dataclasses import dataclass

from laststone.engine.core.errors import InputError
from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Move, Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting, Settings, ending_name
from laststone.engine.core.work import Progress
from laststone.engine.rulesets.wythoff.solver import WythoffSolver
from laststone.engine.rulesets.wythoff.words import BOTH
from laststone.engine.takes.offer import Offer
from laststone.engine.takes.sets import ANY


@dataclass(frozen=True)
class WythoffRules(Ruleset):
    misere: bool = False

    @property
    def written(self) -> Mapping[Setting, str]:
        return {
            Setting.TAKES: str(ANY),
            Setting.ENDING: ending_name(self.misere),
            Setting.TWIST: "wythoff",
        }

    @property
    def pile_count(self) -> int:
        return 2

    def check_start(self, piles: Position) -> None:
        if len(piles) != 2:
            raise InputError("Wythoff’s game needs exactly two numbers, such as 11, 9.")

    def offer(self, position: Position, pile: int) -> Offer:
        return Offer(ANY, min(position) if pile == BOTH else position[pile])

    def live_piles(self, position: Position) -> list[int]:
        return [pile for pile in (0, 1, BOTH) if self.offer(position, pile).most]

    def is_legal(self, position: Position, move: Move) -> bool:
        return 0 <= move.pile <= BOTH and 0 < move.take <= self.offer(position, move.pile).most

    def objection(self, position: Position, move: Move, picture: Picture) -> Message | None:
        if not 0 <= move.pile <= BOTH:
            return self.in_words(picture, 2)
        return super().objection(position, move, picture)

    def after(self, position: Position, move: Move) -> Position:
        return tuple(size - move.take * (move.pile in (pile, BOTH)) for pile, size in enumerate(position))

    def in_words(self, picture: Picture, piles: int) -> Message:
        plain = phrase("Take from one pile, or from both alike.")
        return picture.say(plain if picture.numbers_its_piles else picture.rule)

    def solver(self, position: Position, progress: Progress | None = None) -> WythoffSolver:
        self.check_start(position)
        return WythoffSolver(self)

    def instant_solver(self, position: Position) -> WythoffSolver:
        return self.solver(position)


def wythoff_rules(settings: Settings) -> WythoffRules:
    return WythoffRules(settings.misere)
