"""The library's functions: a position's solution, and a game's losing positions, nim values and periods."""

from collections.abc import Iterable, Iterator

from laststone.engine.core.arguments import as_position
from laststone.engine.core.errors import InputError
from laststone.engine.core.period import Period
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.work import Progress
from laststone.engine.pictures.pile import STONES
from laststone.engine.rulesets.subtraction.rules import Rules
from laststone.engine.solving.solution import Solution, solution_of


def solve(rules: Ruleset, position: Iterable[int], *, progress: Progress | None = None) -> Solution:
    """Solve a position, given as a tuple of piles, or raise `NotKnownError`.

    Long work calls `progress` with the fraction done; an exception raised there cancels the work.

    >>> solution = solve(Rules("1..3"), (14,))
    >>> solution.outcome, list(solution.winning_moves)
    (<Outcome.WIN: 'win'>, [Move(pile=0, take=2)])
    """
    piles = as_position(position)
    return solution_of(_subtraction(rules), piles, STONES, progress)


def losing_positions(
    rules: Ruleset, first: int, last: int, *, progress: Progress | None = None
) -> Iterator[int]:
    """The losing single piles from first to last, both included. The call does the work, or raises.

    >>> list(losing_positions(Rules("squares"), 0, 20))
    [0, 2, 5, 7, 10, 12, 15, 17, 20]
    """
    first, last = as_position((first, last))
    if first > last:
        return iter(())
    return _subtraction(rules).losing_piles(range(first, last + 1), progress)


def nim_values(rules: Ruleset, first: int, last: int, *, progress: Progress | None = None) -> Iterator[int]:
    """The nim values of the piles from first to last. They are those of normal play under either ending.

    >>> list(nim_values(Rules("1,3,4"), 0, 7))
    [0, 1, 0, 1, 2, 3, 2, 0]
    """
    first, last = as_position((first, last))
    if first > last:
        return iter(())
    return _subtraction(rules).nim_values(range(first, last + 1), progress)


def outcome_period(rules: Ruleset, *, progress: Progress | None = None) -> Period | None:
    """The proved period of one pile's outcomes, None if there is provably none, or `NotKnownError`.

    >>> outcome_period(Rules("2,4,7"))
    Period(preperiod=4, period=3)
    """
    return _subtraction(rules).period(progress, nim=False)


def nim_period(rules: Ruleset, *, progress: Progress | None = None) -> Period | None:
    """The proved period of the nim values, None if there is provably none, or `NotKnownError`.

    >>> nim_period(Rules("2,4,7")), nim_period(Rules("any"))
    (Period(preperiod=8, period=3), None)
    """
    return _subtraction(rules).period(progress, nim=True)


def _subtraction(rules: Ruleset) -> Rules:
    if not isinstance(rules, Rules):
        raise InputError("The first argument must be rules, such as Rules([1, 3, 4]).")
    return rules
