"""A rule on a card, with the first traps that it would give."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from laststone.engine.lessons.rule_search import Card
from laststone.gui.appearance.text import say
from laststone.gui.appearance.theme import current_theme
from laststone.gui.boards.paint import draw_badge
from laststone.gui.practise.painted_button import PaintedButton
from laststone.gui.widgets.fitted_label import paint_fitted
from laststone.gui.widgets.shapes import draw_rounded


class RuleCard(PaintedButton):
    def __init__(self, card: Card) -> None:
        super().__init__()
        self.judgement, self._examples = card.judgement, say(card.examples)
        self.setAccessibleName(say(card.judgement.claim.words))
        self.setAccessibleDescription(self._examples)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, middle = (
            current_theme(),
            QRectF(self.rect()).adjusted(2, 2, -2, -2),
            Qt.AlignmentFlag.AlignHCenter,
        )
        size, height = max(min(box.height() / 7, box.width() / 18), 14), box.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.55)
            edge, edge_width = (theme.glow, 4) if self.is_lit else (theme.border, 1)
            draw_rounded(painter, box, 14, theme.card, edge, edge_width)
            words = box.adjusted(12, height * 0.06, -12, -height * 0.38)
            paint_fitted(painter, words, self.accessibleName(), size, theme.text, bold=True, align=middle)
            examples = box.adjusted(12, height * 0.6, -12, -height * 0.1)
            paint_fitted(painter, examples, self._examples, size * 0.92, theme.muted, align=middle)
            if not self.isEnabled():
                painter.setOpacity(1)
                draw_badge(painter, theme, box.topLeft() + QPointF(12, 12), 11, good=False)
