"""Drawing and writing a game in the real window."""

import json
from functools import cache
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from laststone.engine.core.settings import Setting
from laststone.engine.explore.showpieces import SHOWPIECES
from laststone.engine.lessons.stage import Task
from laststone.engine.play.match import Aid
from laststone.engine.rulesets.catalogue import INVENT, VARIANTS
from laststone.engine.rulesets.invented.pieces import Piece
from laststone.gui.appearance.language import ENGLISH, install_language
from laststone.gui.self_test.exploring import tell_rule, wait_for_explore
from laststone.gui.self_test.inventing import click_pad, open_invention
from laststone.gui.widgets.dialog import Dialog
from tests.gui.shell.test_touch import tap

KING, KNIGHT, ROOK, QUEEN = range(4)
HALF_WRITTEN = "N → N−1\nN → N − "


def moves_on_map(tab):
    return tab.controller.snapshot.setup.rules.written[Setting.MOVES]


def write(driver, editor, text):
    driver.write_moves(text)
    driver.wait_until(lambda: not editor.move_list.busy, "the moves are listed")


def test_clicks_make_a_jump_then_a_slide_then_clear_and_the_map_follows_at_once(driver):
    tab, editor = open_invention(driver)
    driver.click(editor.pieces.buttons[KING])
    tab.map.zoom(1.5, tab.map.frame.plot.center())
    place = tab.map.frame.area
    king = [(1, 0), (0, 1), (1, 1)]
    for repeats in (1, 99, 0):
        click_pad(driver, editor, (3, 2))
        steps = [*king, *((3 * times, 2 * times) for times in range(1, repeats + 1))]

        @cache
        def is_trap(a, b, steps=tuple(steps)):
            return not any(x <= a and y <= b and is_trap(a - x, b - y) for x, y in steps)

        assert tab.map.frame.area == place
        codes = tab.controller.snapshot.layout.codes(place, False).tolist()
        assert codes == [[is_trap(a, b) for a in place.columns] for b in place.rows]
        assert editor.pieces.buttons[KING].isChecked() == (repeats == 0)
    assert tab.side_panel.form.rules.text().startswith("Jump 1 left, 1 down, or 1 left and 1 down.")


def test_the_pad_is_worked_by_keys_and_says_what_is_on_each_square(driver):
    tab, editor = open_invention(driver)
    driver.click(editor.pieces.buttons[ROOK])
    editor.write.setFocus()
    driver.press(Qt.Key.Key_Tab)
    assert editor.pad.hasFocus()
    driver.press(Qt.Key.Key_Left)
    assert editor.pad.accessibleDescription() == "2 left and 1 down: no move"
    driver.press(Qt.Key.Key_Space)
    assert editor.pad.accessibleDescription() == "2 left and 1 down: a jump"
    assert moves_on_map(tab).endswith("a - 2, b - 1")
    driver.press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert moves_on_map(tab) == "a, b -> a - i, b; a, b -> a, b - i"


def test_two_quick_taps_of_a_finger_make_a_slide_even_where_the_panel_scrolls(driver):
    driver.window.resize(900, 600)
    tab, editor = open_invention(driver)
    driver.click(editor.pieces.buttons[ROOK])
    for _ in range(2):
        tap(editor.pad, editor.pad.box_of((1, 1)).center().toPoint())
    assert moves_on_map(tab).endswith("a - i, b - i")
    assert editor.pieces.buttons[QUEEN].isChecked()


def test_a_piece_with_no_move_says_so_and_is_not_played(driver):
    tab, editor = open_invention(driver)
    driver.click(editor.pieces.buttons[ROOK])
    click_pad(driver, editor, (1, 0), (0, 1))
    assert editor.pad_note.text() == "The piece cannot move yet. Click a square."
    driver.click(tab.invent_bar.play)
    assert driver.window.tab_in_view is tab
    click_pad(driver, editor, (2, 2))
    assert (moves_on_map(tab), editor.pad_note.isVisible()) == ("a, b -> a - 2, b - 2", False)


def test_a_surprise_starts_where_the_first_player_wins(driver):
    tab, editor = open_invention(driver)
    editor.random = Random(5)
    for _ in range(6):
        driver.click(tab.invent_bar.surprise)
        setup = tab.chosen()
        assert setup.rules.piece == editor.pad.piece
        assert not setup.rules.solver(setup.start, None).is_losing(setup.start)


