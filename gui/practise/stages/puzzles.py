"""Stages whose positions are played out: Beat an opponent, Who should start?, and Find the move."""

from random import Random

from laststone.engine.charts.style import chart_style
from laststone.engine.core.messages import Message
from laststone.engine.lessons.pairing import pairing_helps
from laststone.engine.lessons.play_out import PlayOut
from laststone.engine.lessons.puzzles import Puzzles
from laststone.engine.lessons.stage import Stage, Task
from laststone.engine.play.match import Aid
from laststone.gui.appearance.text import fill, joined, say
from laststone.gui.practise.stages.arena import Arena, mood_in
from laststone.gui.practise.stages.pairing import PairingPanel
from laststone.gui.practise.stages.view import StageView


class PuzzlesView(StageView):
    def __init__(self, stage: Stage, hidden: frozenset[Aid], puzzles: Puzzles, random: Random) -> None:
        super().__init__(stage, hidden, puzzles.work)
        self.puzzles = puzzles
        self.arena = arena = Arena(self)
        self.pairing = PairingPanel(self)
        arena.beside_board.addWidget(self.pairing)
        self.split, self.marks = (
            self.add_tool(self.tr("Split the piles")),
            self.add_tool(say(Message(chart_style(stage.setup.picture).show))),
        )
        self.can_split = pairing_helps(puzzles.dealt, stage.setup.picture.words)
        self.offer_tools(True)
        for tool in (self.split, self.marks):
            tool.setCheckable(True)
        self.pairing.hide()
        self.split.toggled.connect(self.pairing.setVisible)
        self.marks.toggled.connect(lambda: self._follow(self.puzzles))
        arena.starter_chosen.connect(lambda seat: self._follow(self.puzzles.chosen(seat)))
        arena.move_made.connect(lambda move: self._follow(self.puzzles.played(move)))
        arena.reply_due.connect(lambda: self._follow(self.puzzles.answered(random)))
        arena.board.settled.connect(self._end_when_seen)

    def offer_tools(self, is_playing: bool) -> None:
        self.split.setVisible(is_playing and self.can_split)
        self.marks.setVisible(is_playing and Aid.MARKS not in self.hidden)

    def begin(self) -> None:
        stage = self.stage
        is_own = self.puzzles.current.start == stage.setup.start
        # The path's words for a game speak of its own start. A teacher's are plain text.
        fits = is_own or isinstance(stage.instruction, str) or not stage.task.is_game
        self.set_position(self.puzzles, say(stage.asks if fits else stage.usual_instruction))

    def set_position(self, puzzles: Puzzles, opening: str) -> None:
        self._follow(puzzles, is_held=puzzles.current.awaits_opponent)
        self.speaker.say(opening)
        if puzzles.current.awaits_opponent:
            self.arena.offer(self.tr("Let’s play"), lambda: self._follow(self.puzzles))

    def _follow(self, puzzles: Puzzles, *, is_held: bool = False) -> None:
        if self.marks.isChecked() and puzzles.can_hint:
            puzzles = puzzles.helped()
        self.puzzles, game, hint = puzzles, puzzles.current, puzzles.hint
        self.keep(puzzles.work)
        self.dots.show_progress(puzzles.work.solved, len(puzzles.dealt))
        self.hint.setEnabled(puzzles.can_hint)
        # The traps can be turned on only while that counts as a hint.
        self.marks.setEnabled(puzzles.can_hint or self.marks.isChecked())
        if self.can_split:
            self.pairing.show_position(game.position)
        self.arena.show_game(game, hint=hint and hint.move, marks=self.marks.isChecked(), is_held=is_held)
        if words := hint.message if hint else self._remark_on(game):
            self.speaker.say(say(words), mood_in(game))
        if game.can_retry:
            self.arena.offer(say(game.retry_words), self._retry)
            if not game.is_lost:
                self.arena.line.setText(joined(self.arena.status, self.tr("Play on, or go back.")))
        elif game.is_won and not puzzles.work.is_finished:
            self.arena.offer(self.tr("Next"), self._next)
        self._end_when_seen()

    def _remark_on(self, game: PlayOut) -> Message | None:
        if game.is_won and not game.tells_slips and game.slip is not None:
            return Message("You win! But I had a chance, and missed it.")
        return game.remark

    def _retry(self) -> None:
        self._follow(self.puzzles.retried())
        if self.puzzles.hint is None:
            self.speaker.say(self.tr("Have another look. You can do it!"))

    def _next(self) -> None:
        puzzles = self.puzzles.next()
        if puzzles.current.is_choosing:
            self.set_position(puzzles, self.tr("And here? Who should start?"))
        else:
            self.set_position(puzzles, self.tr("Can you win from here too?"))

    def give_hint(self) -> None:
        self._follow(self.puzzles.hinted())

    def _end_when_seen(self) -> None:
        if self.work.is_finished and self.arena.isVisible() and not self.arena.board.is_moving:
            self.finish()

    def finish(self) -> None:
        game = self.puzzles.current
        if self.stage.task is Task.FIND:
            self.finished.emit(self.tr("You found the winning moves!"), "")
            return
        headline = fill(self.tr("You beat {opponent}!"), opponent=self.stage.host.character)
        chance = fill(self.tr("But you gave {opponent} a chance to win."), opponent=self.stage.host.character)
        self.finished.emit(headline, "" if game.tells_slips or game.slip is None else chance)
