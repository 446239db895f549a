"""Turns what the player wants into calls on the engine, and announces each new state."""

from dataclasses import replace
from random import Random

from PySide6.QtCore import QObject, QTimer, Signal

from laststone.engine.core.errors import LastStoneError
from laststone.engine.core.game import Game
from laststone.engine.core.messages import Message
from laststone.engine.core.moves import Move
from laststone.engine.core.on_first_use import on_first_use
from laststone.engine.core.ruleset import Solver
from laststone.engine.play.match import Aid, Match, Players, Seat
from laststone.engine.play.opponents import Level, choose_move
from laststone.engine.play.review import review
from laststone.engine.rulesets.catalogue import CORE_GAMES
from laststone.engine.rulesets.variants import Setup
from laststone.gui.appearance.text import fill, say
from laststone.gui.play.analyst import Analyst
from laststone.gui.play.characters import player_name
from laststone.gui.play.hinting import blaming_the_start, with_hint
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.dialog import is_dialog_in_front

# The player's own move has time to land before the reply starts.
THINKING_MS = 1100
_surprise = on_first_use("laststone.engine.exercises.surprise:surprise")


class PlayController(QObject):
    changed = Signal(object)
    """Carries the new `Snapshot`."""
    path_wanted = Signal()

    def __init__(self, parent: QObject | None = None, random: Random | None = None) -> None:
        super().__init__(parent)
        self._random = random or Random()
        self.reply_timer = QTimer(self, singleShot=True, interval=THINKING_MS)
        self.reply_timer.timeout.connect(self._move_when_watched)
        self.analysis = Analyst(self)
        self.analysis.finished.connect(self._analysed)
        self.analysis.failed.connect(self._not_known)
        self.snapshot: Snapshot
        self.games_opened = 0
        """Tells one game from the next, even of the same rules."""
        self.start_afresh()

    @property
    def match(self) -> Match:
        return self.snapshot.match

    # Starting games

    def start_afresh(self) -> None:
        """The first game of all, with nothing kept of what went before."""
        self.games_opened += 1
        self._publish(self.analysis.analyse(Snapshot(Match.begin(CORE_GAMES[0].set_up(), Players()))))

    def open(self, match: Match) -> None:
        """Put another match on the board, keeping the old one within reach if it had begun."""
        self.games_opened += 1
        is_worth_keeping = self.match.has_begun and not (
            self.match.players.demonstrator and self.snapshot.replaced
        )
        replaced = self.match if is_worth_keeping else self.snapshot.replaced
        is_same_contest = match.players.computer is self.match.players.computer and match.has_rules_of(
            self.match.setup
        )
        runs_on = is_same_contest and not match.game.is_over
        streak = self.snapshot.streak if runs_on else 0
        fresh = self.snapshot._replace(
            replaced=replaced,
            selected_way=0,
            is_paused=False,
            earlier_streak=streak,
            show_why=self.snapshot.show_why and match.setup.is_same_game(self.match.setup),
        )
        self._enter(match, fresh, asks=not match.game.moves)

    def resume(self, match: Match, replaced: Match | None) -> None:
        self._enter(match, self.snapshot._replace(replaced=replaced, is_paused=True))

    def bring_back(self) -> None:
        if replaced := self.snapshot.replaced:
            self.snapshot = self.snapshot._replace(replaced=None)
            self.open(replaced)

    def new_game(self, setup: Setup, starter: Seat) -> None:
        self.open(self.match.followed_by(setup, self.match.players._replace(starter=starter)))

    def propose(self, setup: Setup, starter: Seat) -> None:
        """Edited settings apply at once until a person has moved."""
        differs = not setup.is_same_game(self.match.setup) or starter is not self.match.players.starter
        if differs and not self.match.has_begun:
            self.new_game(setup, starter)

    def surprise(self, setup: Setup) -> None:
        """A fresh start that the person can win, if need be by going first or second after all."""
        chooses, home_starts = self.snapshot.chooses_starter, self.match.players.starter is Seat.HOME
        goes_first = self._random.random() < 0.5 if chooses else home_starts
        try:
            dealt = _surprise(setup, self._random, goes_first=goes_first)
        except LastStoneError as error:
            self.refuse(error.message)
            return
        if dealt:
            # Who would start must not give the choice away.
            self.new_game(dealt[0], Seat.HOME if dealt[1] or chooses else Seat.AWAY)
        else:
            self.tell(
                self.tr("This game takes too long to work out for a surprise. Type a start of your own.")
            )

    def set_chooses_starter(self, chooses: bool) -> None:
        self.snapshot = self.snapshot._replace(chooses_starter=chooses)
        self._enter(self.match if self.match.has_begun else self._unplayed, asks=not self.match.has_begun)

    def choose_starter(self, starter: Seat) -> None:
        if self.snapshot.is_choosing:
            self._enter(replace(self.match, players=self.match.players._replace(starter=starter)))

    @property
    def _unplayed(self) -> Match:
        return replace(
            self.match, game=Game(self.match.game.rules, self.match.game.start), earlier_players=()
        )

    def rematch(self) -> None:
        self.new_game(self.match.setup, self.match.players.starter)

    def swap_starter(self) -> None:
        starter = self.match.players.starter.other
        self.new_game(self.match.setup, starter)
        self.choose_starter(starter)

    def next_level(self) -> None:
        players = self.match.players
        if harder := players.computer and players.computer.harder:
            self.open(self.match.followed_by(self.match.setup, players._replace(computer=harder)))

    # Players

    def set_opponent(self, computer: Level | None, demonstrator: Level | None = None) -> None:
        """A new kind of opponent starts a new score; another level does not."""
        old = self.match.players
        players = old._replace(computer=computer, demonstrator=demonstrator)
        # The last game's result is not the new opponent's.
        if self.match.game.is_over and self.match.has_begun:
            self.rematch()
        wins = self.match.earlier_wins if players.are_like(old) else (0, 0)
        # Nor is the computer's opening, which nobody has answered yet.
        match = self.match if self.match.has_begun or players == old else self._unplayed
        self._enter(
            replace(match.handed_to(computer, demonstrator), earlier_wins=wins),
            self.snapshot._replace(is_paused=False, earlier_streak=0),
            asks=not self.match.game.moves,
        )

    def set_names(self, home: str, away: str) -> None:
        players = self.match.players._replace(names=(home, away))
        self._publish(self.snapshot._replace(match=replace(self.match, players=players)))

    def set_colours(self, home: str, away: str) -> None:
        self._publish(self.snapshot._replace(colours=(home, away)))

    def reset_score(self) -> None:
        """A finished game would count again, so it gives way to a rematch."""
        if self.match.game.is_over:
            self.rematch()
        self._publish(self.snapshot._replace(match=replace(self.match, earlier_wins=(0, 0))))

    def set_computer_waits(self, waits: bool) -> None:
        self._publish(self.snapshot._replace(computer_waits=waits))

    def set_paused(self, paused: bool) -> None:
        self._publish(self.snapshot._replace(is_paused=paused))

    # Moves

    def play(self, move: Move) -> None:
        if self.snapshot.viewing is not None:
            self.tell(self.tr("This is an earlier position. Try again from here, or go back to the game."))
        elif self.snapshot.is_choosing:
            self.tell(self.tr("First choose who starts."))
        elif self.match.awaits_computer:
            player = player_name(self.match.players, self.match.to_move)
            self.tell(fill(self.tr("Wait for {player} to move."), player=player))
        elif self.match.game.is_over:
            return
        elif refusal := self.snapshot.menu.objection(move):
            self.refuse(refusal)
        else:
            way = self.snapshot.menu.way_to_keep(move)
            self._enter(self.match.play(move), self.snapshot._replace(selected_way=way))

    def refuse(self, cause: Message) -> None:
        self.tell(say(cause))

    def _move_when_watched(self) -> None:
        if self.match.players.demonstrator and is_dialog_in_front():
            self.reply_timer.start()
        else:
            self.step()

    def step(self) -> None:
        """The computer moves now, if it is its turn."""
        solver, level = self.snapshot.solver, self.match.computer_to_move
        if solver and level and self.snapshot.computer_can_move:
            self._enter(self.match.play(choose_move(solver, self.snapshot.position, level, self._random)))

    def select_way(self, way: int) -> None:
        if self.snapshot.menu.open_way(way) == way:
            self._publish(self.snapshot._replace(selected_way=way))

    def undo(self) -> None:
        if earlier := self.match.undone():
            self._travel(earlier)
        elif self.snapshot.can_choose_again:
            self._enter(self._unplayed, asks=True)

    def redo(self) -> None:
        self._travel(self.match.redone())

    # Looking back

    def view(self, index: int | None) -> None:
        """Look at the move with this index, or with None at the game again."""
        if index is None or 0 <= index < len(self.match.game.moves):
            self._publish(self.snapshot._replace(viewing=index, notice="", hint=None, remedy=None))

    def start_review(self) -> None:
        """Begin at the first missed win; after a defeat at the last, which is the easiest to see."""
        self.view((max if self.snapshot.is_defeat else min)(self.snapshot.missed_wins, default=0))
        if self.snapshot.was_lost_from_the_start:
            self._publish(blaming_the_start(self.snapshot))

    def try_again(self) -> None:
        self._travel(self.snapshot.in_view)

    # Help

    def give_hint(self) -> None:
        if self.snapshot.solver and self.snapshot.can_hint:
            self._publish(with_hint(self.snapshot, self.snapshot.solver))

    def take_remedy(self) -> None:
        if remedy := self.snapshot.remedy:
            self.swap_starter() if remedy.slip is None else self._travel(self.match.at(remedy.slip))

    def hide_aids(self, hidden: frozenset[Aid]) -> None:
        if hidden != self.snapshot.hidden_by_lesson:
            self._enter(
                self.match, self.snapshot._replace(hidden_by_lesson=hidden), asks=self.snapshot.is_choosing
            )

    def show_why(self, shown: bool) -> None:
        self._publish(self.snapshot._replace(show_why=shown))

    def show_losing(self, shown: bool) -> None:
        self._publish(self.snapshot._replace(show_losing=shown))

    def tell(self, notice: str) -> None:
        self._publish(self.snapshot._replace(notice=notice, remedy=None))

    def cancel_analysis(self) -> None:
        self.analysis.cancel()
        self._publish(self.snapshot._replace(is_working=False))

    def retry_analysis(self) -> None:
        self._publish(self.analysis.analyse(self.snapshot))

    def stop(self) -> None:
        self.reply_timer.stop()
        self.analysis.cancel()

    def _travel(self, match: Match | None) -> None:
        # A demonstration would otherwise play the move again at once.
        if match:
            self._enter(match, self.snapshot._replace(is_paused=match.players.demonstrator is not None))

    def _enter(self, match: Match, snapshot: Snapshot | None = None, *, asks: bool = False) -> None:
        """Go to another position or game, which drops a pending reply, the hint and the notice.

        With `asks`, a person who wants to choose who starts is asked first.
        """
        self.reply_timer.stop()
        new = (snapshot or self.snapshot)._replace(
            match=match,
            hints_given=0,
            hint=None,
            notice="",
            viewing=None,
            judgements=(),
            remedy=None,
            is_choosing=False,
        )
        new = new._replace(is_choosing=asks and new.can_choose_again and not match.game.is_over)
        self._publish(self.analysis.follow(self.snapshot, new.with_open_way()))

    def _analysed(self, solver: Solver) -> None:
        self._publish(self.snapshot._replace(solver=solver, is_working=False))

    def _not_known(self, cause: Message) -> None:
        self._publish(self.analysis.after_failure(self.snapshot, cause))

    def _publish(self, snapshot: Snapshot) -> None:
        game, solver = snapshot.match.game, snapshot.solver
        if game.is_over and solver and snapshot.allows(Aid.REASONS) and not snapshot.judgements:
            snapshot = snapshot._replace(judgements=review(solver, game))
        self.snapshot = snapshot
        if not snapshot.computer_can_move or snapshot.computer_is_held:
            self.reply_timer.stop()
        elif not self.reply_timer.isActive():
            self.reply_timer.start()
        self.changed.emit(snapshot)
