import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from laststone.engine import Move
from laststone.engine.play.opponents import Level
from laststone.gui.play.players_dialog import PlayersDialog

NAME = "<b>A&B</b>{x}"


def finished_game(driver):
    """From 14: a missed win, another, and then best play by the first player."""
    driver.play_against(None)
    driver.start("bash", pile="14")
    driver.type_keys("1321313")
    return driver.window.play.table.move_list.view


def click_row(driver, view, row):
    QTest.qWait(10)
    driver.click(view.viewport(), view.visualRect(view.model().index(row, 0)).center())


def test_review_marks_missed_wins_with_their_reason(driver):
    view, area = finished_game(driver), driver.table
    rows = [view.model().index(row, 0).data() for row in range(7)]
    assert [row.endswith("A missed win.") for row in rows] == [True, True, *[False] * 5]
    assert area.result.review.text() == "Review: 2 missed wins"
    driver.click(area.result.review)
    assert area.headline.text() == "Move 1 of 7"
    assert area.situation.text() == (
        "Player 1 took 1 at 14. That threw away a win. Taking 2 leaves 12, a multiple of 4."
    )
    scene = area.board.scene
    assert (scene.position, scene.hint, scene.better) == ((14,), Move(0, 1), Move(0, 2))
    assert not area.result.isVisible()


def test_a_move_in_a_lost_position_is_not_blamed(driver):
    click_row(driver, finished_game(driver), 3)
    assert driver.table.situation.text() == "Player 2 took 1 at 8. No move could win from here."
    assert driver.table.board.scene.better is None


def test_try_again_from_here_by_keys_alone(driver):
    finished_game(driver)
    driver.type_keys("r")
    driver.press(Qt.Key.Key_Right)
    driver.press(Qt.Key.Key_Return)
    assert (driver.position, driver.table.accessibleName()) == ((13,), "Player 2 to move")
    assert driver.window.controller.snapshot.judgements == ()
    driver.type_keys("1")
    assert driver.match.game.moves == (Move(0, 1), Move(0, 1))


def test_looking_back_in_mid_game_gives_nothing_away_and_holds_the_computer(patient_driver):
    driver, timer = patient_driver, patient_driver.window.controller.reply_timer
    driver.type_keys("1")
    click_row(driver, driver.window.play.table.move_list.view, 0)
    assert driver.table.situation.text() == "You took 1 at 10."
    assert not timer.isActive()
    driver.click(driver.table.review_bar.done)
    assert driver.table.board.scene.position == (9,)
    assert timer.isActive()


def name_the_first_player(driver):
    driver.window.show_players()
    dialog = driver.window.findChild(PlayersDialog)
    driver.retype(dialog.names[0], NAME)
    driver.click(dialog.close_button)
    driver.window.activateWindow()


def test_names_show_as_typed_and_the_score_runs_on(driver):
    name_the_first_player(driver)
    assert driver.table.accessibleName() == f"{NAME} to move"
    driver.play_out()
    driver.click(driver.table.result.rematch)
    driver.play_out()
    assert driver.window.play.table.move_list.score.text() == f"{NAME}  2 : 0  Computer"
    showing = [label for label in driver.window.findChildren(QLabel) if NAME in label.text()]
    assert len(showing) >= 3
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in showing)
    driver.click(driver.window.play.undo)
    assert driver.match.score == (1, 0)


def test_projector_mode_fills_the_screen_and_keeps_its_keys(driver):
    window, play = driver.window, driver.window.play
    driver.press(Qt.Key.Key_F11)
    QTest.qWait(10)
    assert window.isFullScreen()
    assert not play.setup_panel.isVisible()
    assert driver.table.heading.total.isVisible()
    assert driver.table.headline.font().pixelSize() >= 36
    driver.type_keys("l")
    assert driver.table.board.scene.marks
    driver.press(Qt.Key.Key_Escape)
    QTest.qWait(10)
    assert not window.isFullScreen()
    assert play.setup_panel.isVisible()
    assert driver.table.headline.font().pixelSize() < 30


def test_the_computer_can_wait_for_the_space_bar(driver):
    driver.window.play.commands.computer_waits.trigger()
    driver.type_keys("2")
    assert not driver.window.controller.reply_timer.isActive()
    assert "space bar" in driver.table.situation.text()
    driver.press(Qt.Key.Key_Space)
    assert driver.match.game.cursor == 2


def test_a_demonstration_pauses_steps_and_plays_on(patient_driver):
    driver, timer = patient_driver, patient_driver.window.controller.reply_timer
    driver.play_against((Level.EASY, Level.PERFECT))
    bar = driver.table.computer_bar
    assert timer.isActive()
    driver.click(bar.pause)
    assert not timer.isActive()
    driver.click(bar.step)
    assert (driver.position, timer.isActive()) == ((8,), False)
    driver.hurry()
    driver.click(bar.pause)
    driver.wait_until(lambda: driver.match.game.is_over, "the demonstration ends")
    assert driver.table.accessibleName() == "Winner: Perfect"


@pytest.mark.parametrize("keys", ["lw", "wl"])
def test_marks_and_reasons_can_be_shown_together(driver, keys):
    driver.type_keys(keys)
    assert driver.table.board.scene.marks
    assert driver.window.play.table.why_panel.pattern.isVisible()


def test_the_turn_is_in_large_type_on_a_1024_by_768_projector(driver):
    driver.press(Qt.Key.Key_F11)
    # The offscreen platform's own screen is narrower than that.
    QTest.qWait(10)
    driver.window.resize(1024, 768)
    QTest.qWait(10)
    assert driver.table.headline.font().pixelSize() >= 48


def test_a_pasted_code_keeps_the_teams(driver):
    name_the_first_player(driver)
    driver.play_out()
    driver.window.documents.open_code("LS1:bash:21:3:medium")
    assert (driver.match.players.names[0], driver.match.score) == (NAME, (1, 0))


def test_the_end_of_a_count_leaves_the_square_in_view(driver):
    driver.start("count-to-100")
    driver.play_out()
    assert not driver.table.result.geometry().intersects(driver.table.board.geometry())


def test_a_hidden_tabs_shortcut_is_not_a_move(driver):
    driver.press(Qt.Key.Key_F11)
    driver.press(Qt.Key.Key_2, Qt.KeyboardModifier.ControlModifier)
    assert driver.match.game.moves == ()


def test_a_demonstration_waits_while_another_tab_fills_the_projector(patient_driver):
    window = patient_driver.window
    window.documents.open_code("LS1:bash:21:3:watch-easy")
    window.show_tab(1)
    patient_driver.press(Qt.Key.Key_F11)
    assert window.isFullScreen()
    assert window.tabs[1].isVisible()
    assert not window.controller.reply_timer.isActive()
