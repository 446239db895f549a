"""What is said of the moves of an invented game."""

import pytest

from laststone.engine.core.settings import Setting
from laststone.engine.core.work import no_progress
from laststone.engine.explore.checking import check
from laststone.engine.explore.layout import Scope, Spot
from laststone.engine.explore.proving import Verdict
from laststone.engine.explore.rule_words import verdict_in_words
from laststone.engine.explore.walkthrough import work_out
from laststone.engine.explore.wording import moves_in_words, step_in_words
from laststone.engine.parsing.claims import parse_claim
from laststone.engine.rulesets.catalogue import INVENT
from laststone.engine.rulesets.findings import findings_for


@pytest.mark.parametrize(
    ("pile", "words"),
    [
        (5, "At 5 no move is left."),
        (15, "From 15 you can leave 7."),
        # Taking 999,993 is a move.
        (10**6, "Is 1,000,000 a trap?"),
    ],
)
def test_moves_are_told_only_if_every_choice_was_tried(pile, words):
    setup = INVENT.set_up({Setting.MOVES: "n -> n - i if n mod i = 7", Setting.PILES: "9"})
    assert str(moves_in_words(Spot(findings_for(setup.rules), setup.picture, (pile,)))) == words


def test_listed_moves_are_not_cut_short_by_the_limit():
    setup = INVENT.set_up({Setting.MOVES: "n -> n - i if n mod i = 0", Setting.PILES: "9"})
    spot = Spot(findings_for(setup.rules), setup.picture, (2 * 10_007,))
    assert str(moves_in_words(spot)) == "Is 20,014 a trap?"


def test_work_it_out_says_why_it_cannot_begin():
    setup = INVENT.set_up({Setting.MOVES: "n -> 2n if n < 20", Setting.PILES: "1"})
    walk = work_out(findings_for(setup.rules), setup.picture, setup.start, no_progress)
    assert [str(step_in_words(step)) for step in walk.steps] == [
        "At 0: This game can go round for ever: 0 → 0."
    ]


def test_a_winning_move_that_adds_stones_is_not_called_a_take():
    setup = INVENT.set_up({Setting.MOVES: "a, b -> a + 1, b if a < 1", Setting.PILES: "0, 0"})
    scope = Scope(findings_for(setup.rules), setup.picture, ("a", "b"))
    claim = parse_claim("a >= 0", scope.variables)
    verdict = Verdict.of(check(claim, scope, 3, no_progress))
    assert str(verdict_in_words(verdict, scope, claim)).endswith("A winning move leaves 1 and 0.")
