"""The boards of Wythoff's game, and of rows and rings."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from laststone.engine import NotKnownError
from laststone.engine.core.settings import Setting
from laststone.engine.play.hints import hints
from laststone.engine.play.match import Match, Players
from laststone.engine.play.opponents import Level, choose_move
from laststone.engine.rulesets.catalogue import OWN_GAME, VARIANTS
from laststone.engine.rulesets.rows.runs import PlacedMove
from laststone.engine.rulesets.wythoff.moves import WythoffMove
from laststone.engine.solving.reasons import explain
from laststone.gui.appearance.theme import DARK
from laststone.gui.boards.by_picture import draw_scene
from laststone.gui.boards.drawing import Motion, Pointing
from laststone.gui.boards.scene import Scene
from laststone.gui.boards.squares.layout import SquaresLayout
from laststone.gui.play.snapshot import Snapshot, scene_of
from tests.gui.boards.test_boards import AREAS, SIZES

PAIRS = st.builds(
    lambda name, a, b, ending: VARIANTS[name].set_up({Setting.PILES: f"{a} {b}", Setting.ENDING: ending}),
    st.sampled_from(["wythoff", "last-biscuit"]),
    SIZES,
    SIZES,
    st.sampled_from(["normal", "misere"]),
)
ROWS = st.builds(
    lambda takes, piles, twist: OWN_GAME.set_up(
        {Setting.TAKES: takes, Setting.PILES: " ".join(map(str, piles)), Setting.TWIST: twist}
    ),
    st.sampled_from(["1,2", "2", "1,2", "1,3", "3..5", "1..30"]),
    st.lists(SIZES, min_size=1, max_size=8),
    st.sampled_from(["rows", "ring"]),
)


@settings(max_examples=200)
@given(st.one_of(PAIRS, ROWS), AREAS, st.booleans(), st.integers(0, 99))
def test_any_game_is_drawn_and_explained_and_its_hint_can_be_clicked(application, setup, area, marks, seed):
    match, before, random = Match.begin(setup, Players(computer=None)), None, Random(seed)
    image, rules = QImage(area.size().toSize(), QImage.Format.Format_RGB32), setup.rules
    try:
        solver = rules.solver(setup.start) if max(setup.start) < 999 else rules.instant_solver(setup.start)
    except NotKnownError:
        solver = None
    for level in (*Level, Level.EASY):
        position, is_over = match.game.position, match.game.is_over
        hint = hints(solver, position, setup.picture.words)[-1].move if solver and not is_over else None
        scene = scene_of(Snapshot(match, solver, show_losing=marks, hint=hint).with_open_way())
        board = draw_scene(
            scene._replace(selected_way=scene.menu.choice_of(hint)[0]) if hint else scene, area
        )
        pointed = board.move_at(QPointF(random.random() * area.width(), random.random() * area.height()))
        with QPainter(image) as painter:
            board.paint(painter, DARK, Motion(Pointing(pointed), before, 0.4))
            board.paint(painter, DARK, Motion(Pointing(hint)))
            (before or board).paint(painter, DARK, Motion(Pointing(), board, 0.7))
        if is_over:
            break
        if hint and sum(setup.start) <= 24:
            assert board.move_at(board.point_for(hint)) == hint
        assert not solver or str(explain(solver, position, setup.picture.words).pattern)
        move = choose_move(solver, position, level, random) if solver else rules.random_move(position, random)
        match, before = match.play(move), board


@pytest.mark.parametrize(
    ("game", "typed", "left"),
    [
        ("kayles", "4", (3, 7)),
        ("kayles", "4-5", (3, 6)),
        ("kayles", "5 4", (3, 6)),
        ("kayles", "4,5", (3, 6)),
        ("dawsons-kayles", "4", (3, 7)),
        ("daisy", "13-1", (11,)),
        ("daisy", "1-13", (11,)),
    ],
)
def test_pieces_are_taken_by_typing_their_numbers(driver, game, typed, left):
    driver.play_against(None)
    driver.start(game)
    driver.type_keys(typed)
    driver.press(Qt.Key.Key_Return)
    assert tuple(driver.position) == left


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("4", "nothing to take there"),
        ("99", "nothing to take there"),
        ("3-4", "not 2 side by side"),
        ("6-8", "You cannot take 3"),
        ("1 5 9", "Type the first and the last number"),
    ],
)
def test_a_mistaken_number_is_explained(driver, typed, words):
    driver.window.documents.open_code("LS2:kayles:11:normal:two:1.4")
    driver.table.board.setFocus()
    driver.type_keys(typed)
    driver.press(Qt.Key.Key_Return)
    assert tuple(driver.position) == (3, 7)
    assert words in driver.window.controller.snapshot.notice


def test_the_arrows_lead_the_queen_along_the_diagonal(driver):
    driver.window.documents.open_code("LS2:wythoff:11+9:normal:two")
    driver.table.board.setFocus()
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Return):
        driver.press(key)
    assert driver.match.game.moves == (WythoffMove(2, 2),)


def test_why_names_the_groups_by_their_sizes(driver):
    driver.window.documents.open_code("LS2:kayles:11:normal:two:1.4")
    driver.type_keys("w")
    assert driver.table.why_panel.columns.names == ["Size 3", "Size 7"]


def test_a_mark_can_be_clicked_though_another_take_is_chosen(driver):
    driver.window.documents.open_code("LS2:kayles:5:normal:two")
    driver.type_keys("l")
    driver.click(driver.table.move_bar.way_buttons[2])
    driver.click_move(PlacedMove(0, 1, 3))
    assert tuple(driver.position) == (2, 2)


def test_each_square_of_a_board_with_gaps_is_found_from_its_centre():
    setup = VARIANTS["wythoff"].set_up({Setting.PILES: "1000 700"})
    layout = SquaresLayout(
        Scene(setup.picture, setup.rules, setup.start, setup.start), QRectF(0, 0, 700, 500), 1
    )
    assert None in layout.columns
    for square, box in layout.squares.items():
        assert layout.centre_near(square) == box.center()
        assert layout.square_at(box.center()) == square
