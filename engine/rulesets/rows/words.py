"""The words for pieces that keep their places and are known by their numbers: skittles and petals."""

from collections.abc import Callable
from typing import ClassVar, cast

from laststone.engine.core.messages import Argument, Message, all_of, listed, phrase
from laststone.engine.core.moves import MoveWords, Turn
from laststone.engine.core.positions import Position, memory_of
from laststone.engine.rulesets.rows.runs import PlacedMove, Run, ends_of, runs_of
from laststone.engine.take_games.words import TakeWords


class RowWords(TakeWords):
    pieces: ClassVar[tuple[str, str, str]]
    """One piece, two, or more."""
    one_left: ClassVar[str]
    move: ClassVar[MoveWords]
    pair_key: ClassVar[Message]
    """Explains the button between two neighbours."""

    marks_legend = phrase("Click a mark to leave a trap: a losing position.")

    def describe(self, turn: Turn) -> MoveWords:
        move = cast(PlacedMove, turn.move)
        first, last = ends_of(turn.before, move)
        which = Message(self.pieces[min(move.take, 3) - 1], first=first, last=last)
        groups = listed([length for length in turn.after if length] or [0])
        return self.move.given(which=which, left=sum(turn.after), groups=groups)

    def status(self, position: Position) -> Message:
        if not any(position):
            return Message("Nothing is left.")
        return Message(self.one_left if sum(position) == 1 else self.status_line, count=sum(position))

    def details_for_screen_reader(self, position: Position) -> Message | None:
        return (
            Message("Still there: no. {places}.", places=_told(position, _numbers)) if any(position) else None
        )

    def typed_start_read_back(self, position: Position) -> None:
        return None


class SkittleWords(RowWords):
    pieces = (
        phrase("skittle {first}"),
        phrase("skittles {first} and {last}"),
        phrase("skittles {first} to {last}"),
    )
    rule = phrase("Knock down {takes} side by side, anywhere in a row. Gaps stay.")
    normal_ending = phrase("Whoever knocks down the last skittle wins.")
    misere_ending = phrase("Whoever knocks down the last skittle loses.")
    goals = (phrase("Knock down the last skittle to win"), phrase("Don’t knock down the last skittle"))
    status_line = phrase("{count} skittles left.")
    one_left = phrase("One skittle left.")
    pair_key = Message("A 2 hits the two beside it.")
    invitation = phrase("Choose how many, then click the skittles to knock down.")
    submit_text = phrase("Bowl")
    button = phrase("Knock down {take}")
    move = MoveWords(
        instruction=Message("Knock down {which}."),
        brief=Message("{which}"),
        did=Message("hit {which}"),
        result=Message("{left} left"),
        report=Message("{player} {did}."),
        better=Message("Knocking down {which} leaves {groups}, {why}."),
    )
    last_move = phrase("{player} knocked down the last skittle.")
    map_axes = phrase("The first row is counted across, and the second up.")

    def position_in_words(self, position: Position) -> Message:
        if not any(position):
            return self.status(position)
        sized = phrase("{length} (no. {numbers})")
        rows = _told(position, lambda run: Message(sized, length=run.length, numbers=_numbers(run)))
        return Message("Skittles in a row: {rows}.", rows=rows)


class FlowerWords(RowWords):
    pieces = (
        phrase("petal {first}"),
        phrase("petals {first} and {last}"),
        phrase("petals {first} to {last}"),
    )
    rule = phrase("Pick {takes} side by side, anywhere round the flower. Gaps stay.")
    normal_ending = phrase("Whoever picks the last petal wins.")
    misere_ending = phrase("Whoever picks the last petal loses.")
    goals = (phrase("Pick the last petal to win"), phrase("Don’t pick the last petal"))
    status_line = phrase("{count} petals left.")
    one_left = phrase("One petal left.")
    pair_key = Message("A 2 picks the two beside it.")
    invitation = phrase("Choose how many, then click the petals to pick.")
    submit_text = phrase("Pick")
    button = phrase("Pick {take}")
    move = MoveWords(
        instruction=Message("Pick {which}."),
        brief=Message("{which}"),
        did=Message("picked {which}"),
        result=Message("{left} left"),
        report=Message("{player} {did}."),
        better=Message("Picking {which} leaves {groups}, {why}."),
    )
    last_move = phrase("{player} picked the last petal.")
    map_axes = phrase("The first flower is counted across, and the second up.")

    def position_in_words(self, position: Position) -> Message:
        if not memory_of(position):
            return Message("Petals on a whole flower: {sizes}.", sizes=all_of(position))
        sizes = {run.base: run.size for run in runs_of(position)}
        left = phrase("Petals at the start: {sizes}. Still there: no. {places}.")
        return Message(left, sizes=all_of(sizes.values()), places=_told(position, _numbers))


def _numbers(run: Run) -> Argument:
    first, last = run.number(1), run.number(run.length)
    if first <= last:
        return first if first == last else Message("{first}–{last}", first=first, last=last)
    # It runs on round the ring, past the last place.
    round_to = phrase("{first} round to {last}")
    return Message(round_to, first=first, last=last)


def _told(position: Position, tell: Callable[[Run], Argument]) -> Message:
    runs = sorted((run for run in runs_of(position) if run.length), key=lambda run: run.number(1))
    return listed([tell(run) for run in runs]) if runs else Message("0")
