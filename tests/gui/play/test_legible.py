"""What the table draws and says is whole and true, at any size."""

import re

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from laststone.gui.appearance.text import unbroken
from laststone.gui.appearance.theme import current_theme
from laststone.gui.art.pebbles import Stone
from laststone.gui.boards import trays
from laststone.gui.boards.piles import hundred_square as square
from laststone.gui.play.phrases import board_in_words
from laststone.gui.shell.main_window import SMALLEST
from laststone.gui.widgets.fitted_label import paint_fitted
from tests.gui.play.test_classroom import project

SIZES = [SMALLEST.toTuple(), (900, 600), (1024, 768), (1280, 800)]


def show(driver, code, keys="", size=None):
    if size:
        driver.window.resize(*size)
    driver.window.documents.open_code(code)
    driver.wait_for_turn()
    driver.type_keys(keys)
    for _ in range(5):
        QTest.qWait(0)


def tray_contents(driver, monkeypatch, width):
    pieces, texts, image = [], [], QImage(8, 8, QImage.Format.Format_RGB32)
    monkeypatch.setattr(trays, "draw_text", lambda painter, box, text, *_, **__: texts.append(text))
    with QPainter(image) as painter:
        tray = trays.Trays(driver.table.board.scene, QRectF(0, 0, width, 400), 1)
        tray.paint(painter, current_theme(), lambda *piece: pieces.append(piece))
    return len(pieces), texts


@pytest.mark.parametrize("take", [1, 2, 3, 4, 5, 9, 60])
def test_a_tray_has_every_stone_or_one_with_a_times_sign(driver, monkeypatch, take):
    show(driver, f"LS1:bash:99:60:two:{take}")
    for width in range(460, 1800, 20):
        whole, counted = (take, [str(take)]), (1, [f"× {take}"])
        allowed = [whole] if take <= 3 and width >= 600 else [whole, counted]
        assert tray_contents(driver, monkeypatch, width) in allowed


@pytest.mark.parametrize(("moves", "dots"), [(20, 0), (21, 1), (30, 2)])
def test_a_full_tray_shows_that_there_were_earlier_moves(driver, monkeypatch, moves, dots):
    show(driver, f"LS1:bash:99:3:two:{'-'.join('1' * moves)}")
    assert tray_contents(driver, monkeypatch, 900)[1].count("…") == dots


def test_wrapped_text_never_runs_over_its_icon(application):
    for width in range(300, 460):
        image, icons = QImage(width, 88, QImage.Format.Format_ARGB32), []
        image.fill(0)
        with QPainter(image) as painter:
            paint_fitted(
                painter,
                QRectF(image.rect()),
                "Bring the queen to the star to win",
                24.7,
                "#ffffff",
                bold=True,
                align=Qt.AlignmentFlag.AlignHCenter,
                icon=lambda _, box, icons=icons: icons.append(box.toRect()),
            )
        assert not any(image.copy(0, 0, icons[0].right(), 88).constBits().tobytes()), width


@pytest.mark.parametrize("game", ["wythoff:11+9", "last-biscuit:8+12", "kayles:11", "daisy:13"])
def test_why_shows_only_whole_replies_on_a_projector(driver, game):
    project(driver)
    show(driver, f"LS2:{game}:normal:perfect", "w")
    why = driver.table.why_panel
    assert why.replies.isVisible()
    assert why.reading.verticalScrollBar().maximum() == 0


@pytest.mark.parametrize("size", SIZES)
def test_the_result_stays_between_the_trays(driver, size):
    show(driver, "LS1:bash:4:3:perfect:1-3", size=size)
    board = driver.table.board
    room, result = board.drawing.room.translated(board.pos()), QRectF(driver.table.result.geometry())
    assert board.x() < room.left() <= result.left() < result.right() <= room.right()


@pytest.mark.parametrize(
    ("game", "lost", "won"),
    [
        ("LS2:daisy:{}:normal:two", 13, 2),
        ("LS2:last-biscuit:{}+5:normal:two", 3, 4),
        ("LS1:subtract-a-square:{}:two", 20, 29),
        ("LS1:nim:{}+2+3:two", 1, 2),
    ],
)
def test_the_legend_asks_for_a_click_only_where_a_move_is_marked(driver, game, lost, won):
    show(driver, game.format(lost), "l")
    assert driver.table.caption.legend.text() == "This is a trap: a losing position. So no move is marked."
    show(driver, game.format(won))
    assert driver.table.caption.legend.text().startswith("Click a mark")


@pytest.mark.parametrize("size", SIZES)
def test_every_take_has_a_button_or_the_field(driver, size):
    bar = driver.table.move_bar
    for code, most in (
        ("LS2:wythoff:25+9:normal:two", 25),
        ("LS2:wythoff:9+25:normal:two", 9),
        ("LS2:last-biscuit:8+12:normal:two", 12),
        ("LS1:bash:30:9:two", 9),
        ("LS1:count-to-100:100:10:two", 10),
    ):
        for keys in ("", "w"):
            show(driver, code, keys, size)
            assert [*bar.number_buttons] == [*range(1, most + 1)] or (
                bar.field.isVisible() and bar.submit.isVisible()
            )


def test_petals_are_counted_and_a_screen_reader_hears_their_places(driver):
    show(driver, "LS2:daisy:13:normal:two", size=(1280, 800))
    assert driver.table.standing.text() == "13 petals left."
    assert driver.table.caption.prompt.text().endswith("A 2 picks the two beside it.")
    assert board_in_words(driver.table.board.scene) == "13 petals left. Still there: no. 1–13."
    show(driver, "LS2:kayles:1:normal:two")
    assert driver.table.standing.text() == "One skittle left."
    assert "2" not in driver.table.caption.prompt.text()


def test_the_projector_asks_for_no_move_after_the_end(driver):
    project(driver)
    show(driver, "LS1:bash:4:3:perfect:3-1")
    board = driver.table.scoreboard
    assert (board.rule.text(), board.last_move.text()) == ("", "Owl took the last stone.")


@pytest.mark.parametrize(("game", "kind"), [("dont-say-21", Stone.POISON), ("count-to-100", Stone.GOLD)])
def test_the_target_of_a_count_holds_its_stone(driver, monkeypatch, game, kind):
    stones, board = [], driver.table.board
    driver.start(game)
    monkeypatch.setattr(square, "paint_pebble", lambda _, centre, size, kind: stones.append((centre, kind)))
    board.grab()
    assert [(board.drawing.move_at(centre).take, kind) for centre, kind in stones] == [
        (driver.position[0], kind)
    ]


def test_a_number_of_19_digits_can_wrap_in_why(driver):
    driver.window.resize(900, 600)
    driver.window.documents.open_code(f"LS2:wythoff:{10**18 + 3}+1618033988749894848:normal:perfect")
    driver.type_keys("w")
    QTest.qWait(0)
    labels = [each for each in driver.table.why_panel.findChildren(QLabel) if each.isVisible()]
    assert any("1,000,000,000,000,000,003" in unbroken(each.text()) for each in labels)
    for each in labels:
        words = re.split("[ \u200b]", each.text())
        assert max(map(each.fontMetrics().horizontalAdvance, words)) <= each.width()
