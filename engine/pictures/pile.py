"""Stones in piles."""

from laststone.engine.core.messages import QT_TRANSLATE_NOOP, Message, in_turn, sentences
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position


class Pile(Picture):
    name = "pile"
    rule = (
        QT_TRANSLATE_NOOP("engine", "Take {takes} on your turn."),
        QT_TRANSLATE_NOOP("engine", "Take {takes} from one pile on your turn."),
    )
    normal_ending = (QT_TRANSLATE_NOOP("engine", "Whoever takes the last stone wins."),) * 2
    misere_ending = (QT_TRANSLATE_NOOP("engine", "Whoever takes the last stone loses."),) * 2
    goal = (
        QT_TRANSLATE_NOOP("engine", "Take the last stone to win"),
        QT_TRANSLATE_NOOP("engine", "Don’t take the last stone"),
    )
    standing = (
        QT_TRANSLATE_NOOP("engine", "There are {sizes} stones."),
        QT_TRANSLATE_NOOP("engine", "The piles hold {sizes} stones."),
    )
    state = QT_TRANSLATE_NOOP("engine", "{position} stones left.")
    invitation = (
        QT_TRANSLATE_NOOP("engine", "Take {takes} from the top."),
        QT_TRANSLATE_NOOP("engine", "Take from any one pile. Pile {pile} allows {takes}."),
    )
    verb = QT_TRANSLATE_NOOP("engine", "Take")
    button = QT_TRANSLATE_NOOP("engine", "Take {take}")
    short_button = "{take}"
    move = (
        QT_TRANSLATE_NOOP("engine", "Take {take} and leave {left}."),
        QT_TRANSLATE_NOOP("engine", "Take {take} from pile {pile} and leave {left} there."),
    )
    better = (
        QT_TRANSLATE_NOOP("engine", "Taking {take} leaves {left}, {why}."),
        QT_TRANSLATE_NOOP("engine", "Taking {take} from pile {pile} leaves {left}, {why}."),
    )
    did = QT_TRANSLATE_NOOP("engine", "took {take}")
    result = (
        QT_TRANSLATE_NOOP("engine", "{left} left"),
        QT_TRANSLATE_NOOP("engine", "pile {pile} now {left}"),
    )
    last_move = QT_TRANSLATE_NOOP("engine", "{player} took the last stone.")
    allowed = QT_TRANSLATE_NOOP("engine", "You cannot take {take}. You can take {takes}.")
    at_most = QT_TRANSLATE_NOOP("engine", "That would take {take}. You can take at most {limit}.")
    too_far = QT_TRANSLATE_NOOP("engine", "You cannot take {take} from a pile of {size}.")
    backwards = QT_TRANSLATE_NOOP("engine", "You must take at least one stone.")
    marks_legend = (QT_TRANSLATE_NOOP("engine", "Click a marked stone to leave a losing position."),) * 2
    answer_legend = (
        QT_TRANSLATE_NOOP("engine", "Without a marked stone and those after it, the position is losing."),
    ) * 2
    marking = (
        QT_TRANSLATE_NOOP(
            "engine", "From {first} to {last}, mark every position where the player who must move loses."
        ),
        QT_TRANSLATE_NOOP(
            "engine",
            "{others} Add one more pile, of {first} to {last} stones. "
            "Mark every size for which the player who must move loses.",
        ),
    )

    def position_in_words(self, position: Position) -> Message:
        return (
            Message(QT_TRANSLATE_NOOP("engine", "There is one stone."))
            if position == (1,)
            else super().position_in_words(position)
        )

    def others_in_words(self, position: Position) -> Message:
        if len(position) > 1:
            return self.position_in_words(position)
        return Message(QT_TRANSLATE_NOOP("engine", "There is a pile of {size}."), size=position[0])

    def state_in_words(self, position: Position) -> Message:
        return (
            Message(QT_TRANSLATE_NOOP("engine", "One stone left."))
            if position == (1,)
            else super().state_in_words(position)
        )

    def groups_in_words(self, pile: int, size: int, *, misere: bool) -> Message:
        if not misere:
            return _rows(pile, size)
        if pile == 1:
            return Message(QT_TRANSLATE_NOOP("engine", "Only the last stone is left, and it must be taken."))
        aside = QT_TRANSLATE_NOOP(
            "engine", "Set aside the last stone, which nobody wants. That leaves {others}."
        )
        return sentences(Message(aside, others=pile - 1), _rows(pile - 1, size))

    def replies_in_words(self, losing: int, size: int, *, mine: bool) -> Message | None:
        if losing < size:
            return None
        return Message(
            QT_TRANSLATE_NOOP(
                "engine",
                "Whatever your opponent takes, take enough to make {size} between you. You leave {landings}.",
            )
            if mine
            else QT_TRANSLATE_NOOP(
                "engine",
                "Whatever you take, your opponent can take enough to make {size} between you, "
                "and leave {landings}.",
            ),
            size=size,
            landings=in_turn(range(losing - size, -1, -size)),
        )

    def groups_nudge(self, size: int, *, misere: bool) -> Message:
        return Message(
            QT_TRANSLATE_NOOP("engine", "Set the last stone aside, and think in groups of {size}.")
            if misere
            else QT_TRANSLATE_NOOP("engine", "Think in groups of {size}."),
            size=size,
        )


def _rows(stones: int, size: int) -> Message:
    count, extra = divmod(stones, size)
    rows = Message(
        QT_TRANSLATE_NOOP("engine", "one group of {size}")
        if count == 1
        else QT_TRANSLATE_NOOP("engine", "{count} groups of {size}"),
        count=count,
        size=size,
    )
    if count == 0:
        template = QT_TRANSLATE_NOOP("engine", "{stones} is less than a group of {size}.")
    elif extra == 0:
        template = QT_TRANSLATE_NOOP("engine", "{stones} is {rows}, with none over.")
    else:
        template = QT_TRANSLATE_NOOP("engine", "{stones} is {rows}, and {extra} more.")
    return Message(template, stones=stones, rows=rows, size=size, extra=extra)
