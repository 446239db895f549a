"""Stones in piles."""

from laststone.engine.core.messages import Message, in_turn, phrase, sentences
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position


class Pile(Picture):
    name = "pile"
    rule = (phrase("Take {takes} on your turn."), phrase("Take {takes} from one pile on your turn."))
    normal_ending = (phrase("Whoever takes the last stone wins."),) * 2
    misere_ending = (phrase("Whoever takes the last stone loses."),) * 2
    goal = (phrase("Take the last stone to win"), phrase("Don’t take the last stone"))
    standing = (phrase("There are {sizes} stones."), phrase("The piles hold {sizes} stones."))
    state = phrase("{position} stones left.")
    invitation = (
        phrase("Take {takes}: click a stone or a button."),
        phrase("Take from any one pile. Pile {pile} allows {takes}."),
    )
    verb = phrase("Take")
    button = phrase("Take {take}")
    short_button = "{take}"
    move = (
        phrase("Take {take} and leave {left}."),
        phrase("Take {take} from pile {pile} and leave {left} there."),
    )
    better = (
        phrase("Taking {take} leaves {left}, {why}."),
        phrase("Taking {take} from pile {pile} leaves {left}, {why}."),
    )
    did = phrase("took {take}")
    result = (phrase("{left} left"), phrase("pile {pile} now {left}"))
    report = (
        phrase("{player} {did} and left {left}."),
        phrase("{player} {did} from pile {pile} and left {left} there."),
    )
    last_move = phrase("{player} took the last stone.")
    allowed = phrase("You cannot take {take}. You can take {takes}.")
    at_most = phrase("That would take {take}. You can take at most {limit}.")
    too_far = phrase("You cannot take {take} from a pile of {size}.")
    backwards = phrase("You must take at least one stone.")
    marks_legend = (phrase("Click a marked stone to leave a losing position."),) * 2
    answer_legend = (phrase("Without a marked stone and those after it, the position is losing."),) * 2
    marking = (
        phrase("From {first} to {last}, mark every position where the player who must move loses."),
        phrase(
            "{others} Add one more pile, of {first} to {last} stones. "
            "Mark every size for which the player who must move loses."
        ),
    )

    def position_in_words(self, position: Position) -> Message:
        return Message("There is one stone.") if position == (1,) else super().position_in_words(position)

    def others_in_words(self, position: Position) -> Message:
        if len(position) > 1:
            return self.position_in_words(position)
        return Message("There is a pile of {size}.", size=position[0])

    def state_in_words(self, position: Position) -> Message:
        return Message("One stone left.") if position == (1,) else super().state_in_words(position)

    def groups_in_words(self, pile: int, size: int, *, misere: bool) -> Message:
        if not misere:
            return _rows(pile, size)
        if pile == 1:
            return Message("Only the last stone is left, and it must be taken.")
        aside = phrase("Set aside the last stone, which nobody wants. That leaves {others}.")
        return sentences(Message(aside, others=pile - 1), _rows(pile - 1, size))

    def replies_in_words(self, losing: int, size: int, *, mine: bool) -> Message | None:
        if losing < size:
            return None
        return Message(
            "Whatever your opponent takes, take enough to make {size} between you. You leave {landings}."
            if mine
            else "Whatever you take, your opponent can take enough to make {size} between you, "
            "and leave {landings}.",
            size=size,
            landings=in_turn(range(losing - size, -1, -size)),
        )

    def groups_nudge(self, size: int, *, misere: bool) -> Message:
        return Message(
            "Set the last stone aside, and think in groups of {size}."
            if misere
            else "Think in groups of {size}.",
            size=size,
        )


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
