"""The field in which a rule is typed, and the answer to it."""

import re

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.core.errors import InputError
from laststone.engine.core.limits import MAX_RULE_LENGTH
from laststone.engine.core.messages import Message
from laststone.engine.parsing.numbers import parse_number
from laststone.gui.appearance.text import fill, joined, say, translate
from laststone.gui.explore.rule_controller import RuleController, Testing
from laststone.gui.explore.snapshot import Snapshot
from laststone.gui.widgets.access import announce
from laststone.gui.widgets.basics import STRETCH, button, column, label, row, set_flag
from laststone.gui.widgets.fitted_label import abridged
from laststone.gui.widgets.number_field import TextField

_PADDING = 24
_LONGEST_READING = 300
_EXAMPLES = {("n",): "n mod 5 = 2", ("n", "k"): "n mod k = 2", ("a", "b"): "a + b = 4"}


class RuleTester(QWidget):
    def __init__(self, controller: RuleController) -> None:
        super().__init__()
        self._controller = controller
        self._shown: object = None
        self._letters: tuple[str, ...] = ()
        self._reading = ""
        self._lead = label(role="lead", wrap=True)
        self.rule = TextField()
        self.whole_rule = label(role="note", wrap=True)
        self.whole_rule.hide()
        self.last = TextField()
        self.last.setPlaceholderText(self.tr("auto"))
        self.last.setAccessibleName(self.tr("The last position to check"))
        self.last.setFixedWidth(84)
        self.check = button()
        self.check.setMinimumWidth(76)
        self.answer = label(role="answer", wrap=True)
        up_to = row(label(self.tr("up to"), "note"), self.last, STRETCH, self.check)
        self.setLayout(column(self._lead, self.rule, up_to, self.answer, self.whole_rule, spacing=6))
        for field in (self.rule, self.last):
            field.returnPressed.connect(self._start)
            field.textEdited.connect(self._forget)
        self.rule.textChanged.connect(self._show_whole_rule)
        self.check.clicked.connect(self._start_or_stop)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_whole_rule()

    def _show_whole_rule(self) -> None:
        """Below the field: how it was read, or until then as typed, if it does not fit in the field."""
        if self._reading:
            words = abridged(self._reading)
            self.whole_rule.setText(f"{words[:_LONGEST_READING]}…" if words[_LONGEST_READING:] else words)
            self.whole_rule.show()
            return
        text = self.rule.text()[:MAX_RULE_LENGTH]
        # A rule may have no spaces, so a line may also break after a sign.
        self.whole_rule.setText(re.sub(r"([-+*%),?:])", "\\1\u200b", text).replace("!=", "!\u2060="))
        self.whole_rule.setVisible(
            self.rule.fontMetrics().horizontalAdvance(text) > self.rule.width() - _PADDING
        )

    def show_test(self, test: Testing, snapshot: Snapshot) -> None:
        letters, style = snapshot.layout.variables, snapshot.style
        if self._shown == (letters, style, test):
            return
        if self._letters and letters[0] not in self._letters:
            self.last.clear()
        self._shown, self._letters = (letters, style, test), letters
        self._lead.setText(say(Message(style.rule_lead)))
        self.rule.setAccessibleName(self._lead.text())
        self._reading = say(test.reading or "")
        self._show_whole_rule()
        self.rule.setPlaceholderText(
            self.tr("such as {rule}").format(rule=_EXAMPLES.get(letters, "a + b = c"))
        )
        self.check.setText(self.tr("Test") if test.progress is None else self.tr("Stop"))
        if test.answer:
            self._say(say(test.answer), mistaken=test.is_refusal)
        elif test.progress is not None:
            self._note(fill(self.tr("Checking: {percent}%"), percent=int(test.progress * 100)))
        else:
            self._note(self._help(style.rule_help))
        set_flag(self.rule, "mistaken", test.offset is not None)
        self.rule.setAccessibleDescription(self.answer.text())
        if test.offset is not None:
            self._point_at(test.offset)

    def _help(self, about_n: str) -> str:
        if "b" in self._letters:
            return joined(
                self.tr("a runs across the map, and b runs up."),
                self.tr("c is the third pile.") if "c" in self._letters else "",
                self.tr("Use + − * div mod xor, min max abs, = ≠ < >, and, or, not."),
            )
        return translate("engine", about_n)

    def _point_at(self, offset: int) -> None:
        text = self.rule.text()
        # Qt counts UTF-16 units, and the engine counts characters.
        start, stop = (
            len(text[:end].encode("utf-16-le", "surrogatepass")) // 2
            for end in (offset, _word_end(text, offset))
        )
        self.rule.setFocus()
        self.rule.setSelection(start, stop - start)
        if start == stop:
            self.rule.setCursorPosition(start)

    def _say(self, text: str, *, mistaken: bool) -> None:
        self.answer.setText(abridged(text))
        set_flag(self.answer, "mistaken", mistaken)
        set_flag(self.answer, "quiet", False)
        announce(self, f"{self._reading} {text}".strip())

    def _note(self, text: str) -> None:
        self.answer.setText(text)
        set_flag(self.answer, "mistaken", False)
        set_flag(self.answer, "quiet", True)

    def _forget(self) -> None:
        set_flag(self.last, "mistaken", False)
        self._shown = None
        self._controller.drop_test()
        self.show_test(self._controller.test, self._controller.explore.snapshot)

    def _start_or_stop(self) -> None:
        if self._controller.test.progress is None:
            self._start()
        else:
            self._controller.drop_test()

    def _start(self) -> None:
        try:
            last = parse_number(self.last.text()) if self.last.text().strip() else None
        except InputError as error:
            set_flag(self.last, "mistaken", True)
            self._say(say(error.message), mistaken=True)
        else:
            self._controller.test_rule(self.rule.text(), last)


def _word_end(text: str, offset: int) -> int:
    end = offset + 1
    while text[offset : end + 1].isalnum() and end < len(text):
        end += 1
    return end
