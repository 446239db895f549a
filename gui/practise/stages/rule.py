"""Say the rule. A wrong one is answered with a game that breaks it, and the right one must then be used."""

from functools import partial
from itertools import pairwise
from random import Random

from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit

from laststone.engine.core.errors import LastStoneError, TextError
from laststone.engine.core.messages import all_of
from laststone.engine.core.work import Progress
from laststone.engine.lessons.claims import Claim
from laststone.engine.lessons.puzzles import MISSES_BEFORE_HELP, Puzzles
from laststone.engine.lessons.rule_search import RuleSearch
from laststone.engine.lessons.rule_test import Judgement, RuleTest
from laststone.engine.lessons.stage import Stage
from laststone.engine.lessons.typed_rule import read_rule
from laststone.engine.lessons.work import MAX_WORDS_LENGTH
from laststone.engine.parsing.claims import letters_for
from laststone.engine.parsing.rules.sayings import StartMissingError
from laststone.engine.parsing.rules.terms import UnclearError
from laststone.engine.play.match import Aid
from laststone.gui.appearance.text import fill, joined, say
from laststone.gui.art.faces import Mood
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.views import Board
from laststone.gui.jobs import JobRunner
from laststone.gui.play.phrases import board_in_words
from laststone.gui.practise.felt import breakable
from laststone.gui.practise.stages.arena import Demonstration
from laststone.gui.practise.stages.puzzles import PuzzlesView
from laststone.gui.practise.stages.rule_card import RuleCard
from laststone.gui.widgets.access import set_accessible_value
from laststone.gui.widgets.basics import STRETCH, column, row, set_type_size, widget_with_layout


