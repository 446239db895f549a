import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from laststone.engine import Move
from laststone.engine.play.match import Aid
from laststone.engine.play.opponents import Level
from laststone.gui.play.choosing.players_dialog import PlayersDialog

NAME = "<b>A&B</b>{x}"


def finished_game(driver):
    """From 14: a missed win, another, and then best play by the first player."""
    driver.play_against(None)
    driver.start("bash", pile="14")
    driver.type_keys("1321313")


def click_row(driver, row):
    driver.click(driver.window.play.moves)
    view = driver.table.move_list.view
    driver.click(view.viewport(), view.visualRect(view.model().index(row, 0)).center())


def test_review_marks_missed_wins_with_their_reason(driver):
    finished_game(driver)
    area, model = driver.table, driver.table.move_list.view.model()

    def crosses():
        return [model.index(row, 0).data().endswith("A missed win.") for row in range(7)]

    driver.click(driver.window.play.moves)
    assert crosses() == [False] * 7
    driver.click(area.result.review)
    assert crosses() == [True, True, *[False] * 5]
    assert area.standing.text() == "Move 1 of 7: Player 1 took 1 and left 13."
    assert area.caption.prompt.text() == "That threw away a win. Taking 2 leaves 12, a multiple of 4."
    scene = area.board.scene
    assert (scene.position, scene.hint, scene.better) == ((14,), Move(0, 1), Move(0, 2))
    assert not area.result.isVisible()


def test_a_move_in_a_lost_position_is_not_blamed(driver):
    finished_game(driver)
    click_row(driver, 3)
    assert driver.table.standing.text() == "Move 4 of 7: Player 2 took 1 and left 7."
    assert driver.table.caption.prompt.text() == "No move could win from here."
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
    click_row(driver, 0)
    assert driver.table.standing.text() == "Move 1 of 1: You took 1 and left 9."
    assert driver.table.caption.prompt.text() == ""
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
    assert [(seat.accessibleName(), seat.accessibleDescription()) for seat in driver.table.seats] == [
        (NAME, "Winner Games won: 2."),
        ("Chick", "Well played! Games won: 0."),
    ]
    showing = [label for label in driver.window.findChildren(QLabel) if NAME in label.text()]
    assert {driver.table.result.title, driver.table.result.words} <= set(showing)
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in showing)
    driver.click(driver.window.play.undo)
    assert driver.match.score == (1, 0)


def test_resetting_the_score_keeps_a_game_in_progress_and_replaces_a_finished_one(driver):
    driver.play_out()
    driver.window.show_players()
    dialog = driver.window.findChild(PlayersDialog)
    assert dialog.score.text() == "Games won by You: 1\nGames won by Chick: 0"
    driver.click(dialog.reset)
    assert (driver.match.score, driver.position) == ((0, 0), (10,))
    driver.play_out()
    driver.click(driver.table.result.rematch)
    driver.click_move(Move(0, 2))
    driver.wait_for_turn()
    game = driver.match.game
    assert driver.match.score == (1, 0)
    driver.click(dialog.reset)
    assert (driver.match.score, driver.match.game) == ((0, 0), game)
    assert dialog.score.text() == "Games won by You: 0\nGames won by Chick: 0"


def project(driver):
    driver.press(Qt.Key.Key_F11)
    driver.wait_until(lambda: driver.window.size() == driver.window.screen().size(), "the screen is filled")
    # The offscreen platform's own screen is narrower than a projector's.
    driver.window.resize(1024, 768)
    driver.wait_until(lambda: driver.table.size().toTuple() == (1024, 768), "the table fills the window")


def test_projector_mode_fills_the_screen_and_keeps_its_keys(driver):
    window, play = driver.window, driver.window.play
    driver.press(Qt.Key.Key_F11)
    driver.wait_until(lambda: driver.table.size() == window.screen().size(), "the table fills the screen")
    assert window.isFullScreen()
    assert not play.setup_panel.isVisible()
    assert driver.table.scoreboard.total.isVisible()
    assert driver.table.scoreboard.total.fitted.size >= 36
    driver.type_keys("l")
    assert driver.table.board.scene.marks
    driver.press(Qt.Key.Key_Escape)
    driver.wait_until(lambda: driver.table.width() < window.width(), "the table gives way")
    assert not window.isFullScreen()
    assert play.setup_panel.isVisible()
    assert not driver.table.scoreboard.isVisible()


def test_the_computer_can_wait_for_the_space_bar(driver):
    driver.window.play.commands.computer_waits.trigger()
    driver.type_keys("2")
    assert not driver.window.controller.reply_timer.isActive()
    assert "space bar" in driver.table.caption.prompt.text()
    driver.press(Qt.Key.Key_Space)
    assert driver.match.game.cursor == 2


def test_a_demonstration_pauses_steps_and_plays_on(patient_driver):
    driver, timer = patient_driver, patient_driver.window.controller.reply_timer
    driver.play_against(Level.EASY, watch=True)
    bar = driver.table.computer_bar
    assert timer.isActive()
    driver.click(bar.pause)
    assert not timer.isActive()
    driver.click(bar.step)
    assert (driver.position, timer.isActive()) == ((8,), False)
    driver.hurry()
    driver.click(bar.pause)
    driver.wait_until(lambda: driver.match.game.is_over, "the demonstration ends")
    assert driver.table.accessibleName() == "Owl wins!"


@pytest.mark.parametrize("keys", ["lw", "wl"])
def test_marks_and_reasons_can_be_shown_together(driver, keys):
    driver.type_keys(keys)
    assert driver.table.board.scene.marks
    assert driver.window.play.table.why_panel.verdict.isVisible()


def test_the_back_of_the_room_can_read_a_1024_by_768_projector(driver):
    driver.window.documents.open_code("LS1:count-to-100:100:10:two:4-10-6")
    project(driver)
    table, board = driver.table, driver.table.scoreboard
    assert (board.total.text(), board.last_move.text()) == ("20", "Player 1 added 6 and said 20.")
    assert board.total.fitted.size >= 100
    assert min(each.fitted.size for each in (table.goal, board.last_move, board.rule)) >= 26
    assert [(seat.is_lit, seat.status) for seat in table.seats] == [(False, "Added 6"), (True, "Your turn")]
    assert min(seat.height() for seat in table.seats) >= 90
    new_game = table.tools.buttons[driver.window.play.commands.new_game]
    assert new_game.font().pixelSize() >= 22
    driver.click(new_game)
    assert driver.position == (100,)


def test_why_does_not_shrink_the_projectors_board(driver):
    project(driver)
    before = driver.table.board.geometry()
    driver.type_keys("w")
    assert driver.table.why_panel.isVisible()
    assert driver.table.board.geometry() == before


def test_a_lesson_hides_its_aids_on_the_projector_too(driver):
    driver.window.controller.hide_aids(frozenset(Aid))
    project(driver)
    driver.type_keys("hlw")
    shown = [each.text() for each in driver.table.tools.buttons.values() if each.isVisible()]
    assert shown == ["Change the game", "Undo", "New game", "Leave (Esc)"]
    assert (driver.table.board.scene.marks, driver.table.caption.notice.text()) == (None, "")
    assert not driver.table.why_panel.isVisible()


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
