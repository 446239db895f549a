"""How a player picks a move of a piece: by its square, or on a very large board by a button."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from laststone.engine.core.menu import ButtonText, MoveMenu
from laststone.engine.core.messages import Message
from laststone.engine.core.positions import Position
from laststone.engine.rulesets.invented.moves import Change
from laststone.engine.rulesets.invented.pieces import Piece, Step, direction_in_words, distance_in_words


@dataclass(frozen=True)
class PieceMenu(MoveMenu):
    """The jumps are one way, and the number picks one. Each slide is a way, and the number says how far."""

    piece: Piece
    position: Position

    @staticmethod
    def move_to(across: int, up: int) -> Change:
        """The move, legal or not, that a click on that square asks for. `allows` says whether it is lit."""
        return Change(0, 2, (across, up))

    def furthest_squares(self) -> Iterator[Position]:
        """Where each jump lands, and where each slide ends."""
        repeats = ((step, step.most_repeats(*self.position)) for step in self.piece.steps)
        return (self._repeating(step, count).numbers for step, count in repeats if count)

    @cached_property
    def _steps(self) -> list[list[Step]]:
        """Those of each way."""
        jumps = [step for step in self.piece.steps if not step.slides]
        slides = [[step] for step in self.piece.steps if step.slides]
        return [jumps, *slides] if jumps else slides

    def _slide(self, way: int) -> Step | None:
        return self._steps[way][0] if self._steps[way][0].slides else None

    @property
    def ways(self) -> list[int]:
        return [way for way in range(len(self._steps)) if self.largest_number(way)]

    @property
    def way_buttons(self) -> Mapping[int, ButtonText]:
        buttons = {}
        for way in range(len(self._steps)) if self._steps[1:] else ():
            if slide := self._slide(way):
                name = Message("Slide {direction}", direction=direction_in_words(*slide.square))
                buttons[way] = ButtonText(name, f"{_in_arrows(slide)}…")
            else:
                buttons[way] = ButtonText(Message("Jump"), Message("Jump"))
        return buttons

    def button_numbers(self, way: int) -> range:
        return range(1, (self.largest_number(way) if self._slide(way) else len(self._steps[way])) + 1)

    def number_button(self, way: int, number: int) -> ButtonText:
        if self._slide(way):
            return super().number_button(way, number)
        jump = self._steps[way][number - 1]
        return ButtonText(distance_in_words(*jump.square), _in_arrows(jump))

    def largest_number(self, way: int) -> int:
        if slide := self._slide(way):
            return slide.most_repeats(*self.position)
        jumps = enumerate(self._steps[way], 1)
        return max((number for number, jump in jumps if jump.most_repeats(*self.position)), default=0)

    def move_for(self, way: int, number: int) -> Change:
        if slide := self._slide(way):
            return self._repeating(slide, number)
        jumps = self._steps[way]
        return (
            self._repeating(jumps[number - 1], 1)
            if 0 < number <= len(jumps)
            else self.move_to(*self.position)
        )

    def _repeating(self, step: Step, count: int) -> Change:
        across, up = self.position
        return self.move_to(across - count * step.left, up - count * step.down)

    def choice_of(self, move: Change) -> tuple[int, int]:
        # Slides come first, so that a jump which a slide includes does not break the slide's run of numbers.
        for way, steps in reversed(list(enumerate(self._steps))):
            for number, step in enumerate(steps, 1):
                if count := self._repeats(step, move):
                    return way, count if step.slides else number
        return 0, 0

    def _repeats(self, step: Step, move: Change) -> int:
        """How many of that step make the move, or 0 if no number that is allowed does."""
        left, down = self.position[0] - move.numbers[0], self.position[1] - move.numbers[1]
        count = (left + down) // (step.left + step.down)
        fits = (count * step.left, count * step.down) == (left, down)
        return count if fits and 0 < count <= step.most_repeats(*self.position) else 0

    def allows(self, move: Change) -> bool:
        return self.choice_of(move)[1] > 0

    def objection(self, move: Change) -> Message | None:
        if self.allows(move):
            return None
        if min(move.numbers) < 0:
            return Message("That would leave the board.")
        return Message("The piece cannot go there. Choose a square with a dot.")

    def invitation(self, way: int) -> Message:
        return Message("Click a dot, or drag the piece to one.")


def _in_arrows(step: Step) -> str:
    """Such as "←2 ↓1"."""
    parts = (("←", step.left), ("→", -step.left), ("↓", step.down), ("↑", -step.down))
    return " ".join(f"{arrow}{count}" for arrow, count in parts if count > 0)
