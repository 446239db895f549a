"""Staircase Nim, whose moves add stones to a pile. A new game needs no change to shared code."""

from dataclasses import dataclass
from functools import reduce
from operator import xor

from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move
from laststone.engine.core.ruleset import Reason, Ruleset, Solver
from laststone.engine.core.settings import Setting, ending_name
from laststone.engine.rulesets.catalogue.fields import ENDING_FIELD, PILES_FIELD
from laststone.engine.rulesets.variants import Variant
from laststone.engine.solving.search import search


@dataclass(frozen=True)
class StepDown(Move):
    stair: int
    stones: int


@dataclass(frozen=True)
class Staircase(Ruleset):
    misere: bool

    @property
    def written(self):
        return {Setting.ENDING: ending_name(self.misere)}

    def in_words(self, words, piles):
        return Message("Move any number of stones one stair down, or off the lowest.")

    def moves(self, position):
        return (
            StepDown(stair, stones) for stair, size in enumerate(position) for stones in range(1, size + 1)
        )

    def after(self, position, move):
        change = {move.stair: -move.stones, move.stair - 1: move.stones}
        return tuple(size + change.get(stair, 0) for stair, size in enumerate(position))

    def solver_within(self, position, budget):
        return search(self, position, budget) if self.misere else EveryOtherStair(self)


@dataclass(frozen=True)
class EveryOtherStair(Solver):
    """The first, third, fifth and so on play as Nim."""

    rules: Staircase

    def covers(self, position):
        return True

    def is_losing(self, position):
        return reduce(xor, position[::2]) == 0

    def reason(self, position, move, words):
        return Reason(Message("Every other stair is a pile of Nim."))


def staircase(picture):
    return Variant(
        f"staircase-{picture}",
        Message("Staircase Nim"),
        lambda settings: Staircase(settings.misere),
        {Setting.PILES: "2, 3, 4", Setting.PICTURE: picture},
        (PILES_FIELD, ENDING_FIELD),
        Message("Move stones down the stairs."),
        Message("Staircase Nim"),
        {Setting.PILES: "1, 2"},
    )


STAIRCASES = {variant.id: variant for variant in map(staircase, ("pile", "strip"))}
