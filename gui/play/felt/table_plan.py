"""Where each part lies on the table. Nothing shares a place, at any size."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize

from laststone.gui.widgets.basics import sidebar_width


class Plan(NamedTuple):
    unit: float
    """Type and spacing grow by this."""
    seats: tuple[QRect, QRect]
    goal: QRect
    board: QRect
    standing: QRect
    prompt: QRect
    bar: QRect
    number_line: QRect
    review_key: QRect
    side: QRect
    """For a card or the result. On a projector it is always kept, and otherwise shows the position."""
    tools: QRect


def plan_table(
    size: QSize,
    *,
    projecting: bool,
    has_side: bool,
    has_wide_board: bool,
    has_bar: bool,
    has_number_line: bool,
    has_review_key: bool,
) -> Plan:
    width, height = size.width(), size.height()
    unit = min(width / 760, height / 560) if projecting else max(min(width / 980, height / 650), 0.76)

    def length(units: float) -> int:
        return round(units * unit)

    margin = length(10 if projecting else 14)
    rest = QRect(margin, margin, width - 2 * margin, height - 2 * margin)

    def cut(box: QRect, tall: int, *, top: bool = False) -> QRect:
        """Take a band off the box, with a gap after it."""
        band = QRect(box.left(), box.top() if top else box.bottom() + 1 - tall, box.width(), tall)
        taken = tall and tall + length(5)
        box.adjust(0, taken * top, 0, -taken * (not top))
        return band

    head = cut(rest, length(68), top=True)
    seat = min(length(330 if projecting else 250), head.width() * (48 if projecting else 32) // 100)
    seats = QRect(head.topLeft(), QSize(seat, head.height())), head.adjusted(head.width() - seat, 0, 0, 0)
    goal = head.adjusted(seat + margin, 0, -seat - margin, 0)
    number_line = cut(rest, length(42) if has_number_line else 0)
    if not projecting:
        across = max(length(296), 236) * has_side
    elif has_wide_board and not has_side:
        # No more than the setup panel takes, so that the board is as wide as in the window.
        across = sidebar_width(width)
    else:
        across = round(width * 0.34)
    side, tools = rest.adjusted(rest.width() - across, length(8), 0, 0), QRect()
    rest.adjust(0, 0, -(across and across + margin), 0)
    if projecting:
        goal, tools = cut(side, length(52), top=True), cut(side, max(length(144), 144))
        if has_wide_board:
            # The buttons stay under the pointer when a card widens the side.
            tools.setLeft(tools.right() + 1 - sidebar_width(width))
    bar = cut(rest, max(length(40 if projecting else 52), 36) * has_bar)
    prompt = cut(rest, max(length(44 if projecting else 30), 30))
    standing = cut(rest, 0 if projecting else length(30))
    review_key = cut(rest, max(length(24), 20) * has_review_key)
    return Plan(unit, seats, goal, rest, standing, prompt, bar, number_line, review_key, side, tools)
