"""The board of squares, with the queen, the knight and drawn pieces: clicks, drags and keys."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from laststone.engine.core.settings import Setting
from laststone.engine.formats.game_code import write_code
from laststone.engine.play.match import Match, Players
from laststone.engine.rulesets.catalogue import INVENT, VARIANTS
from laststone.engine.rulesets.invented.pieces import PAD, STARTS, Piece, Step
from laststone.gui.appearance.theme import DARK
from laststone.gui.art.pieces import Figure
from laststone.gui.boards.by_picture import draw_scene
from laststone.gui.boards.drawing import Motion, Pointing
from laststone.gui.boards.squares.reach import figure_of
from laststone.gui.play.snapshot import Snapshot, scene_of
from tests.gui.boards.test_boards import AREAS, SIZES

LEFT = Qt.MouseButton.LeftButton
PIECES = st.lists(
    st.builds(lambda at, slides: Step(*at, slides), st.sampled_from(PAD), st.booleans()),
    min_size=1,
    max_size=12,
)


LINES = SIZES.filter(lambda size: size < 10**100)


def begin(driver, name, piles, **settings):
    typed = {Setting(setting): text for setting, text in {"piles": piles, **settings}.items()}
    driver.window.documents.open_code(write_code(Match.begin(VARIANTS[name].set_up(typed), Players(None))))
    driver.wait_for_turn()
    driver.table.board.setFocus()


def centre_of(driver, square):
    board = driver.table.board
    return board.drawing.point_for(board.scene.menu.move_to(*square)).toPoint()


@settings(max_examples=50)
@given(PIECES, LINES, LINES, AREAS, st.integers(0, 99))
def test_without_buttons_every_move_can_be_clicked_and_reached_by_arrows(
    application, steps, a, b, area, seed
):
    setup = INVENT.set_up({Setting.MOVES: Piece(tuple(steps)).written, Setting.PILES: f"{a} {b}"})
    match, before, rules = Match.begin(setup, Players(None)), None, setup.rules
    image = QImage(area.size().toSize(), QImage.Format.Format_RGB32)
    for _ in range(3):
        position = match.game.position
        move = None if match.game.is_over else rules.random_move(position, Random(seed))
        board = draw_scene(scene_of(Snapshot(match, hint=move).with_open_way()), area)
        with QPainter(image) as painter:
            board.paint(painter, DARK, Motion(Pointing(move), before, 0.4))
            (before or board).paint(painter, DARK, Motion(Pointing(), board, 0.7))
        if move is None:
            break
        assert board.move_at(board.point_for(move)) == move
        assert board.typed_move("{} {}".format(*rules.after(position, move))) == move
        if not board.needs_buttons:
            moves, pointed = set(rules.moves(position)), [None]
            assert {board.move_at(board.point_for(each)) for each in moves} == moves
            for _ in moves:
                pointed.append(board.move_by_arrow(pointed[-1], True, False))
            assert set(pointed[1:]) == moves
        match, before = match.play(move), board


@pytest.mark.parametrize(("name", "square"), [("wythoff", (4, 2)), ("knight", (9, 10))])
def test_a_dragged_piece_moves_where_it_is_let_go_and_does_not_slide_again(driver, name, square):
    begin(driver, name, "11, 9")
    driver.window.appearance.set_animated(True)
    driver.drag(centre_of(driver, (11, 9)), centre_of(driver, square))
    assert driver.position == square
    assert not driver.table.board.is_moving


def test_a_piece_that_is_put_back_or_dropped_wrongly_stays(driver):
    begin(driver, "knight", "11, 9")
    home = centre_of(driver, (11, 9))
    for end in (home + QPoint(3, 3), QPoint(1, 1)):
        driver.drag(home, end)
        assert not driver.window.controller.snapshot.notice
    driver.drag(home, centre_of(driver, (3, 3)))
    assert "cannot go there" in driver.window.controller.snapshot.notice
    assert driver.position == (11, 9)


def test_undo_during_a_drag_lets_go_of_the_piece(driver):
    begin(driver, "wythoff", "11, 9")
    board = driver.table.board
    driver.click(board, centre_of(driver, (8, 9)))
    QTest.mousePress(board, LEFT, pos=centre_of(driver, (8, 9)))
    driver.window.controller.undo()
    QTest.mouseRelease(board, LEFT, pos=centre_of(driver, (5, 9)))
    assert driver.position == (11, 9)


@pytest.mark.parametrize(("name", "square"), [("wythoff", (10, 8)), ("knight", (12, 7))])
def test_a_board_that_can_be_clicked_has_no_buttons_and_a_square_can_be_typed(driver, name, square):
    begin(driver, name, "11, 9")
    assert not driver.table.move_bar.isVisible()
    driver.type_keys(str(square[0]))
    driver.press(Qt.Key.Key_Return)
    assert "two numbers" in driver.window.controller.snapshot.notice
    driver.type_keys(f", {square[1]}")
    driver.press(Qt.Key.Key_Return)
    assert driver.position == square
    assert not driver.table.move_bar.isVisible()
    assert driver.table.board.hasFocus()


def test_a_board_too_large_to_click_keeps_its_buttons(driver):
    begin(driver, "wythoff", "1000, 700")
    driver.click(driver.table.move_bar.way_buttons[2])
    driver.type_keys("450")
    driver.press(Qt.Key.Key_Return)
    assert driver.position == (550, 250)
    begin(driver, "knight", "1000, 700")
    driver.click(driver.table.move_bar.number_buttons[3])
    assert driver.position == (998, 701)


def test_chess_pieces_are_known_by_their_moves():
    setups = [INVENT.set_up({Setting.MOVES: piece.written}) for piece in STARTS.values()]
    setups += [INVENT.set_up(), VARIANTS["knight"].set_up(), VARIANTS["wythoff"].set_up()]
    figures = [figure_of(setup.rules, setup.picture.words) for setup in setups]
    assert figures == [*Figure, Figure.KNIGHT, Figure.QUEEN]


def test_every_trap_on_the_board_is_marked_even_out_of_reach(application):
    setup = VARIANTS["knight"].set_up({Setting.PILES: "8, 3"})
    snapshot = Snapshot(Match.begin(setup, Players(None)), setup.rules.solver(setup.start), show_losing=True)
    board = draw_scene(scene_of(snapshot), QRectF(0, 0, 700, 500))
    lines = (0, 1, 4, 5, 8, 9)
    assert set(board._traps) == {(a, b) for a in lines for b in lines}
