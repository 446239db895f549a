"""The words for an invented game: as piles of stones, or as a piece on a board."""

from dataclasses import replace
from typing import cast

from laststone.engine.core.messages import Message, all_of, format_number, listed, phrase
from laststone.engine.core.moves import MoveWords, Turn
from laststone.engine.core.phrasebook import Phrasebook
from laststone.engine.core.positions import Position
from laststone.engine.pictures.pile import PileWords
from laststone.engine.rulesets.invented.moves import Change, Numbers
from laststone.engine.rulesets.invented.pieces import distance_in_words

_WHOLE = MoveWords(
    instruction=Message("Leave {left}."),
    brief=Message("leaving {left}"),
    did=Message("changed {size}"),
    result=Message("{left} left"),
    report=Message("{player} {did} to {left}."),
    better=Message("You could leave {left}, {why}."),
    label=Message("Leave {left}"),
    past_label=Message("Left {left}"),
)
_GROWTH = replace(
    _WHOLE,
    instruction=Message("Change {size} to {left}."),
    did=Message("changed {size} to {left}"),
    report=Message("{player} {did}."),
    brief=Message("{size} to {left}"),
    result=Message("now {left}"),
    better=Message("You could change {size} to {left}, {why}."),
    label=Message("Make it {left}"),
    past_label=Message("Made it {left}"),
)
_SPLIT = MoveWords(
    instruction=Message("Split {size} into {left}."),
    brief=Message("{size} into {left}"),
    did=Message("split {size}"),
    result=Message("{only}"),
    report=Message("{player} {did} into {left}."),
    better=Message("You could split {size} into {left}, and leave {why}."),
    label=Message("Split into {left}"),
    past_label=Message("Split into {left}"),
)
_ON_A_BOARD = MoveWords(
    instruction=Message("Move {way}, to {left}."),
    brief=Message("a move to {left}"),
    did=Message("moved to {left}"),
    result=Message("from {size}"),
    report=Message("{player} {did} from {size}."),
    better=Message("Moving {way} reaches {left}, {why}."),
)


class InventedWords(Phrasebook):
    normal_ending = phrase("Whoever cannot move loses.")
    position_sentence = PileWords.position_sentence
    status_line = phrase("The pile holds {position}.")
    legend = marks_legend = phrase("A mark shows a move into a trap: a losing position.")
    lost_legend = phrase("This is a trap, a losing position, so no move is marked.")

    def named(self, position: Position) -> Message:
        """A position, as it is called inside a sentence."""
        return listed(position) if len(position) == 1 else Message("({numbers})", numbers=listed(position))

    def describe(self, turn: Turn) -> MoveWords:
        move = cast(Change, turn.move)
        if move.width > 1:
            return _whole_move(turn).given(size=all_of(turn.before), left=all_of(turn.after))
        size, left = turn.before[move.index], move.numbers[0]
        if move.is_split:
            return _SPLIT.given(
                size=size, left=_piles_in_words(move.numbers), only=piles_in_signs(move.numbers)
            )
        if left >= size:
            return _GROWTH.given(size=size, left=left)
        take = PileWords.several_piles_move if turn.before[1:] else PileWords.one_pile_move
        return take.given(take=size - left, size=size, left=left, pile=move.index + 1)

    def position_in_words(self, position: Position) -> Message:
        return Message("There is one stone.") if position == (1,) else super().position_in_words(position)

    def status(self, position: Position) -> Message:
        return (
            Message("The piles are {sizes}.", sizes=listed(position))
            if position[12:]
            else super().status(position)
        )


def _whole_move(turn: Turn) -> MoveWords:
    """Says what happened to the stones, if they came from one pile and went to at most one other."""
    changes = [after - before for before, after in zip(turn.before, turn.after, strict=True)]
    taken, put = -min(changes), max(*changes, 0)
    if taken <= 0 or sum(map(abs, changes)) != taken + put:
        return _WHOLE
    if not put:
        did = phrase("took {taken} from pile {source}")
    elif put == taken:
        did = phrase("moved {taken} to pile {target}")
    else:
        did = phrase("took {taken}, passed {put}")
    source, target = changes.index(-taken) + 1, changes.index(max(changes)) + 1
    told = Message(did, taken=taken, put=put, source=source, target=target)
    return replace(_WHOLE, did=told, report=Message("{player} {did}, and left {left}."))


def piles_in_signs(piles: Numbers) -> str:
    """What a split leaves, where there is little room: "2 + 7", or "4 × 3" for four equal piles."""
    if piles[2:]:
        return f"{len(piles)} × {format_number(piles[0])}"
    return " + ".join(map(format_number, piles))


def _piles_in_words(piles: Numbers) -> Message:
    return Message("{count} piles of {size}", count=len(piles), size=piles[0]) if piles[2:] else all_of(piles)


class PieceWords(InventedWords):
    """A position is (across, up), and a move is known by the square that it leads to."""

    legend = marks_legend = phrase("A trap: whoever must move from this square loses.")
    lost_legend = phrase("The piece is on a trap: whoever must move from here loses.")
    map_axes = ""

    def describe(self, turn: Turn) -> MoveWords:
        way = distance_in_words(turn.before[0] - turn.after[0], turn.before[1] - turn.after[1])
        return _ON_A_BOARD.given(way=way, size=self.named(turn.before), left=self.named(turn.after))

    def position_in_words(self, position: Position) -> Message:
        return Message("The piece is {first} across and {second} up.", first=position[0], second=position[1])

    def status(self, position: Position) -> Message:
        return self.position_in_words(position)

    def typed_start_read_back(self, position: Position) -> None:
        return None
