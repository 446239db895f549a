"""The page of a board for real counters. The game's picture says where the places lie."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple, cast

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainterPath, QTransform

from laststone.engine.core.limits import MAX_NUMBER
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Ruleset
from laststone.engine.rulesets.pictures import picture_for
from laststone.engine.rulesets.variants import Setup
from laststone.gui.appearance.text import fill, joined, say, translate
from laststone.gui.art.drawing import oval, shape, star
from laststone.gui.art.pebbles import Stone
from laststone.gui.boards.by_picture import paper_board
from laststone.gui.boards.paper.board import MILLIMETRE, Place, Plan
from laststone.gui.boards.scene import Scene
from laststone.gui.worksheet.typesetting import Page, Shape, Typesetter

EDGE = 25
"""A board goes nearer to the edge of the paper than text does: twelve places must fit across A4."""

_ROOMY = 25
"""Millimetres. With places so large, there is no reason to turn the page."""
_MORE_THAN_FITS = 200
_WHITE, _SHADE, _BLACK = "#ffffff", "#e6e6e6", "#000000"
_SKULL = "0 -46, 26 -46 42 -30 42 -8, 42 8 34 16 24 22, 24 44, 0 44"


class NoBoardError(Exception):
    """Its text is for the teacher."""


class PlayBoard(NamedTuple):
    page: Page
    paper: QSizeF
    """Upright, or turned on its side."""
    places: list[Place]
    """As they lie on the page."""

    @property
    def millimetres(self) -> int:
        """Across the smallest place."""
        return int(min(place.box.width() for place in self.places) / MILLIMETRE + 0.01)


def lay_out_board(setup: Setup, heading: str, paper: QSizeF) -> PlayBoard:
    """`heading` is the teacher's own title, and may be empty. Raises `NoBoardError`."""
    if not setup.rules.has_moves(setup.start):
        raise NoBoardError(translate("Paper", "This start allows no move, so there is nothing to play."))
    period = _period(cast("Hashable", setup.rules), setup.start)
    scene = Scene(setup.picture, setup.rules, setup.start, setup.start, row_width_to_avoid=period)
    board, made, rooms = paper_board(scene), [], []
    if refusal := board.refusal:
        raise NoBoardError(refusal)
    for size in (paper, paper.transposed()):
        sheet = Typesetter(size)
        _set_top(sheet, setup, heading, board.how_to_play)
        room = QRectF(QPointF(EDGE, sheet.y), QPointF(size.width() - EDGE, size.height() - EDGE))
        if len(sheet.pages) > 1 or room.height() < size.height() / 3:
            continue
        rooms.append(room.size())
        if max(*setup.start, setup.picture.numbering.shown(0)) < _MORE_THAN_FITS and (
            plan := board.plan(room.size())
        ):
            made.append(PlayBoard(sheet.pages[0], size, _set_plan(sheet, plan, room)))
    if not rooms:
        raise NoBoardError(translate("Paper", "These rules are too long to share a page with a board."))
    if not made:
        raise NoBoardError(_too_large(scene, rooms))
    return max(made, key=lambda each: min(each.millimetres, _ROOMY))


def _set_top(sheet: Typesetter, setup: Setup, heading: str, how_to_play: str) -> None:
    sheet.paragraph(heading.strip() or say(setup.name), 20, bold=True, after=2)
    sheet.paragraph(say(setup.goal), 15, bold=True, after=2)
    rules = fill(translate("Worksheet", "Two players move in turn. {rules}"), rules=setup.rules_in_words)
    sheet.paragraph(rules, 11, after=2)
    sheet.paragraph(how_to_play, 11, after=12)


@lru_cache(maxsize=1)
def _period(rules: Ruleset, start: Position) -> int | None:
    """Rows of this width would line the losing positions up. It is kept while a title is typed."""
    if len(start) == 1:
        # A solver for a short game need not have looked for the period.
        solver = rules.instant_solver((MAX_NUMBER,)) or rules.instant_solver(start)
        if solver and solver.outcome_period:
            return solver.outcome_period.period
    return None


def _too_large(scene: Scene, rooms: list[QSizeF]) -> str:
    def fits(most: int) -> bool:
        start = tuple(min(size, most) for size in scene.start)
        smaller = scene._replace(picture=picture_for(scene.picture.name, start), start=start, position=start)
        return any(map(paper_board(smaller).plan, rooms))

    advice = translate("Paper", "Close this window and set a smaller one: numbers up to {most} fit.")
    most = next((most for most in range(1, _MORE_THAN_FITS) if not fits(most)), _MORE_THAN_FITS) - 1
    return joined(
        translate("Paper", "This start is too large for a board on one page, with room for real counters."),
        fill(advice, most=most) if most else "",
    )


def _set_plan(sheet: Typesetter, plan: Plan, room: QRectF) -> list[Place]:
    whole = QRectF()
    for path in (*plan.under, *(place.outline for place in plan.places)):
        whole |= path.boundingRect()
    for caption in plan.captions:
        whole |= QRectF(caption.centre, QSizeF(1, 12))
    shift = QPointF(room.center().x() - whole.center().x(), room.top() - whole.top())
    shift += QPointF(0, (room.height() - whole.height()) / 3)
    places = [
        each._replace(box=each.box.translated(shift), outline=each.outline.translated(shift))
        for each in plan.places
    ]
    for path in plan.under:
        sheet.add(Shape(path.translated(shift), 1.4))
    # A heavy outline must not be covered by the next place.
    for place in sorted(places, key=lambda each: bool(each.word)):
        sheet.add(Shape(place.outline, 3 if place.word else 1.1, _SHADE if place.is_shaded else _WHITE))
    for path in plan.over:
        sheet.add(Shape(path.translated(shift), 1.1, _SHADE))
    for place in places:
        _label(sheet, place)
    for caption in plan.captions:
        sheet.centred(caption.words, caption.centre + shift, 13, caption.width, bold=True)
    return places


def _label(sheet: Typesetter, place: Place) -> None:
    side, centre = place.box.width(), place.box.center()
    digits = "" if place.number is None else str(place.number)

    def write(words: str, down: float, size: float, *, bold: bool = False) -> None:
        if words:
            sheet.centred(words, centre + QPointF(0, down * side), size * side, side * 0.8, bold=bold)

    if place.prize is Stone.PLAIN:
        is_shared = bool(digits and place.word)
        write(digits, -0.12 * is_shared, 0.3)
        write(place.word, 0.24 * is_shared, 0.2, bold=True)
        return
    is_gold = place.prize is Stone.GOLD
    write(digits, -0.31, 0.2)
    write(translate("Paper", "Win") if is_gold else translate("Paper", "Poison"), 0.3, 0.16, bold=True)
    placed = QTransform.fromTranslate(centre.x(), centre.y()).scale(side / 290, side / 290)
    sheet.add(Shape(placed.map(star(0, 4, 52) if is_gold else _skull()), 0.6, _BLACK))


def _skull() -> QPainterPath:
    skull = QPainterPath(shape(_SKULL, True))
    for side in (-1, 1):
        skull.addPath(oval(18 * side, -6, 12))
        skull.addRect(8 * side - 2.5, 28, 5, 16)
    return skull
