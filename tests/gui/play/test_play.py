import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from laststone.engine import Move
from laststone.engine.core.settings import Setting
from laststone.engine.play.match import Seat
from laststone.engine.play.opponents import Level
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.appearance.text import unbroken

CONTROL = Qt.KeyboardModifier.ControlModifier


def two_people(driver):
    driver.play_against(None)


def test_it_opens_on_a_childs_game_with_the_answers_hidden(driver):
    play = driver.window.play
    assert driver.position == (10,)
    assert list(driver.table.move_bar.number_buttons) == [1, 2, 3]
    assert play.setup_panel.opponent.tiles[Level.EASY].isChecked()
    assert driver.table.accessibleName() == "Your turn"
    assert driver.table.board.scene.marks is None
    assert not play.table.why_panel.isVisible()
    assert driver.table.board.hasFocus()


def test_a_whole_game_by_board_buttons_number_line_and_keys(driver):
    two_people(driver)
    area = driver.table
    driver.click_move(Move(0, 2))
    assert area.accessibleName() == "Player 2 to move"
    driver.click(area.move_bar.number_buttons[1])
    driver.type_keys("l")
    driver.click(area.number_line, area.number_line.drawing.point_for(Move(0, 3)).toPoint())
    driver.type_keys("2")
    assert driver.position == (2,)
    assert not area.move_bar.number_buttons[3].isEnabled()
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Left, Qt.Key.Key_Left, Qt.Key.Key_Return):
        driver.press(key)
    assert area.result.title.text() == "Player 1 wins!"
    assert area.result.words.text() == "Player 1 took the last stone."


def test_takes_past_nine_are_typed(driver):
    two_people(driver)
    driver.start("count-to-100")
    driver.type_keys("1")
    assert driver.position == (100,)
    driver.type_keys("0")
    driver.press(Qt.Key.Key_Return)
    assert driver.table.standing.text().startswith("The count is 10.")
    driver.type_keys("11")
    driver.press(Qt.Key.Key_Return)
    assert driver.table.caption.notice.text() == "You can add at most 10."
    driver.press(Qt.Key.Key_Escape)
    assert driver.table.board.hasFocus()


def test_an_illegal_click_is_answered(driver):
    driver.click_move(Move(0, 5))
    assert driver.position == (10,)
    assert driver.table.caption.notice.isVisible()
    assert driver.table.caption.notice.text() == "That would take 5. You can take at most 3."


def test_undo_during_the_computers_move_drops_the_reply(patient_driver):
    driver, timer = patient_driver, patient_driver.window.controller.reply_timer
    driver.type_keys("2")
    assert timer.isActive()
    driver.press(Qt.Key.Key_Z, CONTROL)
    assert driver.position == (10,)
    assert not timer.isActive()
    driver.press(Qt.Key.Key_Y, CONTROL)
    assert driver.position == (8,)
    assert timer.isActive()


def test_undo_returns_to_the_last_decision_and_redo_brings_the_same_reply(driver):
    play = driver.window.play
    driver.type_keys("1")
    driver.wait_for_turn()
    replied = driver.position
    driver.click(play.undo)
    assert driver.position == (10,)
    assert not play.undo.isEnabled()
    driver.click(play.redo)
    assert driver.position == replied


def test_a_move_out_of_turn_is_refused(patient_driver):
    patient_driver.type_keys("12")
    assert patient_driver.position == (9,)
    assert patient_driver.table.caption.notice.text() == "Wait for Chick to move."


@pytest.mark.parametrize("variant", ["bash", "count-to-100", "1-2-k", "nim"])
def test_clicks_during_animation_are_not_lost(patient_driver, variant):
    driver = patient_driver
    two_people(driver)
    driver.start(variant)
    start = driver.position[0]
    for _ in range(3):
        driver.click_move(Move(0, 1))
        assert driver.table.board.is_moving
        QTest.qWait(0)
    assert driver.position[0] == start - 3
    driver.press(Qt.Key.Key_Z, CONTROL)
    driver.wait_until(lambda: not driver.table.board.is_moving, "the board comes to rest")
    assert driver.table.board.scene.position[0] == start - 2


def test_a_change_of_game_drops_the_reply_and_the_old_game_can_be_brought_back(patient_driver):
    driver, panel = patient_driver, patient_driver.window.play.setup_panel
    driver.type_keys("3")
    driver.choose(panel.form.selector, VARIANTS["1-2-k"])
    assert driver.position == (20,)
    assert not driver.window.controller.reply_timer.isActive()
    driver.click(panel.bring_back)
    assert driver.position == (7,)
    assert panel.form.selector.value is VARIANTS["bash"]


def test_edits_apply_at_once_before_the_first_move_and_on_new_game_after_it(driver):
    two_people(driver)
    panel = driver.window.play.setup_panel
    driver.retype(panel.form.inputs[Setting.PILE], "21")
    driver.wait_until(lambda: driver.position == (21,), "the edit applies")
    driver.click_move(Move(0, 1))
    panel.form.inputs[Setting.PILE].setFocus()
    driver.press(Qt.Key.Key_Up)
    driver.wait_until(panel.pending.isVisible, "the edit waits")
    assert driver.position == (20,)
    driver.press(Qt.Key.Key_Return)
    assert driver.position == (22,)
    assert not panel.pending.isVisible()


def test_a_mistake_is_explained_beside_its_field_and_the_game_is_untouched(driver):
    form, before = driver.window.play.setup_panel.form, driver.match
    driver.start("bash", k="2.5")
    assert form.errors[Setting.K].text() == "“2.5” is not a whole number."
    assert not form.errors[Setting.PILE].isVisible()
    assert driver.match is before


