"""Many queries about one game, for the command line and for the window."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from laststone.engine.batch.cells import on_line
from laststone.engine.batch.queries import Queries
from laststone.engine.core.errors import CircleError, InputError, NotKnownError
from laststone.engine.core.messages import Message
from laststone.engine.core.moves import WrittenMove
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset, Solver
from laststone.engine.core.work import Progress, no_progress, part_of
from laststone.engine.formats.csv_writing import Row
from laststone.engine.rulesets.by_k import Formula, RulesByK
from laststone.engine.solving.solution import Outcome

_QUERIES_A_STEP = 4096
# About as many games are solved one by one in the time that a search for a proof may take to fail.
_MOST_KS_WITHOUT_PROOF = 1_000


class Answer(NamedTuple):
    outcome: Outcome | None
    """None where it is not known."""
    move: WrittenMove | None = None
    """The first winning move. None also for a misère position that is won because it allows no move."""
    reason: Message | None = None
    """Why the outcome is not known."""
    winning_pile: int | str | None = None
    """Counted from 1."""
    winning_take: int | None = None


@lru_cache(maxsize=4096)
def _won_by(move: WrittenMove | None) -> Answer:
    """Equal answers are shared, since there may be millions."""
    if move is None or move.pile is None:
        return Answer(Outcome.WIN, move)
    return Answer(Outcome.WIN, move, None, move.pile_name or move.pile + 1, move.numbers[0])


@lru_cache(maxsize=4096)
def _by_taking(take: int | None, pile: int = 1) -> Answer:
    """From what a formula gives: 0 is a loss, and None a win with no move."""
    if take == 0:
        return Answer(Outcome.LOSS)
    return _won_by(None if take is None else WrittenMove(pile - 1, (take,)))


def answer_queries(game: RulesByK, queries: Queries, *, progress: Progress | None = None) -> list[Answer]:
    """One answer for each query, in their order. A k that makes no rules raises `InputError`."""
    progress = progress or no_progress
    if game.first_move:
        return [_by_taking(*game.first_move(queries.position(index))) for index in range(len(queries.lines))]
    answers: list[Answer] = []
    if queries.ks and (formula := _formula_for(game, queries, queries.ks, progress)):
        for start in range(0, len(queries.ks), _QUERIES_A_STEP):
            progress(start / len(queries.ks))
            some = slice(start, start + _QUERIES_A_STEP)
            answers += map(_by_taking, formula(queries.piles[some], queries.ks[some]))
        return answers
    groups = defaultdict(list)
    for index, k in enumerate(queries.ks or [None] * len(queries.lines)):
        groups[k].append(index)
    # Bad input is refused before any long work.
    for indexes in groups.values():
        progress(0)
        _check_piles(_rules_for(game, queries, indexes[0]), queries, indexes)
    answers, done = [Answer(None)] * len(queries.lines), 0
    for indexes in groups.values():
        part = part_of(progress, done / len(answers), len(indexes) / len(answers))
        positions = list(map(queries.position, indexes))
        found = _answers(_rules_for(game, queries, indexes[0]), positions, part)
        for index, position in zip(indexes, positions, strict=True):
            answers[index] = found[position]
        done += len(indexes)
    return answers


def _formula_for(game: RulesByK, queries: Queries, ks: Sequence[int], progress: Progress) -> Formula | None:
    if not (game.formula or (game.find_formula and len(set(ks)) > _MOST_KS_WITHOUT_PROOF)):
        return None
    for k in (min(ks), max(ks)):
        _rules_for(game, queries, ks.index(k))
    return game.formula or (game.find_formula and game.find_formula(min(ks), part_of(progress, 0, 0)))


def _rules_for(game: RulesByK, queries: Queries, index: int) -> Ruleset:
    try:
        return game.at(queries.ks[index] if queries.ks else None)
    except InputError as error:
        raise on_line(queries.lines[index], error) from None


def _check_piles(rules: Ruleset, queries: Queries, indexes: Sequence[int]) -> None:
    for index in indexes if rules.pile_count else ():
        try:
            with suppress(NotKnownError):
                rules.check_start(queries.position(index))
        except InputError as error:
            raise on_line(queries.lines[index], error) from None


def _answers(rules: Ruleset, positions: Sequence[Position], progress: Progress) -> dict[Position, Answer]:
    found: dict[Position, Answer] = {}
    solver: Solver | None = None
    # The largest come first, as their solver nearly always covers the rest.
    for done, position in enumerate(sorted(dict.fromkeys(positions), key=max, reverse=True)):
        if done % 64 == 0:
            progress(0.5 + done / len(positions) / 2 if solver else 0)
        try:
            if solver is None or not solver.covers(position):
                solver = rules.solver(position, part_of(progress, 0, 0.5))
        except CircleError:
            raise
        except NotKnownError as error:
            found[position] = Answer(None, reason=error.message)
        else:
            found[position] = _answer(solver, position)
    return found


def _answer(solver: Solver, position: Position) -> Answer:
    if solver.is_losing(position):
        return _by_taking(0)
    move = next(iter(solver.winning_moves(position)), None)
    return _won_by(solver.rules.write_move(position, move) if move else None)


def answer_rows(queries: Queries, answers: Sequence[Answer], *, by_position: bool = False) -> Iterator[Row]:
    """The header, and a row for each answer. `by_position` gives a move as the position that it leaves."""
    columns: dict[str, Row] = (
        {"n": queries.piles} if queries.starts is None else {"query": range(1, len(answers) + 1)}
    )
    if queries.ks is not None:
        columns["k"] = queries.ks
    columns["outcome"] = (answer.outcome or "unknown" for answer in answers)
    if by_position:
        columns["to"] = (answer.move and " ".join(map(str, answer.move.numbers)) for answer in answers)
    else:
        if queries.starts is not None:
            columns["winning_pile"] = (answer.winning_pile for answer in answers)
        columns["winning_take"] = (answer.winning_take for answer in answers)
    return chain([tuple(columns)], zip(*columns.values(), strict=True))