def test_written_moves_show_on_the_pad_and_undo_brings_back_what_a_click_replaced(driver):
    tab, editor = open_invention(driver)
    write(driver, editor, "x,y → x-2i, y-i; x,y → x, y-3")
    assert set(editor.pad.piece.steps) == set(Piece.of([(0, 3)], [(2, 1)]).steps)
    write(driver, editor, "n -> n/2 if n > 0")
    driver.click(editor.draw)
    assert "cannot be drawn" in editor.pad_note.text()
    click_pad(driver, editor, (1, 1))
    assert tab.chosen().start == (11, 10)
    driver.click(editor.pieces.undo)
    assert (editor.text(), moves_on_map(tab)) == ("n -> n/2 if n > 0",) * 2


def test_the_moves_are_listed_from_the_position_on_the_map(driver):
    tab, editor = open_invention(driver)
    driver.click(editor.write)
    driver.click(editor.games.buttons[0])
    tab.controller.go_to((12, 5))
    assert editor.move_list.heading.text() == "From 12, 5 you could leave"
    assert editor.move_list.chips.names == ["2, 5", "7, 5"]
    tab.controller.go_to((0, 5))
    assert editor.move_list.heading.text() == "From 0, 5 there is no move."


def test_keys_only_start_the_pause(driver):
    tab, editor = open_invention(driver)
    before = moves_on_map(tab)
    driver.click(editor.write)
    editor.field.selectAll()
    QTest.keyClicks(editor.field, "n -> n - 2")
    assert moves_on_map(tab) == before
    driver.click(driver.window.header.tabs[0])
    assert (driver.match.setup.rules.written[Setting.MOVES], driver.position) == ("n -> n - 2", (11,))


@pytest.mark.parametrize(
    ("text", "marked", "said"),
    [
        ("a,b -> a-1,b\na,b -> a-ib,b", "ib", "Line 2: “ib” is not known here."),
        ("take 1 or 2", "take", "A move needs an arrow"),
        ("n -> n -", "-", ""),
        ("n -> <b>n</b>", "<", ""),
    ],
)
def test_a_mistake_is_pointed_at_and_the_last_good_game_stays(driver, text, marked, said):
    tab, editor = open_invention(driver)
    before = moves_on_map(tab)
    write(driver, editor, text)
    assert [each.cursor.selectedText() for each in editor.field.extraSelections()] == [marked]
    assert editor.error.isVisible()
    assert editor.error.text().startswith(said)
    assert editor.error.textFormat() == Qt.TextFormat.PlainText
    assert (editor.text(), moves_on_map(tab)) == (text, before)


def test_a_circle_and_a_number_past_the_limit_are_said_beside_the_field(driver):
    _, editor = open_invention(driver)
    write(driver, editor, "n -> n - 1; n -> 1 if n = 0")
    assert editor.move_list.trouble.text().startswith("This game can go round for ever:")
    write(driver, editor, "n -> n*n")
    assert editor.move_list.trouble.text().startswith("Who wins is not known.")
    write(driver, editor, "n -> n - 1")
    assert not editor.move_list.trouble.isVisible()


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ("a, b -> a - 2, b - 1", "The program has no rule for these traps."),
        ("n -> n - 1; n -> n - 2", "every 3"),
    ],
)
def test_the_rule_card_tells_only_what_is_proved(driver, moves, told):
    tab, editor = open_invention(driver)
    write(driver, editor, moves)
    tell_rule(driver, tab)
    assert told in tab.table.rule_card.told.headline.text()


def test_k_has_a_field_only_while_the_moves_use_it(driver):
    tab, editor = open_invention(driver)
    form = tab.side_panel.form
    assert not form.inputs[Setting.K].isVisible()
    write(driver, editor, "n -> n - k")
    driver.retype(form.inputs[Setting.K], "4")
    driver.choose(form.inputs[Setting.ENDING], "misere")
    assert editor.move_list.chips.names == ["7"]
    driver.click(tab.invent_bar.play)
    assert driver.match.setup.rules.misere


