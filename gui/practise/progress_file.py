"""The pupils and their progress, kept between runs."""

from collections.abc import Callable
from dataclasses import replace
from secrets import token_hex

from PySide6.QtCore import QObject, Signal

from laststone.engine.exercises.progress import PracticeProgress
from laststone.engine.lessons.pupils import VERSION, Pupil, Register
from laststone.engine.lessons.work import Work
from laststone.gui.storage.folder import DataFolder
from laststone.gui.storage.records import RecordFile


class ProgressFile(QObject):
    """Each change is made to what the file holds at that moment, so that another window's are kept."""

    changed = Signal()
    leaving = Signal()
    """The last moment at which work is kept for the present pupil."""
    switched = Signal()
    """Another pupil is at the computer."""

    def __init__(self, parent: QObject, folder: DataFolder) -> None:
        super().__init__(parent)
        self._file = RecordFile(
            folder, "progress.json", lambda data: Register.from_data(data).to_data(), VERSION
        )
        self.register = Register.from_data(self._file.read())
        self.pupil = self.register.find(self.register.latest) or self.register.pupils[0]

    def reload(self) -> None:
        self.register = Register.from_data(self._file.read())
        self.pupil = self.register.find(self.pupil.id) or Pupil(self.pupil.id, self.pupil.name)
        self.changed.emit()

    def keep_work(self, key: str, work: Work) -> None:
        self._change(lambda pupil: pupil.with_work(key, work))

    def keep_practice(self, practice: PracticeProgress) -> None:
        earlier = self.pupil.practice
        self._change(lambda pupil: replace(pupil, practice=pupil.practice.with_changes(earlier, practice)))

    def rename(self, name: str) -> None:
        if self.pupil.name:
            self._change(lambda pupil: replace(pupil, name=name))
            return
        who, self.pupil = self.pupil, (named := Pupil(token_hex(6), name))
        self._change_register(lambda register: register.with_first_name(who, named))

    def add(self, name: str) -> None:
        self.leaving.emit()
        self.pupil = new = Pupil(token_hex(6), name)
        self._change_register(lambda register: register.with_new(new))
        self.switched.emit()

    def switch_to(self, pupil: Pupil) -> None:
        self.leaving.emit()
        self.pupil = pupil
        self._change(lambda same: same)
        self.switched.emit()

    def remove(self) -> None:
        self.leaving.emit()
        who = self.pupil
        self._file.change(lambda data: Register.from_data(data).without(who).to_data())
        self.switch_to(Register.from_data(self._file.read()).pupils[0])

    def _change(self, change: Callable[[Pupil], Pupil]) -> None:
        who = self.pupil
        self._change_register(lambda register: register.changed(who, change))

    def _change_register(self, change: Callable[[Register], Register]) -> None:
        self._file.change(lambda data: change(Register.from_data(data)).to_data())
        self.reload()
