"""Final check. Its answers are gone through only at the end."""

from laststone.engine.lessons.final_check import FinalCheck
from laststone.engine.lessons.stage import Stage
from laststone.engine.play.match import Aid
from laststone.gui.appearance.text import fill, say
from laststone.gui.practise.stages.arena import Arena
from laststone.gui.practise.stages.view import StageView


class CheckView(StageView):
    def __init__(self, stage: Stage, check: FinalCheck) -> None:
        super().__init__(stage, frozenset(Aid), check.work)
        self.check, self._corrected = check, 0
        self.arena = Arena(self)
        self.rethink = self.add_tool(self.tr("Choose again"))
        self.rethink.clicked.connect(lambda: self._follow(self.check.retried()))
        self.arena.starter_chosen.connect(lambda seat: self._follow(self.check.chosen(seat)))
        self.arena.move_made.connect(lambda move: self._follow(self.check.played(move)))

    def begin(self) -> None:
        self._follow(self.check)
        self.speaker.say(say(self.stage.asks))

    def _follow(self, check: FinalCheck) -> None:
        self.check = check
        self.keep(check.work)
        self.dots.show_progress(check.work.solved, len(check.dealt), check.missed)
        self.rethink.setVisible(check.wants_to_start)
        if check.work.is_finished:
            self._correct_next()
            return
        self.arena.show_game(check.current)
        if check.wants_to_start:
            self.speaker.say(self.tr("So what is your move?"))
        else:
            self.arena.ignore_second_click()
            question = self.tr("Number {number}. Who should start?")
            self.speaker.say(fill(question, number=check.work.solved + 1))

    def _correct_next(self) -> None:
        corrections, count = self.check.corrections, len(self.check.dealt)
        score = fill(self.tr("{right} of {count} right"), right=count - len(corrections), count=count)
        if self._corrected == len(corrections):
            self.finished.emit(score, "")
            return
        game, answer = corrections[self._corrected]
        self._corrected += 1
        self.arena.show_game(game, hint=answer.move, is_held=True)
        self.arena.offer(self.tr("Next"), self._correct_next)
        self.arena.line.setText(fill(self.tr("{score}. Here is one that you missed."), score=score))
        self.speaker.say(say(answer.message))
