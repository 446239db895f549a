"""What a cell of the map can be marked as."""

from enum import IntEnum


class Mark(IntEnum):
    """The first two equal the codes of a verdict, and the last three the low bytes of the other codes."""

    PLAIN = 0
    """Not marked; or, where the traps are shown, not a trap."""
    TRAP = 1
    GUESSED_TRAP = 2
    GUESSED_SAFE = 3
    """Guessed not to be a trap."""
    RIGHT_TRAP = 4
    RIGHT_SAFE = 5
    WRONG_TRAP = 6
    """Guessed to be a trap, which it is not."""
    WRONG_SAFE = 7
    STRUCK_OUT = 8
    """Shown not to be a trap."""
    REACHED = 9
    """One move away from the cell in question."""
    JUST_STRUCK_OUT = 10
    NOT_KNOWN = 0xFD
    PENDING = 0xFE
    ABSENT = 0xFF

    @property
    def says_trap(self) -> bool:
        return self in (Mark.TRAP, Mark.GUESSED_TRAP, Mark.RIGHT_TRAP, Mark.WRONG_TRAP)

    def after_click(self) -> "Mark":
        """A click marks a trap, a second marks "no trap", and a third clears the cell."""
        if self is Mark.PLAIN:
            return Mark.GUESSED_TRAP
        return Mark.GUESSED_SAFE if self.says_trap else Mark.PLAIN

    def checked(self, is_trap: bool) -> "Mark":
        """This guess with a tick or a cross."""
        if self.says_trap:
            return Mark.RIGHT_TRAP if is_trap else Mark.WRONG_TRAP
        return Mark.WRONG_SAFE if is_trap else Mark.RIGHT_SAFE
