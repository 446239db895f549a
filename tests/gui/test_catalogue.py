"""What every row of the catalogue must do, in the engine and in the window. A new row needs no new test."""

import re
import sys
from itertools import product, starmap
from random import Random

import pytest
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from laststone.engine.core.messages import Message
from laststone.engine.core.settings import Setting
from laststone.engine.exercises.levels import level_sizes
from laststone.engine.exercises.picker import Picker
from laststone.engine.explore.marks import Mark
from laststone.engine.explore.views import View, views_of
from laststone.engine.formats.game_code import read_code, write_code
from laststone.engine.formats.saved_game import read_game, write_game
from laststone.engine.play.hints import hints
from laststone.engine.play.match import Match, Players, Seat
from laststone.engine.play.opponents import Level, choose_move
from laststone.engine.play.review import Merit, judgement_in_words, review
from laststone.engine.rulesets.catalogue import GROUPS, VARIANTS, setup_at
from laststone.engine.solving.reasons import explain
from laststone.gui.appearance.text import say
from laststone.gui.appearance.theme import DARK
from laststone.gui.batch.dialog import BatchDialog
from laststone.gui.boards import paint as board_paint
from laststone.gui.boards.by_picture import draw_scene
from laststone.gui.boards.drawing import Motion
from laststone.gui.boards.piles.number_line import NumberLineDrawing
from laststone.gui.boards.thumbnail import thumbnail
from laststone.gui.explore.export import Format
from laststone.gui.explore.phrases import description
from laststone.gui.play.snapshot import Snapshot, scene_of
from laststone.gui.self_test.exploring import open_explore
from laststone.gui.self_test.teaching import exercises_are_checked, worksheet_prints
from tests.oracle import loses
from tests.staircase import STAIRCASES

CONTROL = Qt.KeyboardModifier.ControlModifier
BOARD, LINE = QRectF(0, 0, 900, 600), QRectF(0, 0, 900, 42)
ROWS = VARIANTS | STAIRCASES
ENDINGS = [
    pytest.param(variant.set_up({Setting.ENDING: ending}), id=f"{variant.id}-{ending}")
    for variant in ROWS.values()
    for ending in ("normal", "misere")
    if variant.set_up().settings[Setting.ENDING] == ending
    or Setting.ENDING in (field.setting for field in variant.fields)
]
every_row = pytest.mark.parametrize("name", ROWS)
every_ending = pytest.mark.parametrize("setup", ENDINGS)


@pytest.fixture(autouse=True)
def _with_a_game_that_no_shared_code_knows(monkeypatch):
    monkeypatch.setitem(GROUPS, Message("On trial"), tuple(STAIRCASES.values()))
    for name, variant in STAIRCASES.items():
        monkeypatch.setitem(VARIANTS, name, variant)


@pytest.fixture
def painted(monkeypatch):
    """Gives the points at which a drawing paints the sign of a losing position."""
    image = QImage(1, 1, QImage.Format.Format_RGB32)

    def paint(drawing):
        points, module = [], sys.modules[getattr(drawing, "_paint_board", drawing.paint).__module__]
        monkeypatch.setattr(module, "draw_mark", lambda _, theme, at, size: points.append(at), raising=False)
        monkeypatch.setattr(board_paint, "draw_mark", lambda _, theme, at, size: points.append(at))
        monkeypatch.setattr(module, "draw_diamond", lambda _, at, *look: points.append(at), raising=False)
        with QPainter(image) as painter:
            drawing.paint(painter, DARK, Motion())
        return points

    return paint


def random_match(setup, seed):
    match, random = Match.begin(setup, Players(None)), Random(seed)
    while not match.game.is_over:
        match = match.play(setup.rules.random_move(match.game.position, random))
    return match


def all_words(setup, seed):
    """Each sentence that a game of random moves gives rise to."""
    game, solver, picture = random_match(setup, seed).game, setup.rules.solver(setup.start), setup.picture
    yield from (setup.name, setup.variant.summary, setup.goal, setup.rules_in_words)
    for position, judgement in zip(game.positions, review(solver, game), strict=False):
        reason = explain(solver, position, picture.words)
        yield from (reason.pattern, reason.advice, reason.idea, picture.words.status(position))
        yield from (hint.message for hint in hints(solver, position, picture.words))
        yield judgement_in_words(solver, position, judgement, picture.words)
        menu = setup.menu_at(position)
        yield menu.objection(menu.move_for(menu.ways[0], 10**6))
        yield menu.invitation(menu.ways[0])


