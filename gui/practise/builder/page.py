"""Make a lesson: its stages in order, its title, and the aids that pupils may use."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QMenu, QPushButton, QWidget

from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.problems import with_winning_starter
from laststone.engine.lessons.stage import (
    MAX_INSTRUCTION_LENGTH,
    MAX_STAGES,
    MAX_TITLE_LENGTH,
    Lesson,
    Stage,
    Task,
)
from laststone.engine.play.match import Aid, one_line
from laststone.engine.rulesets.variants import Setup
from laststone.gui.appearance.text import fill, joined, say
from laststone.gui.practise.builder.checker import StageChecker
from laststone.gui.practise.builder.stage_form import StageForm
from laststone.gui.practise.questions import ask_first
from laststone.gui.storage.window_file import WindowFile
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.actions import action
from laststone.gui.widgets.basics import (
    STRETCH,
    button,
    captioned,
    column,
    label,
    row,
    scrolling,
    show_text,
    sidebar,
    styled,
    widget_with_layout,
)
from laststone.gui.widgets.fitted_label import FittedLabel, abridged


class BuilderPage(QWidget):
    try_wanted = Signal(object)

    def __init__(
        self, present: Setup, save: Callable[[Lesson, bool], str | None], draft: WindowFile[Lesson]
    ) -> None:
        """`save` is told whether to ask for a new file, and gives the name of the file if it was written."""
        super().__init__()
        self.present, self._save = present, save
        self.lesson = self.saved = Lesson(hidden=frozenset({Aid.MARKS, Aid.ANSWERS}))
        self._has_file = False
        self._draft = draft
        self._in_draft: Lesson | None = None
        self._just_saved_as = ""
        self._index = -1
        """Of the stage in the form."""
        self.checker = StageChecker(self)
        self.checker.checked.connect(self._show_checks)
        self.title, self.instruction = (
            QLineEdit(maxLength=MAX_TITLE_LENGTH),
            QLineEdit(maxLength=MAX_INSTRUCTION_LENGTH),
        )
        self.title.setPlaceholderText(say(Lesson().heading))
        self.aids = {
            Aid.HINTS: QCheckBox(self.tr("Hints")),
            Aid.REASONS: QCheckBox(self.tr("Why? and the review")),
            Aid.MARKS: QCheckBox(self.tr("Marks on the traps")),
            Aid.EXPLORE: QCheckBox(self.tr("The Explore tab")),
            Aid.ANSWERS: QCheckBox(self.tr("Answers in Explore")),
        }
        self.stages = styled(QListWidget(), "stages")
        self.stages.setAccessibleName(self.tr("Stages"))
        self.stages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.back, self.trial, self.save_button = (
            button(self.tr("‹ Back")),
            button(self.tr("Try it as a pupil")),
            button(self.tr("Save…"), "primary"),
        )
        self.main_view = self.add = self._menu_button(
            self.tr("Add a stage"), {say(task.title): partial(self.add_stage, task) for task in Task}
        )
        starts = {say(each.title): partial(self.replace_with, each) for each in CHAPTERS}
        self.start_from = self._menu_button(
            self.tr("Start from"),
            starts | {self.tr("An empty lesson"): partial(self.replace_with, self.lesson)},
        )
        self.up, self.down, self.remove = button("↑"), button("↓"), button(self.tr("Remove"))
        self.up.setAccessibleName(self.tr("Move the stage up"))
        self.down.setAccessibleName(self.tr("Move the stage down"))
        self.form = StageForm(Stage(Task.BEAT, present))
        self.status, self._how = FittedLabel(14, 36), label(role="lead", wrap=True)
        self._lay_out()
        for field in (self.title, self.instruction):
            field.textEdited.connect(self._read_lesson)
        for box in self.aids.values():
            box.clicked.connect(self._read_lesson)
        self.stages.currentRowChanged.connect(self._choose_stage)
        self.form.edited.connect(self._change_stage)
        self.up.clicked.connect(partial(self._move, -1))
        self.down.clicked.connect(partial(self._move, 1))
        self.remove.clicked.connect(self._ask_to_remove)
        self.trial.clicked.connect(self._try)
        self.save_button.clicked.connect(lambda: self.save())
        self.show_lesson(self.lesson)

    def _menu_button(self, text: str, choices: dict[str, Callable[[], None]]) -> QPushButton:
        made = button(f"{text}  ")
        menu = QMenu(made)
        menu.addActions([action(menu, words, act) for words, act in choices.items()])
        made.setMenu(menu)
        return made

    def _lay_out(self) -> None:
        side = sidebar(
            row(self.back, STRETCH),
            captioned(self.tr("Title of the lesson"), self.title),
            captioned(self.tr("Instruction (optional)"), self.instruction),
            label(self.tr("Pupils may use"), "caption"),
            *self.aids.values(),
        )
        side.setFixedWidth(240)
        listing = widget_with_layout(
            column(row(self.add, self.start_from), self.stages, row(self.up, self.down, STRETCH, self.remove))
        )
        middle = row(
            listing, scrolling(column(self._how, self.form, STRETCH, margins=(0, 0, 8, 0))), spacing=18
        )
        middle.setStretch(0, 1)
        middle.setStretch(1, 1)
        heading = label(self.tr("Make a lesson"), "headline")
        top = row(heading, 8, self.status, self.trial, self.save_button)
        self.setLayout(row(side, column(top, middle, spacing=12, margins=(18, 12, 18, 14)), spacing=0))

    def resume_draft(self) -> None:
        """Bring back a lesson that an earlier run left unsaved."""
        if draft := self._draft.claim(lambda lesson: lesson is not None):
            self._in_draft = replace(draft, id="")
            self._show(self._in_draft)
            self._show_status(self.tr("Here is the lesson that you left."))

    def _keep_draft(self) -> None:
        unsaved = None if self.lesson == self.saved else self.lesson
        if unsaved != self._in_draft:
            self._in_draft = unsaved
            self._draft.save(unsaved)

    def show_lesson(self, lesson: Lesson) -> None:
        """A chapter's words become the teacher's own, in the language of the moment."""
        stages = tuple(
            replace(each, title=say(each.title), instruction=say(each.instruction)) for each in lesson.stages
        )
        self.saved = Lesson(say(lesson.title), say(lesson.instruction), stages, lesson.hidden)
        self._has_file = False
        self._show(self.saved)

    def _show(self, lesson: Lesson) -> None:
        self.finish_typing()
        self.lesson = lesson
        for field, text in ((self.title, self.lesson.title), (self.instruction, self.lesson.instruction)):
            field.setText(say(text))
            field.setCursorPosition(0)
        for aid, box in self.aids.items():
            box.setChecked(aid not in lesson.hidden)
        self._set_stages(lesson.stages, 0)

    def replace_with(self, lesson: Lesson) -> None:
        if not self.asks_to_save(partial(self.show_lesson, lesson)):
            self.show_lesson(lesson)

    def asks_to_save(self, then: Callable[[], object]) -> bool:
        """Whether there is unsaved work. If so, `then` is called once it has been saved or given up."""
        self.finish_typing()
        if self.lesson == self.saved or not self.lesson.stages:
            return False

        def give_up() -> None:
            self.show_lesson(self.saved)
            then()

        choices = {self.tr("Save…"): lambda: self.save() and then(), self.tr("Don’t save"): give_up}
        ask_first(
            self.window(),
            self.tr("The lesson that you are making has not been saved."),
            choices,
            self.tr("Cancel"),
        )
        return True

    def save(self, *, as_new: bool = False) -> bool:
        if not (self._is_ready() and (name := self._save(self.lesson, as_new or not self._has_file))):
            return False
        self.saved, self._has_file = self.lesson, True
        self._keep_draft()
        self._just_saved_as = name
        self._show_checks()
        return True

    def _try(self) -> None:
        if self._is_ready():
            self.try_wanted.emit(self.lesson)

    def _is_ready(self) -> bool:
        if self.lesson.stages and not self.form.settle():
            self._show_status(self.tr("First mend the mistake in the stage."))
            return False
        return bool(self.lesson.stages)

    def add_stage(self, task: Task) -> None:
        stages = self.lesson.stages
        if stages:
            self.form.settle()
        stage = with_winning_starter(Stage(task, self.present, asks_why=task is Task.RULE))
        self._set_stages((*self.lesson.stages, stage), len(stages))

    def _change_stage(self, stage: Stage) -> None:
        stages, index = self.lesson.stages, self._index
        self.present = stage.setup
        self.lesson = replace(self.lesson, stages=(*stages[:index], stage, *stages[index + 1 :]))
        self._follow_lesson()

    def _move(self, step: int) -> None:
        self.finish_typing()
        stages, index = list(self.lesson.stages), self.stages.currentRow()
        stages.insert(index + step, stages.pop(index))
        self._set_stages(tuple(stages), index + step)

    def _ask_to_remove(self) -> None:
        self.finish_typing()
        stages, index = self.lesson.stages, self.stages.currentRow()
        remove = partial(
            self._set_stages, (*stages[:index], *stages[index + 1 :]), min(index, len(stages) - 2)
        )
        if stages[index].title or stages[index].instruction:
            ask_first(
                self.window(),
                self.tr("Remove this stage, with its title and instruction?"),
                {self.tr("Remove"): remove},
                self.tr("Cancel"),
            )
        else:
            remove()

    def _read_lesson(self) -> None:
        hidden = frozenset(aid for aid, box in self.aids.items() if not box.isChecked())
        self.lesson = Lesson(
            one_line(self.title.text()), one_line(self.instruction.text()), self.lesson.stages, hidden
        )
        self._follow_lesson()

    def finish_typing(self) -> None:
        """Take up a number that was typed a moment ago."""
        self.form.game.finish_typing()

    def _follow_lesson(self) -> None:
        """After every change."""
        self._just_saved_as = ""
        self._keep_draft()
        self.checker.check(self.lesson.stages)
        self._show_checks()
        self._show_status()

    def _show_checks(self) -> None:
        stages = self.lesson.stages
        for index, stage in enumerate(stages):
            self.stages.item(index).setText(self._line(index, stage))
        self.form.show_problem(self.checker.problem(stages[self._index]) if stages else None)
        if self._just_saved_as:
            doubtful = [number for number, stage in enumerate(stages, 1) if self.checker.problem(stage)]
            warning = fill(self.tr("Stage {number} needs a look."), number=doubtful[0]) if doubtful else ""
            self._show_status(joined(fill(self.tr("Saved as “{name}”."), name=self._just_saved_as), warning))

    def _line(self, index: int, stage: Stage) -> str:
        setup = stage.setup
        game = fill(
            self.tr("{game}: {start}"),
            game=setup.name,
            start=setup.picture.words.position_in_words(setup.start),
        )
        if self.checker.is_checked(stage):
            flag = f"  ({self.tr('needs a look')})" if self.checker.problem(stage) else ""
        else:
            flag = f"  ({self.tr('checking…')})"
        return f"{index + 1}. {say(stage.heading)}{flag}\n{abridged(game)}"

    def _set_stages(self, stages: tuple[Stage, ...], index: int) -> None:
        self.lesson = replace(self.lesson, stages=stages)
        with QSignalBlocker(self.stages):
            self.stages.clear()
            self.stages.addItems([self._line(*each) for each in enumerate(stages)])
            self.stages.setCurrentRow(index)
        self._show_stage(self.stages.currentRow())
        self._follow_lesson()

    def _choose_stage(self, index: int) -> None:
        self.finish_typing()
        self._show_stage(index)
        self._show_checks()

    def _show_stage(self, index: int) -> None:
        stages, self._index = self.lesson.stages, index
        self.form.setVisible(index >= 0)
        self._show_how()
        if index >= 0:
            self.form.show_stage(stages[index])
        self.up.setEnabled(index > 0)
        self.down.setEnabled(0 <= index < len(stages) - 1)
        self.add.setEnabled(len(stages) < MAX_STAGES)
        for each in (self.remove, self.trial, self.save_button):
            each.setEnabled(bool(stages))

    def set_present(self, setup: Setup) -> None:
        """The game of the next stage that is added."""
        self.present = setup
        self._show_how()

    def _show_how(self) -> None:
        how = self.tr(
            "Press “Add a stage”, and choose what pupils are to do. The stage gets the present game, "
            "“{game}”, and you can change it here.\n\n"
            "Or press “Start from”, and change a chapter of the path."
        )
        show_text(self._how, "" if self.lesson.stages else fill(how, game=self.present.name))

    def _show_status(self, words: str = "") -> None:
        is_full = len(self.lesson.stages) >= MAX_STAGES
        full = fill(self.tr("A lesson has at most {limit} stages."), limit=MAX_STAGES) if is_full else ""
        self.status.setText(words or full)
        announce(self, words)

    def take_over(self, earlier: "BuilderPage") -> None:
        earlier.finish_typing()
        self.saved, self._has_file, self._in_draft = earlier.saved, earlier._has_file, earlier._in_draft
        self._show(earlier.lesson)
