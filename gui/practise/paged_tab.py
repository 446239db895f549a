"""A tab that shows one page at a time, and a waiting page while the next is being worked out."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from laststone.engine.core.messages import Message
from laststone.engine.core.work import Progress
from laststone.gui.appearance.text import say
from laststone.gui.jobs import JobRunner
from laststone.gui.practise.felt import ignore_double_click
from laststone.gui.practise.waiting import WaitingPage
from laststone.gui.storage.file_dialogs import show_problem
from laststone.gui.widgets.tab import Tab


class PagedTab(Tab):
    """Each page has a `main_view`, which gets the keys."""

    moved = Signal(str)
    """Carries the new `place`."""
    wait_given_up = Signal()
    """The page that was being worked out will not come, so another must be shown."""

    def __init__(self, first_page: QWidget) -> None:
        super().__init__()
        self.place = ""
        """The page in view, in a few letters by which it can be opened again."""
        self.page = first_page
        self._is_projecting = False
        self._pages = QStackedLayout(self)
        self._pages.addWidget(first_page)
        self._visit: QWidget | None = None
        """A page that lasts only while it is in view."""
        self.opener = JobRunner(self)
        """Works out what a page is to show."""
        self._when_worked_out: Callable[[Any], None] = lambda _: None
        self.opener.finished.connect(self._open_worked_out)
        self.opener.failed.connect(self._refuse)

    def _add(self, page: QWidget) -> None:
        """As soon as it is made: a page without a parent would outlive this tab."""
        self._pages.addWidget(page)
        if self._is_projecting:
            self.set_projecting(True)

    def _show(self, page: QWidget, place: str = "", *, is_visit: bool = False) -> None:
        if place:
            self.place = place
            self.moved.emit(place)
        if not isinstance(page, WaitingPage):
            self.opener.cancel()
        visit, self._visit = self._visit, page if is_visit else None
        if is_visit:
            self._add(page)
        if page is not self.page:
            ignore_double_click(page)
        self.page = page
        self._pages.setCurrentWidget(page)
        self._give_focus()
        if visit:
            self._pages.removeWidget(visit)
            visit.hide()
            visit.deleteLater()

    def _give_focus(self) -> None:
        self.main_view = self.page.main_view  # type: ignore[attr-defined]
        if self.isVisible():
            self.main_view.setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._give_focus()

    def _work_out(self, work: Callable[[Progress], object], then: Callable[[Any], None]) -> None:
        """`then` gets the answer, unless another page has been chosen by that time."""
        self._when_worked_out = then
        self.opener.start_and_wait_briefly(work)
        if self.opener.busy:
            waiting = WaitingPage(margin=16)
            waiting.back.clicked.connect(self.wait_given_up)
            self._show(waiting, is_visit=True)

    def _open_worked_out(self, answer: object) -> None:
        self._when_worked_out(answer)

    def _refuse(self, cause: Message) -> None:
        self.wait_given_up.emit()
        show_problem(self, say(cause))

    def set_projecting(self, projecting: bool) -> None:
        self._is_projecting = projecting
        super().set_projecting(projecting)