@every_ending
def test_verdicts_moves_hints_and_review_agree_with_a_search(setup):
    rules, solver = setup.rules, setup.rules.solver(setup.start)
    for seed in range(3):
        game = random_match(setup, seed).game
        for position, after, judged in zip(
            game.positions, game.positions[1:], review(solver, game), strict=False
        ):
            winning = [move for move in rules.moves(position) if loses(rules, rules.after(position, move))]
            assert solver.is_losing(position) == loses(rules, position)
            assert list(solver.winning_moves(position)) == winning
            assert hints(solver, position, setup.picture.words)[-1].move in (winning or [None])
            assert (judged.merit is Merit.THREW_AWAY_THE_WIN) == bool(winning and not loses(rules, after))


@every_ending
def test_the_menu_reaches_every_move_and_no_other(setup):
    for position in random_match(setup, 6).game.positions[:-1]:
        menu, moves = setup.menu_at(position), set(setup.rules.moves(position))
        choices = [(way, number) for way in menu.ways for number in range(menu.largest_number(way) + 2)]
        offered = {move for move in starmap(menu.move_for, choices) if menu.allows(move)}
        assert offered == moves
        assert all(menu.move_for(*menu.choice_of(move)) == move for move in moves)
        assert all(
            (menu.objection(move) is None) == (move in moves) for move in starmap(menu.move_for, choices)
        )


@every_ending
def test_each_mark_hint_and_tick_that_is_painted_agrees_with_what_a_click_there_does(
    application, setup, painted
):
    rules, solver = setup.rules, setup.rules.solver(setup.start)
    match = random_match(setup, 7)
    judgements = review(solver, match.game)
    for cursor, position in enumerate(match.game.positions[:-1]):
        scene = scene_of(Snapshot(match.at(cursor), solver, show_losing=True).with_open_way())
        wins = {move for move in rules.moves(position) if loses(rules, rules.after(position, move))}
        drawings = [draw_scene(scene, BOARD)]
        drawings += [NumberLineDrawing(scene, LINE)] if drawings[0].has_number_line else []
        for drawing in drawings:
            clicked = {drawing.move_at(point) for point in painted(drawing)}
            marked = {move for move in clicked if move and scene.allows(move)}
            assert marked <= wins
            # Stones that lie in groups show the strategy instead, and a row marks one size of take at a time.
            if not (scene.marks.groups or scene.menu.way_buttons):
                assert marked == {drawing.move_at(point) for point in map(drawing.point_for, wins) if point}

        hint = hints(solver, position, setup.picture.words)[-1].move
        reviewed = scene_of(Snapshot(match, solver, viewing=cursor, judgements=judgements))
        assert {hint, reviewed.better} - {None} <= wins
        assert rules.after(position, reviewed.hint) == match.game.positions[cursor + 1]
        for move in filter(None, (hint, reviewed.hint, reviewed.better)):
            board = draw_scene(scene._replace(hint=move, selected_way=scene.menu.choice_of(move)[0]), BOARD)
            assert rules.after(position, board.move_at(board.point_for(move))) == rules.after(position, move)


@every_ending
def test_every_opponent_plays_legally_and_the_perfect_one_never_slips(setup):
    rules, solver, random = setup.rules, setup.rules.solver(setup.start), Random(2)
    for position in random_match(setup, 5).game.positions[:-1]:
        moves = {level: choose_move(solver, position, level, random) for level in Level}
        assert all(rules.is_legal(position, move) for move in moves.values())
        assert loses(rules, position) or loses(rules, rules.after(position, moves[Level.PERFECT]))


@every_ending
def test_it_is_saved_and_coded(setup):
    match = random_match(setup, 3)
    assert read_game(write_game(match)).setup.is_same_game(setup)
    assert read_game(write_game(match)).game == read_code(write_code(match)).game == match.game


