"""Say the rule. A wrong one is answered with a game that breaks it."""

from functools import partial
from itertools import pairwise
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QSpacerItem, QStackedLayout, QWidget

from laststone.engine.core.errors import LastStoneError, TextError
from laststone.engine.core.messages import Message, all_of
from laststone.engine.core.work import Progress
from laststone.engine.lessons.attempt import Attempt
from laststone.engine.lessons.claims import Claim
from laststone.engine.lessons.rule_cards import Card, Deal, deal_cards
from laststone.engine.lessons.rule_test import Counterexample, Judgement, RuleTest
from laststone.engine.lessons.stage import MAX_INSTRUCTION_LENGTH
from laststone.engine.lessons.typed_rule import read_rule
from laststone.engine.parsing.claims import letters_for
from laststone.engine.parsing.rules.sayings import StartMissingError
from laststone.engine.parsing.rules.terms import UnclearError
from laststone.gui.appearance.text import fill, joined, say
from laststone.gui.appearance.theme import colour, current_theme
from laststone.gui.boards.paint import draw_badge
from laststone.gui.jobs import JobRunner
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.practise.felt import Felt, breakable, ignore_double_click, is_enter
from laststone.gui.practise.painted_button import PaintedButton
from laststone.gui.practise.stages.game import TableView
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import button, column, row
from laststone.gui.widgets.fitted_label import paint_fitted
from laststone.gui.widgets.shapes import pen


class RuleChoice(PaintedButton):
    def __init__(self, card: Card) -> None:
        super().__init__()
        self.judgement, self.claim, self._examples = card.judgement, card.judgement.claim, say(card.examples)
        self.setAccessibleName(say(self.claim.words))
        self.setAccessibleDescription(self._examples)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, middle = (
            current_theme(),
            QRectF(self.rect()).adjusted(2, 2, -2, -2),
            Qt.AlignmentFlag.AlignHCenter,
        )
        size, height = max(min(box.height() / 7, box.width() / 18), 14), box.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.55)
            painter.setPen(pen(theme.glow, 4) if self.is_lit else pen(theme.border, 1))
            painter.setBrush(colour(theme.card))
            painter.drawRoundedRect(box, 14, 14)
            words = box.adjusted(12, height * 0.06, -12, -height * 0.38)
            paint_fitted(painter, words, self.accessibleName(), size, theme.text, bold=True, align=middle)
            examples = box.adjusted(12, height * 0.6, -12, -height * 0.1)
            paint_fitted(painter, examples, self._examples, size * 0.92, theme.muted, align=middle)
            if not self.isEnabled():
                painter.setOpacity(1)
                draw_badge(painter, theme, box.topLeft() + QPointF(12, 12), 11, good=False)


