"""Tests a typed rule against the sheet in view, off the GUI thread."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from laststone.engine.errors import LastStoneError, TextError
from laststone.engine.explore.chart import Chart
from laststone.engine.explore.checking import check_family, check_game, check_pairs
from laststone.engine.explore.family import Family
from laststone.engine.explore.pairs import Pairs
from laststone.engine.explore.sheet import Sheet
from laststone.engine.explore.wording import counterexample_in_words, range_in_words
from laststone.engine.parsing.claims import parse_claim
from laststone.engine.values.base import Progress
from laststone.gui.explore.snapshot import RuleTest
from laststone.gui.jobs import JobRunner

_MOST_ROWS = 1_000


class RuleTester(QObject):
    reported = Signal(object)
    """Carries a `RuleTest`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = JobRunner(self)
        self._jobs.progressed.connect(self._report_progress)
        self._jobs.finished.connect(self.reported)

    def start(self, sheet: Sheet, rule: str, last: int) -> None:
        self._jobs.start(partial(_test_or_refusal, sheet, rule, last))

    def stop(self) -> None:
        self._jobs.cancel()

    def _report_progress(self, fraction: float) -> None:
        self.reported.emit(RuleTest(progress=fraction))


def _test_or_refusal(sheet: Sheet, rule: str, last: int, progress: Progress) -> RuleTest:
    try:
        return _test(sheet, rule, last, progress)
    except LastStoneError as error:
        offset = error.offset if isinstance(error, TextError) else None
        return RuleTest(error.message, is_refusal=True, offset=offset)


def _test(sheet: Sheet, rule: str, last: int, progress: Progress) -> RuleTest:
    claim, k_values = parse_claim(rule, sheet.variables), None
    if isinstance(sheet, Family):
        last, k_values = min(last, sheet.columns - 1), sheet.k_values[:_MOST_ROWS]
        found = check_family(claim, sheet.takes, k_values, sheet.misere, last, sheet.telling, progress)
    elif isinstance(sheet, Pairs):
        found = check_pairs(claim, sheet.line.rules, last, progress)
    else:
        assert isinstance(sheet, Chart)
        last = min(last, sheet.line.last)
        found = check_game(claim, sheet.line.rules, last, sheet.line.telling, progress)
    if found:
        return RuleTest(counterexample_in_words(found), found.spot)
    return RuleTest(range_in_words(last, k_values, two_piles=isinstance(sheet, Pairs)))