@pytest.mark.parametrize("setup", ENDINGS)
def test_positions_of_every_level_are_picked_rightly_and_can_be_played(setup):
    picker, rules = Picker(setup, Random(4)), setup.rules
    sizes = level_sizes(picker)
    for size, winnable in product(sizes, (False, True)):
        picker.allow_repeats()
        start = picker.pick(size, winnable=winnable)
        if start is None:
            # In misère Fibonacci Nim, any start is won by leaving one stone.
            assert not any(loses(rules, (pile,)) != winnable for pile in range(2, 13))
            continue
        played = setup_at(setup, rules, start)
        assert played.start == tuple(start)
        assert played.rules.solver(played.start).is_losing(played.start) != winnable
        assert size != sizes[0] or loses(rules, start) != winnable


@pytest.mark.parametrize("setup", [each for each in ENDINGS if "staircase" not in each.id])
def test_all_that_it_says_is_translated(chinese, setup):
    for message in all_words(setup, 1):
        assert not re.search(r"[A-Za-z]{3}", say(message).replace("Nim", "")), str(message)


@every_row
def test_hints_and_clicks_beat_the_perfect_computer_and_the_game_is_reviewed(driver, name):
    driver.play_against(Level.PERFECT)
    driver.start(name)
    setup = driver.match.setup
    if loses(setup.rules, setup.start):
        driver.choose(driver.window.play.setup_panel.starter, Seat.AWAY)
    driver.play_out()
    assert driver.table.accessibleName() == "You win!"
    driver.type_keys("m")
    assert driver.table.move_list.view.model().rowCount() == len(driver.match.game.moves)
    for index in range(len(driver.match.game.moves)):
        driver.window.controller.view(index)
        assert driver.table.caption.prompt.text() in ("A winning move.", "No move could win from here.")
        assert not driver.table.grab().isNull()


@every_row
def test_it_is_played_by_keys_alone_with_true_marks_and_is_undone(driver, name):
    driver.play_against(None)
    driver.start(name)
    board, rules, told = driver.table.board, driver.match.game.rules, []
    driver.type_keys("lw")
    while not driver.match.game.is_over:
        driver.wait_for_turn()
        scene, position = board.scene, driver.position
        told.append(board.accessibleDescription())
        is_count = driver.match.setup.picture.name == "count"
        lost = "No number to say is within reach." if is_count else "This is a trap: a losing position."
        assert (lost in told[-1]) == loses(rules, position)
        for move in rules.moves(position):
            assert scene.wins_by(move) == loses(rules, rules.after(position, move))
        assert driver.table.why_panel.isVisible()
        board.setFocus()
        for key in (Qt.Key.Key_Left, Qt.Key.Key_Return, Qt.Key.Key_Down, Qt.Key.Key_Return):
            if driver.position == position:
                driver.press(key)
        assert driver.position != position
    assert len(set(told)) == len(told)
    for position in driver.match.game.positions[-2::-1]:
        driver.press(Qt.Key.Key_Z, CONTROL)
        assert driver.position == position


@every_row
def test_it_has_a_chart_exercises_a_worksheet_and_a_batch_dialog(driver, name):
    driver.start(name)
    setup = driver.match.setup
    exercises_are_checked(driver)
    worksheet_prints(driver)
    dialog = BatchDialog(driver.window, setup, None)
    dialog.queries.hold(" ".join(map(str, setup.start)), "a file")
    driver.wait_until(lambda: dialog.model.answers, "the list is answered")
    assert ("Second" in dialog.model.index(0, 1).data()) == loses(setup.rules, setup.start)
    assert dialog.model.index(0, 2).data()
    for view in views_of(setup):
        tab = open_explore(driver, name, view)
        layout = tab.controller.snapshot.layout
        assert b"<svg" in tab.page().data(Format.SVG)
        drawing = tab.map.drawing()
        for cell in () if view is View.VALUES else drawing.cells():
            if (spot := layout.spot(cell)) and sum(spot.position) <= 12:
                assert (drawing.look_of(cell) == Mark.TRAP) == loses(spot.findings.rules, spot.position)
        assert not re.search("losing|winning position|Working", description(tab.controller.snapshot))


def test_every_row_has_a_thumbnail_of_its_own(application):
    images = [thumbnail(variant, QSize(212, 104), 1, DARK).toImage() for variant in ROWS.values()]
    assert len({bytes(image.constBits()) for image in images}) == len(ROWS)
