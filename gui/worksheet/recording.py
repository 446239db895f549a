"""The sheet on which two players note their games: the start, who began, and who won."""

from itertools import accumulate, pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

from laststone.engine.core.messages import series
from laststone.engine.rulesets.variants import Setup
from laststone.gui.appearance.text import fill, say, translate, unbroken
from laststone.gui.boards.by_picture import paper_board
from laststone.gui.boards.paper.board import start_word, tile
from laststone.gui.boards.scene import Scene
from laststone.gui.worksheet.typesetting import Page, Shape, Typesetter, height_of, width_of

_SHARES = (0.14, 0.32, 0.27, 0.27)
_HEAD, _ROW, _LINE = 40, 32, 28
_FEWEST_GAMES, _MOST_GAMES, _LINES = 6, 14, 3


def lay_out_recording(setup: Setup, heading: str, paper: QSizeF) -> list[Page]:
    """`heading` is the teacher's own title, and may be empty."""
    sheet, players = Typesetter(paper), translate("Paper", "Players:")
    sheet.put([players], sheet.left, 12)
    left, half = sheet.left + width_of(players, 12) + 8, (sheet.width - width_of(players, 12)) / 2
    for start in (left, left + half):
        sheet.add(QLineF(start, sheet.y + 14, start + half - 16, sheet.y + 14))
    sheet.y += 28
    sheet.paragraph(heading.strip() or say(setup.name), 20, bold=True, after=3)
    rules = fill(translate("Worksheet", "Two players move in turn. {rules}"), rules=setup.rules_in_words)
    sheet.paragraph(rules, 12, after=3)
    how = translate("Paper", "Fill in a row for each game. Take turns to begin, and try other starts too.")
    sheet.paragraph(how, 12, after=12)
    foot = 16 + height_of(2, 12) + _LINES * _LINE
    sheet.make_room(_HEAD + _FEWEST_GAMES * _ROW + foot)
    _set_table(sheet, setup, min(int((sheet.bottom - sheet.y - _HEAD - foot) // _ROW), _MOST_GAMES))
    sheet.y += 16
    ask = translate("Paper", "What do you notice? When would you choose to begin?")
    sheet.paragraph(ask, 12, bold=True)
    for _ in range(_LINES):
        sheet.y += _LINE
        sheet.add(QLineF(sheet.left, sheet.y, sheet.right, sheet.y))
    return sheet.pages


def _set_table(sheet: Typesetter, setup: Setup, games: int) -> None:
    edges = list(accumulate((share * sheet.width for share in _SHARES), initial=sheet.left))

    def next_row(height: float) -> list[QRectF]:
        sheet.y += height
        return [QRectF(left, sheet.y - height, right - left, height) for left, right in pairwise(edges)]

    def write(words: str, box: QRectF, size: float, down: float = 0, *, bold: bool = False) -> None:
        sheet.centred(words, box.center() + QPointF(0, down), size, box.width() - 8, bold=bold)

    game, start, began, won = head = next_row(_HEAD)
    for box in head:
        sheet.add(Shape(tile(box), 0.6, "#eeeeee"))
    write(translate("Paper", "Game no."), game, 12, bold=True)
    write(start_word(), start, 12, -7, bold=True)
    write(
        paper_board(Scene(setup.picture, setup.rules, setup.start, setup.start)).start_heading, start, 10, 8
    )
    write(translate("Paper", "Who began?"), began, 12, bold=True)
    write(translate("Paper", "Who won?"), won, 12, bold=True)
    own_start = unbroken(say(series(map(setup.picture.numbering.shown, setup.start))))
    for index in range(games):
        game, start, *_ = row = next_row(_ROW)
        for box in row:
            sheet.add(box)
        write(str(index + 1), game, 12)
        # Twice, so that each player begins once. A start too long to read is left for them to write.
        if index < 2 and width_of(own_start, 8) < start.width() - 8:
            write(own_start, start, 13)
