"""The tables worked out lately, shared between threads."""

from contextlib import suppress
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

from laststone.engine.rulesets.subtraction.values.runs import RunValues
from laststone.engine.rulesets.subtraction.values.tabulated import TabulatedValues
from laststone.engine.takes.sets import Takes

_Held = TypeVar("_Held", TabulatedValues, RunValues)


class TableCache(Generic[_Held]):
    """Keeps the longest table of outcomes, and of nim values, for each set. The least recently used go."""

    def __init__(self, most_tables: int, most_bytes: int) -> None:
        # Each table counts for at least its share of the bytes, which bounds their number too.
        self._tables: LRUCache[tuple[Takes, bool], _Held] = LRUCache(
            most_bytes, getsizeof=lambda table: max(table.bytes_held, most_bytes // most_tables)
        )
        self._lock = Lock()

    def get(self, takes: Takes, *, nim: bool) -> _Held | None:
        with self._lock:
            return self._tables.get((takes, nim))

    def add(self, table: _Held) -> None:
        key = table.takes, table.has_nim_values
        # A table larger than the whole cache raises ValueError, and is not kept.
        with self._lock, suppress(ValueError):
            # Another thread may have got further meanwhile.
            held = self._tables.get(key, table)
            longer = held.reach is None or (table.reach is not None and held.reach > table.reach)
            self._tables[key] = held if longer else table

    def clear(self) -> None:
        with self._lock:
            self._tables.clear()


TABLES = TableCache[TabulatedValues](most_tables=32, most_bytes=192 * 2**20)
RUNS = TableCache[RunValues](most_tables=32, most_bytes=64 * 2**20)
