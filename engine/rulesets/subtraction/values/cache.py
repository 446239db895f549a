"""The tables worked out lately, shared between threads."""

from collections import OrderedDict
from threading import Lock
from typing import Generic, TypeVar

from laststone.engine.core.takes import Takes
from laststone.engine.rulesets.subtraction.values.runs import Runs
from laststone.engine.rulesets.subtraction.values.table import Table

_Held = TypeVar("_Held", Table, Runs)


class TableCache(Generic[_Held]):
    """Keeps the longest table of outcomes, and of nim values, for each set. The least recently used go."""

    def __init__(self, most_tables: int, most_bytes: int) -> None:
        self._most_tables, self._most_bytes = most_tables, most_bytes
        self._tables: OrderedDict[tuple[Takes, bool], _Held] = OrderedDict()
        self._lock = Lock()

    def get(self, takes: Takes, *, nim: bool) -> _Held | None:
        with self._lock:
            table = self._tables.get((takes, nim))
            if table:
                self._tables.move_to_end((takes, nim))
            return table

    def add(self, table: _Held) -> None:
        key = table.takes, table.has_nim_values
        with self._lock:
            # Another thread may have got further meanwhile.
            held = self._tables.pop(key, table)
            longer = held.reach is None or (table.reach is not None and held.reach > table.reach)
            self._tables[key] = held if longer else table
            while (
                len(self._tables) > self._most_tables
                or sum(kept.bytes_held for kept in self._tables.values()) > self._most_bytes
            ):
                self._tables.popitem(last=False)

    def clear(self) -> None:
        with self._lock:
            self._tables.clear()


TABLES = TableCache[Table](most_tables=32, most_bytes=192 * 2**20)
RUNS = TableCache[Runs](most_tables=32, most_bytes=64 * 2**20)
