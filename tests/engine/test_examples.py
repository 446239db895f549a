"""The examples in the docstrings and in the library's page run as they are written."""

import doctest
import importlib
import pkgutil

from laststone import engine
from tests.paths import DOCS

PAGE = DOCS / "library.md"


def test_docstring_examples():
    names = [module.name for module in pkgutil.walk_packages(engine.__path__, "laststone.engine.")]
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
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
