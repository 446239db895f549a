"""Turns what the player wants into calls on the engine, and announces each new state."""

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from laststone.engine import InputError, Message, Move, parse_number
from laststone.engine.catalogue import CORE_GAMES
from laststone.engine.match import Match, Players, Seat
from laststone.engine.opponents import Level, choose_move
from laststone.engine.solver import Solver
from laststone.engine.variants import Setup
from laststone.engine.wording.hints import hints
from laststone.engine.wording.rules import objection
from laststone.gui.jobs import JobRunner
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.text import say

# The player's own move has time to land before the reply starts.
THINKING_MS = 1100


class PlayController(QObject):
    changed = Signal(object)
    """Carries the new `Snapshot`."""

    def __init__(self, parent: QObject | None = None, random: Random | None = None) -> None:
        super().__init__(parent)
        self._random = random or Random()
        self.reply_timer = QTimer(self, singleShot=True, interval=THINKING_MS)
        self.reply_timer.timeout.connect(self._reply)
        self.analysis = JobRunner(self)
        self.analysis.finished.connect(self._analysed)
        self.analysis.failed.connect(self._not_known)
        self.snapshot = self._analyse(Snapshot(Match.begin(CORE_GAMES[0].set_up(), Players())))

    @property
    def match(self) -> Match:
        return self.snapshot.match

    def new_game(self, setup: Setup, players: Players | None = None) -> None:
        self.open(Match.begin(setup, players or self.match.players))

    def play_from(self, setup: Setup) -> None:
        """Start from a position that the player picked elsewhere, with that player to move."""
        self.new_game(setup, replace(self.match.players, starter=Seat.HOME))

    def open(self, match: Match) -> None:
        """Put another match on the board, keeping the old one within reach if it had begun."""
        if self.match.has_begun:
            self.snapshot = self.snapshot._replace(replaced=self.match)
        self.snapshot = self.snapshot._replace(selected_pile=0)
        self._enter(match)

    def bring_back(self) -> None:
        if replaced := self.snapshot.replaced:
            self.snapshot = self.snapshot._replace(replaced=None)
            self.open(replaced)

    def propose(self, setup: Setup, starter: Seat) -> None:
        """Edited settings apply at once until a person has moved."""
        differs = not setup.is_same_game(self.match.setup) or starter is not self.match.players.starter
        if differs and not self.match.has_begun:
            self.new_game(setup, replace(self.match.players, starter=starter))

    def set_opponent(self, computer: Level | None) -> None:
        self._enter(replace(self.match, players=replace(self.match.players, computer=computer)))

    def rematch(self) -> None:
        self.new_game(self.match.setup)

    def swap_starter(self) -> None:
        self.new_game(self.match.setup, replace(self.match.players, starter=self.match.players.starter.other))

    def next_level(self) -> None:
        players = self.match.players
        if harder := players.computer and players.computer.harder:
            self.new_game(self.match.setup, replace(players, computer=harder))

    def play(self, move: Move) -> None:
        if self.match.game.is_over:
            return
        if self.match.awaits_computer:
            self._publish(self.snapshot._replace(notice=self.tr("Wait for the computer to move.")))
        elif refusal := objection(self.match.setup, self.snapshot.position, move):
            self._publish(self.snapshot._replace(notice=say(refusal)))
        else:
            self.snapshot = self.snapshot._replace(selected_pile=move.pile)
            self._enter(self.match.play(move))

    def play_typed(self, text: str) -> None:
        try:
            take = parse_number(text)
        except InputError as error:
            self._publish(self.snapshot._replace(notice=say(error.message)))
        else:
            self.play(Move(self.snapshot.selected_pile, take))

    def select_pile(self, pile: int) -> None:
        if self.snapshot.position[pile] >= self.match.game.rules.takes.smallest:
            self._publish(self.snapshot._replace(selected_pile=pile))

    def undo(self) -> None:
        if earlier := self.match.undone():
            self._enter(earlier)

    def redo(self) -> None:
        if later := self.match.redone():
            self._enter(later)

    def give_hint(self) -> None:
        snapshot = self.snapshot
        if not snapshot.solver or not self.match.awaits_person:
            return
        steps = hints(snapshot.solver, snapshot.position, self.match.setup.telling)
        hint = steps[min(snapshot.hints_given, len(steps) - 1)]
        notice = say(hint.message)
        if hint is not steps[-1]:
            notice = self.tr("{nudge} Press Hint again for the move.").format(nudge=notice)
        pile = hint.move.pile if hint.move else snapshot.selected_pile
        self._publish(
            self.snapshot._replace(
                hints_given=snapshot.hints_given + 1, hint=hint.move, notice=notice, selected_pile=pile
            )
        )

    def show_losing(self, shown: bool) -> None:
        self._publish(self.snapshot._replace(show_losing=shown))

    def cancel_analysis(self) -> None:
        self.analysis.cancel()
        self._publish(self.snapshot._replace(is_working=False))

    def retry_analysis(self) -> None:
        self._publish(self._analyse(self.snapshot))

    def stop(self) -> None:
        self.reply_timer.stop()
        self.analysis.cancel()

    def _enter(self, match: Match) -> None:
        """Go to another position or game, which drops a pending reply, the hint and the notice."""
        self.reply_timer.stop()
        old, game = self.snapshot, match.game
        new = old._replace(match=match, hints_given=0, hint=None, notice="").with_live_pile()
        same_game = match.setup is old.match.setup
        covered = (
            old.solver is not None and old.solver.rules == game.rules and old.solver.covers(game.position)
        )
        # Work that is under way will cover any later position of the same game.
        awaited = same_game and old.is_working and game.cursor >= old.match.game.cursor
        if not (same_game and covered):
            new = self._analyse(new, restart=not awaited, declined=same_game and old.was_cancelled)
        self._publish(new)

    def _analyse(self, snapshot: Snapshot, *, restart: bool = True, declined: bool = False) -> Snapshot:
        game = snapshot.match.game
        solver = Solver.instant(game.rules, game.position)
        if solver or declined:
            self.analysis.cancel()
        elif restart:
            self.analysis.start(partial(Solver.prepare, game.rules, game.position))
        return snapshot._replace(solver=solver, is_working=self.analysis.busy, not_known=None)

    def _analysed(self, solver: Solver) -> None:
        self._publish(self.snapshot._replace(solver=solver, is_working=False))

    def _not_known(self, cause: Message) -> None:
        self._publish(self.snapshot._replace(not_known=cause, is_working=False))

    def _publish(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        if self.match.awaits_computer and self.snapshot.solver and not self.reply_timer.isActive():
            self.reply_timer.start()
        self.changed.emit(self.snapshot)

    def _reply(self) -> None:
        solver, level = self.snapshot.solver, self.match.players.computer
        if solver and level:
            self._enter(self.match.play(choose_move(solver, self.snapshot.position, level, self._random)))
