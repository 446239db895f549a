"""Stones in piles."""

from dataclasses import replace

from laststone.engine.core.messages import Message, as_steps, phrase, sentences
from laststone.engine.core.moves import MoveWords
from laststone.engine.core.numbering import Numbering
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.take_games.words import TakeWords


class PileWords(TakeWords):
    rule = (phrase("Take {takes} on your turn."), phrase("Take {takes} from one pile on your turn."))
    normal_ending = phrase("Whoever takes the last stone wins.")
    misere_ending = phrase("Whoever takes the last stone loses.")
    goals = (phrase("Take the last stone to win"), phrase("Don’t take the last stone"))
    position_sentence = (phrase("There are {sizes} stones."), phrase("The piles hold {sizes} stones."))
    status_line = phrase("{position} stones left.")
    invitation = (
        phrase("Take {takes}: click a stone or a button."),
        phrase("Take from any one pile. Pile {pile} allows {takes}."),
    )
    submit_text = phrase("Take")
    button = phrase("Take {take}")
    one_pile_move = MoveWords(
        instruction=Message("Take {take} and leave {left}."),
        brief=Message("{take}"),
        did=Message("took {take}"),
        result=Message("{left} left"),
        report=Message("{player} {did} and left {left}."),
        better=Message("Taking {take} leaves {left}, {why}."),
        label=Message("Take {take}, leave {left}"),
        past_label=Message("Took {take}, left {left}"),
    )
    several_piles_move = replace(
        one_pile_move,
        instruction=Message("Take {take} from pile {pile} and leave {left} there."),
        brief=Message("{take} from pile {pile}"),
        result=Message("pile {pile} now {left}"),
        report=Message("{player} {did} from pile {pile} and left {left} there."),
        better=Message("Taking {take} from pile {pile} leaves {left}, {why}."),
    )
    last_move = phrase("{player} took the last stone.")
    not_a_take = phrase("You cannot take {take}. You can take {takes}.")
    above_the_largest = phrase("That would take {take}. You can take at most {limit}.")
    more_than_is_left = phrase("You cannot take {take} from a pile of {size}.")
    below_one = phrase("You must take at least one stone.")
    marks_legend = phrase("Click a marked stone to leave a trap: a losing position.")

    def position_in_words(self, position: Position) -> Message:
        return Message("There is one stone.") if position == (1,) else super().position_in_words(position)

    def status(self, position: Position) -> Message:
        return Message("One stone left.") if position == (1,) else super().status(position)

    def groups_in_words(self, pile: int, size: int, *, misere: bool) -> Message:
        if not misere:
            return _rows(pile, size)
        if pile == 1:
            return Message("Only the last stone is left, and it must be taken.")
        aside = phrase("Set aside the last stone, which nobody wants. That leaves {others}.")
        return sentences(Message(aside, others=pile - 1), _rows(pile - 1, size))

    def replies_in_words(self, losing: int, size: int, *, mine: bool) -> Message:
        return Message(
            "Whatever your opponent takes, take enough to make {size} between you. You leave {landings}."
            if mine
            else "Whatever you take, your opponent can take enough to make {size} between you, "
            "and leave {landings}.",
            size=size,
            landings=as_steps(range(losing - size, -1, -size)),
        )

    def groups_nudge(self, size: int, *, misere: bool) -> Message:
        return Message(
            "Set the last stone aside, and think in groups of {size}."
            if misere
            else "Think in groups of {size}.",
            size=size,
        )


STONES = Picture("pile", PileWords(Numbering()))
"""The picture in which any game of piles can be told."""


def _rows(stones: int, size: int) -> Message:
    count, extra = divmod(stones, size)
    rows = Message(
        "one group of {size}" if count == 1 else "{count} groups of {size}", count=count, size=size
    )
    if count == 0:
        template = phrase("{stones} is less than a group of {size}.")
    elif extra == 0:
        template = phrase("{stones} is {rows}, with none over.")
    else:
        template = phrase("{stones} is {rows}, and {extra} more.")
    return Message(template, stones=stones, rows=rows, size=size, extra=extra)
