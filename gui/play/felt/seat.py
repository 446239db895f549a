"""One player's place at the table: face, name, score, and whether it is their turn."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from laststone.engine.play.match import Seat
from laststone.gui.appearance.text import fill, joined, number
from laststone.gui.appearance.theme import current_theme
from laststone.gui.art.faces import Mood, paint_face
from laststone.gui.boards.paint import draw_well
from laststone.gui.play.characters import face_of, player_name
from laststone.gui.play.phrases import move_parts
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.access import PaintedWidget, set_accessible_value
from laststone.gui.widgets.fitted_label import paint_fitted
from laststone.gui.widgets.shapes import draw_rounded

_GLANCE_MS = 650


class SeatPlate(PaintedWidget):
    """A face follows turns and results alone. It is never told who is winning."""

    def __init__(self, parent: QWidget, seat: Seat, snapshot: Snapshot) -> None:
        super().__init__(parent)
        self._seat, self._snapshot = seat, snapshot
        self._glance = QTimer(self, singleShot=True, interval=_GLANCE_MS)
        self._glance.timeout.connect(self.update)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        old, self._snapshot = self._snapshot.match, snapshot
        if snapshot.match.setup is old.setup and snapshot.match.game.cursor > old.game.cursor and self.is_lit:
            self._glance.start()
        self.setAccessibleName(self.name)
        won = fill(self.tr("Games won: {count}."), count=snapshot.match.score[self._seat.value])
        set_accessible_value(self, joined(self.status, won))
        self.update()

    @property
    def name(self) -> str:
        return player_name(self._snapshot.match.players, self._seat)

    @property
    def is_lit(self) -> bool:
        match = self._snapshot.in_view
        return (Seat.HOME if self._snapshot.is_choosing else match.winner or match.to_move) is self._seat

    @property
    def mood(self) -> Mood:
        match = self._snapshot.in_view
        if match.winner:
            return Mood.PLEASED if self.is_lit else Mood.GOOD_LOSER
        if self._glance.isActive():
            return Mood.NOTICING
        return Mood.THINKING if self.is_lit and match.players.level(self._seat) else Mood.CALM

    @property
    def status(self) -> str:
        snapshot, match = self._snapshot, self._snapshot.in_view
        if match.winner:
            return self.tr("Winner") if self.is_lit else self.tr("Well played!")
        if self.is_lit and snapshot.viewing is not None:
            return self.tr("To move")
        if self.is_lit and snapshot.is_choosing:
            return self.tr("Your choice")
        if self.is_lit:
            return self.tr("Thinking…") if match.awaits_computer else self.tr("Your turn")
        last = match.game.cursor - 1
        is_own = last >= 0 and match.players_at(last) == match.players
        did = move_parts(match, last)[1] if is_own else self.tr("Waiting")
        return did[:1].upper() + did[1:]

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, snapshot, plate, height = current_theme(), self._snapshot, QRectF(self.rect()), self.height()
        mirrored = self._seat is Seat.AWAY

        def part(left: float, top: float, right: float, bottom: float) -> QRectF:
            """Across in pixels from the face's end, and down as shares of the height."""
            x = plate.width() - right if mirrored else left
            return QRectF(x, top * height, right - left, (bottom - top) * height)

        ink, quiet = (theme.text, theme.muted) if self.is_lit else (theme.on_felt, theme.on_felt_muted)
        words, score = height * 1.06, plate.width() - height * 0.86
        side = Qt.AlignmentFlag.AlignRight if mirrored else Qt.AlignmentFlag.AlignLeft
        middle = Qt.AlignmentFlag.AlignHCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.is_lit:
                draw_rounded(
                    painter, plate.adjusted(2, 2, -2, -2), height / 2 - 2, theme.card, theme.gold, height / 18
                )
            else:
                draw_well(painter, theme, plate, height / 2)
            face = face_of(snapshot.match.players, snapshot.colours, self._seat)
            paint_face(painter, part(height * 0.09, 0.09, height * 0.91, 0.91), face, self.mood)
            wins, end = number(snapshot.match.score[self._seat.value]), plate.width() - height * 0.22
            status = theme.accent if self.is_lit else quiet
            for box, text, size, name, bold, align in (
                (part(words, 0.12, score, 0.54), self.name, 0.28, ink, True, side),
                (part(words, 0.52, score, 0.86), self.status, 0.23, status, self.is_lit, side),
                (part(score, 0.1, end, 0.6), wins, 0.38, ink, True, middle),
                (part(score, 0.56, end, 0.86), self.tr("won"), 0.19, quiet, False, middle),
            ):
                paint_fitted(painter, box, text, height * size, name, bold=bold, align=align)
