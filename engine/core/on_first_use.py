"""Loading a family of games, a drawing or a dialog only when it is wanted, which keeps start-up short."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any


def on_first_use(name: str) -> Callable[..., Any]:
    """Stands in for the function or class `package.module:name`, and imports it when it is first called."""
    return lambda *arguments, **options: resolve_name(name)(*arguments, **options)
