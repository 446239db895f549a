"""How a chapter ends, with its idea, and how a lesson ends, with a summary."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from laststone.engine.core.positions import Position
from laststone.engine.lessons.pupils import Pupil
from laststone.engine.lessons.results.outcome import goes_in_words
from laststone.engine.lessons.stage import MAX_STAGES, Idea, Lesson
from laststone.gui.appearance.text import say, unbroken
from laststone.gui.appearance.theme import current_theme
from laststone.gui.art.pebbles import paint_pebble
from laststone.gui.boards.paint import draw_well
from laststone.gui.boards.views import Board
from laststone.gui.play.phrases import board_in_words
from laststone.gui.play.snapshot import Snapshot, scene_of
from laststone.gui.practise.felt import Felt, Stars, breakable, centred, stars_in_words
from laststone.gui.practise.pupil_button import pupil_name
from laststone.gui.widgets.access import PaintedWidget, set_accessible_value
from laststone.gui.widgets.basics import STRETCH, Card, button, column, label, row, scrolling
from laststone.gui.widgets.fitted_label import FittedLabel, paint_fitted


class IdeaPage(QWidget):
    def __init__(self, idea: Idea, *, is_last: bool) -> None:
        super().__init__()
        setup, felt = idea.shown.setup, Felt()
        title, self.words = felt.words(30, 44, "gold", bold=True), felt.words(21, 84)
        title.setText(self.tr("You found the big idea!"))
        self.words.setText(say(idea.words))
        key = felt.words(17, 34, "on_felt_muted")
        key.setText(say(idea.caption))
        picture: QWidget
        if len(setup.start) > 2:
            picture = GroupsPicture(setup.start)
        else:
            scene = scene_of(Snapshot(idea.shown, setup.rules.instant_solver(setup.start), show_losing=True))
            picture = board = Board(scene._replace(can_move=False))
            board.has_own_felt = False
            board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            set_accessible_value(board, board_in_words(scene))
        self.back = felt.big_button(self.tr("‹ Back"), "ghost")
        self.main_view = self.go_on = felt.big_button(
            self.tr("Your path") if is_last else self.tr("Next chapter")
        )
        self.go_on.setAccessibleDescription(self.words.text())
        felt.setLayout(
            column(
                title,
                self.words,
                picture,
                key,
                centred(self.back, self.go_on),
                spacing=4,
                margins=(60, 16, 60, 16),
            )
        )
        self.setLayout(column(felt, margins=(24, 14, 24, 16)))


class GroupsPicture(PaintedWidget):
    """Each pile as a row, split into groups of 4, 2 and 1, with partners in the same column."""

    def __init__(self, piles: Position) -> None:
        super().__init__()
        self._piles, self._sizes = piles, [1 << bit for bit in reversed(range(max(piles).bit_length()))]
        self._sums = [
            f"{pile} = " + " + ".join(str(size) for size in self._sizes if pile & size) for pile in piles
        ]
        set_accessible_value(self, "; ".join(self._sums))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rows, across = current_theme(), len(self._piles), 3 + sum(self._sizes) + 0.8 * len(self._sizes)
        pitch = min(self.width() / across, self.height() / (rows + 0.6), 90)
        left, top = (self.width() - across * pitch) / 2, (self.height() - rows * pitch) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, words in enumerate(self._sums):
                paint_fitted(
                    painter,
                    QRectF(left, top + line * pitch, 3 * pitch, pitch),
                    words,
                    pitch * 0.42,
                    theme.on_felt,
                    bold=True,
                )
            left += 3.2 * pitch
            for size in self._sizes:
                draw_well(
                    painter,
                    theme,
                    QRectF(left - 0.2 * pitch, top - 0.2 * pitch, (size + 0.4) * pitch, (rows + 0.4) * pitch),
                    16,
                )
                for line, pile in enumerate(self._piles):
                    for stone in range(pile & size):
                        paint_pebble(
                            painter,
                            QPointF(left + (stone + 0.5) * pitch, top + (line + 0.5) * pitch),
                            pitch * 0.78,
                            stone + line,
                        )
                left += (size + 0.8) * pitch


class SummaryPage(QWidget):
    def __init__(self, lesson: Lesson, pupil: Pupil) -> None:
        super().__init__()
        count = len(lesson.stages)
        title, self.pupil = FittedLabel(26, 38, bold=True), FittedLabel(20, 32, bold=True)
        title.setText(breakable(say(lesson.heading)))
        self.total = label(stars_in_words(pupil.stars_in(lesson), lesson.most_stars), "headline")
        grid, rows = QGridLayout(), count if count <= MAX_STAGES // 2 else -(-count // 2)
        grid.setSpacing(5)
        spoken = []
        for index, stage in enumerate(lesson.stages):
            score, card = pupil.score(lesson, index), Card()
            heading, stars = FittedLabel(16, 28, bold=True), Stars(stage.task.most_stars, 24)
            heading.setText(f"{index + 1}. {breakable(say(stage.heading))}")
            stars.show_earned(score.stars)
            how = FittedLabel(13, 28)
            how.setText(say(goes_in_words(stage, score)))
            how.ink = "muted"
            words = column(STRETCH, heading, how, STRETCH, spacing=0)
            card.setLayout(row(words, stars, spacing=12, margins=(14, 0, 14, 0)))
            card.setMaximumHeight(72)
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            spoken += [heading.text(), how.text(), stars.accessibleName()]
            grid.addWidget(card, index % rows, index // rows)
        self.back, self.name = button(self.tr("‹ Back")), button(self.tr("Type my name…"))
        self.print, self.hand_in = button(self.tr("Print…")), button(self.tr("Hand in"), "primary")
        self.main_view = self.hand_in if lesson.id else self.print
        self.main_view.setAccessibleDescription(self.total.text())
        top = row(column(title, self.pupil, spacing=0), Stars(1, 30), self.total)
        stages = scrolling(cards := column(grid, STRETCH), "reading")
        cards.setStretchFactor(grid, 20)
        stages.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        stages.setAccessibleName(self.tr("My stages"))
        stages.setAccessibleDescription(unbroken("\n".join(spoken)))
        foot = row(self.back, STRETCH, self.name, self.print, self.hand_in)
        self.setLayout(column(top, stages, foot, margins=(40, 14, 40, 14)))
        # A lesson that is only being tried keeps no work.
        self.hand_in.setVisible(bool(lesson.id))
        self.show_name(pupil)

    def show_name(self, pupil: Pupil) -> None:
        self.pupil.setText(pupil_name(pupil))
        if pupil.name:
            self.name.hide()
