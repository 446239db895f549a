"""The examples in the docstrings and in the library's page run as they are written."""

import doctest
import importlib
import pickle
import pkgutil

import pytest

from laststone import engine
from tests.paths import DOCS

PAGE = DOCS / "library.md"


def test_docstring_examples():
    names = [module.name for module in pkgutil.walk_packages(engine.__path__, "laststone.engine.")]
    finder, runner = doctest.DocTestFinder(), doctest.DocTestRunner(verbose=False)
    docstrings = [each for name in names for each in finder.find(importlib.import_module(name))]
    # Running a docstring is slow even if it has no example, which is why `testmod` is not used.
    results = [runner.run(each) for each in docstrings if each.examples]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 0


def test_the_library_page():
    result = doctest.testfile(
        str(PAGE), module_relative=False, encoding="utf-8", optionflags=doctest.ELLIPSIS
    )
    assert result.failed == 0 < result.attempted


def test_the_library_page_names_everything_public():
    text = PAGE.read_text(encoding="utf-8")
    assert [name for name in engine.__all__ if f"`{name}" not in text] == []


@pytest.mark.parametrize(
    ("takes", "position"),
    [("1..3", (14,)), ("2,4,7", (9, 10**30)), ("any", (3, 4)), ("squares", (99,)), ("1,4,10^9", (10**18,))],
)
def test_a_solution_passes_between_processes(takes, position):
    solution = engine.solve(engine.Rules(takes), position)
    copy = pickle.loads(pickle.dumps(solution))
    assert (copy.outcome, copy.reason) == (solution.outcome, solution.reason)
    assert list(copy.winning_moves) == list(solution.winning_moves)


def test_a_count_that_is_not_known_is_never_a_value():
    moves = engine.solve(engine.Rules("1,primes"), (10**9 + 1,)).winning_moves
    assert next(iter(moves)) == engine.Move(0, 1)
    with pytest.raises(engine.NotKnownError):
        _ = moves.count