class RuleView(TableView):
    def __init__(self, attempt: Attempt, random: Random) -> None:
        super().__init__(attempt, random)
        self._setup = attempt.stage.setup
        self._piles = len(self._setup.start)
        self._deal: Deal | None = None
        self._step_asked_about: int | None = None
        self.counterexample: Counterexample | None = None
        self._felt = felt = Felt()
        headline, self.remark = felt.words(25, 38, bold=True), felt.words(17, 66)
        headline.setText(self.tr("Which rule finds every trap?"))
        self.remark.setText(self.tr("Working it out…"))
        self.cards: list[RuleChoice] = []
        self._grid = grid = QGridLayout()
        # The cards keep their room while they are worked out.
        for line in range(2):
            grid.setRowStretch(line, 1)
            grid.addItem(QSpacerItem(0, 0, vData=QSizePolicy.Policy.Expanding), line, 0)
        self.field = QLineEdit(maxLength=MAX_INSTRUCTION_LENGTH, placeholderText=self._example)
        self.field.setAccessibleName(self.tr("Your own rule"))
        self.field.setAccessibleDescription(self._example)
        self.submit = felt.big_button(self.tr("Test my rule"))
        self.submit.clicked.connect(self._try_typed)
        parts = column(
            headline, self.remark, grid, 4, row(self.field, self.submit), spacing=4, margins=(18, 10, 18, 14)
        )
        parts.setStretchFactor(grid, 1)
        felt.setLayout(parts)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(felt)
        self._pages.addWidget(self.table)
        self.main_view = self.field
        self.hint = self._offer_hint(self._give_hint)
        self.back = button(self.tr("Try another rule"))
        self.back.setEnabled(False)
        self.tools.append(self.back)
        self.table.result.rematch.setText(self.back.text())
        self.back.clicked.connect(self._ask_again)
        self.game.again_wanted.connect(self._ask_again)
        self.game.changed.connect(self._follow_game)
        self.dealer, self.judge = JobRunner(self), JobRunner(self)
        self.dealer.finished.connect(self._lay_out_cards)
        self.dealer.failed.connect(lambda cause: self._remark(say(cause)))
        self.judge.finished.connect(self._take_answer)
        self.submit.setEnabled(False)
        self.hint.setEnabled(False)
        self.dealer.start_and_wait_briefly(partial(deal_cards, self._setup, Random(random.random())))

    def _lay_out_cards(self, deal: Deal) -> None:
        self._deal, self.cards = deal, [*map(RuleChoice, deal.cards)]
        for index, card in enumerate(self.cards):
            self._grid.addWidget(card, *divmod(index, 2))
            card.clicked.connect(partial(self._try, card.judgement))
        for earlier, later in pairwise([*self.cards, self.field, self.submit]):
            self.setTabOrder(earlier, later)
        self.remark.setText(self.tr("Pick a card, or type the rule in your own words."))
        self.submit.setEnabled(True)
        self.hint.setEnabled(True)

    @property
    def _example(self) -> str:
        if self._piles == 1:
            return self.tr("Like this: the 5 times table. Or like this: 2, 7, 12")
        return fill(
            self.tr("Use words, or {names} for the numbers, like this: a + b = 6"),
            names=all_of(letters_for(self._piles)),
        )

    def _remark(self, words: str) -> None:
        self.remark.setText(words)
        announce(self, words)

    def _give_hint(self) -> None:
        if self._deal:
            self._enter(self.attempt.helped())
            self._remark(say(self._deal.hint))

    def _try_typed(self) -> None:
        text = self.field.text().strip()
        if self._deal is None:
            return
        for card in self.cards:
            if card.accessibleName().casefold() == text.casefold():
                self._try(card.judgement)
                return
        try:
            claim = read_rule(text, self._setup, self._step_asked_about)
        except UnclearError as question:
            self._take_answer(question)
        except TextError:
            unread = self.tr("I could not read that rule. It does not count as a try.")
            cause = unread if text else self.tr("Pick a card, or type a rule.")
            self._remark(f"{cause}\n{self._example}")
        else:
            self.judge.start_and_wait_briefly(partial(_judged, self._deal.test, claim))
            if self.judge.busy:
                self._remark(self.tr("Working it out…"))

    def _take_answer(self, answer: Judgement | LastStoneError) -> None:
        if isinstance(answer, Judgement):
            self._try(answer)
            return
        self._remark(say(answer.message))
        if isinstance(answer, StartMissingError):
            self._step_asked_about = answer.step
            self.field.selectAll()

    def _try(self, judgement: Judgement) -> None:
        self.judge.cancel()
        self._step_asked_about = None
        claim, broken = judgement.claim, judgement.counterexample
        self.counterexample, reading = broken, claim.rule.reading if claim.is_typed else None
        if broken is None:
            self._enter(self.attempt.succeeded())
            self.finished.emit(f"“{breakable(say(claim.words))}”\n{_spaced(reading, judgement.extent)}")
            return
        self._enter(self.attempt.missed())
        self.game.open(broken.match)
        # Owl waits, so that the challenge can be read.
        self.game.set_computer_waits(broken.match.awaits_computer)
        self.game.tell(_spaced(broken.challenge, reading))
        self._show(self.table, self.table.board)
        for card in self.cards:
            card.setEnabled(card.isEnabled() and card.claim is not claim)

    def _follow_game(self, snapshot: Snapshot) -> None:
        game = snapshot.match.game
        if game.cursor and snapshot.computer_waits:
            self.game.set_computer_waits(False)
        elif self.counterexample and game.is_over and snapshot.viewing is None and not snapshot.notice:
            self.game.tell(say(self.counterexample.moral))

    def _ask_again(self) -> None:
        moral, self.counterexample = self.counterexample and self.counterexample.moral, None
        self.game.stop()
        self._show(self._felt, self.field)
        self.field.selectAll()
        lines = moral, self._deal.hint if self._deal and self.attempt.needs_help else None
        self._remark("\n".join(say(line) for line in lines if line))

    def _show(self, page: QWidget, main_view: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        ignore_double_click(page)
        self.main_view = main_view
        main_view.setFocus()
        self.back.setEnabled(page is self.table)
        self.hint.setEnabled(page is self._felt)

    def handle_key(self, event: QKeyEvent) -> bool:
        if self.counterexample:
            return self.table.handle_key(event)
        if is_enter(event):
            self._try_typed()
        return is_enter(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.field.setFixedHeight(self.submit.height())


def _judged(test: RuleTest, claim: Claim, progress: Progress) -> Judgement | LastStoneError:
    """An error is an answer too, and costs no try."""
    try:
        return test.judge(claim, progress)
    except LastStoneError as error:
        return error


def _spaced(*sentences: Message | None) -> str:
    return joined(*(say(sentence) for sentence in sentences if sentence))
