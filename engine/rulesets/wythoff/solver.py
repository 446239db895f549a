"""Verdicts and winning moves of Wythoff's game, by formula at any size."""

from dataclasses import dataclass

from laststone.engine.core.messages import Message, phrase, sentences, series
from laststone.engine.core.moves import Move
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Reason, Ruleset, Solver
from laststone.engine.core.winning_moves import MoveRun
from laststone.engine.rulesets.wythoff.moves import BOTH, FIRST, SECOND, WythoffMove
from laststone.engine.rulesets.wythoff.pairs import partner, smaller_of_pair
from laststone.engine.rulesets.wythoff.words import TwoPileWords

_PAIRS_TOLD = 4


@dataclass(frozen=True)
class WythoffSolver(Solver):
    rules: Ruleset

    def covers(self, position: Position) -> bool:
        return len(position) == 2

    def is_losing(self, position: Position) -> bool:
        return min(position) == self._smaller(abs(position[0] - position[1]))

    def winning_runs(self, position: Position) -> list[MoveRun]:
        first, second = position
        takes = {
            FIRST: first - partner(second, misere=self.rules.misere),
            SECOND: second - partner(first, misere=self.rules.misere),
            BOTH: min(position) - self._smaller(abs(first - second)),
        }
        return [MoveRun.of(WythoffMove.by(way, take)) for way, take in takes.items() if take > 0]

    def reason(self, position: Position, move: Move | None, words: TwoPileWords) -> Reason:
        gap = abs(position[0] - position[1])
        how = (
            phrase(
                "The losing pairs are {pairs} and so on, either way round. After the first two, each "
                "starts with the smallest number not yet used, and its gap is one more than the last."
            )
            if self.rules.misere
            else phrase(
                "The losing pairs are {pairs} and so on, either way round. Each starts with the smallest "
                "number not yet used, and its gap is one more than the last."
            )
        )
        golden = phrase("The larger is about 1.618 times the smaller: the golden ratio.")
        here = phrase("At ({a}, {b}) the gap is {gap}, and the losing pair with that gap is {pair}.")
        return Reason(
            sentences(
                Message(how, pairs=series(map(self._pair, range(_PAIRS_TOLD)))),
                Message(golden),
                Message(here, a=position[0], b=position[1], gap=gap, pair=self._pair(gap)),
            ),
            idea=words.idea,
        )

    def nudge(self, position: Position, words: TwoPileWords) -> Message:
        nudge = phrase("Nobody wants to move from {first} or {second}. What comes next?")
        first = 0 if self.rules.misere else 1
        return Message(nudge, first=self._pair(first), second=self._pair(2))

    def _smaller(self, gap: int) -> int:
        return smaller_of_pair(gap, misere=self.rules.misere)

    def _pair(self, gap: int) -> Message:
        smaller = self._smaller(gap)
        return Message("({first}, {second})", first=smaller, second=smaller + gap)
