"""A menu whose numbers come from sets of takes, which may be far too large to list."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from laststone.engine.core.menu import ButtonText, MoveMenu
from laststone.engine.core.messages import Message
from laststone.engine.core.positions import Position
from laststone.engine.take_games.words import TakeWords
from laststone.engine.takes.in_words import takes_that_fit
from laststone.engine.takes.offer import Offer


@dataclass(frozen=True)
class OfferMenu(MoveMenu):
    """Each way allows the takes of an `Offer`, and the number that a player picks is one of them."""

    position: Position
    words: TakeWords

    @abstractmethod
    def offer(self, way: int) -> Offer:
        """The numbers that make a legal move in that way."""

    @property
    def submit_text(self) -> Message:
        return Message(self.words.submit_text)

    def button_numbers(self, way: int) -> Iterable[int]:
        return self.offer(way).takes

    def number_button(self, way: int, number: int) -> ButtonText:
        return ButtonText(
            Message(self.words.button, take=number), Message(self.words.short_button, take=number)
        )

    def largest_number(self, way: int) -> int:
        return self.offer(way).largest or 0

    def next_number(self, way: int, number: int, *, larger: bool) -> int | None:
        return self.offer(way).above(number) if larger else self.offer(way).at_most(number - 1)

    def invitation(self, way: int) -> Message:
        takes = takes_that_fit(*self.offer(way))
        return self.words.say(self.words.invitation, len(self.position), takes=takes, pile=way + 1)
