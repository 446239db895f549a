"""Why a case is true: its piles as a strip with the long stretches left out, and the argument in steps."""

from itertools import islice, pairwise
from typing import NamedTuple

from laststone.engine.core.messages import Message, phrase
from laststone.engine.rulesets.subtraction.proofs.cases import Group
from laststone.engine.rulesets.subtraction.proofs.conditions import polynomial
from laststone.engine.rulesets.subtraction.proofs.pattern import Reader, shortest_cycle
from laststone.engine.rulesets.subtraction.proofs.proof import Proof

_MOST_BREAKS = 60


class Tile(NamedTuple):
    pile: int
    label: str
    """In terms of k, such as "k − 1"."""
    is_losing: bool
    is_edge: bool
    """A piece starts or ends here."""


class ProofStrip:
    def __init__(self, proof: Proof, group: Group) -> None:
        # A pattern is drawn at the huge k that it was read at, so that each label holds for every k.
        is_read = group.pattern or not proof.uses_k
        reader = group.reader if is_read else Reader(proof.columns(group.sample_k), None, least=False)
        self._reader, self._columns = reader, reader.columns
        start, period = reader.start, reader.period
        self.sample_k = group.sample_k if proof.uses_k and not reader.k else None
        """Set where the strip shows only that one k."""
        self.lap = range(start, start + period)
        largest = self._columns.spans[-1][1] if self._columns.spans else period
        self.windows = range(start, start + largest), range(start + period, start + period + largest)
        """The first fixes all that follows it, and the second is the same."""
        self.stop = self.lap.stop + max(period, largest)
        self.period_label = self.label(period)
        self.turn: int | None = None
        """The first pile that a long move changes."""
        repeats = phrase(
            "A position depends only on the {window} before it. The windows match, so the rest repeats."
        )
        if not self._columns.spans:
            repeats = phrase("This game has a proved period of {window}, so the rest repeats.")
        self.steps = (*self._first_steps(), Message(repeats, window=self.label(largest)))

    def label(self, pile: int) -> str:
        return polynomial(self._reader.form(pile))

    def tiles(self, most: int) -> list[Tile]:
        """The piles at each end of each piece: as many as show its pattern, if there is room."""
        ends = {0, self.stop, self.lap.stop, *(end for run in self.windows for end in (run.start, run.stop))}
        breaks = {pile for pile, _ in islice(self._columns.breaks(0, self.stop), _MOST_BREAKS)}
        in_first_lap, q = {pile for pile in breaks if pile < self.lap.stop}, max(self._columns.q, 2)
        for head, tail in ((2 * q, q), (q, q), (q, 1), (4, 1), (2, 1)):
            for cuts in (ends | breaks, ends | in_first_lap):
                if len(piles := _near(cuts, head, tail)) <= most:
                    return self._tiles(piles, cuts)
        return self._tiles(_near(ends, max(most // len(ends) - 2, 1), 1), ends)

    def _tiles(self, piles: list[int], cuts: set[int]) -> list[Tile]:
        edges = cuts | {self.stop - 1}
        return [Tile(pile, self.label(pile), self._columns.value(pile) == 0, pile in edges) for pile in piles]

    def _first_steps(self) -> list[Message]:
        columns, q = self._columns, self._columns.q
        for index, ((_, short), (long, _)) in enumerate(pairwise(columns.spans), 1):
            # The short moves have settled into a period, if a window of theirs repeats before the long one.
            if long >= q + short and not any(columns.breaks(long - short, long)):
                return [self._short_moves(index), self._long_moves(long)]
        upwards = phrase("Work up from 0: a position loses when every move from it leads to a winning one.")
        in_pieces = phrase("The strip has the same pieces however large k is. Only their lengths change.")
        return [Message(upwards), *[Message(in_pieces)] * bool(self._reader.k)]

    def _short_moves(self, count: int) -> Message:
        long = self._columns.spans[count][0]
        row = [self._columns.value(pile) for pile in range(long - self._columns.q, long)]
        return Message(
            "Below {long} only the shorter moves can be made, and their pattern repeats every {period}.",
            long=self.label(long),
            period=shortest_cycle(row),
        )

    def _long_moves(self, long: int) -> Message:
        self.turn = next((pile for pile, _ in self._columns.breaks(long, self.stop + long)), None)
        if self.turn is None:
            return Message(
                "A longer move never leads from one losing position to another, so it changes nothing."
            )
        take, _ = next(self._columns.takes_leaving(self.turn, 0))
        return Message(
            "{position} would lose too, but a move of {take} reaches {target}, which loses. "
            "So it wins, and the pattern changes.",
            position=self.label(self.turn),
            take=self.label(take),
            target=self.label(self.turn - take),
        )


def _near(cuts: set[int], head: int, tail: int) -> list[int]:
    piles: list[int] = []
    for start, stop in pairwise(sorted(cuts)):
        piece = range(start, stop)
        piles += [*piece[:head], *piece[-tail:]] if piece[head + tail + 1 :] else piece
    return piles