def test_nothing_typed_is_lost_by_another_tab_game_language_or_run(launch, request):
    request.addfinalizer(lambda: install_language(ENGLISH))
    driver = launch()
    tab, editor = open_invention(driver)
    write(driver, editor, "N → N−1")
    write(driver, editor, HALF_WRITTEN)

    def check():
        tab, editor = open_invention(driver)
        assert (editor.text(), moves_on_map(tab)) == (HALF_WRITTEN, "n -> n - 1")
        assert editor.error.isVisible()

    driver.window.show_play()
    driver.start("nim")
    driver.start("invent")
    assert driver.match.setup.rules == tab.chosen().rules
    check()
    tab.pictures.chosen.emit(next(each for each in SHOWPIECES if each.variant_id == INVENT.id))
    assert len(editor.pad.piece.steps) == 3
    tab.side_panel.form.choose(VARIANTS["bash"])
    check()
    driver.window.set_language("zh_CN")
    check()
    driver.window.close()
    driver = launch()
    check()
    driver.window.forget_everything()
    assert open_invention(driver)[0].chosen().is_same_game(INVENT.set_up())


def test_the_next_run_goes_on_with_the_invention_and_keeps_the_game_in_play(launch):
    driver = launch()
    driver.hurry()
    driver.start("invent", piles="18, 18")
    driver.click_move(next(driver.match.game.rules.moves(driver.position)))
    driver.wait_for_turn()
    game = driver.match.game
    driver.write_moves("n -> n - 3")
    driver.window.close()
    driver = launch()
    assert driver.window.tab_in_view.side_panel.form.editor.text() == "n -> n - 3"
    assert driver.match.game == game


@pytest.mark.parametrize(
    "kept", [3, {"game": 1}, {name: dict.fromkeys(Setting, "?") for name in ("game", "typed")}]
)
def test_a_damaged_invention_gives_the_usual_piece(launch, data_path, kept):
    data_path.mkdir()
    (data_path / "settings.json").write_text(json.dumps({"version": 1, "invention": kept}))
    assert open_invention(launch())[0].chosen().is_same_game(INVENT.set_up())


def test_your_own_game_leads_to_the_editor_and_keeps_its_takes_and_twist(driver):
    driver.start("own", takes="2, 5", twist="overshoot")
    form = driver.window.play.setup_panel.form
    driver.click(form.edit_moves)
    tab = driver.window.tab_in_view
    assert moves_on_map(tab) == "n -> max(n - i, 0) for i in 2,5 if n > 0"
    assert tab.side_panel.form.editor.field.hasFocus()
    driver.window.show_play()
    form.choose(VARIANTS["own"])
    assert (form.setup.settings[Setting.TAKES], form.setup.settings[Setting.TWIST]) == ("2, 5", "overshoot")


def test_the_gallery_of_pictures_leads_to_the_editor_with_the_traps_showing(driver):
    driver.window.show_tab(1)
    tab = driver.window.tab_in_view
    driver.click(tab.pictures.show_all)
    driver.click(tab.gallery.invent)
    wait_for_explore(driver, tab)
    assert tab.side_panel.form.editor.pad.isVisible()
    assert tab.controller.snapshot.shows_traps


def test_a_game_from_play_keeps_its_traps_hidden_until_it_is_edited(driver):
    driver.start("invent")
    driver.window.show_tab(1)
    tab = driver.window.tab_in_view
    assert not tab.controller.snapshot.shows_traps
    click_pad(driver, tab.side_panel.form.editor, (3, 3))
    assert tab.controller.snapshot.shows_traps


@pytest.mark.parametrize("show", ["show_batch", "show_worksheet"])
def test_a_dialog_leads_back_to_the_editor(driver, show):
    driver.start("invent")
    getattr(driver.window, show)()
    [dialog] = [each for each in driver.window.findChildren(Dialog) if each.isVisible()]
    driver.click(dialog.edit_moves)
    assert driver.window.tab_in_view.side_panel.form.editor.pad.isVisible()


def test_the_lesson_builder_opens_the_editor_in_its_own_form(driver):
    driver.start("invent")
    driver.window.show_practise().show_builder()
    builder = driver.window.tab_in_view.builder
    builder.add_stage(Task.BEAT)
    form = builder.form.game
    driver.click(form.edit_moves)
    driver.click(form.editor.pieces.buttons[KNIGHT])
    assert "a + 1, b - 2" in builder.lesson.stages[0].setup.rules.written[Setting.MOVES]


def test_where_a_lesson_hides_explore_the_editor_opens_in_play(driver):
    driver.start("invent")
    driver.window._hide_aids(frozenset({Aid.EXPLORE}))
    form = driver.window.play.setup_panel.form
    driver.click(form.edit_moves)
    driver.click(form.editor.pieces.buttons[QUEEN])
    assert driver.window.tab_in_view is driver.window.play
    assert driver.match.setup.rules.piece == form.editor.pad.piece
