"""Verdicts, winning moves and reasons for rows and rings, when the last move wins."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import cast

from laststone.engine.core.messages import Message, listed, phrase, sentences
from laststone.engine.core.moves import Move
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Reason, Solver
from laststone.engine.core.winning_moves import MoveRun
from laststone.engine.rulesets.rows.mirror import is_always_halved, rows_without_twin, twinning_moves
from laststone.engine.rulesets.rows.moves import RowMoves
from laststone.engine.rulesets.rows.runs import PlacedMove, mirror_ends, runs_of
from laststone.engine.rulesets.rows.values import RowValues
from laststone.engine.solving.nim_sums import is_losing_sum, values_to_leave
from laststone.engine.take_games.words import TakeWords

_MOST_MIRRORED = 24


@dataclass(frozen=True)
class RowSolver(Solver):
    rules: RowMoves
    values: RowValues

    def covers(self, position: Position) -> bool:
        return self.values.reaches(max(position))

    def nim_values(self, position: Position) -> tuple[int, ...]:
        piles = zip(position, self.rules.rings(position), strict=True)
        return tuple(self.values.of(length, ring=is_ring) for length, is_ring in piles)

    def is_losing(self, position: Position) -> bool:
        return is_losing_sum(self.nim_values(position))

    def winning_runs(self, position: Position) -> Iterator[MoveRun]:
        rings = self.rules.rings(position)
        for pile, take, wanted in self._aims(position):
            if not rings[pile]:
                lefts = self.values.splits(position[pile] - take, wanted)
                yield from (MoveRun.of(PlacedMove(pile, take, left + 1)) for left in lefts)
            elif openings := self._openings(position[pile], take, wanted):
                yield MoveRun(partial(PlacedMove, pile, take), 1, openings)

    def count_winning_moves(self, position: Position) -> int:
        rings = self.rules.rings(position)
        return sum(
            self._openings(position[pile], take, wanted)
            if rings[pile]
            else self.values.count_splits(position[pile] - take, wanted)
            for pile, take, wanted in self._aims(position)
        )

    def _openings(self, ring: int, take: int, wanted: int) -> int:
        """How many such takes leave that nim value. A ring plays alike wherever it is opened."""
        return (ring if take < ring else 1) * (self.values.of_row(ring - take) == wanted)

    def _aims(self, position: Position) -> Iterator[tuple[int, int, int]]:
        """Each pile and take, with the nim value that a winning move leaves of that pile."""
        values = self.nim_values(position)
        wanted = list(values_to_leave(values))
        for pile in () if is_losing_sum(values) else self.rules.live_piles(position):
            for take in self.rules.offer(position, pile).rising():
                yield pile, take, wanted[pile]

    def clearest_win(self, position: Position) -> Move | None:
        """One that gives every group a twin: for choice, one that leaves a mirror image on the table."""
        rules, most = self.rules, _MOST_MIRRORED if len(position) <= _MOST_MIRRORED else 1
        moves = list(islice(twinning_moves(position, rules.rings(position), rules.takes), most))

        def symmetry(move: PlacedMove) -> int:
            after = rules.after(position, move)
            ends = mirror_ends(after)
            return 1 + (sum(ends) == runs_of(after)[0].size + 1) if ends else 0

        return max(moves, key=symmetry) if len(moves) > 1 else next(iter(moves), None)

    def reason(self, position: Position, move: PlacedMove | None, words: TakeWords) -> Reason:
        rules, rings = self.rules, self.rules.rings(position)
        odd = rows_without_twin(position, rings, rules.least_pile)
        if move and not rules.live_piles(rules.after(position, move)):
            return Reason(
                Message("One move can end the game."), idea=Message("Whoever makes the last move wins.")
            )
        if not odd:
            return _by_mirror(
                phrase("Every group has a twin, so the next move can be copied, like in a mirror.")
            )
        if move and move == self.clearest_win(position):
            return _by_mirror(phrase("Give every group a twin, then copy each move, like in a mirror."))
        if len(odd) == 1 and rings[odd[0]] and is_always_halved(position[odd[0]], rules.takes):
            return _by_mirror(
                phrase(
                    "The second player takes from the opposite side, then copies each move, like in a mirror."
                )
            )
        return self._by_nim_values(position, move)

    def _by_nim_values(self, position: Position, move: PlacedMove | None) -> Reason:
        values = self.nim_values(position)
        gloss = phrase(
            "Each group of neighbours has a nim value: the size of the Nim pile that it plays like. Groups"
            " of {sizes} have the values {values}."
        )
        columns = phrase(
            "Write the values in binary. A position is losing when every column has an even number of 1s."
        )
        live = self.rules.live_piles(position)
        shown = tuple(values[pile] for pile in live)
        advice = None
        if move:
            left = phrase("That leaves the values {values}, and every column is even.")
            after = self.nim_values(self.rules.after(position, move))
            advice = Message(left, values=listed([value for value in after if value] or [0]))
        return Reason(
            sentences(
                Message(gloss, sizes=listed([position[pile] for pile in live]), values=listed(shown)),
                Message(columns),
            ),
            advice,
            shown,
            Message("Each group plays like a pile of Nim. The winner leaves every column even."),
            tuple(Message("Size {size}", size=position[pile]) for pile in live),
        )

    def nudge(self, position: Position, words: TakeWords) -> Message:
        if self.clearest_win(position):
            return Message("Think of a mirror: can you give every group a twin?")
        move = self.best_move(position)
        return Message(
            "Look closely at a group of {size}.", size=position[cast(PlacedMove, move).pile if move else 0]
        )


def _by_mirror(idea: str) -> Reason:
    pattern = phrase(
        "Two groups of the same size are twins. When every group that can be played has a twin, "
        "a move in one can be made again in the other. So the player who copies always has a move, and wins."
    )
    return Reason(Message(pattern), idea=Message(idea))
