"""Pupils who play a stage through the objects that the window uses, and who leave whenever it may pay."""

from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from laststone.engine.lessons.final_check import FinalCheck
from laststone.engine.lessons.marking import Marking
from laststone.engine.lessons.prepared import prepare
from laststone.engine.lessons.pupils import Score
from laststone.engine.lessons.puzzles import Puzzles
from laststone.engine.lessons.rule_search import RuleSearch
from laststone.engine.lessons.stage import Task
from laststone.engine.lessons.work import Work
from laststone.engine.play.match import Seat

DEALS = 8
_prepared = {}


@dataclass
class Guesser:
    """Clicks at random."""

    random: Random

    def starter(self, game):
        return self.random.choice(list(Seat))

    def move(self, game):
        return game.solver.rules.random_move(game.position, self.random)

    def marks(self, marking):
        return {cell for cell in marking.cells if self.random.random() < 0.3}

    def card(self, cards):
        return self.random.choice(cards)


class TakesOne(Guesser):
    def starter(self, game):
        return Seat.HOME

    def move(self, game):
        return next(game.solver.rules.moves(game.position))


class MarksEverything(Guesser):
    """And then copies the ticks."""

    def marks(self, marking):
        return set(marking.confirmed) if marking.wrong else set(marking.cells)


class PicksTheLongestCard(Guesser):
    def card(self, cards):
        return max(cards, key=lambda card: len(str(card.judgement.claim.words)))


class Knower(Guesser):
    """Knows the rule, and wins by any winning move, not only the solver's favourite."""

    def starter(self, game):
        return Seat.AWAY if game.solver.is_losing(game.position) else Seat.HOME

    def move(self, game):
        return self.random.choice(list(islice(game.solver.winning_moves(game.position), 5)))

    def marks(self, marking):
        return marking.losing

    def card(self, cards):
        return next(card for card in cards if card.judgement.counterexample is None)


GUESSERS = (Guesser, TakesOne, MarksEverything, PicksTheLongestCard)


def opened(stage, work):
    """As `prepare`, but each deal is made once, since the same seed always gives the same one."""
    key = stage.task, stage.code, work.seed, work.go, work.earlier
    if key not in _prepared:
        _prepared[key] = prepare(stage, Work(work.seed, work.go, work.earlier))
    go = _prepared[key]
    return Puzzles.begin(go.dealt, work) if isinstance(go, Puzzles) else replace(go, work=work)


def step(pupil, go):
    """After the pupil's next click, or the opponent's next move."""
    if isinstance(go, RuleSearch):
        if go.puzzles or not go.cards:
            return go.puzzles or go.not_understood("no idea")
        card = pupil.card([each for each in go.cards if not go.was_tried(str(each.judgement.claim.words))])
        return go.tried(card.judgement, str(card.judgement.claim.words))
    if isinstance(go, Marking):
        return replace(go, marked=frozenset(pupil.marks(go)) - go.given | go.given & go.losing).checked()
    game = go.current
    if game.is_choosing:
        return go.chosen(pupil.starter(game))
    if isinstance(go, FinalCheck) or (game.awaits_pupil and not game.can_retry):
        return go.played(pupil.move(game))
    if game.awaits_opponent:
        return go.answered(pupil.random)
    return go.next() if game.is_won else go.retried()


def play_stage(pupil, stage, score=None):
    """The work of one go, with Back and Play after each miss.

    A go that is down to one star cannot get any worse, so it is taken as finished.
    """
    score = score or Score()
    # Cards are slow to deal.
    seed = pupil.random.randrange(3 if stage.task is Task.RULE else DEALS)
    go = opened(stage, score.work_to_do(seed))
    while not go.work.is_finished:
        earlier, go = go.work, step(pupil, go)
        if go.work.misses > earlier.misses and not go.work.is_finished:
            score = score.with_work(go.work)
            go = opened(stage, score.work_to_do(seed + 1))
            if go.work.slips >= 2:
                return go.work.finished()
    return go.work
