"""Many queries about one game, for the command line and for the window."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from laststone.engine.errors import InputError, NotKnownError
from laststone.engine.messages import Message
from laststone.engine.parsing.queries import Queries, on_line, read_queries
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rules import Rules
from laststone.engine.solution import Outcome
from laststone.engine.solver import Solver
from laststone.engine.values.base import Progress, no_progress, part_of

__all__ = ["Answer", "Queries", "answer_queries", "csv_lines", "read_queries"]


class Answer(NamedTuple):
    pile: int
    k: int | None
    outcome: Outcome | None
    """None where it is not known."""
    winning_take: int | None = None
    """The smallest, if there is one."""
    reason: Message | None = None
    """Why the outcome is not known."""


def answer_queries(
    family: TakesFamily, queries: Queries, *, misere: bool = False, progress: Progress | None = None
) -> list[Answer]:
    """One answer for each query, in their order. A k that makes no set of takes raises `InputError`."""
    progress = progress or no_progress
    piles, total = queries.piles, len(queries.piles)
    by_k = defaultdict(list)
    for index, k in enumerate(queries.ks or [None] * total):
        by_k[k].append(index)
        if index % 4096 == 0:
            progress(0)
    # Bad input is refused before any long work.
    for k, indexes in by_k.items():
        progress(0)
        try:
            family.at(k)
        except InputError as error:
            raise on_line(queries.lines[indexes[0]], error) from None
    answers = [Answer(0, None, None)] * total
    done = 0
    for k, indexes in by_k.items():
        part = part_of(progress, done / total, len(indexes) / total)
        group = _answers(Rules(family.at(k), misere=misere), k, [piles[index] for index in indexes], part)
        for index, answer in zip(indexes, group, strict=True):
            answers[index] = answer
        done += len(indexes)
    return answers


def _answers(rules: Rules, k: int | None, piles: Sequence[int], progress: Progress) -> Iterator[Answer]:
    solver, reasons = _widest_solver(rules, piles, part_of(progress, 0, 0.5))
    for done, pile in enumerate(piles):
        if done % 64 == 0:
            progress(0.5 + done / len(piles) / 2)
        if solver is None or pile in reasons:
            yield Answer(pile, k, None, reason=reasons[pile])
        elif solver.is_losing_pile(pile):
            yield Answer(pile, k, Outcome.LOSS)
        else:
            yield Answer(pile, k, Outcome.WIN, _smallest_winning_take(solver, pile))


def _widest_solver(
    rules: Rules, piles: Sequence[int], progress: Progress
) -> tuple[Solver | None, dict[int, Message]]:
    """A solver for the largest pile that has one, and why each larger pile has none."""
    reasons: dict[int, Message] = {}
    # The largest pile nearly always settles it, so the rest are sorted only if it does not.
    for group in ([max(piles)], piles):
        for pile in sorted(set(group), reverse=True):
            progress(0)
            try:
                return Solver.prepare(rules, (pile,), progress), reasons
            except NotKnownError as error:
                reasons[pile] = error.message
    return None, reasons


def _smallest_winning_take(solver: Solver, pile: int) -> int | None:
    """None for a misère pile that is won because it allows no move."""
    return next((first for _, (first, _) in solver.winning_spans((pile,))), None)


def csv_lines(answers: Iterable[Answer], *, pairs: bool) -> Iterator[str]:
    """The header and a row for each answer, without line ends."""
    yield "n,k,outcome,winning_take" if pairs else "n,outcome,winning_take"
    for pile, k, outcome, take, _ in answers:
        query = f"{pile},{k}" if pairs else pile
        yield f"{query},{outcome or 'unknown'},{take or ''}"
