"""What the Play tab says about turns and moves, in the words of each picture."""

from laststone.engine.core.picture import Picture
from laststone.engine.core.takes_in_words import takes_that_fit
from laststone.engine.play.match import Match, Players, Seat
from laststone.engine.play.opponents import Level
from laststone.engine.play.review import judgement_in_words
from laststone.gui.appearance.text import fill, joined, say, translate
from laststone.gui.boards.scene import Scene
from laststone.gui.play.snapshot import Snapshot


def usual_name(players: Players, seat: Seat) -> str:
    if players.demonstrator and (level := players.level(seat)):
        if players.demonstrator is not players.computer:
            return say(level.title)
        return fill(translate("Play", "Computer {number}"), number=seat.value + 1)
    if players.computer is None:
        return fill(translate("Play", "Player {number}"), number=seat.value + 1)
    return translate("Play", "You") if seat is Seat.HOME else translate("Play", "Computer")


def opponent_in_words(computer: Level | None, demonstrator: Level | None = None) -> str:
    if computer is None:
        return translate("Play", "Another person")
    if demonstrator:
        return fill(
            translate("Play", "Watch {first} play {second}"), first=demonstrator.title, second=computer.title
        )
    return fill(translate("Play", "Computer: {level}"), level=computer.title)


def player_name(players: Players, seat: Seat) -> str:
    """A demonstration is between levels, whatever the teams are called."""
    return (not players.demonstrator and players.names[seat.value]) or usual_name(players, seat)


def _about(players: Players, seat: Seat, you: str, computer: str, named: str) -> str:
    if players.names[seat.value] or players.computer is None or players.demonstrator:
        return fill(named, player=player_name(players, seat))
    return you if seat is Seat.HOME else computer


def headline(match: Match, viewing: int | None = None) -> str:
    if viewing is not None:
        return fill(
            translate("Play", "Move {number} of {count}"), number=viewing + 1, count=len(match.game.moves)
        )
    if winner := match.winner:
        you, computer = translate("Play", "You win!"), translate("Play", "The computer wins")
        return _about(match.players, winner, you, computer, translate("Play", "Winner: {player}"))
    you, computer = translate("Play", "Your turn"), translate("Play", "Computer’s turn")
    return _about(match.players, match.to_move, you, computer, translate("Play", "{player} to move"))


def score(match: Match) -> str:
    (home, away), (home_wins, away_wins) = (player_name(match.players, seat) for seat in Seat), match.score
    return f"{home}  {home_wins} : {away_wins}  {away}"


def forecast(match: Match, winner: Seat, length: int | None) -> str:
    """Who wins from here under best play, and how soon."""
    you, computer = translate("Play", "You can win"), translate("Play", "The computer can win")
    verdict = _about(match.players, winner, you, computer, translate("Play", "{player} can win"))
    own_moves = 0 if length is None else (length + (winner is match.to_move)) // 2
    if own_moves == 0:
        return fill(translate("Play", "{verdict}."), verdict=verdict)
    if own_moves == 1:
        return fill(translate("Play", "{verdict} in one move."), verdict=verdict)
    return fill(translate("Play", "{verdict} in {count} moves."), verdict=verdict, count=own_moves)


def situation(snapshot: Snapshot) -> str:
    match = snapshot.match
    if snapshot.viewing is not None:
        return joined(move_sentence(match, snapshot.viewing), _comment(snapshot))
    if match.game.is_over:
        return _ending(match)
    state = say(match.setup.picture.state_in_words(snapshot.position)) if len(snapshot.position) == 1 else ""
    return joined(state, _invitation(snapshot))


def _invitation(snapshot: Snapshot) -> str:
    match, pile = snapshot.match, snapshot.selected_pile
    if level := match.computer_to_move:
        if not snapshot.solver:
            return ""
        if snapshot.computer_is_held:
            return translate("Play", "Press the space bar for the computer’s move.")
        return fill(translate("Play", "The computer ({level}) is thinking…"), level=level.title)
    picture, takes = match.setup.picture, takes_that_fit(*match.game.rules.offer(snapshot.position, pile))
    return say(picture.say(picture.invitation, len(snapshot.position), takes=takes, pile=pile + 1))


def _comment(snapshot: Snapshot) -> str:
    if not snapshot.solver or not snapshot.judgement:
        return ""
    match = snapshot.in_view
    return say(
        judgement_in_words(snapshot.solver, match.game.position, snapshot.judgement, match.setup.picture)
    )


def _ending(match: Match) -> str:
    game = match.game
    if game.cursor == 0:
        return (
            translate("Play", "There is no move to make, so whoever starts wins.")
            if game.rules.misere
            else translate("Play", "There is no move to make, so whoever starts loses.")
        )
    picture, player = match.setup.picture, player_name(match.players, match.to_move.other)
    return say(picture.say(Picture.last_move if any(game.position) else picture.last_move, player=player))


def move_parts(match: Match, index: int) -> tuple[str, str, str]:
    """Who moved, what they did, and what that left."""
    picture, turn = match.setup.picture, match.game.turn(index)
    did, result = (say(picture.tell(template, turn)) for template in (picture.did, picture.result))
    return player_name(match.players, match.players.mover(index)), did, result


def move_sentence(match: Match, index: int) -> str:
    picture, (player, did, _) = match.setup.picture, move_parts(match, index)
    return say(picture.tell(picture.report, match.game.turn(index), player=player, did=did))


def board_in_words(scene: Scene) -> str:
    """For a screen reader: the position, and what the marks show of it."""
    state = say(scene.picture.state_in_words(scene.position))
    if scene.marks is None:
        return state
    if scene.marks.is_losing(scene.position):
        return joined(state, translate("Play", "This is a losing position."))
    way_out = scene.marks.way_out
    move = say(scene.in_words(way_out)) if way_out else ""
    return joined(state, move and fill(translate("Play", "To reach a losing position: {move}"), move=move))


def news(earlier: Snapshot, snapshot: Snapshot) -> str:
    """What a screen reader announces of a change."""
    if snapshot.notice and snapshot.notice != earlier.notice:
        return snapshot.notice
    match, game = snapshot.match, snapshot.match.game
    if game is earlier.match.game and (snapshot.viewing, snapshot.selected_pile) == (
        earlier.viewing,
        earlier.selected_pile,
    ):
        return ""
    is_next = match.setup is earlier.match.setup and game.cursor == earlier.match.game.cursor + 1
    last = move_sentence(match, game.cursor - 1) if is_next else ""
    return joined(last, f"{headline(match, snapshot.viewing)}:", situation(snapshot))
