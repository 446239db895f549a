"""What an exercise says about the traps on a map. In a counting game they are the numbers to say."""

from collections.abc import Sequence
from typing import NamedTuple

from laststone.engine.core.messages import Message, all_of, phrase, sentences
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.rulesets.variants import Setup

LONG_NUMBER = 10_000
"""From here on, a cell of the map may have room only for the last digits."""


class TrapWords(NamedTuple):
    title: str = phrase("Mark the traps")
    invitation: str = phrase("A trap is a losing position. Mark every trap.")

    # In a stage.
    example: str = phrase("{cell} is a trap, so it is marked for you.")
    nothing_marked: str = phrase("Click the traps first.")
    one_cross: str = phrase("The cross is no trap.")
    crosses: str = phrase("The crosses are no traps.")
    hint_to_mark: str = phrase("Every move from {cell} lets me win. So it is a trap!")
    hint_to_clear: str = phrase("{cell} is no trap, because this wins: “{move}”")
    challenge: str = phrase("You say that {cell} is a trap. So I start. Can you beat me?")
    moral: str = phrase("So {cell} is no trap: whoever starts there can win.")
    all_found: str = phrase("You found every trap!")

    # On a worksheet.
    on_paper: str = phrase("A trap is a losing position: whoever must move from it loses. Colour every trap.")
    rule_question: str = phrase("How can you spot a trap? Write your rule.")
    rule: str = phrase("A trap is {in_brief}.")

    # In the table of a class.
    wrongly_marked: str = phrase("{count} of {pupils} marked {position} as a trap.")
    missed: str = phrase("{count} of {pupils} missed the trap at {position}.")
    started_wrongly: str = phrase("{count} of {pupils} chose to start from a trap.")
    left_none: str = phrase("{count} of {pupils} started in the final check, but left no trap.")
    unmarked: str = phrase("Traps that had no mark: {positions}.")


_COUNTING = TrapWords(
    title=phrase("Mark the numbers to say"),
    invitation=phrase("Say the right numbers, and you are sure to win. Mark them all."),
    example=phrase("{cell} is a number to say, so it is marked for you."),
    nothing_marked=phrase("Click the numbers to say first."),
    one_cross=phrase("The cross is not a number to say."),
    crosses=phrase("The crosses are not numbers to say."),
    hint_to_mark=phrase("Say {cell}, and whatever I say next, you can win!"),
    hint_to_clear=phrase("Do not say {cell}, because then this wins for me: “{move}”"),
    challenge=phrase("Suppose that you have said {cell}. So I am next. Can you beat me?"),
    moral=phrase("So {cell} is not a number to say: the next player can win."),
    all_found=phrase("You found every number to say!"),
    on_paper=phrase("Colour every number that makes you sure to win if you say it."),
    rule_question=phrase("How can you spot a number to say? Write your rule."),
    rule=phrase("Say the numbers {in_brief}."),
    wrongly_marked=phrase("{count} of {pupils} marked {position} as a number to say."),
    missed=phrase("{count} of {pupils} missed {position}, which is a number to say."),
    started_wrongly=phrase("{count} of {pupils} chose to start with no number to say in reach."),
    left_none=phrase("{count} of {pupils} started in the final check, but missed the number to say."),
    unmarked=phrase("Numbers to say that had no mark: {positions}."),
)


def trap_words(picture: Picture) -> TrapWords:
    return TrapWords() if picture.numbering.direction > 0 else _COUNTING


def how_to_read_the_map(setup: Setup, cells: Sequence[Position]) -> Message | None:
    """What the cells stand for, where their numbers alone do not say it."""
    cell = cells[0]
    first, last = (setup.picture.numbering.shown(each[0]) for each in (cell, cells[-1]))
    span = Message("The map runs from {first} to {last}.", first=first, last=last)
    axes, others = setup.picture.words.map_axes, cell[2:]
    fixed = phrase("The others are always {sizes}.") if others[1:] else phrase("The third is always {sizes}.")
    parts = (
        span if last >= LONG_NUMBER and not cell[1:] else None,
        Message(axes) if axes and cell[1:] else None,
        Message(fixed, sizes=all_of(others)) if others else None,
        # There, moving to a number is not the same as starting from it.
        Message("Each number is the start of a new game.") if setup.rules.last_move_matters else None,
    )
    return sentences(*parts) if any(parts) else None
