"""The picture in Why?: from a losing position, a few moves, each beside its winning reply."""

from itertools import islice

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from laststone.engine.core.moves import Turn
from laststone.engine.core.phrasebook import Phrasebook
from laststone.engine.core.positions import Position
from laststone.engine.core.ruleset import Solver
from laststone.engine.pictures.pile import STONES
from laststone.gui.appearance.text import fill, joined, number, say
from laststone.gui.appearance.theme import colour, current_theme
from laststone.gui.boards.scene import Side
from laststone.gui.widgets.access import PaintedWidget, set_accessible_value
from laststone.gui.widgets.fitted_label import paint_fitted
from laststone.gui.widgets.shapes import pen

_MOST_ROWS = 4
_MOST_DOTS = 4


class Replies(PaintedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[tuple[Turn, Turn]] = []
        self.rows_shown = 0
        self._sides = (Side(), Side())
        self._words: Phrasebook = STONES.words
        self._sum: int | None = None

    def show_from(
        self, solver: Solver, losing: Position, words: Phrasebook, sides: tuple[Side, Side]
    ) -> None:
        """`sides` has the player to move first."""
        rules, groups = solver.rules, solver.groups(losing)
        tries = (rules.turn(losing, move) for move in islice(rules.moves(losing), _MOST_ROWS))
        self.rows = [
            (turn, rules.turn(turn.after, reply)) for turn in tries if (reply := solver.best_move(turn.after))
        ]
        self._words, self._sides, self._sum = words, sides, groups and groups.size
        said = ([words.describe(turn).did for turn in row] for row in self.rows)
        first, second = (side.name for side in sides)
        set_accessible_value(
            self, joined(*(f"{first}: {say(did)}; {second}: {say(reply)}." for did, reply in said))
        )
        self.show_first(len(self.rows))

    def clear(self) -> None:
        self.rows = []
        self.show_first(0)

    def show_first(self, count: int) -> None:
        self.rows_shown = count
        self._fit_rows()
        self.setVisible(count > 0)
        self.update()

    def _fit_rows(self) -> None:
        self.setFixedHeight(self._pitch * (self.rows_shown + 1))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit_rows()

    @property
    def _pitch(self) -> int:
        return round(self.fontMetrics().height() * 1.55)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, pitch = current_theme(), self._pitch
        width, size = self.width() * (0.4 if self._sum else 0.5), pitch * 0.52
        radius = min(pitch * 0.33, width / (2.4 * _MOST_DOTS + 2))
        rows = [[self._words.describe(turn) for turn in row] for row in self.rows]
        as_dots = all(0 < (move.number or 0) <= _MOST_DOTS for row in rows for move in row)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, side in enumerate(self._sides):
                template = self.tr("{player}, in reply") if place else "{player}"
                box = QRectF(place * width, 0, width - 10, pitch)
                paint_fitted(painter, box, fill(template, player=side.name), size, theme.muted, bold=True)
                for moves in rows[: self.rows_shown]:
                    box.translate(0, pitch)
                    move = moves[place]
                    if not as_dots:
                        words = move.did if move.number else move.brief
                        paint_fitted(painter, box, say(words), size, theme.text)
                        continue
                    painter.setPen(pen(theme.muted, 1))
                    painter.setBrush(colour(side.colour))
                    for dot in range(move.number or 0):
                        painter.drawEllipse(
                            QPointF(box.left() + radius * (1.2 + 2.4 * dot), box.center().y()), radius, radius
                        )
            for line in range(1, self.rows_shown + 1) if self._sum else ():
                box = QRectF(2 * width, line * pitch, self.width() - 2 * width, pitch)
                paint_fitted(painter, box, f"= {number(self._sum or 0)}", size, theme.text, bold=True)
