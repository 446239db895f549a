"""What an editor of moves needs besides `pieces` and `surprise`. All but `trouble_from` are quick."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from laststone.engine.core.budget import Budget
from laststone.engine.core.errors import CircleError, LastStoneError
from laststone.engine.core.limits import MAX_PILES_ON_BOARD
from laststone.engine.core.messages import Message, sentences
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.core.settings import Setting, SettingError, Settings
from laststone.engine.core.work import Progress
from laststone.engine.parsing.pile_takes import depends_on_pile
from laststone.engine.rulesets.catalogue import INVENT
from laststone.engine.rulesets.invented.pieces import Piece
from laststone.engine.rulesets.invented.rules import InventedRules, invented_rules
from laststone.engine.rulesets.twists import NO_TWIST
from laststone.engine.rulesets.variants import Setup

_USUAL_SIZES = (11, 9, 7)
_TWISTS_AS_MOVES = {
    NO_TWIST: "n -> n - i for i in {takes}",
    "overshoot": "n -> max(n - i, 0) for i in {takes} if n > 0",
    "rows": "n -> j and n - i - j for i in {takes} for j in 0..n",
    "no-repeat": "n, p -> n - i, i for i in {takes} if i != p",
}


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


def start_to_fit(before: Setup, typed: Mapping[Setting, str]) -> Mapping[Setting, str]:
    """A new start, if the typed moves have more or fewer letters and the start was left as it was."""
    if typed[Setting.PILES] != before.settings[Setting.PILES]:
        return {}
    try:
        fitted = with_moves(before, typed[Setting.MOVES])
    except SettingError:
        return {}
    return {} if fitted.start == before.start else {Setting.PILES: fitted.settings[Setting.PILES]}


def as_invention(setup: Setup) -> Setup | None:
    """The same game under *Invent a game*, where its moves can change. None if they cannot be written."""
    written, start = setup.rules.written, setup.start
    twist = written.get(Setting.TWIST, NO_TWIST)
    if Setting.MOVES in written:
        moves = written[Setting.MOVES]
    elif Setting.TAKES in written and twist in _TWISTS_AS_MOVES:
        takes = written[Setting.TAKES].replace("proper divisors", "proper divisors of n")
        moves = _TWISTS_AS_MOVES[twist].format(takes=takes)
        if depends_on_pile(takes):
            # Such as n - 1 may come to nothing, or less, which is no take.
            moves += " if i > 0"
    else:
        return None
    if setup.rules.last_move_matters:
        # The second number is the take that was made last.
        start = (*start, 0)
    kept = {setting: written[setting] for setting in (Setting.K, Setting.ENDING) if setting in written}
    try:
        return INVENT.set_up({**kept, Setting.MOVES: moves, Setting.PILES: ", ".join(map(str, start))})
    except SettingError:
        return None


def piece_in(setup: Setup) -> Piece | None:
    """The piece, if the game's moves are all jumps and slides."""
    return setup.rules.piece if isinstance(setup.rules, InventedRules) else None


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


def trouble_from(rules: Ruleset, position: Position, progress: Progress) -> Message | None:
    """Says so if the game can go round in a circle from there, or is past the limits. It may take seconds."""
    try:
        rules.solver(position, progress)
    except CircleError as error:
        return error.message
    except LastStoneError as error:
        if error.message.template == Budget().exhausted().message.template:
            return Message("Who wins is not known: the search reached its limit. Can a number grow for ever?")
        return sentences(Message("Who wins is not known."), error.message)
    return None
