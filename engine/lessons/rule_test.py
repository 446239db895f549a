"""Say the rule: the choices for a game, and the position that breaks a wrong rule."""

from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import NamedTuple

from laststone.engine.core.errors import InputError
from laststone.engine.core.messages import Message, phrase, series
from laststone.engine.core.positions import Position
from laststone.engine.lessons.claims import (
    OF_MORE,
    OF_ONE,
    OF_TWO,
    RARE,
    Claim,
    Numbers,
    all_from,
    repeating,
    same_remainder,
)
from laststone.engine.lessons.marking import position_name
from laststone.engine.lessons.starts import losing_among, starting_from
from laststone.engine.play.match import Aid, Match, Players, Seat
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.variants import Setup

_TOPS = {1: (200, 60, 30), 2: (20, 10), 3: (9, 7), 4: (5,), 5: (3,)}
"""By the number of piles: how far rules are checked, or less far if that would take time."""
_WRONG_CHOICES = 3
_MOST_REMAINDERS = 4
_EXAMPLES = 5


class Counterexample(NamedTuple):
    match: Match
    """Owl has the side that the rule says must lose, and so wins."""
    challenge: Message
    moral: Message


@dataclass(frozen=True)
class RuleTest:
    setup: Setup
    top: int
    positions: tuple[Position, ...]
    """All that are checked: the smallest first, and those with an empty pile last. Each allows a move."""
    losing: frozenset[Position]

    @staticmethod
    def of(setup: Setup) -> "RuleTest":
        """Raises `NotKnownError`."""
        rules, piles = setup.rules, len(setup.start)
        tops = [min(top, setup.picture.numbering.last) for top in _TOPS.get(piles, (2,))]
        top = next((top for top in tops if rules.instant_solver((top,) * piles)), tops[-1])
        positions = sorted(
            filter(rules.has_moves, product(range(top + 1), repeat=piles)),
            key=lambda position: (0 in position, sum(position)),
        )
        return RuleTest(setup, top, tuple(positions), losing_among(rules, positions))

    def _shown(self, position: Position) -> Numbers:
        return tuple(map(self.setup.picture.numbering.shown, position))

    def _traps_by(self, claim: Claim) -> frozenset[Position]:
        return frozenset(each for each in self.positions if claim.says_trap(self._shown(each)))

    def _first_fault(self, claim: Claim) -> Position | None:
        return next(
            (
                each
                for each in self.positions
                if bool(claim.says_trap(self._shown(each))) != (each in self.losing)
            ),
            None,
        )

    def holds(self, claim: Claim) -> bool:
        return self._first_fault(claim) is None

    def counterexample(self, claim: Claim) -> Counterexample | None:
        """Raises `InputError` for a typed rule that cannot be worked out."""
        try:
            position = self._first_fault(claim)
        except ArithmeticError:
            raise InputError("That rule divides by zero.") from None
        if position is None:
            return None
        is_trap, name = position in self.losing, position_name(self._shown(position))
        players = Players(Level.PERFECT, Seat.HOME if is_trap else Seat.AWAY)
        match = replace(Match.begin(starting_from(self.setup, position), players), hidden=frozenset(Aid))
        challenge = (
            phrase("Your rule says that {start} is not a trap. So you start. Can you beat Owl?")
            if is_trap
            else phrase("Your rule says that {start} is a trap. So Owl starts. Can you beat Owl?")
        )
        moral = (
            phrase("So {start} is a trap, and your rule missed it. Try another rule.")
            if is_trap
            else phrase("So {start} is not a trap: whoever starts there can win. Try another rule.")
        )
        return Counterexample(match, Message(challenge, start=name), Message(moral, start=name))

    @property
    def extent(self) -> Message:
        """All that can be said of a rule that holds."""
        first, last = sorted(map(self.setup.picture.numbering.shown, (0, self.top)))
        return Message(
            "I tried it on the numbers from {first} to {last}, and it always works.", first=first, last=last
        )

    def examples(self, claim: Claim) -> Message | str:
        """The first traps by that rule."""
        return self._listed(self._traps_by(claim))

    @property
    def worked_step(self) -> Message:
        return Message(
            "These are traps: {traps} What is the same about them all?", traps=self._listed(self.losing)
        )

    def _listed(self, traps: frozenset[Position]) -> Message | str:
        rising = {tuple(sorted(self._shown(each))) for each in traps if all(each)}
        count = _EXAMPLES if len(self.setup.start) == 1 else _EXAMPLES - 1
        names = [*map(position_name, sorted(rising, key=lambda numbers: (max(numbers), numbers))[:count])]
        return series([*names, "…"] if len(rising) > count else names) if names else ""

    @property
    def truth(self) -> Claim | None:
        """A short rule that holds, if there is one among those known."""
        return next(filter(self.holds, self._candidates()), None) if self.losing else None

    def choices(self, random: Random) -> list[Claim]:
        """The true rule among wrong ones that are near it. Empty where no short rule is known."""
        truth = self.truth
        if truth is None:
            return []
        different = {self.losing: truth}
        for claim in self._near_misses():
            if traps := self._traps_by(claim):
                different.setdefault(traps, claim)
        chosen = [*different.values()][: 1 + _WRONG_CHOICES]
        return random.sample(chosen, len(chosen))

    def _candidates(self) -> list[Claim]:
        piles = len(self.setup.start)
        if piles > 1:
            return [
                *(OF_TWO if piles == 2 else OF_MORE),
                *RARE,
                *map(same_remainder, range(2, 8 if piles == 2 else 0)),
            ]
        cycle = self._cycle()
        return [*([repeating(*cycle)] if cycle else []), *OF_ONE, all_from(self._least_trap)]

    @property
    def _least_trap(self) -> int:
        return min(self._shown(each)[0] for each in self.losing)

    def _cycle(self) -> tuple[int, set[int]] | None:
        """The step and remainders of one pile's traps, if they come round twice in what is checked."""
        traps = [self._shown(each)[0] for each in self.losing]
        for step in range(2, self.top // 2 + 1):
            left = {trap % step for trap in traps}
            if len(left) <= min(_MOST_REMAINDERS, step - 1) and self.holds(repeating(step, left)):
                return step, left
        return None

    def _near_misses(self) -> list[Claim]:
        piles = len(self.setup.start)
        usual = sorted((OF_ONE, OF_TWO, OF_MORE)[min(piles, 3) - 1], key=self._plausibility, reverse=True)
        cycle = self._cycle() if piles == 1 else None
        if cycle is None:
            return usual
        step, left = cycle
        slips = [
            (self._least_trap, {0}),
            (step, {0}),
            (step - 1, {min(left)}),
            (step - 1, {0}),
            (step, {min(left) + 1}),
            (step + 1, {min(left)}),
        ]
        return [*(repeating(*slip) for slip in slips if slip[0] > 1), *usual]

    def _plausibility(self, claim: Claim) -> float:
        """The share that its traps and the true ones have in common."""
        traps = self._traps_by(claim)
        return len(traps & self.losing) / len(traps | self.losing)
