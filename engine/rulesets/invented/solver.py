"""Who wins an invented game, and why."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache, reduce
from math import prod
from operator import xor
from typing import Self

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import CircleError
from laststone.engine.core.limits import MAX_MOVES_TABLE
from laststone.engine.core.messages import Message, listed, phrase, sentences
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Reason, Ruleset, Solver
from laststone.engine.core.winning_moves import MoveRun
from laststone.engine.rulesets.invented.methods import values_in, values_of
from laststone.engine.rulesets.invented.moves import Change, Moves, Numbers, Part, Run
from laststone.engine.rulesets.invented.order import changes_in_order, parts_of
from laststone.engine.rulesets.invented.values import PartValues
from laststone.engine.rulesets.invented.words import InventedWords
from laststone.engine.solving.nim_sums import sum_reason
from laststone.engine.solving.search import SearchSolver, search

_MOST_PILES_COUNTED = 1_000
_STEPS_FOR_A_NEIGHBOUR = 50_000


@dataclass(frozen=True, eq=False)
class _InventedSolver(Solver):
    """Explains a position by the traps that its moves lead to."""

    rules: Ruleset
    moves: Moves

    def reason(self, position: Position, move: Change | None, words: InventedWords) -> Reason:
        gloss, here = Message("A trap is a losing position."), words.named(position)
        if move:
            reaches = phrase("From {here}, one move reaches the trap at {there}.")
            return Reason(
                sentences(gloss, Message(reaches, here=here, there=words.named(move.made_on(position))))
            )
        trap = Message("{here} is a trap: every move from it leaves a way back into one.", here=here)
        left = self.rules.after(position, next(self.rules.moves(position)))
        if not (reply := self.best_move(left)):
            return Reason(
                sentences(gloss, Message("{here} is a trap: no move from it reaches another.", here=here))
            )
        example = Message(
            "For example, a move to {left} is answered by a move to {there}.",
            left=words.named(left),
            there=words.named(self.rules.after(left, reply)),
        )
        return Reason(sentences(gloss, trap, example))

    def nudge(self, position: Position, words: InventedWords) -> Message:
        return Message("Work back from the end of the game. Which positions are traps?")


@dataclass(frozen=True, eq=False)
class PartsSolver(_InventedSolver):
    """Answers from the value of each part. Under the misère ending, a position must be a single part."""

    values: PartValues

    def covers(self, position: Position) -> bool:
        parts = parts_of(self.moves, position)
        return not (self.rules.misere and parts[1:]) and all(
            self.values.get(part) is not None for part in parts
        )

    def covering_smaller_starts(self, position: Position, budget: Budget) -> Self:
        """A start from which the game goes round is left out: 0, say, in a game that multiplies."""
        largest = max(parts_of(self.moves, position))
        if self.values.is_filled_from_zero and self.values.get(largest) is not None:
            return self
        box = tuple(range(number + 1) for number in largest)
        if prod(run.stop for run in box) > MAX_MOVES_TABLE:
            raise budget.exhausted()
        values, refusal = values_in(self.moves, box, budget, misere=self.rules.misere)
        if refusal and not (isinstance(refusal, CircleError) and values.get(largest) is not None):
            raise refusal
        return replace(self, values=values)

    def _value(self, part: Part) -> int:
        value = self.values.get(part)
        if value is None:
            # Where moves add stones, callers meet neighbours of positions that lie past the largest start.
            value = values_of(
                self.moves, [part], Budget(steps=_STEPS_FOR_A_NEIGHBOUR), misere=self.rules.misere
            ).get(part)
        return value or 0

    def nim_values(self, position: Position) -> tuple[int, ...]:
        return tuple(map(self._value, parts_of(self.moves, position)))

    def is_losing(self, position: Position) -> bool:
        return reduce(xor, self.nim_values(position)) == 0

    def winning_runs(self, position: Position) -> Iterator[MoveRun]:
        values = self.nim_values(position)
        total = reduce(xor, values)

        def winning(index: int, part: Part) -> tuple[Run, ...]:
            return _runs_leaving(self, part, total ^ values[index])

        return map(MoveRun.of, changes_in_order(self.moves, position, winning) if total else ())

    def count_winning_moves(self, position: Position) -> int | None:
        return None if len(position) > _MOST_PILES_COUNTED else super().count_winning_moves(position)

    def reason(self, position: Position, move: Change | None, words: InventedWords) -> Reason:
        if len(self.moves.letters) > 1 or (len(position) == 1 and not (move and move.is_split)):
            return super().reason(position, move, words)
        left = self.nim_values(move.numbers) if move else ()
        change = (move.index, reduce(xor, left)) if move else None
        reason = sum_reason(self.nim_values(position), change, misere=False)
        if not (move and move.is_split):
            return reason
        parts = phrase("Its parts have the nim values {values}, and together they play like {value}.")
        told = Message(parts, values=listed(left), value=reduce(xor, left))
        return reason._replace(advice=sentences(told, reason.advice))


@lru_cache(maxsize=4)
def _runs_leaving(solver: PartsSolver, part: Part, value: int) -> tuple[Run, ...]:
    """The moves that give a part that value. A board asks again and again, and a slide may be long."""
    found = []
    for _, run in solver.moves.tries(part):
        if run and run.copies > 1:
            found += [run] if solver.nim_values(run.first)[0] * (run.copies % 2) == value else []
        elif run:
            found += [Run(left) for left in run.rising() if reduce(xor, solver.nim_values(left)) == value]
    return tuple(found)


@dataclass(frozen=True, eq=False)
class WholeSolver(_InventedSolver):
    """Several piles under the misère ending have no values of their own, and are searched together."""

    searched: SearchSolver

    @staticmethod
    def of(rules: Ruleset, moves: Moves, position: Position, budget: Budget) -> "WholeSolver":
        @cache
        def is_live(pile: int) -> bool:
            return any(run for _, run in moves.tries((pile,)))

        def key(piles: Position) -> Position:
            return tuple(sorted(filter(is_live, piles)))

        @cache
        def options(pile: int) -> set[Numbers]:
            return {key(left) for _, run in moves.tries((pile,)) if run for left in run.rising()}

        def sequels(piles: Position) -> Iterator[Position]:
            for pile in set(piles):
                index = piles.index(pile)
                others = piles[:index] + piles[index + 1 :]
                yield from (tuple(sorted(others + left)) for left in options(pile))

        return WholeSolver(rules, moves, search(rules, position, budget, key=key, sequels=sequels))

    def covers(self, position: Position) -> bool:
        return self.searched.covers(position)

    def covering_smaller_starts(self, position: Position, budget: Budget) -> Self:
        return replace(self, searched=self.searched.covering_smaller_starts(position, budget))

    def is_losing(self, position: Position) -> bool:
        solver = (
            self.searched
            if self.covers(position)
            else self.rules.solver_within(position, Budget(instant=True))
        )
        return solver.is_losing(position)