class RuleView(PuzzlesView):
    def __init__(self, stage: Stage, hidden: frozenset[Aid], search: RuleSearch, random: Random) -> None:
        super().__init__(stage, hidden, Puzzles.begin(search.dealt, search.work), random)
        self.search, self._moral, self._extent = search, "", ""
        self._step_asked_about: int | None = None
        self.cards = [*map(RuleCard, search.all_cards)]
        grid = QGridLayout()
        for index, card in enumerate(self.cards):
            grid.addWidget(card, *divmod(index, 2))
            card.clicked.connect(partial(self._try, card.judgement))
        self._cards, self._picture = widget_with_layout(grid), self._make_picture()
        self.note = self.words(16, 26, "on_felt_muted")
        self.field = QLineEdit(maxLength=MAX_WORDS_LENGTH, placeholderText=self._example)
        self.field.setAccessibleName(self.tr("Your own rule"))
        self.field.setAccessibleDescription(self._example)
        self.submit = self.big_button(self.tr("Test my rule"))
        self.submit.clicked.connect(self.confirm)
        typing = row(STRETCH, self.field, self.submit, STRETCH)
        typing.setStretchFactor(self.field, 8)
        parts = column(self._picture, self._cards, self.note, typing, spacing=4)
        parts.setStretchFactor(self._cards, 1)
        self._question = widget_with_layout(parts)
        self.add_body(self._question)
        for earlier, later in pairwise([*self.cards, self.field, self.submit]):
            self.setTabOrder(earlier, later)
        self.demonstration = Demonstration(self, random, self.tr("Try another rule"))
        self.demonstration.left.connect(self._ask_again)
        self.judge = JobRunner(self)
        self.judge.finished.connect(self._take_answer)

    def _make_picture(self) -> Board:
        setup, period = self.stage.setup, self.search.dealt[0].solver.outcome_period
        scene = Scene(setup.picture, setup.rules, setup.start, setup.start)
        picture = Board(scene._replace(row_width_to_avoid=period.period if period else None))
        picture.has_own_felt = False
        picture.setEnabled(False)
        set_accessible_value(picture, board_in_words(scene))
        return picture

    @property
    def _example(self) -> str:
        piles = len(self.stage.setup.start)
        if piles == 1:
            return self.tr("Like this: the 5 times table. Or like this: 2, 7, 12")
        words = self.tr("Use words, or {names} for the numbers, like this: a + b = 6")
        return fill(words, names=all_of(letters_for(piles)))

    def begin(self) -> None:
        self._follow_search(self.search, say(self.stage.asks))

    def _follow_search(self, search: RuleSearch, words: str) -> None:
        self.search = search
        self.keep(search.work)
        puzzles = search.puzzles
        self.offer_tools(puzzles is not None)
        if puzzles:
            self.set_position(puzzles, self.tr("That is the rule! Now use it: who should start?"))
            return
        self.dots.show_progress(0, len(search.dealt))
        self._picture.setHidden(bool(search.cards))
        self._cards.setVisible(bool(search.cards))
        for card in self.cards:
            card.setEnabled(not search.was_tried(card.accessibleName()))
        self.hint.setEnabled(True)
        self.show_body(self._question, self.field)
        self.speaker.say(words)

    def give_hint(self) -> None:
        if self.search.puzzles:
            super().give_hint()
        else:
            self._follow_search(self.search.hinted(), say(self.search.test.worked_step))

    def confirm(self) -> None:
        text = self.field.text().strip()
        if self.work.is_finished:
            self._keep_why()
            self._celebrate()
        elif not text:
            self.speaker.say(self.tr("Type your own idea. Even a guess will do!"))
        elif same := [card for card in self.cards if card.accessibleName().casefold() == text.casefold()]:
            self._try(same[0].judgement)
        else:
            self._judge(text)

    def _judge(self, text: str) -> None:
        try:
            claim = read_rule(text, self.stage.setup, self._step_asked_about)
        except UnclearError as question:
            self._take_answer(question)
        except TextError:
            unread = self.tr("I could not read that, so it costs nothing. Is it one of these?")
            self._follow_search(self.search.not_understood(text), unread)
        else:
            self.judge.start_and_wait_briefly(partial(_judged, self.search.test, claim))
            if self.judge.busy:
                self.speaker.say(self.tr("Working it out…"), Mood.THINKING)

    def _take_answer(self, answer: Judgement | LastStoneError) -> None:
        if isinstance(answer, Judgement):
            self._try(answer)
        elif isinstance(answer, StartMissingError):
            self._step_asked_about = answer.step
            self._follow_search(self.search, say(answer.message))
            self.field.selectAll()
        else:
            self._follow_search(self.search.not_understood(self.field.text()), say(answer.message))

    def _try(self, judgement: Judgement) -> None:
        self.judge.cancel()
        self._step_asked_about = None
        claim, broken = judgement.claim, judgement.counterexample
        reading = say(claim.rule.reading or "") if claim.is_typed else ""
        self._follow_search(self.search.tried(judgement, say(claim.words)), "")
        if broken is None:
            self._extent = joined(reading, say(judgement.extent or ""))
            return
        self._moral = say(broken.moral)
        self.note.setText(reading)
        self.hint.setEnabled(False)
        self.demonstration.begin(broken.game, say(broken.challenge), self._moral)
        if reading:
            self.demonstration.line.setText(reading)

    def _ask_again(self) -> None:
        needs_help = self.work.misses >= MISSES_BEFORE_HELP
        self._follow_search(self.search, say(self.search.test.worked_step) if needs_help else self._moral)
        self.field.selectAll()

    def finish(self) -> None:
        if not self.stage.asks_why:
            self._celebrate()
            return
        self.offer_tools(False)
        self._cards.hide()
        self._picture.show()
        self.note.setText(self._rule_found)
        self.field.clear()
        self.field.setPlaceholderText(self.tr("Because…"))
        self.field.setAccessibleName(self.tr("Why does your rule work?"))
        self.field.setAccessibleDescription("")
        self.submit.setText(self.tr("Done"))
        self.show_body(self._question, self.field)
        self.speaker.say(self.tr("Why does your rule work? Say it your way: this is not marked."))

    def _keep_why(self) -> None:
        if self.work.is_finished:
            self.keep(self.work.with_why(self.field.text()))

    def hideEvent(self, event: QHideEvent) -> None:
        # A pupil may leave without pressing Done.
        if self.stage.asks_why and self.main_view is self.field:
            self._keep_why()

    @property
    def _rule_found(self) -> str:
        return f"“{breakable(self.work.rules[-1].words)}”"

    def _celebrate(self) -> None:
        self.finished.emit(self.tr("You found the rule!"), f"{self._rule_found}\n{self._extent}".strip())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.field.setFixedHeight(self.submit.height())
        set_type_size(self.field, max(17 * self.unit, 14))


def _judged(test: RuleTest, claim: Claim, progress: Progress) -> Judgement | LastStoneError:
    """An error is an answer too, and costs no try."""
    try:
        return test.judge(claim, progress)
    except LastStoneError as error:
        return error
