"""Who sits at the table: each player's name, face and colour."""

from laststone.engine.play.match import Players, Seat
from laststone.engine.play.opponents import Level
from laststone.gui.appearance.text import fill, say, translate
from laststone.gui.art.faces import Animal
from laststone.gui.boards.scene import Side

COLOURS = ("#6fb1ff", "#ff9b71", "#ff8fb3", "#7fd99a", "#c39bf5", "#ffd95a")
"""For people to choose from. Dark type reads on each."""
ANIMALS = {Level.EASY: Animal.CHICK, Level.MEDIUM: Animal.FOX, Level.PERFECT: Animal.OWL}
_ANIMAL_COLOURS = {Level.EASY: "#ffe08a", Level.MEDIUM: COLOURS[1], Level.PERFECT: COLOURS[4]}


def usual_name(players: Players, seat: Seat) -> str:
    if level := players.level(seat):
        twins = players.demonstrator is players.computer
        return f"{say(level.character)} {seat.value + 1}" if twins else say(level.character)
    if players.computer is None:
        return fill(translate("Play", "Player {number}"), number=seat.value + 1)
    return translate("Play", "You")


def player_name(players: Players, seat: Seat) -> str:
    """A demonstration is between levels, whatever the teams are called."""
    return (not players.demonstrator and players.names[seat.value]) or usual_name(players, seat)


def is_you(players: Players, seat: Seat) -> bool:
    """Whether the player is spoken to, and not spoken of."""
    return bool(players.computer) and not players.level(seat) and not players.names[seat.value]


def face_of(players: Players, colours: tuple[str, str], seat: Seat) -> Animal | str:
    level = players.level(seat)
    return ANIMALS[level] if level else colours[seat.value]


def side_of(players: Players, colours: tuple[str, str], seat: Seat) -> Side:
    level = players.level(seat)
    return Side(player_name(players, seat), _ANIMAL_COLOURS[level] if level else colours[seat.value])
