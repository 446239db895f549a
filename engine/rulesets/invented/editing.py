"""What an editor of moves needs besides `pieces` and `surprise`. Every call is quick."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from laststone.engine.core.limits import MAX_PILES_ON_BOARD
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting, Settings
from laststone.engine.rulesets.invented.rules import invented_rules
from laststone.engine.rulesets.variants import Setup

_USUAL_SIZES = (11, 9, 7)


def with_moves(setup: Setup, text: str) -> Setup:
    """The game of *Invent a game* with other moves. Its start is kept, or made to fit the new letters.

    A mistake is a `SettingError`, whose `offset` is its place in the text.
    """
    changes: Mapping[Setting, str] = {Setting.MOVES: text}
    wanted = invented_rules(Settings({**setup.settings, **changes})).pile_count
    start = setup.start[:MAX_PILES_ON_BOARD]
    if wanted != setup.rules.pile_count:
        start = (*start, *_USUAL_SIZES[len(start) :])[: wanted or 1]
    return setup.from_the_start({**changes, Setting.PILES: ", ".join(map(str, start))})


def one_move_a_line(text: str) -> str:
    """For an editor with several lines. A game that was stored has semicolons between its moves."""
    return "\n".join(line.strip() for line in text.split(";"))


class Preview(NamedTuple):
    positions: list[Position]
    has_more: bool


def preview(rules: Ruleset, position: Position, most: int = 12) -> Preview:
    """The first positions that one move could leave, to show a writer what the moves mean."""
    left = [rules.after(position, move) for move in islice(rules.moves(position), most + 1)]
    return Preview(left[:most], len(left) > most)
