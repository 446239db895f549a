"""What the Play tab says about turns and moves, in the words of each picture."""

from operator import attrgetter

from laststone.engine.core.messages import sentences
from laststone.engine.core.phrasebook import Phrasebook
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.play.match import Match, Players, Seat
from laststone.engine.play.opponents import Level
from laststone.engine.play.review import judgement_in_words
from laststone.gui.appearance.text import fill, joined, say, translate
from laststone.gui.boards.scene import Scene
from laststone.gui.play.characters import is_you, player_name
from laststone.gui.play.snapshot import Snapshot


def opponent_in_words(computer: Level | None, demonstrator: Level | None = None) -> str:
    if computer and demonstrator:
        watch = translate("Play", "Watch {first} play {second}")
        return fill(watch, first=demonstrator.character, second=computer.character)
    return say(computer.character) if computer else translate("Play", "A friend")


def about(players: Players, seat: Seat, you: str, named: str) -> str:
    return you if is_you(players, seat) else fill(named, player=player_name(players, seat))


def headline(snapshot: Snapshot) -> str:
    match = snapshot.match
    if snapshot.is_choosing:
        return translate("Play", "Who should start?")
    if snapshot.viewing is not None:
        template = translate("Play", "Move {number} of {count}")
        return fill(template, number=snapshot.viewing + 1, count=len(match.game.moves))
    if match.winner:
        you, named = translate("Play", "You win!"), translate("Play", "{player} wins!")
    else:
        you, named = translate("Play", "Your turn"), translate("Play", "{player} to move")
    return about(match.players, match.winner or match.to_move, you, named)


def forecast(match: Match, winner: Seat, length: int | None = None) -> str:
    """Who wins from here under best play, and how soon."""
    verdict = about(
        match.players, winner, translate("Play", "You can win"), translate("Play", "{player} can win")
    )
    own_moves = 0 if length is None else (length + (winner is match.to_move)) // 2
    if own_moves == 0:
        return fill(translate("Play", "{verdict}."), verdict=verdict)
    if own_moves == 1:
        return fill(translate("Play", "{verdict} in one move."), verdict=verdict)
    return fill(translate("Play", "{verdict} in {count} moves."), verdict=verdict, count=own_moves)


def standing(snapshot: Snapshot) -> str:
    """The large line under the board."""
    match = snapshot.match
    if snapshot.viewing is not None:
        return f"{headline(snapshot)}: {move_sentence(match, snapshot.viewing)}"
    if match.game.is_over:
        return ending(match)
    return _state(match.setup.picture, match.game.rules, snapshot.position)


def _state(picture: Picture, rules: Ruleset, position: Position) -> str:
    memory = rules.memory_in_words(position) if rules.has_moves(position) else None
    return say(sentences(picture.words.status(position), memory))


def prompt(snapshot: Snapshot) -> str:
    """What is to be done now, or in a review what the move was worth."""
    match = snapshot.match
    if snapshot.viewing is not None:
        return _comment(snapshot)
    if snapshot.is_choosing:
        return translate("Play", "Who should start? Choose well, and you can win.")
    if match.game.is_over or (match.awaits_computer and not snapshot.solver):
        return ""
    if match.awaits_computer:
        if snapshot.computer_is_held:
            return translate("Play", "Press the space bar for the computer’s move.")
        return fill(
            translate("Play", "{player} is thinking…"), player=player_name(match.players, match.to_move)
        )
    return say(snapshot.menu.invitation(snapshot.selected_way))


def _comment(snapshot: Snapshot) -> str:
    if not snapshot.solver or not snapshot.judgement:
        return ""
    position, words = snapshot.in_view.game.position, snapshot.match.setup.picture.words
    return say(judgement_in_words(snapshot.solver, position, snapshot.judgement, words))


def _mover_name(match: Match, index: int) -> str:
    return player_name(match.players_at(index), match.players.mover(index))


def ending(match: Match) -> str:
    game = match.game
    if game.cursor == 0:
        return (
            translate("Play", "There is no move to make, so whoever starts wins.")
            if game.rules.misere
            else translate("Play", "There is no move to make, so whoever starts loses.")
        )
    words, player = match.setup.picture.words, _mover_name(match, game.cursor - 1)
    return say(words.say(Phrasebook.last_move if any(game.position) else words.last_move, player=player))


def move_parts(match: Match, index: int) -> tuple[str, str, str]:
    """Who moved, what they did, and what that left."""
    words = match.setup.picture.words.describe(match.game.turn(index))
    return _mover_name(match, index), say(words.did), say(words.result)


def move_sentence(match: Match, index: int) -> str:
    words = match.setup.picture.words.describe(match.game.turn(index))
    return say(words.report.given(player=_mover_name(match, index), did=words.did))


def board_in_words(scene: Scene) -> str:
    """For a screen reader: the position, and what the marks show of it."""
    places = say(scene.picture.words.details_for_screen_reader(scene.position) or "")
    state = joined(_state(scene.picture, scene.rules, scene.position), places)
    if scene.marks is None:
        return state
    if scene.marks.is_losing(scene.position):
        if scene.picture.numbering.direction > 0:
            return joined(state, translate("Play", "This is a trap: a losing position."))
        return joined(state, translate("Play", "No number to say is within reach."))
    way_out = scene.marks.way_out
    move = say(scene.describe(way_out).instruction) if way_out else ""
    return joined(state, move and fill(translate("Play", "To be sure of winning: {move}"), move=move))


def news(earlier: Snapshot, snapshot: Snapshot) -> str:
    """What a screen reader announces of a change."""
    if snapshot.notice and snapshot.notice != earlier.notice:
        return snapshot.notice
    match, game = snapshot.match, snapshot.match.game
    choice = attrgetter("viewing", "is_choosing", "selected_way")
    if game is earlier.match.game and choice(snapshot) == choice(earlier):
        return ""
    last = move_sentence(match, game.cursor - 1) if snapshot.is_one_move_after(earlier) else ""
    return joined(
        last,
        "" if snapshot.viewing is not None else f"{headline(snapshot)}:",
        standing(snapshot),
        say(match.setup.picture.words.details_for_screen_reader(snapshot.in_view.game.position) or ""),
        prompt(snapshot),
    )
