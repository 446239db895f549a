"""What a picture says of its board on paper. Lengths are in points."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath

from laststone.gui.appearance.text import translate
from laststone.gui.art.pebbles import Stone
from laststone.gui.boards.scene import Scene

MILLIMETRE = 72 / 25.4
SMALLEST_PLACE = 16 * MILLIMETRE
"""A small counter, or a small coin."""
LARGEST_PLACE = 36 * MILLIMETRE


class Place(NamedTuple):
    """Where one counter lies."""

    box: QRectF
    outline: QPainterPath
    number: int | None = None
    prize: Stone = Stone.PLAIN
    word: str = ""
    """On a place where a counter starts, which is drawn heavily."""
    is_shaded: bool = False


class Caption(NamedTuple):
    centre: QPointF
    words: str
    width: float


class Plan(NamedTuple):
    """It may lie anywhere, since the page moves it into place."""

    places: list[Place]
    under: tuple[QPainterPath, ...] = ()
    """Lines that the places cover."""
    over: tuple[QPainterPath, ...] = ()
    """Shaded shapes that cover the places."""
    captions: tuple[Caption, ...] = ()


class PaperBoard(ABC):
    """It shows the start and the goal, and nothing of who wins."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    @property
    def refusal(self) -> str:
        """Why counters cannot play this game, if they cannot."""
        return ""

    @abstractmethod
    def plan(self, room: QSizeF) -> Plan | None:
        """None if the places would be too small for counters."""

    @property
    @abstractmethod
    def how_to_play(self) -> str:
        """What is done with the counters."""

    @property
    @abstractmethod
    def start_heading(self) -> str:
        """What the numbers of a start are, on a recording sheet."""


def start_word() -> str:
    return translate("Paper", "Start")


def disc(box: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(box)
    return path


def tile(box: QRectF, radius: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box, radius, radius)
    return path


def line_through(*points: QPointF) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(list(points))
    return path
