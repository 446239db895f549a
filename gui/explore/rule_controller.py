"""The state of the rule card: the list of traps, the test of a typed rule, and the rule that is told."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from laststone.engine.core.errors import LastStoneError, TextError
from laststone.engine.core.messages import Message
from laststone.engine.core.work import Progress
from laststone.engine.explore.checking import check
from laststone.engine.explore.layout import Scope, Spot
from laststone.engine.explore.proving import Verdict, prove_if_possible
from laststone.engine.explore.rule_words import verdict_in_words
from laststone.engine.explore.telling import Told, tell_rule
from laststone.engine.explore.trap_lists import first_traps
from laststone.engine.parsing.claims import parse_claim
from laststone.engine.rulesets.proved_rules import Case
from laststone.gui.explore.controller import ExploreController
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.jobs import JobRunner


class Testing(NamedTuple):
    """How the last test of a rule stands."""

    answer: Message | None = None
    counterexample: Spot | None = None
    is_refusal: bool = False
    offset: int | None = None
    """Where in the rule the mistake is."""
    progress: float | None = None
    """Set while the test runs."""
    reading: Message | None = None
    """How the rule was read."""


class Telling(NamedTuple):
    """How the search for the game's own rule stands."""

    progress: float | None = None
    """Set while it runs."""
    told: Told | None = None
    chosen: int = 0
    """Which case of a proved rule is lit."""

    @property
    def case(self) -> Case | None:
        return self.told.rule.cases[self.chosen] if self.told and self.told.rule else None


class RuleController(QObject):
    changed = Signal()

    def __init__(self, explore: ExploreController) -> None:
        super().__init__(explore)
        self.explore = explore
        self.is_open = False
        self.traps: list[tuple[int, ...]] | None = None
        """The first few. None until they are shown and worked out."""
        self.test = Testing()
        self.telling: Telling | None = None
        self._listed_for: object = None
        self._cell = explore.snapshot.current
        self._lister, self._tester, self._teller = JobRunner(self), JobRunner(self), JobRunner(self)
        self._lister.finished.connect(self._take_traps)
        self._tester.progressed.connect(lambda fraction: self._take_test(Testing(progress=fraction)))
        self._tester.finished.connect(self._take_test)
        self._teller.progressed.connect(lambda fraction: self._take_telling(Telling(fraction)))
        self._teller.finished.connect(lambda told: self._take_telling(Telling(told=told)))
        self._teller.failed.connect(lambda reason: self._take_telling(Telling(told=Told(reason))))
        explore.changed.connect(self._follow_map)
        explore.game_changed.connect(self._follow_game)

    @property
    def busy(self) -> bool:
        return any(each.busy for each in (self._lister, self._tester, self._teller))

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        if not is_open:
            self.drop_test()
            self.stop_telling()
        self._follow_map(self.explore.snapshot)
        self.changed.emit()

    def pause(self) -> None:
        if self._tester.busy:
            self.drop_test()
        if self._teller.busy:
            self.stop_telling()

    def _follow_game(self) -> None:
        self.drop_test()
        if self.telling:
            self.tell()

    def _follow_map(self, snapshot: Snapshot) -> None:
        if self.telling and not snapshot.shows_traps:
            self.stop_telling()
        spot = snapshot.spot if self.is_open and snapshot.shows_traps else None
        key = spot and (spot.findings.rules, spot.picture, len(spot.numbers), spot.numbers[2:])
        if key != self._listed_for:
            self._listed_for = key
            self._lister.cancel()
            self._take_traps(None)
            if spot:
                self._lister.start(partial(first_traps, spot))
        if snapshot.current != self._cell:
            self._cell = snapshot.current
            self._choose_case_of(spot and spot.k)

    def _take_traps(self, traps: list[tuple[int, ...]] | None) -> None:
        self.traps = traps
        self.changed.emit()

    def test_rule(self, rule: str, last: int | None) -> None:
        self._tester.start(partial(_test, self.explore.snapshot.layout.scope, rule, last))

    def drop_test(self) -> None:
        self._tester.cancel()
        if self.test != Testing():
            self._take_test(Testing())

    def _take_test(self, test: Testing) -> None:
        self.test = test
        self.explore.flag(test.counterexample)
        self.changed.emit()

    def play_counterexample(self) -> None:
        self.explore.play_from(self.test.counterexample)

    def tell(self) -> None:
        self.explore.reveal(True)
        self.explore.flag(None)
        snapshot = self.explore.snapshot
        if snapshot.may_answer:
            self._teller.start(partial(tell_rule, snapshot.layout.scope, snapshot.position))

    def stop_telling(self) -> None:
        self._teller.cancel()
        self._take_telling(None)

    def choose_case(self, index: int) -> None:
        if self.telling:
            self._take_telling(self.telling._replace(chosen=index))

    def _choose_case_of(self, k: int | None) -> None:
        if k is not None and self.telling and self.telling.told and (rule := self.telling.told.rule):
            cases = (index for index, case in enumerate(rule.cases) if k in case.ks)
            self.choose_case(next(cases, self.telling.chosen))

    def _take_telling(self, telling: Telling | None) -> None:
        self.telling, case = telling, telling.case if telling else None
        self.explore.light_rows(case.ks if case and case.condition else None)
        self.changed.emit()


def _test(scope: Scope, rule: str, last: int | None, progress: Progress) -> Testing:
    try:
        claim = parse_claim(rule, scope.variables)
        if last is None:
            verdict = prove_if_possible(claim, scope, progress)
        else:
            verdict = Verdict.of(check(claim, scope, last, progress))
    except TextError as error:
        return Testing(error.message, is_refusal=True, offset=error.offset)
    except LastStoneError as error:
        return Testing(error.message, is_refusal=True)
    found, words = verdict.counterexample, verdict_in_words(verdict, scope, claim, of_traps=True)
    return Testing(words, found.spot if found else None, reading=claim.reading)
