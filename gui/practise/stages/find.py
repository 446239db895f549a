"""Find the move."""

from random import Random

from PySide6.QtGui import QKeyEvent, QResizeEvent

from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move
from laststone.engine.exercises.checking import check
from laststone.engine.exercises.exercise import Exercise, Kind
from laststone.engine.lessons.attempt import MOVES_TO_FIND
from laststone.engine.lessons.prepared import Prepared
from laststone.engine.play.hints import hints
from laststone.engine.play.match import Aid, Seat
from laststone.gui.appearance.text import fill, joined, say
from laststone.gui.boards.entry.move_entry import MoveEntry
from laststone.gui.boards.scene import Scene
from laststone.gui.practise.felt import Felt, ignore_double_click, is_enter
from laststone.gui.practise.stages.view import Reply, StageView
from laststone.gui.widgets.access import announce, set_accessible_value
from laststone.gui.widgets.basics import column


class FindView(StageView):
    def __init__(self, prepared: Prepared, random: Random) -> None:
        super().__init__(prepared.attempt, random)
        self._setup, self._solver, self._hints_given = self.attempt.stage.setup, prepared.solver, 0
        self._felt = felt = Felt()
        self.headline, self.question = felt.words(25, 40, bold=True), felt.words(17, 46, "on_felt_muted")
        self._entry = MoveEntry(self, self._question_scene())
        self.main_view = self.board = self._entry.board
        self.move_bar = self._entry.bar
        self.board.has_own_felt = False
        self.reply = Reply(felt, self.tr("Next"))
        felt.setLayout(
            column(
                self.headline,
                self.question,
                self.board,
                self.move_bar,
                self.reply,
                spacing=4,
                margins=(16, 12, 16, 14),
            )
        )
        self.setLayout(column(felt))
        self.hint = self._offer_hint(self._give_hint)
        self._entry.move_wanted.connect(self._answer)
        self._entry.mistyped.connect(self._remark)
        self._entry.way_wanted.connect(self._select_way)
        self.reply.button.clicked.connect(self._go_on)
        self._ask()

    def _question_scene(self) -> Scene:
        rules, position = self._setup.rules, self.attempt.position
        period = self._solver.outcome_period if len(position) == 1 else None
        return Scene(
            self._setup.picture,
            rules,
            position,
            position,
            can_move=True,
            row_width_to_avoid=period.period if period else None,
            selected_way=self._setup.menu_at(position).open_way(0),
        )

    def _ask(self) -> None:
        attempt, self._hints_given = self.attempt, 0
        template = (
            self.tr("A smaller one: find the winning move")
            if attempt.is_smaller
            else self.tr("Find the winning move: {number} of {count}")
        )
        self.headline.setText(fill(template, number=attempt.right + 1, count=MOVES_TO_FIND))
        standing = self._setup.picture.words.position_in_words(attempt.position)
        self.question.setText(joined(say(standing), self.tr("It is your turn.")))
        set_accessible_value(self.board, say(standing))
        self._show(self._question_scene())
        announce(self, joined(self.headline.text(), self.question.text()))

    def _show(self, scene: Scene) -> None:
        if self.isVisible():
            self.board.setFocus()
        self.move_bar.finish_typing()
        self._entry.show_scene(scene)
        ignore_double_click(self.move_bar)
        self.move_bar.setVisible(scene.can_move)
        self.reply.setHidden(scene.can_move)
        self.hint.setEnabled(scene.can_move)

    def _remark(self, words: Message) -> None:
        self.question.setText(say(words))
        announce(self, say(words))

    def _select_way(self, pile: int) -> None:
        scene = self.board.scene
        if scene.can_move and pile == scene.menu.open_way(pile):
            self._entry.show_scene(scene._replace(selected_way=pile))
            if not scene.menu.way_buttons:
                announce(self, fill(self.tr("Number {pile} is selected."), pile=pile + 1))

    def _give_hint(self) -> None:
        scene = self.board.scene
        steps = hints(self._solver, scene.position, scene.picture.words)
        hint, self._hints_given = steps[min(self._hints_given, len(steps) - 1)], self._hints_given + 1
        self._enter(self.attempt.helped())
        self._remark(hint.message)
        if hint.move:
            self._entry.show_scene(
                scene._replace(hint=hint.move, selected_way=scene.menu.choice_of(hint.move)[0])
            )

    def _answer(self, move: Move) -> None:
        scene = self.board.scene
        rules, position = scene.rules, scene.position
        if not scene.can_move:
            return
        if objection := scene.menu.objection(move):
            self._remark(objection)
            return
        feedback = check(self._solver, Exercise(Kind.WINNING_MOVE, position), scene.picture, move)
        self._enter(self.attempt.succeeded() if feedback.is_right else self.attempt.missed())
        scene, turn = scene._replace(can_move=False, hint=None), rules.turn(position, move)
        words = (
            say(feedback.verdict)
            if feedback.is_right or self._allows(Aid.REASONS)
            else self.tr("That move lets your opponent win.")
        )
        if self.attempt.needs_help and self._allows(Aid.HINTS) and (better := feedback.winning_move):
            words = joined(
                words,
                fill(self.tr("The winning move was: “{move}”"), move=scene.describe(better).instruction),
            )
            self._show(scene._replace(hint=move, is_past=True, better=better))
        else:
            self._show(scene._replace(position=turn.after, trail=((turn, Seat.HOME),), selected_way=0))
        self.headline.setText(self.tr("Yes!") if feedback.is_right else self.tr("Not quite"))
        self.question.setText("")
        self.reply.tell(words, feedback.is_right)

    def _go_on(self) -> None:
        if self.attempt.is_done:
            self.finished.emit(self.tr("You found the winning moves!"))
        else:
            self._ask_next(self.attempt)

    def _set_question(self, prepared: Prepared) -> None:
        self._solver = prepared.solver
        self._enter(prepared.attempt)
        self._ask()

    def handle_key(self, event: QKeyEvent) -> bool:
        if self.board.scene.can_move:
            return self._entry.handle_key(event)
        if is_enter(event):
            self._go_on()
        return is_enter(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.move_bar.set_height(max(round(50 * self._felt.unit), 36))
