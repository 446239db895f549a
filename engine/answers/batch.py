"""Many queries about one game, for the command line and for the window."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from laststone.engine.answers.queries import Queries, on_line
from laststone.engine.answers.solution import Outcome
from laststone.engine.core.errors import InputError, NotKnownError
from laststone.engine.core.messages import Message
from laststone.engine.core.positions import Position
from laststone.engine.core.work import Progress, no_progress, part_of
from laststone.engine.formats.csv_writing import Row
from laststone.engine.parsing.takes import TakesFamily
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.rulesets.subtraction.solver import SubtractionSolver, needs_nim_values

_QUERIES_A_STEP = 4096


class Answer(NamedTuple):
    outcome: Outcome | None
    """None where it is not known."""
    winning_take: int | None = None
    """Of the first winning move. None also for a misère position that is won because it allows no move."""
    winning_pile: int | None = None
    """Counted from 1."""
    reason: Message | None = None
    """Why the outcome is not known."""


_LOSS, _WIN_WITHOUT_MOVING = Answer(Outcome.LOSS), Answer(Outcome.WIN)


@lru_cache(maxsize=4096)
def _by_taking(take: int, pile: int = 1) -> Answer:
    """A take of 0 stands for no winning move. Equal answers are shared, since there may be millions."""
    return Answer(Outcome.WIN, take, pile) if take else _LOSS


def _one_two_k(n: int, k: int) -> int:
    rest = n % (k + 1)
    return n % 3 if k % 3 else k if rest == k else rest % 3


# The judges' families, where each query may have a k of its own, and setting up its game would be most of the
# work. Each formula gives the smallest winning take in normal play, or 0.
_FORMULAS: dict[frozenset[str], Callable[[int, int], int]] = {
    frozenset(["1", "2", "k"]): _one_two_k,
    frozenset(["1..2", "k"]): _one_two_k,
    frozenset(["1..k"]): lambda n, k: n % (k + 1),
    frozenset(["1..m"]): lambda n, k: n % (k + 1),
}


def answer_queries(
    family: TakesFamily, queries: Queries, *, misere: bool = False, progress: Progress | None = None
) -> list[Answer]:
    """One answer for each query, in their order. A k that makes no set of takes raises `InputError`."""
    progress = progress or no_progress
    items = frozenset(item.strip(" {}[]") for item in family.text.lower().split(","))
    if queries.ks and items in _FORMULAS:
        _check_takes(family, queries, queries.ks.index(min(queries.ks)))
        return _by_formula(_FORMULAS[items], queries.piles, queries.ks, misere, progress)
    groups = _groups(family, queries, progress)
    answers, done = [_LOSS] * len(queries.lines), 0
    for (k, nim), indexes in groups.items():
        part = part_of(progress, done / len(answers), len(indexes) / len(answers))
        found = _answers(Rules(family.at(k), misere=misere), nim, list(map(queries.position, indexes)), part)
        for index, answer in zip(indexes, found, strict=True):
            answers[index] = answer
        done += len(indexes)
    return answers


def _by_formula(
    formula: Callable[[int, int], int],
    piles: Sequence[int],
    ks: Sequence[int],
    misere: bool,
    progress: Progress,
) -> list[Answer]:
    answers: list[Answer] = []
    for start in range(0, len(piles), _QUERIES_A_STEP):
        progress(start / len(piles))
        some = zip(piles[start : start + _QUERIES_A_STEP], ks[start : start + _QUERIES_A_STEP], strict=True)
        # Misère play is normal play on one stone fewer, as the smallest take is 1.
        answers += [
            _by_taking(formula(n - misere, k)) if n >= misere else _WIN_WITHOUT_MOVING for n, k in some
        ]
    return answers


def _groups(
    family: TakesFamily, queries: Queries, progress: Progress
) -> dict[tuple[int | None, bool], list[int]]:
    """The indexes of the queries that one solver can serve: those alike in k, and in needing nim values."""
    rules = None if queries.starts is None else Rules(family.at())
    groups = defaultdict(list)
    for index, k in enumerate(queries.ks or [None] * len(queries.lines)):
        groups[k, rules is not None and needs_nim_values(rules, queries.position(index))].append(index)
        if index % _QUERIES_A_STEP == 0:
            progress(0)
    # Bad input is refused before any long work.
    for indexes in groups.values():
        progress(0)
        _check_takes(family, queries, indexes[0])
    return groups


def _check_takes(family: TakesFamily, queries: Queries, index: int) -> None:
    try:
        family.at(queries.ks[index] if queries.ks else None)
    except InputError as error:
        raise on_line(queries.lines[index], error) from None


def _answers(rules: Rules, nim: bool, positions: Sequence[Position], progress: Progress) -> Iterator[Answer]:
    largest = list(map(max, positions))
    solver, reasons = _widest_solver(rules, nim, largest, part_of(progress, 0, 0.5))
    for done, position in enumerate(positions):
        if done % 64 == 0:
            progress(0.5 + done / len(positions) / 2)
        if solver is None or largest[done] in reasons:
            yield Answer(None, reason=reasons[largest[done]])
        elif solver.is_losing(position):
            yield _LOSS
        elif span := next(solver.winning_spans(position), None):
            pile, (take, _) = span
            yield _by_taking(take, pile + 1)
        else:
            yield _WIN_WITHOUT_MOVING


def _widest_solver(
    rules: Rules, nim: bool, piles: Sequence[int], progress: Progress
) -> tuple[SubtractionSolver | None, dict[int, Message]]:
    """A solver for the largest pile that has one, and why each larger pile has none."""
    reasons: dict[int, Message] = {}
    # The largest pile nearly always settles it, so the rest are sorted only if it does not.
    for group in ([max(piles)], piles):
        for pile in sorted(set(group), reverse=True):
            progress(0)
            try:
                return rules.solver((pile, pile) if nim else (pile,), progress), reasons
            except NotKnownError as error:
                reasons[pile] = error.message
    return None, reasons


def answer_rows(queries: Queries, answers: Sequence[Answer]) -> Iterator[Row]:
    """The header, and a row for each answer."""
    if queries.starts is not None:
        yield "query", "outcome", "winning_pile", "winning_take"
        for number, (outcome, take, pile, _) in enumerate(answers, 1):
            yield number, outcome or "unknown", pile, take
    elif queries.ks is not None:
        yield "n", "k", "outcome", "winning_take"
        for n, k, (outcome, take, _, _) in zip(queries.piles, queries.ks, answers, strict=True):
            yield n, k, outcome or "unknown", take
    else:
        yield "n", "outcome", "winning_take"
        for n, (outcome, take, _, _) in zip(queries.piles, answers, strict=True):
            yield n, outcome or "unknown", take
