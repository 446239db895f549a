"""The one family of errors that the engine raises."""

from laststone.engine.core.messages import Argument, Message, phrase


class LastStoneError(Exception):
    """The base of the engine's errors. `message` names the cause."""

    def __init__(self, template: str, /, **arguments: Argument) -> None:
        super().__init__(template)
        self.message = Message(template, **arguments)

    def __str__(self) -> str:
        return str(self.message)


class InputError(LastStoneError, ValueError):
    """Input that is mistaken, or past a limit of size or nesting."""


class TextError(InputError):
    """A mistake in typed text, at the character with index `offset`."""

    def __init__(self, template: str, offset: int = 0, /, **arguments: Argument) -> None:
        super().__init__(template, **arguments)
        self.offset = offset

    def at(self, place: Argument) -> "TextError":
        """The same mistake, saying for which values it arose."""
        return TextError("At {place}: {cause}", self.offset, place=place, cause=self.message)


class TooNewError(InputError):
    """Written by a later release. It is not damaged, and must be left as it is."""


class NotKnownError(LastStoneError):
    """A fair question whose answer lies beyond the computing limits."""


class CircleError(InputError, NotKnownError):
    """A position can come round again. That is a mistake in the rules, and it leaves the winner unknown."""

    TEMPLATE = phrase("This game can go round for ever: {circle}.")
