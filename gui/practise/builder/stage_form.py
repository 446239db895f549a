"""The settings of one stage."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListView, QWidget

from laststone.engine.core.messages import Message
from laststone.engine.lessons.problems import with_winning_starter
from laststone.engine.lessons.stage import MAX_INSTRUCTION_LENGTH, MAX_TITLE_LENGTH, Stage, Task
from laststone.engine.play.match import Seat, one_line
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.variants import Setup
from laststone.gui.appearance.text import say
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import STRETCH, captioned, column, label, row, show_text, widget_with_layout
from laststone.gui.widgets.choice import Choice
from laststone.gui.widgets.game_form import GameForm


class StageForm(QWidget):
    edited = Signal(object)
    """Carries the new `Stage`."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage = stage
        self.task = Choice((task, say(task.title)) for task in Task)
        levels = ((level, f"{say(level.character)} ({say(level.title)})") for level in Level)
        self.opponent: Choice[Level | None] = Choice([*levels, (None, self.tr("A friend"))])
        self.why = QCheckBox(self.tr("Ask “Why?” at the end (not marked)"))
        self.starter = Choice([(Seat.HOME, self.tr("The pupil")), (Seat.AWAY, self.tr("The opponent"))])
        self.title, self.instruction = (
            QLineEdit(maxLength=MAX_TITLE_LENGTH),
            QLineEdit(maxLength=MAX_INSTRUCTION_LENGTH),
        )
        self.game = GameForm(stage.setup)
        self.problem = label(role="error", wrap=True)
        self._opponent = widget_with_layout(captioned(self.tr("Opponent"), self.opponent))
        self._starter = widget_with_layout(captioned(self.tr("Who starts"), self.starter))
        self._column = column(
            self.problem,
            captioned(self.tr("Task"), self.task),
            self.game,
            row(self._opponent, self._starter),
            self.why,
            captioned(self.tr("Title of the stage (optional)"), self.title),
            captioned(self.tr("Instruction (optional)"), self.instruction),
            STRETCH,
            spacing=10,
        )
        self.setLayout(self._column)
        for choice in (self.task, self.opponent, self.starter):
            choice.activated.connect(self._read)
        for field in (self.title, self.instruction):
            field.textEdited.connect(self._read)
        self.why.clicked.connect(self._read)
        self.game.chosen.connect(self._change_game)
        self.game.edited.connect(self._change_game)
        self.game.edit_moves.clicked.connect(self._put_problem_below_game)
        self.game.submitted.connect(self.settle)

    def _put_problem_below_game(self) -> None:
        """Above the pad, a problem that came and went would move the squares between two clicks."""
        self._column.removeWidget(self.problem)
        self._column.insertWidget(self._column.indexOf(self.game) + 1, self.problem)

    def show_stage(self, stage: Stage) -> None:
        self.task.select(stage.task)
        self.why.setChecked(stage.asks_why)
        self.game.drafts.clear()
        self.game.show_setup(stage.setup)
        for field, text in ((self.title, stage.title), (self.instruction, stage.instruction)):
            field.setText(say(text))
            field.setCursorPosition(0)
        self._follow(stage)

    def settle(self) -> bool:
        """Take up a number that was typed a moment ago. False if a field has a mistake."""
        if setup := self.game.read():
            self._change_game(setup)
        return setup is not None

    def _change_game(self, setup: Setup) -> None:
        if not setup.is_same_game(self._stage.setup):
            self._follow(with_winning_starter(replace(self._stage, setup=setup, resumed=None)))
            self.edited.emit(self._stage)

    def _read(self) -> None:
        title, instruction = one_line(self.title.text()), one_line(self.instruction.text())
        task, stage = self.task.value, self._stage
        # Only just playing can be done against a friend.
        opponent = self.opponent.value or (None if task is Task.PLAY else Level.EASY)
        if (task, opponent, self.starter.value) != (stage.task, stage.opponent, stage.starter):
            stage = Stage(task, stage.setup, opponent, self.starter.value)
        asks_why = task is Task.RULE and self.why.isChecked()
        self._follow(replace(stage, title=title, instruction=instruction, asks_why=asks_why))
        self.edited.emit(self._stage)

    def _follow(self, stage: Stage) -> None:
        self._stage = stage
        self.starter.select(stage.starter)
        self._opponent.setVisible(stage.task.is_game)
        self._starter.setVisible(stage.task in (Task.BEAT, Task.PLAY))
        self.why.setVisible(stage.task is Task.RULE)
        self.opponent.select(stage.opponent)
        if isinstance(listing := self.opponent.view(), QListView):
            listing.setRowHidden(self.opponent.index_of(None), stage.task is not Task.PLAY)
        self.title.setPlaceholderText(say(stage.usual_title))
        self.instruction.setPlaceholderText(say(stage.usual_instruction))

    def show_problem(self, problem: Message | None) -> None:
        if (words := say(problem or "")) != self.problem.text():
            announce(self, words)
        show_text(self.problem, words)
