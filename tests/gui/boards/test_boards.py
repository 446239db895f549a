import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from laststone.engine import Move
from laststone.engine.core.settings import Setting
from laststone.engine.play.match import Match, Players
from laststone.engine.rulesets.catalogue import OWN_GAME, VARIANTS
from laststone.gui.appearance.theme import DARK
from laststone.gui.boards.by_picture import draw_scene
from laststone.gui.boards.drawing import Motion, Pointing
from laststone.gui.boards.piles.number_line import NumberLineDrawing
from laststone.gui.boards.piles.sizes import is_marked
from laststone.gui.boards.trays import Trays
from laststone.gui.play.snapshot import Snapshot, scene_of
from tests.oracle import Oracle

SIZES = st.one_of(st.integers(0, 40), st.sampled_from([99, 101, 500, 10**9, 10**18, 10**100]))
NAMED = st.builds(
    lambda name, pile, k: VARIANTS[name].set_up({Setting.PILE: str(pile), Setting.K: str(max(k, 1))}),
    st.sampled_from(["bash", "bash-misere", "count-to-100", "1-2-k"]),
    SIZES,
    SIZES,
)
OWN = st.builds(
    lambda takes, piles, picture: OWN_GAME.set_up(
        {Setting.TAKES: takes, Setting.PILES: " ".join(map(str, piles)), Setting.PICTURE: picture}
    ),
    st.sampled_from(["1,3,4", "any", "2..5", "powers of 2"]),
    st.lists(SIZES, min_size=1, max_size=8),
    st.sampled_from(["pile", "strip"]),
)
AREAS = st.sampled_from([QRectF(0, 0, 400, 280), QRectF(0, 0, 680, 500), QRectF(0, 0, 1500, 900)])


def scene_for(match, marks=True):
    solver = match.game.rules.solver(match.game.start)
    return scene_of(Snapshot(match, solver, show_losing=marks).with_open_way())


@settings(max_examples=250)
@given(st.one_of(NAMED, OWN), AREAS, st.booleans(), st.booleans())
def test_any_game_is_drawn_and_its_smallest_move_can_be_clicked(application, setup, area, marks, leap):
    match, before = Match.begin(setup, Players(computer=None)), None
    image = QImage(area.size().toSize(), QImage.Format.Format_RGB32)
    for _ in range(3):
        scene = scene_for(match, marks)
        board, line = draw_scene(scene, area), NumberLineDrawing(scene, QRectF(0, 0, area.width(), 42))
        move = None if match.game.is_over else Move(scene.selected_way, scene.rules.takes.smallest)
        with QPainter(image) as painter:
            board.paint(painter, DARK, Motion(Pointing(move), before, 0.4))
            (before or board).paint(painter, DARK, Motion(Pointing(), board, 0.7))
            line.paint(painter, DARK, Motion(Pointing(move)))
        if move is None:
            break
        assert area.contains(board.point_for(move))
        assert board.move_at(board.point_for(move)) == move
        far = Move(move.pile, scene.rules.takes.at_most(scene.position[move.pile]))
        match, before = match.play(far if leap else move), board


@pytest.mark.parametrize("ending", ["normal", "misere"])
@pytest.mark.parametrize("piles", ["30", "9 7 4"])
def test_marks_agree_with_exhaustive_search(ending, piles):
    setup = OWN_GAME.set_up({Setting.TAKES: "2,4,7", Setting.PILES: piles, Setting.ENDING: ending})
    scene, oracle = scene_for(Match.begin(setup, Players())), Oracle([2, 4, 7], ending == "misere")
    for size in range(setup.start[0] + 1):
        assert is_marked(scene, 0, size) == oracle.is_losing((size, *setup.start[1:]))


@pytest.mark.parametrize("most", range(1, 10))
def test_stones_lie_in_rows_of_the_strategy_only_when_asked(application, most):
    match = Match.begin(VARIANTS["bash"].set_up({Setting.PILE: "20", Setting.K: str(most)}), Players())

    def bottom_row(marks):
        drawing = draw_scene(scene_for(match, marks), QRectF(0, 0, 680, 500))
        heights = [drawing.point_for(Move(0, take)).y() for take in range(1, 21)]
        return heights.count(max(heights))

    assert bottom_row(marks=True) == most + 1
    assert bottom_row(marks=False) % (most + 1)


@pytest.mark.parametrize("has_trays", [True, False])
def test_a_piece_in_flight_is_never_cut_off_by_the_top_of_the_board(has_trays):
    scene = scene_of(Snapshot(Match.begin(VARIANTS["bash"].set_up(), Players())))
    trays = Trays(scene._replace(has_trays=has_trays), QRectF(0, 0, 800, 400), 1)
    for step in range(21):
        centre, scale, _ = trays.flight(QPointF(400, 40), 60, 0, step / 20)
        assert centre.y() - 30 * scale >= 0


def test_a_split_takes_nothing_and_leaves_the_trays_as_they_were(application):
    def trays_of(match):
        image = QImage(800, 400, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            Trays(scene_of(Snapshot(match)), QRectF(image.rect()), 1).paint(painter, DARK, lambda *_: None)
        return image

    match = Match.begin(VARIANTS["take-or-split"].set_up(), Players())
    rules, start = match.setup.rules, match.setup.start
    split = next(move for move in rules.moves(start) if len(rules.after(start, move)) > len(start))
    assert trays_of(match.play(split)) == trays_of(match)
