"""Runs Python's cycle collector on the GUI thread, and on no other.

Left to itself, it runs on whichever thread happens to allocate. If it frees a QObject in a job's thread,
that thread can hold Qt's signal lock and wait for the GIL, while the GUI thread waits the other way round.
"""

import gc

from PySide6.QtCore import QAbstractEventDispatcher, QCoreApplication, QObject, QTimer

from laststone.engine.core.on_first_use import on_first_use
from laststone.gui.jobs import release_ended_jobs

_return_free_memory = on_first_use("laststone.gui.app.free_memory:return_free_memory")

_NEW_OBJECTS_PER_COLLECTION = 2000
_INTERVAL_DURING_JOBS_MS = 30


class Collector(QObject):
    """Collects between events. Only a running job makes it wake the program, so an idle window rests."""

    def __init__(self, application: QCoreApplication) -> None:
        super().__init__(application)
        gc.disable()
        # The modules loaded so far stay for good, and a full collection is shorter without them.
        gc.freeze()
        self._collections = 0
        self.timer = QTimer(self, singleShot=True, interval=_INTERVAL_DURING_JOBS_MS)
        self.timer.timeout.connect(self._collect_if_due)
        dispatcher = QAbstractEventDispatcher.instance()
        # A loop that is kept busy never blocks, and one that is about to block may not wake for hours.
        dispatcher.awake.connect(self._collect_if_due)
        dispatcher.aboutToBlock.connect(self._collect_if_due)

    def _collect_if_due(self) -> None:
        if release_ended_jobs() and not self.timer.isActive():
            self.timer.start()
        if gc.get_count()[0] >= _NEW_OBJECTS_PER_COLLECTION:
            self._collections += 1
            gc.collect(self._generation)
            if self._generation:
                _return_free_memory()

    @property
    def _generation(self) -> int:
        """As in Python's own scheme, each older generation is collected a tenth as often."""
        if self._collections % 100 == 0:
            return 2
        return 1 if self._collections % 10 == 0 else 0
