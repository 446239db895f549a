"""What makes Play a game: the stones, the seats and the result."""

from itertools import pairwise
from math import dist

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel

from laststone.engine import Move
from laststone.engine.play.match import Seat
from laststone.gui.art.faces import Mood
from laststone.gui.art.pebbles import Stone
from laststone.gui.boards.piles import pile
from laststone.gui.play.characters import COLOURS
from laststone.gui.play.choosing.players_dialog import PlayersDialog


def open_game(driver, code):
    driver.window.documents.open_code(f"LS1:{code}")
    QTest.qWait(0)


def painted(driver, monkeypatch, name):
    """The calls that one painting of a pile makes to this function."""
    calls = []
    with monkeypatch.context() as patch:
        patch.setattr(pile, name, lambda *arguments, **options: calls.append((arguments, options)))
        driver.table.board.grab()
    return calls


@pytest.mark.parametrize("stones", [6, 10, 21, 47])
@pytest.mark.parametrize("keys", ["", "l"])
def test_each_stone_lies_next_to_the_one_that_goes_before_it(driver, stones, keys):
    open_game(driver, f"bash:{stones}:3:two")
    driver.type_keys(keys)
    points = [driver.table.board.drawing.point_for(Move(0, take)) for take in range(1, stones + 1)]
    places = [point.toTuple() for point in points if point]
    steps = [dist(*pair) for pair in pairwise(places)]
    assert len(places) >= 6
    assert max(steps) < 1.2 * min(steps)


@pytest.mark.parametrize(
    ("take", "label"), [(2, "Take 2, leave 8"), (6, "That would take 6. You can take at most 3.")]
)
def test_pointing_shows_what_a_click_would_take(driver, monkeypatch, take, label):
    board = driver.table.board
    QTest.mouseMove(board, board.drawing.point_for(Move(0, take)).toPoint())
    assert (
        sum(bool(options.get("ring")) for _, options in painted(driver, monkeypatch, "paint_pebble")) == take
    )
    assert [arguments[3] for arguments, _ in painted(driver, monkeypatch, "draw_caption")] == [label]


@pytest.mark.parametrize(
    ("game", "kind", "goal"),
    [
        ("bash", Stone.GOLD, "Take the last stone to win"),
        ("bash-misere", Stone.POISON, "Don’t take the last stone"),
    ],
)
def test_the_last_stone_is_a_star_or_poison(driver, monkeypatch, game, kind, goal):
    open_game(driver, f"{game}:7:3:two")
    special = [
        (arguments[1], options["kind"])
        for arguments, options in painted(driver, monkeypatch, "paint_pebble")
        if options["kind"] is not Stone.PLAIN
    ]
    assert special == [(driver.table.board.drawing.point_for(Move(0, 7)), kind)]
    assert driver.table.goal.text() == goal


def test_taken_stones_lie_in_the_takers_tray_move_by_move(driver, monkeypatch):
    open_game(driver, "bash:12:3:two:2-3-1")
    width = driver.table.board.width()
    centres = [arguments[1] for arguments, _ in painted(driver, monkeypatch, "paint_pebble")]

    def rows(left, right):
        heights = [centre.y() for centre in centres if left < centre.x() / width < right]
        return [heights.count(height) for height in sorted(set(heights))]

    assert (rows(0, 0.13), rows(0.87, 1)) == ([2, 1], [3])


def test_marks_stand_only_on_stones_that_a_winning_move_reaches(driver, monkeypatch):
    open_game(driver, "subtract-a-square:29:two")
    driver.wait_for_turn()
    driver.type_keys("l")
    drawing = driver.table.board.drawing
    marks = [arguments[2] for arguments, _ in painted(driver, monkeypatch, "mark_piece")]
    # Of 28, 25, 20, 13 and 4, only 20 is losing.
    assert [drawing.move_at(mark) for mark in marks] == [Move(0, 9)]


def test_the_seats_look_the_same_whoever_is_winning(patient_driver):
    def seats(code):
        open_game(patient_driver, code)
        patient_driver.type_keys("1")
        return [(seat.mood, seat.grab().toImage()) for seat in patient_driver.table.seats]

    winning, losing = seats("bash:9:3:perfect"), seats("bash:10:3:perfect")
    assert winning == losing
    assert [mood for mood, _ in winning] == [Mood.CALM, Mood.NOTICING]
    assert [seat.status for seat in patient_driver.table.seats] == ["Took 1", "Thinking…"]


def test_a_win_has_confetti_that_ends_and_never_blocks_a_click(patient_driver):
    driver, table = patient_driver, patient_driver.table
    open_game(driver, "bash:2:3:easy")
    driver.type_keys("2")
    driver.wait_until(table.confetti.isVisible, "confetti falls")
    assert [seat.mood for seat in table.seats] == [Mood.PLEASED, Mood.GOOD_LOSER]
    assert table.childAt(table.result.rematch.mapTo(table, table.result.rematch.rect().center())) is (
        table.result.rematch
    )
    driver.click(table.result.rematch)
    assert not table.confetti.isVisible()


