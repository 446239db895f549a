"""Save for a class: the game as a lesson of one Play stage, and what that hides."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from laststone.engine.lessons.lesson_file import class_lesson
from laststone.engine.play.match import Aid, Match
from laststone.gui.appearance.text import fill, say, translate
from laststone.gui.play.phrases import opponent_in_words
from laststone.gui.widgets.basics import STRETCH, button, column, label, row
from laststone.gui.widgets.dialog import DIALOG_MARGINS, Dialog


class ClassDialog(Dialog):
    save_wanted = Signal(object)

    def __init__(self, parent: QWidget, match: Match) -> None:
        super().__init__(parent, translate("ClassDialog", "Save for a class"))
        self._fresh = Match.begin(match.setup, match.players._replace(names=("", "")))
        self.boxes = {
            Aid.HINTS: QCheckBox(self.tr("Hints")),
            Aid.REASONS: QCheckBox(self.tr("Reasons: Why? and the review")),
            Aid.MARKS: QCheckBox(self.tr("Marks on the traps")),
            Aid.EXPLORE: QCheckBox(self.tr("Explore, and the other tools that give answers")),
        }
        for box in self.boxes.values():
            box.setChecked(True)
        self.save = button(self.tr("Save…"), "primary")
        self.save.setDefault(True)
        self.save.clicked.connect(self._save)
        self.close_button.setText(self.tr("Cancel"))
        summary = fill(
            self.tr("The file is a lesson with this one game. {rules} Opponent: {opponent}."),
            rules=match.setup.rules_in_words,
            opponent=opponent_in_words(match.players.computer, match.players.demonstrator),
        )
        words = (label(say(match.setup.name), "title"), label(summary, wrap=True))
        hide = column(label(self.tr("Hide while it is in use"), "strong"), *self.boxes.values())
        caveat = label(self.tr("This is not a lock: a pupil can close the lesson."), "note", wrap=True)
        buttons = row(STRETCH, self.close_button, self.save)
        self.setLayout(column(*words, hide, caveat, buttons, spacing=14, margins=DIALOG_MARGINS))
        self.setMinimumWidth(440)

    def _save(self) -> None:
        hidden = frozenset(aid for aid, box in self.boxes.items() if box.isChecked())
        self.hide()
        self.save_wanted.emit(class_lesson(self._fresh, hidden))
        self.accept()
