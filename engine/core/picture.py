"""How each picture speaks of moves: stones are taken, a chip is moved, numbers are said."""

from typing import NamedTuple

from laststone.engine.core.messages import QT_TRANSLATE_NOOP
from laststone.engine.rulesets.variants import Picture


class Voice(NamedTuple):
    rule: str
    rule_for_several: str
    normal_ending: str
    move: str
    move_of_several: str
    allowed: str
    at_most: str
    too_far: str
    backwards: str
    better: str
    better_of_several: str


VOICES = {
    Picture.PILE: Voice(
        rule=QT_TRANSLATE_NOOP("engine", "Take {takes} on your turn."),
        rule_for_several=QT_TRANSLATE_NOOP("engine", "Take {takes} from one pile on your turn."),
        normal_ending=QT_TRANSLATE_NOOP("engine", "Whoever takes the last stone wins."),
        move=QT_TRANSLATE_NOOP("engine", "Take {take} and leave {left}."),
        move_of_several=QT_TRANSLATE_NOOP("engine", "Take {take} from pile {pile} and leave {left} there."),
        allowed=QT_TRANSLATE_NOOP("engine", "You cannot take {take}. You can take {takes}."),
        at_most=QT_TRANSLATE_NOOP("engine", "You can take at most {limit}."),
        too_far=QT_TRANSLATE_NOOP("engine", "You cannot take {take} from a pile of {size}."),
        backwards=QT_TRANSLATE_NOOP("engine", "You must take at least one stone."),
        better=QT_TRANSLATE_NOOP("engine", "Taking {take} leaves {left}, {why}."),
        better_of_several=QT_TRANSLATE_NOOP("engine", "Taking {take} from pile {pile} leaves {left}, {why}."),
    ),
    Picture.STRIP: Voice(
        rule=QT_TRANSLATE_NOOP("engine", "Move the chip left by {takes}."),
        rule_for_several=QT_TRANSLATE_NOOP("engine", "Move one chip left by {takes}."),
        normal_ending=QT_TRANSLATE_NOOP("engine", "Whoever reaches 0 wins."),
        move=QT_TRANSLATE_NOOP("engine", "Move {take} and land on {left}."),
        move_of_several=QT_TRANSLATE_NOOP("engine", "Move chip {pile} by {take} and land on {left}."),
        allowed=QT_TRANSLATE_NOOP("engine", "You cannot move {take}. You can move {takes}."),
        at_most=QT_TRANSLATE_NOOP("engine", "You can move at most {limit}."),
        too_far=QT_TRANSLATE_NOOP("engine", "Moving {take} from cell {size} would leave the strip."),
        backwards=QT_TRANSLATE_NOOP("engine", "The chip must move to the left."),
        better=QT_TRANSLATE_NOOP("engine", "Moving {take} lands on {left}, {why}."),
        better_of_several=QT_TRANSLATE_NOOP("engine", "Moving chip {pile} by {take} lands on {left}, {why}."),
    ),
    Picture.COUNT: Voice(
        rule=QT_TRANSLATE_NOOP("engine", "Add {takes} on your turn."),
        rule_for_several=QT_TRANSLATE_NOOP("engine", "Add {takes} on your turn."),
        normal_ending=QT_TRANSLATE_NOOP("engine", "Whoever says {target} wins."),
        move=QT_TRANSLATE_NOOP("engine", "Add {take} and say {left}."),
        move_of_several=QT_TRANSLATE_NOOP("engine", "Add {take} and say {left}."),
        allowed=QT_TRANSLATE_NOOP("engine", "You cannot add {take}. You can add {takes}."),
        at_most=QT_TRANSLATE_NOOP("engine", "You can add at most {limit}."),
        too_far=QT_TRANSLATE_NOOP("engine", "Adding {take} would go past {target}."),
        backwards=QT_TRANSLATE_NOOP("engine", "The count must go up."),
        better=QT_TRANSLATE_NOOP("engine", "Adding {take} reaches {left}, {why}."),
        better_of_several=QT_TRANSLATE_NOOP("engine", "Adding {take} reaches {left}, {why}."),
    ),
}
