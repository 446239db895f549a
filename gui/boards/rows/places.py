"""Finding the way among numbered pieces: which are in view, and which a key or typed numbers mean."""

import re
from typing import cast

from laststone.engine.core.errors import InputError
from laststone.engine.parsing.numbers import parse_number_list
from laststone.engine.rulesets.rows.moves import RowMoves
from laststone.engine.rulesets.rows.runs import PlacedMove, ends_of, move_from, runs_of
from laststone.gui.boards.gaps import with_gaps
from laststone.gui.boards.scene import Scene

_DASHES = re.compile(r"[-–—~～]|\.\.+|\bto\b|\band\b|[和到至]")

Row = list[int | None]
"""The numbers of a row or ring of the start. None stands for those that are left out."""


def places_in_view(scene: Scene, most: int) -> list[Row]:
    """Of too many, those by the moves that matter and at the ends of the runs."""
    runs = runs_of(scene.position)
    rows = sorted({(run.base, run.size) for run in runs if run.size})
    moves = cast(list[PlacedMove | None], [scene.hint, scene.better, scene.marks and scene.marks.way_out])
    anchors = [end for move in moves if move for end in ends_of(scene.position, move)]
    anchors += [
        end for turn, _ in scene.trail[-1:] for end in ends_of(turn.before, cast(PlacedMove, turn.move))
    ]
    anchors += [run.number(at) for run in sorted(runs, reverse=True) if run.length for at in (1, run.length)]
    share = max(most // max(len(rows), 1), 12)

    def numbers(whole: range) -> Row:
        if not whole[share:] or sum(size for _, size in rows) <= most:
            return list(whole)
        wanted = dict.fromkeys([whole[0], whole[-1], *filter(whole.__contains__, anchors)])
        own = list(wanted)[: max(share // 8, 3)]
        reach = max(min(share // len(own) // 2 - 1, 7), 1)
        return with_gaps(
            {each for anchor in own for each in range(anchor - reach, anchor + reach + 1) if each in whole}
        )

    return [numbers(range(base + 1, base + size + 1)) for base, size in rows]


def first_move(scene: Scene, take: int) -> PlacedMove | None:
    moves = (PlacedMove(pile, take) for pile in range(len(scene.position)))
    return next(filter(scene.allows, moves), None)


def move_along(scene: Scene, move: PlacedMove, onwards: bool) -> PlacedMove:
    """As many, one place on or back, over any gap, and round again from the end."""
    step, piles = 1 if onwards else -1, len(scene.position)
    tries = [PlacedMove(move.pile, move.take, move.at + step)]
    for pile in ((move.pile + step * distance) % piles for distance in range(1, piles + 1)):
        length = scene.position[pile]
        tries += [
            PlacedMove(pile, move.take, at) for at in ((1,) if onwards else (length, length - move.take + 1))
        ]
    return next(filter(scene.allows, tries), move)


def move_resized(scene: Scene, move: PlacedMove, more: bool) -> PlacedMove:
    """The next larger or smaller take, in the same place if it fits there."""
    takes = cast(RowMoves, scene.rules).takes
    take = (takes.above(move.take) if more else takes.at_most(move.take - 1)) or move.take
    tries = (PlacedMove(move.pile, take, at) for at in (move.at, scene.position[move.pile] - take + 1))
    return next(filter(scene.allows, tries), None) or first_move(scene, take) or move


def move_by_numbers(scene: Scene, text: str, take: int) -> PlacedMove:
    """The first and the last piece, or all of them; or only the first of `take`. Raises `InputError`."""
    numbers, position = parse_number_list(_DASHES.sub(" ", text)), scene.position
    if len(numbers) == 1:
        return move_from(position, numbers[0], take)
    low, high = min(numbers), max(numbers)
    size = runs_of(position)[move_from(position, high, 1).pile].size
    if len(numbers) > 2:
        tries = [move_from(position, number, len(numbers)) for number in (numbers[0], low)]
        for move in filter(scene.allows, tries):
            run = runs_of(position)[move.pile]
            if {run.number(move.at + index) for index in range(move.take)} == set(numbers):
                return move
        raise InputError("Type the first and the last number, such as 4-5.")
    onwards = move_from(position, low, high - low + 1)
    round_the_ring = move_from(position, high, size - high + low + 1)
    tries = [onwards, round_the_ring] if numbers[0] == low else [round_the_ring, onwards]
    return next(filter(scene.allows, tries), onwards)
