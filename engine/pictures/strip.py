"""A chip on a strip of cells."""

from laststone.engine.core.messages import Message, phrase
from laststone.engine.core.picture import Picture


class Strip(Picture):
    name = "strip"
    rule = (phrase("Move the chip left by {takes}."), phrase("Move one chip left by {takes}."))
    normal_ending = (phrase("Whoever reaches 0 wins."), phrase("Whoever cannot move loses."))
    goal = (phrase("Land on the star to win"), phrase("Don’t land on the poison"))
    standing = (phrase("The chip is on {sizes}."), phrase("The chips are on {sizes}."))
    state = phrase("The chip is on {position}.")
    invitation = (
        phrase("Click a cell to move it left by {takes}."),
        phrase("Move any one chip left. Chip {pile} can move {takes}."),
    )
    verb = phrase("Move")
    button = phrase("Move {take}")
    short_button = "−{take}"
    move = (
        phrase("Move {take} and land on {left}."),
        phrase("Move chip {pile} by {take} and land on {left}."),
    )
    better = (
        phrase("Moving {take} lands on {left}, {why}."),
        phrase("Moving chip {pile} by {take} lands on {left}, {why}."),
    )
    did = phrase("moved {take}")
    result = (phrase("on {left}"), phrase("pile {pile} now {left}"))
    report = (
        phrase("{player} {did} and landed on {left}."),
        phrase("{player} moved chip {pile} by {take} and landed on {left}."),
    )
    allowed = phrase("You cannot move {take}. You can move {takes}.")
    at_most = phrase("You can move at most {limit}.")
    too_far = phrase("Moving {take} from cell {size} would leave the strip.")
    backwards = phrase("The chip must move to the left.")
    marking = (
        phrase("From {first} to {last}, mark every position where the player who must move loses."),
        phrase(
            "{others} Add one more chip, on a cell from {first} to {last}. "
            "Mark every cell for which the player who must move loses."
        ),
    )

    def goal_in_words(self, piles: int, *, misere: bool) -> Message:
        return self.say((self if piles == 1 else Picture).goal[misere])
