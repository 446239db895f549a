"""Pieces that keep their places and are known by their numbers: skittles, and the petals of a flower."""

from collections.abc import Callable
from typing import ClassVar

from laststone.engine.core.messages import Argument, Message, all_of, listed, phrase, series
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position, Turn, memory_of
from laststone.engine.rulesets.rows.runs import Run, ends_of, runs_of
from laststone.engine.takes.in_words import takes_in_words
from laststone.engine.takes.offer import Offer

_MOST_RUNS_TOLD = 12


class _Neighbours(Picture):
    numbers_its_piles = False
    asks_where = True
    pieces: ClassVar[tuple[str, str, str]]
    """One piece, two, or more."""
    one_left: ClassVar[str]
    short_button = "{take}"
    brief = "{which}"
    result = (phrase("{left} left"),) * 2
    report = (phrase("{player} {did}."),) * 2
    marks_legend = (phrase("Click a mark to leave a losing position."),) * 2
    answer_legend = (phrase("A marked move leaves a losing position."),) * 2
    how_to_answer = (
        phrase("Click your move, or type its numbers, such as 4-5. Press N if no move wins."),
    ) * 2

    def tell(self, template: str | tuple[str, str], turn: Turn, /, **arguments: Argument) -> Message:
        (first, last), take = ends_of(turn.before, turn.move), turn.move.take
        which = Message(self.pieces[min(take, 3) - 1], first=first, last=last)
        groups = listed([length for length in turn.after if length] or [0])
        return self.say(template, take=take, which=which, left=sum(turn.after), groups=groups, **arguments)

    def move_in_brief(self, turn: Turn) -> Message:
        return self.tell(self.brief, turn)

    def objection(self, offer: Offer, take: int) -> Message:
        return Message(
            "You cannot take {take}. You can take {takes}.", take=take, takes=takes_in_words(offer.takes)
        )

    def state_in_words(self, position: Position) -> Message:
        if not any(position):
            return Message("Nothing is left.")
        return Message(self.one_left if sum(position) == 1 else self.state, count=sum(position))

    def places_in_words(self, position: Position) -> Message | None:
        return (
            Message("Still there: no. {places}.", places=_told(position, _numbers)) if any(position) else None
        )

    def start_in_words(self, position: Position) -> None:
        return None


class Skittles(_Neighbours):
    name = "skittles"
    pieces = (
        phrase("skittle {first}"),
        phrase("skittles {first} and {last}"),
        phrase("skittles {first} to {last}"),
    )
    rule = (phrase("Knock down {takes} side by side, anywhere in a row. Gaps stay."),) * 2
    normal_ending = (phrase("Whoever knocks down the last skittle wins."),) * 2
    misere_ending = (phrase("Whoever knocks down the last skittle loses."),) * 2
    goal = (phrase("Knock down the last skittle to win"), phrase("Don’t knock down the last skittle"))
    state = phrase("{count} skittles left.")
    one_left = phrase("One skittle left.")
    pair_key = Message("A 2 hits the two beside it.")
    invitation = (phrase("Choose how many, then click the skittles to knock down."),) * 2
    verb = phrase("Bowl")
    button = phrase("Knock down {take}")
    move = (phrase("Knock down {which}."),) * 2
    better = (phrase("Knocking down {which} leaves {groups}, {why}."),) * 2
    did = phrase("hit {which}")
    last_move = phrase("{player} knocked down the last skittle.")
    marking = (
        phrase(
            "A row has {first} to {last} skittles. Mark every number for which the player who must move "
            "loses."
        ),
        phrase(
            "{others} Add one more row, of {first} to {last}. Mark every number for which the player who "
            "must move loses."
        ),
    )

    def position_in_words(self, position: Position) -> Message:
        if not any(position):
            return self.state_in_words(position)
        sized = phrase("{length} (no. {numbers})")
        rows = _told(position, lambda run: Message(sized, length=run.length, numbers=_numbers(run)))
        return Message("Skittles in a row: {rows}.", rows=rows)

    def others_in_words(self, position: Position) -> Message:
        return Message("Skittles in a row: {rows}.", rows=all_of(position))


class Flower(_Neighbours):
    name = "flower"
    pieces = (
        phrase("petal {first}"),
        phrase("petals {first} and {last}"),
        phrase("petals {first} to {last}"),
    )
    rule = (phrase("Pick {takes} side by side, anywhere round the flower. Gaps stay."),) * 2
    normal_ending = (phrase("Whoever picks the last petal wins."),) * 2
    misere_ending = (phrase("Whoever picks the last petal loses."),) * 2
    goal = (phrase("Pick the last petal to win"), phrase("Don’t pick the last petal"))
    state = phrase("{count} petals left.")
    one_left = phrase("One petal left.")
    pair_key = Message("A 2 picks the two beside it.")
    invitation = (phrase("Choose how many, then click the petals to pick."),) * 2
    verb = phrase("Pick")
    button = phrase("Pick {take}")
    move = (phrase("Pick {which}."),) * 2
    better = (phrase("Picking {which} leaves {groups}, {why}."),) * 2
    did = phrase("picked {which}")
    last_move = phrase("{player} picked the last petal.")
    marking = (
        phrase(
            "A whole flower has {first} to {last} petals. Mark every number for which the player who must "
            "move loses."
        ),
        phrase(
            "{others} Add one more flower, of {first} to {last}. Mark every number for which the player "
            "who must move loses."
        ),
    )

    def position_in_words(self, position: Position) -> Message:
        if not memory_of(position):
            return self.others_in_words(position)
        sizes = {run.base: run.size for run in runs_of(position)}
        left = phrase("Petals at the start: {sizes}. Still there: no. {places}.")
        return Message(left, sizes=all_of(sizes.values()), places=_told(position, _numbers))

    def others_in_words(self, position: Position) -> Message:
        return Message("Petals on a whole flower: {sizes}.", sizes=all_of(position))


def _numbers(run: Run) -> Argument:
    first, last = run.number(1), run.number(run.length)
    if first <= last:
        return first if first == last else Message("{first}–{last}", first=first, last=last)
    # It runs on round the ring, past the last place.
    round_to = phrase("{first} round to {last}")
    return Message(round_to, first=first, last=last)


def _told(position: Position, tell: Callable[[Run], Argument]) -> Message:
    runs = sorted((run for run in runs_of(position) if run.length), key=lambda run: run.number(1))
    start, more = (
        series(map(tell, runs[:_MOST_RUNS_TOLD])) if runs else Message("0"),
        len(runs) - _MOST_RUNS_TOLD,
    )
    return Message("{numbers} and {count} more", numbers=start, count=more) if more > 0 else start
