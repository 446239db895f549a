"""The pictures by name. Each family's words are loaded when its picture is first shown."""

from laststone.engine.core.on_first_use import on_first_use
from laststone.engine.core.picture import Picture
from laststone.engine.core.positions import Position

PICTURES = {
    "pile": on_first_use("laststone.engine.pictures.pile:PileWords.for_start"),
    "strip": on_first_use("laststone.engine.pictures.strip:StripWords.for_start"),
    "count": on_first_use("laststone.engine.pictures.count:CountWords.for_start"),
    "queen": on_first_use("laststone.engine.rulesets.wythoff.words:QueenWords.for_start"),
    "biscuits": on_first_use("laststone.engine.rulesets.wythoff.words:BiscuitWords.for_start"),
    "skittles": on_first_use("laststone.engine.rulesets.rows.words:SkittleWords.for_start"),
    "flower": on_first_use("laststone.engine.rulesets.rows.words:FlowerWords.for_start"),
    "piece": on_first_use("laststone.engine.rulesets.invented.words:PieceWords.for_start"),
    "numbers": on_first_use("laststone.engine.rulesets.invented.words:InventedWords.for_start"),
}
_STAND_INS = {"count": "pile"}


def picture_for(name: str, start: Position) -> Picture:
    """The picture of a game that starts there. Raises `SettingError` if it cannot show such a start."""
    return Picture(name, PICTURES[name](start))


def picture_for_any_start(name: str) -> Picture:
    """The picture in which to speak of any piles. A count has one target, so stones stand in for it."""
    return picture_for(_STAND_INS.get(name, name), (0,))
