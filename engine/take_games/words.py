"""The words for taking a number of stones."""

from dataclasses import replace
from typing import ClassVar

from laststone.engine.core.messages import Message
from laststone.engine.core.moves import MoveWords, Turn
from laststone.engine.core.phrasebook import Phrasebook, Template
from laststone.engine.take_games.take import Take
from laststone.engine.takes.in_words import takes_in_words
from laststone.engine.takes.offer import Offer


class TakeWords(Phrasebook):
    rule: ClassVar[Template]
    invitation: ClassVar[Template]
    submit_text: ClassVar[str]
    button: ClassVar[str]
    short_button = "{take}"
    one_pile_move: ClassVar[MoveWords]
    several_piles_move: ClassVar[MoveWords]

    # Why a take is refused.
    not_a_take: ClassVar[str]
    above_the_largest: ClassVar[str]
    more_than_is_left: ClassVar[str]
    below_one: ClassVar[str]

    def describe(self, turn: Turn) -> MoveWords:
        move, shown = turn.move, self.numbering.shown
        if not isinstance(move, Take):
            return super().describe(turn)
        words = self.several_piles_move if turn.before[1:] else replace(self.one_pile_move, number=move.take)
        return words.given(take=move.take, pile=move.pile + 1, left=shown(turn.after[move.pile]))

    def objection(self, offer: Offer, take: int) -> Message:
        """Why a take that is not on offer is refused."""
        largest = offer.takes.largest
        if take <= 0:
            return Message(self.below_one)
        if largest is not None and largest <= offer.most and take > largest:
            return Message(self.above_the_largest, take=take, limit=largest)
        if take > offer.most:
            return self.say(self.more_than_is_left, take=take, size=offer.most)
        return Message(self.not_a_take, take=take, takes=takes_in_words(offer.takes))

    # The strategy of groups, for takes of 1 to size - 1. Each is None where the picture cannot tell it.

    def groups_in_words(self, pile: int, size: int, *, misere: bool) -> Message | None:
        """Says how the pile divides: "10 is 2 groups of 4, and 2 more"."""
        return None

    def replies_in_words(self, losing: int, size: int, *, mine: bool) -> Message | None:
        """Says how to answer each move from the pile `losing`. With `mine`, it is the reader who answers."""
        return None

    def groups_nudge(self, size: int, *, misere: bool) -> Message | None:
        """A first hint: "Think in groups of 4"."""
        return None

    def losing_piles_in_words(self, size: int, *, misere: bool) -> Message:
        """What the losing piles have in common: "a multiple of 4"."""
        return Message("one more than a multiple of {size}" if misere else "a multiple of {size}", size=size)
