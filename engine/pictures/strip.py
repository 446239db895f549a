"""A chip on a strip of cells."""

from dataclasses import replace

from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.moves import MoveWords
from laststone.engine.core.phrasebook import LAST_MOVE_GOALS
from laststone.engine.take_games.words import TakeWords


class StripWords(TakeWords):
    rule = (phrase("Move the chip left by {takes}."), phrase("Move one chip left by {takes}."))
    normal_ending = (phrase("Whoever reaches 0 wins."), phrase("Whoever cannot move loses."))
    goals = (
        (phrase("Land on the star to win"), LAST_MOVE_GOALS[0]),
        (phrase("Don’t land on the poison"), LAST_MOVE_GOALS[1]),
    )
    position_sentence = (phrase("The chip is on {sizes}."), phrase("The chips are on {sizes}."))
    status_line = phrase("The chip is on {position}.")
    invitation = (
        phrase("Click a cell to move it left by {takes}."),
        phrase("Move any one chip left. Chip {pile} can move {takes}."),
    )
    submit_text = phrase("Move")
    button = phrase("Move {take}")
    short_button = "−{take}"
    one_pile_move = MoveWords(
        instruction=Message("Move {take} and land on {left}."),
        brief=Message("{take}"),
        did=Message("moved {take}"),
        result=Message("on {left}"),
        report=Message("{player} {did} and landed on {left}."),
        better=Message("Moving {take} lands on {left}, {why}."),
    )
    several_piles_move = replace(
        one_pile_move,
        instruction=Message("Move chip {pile} by {take} and land on {left}."),
        brief=Message("{take} from pile {pile}"),
        result=Message("pile {pile} now {left}"),
        report=Message("{player} moved chip {pile} by {take} and landed on {left}."),
        better=Message("Moving chip {pile} by {take} lands on {left}, {why}."),
    )
    not_a_take = phrase("You cannot move {take}. You can move {takes}.")
    above_the_largest = phrase("You can move at most {limit}.")
    more_than_is_left = phrase("Moving {take} from cell {size} would leave the strip.")
    below_one = phrase("The chip must move to the left.")
    map_axes = phrase("The first chip’s cell is counted across, and the second’s up.")