def test_a_loss_has_a_kind_word_and_shows_where(patient_driver):
    driver, table = patient_driver, patient_driver.table
    open_game(driver, "bash:10:3:perfect:2-1-2-1-1")
    driver.window.controller.step()
    driver.wait_until(table.result.isVisible, "the result is shown")
    assert not table.confetti.isVisible()
    assert table.result.words.text() == "Owl took the last stone. Good game! You had a chance to win."
    assert (table.board.scene.better, table.review_key.isVisible()) == (None, False)
    assert table.result.review.text() == "Show me where"
    driver.click(table.result.review)
    assert (table.board.scene.position, table.board.scene.better) == ((7,), Move(0, 3))
    assert table.review_key.isVisible()
    driver.click(table.review_bar.later)
    assert not table.review_key.isVisible()


@pytest.mark.parametrize(
    ("chooses", "stones", "starter", "notice"),
    [
        (False, 4, Seat.HOME, "No move of yours was a slip. From this start, go second to win."),
        (False, 5, Seat.AWAY, "No move of yours was a slip. From this start, go first to win."),
        (True, 4, Seat.HOME, "The slip was the choice of who starts. From this start, go second to win."),
    ],
)
def test_the_review_names_the_start_when_no_move_was_a_slip(driver, chooses, stones, starter, notice):
    controller = driver.window.controller
    open_game(driver, f"bash:{stones}:3:perfect")
    controller.set_chooses_starter(chooses)
    controller.new_game(driver.match.setup, starter)
    controller.choose_starter(starter)
    driver.play_out()
    assert driver.table.result.review.text() == ("Show me where" if chooses else "See the moves")
    driver.click(driver.table.result.review)
    assert driver.table.caption.notice.text() == notice
    driver.click(driver.table.caption.remedy)
    driver.play_out()
    assert driver.match.winner is Seat.HOME


def test_a_loss_ends_the_run_of_wins(driver):
    open_game(driver, "bash:2:3:medium")
    for keys in "212":
        driver.type_keys(keys)
        driver.wait_for_turn()
        assert not driver.table.result.next_level.isVisible()
        driver.click(driver.table.result.rematch)
    driver.type_keys("2")
    assert driver.table.result.next_level.isVisible()


def test_the_hint_gives_no_false_hope_and_leads_back_to_the_slip(driver):
    open_game(driver, "bash:14:3:perfect:2-1-1-2-1-3")
    driver.type_keys("h")
    assert (
        driver.table.caption.notice.text()
        == "Owl never slips, so you cannot win from here. You could before."
    )
    driver.click(driver.table.caption.remedy)
    assert driver.position == (11,)


def test_a_short_hint_leaves_the_position_in_view(driver):
    driver.type_keys("hh")
    assert driver.table.caption.notice.isVisible()
    assert driver.table.standing.isVisible()


@pytest.mark.parametrize("game", ["bash:14:3", "1-2-k:20:6", "count-to-100:100:10", "nim:3+5+7"])
def test_why_is_short_whole_and_as_tall_as_its_text(driver, game):
    why = driver.table.why_panel
    open_game(driver, f"{game}:perfect")
    driver.type_keys("w")
    driver.click(why.more)
    assert why.pattern.isVisible()
    tall = why.height()
    driver.click(why.more)
    QTest.qWait(0)
    assert not why.pattern.isVisible()
    assert len(why.idea.text().split()) <= 14
    assert why.replies.isVisible() or why.columns.isVisible()
    assert why.height() < tall
    assert why.reading.verticalScrollBar().maximum() == 0


def test_colours_are_kept_and_two_people_never_share_one(launch):
    driver = launch()
    driver.play_against(None)
    driver.click(driver.window.play.setup_panel.opponent.names)
    dialog = driver.window.findChild(PlayersDialog)
    driver.retype(dialog.names[1], "Mei")
    driver.choose(dialog.colours[0], COLOURS[3])
    driver.choose(dialog.colours[1], COLOURS[3])
    driver.window.close()
    assert launch().table.board.scene.sides == (("Player 1", COLOURS[1]), ("Mei", COLOURS[3]))


def test_the_first_screen_has_no_jargon(driver):
    shown = [
        each for kind in (QLabel, QAbstractButton, QComboBox) for each in driver.window.findChildren(kind)
    ]
    words = " ".join(
        each.currentText() if isinstance(each, QComboBox) else each.text()
        for each in shown
        if each.isVisible()
    )
    assert "Last stone wins" in words
    assert [
        each for each in ("bash", "misère", "answer many", "piles", "long move") if each in words.lower()
    ] == []
