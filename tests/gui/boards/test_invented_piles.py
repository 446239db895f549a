"""The piles of invented games, which shrink, grow, pass stones on and split."""

from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from laststone.engine.core.settings import Setting, SettingError
from laststone.engine.play.match import Match, Players
from laststone.engine.rulesets.catalogue import INVENT, VARIANTS
from laststone.engine.rulesets.catalogue.invented_games import WRITTEN_GAMES
from laststone.gui.appearance.theme import DARK
from laststone.gui.boards.by_picture import draw_scene
from laststone.gui.boards.drawing import Motion, Pointing
from laststone.gui.boards.invented.travel import StoneAt, Travel
from laststone.gui.play.snapshot import Snapshot, scene_of
from tests.gui.boards.test_any_piece import begin
from tests.gui.boards.test_boards import AREAS, SIZES

BOARD = QRectF(0, 0, 900, 600)
GAMES = st.sampled_from(
    [
        *(game.defaults[Setting.MOVES] for game in WRITTEN_GAMES),
        "n -> d piles of n/d for d in divisors of n if d > 1",
        "n -> i - 1 and n - i; n -> i - 1 and n - i - 1",
        "n -> n - 1; n -> n - 3; n -> n/2 if n > 0",
        "n -> n + 1 if n mod 4 = 1; n -> n - 2",
        "a, b -> a - i, b - j",
        "a, b -> b, a - i",
    ]
)


def set_up(moves, piles):
    width = moves.partition("->")[0].count(",") + 1
    try:
        return INVENT.set_up({Setting.MOVES: moves, Setting.PILES: " ".join(map(str, piles[:width]))})
    except SettingError:
        assume(False)


def stones_of(position):
    return [StoneAt(pile, height + 1) for pile, size in enumerate(position) for height in range(size)]


@settings(max_examples=50)
@given(GAMES, st.tuples(SIZES, SIZES, SIZES), AREAS, st.integers(0, 99))
def test_any_game_is_drawn_and_moved_and_undone(application, moves, piles, area, seed):
    setup, random = set_up(moves, piles), Random(seed)
    match, boards = Match.begin(setup, Players(None)), []
    image = QImage(area.size().toSize(), QImage.Format.Format_RGB32)
    for _ in range(4):
        position = match.game.position
        move = None if match.game.is_over else setup.rules.random_move(position, random)
        way = setup.menu_at(position).choice_of(move)[0] if move else 0
        scene = scene_of(Snapshot(match, hint=move, selected_way=way))._replace(has_trays=True)
        board = draw_scene(scene, area)
        with QPainter(image) as painter:
            board.paint(painter, DARK, Motion(Pointing(move)))
            for earlier in boards[-2:]:
                board.paint(painter, DARK, Motion(Pointing(), earlier, 0.4))
                earlier.paint(painter, DARK, Motion(Pointing(), board, 0.7))
        if move is None:
            break
        point = board.point_for(move)
        assert point is not None or max(position) > 10
        assert point is None or (area.contains(point) and board.move_at(point) == move)
        match = match.play(move)
        boards.append(board)


@given(GAMES, st.tuples(*[st.integers(0, 14)] * 3), st.integers(0, 99))
def test_each_stone_stays_or_travels_or_is_taken_and_none_is_doubled(moves, piles, seed):
    setup, random = set_up(moves, piles), Random(seed)
    rules, position = setup.rules, setup.start
    while rules.has_moves(position) and sum(position) < 60:
        turn = rules.turn(position, rules.random_move(position, random))
        travel, before = Travel(turn), stones_of(position)
        origins = [origin for origin in map(travel.origin, stones_of(turn.after)) if origin]
        taken = [stone for stone in before if travel.place_among_taken(stone) is not None]
        assert sorted(origins + taken) == before
        assert list(map(travel.place_among_taken, taken)) == list(range(turn.stones_removed))
        assert sum(map(travel.left_on, range(len(position))), ()) == turn.after
        position = turn.after


def test_a_stone_takes_and_the_line_beside_it_splits(driver):
    begin(driver, "take-or-split", "5")
    rules = driver.match.game.rules
    for move in rules.moves((5,)):
        driver.click_move(move)
        assert driver.position == rules.after((5,), move)
        driver.window.controller.undo()
    assert len(list(rules.moves((5,)))) == 9


def test_an_uneven_split_can_be_clicked_from_either_end_and_an_even_one_is_answered(driver):
    begin(driver, "split-unevenly", "8")
    board = driver.table.board
    driver.click(board, board.drawing._bays.stones[0, 5].toPoint())
    assert "You could leave (1, 7), (2, 6) or (3, 5)" in driver.window.controller.snapshot.notice
    driver.click(board, board.drawing._bays.stones[0, 3].toPoint())
    assert driver.position == (2, 6)


def test_multiplying_has_cards_for_buttons_and_a_digit_picks_one(driver):
    driver.play_against(None)
    driver.start("multiply")
    driver.table.board.setFocus()
    assert not driver.table.move_bar.isVisible()
    driver.type_keys("73")
    assert driver.position == (21,)
    assert not driver.table.board.drawing.scene.has_trays


def test_with_many_moves_the_choice_is_typed(driver):
    begin(driver, "pass-the-stones", "300, 5")
    assert "from 1 to 150" in driver.table.caption.prompt.text()
    driver.type_keys("120")
    driver.press(Qt.Key.Key_Return)
    assert driver.position == (60, 125)


@pytest.mark.parametrize("area", [QRectF(0, 0, 400, 280), BOARD])
def test_of_very_many_piles_each_that_allows_a_move_can_be_brought_into_view(application, area):
    setup = VARIANTS["take-or-split"].set_up({Setting.PILES: "200"})
    match = Match.begin(setup, Players(None))
    for pile in range(99):
        menu = setup.menu_at(match.game.position)
        match = match.play(next(move for move in menu.moves_leaving(pile, 198 - 2 * pile) if move.is_split))
    seen, way = set(), 0
    for _ in range(30):
        board = draw_scene(scene_of(Snapshot(match, selected_way=way)), area)
        assert all(area.contains(place) for place in board._bays.stones.values())
        seen |= set(board._bays.piles)
        way = board.way_at(board._bays.rest.center())
    assert seen == set(range(100))
