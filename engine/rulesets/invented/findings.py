"""What the map is told of an invented game. A whole region is filled at once."""

from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Self

import numpy as np

from laststone.engine.charts.codes import CEILING, NOT_KNOWN
from laststone.engine.charts.findings import (
    MOST_ASKED,
    Findings,
    Patch,
    PatternInWords,
    Region,
    size_of_region,
)
from laststone.engine.charts.style import period_in_words
from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import CircleError, NotKnownError
from laststone.engine.core.messages import Message, sentences
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress, no_progress
from laststone.engine.rulesets.invented.methods import Worked, values_in
from laststone.engine.rulesets.invented.rules import InventedRules
from laststone.engine.rulesets.invented.solver import PartsSolver
from laststone.engine.rulesets.invented.values import UNKNOWN, Box

_MOST_SQUARES = 4096**2
_MOST_SQUARES_AT_ONCE, _MOST_SHIFTS_AT_ONCE = 2_200_000, 60_000
_MARGIN = 48
_MOST_LOOKED_UP = 10_000


class InventedFindings(Findings):
    rules: InventedRules

    @property
    def has_nim_values(self) -> bool:
        return not (self.rules.pile_count or self.rules.misere)

    def refusal(self, position: Position, nim: bool) -> Message | None:
        """That the game goes round from one position says nothing of larger ones, unless the map shows it."""
        if not self._refused:
            return None
        is_unknown = self.codes(tuple(range(size, size + 1) for size in position), nim).item() == NOT_KNOWN
        refused = tuple(
            (position if is_unknown else least, reason)
            for least, reason in self._refused
            if is_unknown or least == position or reason.template != CircleError.TEMPLATE
        )
        return Findings.refusal(replace(self, _refused=refused[::-1]), position, nim)

    def in_place_of_an_idea(self, picture: Picture, progress: Progress) -> PatternInWords:
        sums = Message("Several piles are a trap when the XOR of their nim values is 0. Values shows them.")
        of_several = sums if self.has_nim_values else None
        with suppress(NotKnownError):
            if period := self.rules.period(progress, nim=False):
                of_one = Message("With one pile: {pattern}", pattern=period_in_words(picture, period, None))
                return PatternInWords(of_one, of_several)
        how = Message("Each position is worked out from the end. Can you find a rule, and test it?")
        return PatternInWords(Message("The program has no rule for these traps."), sentences(how, of_several))

    def with_region_solved_at_once(self, region: Region, nim: bool) -> Self:
        """A piece's traps fill a whole screen between a click on the pad and the next frame."""
        piece = self.rules.piece
        if piece is None:
            return super().with_region_solved_at_once(region, nim)
        # With a margin, no further work starts behind the scenes while that frame is painted.
        wider = tuple(range(max(run.start - _MARGIN, 0), run.stop + _MARGIN) for run in region)
        shifts = sum(run.stop for run in wider) * max(len(piece.steps), 10)
        is_quick = shifts <= _MOST_SHIFTS_AT_ONCE and size_of_region(wider) <= _MOST_SQUARES_AT_ONCE
        return self.with_region_solved(wider, nim, no_progress) if is_quick else self

    def _at_hand(self, box: Box) -> Worked | None:
        """The latest solver's values, if they fill the box."""
        if not isinstance(self._solver, PartsSolver):
            return None
        values = self._solver.values
        if values.get(tuple(run[-1] for run in box)) is None:
            return None
        if values.is_filled_from_zero:
            return Worked(values)
        is_small = size_of_region(box) <= _MOST_LOOKED_UP
        return Worked(values) if is_small and UNKNOWN not in values.block(box) else None

    def with_region_solved(self, region: Region, nim: bool, progress: Progress) -> Self:
        rules = self.rules
        most, box = _MOST_SQUARES if rules.piece else MOST_ASKED, rules.box_of_parts(region)
        if size_of_region(region) > most or rules.is_searched_whole(len(region)):
            return super().with_region_solved(region, nim, progress)
        values, refusal = self._at_hand(box) or values_in(
            rules.written_moves, box, Budget(progress), misere=rules.misere
        )
        if rules.pile_count:
            block = values.block(box).reshape([len(run) for run in region[::-1]])
            unknown = block == UNKNOWN
        else:
            piles = [values.block((run,)) for run in region[::-1]]
            block = reduce(np.bitwise_xor.outer, piles)
            unknown = reduce(np.logical_or.outer, [each == UNKNOWN for each in piles])
        codes = (block == 0).astype(np.uint16)
        if nim and self.has_nim_values:
            codes |= np.clip(block, 0, CEILING).astype(np.uint16) << 1
        codes[unknown] = NOT_KNOWN
        solver = PartsSolver(rules, rules.written_moves, values)
        found = replace(self, patch=Patch(region, nim, codes), _solver=solver)
        if refusal and unknown.any():
            last = np.unravel_index(np.flatnonzero(unknown)[-1], unknown.shape)[::-1]
            position = tuple(run[index] for run, index in zip(region, last, strict=True))
            return replace(found, _refused=(*self._refused, (position, refusal.message)))
        return found
