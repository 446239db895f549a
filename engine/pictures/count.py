"""Counting up to a target. The pile is what remains to be counted."""

from collections.abc import Mapping
from typing import Self

from laststone.engine.core.messages import Message, as_steps, phrase, sentences
from laststone.engine.core.moves import MoveWords
from laststone.engine.core.numbering import ROW, Numbering
from laststone.engine.core.positions import Position
from laststone.engine.core.settings import Setting, SettingError
from laststone.engine.take_games.words import TakeWords

_SQUARE = ROW * ROW


class CountUp(Numbering):
    """Players see the count so far, and `last` is the target."""

    direction = -1
    depends_on = frozenset({Setting.PILE, Setting.PILES})
    pile_count = 1
    most_to_mark = _SQUARE

    @classmethod
    def for_start(cls, start: Position) -> Self:
        if len(start) > 1:
            clash = phrase("A count has one target, so it cannot show {count} piles.")
            raise SettingError(Setting.PILES, Message(clash, count=len(start)))
        return cls(start[0])

    @property
    def written(self) -> Mapping[str, str]:
        return {"target": str(self.last)}

    def shown(self, pile: int) -> int:
        return self.last - pile

    def shown_range(self, piles: range) -> range:
        return range(self.last + 1 - piles.stop, self.last + 1 - piles.start)

    def settings_to_join_at(self, position: Position) -> Mapping[Setting, str]:
        return {Setting.COUNT_FROM: str(self.shown(position[0]))} if position[0] <= self.last else {}

    def piles_to_mark(self, losing: int, count: int, *, from_the_end: bool) -> range:
        last = self.last if from_the_end else min(-(-self.shown(losing) // ROW) * ROW or ROW, self.last)
        first = max(last - count, 0) // ROW * ROW + 1
        if last - first >= _SQUARE:
            first += ROW
        return range(self.shown(first), self.shown(last) - 1, -1)


class CountWords(TakeWords):
    rule = phrase("Add {takes} on your turn.")
    normal_ending = phrase("Whoever says {target} wins.")
    misere_ending = phrase("Whoever says {target} loses.")
    goals = (phrase("Say {target} to win"), phrase("Don’t say {target}"))
    position_sentence = phrase("The last number said was {sizes}.")
    status_line = phrase("The count is {position}.")
    invitation = phrase("Add {takes}: click the number that you say.")
    submit_text = phrase("Add")
    button = phrase("Add {take}")
    short_button = "+{take}"
    one_pile_move = MoveWords(
        instruction=Message("Add {take} and say {left}."),
        brief=Message("{take}"),
        did=Message("added {take}"),
        result=Message("said {left}"),
        report=Message("{player} {did} and said {left}."),
        better=Message("Adding {take} reaches {left}, {why}."),
    )
    last_move = phrase("{player} said {target}.")
    limit = phrase("Never go past {target}.")
    not_a_take = phrase("You cannot add {take}. You can add {takes}.")
    above_the_largest = phrase("You can add at most {limit}.")
    more_than_is_left = phrase("Adding {take} would go past {target}.")
    below_one = phrase("The count must go up.")
    show_marks = Message("Show the numbers &to say")
    usual_idea = phrase("Say one of the numbers to say, and every move after it can be answered.")
    losing_explained = Message("“Losing” is about whoever moves next, after one of the numbers to say.")
    good_place = Message("one of the numbers to say")
    legend = phrase("Numbers to say: say one, and you can be sure to win.")
    lost_legend = phrase("Numbers to say. None of them is within reach just now.")
    marks_legend = legend
    start_name = phrase("target")
    numbering_type = CountUp

    @property
    def _target(self) -> int:
        return self.numbering.last

    def position_in_words(self, position: Position) -> Message:
        if position[0] == self._target:
            return Message("No number has been said yet.")
        return super().position_in_words(position)

    def how_piles_are_counted(self, pile: int) -> Message:
        left = phrase(
            "Think of how far it still is to {target}: here, {pile}. Each position below is such a distance."
        )
        return self.say(left, pile=pile)

    def groups_in_words(self, pile: int, size: int, *, misere: bool) -> Message:
        if not misere:
            return self._steps_to(self._target, size)
        aim = self.say(
            phrase("Whoever says {aim} leaves the other player to say {target}."), aim=self._target - 1
        )
        if self._target == 1:
            return self.say(phrase("The first move must say {target}."))
        return sentences(aim, self._steps_to(self._target - 1, size))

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

    def replies_in_words(self, losing: int, size: int, *, mine: bool) -> Message:
        return Message(
            "Whatever your opponent adds, add enough to make {size} between you. You say {landings}."
            if mine
            else "Whatever you add, your opponent can add enough to make {size} between you, "
            "and say {landings}.",
            size=size,
            landings=as_steps(range(self.numbering.shown(losing) + size, self._target + 1, size)),
        )

    def groups_nudge(self, size: int, *, misere: bool) -> Message:
        return Message(
            "Count back from {target} in steps of {size}.", target=self._target - misere, size=size
        )

    def losing_piles_in_words(self, size: int, *, misere: bool) -> Message:
        return Message("from which steps of {size} lead to {target}", target=self._target - misere, size=size)
