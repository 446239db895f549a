"""Tests a typed rule against the sheet in view, off the GUI thread."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from laststone.engine.core.errors import LastStoneError, TextError
from laststone.engine.core.messages import sentences
from laststone.engine.core.work import Progress
from laststone.engine.explore.chart import Chart
from laststone.engine.explore.checking import check_family, check_game, check_pairs
from laststone.engine.explore.family import Family
from laststone.engine.explore.line import last_position
from laststone.engine.explore.pairs import Pairs
from laststone.engine.explore.reach import default_last, games_of, unplayed_take
from laststone.engine.explore.sheet import Sheet
from laststone.engine.explore.wording import counterexample_in_words, range_in_words, unplayed_in_words
from laststone.engine.parsing.claims import parse_claim, power_note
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

    def start(self, sheet: Sheet, rule: str, last: int | None) -> None:
        self._jobs.start(partial(_test_or_refusal, sheet, rule, last))

    def stop(self) -> None:
        self._jobs.cancel()

    def _report_progress(self, fraction: float) -> None:
        self.reported.emit(RuleTest(progress=fraction))


def _test_or_refusal(sheet: Sheet, rule: str, last: int | None, progress: Progress) -> RuleTest:
    try:
        return _test(sheet, rule, last, progress)
    except LastStoneError as error:
        offset = error.offset if isinstance(error, TextError) else None
        return RuleTest(error.message, is_refusal=True, offset=offset)


def _test(sheet: Sheet, rule: str, last: int | None, progress: Progress) -> RuleTest:
    claim, two_piles = parse_claim(rule, sheet.variables), isinstance(sheet, Pairs)
    if isinstance(sheet, Family):
        k_values, picture = sheet.k_values[:_MOST_ROWS], sheet.picture
        games = list(games_of(sheet.takes, k_values))
    else:
        assert isinstance(sheet, Chart | Pairs)
        k_values, picture, games = None, sheet.line.picture, [sheet.line.rules.takes]
    last = min(default_last(games, two_piles=two_piles) if last is None else last, last_position(picture))
    if isinstance(sheet, Family):
        assert k_values is not None
        found = check_family(claim, sheet.takes, k_values, sheet.misere, last, picture, progress)
    elif two_piles:
        found = check_pairs(claim, sheet.line.rules, last, progress)
    else:
        found = check_game(claim, sheet.line.rules, last, picture, progress)
    if found:
        return RuleTest(sentences(counterexample_in_words(found), power_note(rule)), found.spot)
    unplayed = unplayed_take(games, max(picture.shown(0), picture.shown(last)))
    return RuleTest(
        sentences(range_in_words(last, k_values, two_piles=two_piles), unplayed_in_words(unplayed))
    )
