"""Counting up to a target, which is `last`. The pile is what remains to be counted."""

from collections.abc import Mapping
from typing import Self

from laststone.engine.core.messages import Message, in_turn, phrase, sentences
from laststone.engine.core.picture import ROW, Picture
from laststone.engine.core.positions import Position

_SQUARE = ROW * ROW


class Count(Picture):
    name = "count"
    has_target = True
    rule = (phrase("Add {takes} on your turn."),) * 2
    normal_ending = (phrase("Whoever says {target} wins."),) * 2
    misere_ending = (phrase("Whoever says {target} loses."),) * 2
    goal = (phrase("Say {target} to win"), phrase("Don’t say {target}"))
    standing = (phrase("The last number said was {sizes}."),) * 2
    state = phrase("The count is {position}.")
    invitation = (phrase("Add {takes}: click the number that you say."),) * 2
    verb = phrase("Add")
    button = phrase("Add {take}")
    short_button = "+{take}"
    move = (phrase("Add {take} and say {left}."),) * 2
    better = (phrase("Adding {take} reaches {left}, {why}."),) * 2
    did = phrase("added {take}")
    result = (phrase("said {left}"),) * 2
    report = (phrase("{player} {did} and said {left}."),) * 2
    last_move = phrase("{player} said {target}.")
    allowed = phrase("You cannot add {take}. You can add {takes}.")
    at_most = phrase("You can add at most {limit}.")
    too_far = phrase("Adding {take} would go past {target}.")
    backwards = phrase("The count must go up.")
    legend = phrase("Say this number and your opponent is in a losing position.")
    marks_legend = answer_legend = (legend,) * 2
    start_name = phrase("target")
    marking_title = phrase("Mark the numbers to say")
    marking = (
        phrase("From {first} to {last}, mark every number that makes you sure to win if you say it."),
    ) * 2
    how_to_answer = (
        phrase("Click the number that you say, or type how much you add. Press N if no move wins."),
    ) * 2
    direction = -1
    row_start = 1
    labels_edges = False
    example_place = "50"
    chart_title = family_title = phrase("Counting to {target} in steps of {takes}")
    period_edge = phrase("to")
    late_period = phrase("Up to {start}, the losing positions repeat every {period}.")
    late_remainders = phrase("Up to {start}, losing exactly when n mod {period} = {remainders}.")
    rule_help = phrase("n is the number just said. Use + − * ^ div mod, = ≠ < >, in {0, 3}, and, or, not.")

    @classmethod
    def starting_at(cls, size: int) -> Self:
        return cls(size)

    @property
    def written(self) -> Mapping[str, str]:
        return {**super().written, "target": str(self.last)}

    def shown(self, pile: int) -> int:
        return self.last - pile

    def piles(self, numbers: range) -> range:
        return range(self.last + 1 - numbers.stop, self.last + 1 - numbers.start)

    def position_in_words(self, position: Position) -> Message:
        if position[0] == self.last:
            return Message("No number has been said yet.")
        return super().position_in_words(position)

    def end_in_words(self) -> Message:
        return self.say(phrase("Whoever says {target} has won."))

    def cells_to_mark(self, losing: int, count: int, *, from_the_end: bool) -> range:
        last = self.last if from_the_end else min(-(-self.shown(losing) // ROW) * ROW or ROW, self.last)
        first = max(last - count, 0) // ROW * ROW + 1
        if last - first >= _SQUARE:
            first += ROW
        return range(self.shown(first), self.shown(last) - 1, -1)

    def groups_in_words(self, pile: int, size: int, *, misere: bool) -> Message:
        if not misere:
            return self._steps_to(self.last, size)
        aim = self.say(
            phrase("Whoever says {aim} leaves the other player to say {target}."), aim=self.last - 1
        )
        if self.last == 1:
            return self.say(phrase("The first move must say {target}."))
        return sentences(aim, self._steps_to(self.last - 1, size))

    @staticmethod
    def _steps_to(target: int, size: int) -> Message:
        if target < size:
            return Message("{target} is within reach of the first move.", target=target)
        if target == size:
            return Message("The first move cannot reach {target}, and the reply can.", target=target)
        return Message(
            "Whoever says {last} can reach {target} next time."
            if target <= 2 * size
            else "Whoever says {last} can reach {target} next time. "
            "Whoever says {before} can reach {last}, and so on down in steps of {size}.",
            target=target,
            last=target - size,
            before=target - 2 * size,
            size=size,
        )

    def replies_in_words(self, losing: int, size: int, *, mine: bool) -> Message | None:
        if losing < size:
            return None
        return Message(
            "Whatever your opponent adds, add enough to make {size} between you. You say {landings}."
            if mine
            else "Whatever you add, your opponent can add enough to make {size} between you, "
            "and say {landings}.",
            size=size,
            landings=in_turn(range(self.shown(losing) + size, self.last + 1, size)),
        )

    def groups_nudge(self, size: int, *, misere: bool) -> Message:
        return Message("Count back from {target} in steps of {size}.", target=self.last - misere, size=size)

    def landing_in_words(self, size: int, *, misere: bool) -> Message:
        return Message("from which steps of {size} lead to {target}", target=self.last - misere, size=size)
