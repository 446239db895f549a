"""A chip on a strip of cells."""

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message
from laststone.engine.core.picture import Picture


class Strip(Picture):
    name = "strip"
    rule = (
        QT_TRANSLATE_NOOP("engine", "Move the chip left by {takes}."),
        QT_TRANSLATE_NOOP("engine", "Move one chip left by {takes}."),
    )
    normal_ending = (
        QT_TRANSLATE_NOOP("engine", "Whoever reaches 0 wins."),
        QT_TRANSLATE_NOOP("engine", "Whoever cannot move loses."),
    )
    goal = (
        QT_TRANSLATE_NOOP("engine", "Land on the star to win"),
        QT_TRANSLATE_NOOP("engine", "Don’t land on the poison"),
    )
    standing = (
        QT_TRANSLATE_NOOP("engine", "The chip is on {sizes}."),
        QT_TRANSLATE_NOOP("engine", "The chips are on {sizes}."),
    )
    state = QT_TRANSLATE_NOOP("engine", "The chip is on {position}.")
    invitation = (
        QT_TRANSLATE_NOOP("engine", "Click a cell to move it left by {takes}."),
        QT_TRANSLATE_NOOP("engine", "Move any one chip left. Chip {pile} can move {takes}."),
    )
    verb = QT_TRANSLATE_NOOP("engine", "Move")
    button = QT_TRANSLATE_NOOP("engine", "Move {take}")
    short_button = "−{take}"
    move = (
        QT_TRANSLATE_NOOP("engine", "Move {take} and land on {left}."),
        QT_TRANSLATE_NOOP("engine", "Move chip {pile} by {take} and land on {left}."),
    )
    better = (
        QT_TRANSLATE_NOOP("engine", "Moving {take} lands on {left}, {why}."),
        QT_TRANSLATE_NOOP("engine", "Moving chip {pile} by {take} lands on {left}, {why}."),
    )
    did = QT_TRANSLATE_NOOP("engine", "moved {take}")
    result = (QT_TRANSLATE_NOOP("engine", "on {left}"), QT_TRANSLATE_NOOP("engine", "pile {pile} now {left}"))
    allowed = QT_TRANSLATE_NOOP("engine", "You cannot move {take}. You can move {takes}.")
    at_most = QT_TRANSLATE_NOOP("engine", "You can move at most {limit}.")
    too_far = QT_TRANSLATE_NOOP("engine", "Moving {take} from cell {size} would leave the strip.")
    backwards = QT_TRANSLATE_NOOP("engine", "The chip must move to the left.")
    marking = (
        QT_TRANSLATE_NOOP(
            "engine", "From {first} to {last}, mark every position where the player who must move loses."
        ),
        QT_TRANSLATE_NOOP(
            "engine",
            "{others} Add one more chip, on a cell from {first} to {last}. "
            "Mark every cell for which the player who must move loses.",
        ),
    )

    def goal_in_words(self, piles: int, *, misere: bool) -> Message:
        return self.say((self if piles == 1 else Picture).goal[misere])
