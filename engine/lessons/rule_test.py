"""Say the rule: whether a rule is true of a game, and the game that breaks it if not.

A rule is proved where that is possible. Otherwise it must hold past the start, and past three times the
largest take. All of this may take seconds, so a window does it in the background.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from math import prod
from random import Random
from typing import NamedTuple

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.messages import Message, phrase, series
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.exercises.picker import Picker
from laststone.engine.exercises.trap_words import trap_words
from laststone.engine.lessons.claims import (
    Claim,
    all_from,
    rare_claims,
    repeating,
    same_remainder,
    usual_claims,
)
from laststone.engine.lessons.play_out import PlayOut
from laststone.engine.lessons.starts import position_name, traps_among
from laststone.engine.parsing.arithmetic import Variables
from laststone.engine.parsing.claims import letters_for
from laststone.engine.parsing.rules.sayings import StartMissingError
from laststone.engine.play.match import Seat
from laststone.engine.rulesets.proved_rules import Certificate, prove_claim_by, prove_game
from laststone.engine.rulesets.variants import Setup

_USUAL_TOPS = {1: (200, 60, 30), 2: (40, 20, 10), 3: (9, 7), 4: (5,), 5: (3,)}
"""By the number of piles: how far even a small game is tried, or less far if that would take time."""
_MOST_POSITIONS = 50_000
_MOST_BESIDE_A_PROOF = 2_000
_MOST_SEARCHED = 500
_SMALL_TAKES = 100
"""With larger ones, the full search for a proof could keep a pupil waiting."""
_POSITIONS_A_REPORT = 512
_WRONG_CHOICES = 3
_ALIKE_IN_LENGTH = 6
_MOST_REMAINDERS = 4
_EXAMPLES = 5


class Counterexample(NamedTuple):
    game: PlayOut
    """Owl has the side that the rule says must lose, and so wins."""
    challenge: Message
    moral: Message


class Judgement(NamedTuple):
    claim: Claim
    counterexample: Counterexample | None
    extent: Message | None = None
    """For a rule that holds: whether it was proved, or how far it was tried."""


@dataclass(frozen=True)
class RuleTest:
    setup: Setup
    tops: Position
    """The largest size of each pile that is tried."""
    positions: tuple[Position, ...]
    """All that are tried: the smallest first, and those with an empty pile last. Each allows a move."""
    losing: frozenset[Position]
    proof: Certificate | None
    """The outcome of every pile, if the game has one pile and that is known."""
    progress: Progress = field(compare=False)

    @staticmethod
    def of(setup: Setup, progress: Progress = no_progress) -> "RuleTest":
        """Raises `NotKnownError`. Later work reports to the same `progress`."""
        rules, proof = setup.rules, None
        if len(setup.start) == 1:
            with suppress(NotKnownError):
                proof = prove_game(rules, progress, quick=_largest_take(setup) > _SMALL_TAKES)
        tops = _tops_to_try(setup, has_proof=proof is not None)
        positions = sorted(
            filter(rules.has_moves, product(*(range(top + 1) for top in tops))),
            key=lambda position: (0 in position, sum(position)),
        )
        return RuleTest(
            setup, tops, tuple(positions), traps_among(setup, positions, progress), proof, progress
        )

    def judge(self, claim: Claim, progress: Progress = no_progress) -> Judgement:
        """Raises one of the engine's errors for a rule that cannot be judged, which should cost no try."""
        position, is_proved = replace(self, progress=progress)._first_fault(claim)
        if position is None:
            return Judgement(
                claim, None, Message("I proved that it always works.") if is_proved else self._extent
            )
        if claim.rule.step_without_start:
            raise StartMissingError(claim.rule.step_without_start)
        return Judgement(claim, self._counterexample(position, is_trap=not self._says_trap(claim, position)))

    def holds(self, claim: Claim) -> bool:
        """False too where that cannot be told."""
        try:
            return self._first_fault(claim)[0] is None
        except NotKnownError:
            return False

    def _shown(self, position: Position) -> Position:
        return tuple(map(self.setup.picture.numbering.shown, position))

    def _says_trap(self, claim: Claim, position: Position) -> bool:
        return bool(claim.rule(dict(zip(letters_for(len(position)), self._shown(position), strict=True))))

    def _answers(self, claim: Claim) -> Iterator[tuple[Position, bool]]:
        for index, position in enumerate(self.positions):
            if index % _POSITIONS_A_REPORT == 0:
                self.progress(index / len(self.positions))
            yield position, self._says_trap(claim, position)

    def _traps_by(self, claim: Claim) -> frozenset[Position]:
        return frozenset(position for position, says_trap in self._answers(claim) if says_trap)

    def _first_fault(self, claim: Claim) -> tuple[Position | None, bool]:
        """Where the rule is wrong, if anywhere, and whether that is certain. Raises `NotKnownError`."""
        for position, says_trap in self._answers(claim):
            if says_trap != (position in self.losing):
                return position, True
        if self.proof:
            with suppress(NotKnownError):
                return self._fault_by_proof(claim, self.proof), True
        if not self._reaches_far_enough:
            raise NotKnownError("This game is too large for me to be sure of that rule. Say it another way.")
        return None, False

    def _fault_by_proof(self, claim: Claim, proof: Certificate) -> Position | None:
        rules, picture = self.setup.rules, self.setup.picture

        def about_pile(variables: Variables) -> int | None:
            pile = variables["n"]
            is_in_question = rules.least_pile <= pile <= picture.numbering.last
            return claim.rule({"n": picture.numbering.shown(pile)}) if is_in_question else None

        wrong = prove_claim_by(about_pile, proof, misere=rules.misere, progress=self.progress)
        return None if wrong is None else (wrong.n,)

    @property
    def _reaches_far_enough(self) -> bool:
        return all(top >= needed for top, needed in zip(self.tops, _tops_needed(self.setup), strict=True))

    def _counterexample(self, position: Position, *, is_trap: bool) -> Counterexample:
        name = position_name(self._shown(position))
        solver = Picker(self.setup, Random(0), self.progress).solver_for(position)
        game = PlayOut.begin(self.setup, position, solver, Seat.HOME if is_trap else Seat.AWAY)
        words = trap_words(self.setup.picture)
        challenge = Message(words.rule_omits if is_trap else words.rule_includes, start=name)
        moral = Message(words.rule_missed, start=name) if is_trap else Message(words.moral, cell=name)
        return Counterexample(replace(game, tells_slips=False), challenge, moral)

    @property
    def _extent(self) -> Message:
        if len(set(self.tops)) > 1:
            tried = phrase("I tried it on every position up to {last}, and it always works.")
            return Message(tried, last=position_name(self.tops))
        first, last = sorted(map(self.setup.picture.numbering.shown, (0, self.tops[0])))
        return Message(
            "I tried it on the numbers from {first} to {last}, and it always works.", first=first, last=last
        )

    def examples(self, claim: Claim) -> Message | str:
        """The first traps by that rule."""
        return self._listed(self._traps_by(claim))

    @property
    def worked_step(self) -> Message:
        return Message(trap_words(self.setup.picture).rule_hint, traps=self._listed(self.losing))

    def _listed(self, traps: frozenset[Position]) -> Message | str:
        # Of two that differ only in their order, one is enough.
        shown = (tuple(sorted(each)) if tuple(sorted(each)) in traps else each for each in traps)
        rising = {self._shown(each) for each in shown if all(each)}
        count = _EXAMPLES if len(self.setup.start) == 1 else _EXAMPLES - 1
        names = [*map(position_name, sorted(rising, key=lambda numbers: (max(numbers), numbers))[:count])]
        return series([*names, "…"] if len(rising) > count else names) if names else ""

    @cached_property
    def truth(self) -> Claim | None:
        """A short rule that holds, if there is one among those known. Raises `NotKnownError`."""
        found = next(filter(self.holds, self._candidates()), None) if self.losing else None
        if found is None and _largest_take(self.setup) > max(self.tops) and not self._reaches_far_enough:
            raise _too_large()
        return found

    def choices(self, random: Random) -> list[Claim]:
        """The true rule among wrong ones that look like it. Empty where no short rule is known."""
        if self.truth is None:
            return []
        different = {self.losing: self.truth}
        for claim in self._near_misses():
            with suppress(NotKnownError):
                if traps := self._traps_by(claim):
                    different.setdefault(traps, claim)
        truth, *wrong = different.values()
        wrong.sort(key=lambda claim: abs(len(str(claim.words)) - len(str(truth.words))) // _ALIKE_IN_LENGTH)
        alike = wrong[: _WRONG_CHOICES + (len(wrong) > 2 * _WRONG_CHOICES)]
        cards = [truth, *random.sample(alike, min(len(alike), _WRONG_CHOICES))]
        return random.sample(cards, len(cards))

    def _candidates(self) -> list[Claim]:
        piles = len(self.setup.start)
        if piles == 1:
            return [
                *([repeating(*self._cycle)] if self._cycle else []),
                *usual_claims(1),
                all_from(self._least_trap),
            ]
        gaps = sorted({abs(each[0] - each[1]) for each in self.losing} - {0, 1}) if piles == 2 else []
        return [*usual_claims(piles), *rare_claims(piles), *map(same_remainder, gaps[:1])]

    @property
    def _least_trap(self) -> int:
        return min(self._shown(each)[0] for each in self.losing)

    @cached_property
    def _cycle(self) -> tuple[int, set[int]] | None:
        """The step and remainders of one pile's traps, if they come round twice in what is tried."""
        traps = sorted(self._shown(each)[0] for each in self.losing)
        for step in (later - traps[0] for later in traps[1 : 1 + _MOST_REMAINDERS]):
            left = {trap % step for trap in traps}
            is_short = len(left) <= min(_MOST_REMAINDERS, step - 1) and 2 * step <= self.tops[0]
            if is_short and self.holds(repeating(step, left)):
                return step, left
        return None

    def _near_misses(self) -> Iterator[Claim]:
        piles = len(self.setup.start)
        if piles == 1 and self._cycle:
            step, left = self._cycle
            slips = [
                (step, {*sorted(left)[:-1], max(left) + 1}),
                (step + 1, left),
                (step - 1, left),
                (step + 2, left),
                (step, {*sorted(left)[:-1], max(left) - 1}),
                (step + 1, {*sorted(left)[:-1], max(left) + 1}),
                (step + 3, left),
            ]
            yield from (repeating(*slip) for slip in slips if len(left) < slip[0] <= self.tops[0])
        yield from sorted(usual_claims(piles), key=self._plausibility, reverse=True)

    def _plausibility(self, claim: Claim) -> float:
        """The share that its traps and the true ones have in common."""
        try:
            traps = self._traps_by(claim)
        except NotKnownError:
            return 0
        return len(traps & self.losing) / len(traps | self.losing)


def _largest_take(setup: Setup) -> int:
    """The largest number that the rules name. In an endless set, or a factor, it sets the scale just so."""
    return max(map(int, re.findall("[0-9]+", " ".join(setup.rules.written.values()))), default=1)


def _tops_needed(setup: Setup) -> Position:
    """How far a rule that is not proved must be tried. A count has nothing beyond its target."""
    far_enough = 3 * _largest_take(setup)
    return tuple(min(max(pile + 1, far_enough), setup.picture.numbering.last) for pile in setup.start)


def _tops_to_try(setup: Setup, *, has_proof: bool) -> Position:
    """Raises `NotKnownError` for a game that can be neither proved nor tried far enough."""
    needed, last = _tops_needed(setup), setup.picture.numbering.last
    enough = [needed]
    if has_proof:
        # The positions then need only show the pattern.
        pattern: list[Position] = [(3 * _largest_take(setup),), (0,)]
        enough = [needed, *pattern] if needed[0] <= _MOST_BESIDE_A_PROOF else pattern
    for least, usual in product(enough, (*_USUAL_TOPS.get(len(needed), (2,)), 0)):
        tops = tuple(min(max(top, usual), last) for top in least)
        if prod(top + 1 for top in tops) <= _MOST_POSITIONS and setup.rules.instant_solver(tops):
            return tops
    # One longer search, for a small game whose moves add stones.
    if prod(top + 1 for top in needed) <= _MOST_SEARCHED and Picker(setup, Random(0)).cover(needed):
        return needed
    raise _too_large()


def _too_large() -> NotKnownError:
    return NotKnownError("This game is too large for a rule to be tested. Choose a smaller start or takes.")
