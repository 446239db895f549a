"""What every family of games can rely on."""

import copy
import pickle
from dataclasses import dataclass

import pytest

from laststone.engine import InputError, solve
from laststone.engine.core.menu import ListedMenu
from laststone.engine.core.messages import Message, sentences
from laststone.engine.core.moves import Move, Turn
from laststone.engine.core.positions import PositionWithMemory
from laststone.engine.pictures.pile import STONES
from laststone.engine.rulesets.catalogue import VARIANTS


def test_moves_that_are_not_dataclasses_are_not_all_equal():
    class Step(Move):
        def __init__(self, length):
            self.length = length

    assert Step(1) != Step(2)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_copy_of_a_position_keeps_its_memory(duplicate):
    position = duplicate(PositionWithMemory((5, 7), (2,)))
    assert (tuple(position), position.memory) == ((5, 7), (2,))


@pytest.mark.parametrize(
    ("before", "after", "pile", "size_left"),
    [
        ((3,), (), 0, 0),
        ((3, 5), (3,), 1, 0),
        ((3, 0), (3,), 1, 0),
        ((3, 5, 7), (3, 7), 1, 0),
        ((3, 5, 2), (5, 2), 0, 0),
        ((3, 5), (4, 2), 1, 2),
        ((3, 5), (3, 9), 1, 9),
        ((2, 8), (2, 1, 7), 1, 1),
    ],
)
def test_a_turn_names_its_pile(before, after, pile, size_left):
    turn = Turn(before, Move(), after)
    assert (turn.pile, turn.size_left) == (pile, size_left)


def test_a_move_that_drops_a_pile_can_be_picked():
    @dataclass(frozen=True)
    class Drop(Move):
        pile: int

    turns = [Turn((3, 5), Drop(0), (5,)), Turn((3, 5), Drop(1), (3,))]
    menu = ListedMenu((3, 5), turns, STONES.words, Message("Take a whole pile."))
    assert [menu.move_leaving(pile, 0) for pile in menu.ways] == [Drop(0), Drop(1)]
    assert (menu.choice_of(Drop(1)), menu.landing(Drop(1))) == ((1, 5), (1, 0))


def test_no_sentences_make_no_text():
    assert str(sentences(None)) == str(sentences()) == ""


@pytest.mark.parametrize("name", ["wythoff", "kayles", "fibonacci-nim"])
def test_the_library_solves_only_its_own_rules(name):
    setup = VARIANTS[name].set_up()
    with pytest.raises(InputError, match="must be rules"):
        solve(setup.rules, setup.start)
