"""The end of a game: a celebration or a kind word, and what to do next."""

from PySide6.QtCore import QAbstractAnimation, QPoint, QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QRegion, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from laststone.engine.play.match import Seat
from laststone.engine.play.opponents import Level
from laststone.gui.appearance.text import fill, joined
from laststone.gui.appearance.theme import current_theme
from laststone.gui.art.confetti import paint_confetti
from laststone.gui.art.drawing import haze
from laststone.gui.art.faces import Mood, paint_face
from laststone.gui.art.pebbles import Stone, paint_pebble
from laststone.gui.boards.paint import draw_well
from laststone.gui.play.characters import face_of
from laststone.gui.play.controller import PlayController
from laststone.gui.play.phrases import ending, headline
from laststone.gui.play.snapshot import Snapshot
from laststone.gui.widgets.basics import button, set_type_size, styled
from laststone.gui.widgets.fitted_label import felt_label

_WINS_FOR_A_CHALLENGE = {Level.EASY: 1, Level.MEDIUM: 2}
_CONFETTI_MS = 1600
_SHINE = ("#b0ffd04a", "#a0ffd04a", "#80ffd04a", "#00ffd04a")


class Result(QWidget):
    def __init__(self, controller: PlayController, parent: QWidget) -> None:
        super().__init__(parent)
        self._snapshot = controller.snapshot
        self._emblem = QRectF()
        self.shade = 0.0
        """How far it hides what lies below it."""
        self.title, self.words = felt_label(self, bold=True), felt_label(self, "on_felt_muted")
        self.rematch = button(self.tr("Play again"), "gold")
        self.review, self.next_level = button(role="ghost"), button(role="ghost")
        self.path = button(self.tr("Learn the trick"), "ghost")
        self.swap = button(self.tr("Swap who starts"), "ghost")
        for each, act in (
            (self.rematch, controller.rematch),
            (self.review, controller.start_review),
            (self.next_level, controller.next_level),
            (self.swap, controller.swap_starter),
            (self.path, controller.path_wanted),
        ):
            each.setParent(styled(self, "result"))
            each.clicked.connect(act)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._snapshot, match = snapshot, snapshot.match
        level, is_free = match.players.computer, match.hidden is None
        has_earned = level in _WINS_FOR_A_CHALLENGE and snapshot.streak >= _WINS_FOR_A_CHALLENGE[level]
        harder = level.harder if level and has_earned and is_free else None
        is_first_win = level is Level.EASY and snapshot.streak == 1 and match.winner is Seat.HOME and is_free
        self.path.setVisible(is_first_win)
        self.review.setHidden(is_first_win)
        self.title.setText(headline(snapshot))
        self.words.setText(joined(ending(match), self._afterword(snapshot)))
        chose_badly = snapshot.was_lost_from_the_start and snapshot.chooses_starter
        has_slipped = chose_badly or (snapshot.is_defeat and snapshot.missed_wins)
        self.review.setText(self.tr("Show me where") if has_slipped else self.tr("See the moves"))
        self.review.setEnabled(bool(match.game.moves))
        self.next_level.setText(
            fill(self.tr("Challenge {player}"), player=harder.character) if harder else ""
        )
        self.next_level.setVisible(harder is not None)
        self.swap.setVisible(harder is None)
        for each, role in zip(self._main_and_other, ("gold", "ghost"), strict=True):
            if each.property("role") != role:
                each.style().polish(styled(each, role))
        self._arrange()
        self.update()

    @property
    def _main_and_other(self) -> tuple[QAbstractButton, QAbstractButton]:
        return (self.swap, self.rematch) if self._snapshot.needs_other_starter else (self.rematch, self.swap)

    def _afterword(self, snapshot: Snapshot) -> str:
        players = snapshot.match.players
        if snapshot.match.shared_seats:
            return self.tr("The players changed during this game, so it is not scored.")
        if not players.computer or players.demonstrator or not snapshot.match.game.cursor:
            return ""
        if not snapshot.is_defeat:
            if snapshot.streak > 1:
                return fill(self.tr("That is {count} in a row!"), count=snapshot.streak)
            return self.tr("Was it luck, or could you do it every time?")
        if snapshot.missed_wins:
            return self.tr("Good game! You had a chance to win.")
        if snapshot.was_lost_from_the_start and snapshot.chooses_starter:
            return self.tr("Good game! Choosing who starts decided it.")
        if snapshot.was_lost_from_the_start:
            return self.tr("Good game! You made no slip: the start decided it.")
        return self.tr("Good game! Have another go.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """The emblem gives way first, then the type. The last two buttons share a row where they can."""
        width, height = self.width(), self.height()
        is_wide = width > 380 and width > 0.85 * height
        unit = min(max(height / 480, 0.8), width / 300)
        low, gap = max(round(40 * unit), 36), round(8 * unit)
        across = min(round(200 * unit), (width - 3 * gap) // 2) if is_wide else width - 4 * gap
        y = height - low - gap
        second = QRect((width + gap) // 2 if is_wide else 2 * gap, y, across, low)
        first = second.translated(-across - gap, 0) if is_wide else second.translated(0, -low - gap)
        main = min(round(240 * unit), width - 4 * gap), max(round(56 * unit), 36)
        again = QRect((width - main[0]) // 2, first.top() - gap * 3 // 2 - main[1], *main)
        foremost, other = self._main_and_other
        for each, box, size in (
            (self.review, first, 15),
            (self.path, first, 15),
            (self.next_level, second, 15),
            (other, second, 15),
            (foremost, again, 20),
        ):
            each.setFixedSize(box.size())
            each.move(box.topLeft())
            set_type_size(each, max(size * unit, 13))
        room = again.top() - gap
        words, title = min(round((52 if is_wide else 76) * unit), room // 2), min(round(58 * unit), room // 2)
        self.words.place(QRect(gap, room - words, width - 2 * gap, words), 17 * unit)
        self.title.place(QRect(gap, room - words - title, width - 2 * gap, title), 44 * unit)
        side = min(room - words - title - gap, 190 * unit)
        self._emblem = QRectF((width - side) / 2, room - words - title - side, side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        snapshot, emblem, theme = self._snapshot, self._emblem, current_theme()
        with QPainter(self) as painter:
            if self.shade:
                draw_well(painter, theme, QRectF(self.rect()), 16, self.shade)
            if emblem.width() < 36:
                return
            if snapshot.is_defeat:
                inset = emblem.width() * 0.12
                face = face_of(snapshot.match.players, snapshot.colours, Seat.AWAY)
                paint_face(painter, emblem.adjusted(inset, inset, -inset, -inset), face, Mood.PLEASED)
            else:
                reach = emblem.width() / 2
                haze(painter, emblem.center().x(), emblem.center().y(), reach, reach, _SHINE)
                paint_pebble(painter, emblem.center(), emblem.width() * 0.68, kind=Stone.GOLD)


class Confetti(QWidget):
    """Over a still of the table, so that a frame costs the same whatever lies below. Clicks go through it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "decoration").setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._still = QPixmap()
        self.fall = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_CONFETTI_MS)
        self.fall.valueChanged.connect(lambda _: self.update())
        self.fall.stateChanged.connect(self._follow_fall)
        self.hide()

    def throw_over(self, table: QWidget) -> None:
        """The buttons are left out, so that they still answer to the pointer."""
        self._still = self.window().grab(QRect(table.mapTo(self.window(), QPoint()), table.size()))
        covered = QRegion(table.rect())
        for each in table.findChildren(QAbstractButton):
            if each.isVisible():
                covered -= QRegion(QRect(each.mapTo(table, QPoint()), each.size()))
        self.setGeometry(table.rect())
        self.setMask(covered)
        self.raise_()
        self.fall.start()

    def _follow_fall(self, state: QAbstractAnimation.State) -> None:
        self.setVisible(state == QAbstractAnimation.State.Running)
        if self.isHidden():
            self._still = QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._still)
            paint_confetti(painter, QRectF(self.rect()), self.fall.currentValue())