@pytest.mark.parametrize(("variant", "result"), [("bash", "Chick wins!"), ("bash-misere", "You win!")])
def test_a_game_can_be_over_before_the_first_move(driver, variant, result):
    driver.start(variant, pile="0")
    assert driver.table.result.isVisible()
    assert driver.table.result.title.text() == result
    assert not driver.table.result.next_level.isVisible()


def test_the_end_offers_a_rematch_a_swap_and_the_next_level(driver):
    driver.play_out()
    result = driver.table.result
    assert result.next_level.isVisible()
    driver.click(result.rematch)
    driver.play_out()
    assert result.next_level.text() == "Challenge Fox"
    driver.click(result.next_level)
    assert (driver.position, driver.match.players.computer) == ((10,), Level.MEDIUM)
    assert not result.isVisible()
    driver.play_out()
    driver.click(result.swap)
    driver.wait_for_turn()
    assert driver.window.play.setup_panel.starter.value is Seat.AWAY
    assert driver.position == (8,)


def test_hint_nudges_then_names_a_move_or_says_that_there_is_none(driver):
    two_people(driver)
    notice = driver.table.caption.notice
    driver.type_keys("h")
    assert "groups of 4" in notice.text()
    assert "Take" not in notice.text()
    driver.type_keys("h")
    assert notice.text() == "Take 2 and leave 8."
    driver.press(Qt.Key.Key_Return)
    driver.type_keys("h")
    assert notice.text().startswith("There is no winning move")


def test_why_uses_this_positions_numbers(driver):
    why = driver.window.play.table.why_panel
    driver.start("bash", pile="14")
    driver.click(driver.window.play.why)
    assert why.verdict.text() == "You can win. Take 2 and leave 12."
    assert why.pattern.text() == "You can win in 4 moves. 14 is 3 groups of 4, and 2 more."
    assert why.advice.text().startswith("Take 2 and leave 12.")
    driver.start("nim", piles="3 4 5")
    driver.click(driver.window.play.why)
    assert why.columns.values == (3, 4, 5)
    assert why.advice.text().startswith("Take 2 from pile 1")


@pytest.mark.parametrize("variant", ["bash", "bash-misere", "count-to-100", "1-2-k"])
@pytest.mark.parametrize("pile", [2**31, 2**63, 10**30])
def test_huge_piles_stay_exact(driver, variant, pile):
    two_people(driver)
    driver.start(variant, pile=str(pile), k="10^9")
    driver.type_keys("lw")
    driver.click_move(Move(0, 2))
    driver.type_keys("1000000000")
    driver.press(Qt.Key.Key_Return)
    assert driver.position == (pile - 10**9 - 2,)
    assert f"{driver.match.setup.picture.numbering.shown(pile - 10**9 - 2):,}" in unbroken(
        driver.table.standing.text()
    )
    assert driver.window.grab().size().toTuple() == (1280, 800)


def test_a_long_jump_far_off_screen_can_be_clicked(driver):
    two_people(driver)
    driver.start("1-2-k", pile="10^18", k="10^9")
    driver.click_move(Move(0, 10**9))
    assert driver.position == (10**18 - 10**9,)


@pytest.mark.parametrize("picture", ["pile", "strip"])
def test_eight_piles_by_mouse_and_keys(driver, picture):
    two_people(driver)
    driver.start("own", takes="1,3,4", piles="1 2 3 4 5 6 7 8", picture=picture)
    driver.click_move(Move(6, 4))
    driver.press(Qt.Key.Key_Right if picture == "pile" else Qt.Key.Key_Down)
    driver.type_keys("2")
    assert driver.table.caption.notice.text().endswith("1, 3 or 4.")
    driver.type_keys("3")
    assert driver.position == (1, 2, 3, 4, 5, 6, 3, 5)


def test_a_game_beyond_the_limits_says_so_and_two_people_can_play_it(driver):
    driver.start("subtract-a-square", pile="10^18+5")
    driver.wait_for_turn()
    card = driver.window.play.table.analysis_card
    assert card.title.text() == "Not known"
    assert not driver.window.play.hint.isEnabled()
    driver.click(card.two_players)
    driver.type_keys("10^18")
    driver.press(Qt.Key.Key_Return)
    assert driver.position == (5,)
    assert not card.isVisible()
    assert driver.window.play.hint.isEnabled()


def test_long_work_can_be_cancelled_and_does_not_block_closing(driver):
    analysis = driver.window.controller.analysis
    driver.start("own", takes="1,squares,powers of 7", piles="999999 999998")
    card = driver.window.play.table.analysis_card
    assert card.progress.isVisible()
    driver.click(card.cancel)
    assert not analysis.busy
    driver.click(card.retry)
    assert analysis.busy
    assert driver.window.close()
    assert not analysis.busy


def test_a_move_into_reach_during_a_hopeless_search_is_worked_out(driver):
    driver.window.documents.open_code("ls1:subtract-a-square:1000000000000300000:two")
    assert driver.window.controller.analysis.busy
    driver.window.controller.play(Move(0, 10**18))
    driver.wait_for_turn()
    assert driver.window.play.hint.isEnabled()


def test_a_count_joined_part_of_the_way_starts_from_0_when_chosen_again(driver):
    selector = driver.window.play.setup_panel.form.selector
    driver.window.documents.open_code("ls1:count-to-100:37..100:10:easy")
    assert driver.position == (63,)
    driver.choose(selector, VARIANTS["bash"])
    driver.choose(selector, VARIANTS["count-to-100"])
    assert driver.position == (100,)
