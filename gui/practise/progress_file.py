"""Practice progress, kept between runs."""

from PySide6.QtCore import QObject

from laststone.engine.exercises.progress import PracticeProgress
from laststone.engine.formats.data import Record
from laststone.gui.practise.tab import PractiseTab
from laststone.gui.storage.folder import DataFolder
from laststone.gui.storage.records import RecordFile


class ProgressFile(QObject):
    def __init__(self, tab: PractiseTab, folder: DataFolder) -> None:
        super().__init__(tab)
        self._tab = tab
        self._file = RecordFile(folder, "progress.json", PracticeProgress.from_data)
        self._known = _progress_in(self._file.read())
        tab.set_progress(self._known)
        tab.progress_changed.connect(self._keep)

    def _keep(self, progress: PracticeProgress) -> None:
        earlier = self._known
        self._file.change(lambda stored: _progress_in(stored).with_changes(earlier, progress).to_data())
        self._known = _progress_in(self._file.read())
        self._tab.catch_up(self._known)


def _progress_in(record: Record) -> PracticeProgress:
    return PracticeProgress.from_data(record) if record else PracticeProgress()
