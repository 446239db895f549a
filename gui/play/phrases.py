"""What the Play tab says about turns and moves, in the words of each picture."""

from typing import NamedTuple

from laststone.engine.match import Match, Seat
from laststone.engine.variants import Picture
from laststone.engine.wording.rules import takes_that_fit
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.text import fill, translate


class Phrases(NamedTuple):
    verb: str
    button: str
    short_button: str
    did: str
    result: str
    state: str
    invitation: str
    invitation_for_several: str
    last_move: str
    legend: str


def phrases(picture: Picture) -> Phrases:
    losing = translate(
        "Play", "Losing position: whoever must move from here loses. Leave your opponent on one."
    )
    if picture is Picture.PILE:
        return Phrases(
            verb=translate("Play", "Take"),
            button=translate("Play", "Take {take}"),
            short_button="{take}",
            did=translate("Play", "took {take}"),
            result=translate("Play", "{position} left"),
            state=translate("Play", "{position} stones left."),
            invitation=translate("Play", "Take {takes} from the top."),
            invitation_for_several=translate("Play", "Take from any one pile. Pile {pile} allows {takes}."),
            last_move=translate("Play", "{player} took the last stone."),
            legend=losing,
        )
    if picture is Picture.STRIP:
        return Phrases(
            verb=translate("Play", "Move"),
            button=translate("Play", "Move {take}"),
            short_button="−{take}",
            did=translate("Play", "moved {take}"),
            result=translate("Play", "on {position}"),
            state=translate("Play", "The chip is on {position}."),
            invitation=translate("Play", "Click a cell to move it left by {takes}."),
            invitation_for_several=translate("Play", "Move any one chip left. Chip {pile} can move {takes}."),
            last_move=translate("Play", "{player} made the last move."),
            legend=losing,
        )
    return Phrases(
        verb=translate("Play", "Add"),
        button=translate("Play", "Add {take}"),
        short_button="+{take}",
        did=translate("Play", "added {take}"),
        result=translate("Play", "said {position}"),
        state=translate("Play", "The count is {position}."),
        invitation=translate("Play", "Add {takes}: click the number that you say."),
        invitation_for_several="",
        last_move=translate("Play", "{player} said {position}."),
        legend=translate("Play", "Say this number and your opponent is in a losing position."),
    )


def player_name(match: Match, seat: Seat) -> str:
    if match.players.computer is None:
        return translate("Play", "Player 1") if seat is Seat.HOME else translate("Play", "Player 2")
    return translate("Play", "You") if seat is Seat.HOME else translate("Play", "Computer")


def _about(match: Match, seat: Seat, you: str, computer: str, named: str) -> str:
    if match.players.computer is None:
        return fill(named, player=player_name(match, seat))
    return you if seat is Seat.HOME else computer


def headline(match: Match) -> str:
    if winner := match.winner:
        return _about(
            match,
            winner,
            translate("Play", "You win!"),
            translate("Play", "The computer wins"),
            translate("Play", "{player} wins!"),
        )
    return _about(
        match,
        match.to_move,
        translate("Play", "Your turn"),
        translate("Play", "Computer’s turn"),
        translate("Play", "{player}’s turn"),
    )


def forecast(match: Match, winner: Seat, length: int | None) -> str:
    """Who wins from here under best play, and how soon."""
    verdict = _about(
        match,
        winner,
        translate("Play", "You can win"),
        translate("Play", "The computer can win"),
        translate("Play", "{player} can win"),
    )
    own_moves = 0 if length is None else (length + (winner is match.to_move)) // 2
    if own_moves == 0:
        return fill(translate("Play", "{verdict}."), verdict=verdict)
    if own_moves == 1:
        return fill(translate("Play", "{verdict} in one move."), verdict=verdict)
    return fill(translate("Play", "{verdict} in {count} moves."), verdict=verdict, count=own_moves)


def situation(snapshot: Snapshot) -> str:
    match, position = snapshot.match, snapshot.position
    if match.game.is_over:
        return ending(match)
    words, pile = phrases(match.setup.picture), snapshot.selected_pile
    if len(position) > 1:
        state, invitation = "", words.invitation_for_several
    else:
        is_last_stone = match.setup.picture is Picture.PILE and position == (1,)
        state = translate("Play", "One stone left.") if is_last_stone else words.state
        invitation = words.invitation
    if level := match.awaits_computer and match.players.computer:
        thinking = translate("Play", "The computer ({level}) is thinking…")
        invitation = fill(thinking, level=level.title) if snapshot.solver else ""
    takes = takes_that_fit(match.game.rules.takes, position[pile])
    shown = match.setup.telling.shown(position[0])
    return fill(f"{state} {invitation}".strip(), position=shown, takes=takes, pile=pile + 1)


def ending(match: Match) -> str:
    game = match.game
    if game.cursor == 0:
        return (
            translate("Play", "There is no move to make, so whoever starts wins.")
            if game.rules.misere
            else translate("Play", "There is no move to make, so whoever starts loses.")
        )
    picture = Picture.STRIP if any(game.position) else match.setup.picture
    player = player_name(match, match.to_move.other)
    return fill(phrases(picture).last_move, player=player, position=match.setup.telling.target)


def move_parts(match: Match, index: int) -> tuple[str, str, str]:
    """Who moved, what they did, and what that left."""
    words, game = phrases(match.setup.picture), match.game
    move = game.moves[index]
    left = match.setup.telling.shown(game.positions[index + 1][move.pile])
    result = words.result if len(game.start) == 1 else translate("Play", "pile {pile}: {position}")
    return (
        player_name(match, match.players.mover(index)),
        fill(words.did, take=move.take),
        fill(result, position=left, pile=move.pile + 1),
    )


def legend(snapshot: Snapshot) -> str:
    if not snapshot.show_losing or not snapshot.solver:
        return ""
    if len(snapshot.position) > 1:
        return translate("Play", "Bring one pile down to a mark, and your opponent is in a losing position.")
    return phrases(snapshot.match.setup.picture).legend
