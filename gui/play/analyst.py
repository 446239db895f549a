"""Keeps a solver at hand for the game in play: at once where it can, and else in the background."""

from contextlib import suppress
from functools import partial

from laststone.engine.core.errors import NotKnownError
from laststone.engine.core.messages import Message
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset, Solver
from laststone.engine.core.work import Progress
from laststone.gui.jobs import JobRunner
from laststone.gui.play.snapshot import Snapshot


class Analyst(JobRunner):
    _last_tried: Position = ()

    def after_failure(self, snapshot: Snapshot, cause: Message) -> Snapshot:
        """The game may have moved on meanwhile, to a position that is within reach."""
        if snapshot.position != self._last_tried:
            return self._start(snapshot, [snapshot.position])
        return snapshot._replace(not_known=cause, is_working=False)

    def follow(self, old: Snapshot, new: Snapshot) -> Snapshot:
        """The new snapshot, with what is known of its position."""
        game = new.match.game
        if new.match.setup is not old.match.setup:
            return self.analyse(new)
        if old.solver and old.solver.covers(game.position):
            return new
        if solver := game.rules.instant_solver(game.position):
            self.cancel()
            return new._replace(solver=solver, is_working=False, not_known=None)
        # If the work under way succeeds, it covers any later position. Work that was cancelled stays so.
        if old.was_cancelled or (old.is_working and game.cursor >= old.match.game.cursor):
            return new
        return self._start(new, [game.position])

    def analyse(self, snapshot: Snapshot) -> Snapshot:
        """A solver for the start covers the whole game, which a review needs, so that is tried first."""
        game = snapshot.match.game
        if solver := game.rules.instant_solver(game.start):
            self.cancel()
            return snapshot._replace(solver=solver, is_working=False, not_known=None)
        return self._start(snapshot, [game.start, game.position] if game.cursor else [game.start])

    def _start(self, snapshot: Snapshot, positions: list[Position]) -> Snapshot:
        self._last_tried = positions[-1]
        self.start(partial(_first_solver, snapshot.match.game.rules, positions))
        return snapshot._replace(solver=None, is_working=True, not_known=None)


def _first_solver(rules: Ruleset, positions: list[Position], progress: Progress) -> Solver:
    for position in positions[:-1]:
        with suppress(NotKnownError):
            return rules.solver(position, progress)
    return rules.solver(positions[-1], progress)
