"""The Explore tab, worked with clicks and keys."""

from itertools import product
from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from laststone.engine import Move, Rules
from laststone.engine.core.settings import Setting
from laststone.engine.explore.cells import Cell
from laststone.engine.explore.marks import Mark
from laststone.engine.explore.showpieces import SHOWPIECES
from laststone.engine.explore.views import View
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.invented.moves import Change
from laststone.gui.appearance.theme import TRAP_TILE
from laststone.gui.self_test.exploring import open_explore, open_rule_card, try_rule, wait_for_explore
from laststone.gui.shell.main_window import SMALLEST
from tests.oracle import Oracle

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def own_game(driver, takes, view=View.TRAPS, ending="normal", revealed=True, piles="20"):
    tab = open_explore(driver, "own")
    panel = tab.side_panel
    enter(driver, tab, panel.form.inputs[Setting.PILES], piles)
    driver.choose(panel.form.inputs[Setting.ENDING], ending)
    open_explore(driver, "own", view, revealed=revealed)
    enter(driver, tab, panel.takes.field if view is View.EVERY_K else panel.form.inputs[Setting.TAKES], takes)
    return tab


def enter(driver, tab, field, text):
    if tab.table.go_card.isAncestorOf(field) and not tab.go.isChecked():
        driver.click(tab.go)
    driver.retype(field, text)
    driver.press(Key.Key_Return)
    QTest.qWait(0)
    wait_for_explore(driver, tab)


def centre(tab, cell):
    QTest.qWait(0)
    return tab.map.frame.box_of(cell).center()


def looks(tab):
    return tab.map.drawing().looks.ravel().tolist()


def traps_in_view(tab):
    drawing = tab.map.drawing()
    return [
        drawing.layout.spot(cell).numbers for cell in drawing.cells() if drawing.look_of(cell) == Mark.TRAP
    ]


def wheel(grid, point, notches, modifiers=Modifier.NoModifier):
    turn, still = QPoint(0, 120 * notches), Qt.MouseButton.NoButton
    event = QWheelEvent(point, point, QPoint(), turn, still, modifiers, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(grid, event)


@pytest.mark.parametrize(
    ("view", "takes", "ending", "piles"),
    [
        (View.TRAPS, "2,5,7", "misere", "20"),
        (View.EVERY_K, "1,4,k", "normal", "20"),
        (View.TRAPS, "1,3,4", "misere", "1, 2, 4"),
    ],
)
def test_the_pixels_on_screen_agree_with_search(driver, view, takes, ending, piles):
    tab, oracles = own_game(driver, takes, view, ending, piles=piles), {}
    for size in (40, 9, 1):
        tab.map.zoom(size / tab.map.frame.cell_height, tab.map.frame.plot.topLeft())
        tab.map.bring_into_view(Cell(0, 0))
        wait_for_explore(driver, tab)
        # Rings would hide their neighbours.
        tab.map.show_view(tab.map.view._replace(current=None, moves_from=None))
        picture, frame, layout = tab.map.grab().toImage(), tab.map.frame, tab.controller.snapshot.layout
        for cell in map(Cell._make, product(frame.area.rows[:9], frame.area.columns[:7])):
            spot, box = layout.spot(cell), frame.box_of(cell)
            oracle = oracles.setdefault(spot.k, Oracle(spot.findings.rules.takes, ending == "misere"))
            shown = picture.pixelColor(int(box.left() + box.width() * 0.13), int(box.center().y())).name()
            assert (shown == TRAP_TILE) == oracle.is_losing(spot.position)


def test_dragging_the_edge_rewraps_and_the_period_lines_the_traps_up(driver):
    tab = own_game(driver, "2,4,7")
    handle = tab.map.frame.handle.center().toPoint()
    QTest.mousePress(tab.map, Qt.MouseButton.LeftButton, pos=handle)
    QTest.mouseMove(tab.map, handle + QPoint(48, 0))
    QTest.mouseRelease(tab.map, Qt.MouseButton.LeftButton, pos=handle + QPoint(48, 0))
    assert tab.controller.snapshot.layout.width == 10
    driver.press(Key.Key_Left, Modifier.ShiftModifier)
    driver.click(tab.go)
    assert tab.table.go_card.row_width.field.text() == "9"
    driver.click(tab.table.go_card.to_period)
    tab.controller.go_to((300,))
    assert (tab.map.drawing().codes == [1, 0, 0]).all()


def test_the_edge_follows_the_pointer_as_the_rows_are_shortened(driver):
    tab = own_game(driver, "2,4,7")
    handle = tab.map.frame.handle.center().toPoint()
    one_cell_left = handle - QPoint(round(tab.map.frame.cell_width), 0)
    QTest.mousePress(tab.map, Qt.MouseButton.LeftButton, pos=handle)
    QTest.mouseMove(tab.map, one_cell_left)
    QTest.mouseRelease(tab.map, Qt.MouseButton.LeftButton, pos=one_cell_left)
    # The map is centred, so it loses a column at each side.
    assert tab.controller.snapshot.layout.width == 5


def test_the_traps_stay_on_at_the_same_zoom_while_the_numbers_change_but_not_for_another_game(driver):
    tab = open_explore(driver, "bash")
    tab.map.zoom_out()
    size = tab.map.frame.cell_height
    enter(driver, tab, tab.side_panel.form.inputs[Setting.K], "4")
    assert traps_in_view(tab)[:3] == [(0,), (5,), (10,)]
    assert tab.map.frame.cell_height == size
    driver.choose(tab.side_panel.form.selector, VARIANTS["bash-misere"])
    assert traps_in_view(tab) == []


@pytest.mark.parametrize("piles", ["20", "7, 11"])
def test_quick_work_needs_no_thread(driver, piles):
    tab = own_game(driver, "1,3,4", piles=piles)
    tab.map.zoom(0.001, tab.map.frame.plot.bottomLeft())
    tab.controller.show_game(VARIANTS["own"].set_up({Setting.TAKES: "2,5,7", Setting.PILES: piles}))
    assert tab.map.frame.cell_height == 1
    assert tab.map.drawing().marks_in_view == {Mark.PLAIN, Mark.TRAP}


def test_it_opens_on_the_position_in_play_with_its_moves(driver):
    driver.window.documents.open_code("LS1:bash:10:3:two:1")
    driver.window.show_tab(1)
    tab = driver.window.tab_in_view
    assert tab.table.sentence.text() == "From 9 you can leave 8, 7 or 6."
    assert [n for n, look in enumerate(looks(tab)) if look == Mark.REACHED] == [6, 7, 8]


def test_it_opens_on_the_start_when_splits_have_left_more_piles_than_a_start_can_have(driver):
    driver.play_against(None)
    driver.start("invent", moves="n -> 9 piles of n/9 if n > 8; n -> n - 1", piles="27")
    driver.click(driver.window.header.tabs[0])
    driver.click_move(Change(0, 1, (3,) * 9))
    assert len(driver.position) == 9
    driver.window.show_tab(1)
    assert driver.window.tab_in_view.controller.snapshot.position == (27,)


def test_a_cell_that_no_game_can_start_from_says_why(driver):
    tab = open_explore(driver, "divisors", revealed=False)
    enter(driver, tab, tab.table.go_card.place.field, "10^18")
    # Finding its divisors, to draw the moves, would take a minute.
    assert not tab.map.drawing().is_reached.any()
    driver.click(tab.table.play)
    assert tab.findChild(QMessageBox).text().startswith("Divisors are worked out for piles of up to")
    assert driver.window.tab_in_view is tab


def test_the_queen_is_the_same_way_up_as_in_play(driver):
    tab = open_explore(driver, "wythoff")
    assert centre(tab, Cell(0, 0)).y() > centre(tab, Cell(9, 11)).y()
    tab.map.setFocus()
    driver.press(Key.Key_Up)
    assert tab.table.sentence.text() == "From 11, 10 you can reach the trap at 6, 10."


def test_three_piles_have_a_slider_and_a_cloud_and_any_more_stay(driver):
    tab = open_explore(driver, "nim")
    assert all(a ^ b == c == 5 for a, b, c in traps_in_view(tab))
    QTest.keyClick(tab.table.third_pile.slider, Key.Key_Right)
    assert traps_in_view(tab)[0] == (6, 0, 6)
    driver.click(tab.table.third_pile.slider, QPoint(2, 2))
    assert traps_in_view(tab)[:2] == [(0, 0, 0), (1, 1, 0)]
    cloud = tab.table.cloud_pane.cloud
    before = cloud.grab().toImage()
    QTest.keyClick(cloud, Key.Key_Right)
    assert cloud.grab().toImage() != before
    enter(driver, tab, tab.side_panel.form.inputs[Setting.PILES], "3, 4, 5, 9")
    assert tab.table.note.text() == "The piles after the third stay as they are: 9."
    assert {a ^ b ^ c for a, b, c in cloud.view.cube.traps.tolist()} == {9}
    driver.click(tab.reveal)
    assert len(cloud.view.cube.traps) == 0


def test_values_are_a_plot_for_one_pile_and_colours_for_two(driver):
    tab = open_explore(driver, "kayles", View.VALUES)
    period = tab.controller.snapshot.layout.findings.periods[True]
    assert (period.preperiod, period.period) == (71, 12)
    plot = tab.table.plot
    driver.click(plot, QPoint(round(plot.plot.x_of(70) + 2), 100))
    assert plot.accessibleDescription() == "70 has the value 6."
    enter(driver, tab, tab.table.go_card.place.field, "10^100")
    assert 10**100 in plot.plot.numbers
    open_explore(driver, "wythoff", View.VALUES)
    assert "the third Nim pile that makes a trap" in tab.table.note.text()
    assert tab.table.sentence.text() == "11, 9 has the value 6."


def test_each_picture_of_the_gallery_is_drawn_and_opens_with_its_traps_and_its_sentence(driver):
    tab, pictures = open_explore(driver, "bash", revealed=False), set()
    for index, piece in enumerate(SHOWPIECES):
        driver.click(tab.invent_bar.all_pictures if tab.side_panel.form.is_editing else tab.pictures.show_all)
        card = tab.gallery.buttons[index]
        driver.wait_until(lambda piece=piece: tab.studio.view_of(piece), "the picture is worked out")
        image = card.grab(card.rect().adjusted(20, 20, -20, -90)).toImage()
        pictures.add(bytes(image.constBits()))
        driver.click(card)
        assert tab.controller.snapshot.shows_traps
        assert (tab.controller.snapshot.view, tab.chosen().rules) == (piece.view, piece.setup.rules)
        assert tab.table.note.text().startswith(str(piece.look_for))
    assert len(pictures) == len(SHOWPIECES)


def test_the_sentence_about_a_picture_is_hidden_with_its_traps(driver):
    tab = open_explore(driver, "bash", revealed=False)
    tab.pictures.chosen.emit(SHOWPIECES[0])
    assert tab.table.note.text() == str(SHOWPIECES[0].look_for)
    driver.click(tab.reveal)
    assert tab.table.note.text() == ""


def test_the_field_for_a_rule_is_in_view_in_the_smallest_window(driver):
    driver.window.resize(SMALLEST)
    tab = open_explore(driver, "nim", revealed=True)
    open_rule_card(driver, tab)
    wait_for_explore(driver, tab)
    QTest.qWait(20)
    field = tab.table.rule_card.tester.rule
    assert field.visibleRegion().boundingRect() == field.rect()


def test_periods_fill_in_behind_a_grid_that_still_answers(driver):
    tab = own_game(driver, "2,5,k", View.EVERY_K)
    driver.retype(tab.side_panel.k_values.field, "7..100 step 5")
    driver.press(Key.Key_Return)
    assert tab.controller.background.busy
    tab.map.setFocus()
    driver.press(Key.Key_Home, Modifier.ControlModifier)
    driver.press(Key.Key_Up)
    assert tab.controller.snapshot.layout.spot(tab.controller.snapshot.current).k == 12
    wait_for_explore(driver, tab)
    assert Mark.PENDING not in looks(tab)
    assert tab.controller.snapshot.layout.game(7).periods[False].period == 22
    assert "A trap exactly when n mod 7 = 0, 1 or 4." in tab.table.sentence.text()


def test_pointing_and_keys_describe_a_cell_and_play_uses_its_k(driver):
    tab = open_explore(driver, "1-2-k", View.EVERY_K)
    QTest.mouseMove(tab.map, centre(tab, Cell(3, 7)).toPoint())
    assert tab.table.sentence.text().startswith("7 (k = 6) is a trap")
    driver.click(tab.map, centre(tab, Cell(5, 7)).toPoint())
    driver.press(Key.Key_Up)
    driver.press(Key.Key_Right)
    assert tab.map.accessibleName() == "Moves of 1, 2, k, with a row for each k"
    assert tab.map.accessibleDescription().startswith("From 8 (k = 9) you can reach the trap at 6.")
    driver.press(Key.Key_Return)
    assert driver.window.tab_in_view is driver.window.play
    setup = driver.match.setup
    assert (setup.variant.id, setup.rules, setup.start) == ("1-2-k", Rules("1,2,9"), (8,))


def test_a_count_is_played_from_the_number_said(driver):
    tab = open_explore(driver, "count-to-100")
    enter(driver, tab, tab.table.go_card.place.field, "101")
    assert tab.table.go_card.place.error.text() == "The count ends at 100."
    enter(driver, tab, tab.table.go_card.place.field, "27")
    assert tab.table.sentence.text() == "Do not say 27: the other player can then say 34."
    enter(driver, tab, tab.table.go_card.place.field, "100")
    assert tab.table.sentence.text() == "Whoever says 100 wins."
    tab.controller.go_to((27,))
    assert try_rule(driver, tab, "n mod 11 = 1") == "It holds for the range checked: n from 0 to 100."
    driver.click(tab.table.play)
    assert (driver.match.setup.picture.numbering.last, driver.position) == (100, (73,))


def test_looking_around_leaves_the_game_in_progress_alone(driver):
    driver.start("bash")
    driver.click_move(Move(0, 1))
    driver.wait_for_turn()
    match = driver.match
    try_rule(driver, open_explore(driver, "nim"), "a = b")
    driver.click(driver.window.header.tabs[0])
    assert driver.match is match
    assert driver.window.play.chosen().variant is VARIANTS["nim"]


@pytest.mark.parametrize("place", [2**31, 2**63, 10**18, 10**100])
def test_going_far_then_panning_and_zooming_keeps_the_place(driver, place):
    tab = open_explore(driver, "1-2-k", View.EVERY_K)
    grid = tab.map
    enter(driver, tab, tab.table.go_card.place.field, str(place))
    assert ("is a trap" in tab.table.sentence.text()) == (place % 7 % 3 == 0 and place % 7 != 6)
    point = centre(tab, Cell(3, place))
    wheel(grid, point, 2, Modifier.ControlModifier)
    assert grid.frame.cell_height > 30
    assert abs(grid.frame.cell_at(point - QPointF(40, 0)).column - place) <= 2
    first, start = grid.frame.area.columns.start, grid.frame.plot.center().toPoint()
    QTest.mousePress(grid, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(grid, start + QPoint(3 * int(grid.frame.cell_width), 0))
    QTest.mouseRelease(grid, Qt.MouseButton.LeftButton)
    assert grid.frame.area.columns.start == first - 3
    assert tab.controller.snapshot.current == Cell(3, place)


def test_zooming_glides_down_to_one_pixel(patient_driver):
    tab = open_explore(patient_driver, "wythoff")
    wheel(tab.map, tab.map.frame.plot.topLeft(), -12, Modifier.ControlModifier)
    assert tab.map.frame.cell_height > 1
    patient_driver.wait_until(lambda: tab.map.frame.cell_height == 1, "the zoom ends")
    assert tab.map.drawing().codes.size > 300_000


def test_what_is_not_known_is_shown_so(driver):
    tab = open_explore(driver, "subtract-a-square")
    enter(driver, tab, tab.table.go_card.place.field, "10^18")
    assert set(looks(tab)) == {Mark.NOT_KNOWN}
    assert "not known" in tab.table.sentence.text()
    tab.map.repaint()
    assert "Not known" in tab.table.legend.accessibleDescription()


def test_the_walkthrough_steps_plays_and_ends(driver):
    tab = open_explore(driver, "bash")
    driver.click(tab.walk)
    assert set(looks(tab)) == {Mark.PLAIN}
    for _ in range(3):
        driver.press(Key.Key_Right)
    assert looks(tab)[:6] == [Mark.TRAP, *[Mark.STRUCK_OUT] * 3, Mark.TRAP, Mark.PLAIN]
    bar = tab.table.walk_bar
    driver.click(bar.back)
    assert tab.table.sentence.text() == "Whatever can reach 0 in one move is no trap. Strike it out!"
    bar.timer.setInterval(1)
    driver.click(bar.play)
    driver.wait_until(lambda: tab.controller.snapshot.walk.step.spot.numbers >= (80,), "it plays on")
    assert tab.map.frame.area.holds(tab.controller.snapshot.current)
    driver.press(Key.Key_Escape)
    assert not any((traps_in_view(tab), bar.timer.isActive(), tab.walk.isChecked()))
    driver.click(tab.walk)
    driver.click(tab.reveal)
    assert traps_in_view(tab)[:2] == [(0,), (4,)]


def test_a_game_whose_numbers_grow_is_not_worked_out_from_0(driver):
    tab = open_explore(driver, "multiply")
    driver.click(tab.walk)
    wait_for_explore(driver, tab)
    assert "cannot be worked out from 0" in tab.table.sentence.text()
    assert not tab.table.walk_bar.next.isEnabled()


def test_a_count_of_your_own_keeps_its_target_in_view_for_every_k(driver):
    tab = open_explore(driver, "own")
    tab.adopt(VARIANTS["own"].set_up({Setting.PILES: "20", Setting.PICTURE: "count"}))
    driver.click(tab.table.views[View.EVERY_K])
    assert tab.side_panel.form.inputs[Setting.PILES].isVisible()


def test_all_games_opens_the_chosen_game_on_the_map(driver):
    tab = open_explore(driver, "bash")
    driver.click(tab.side_panel.all_games)
    driver.click(tab.games.cards[VARIANTS["wythoff"]])
    assert tab.map.isVisible()
    assert tab.controller.snapshot.setup.variant is VARIANTS["wythoff"]


def test_a_counterexample_is_marked_and_playable(driver):
    tab = own_game(driver, "1,2,300")
    answer = try_rule(driver, tab, "n mod 3 = 0")
    assert answer == "Your rule first goes wrong at 300. From 300 you can reach the trap at 0."
    assert tab.controller.snapshot.flagged == Cell(42, 6)
    assert tab.map.frame.area.holds(Cell(42, 6))
    driver.click(tab.table.rule_card.play)
    assert (driver.match.setup.rules, driver.position) == (Rules("1,2,300"), (300,))


def test_mistakes_are_explained_beside_their_fields(driver):
    tab = open_explore(driver, "1-2-k", View.EVERY_K)
    layout, panel = tab.controller.snapshot.layout, tab.side_panel
    assert "“modulo” at character 3" in try_rule(driver, tab, "n modulo 3 = 0")
    assert tab.table.rule_card.tester.rule.selectedText() == "modulo"
    assert "“<” at character 1" in try_rule(driver, tab, "<b>n</b>")
    enter(driver, tab, panel.takes.field, "1, k-3")
    assert panel.takes.error.text() == "At k = 3: “k-3” allows a take of 0. The least is 1."
    enter(driver, tab, panel.k_values.field, "9..2")
    assert "runs backwards" in panel.k_values.error.text()
    assert tab.controller.snapshot.layout is layout


def test_a_long_check_can_be_stopped(driver):
    tab = open_explore(driver, "bash")
    open_rule_card(driver, tab)
    driver.retype(tab.table.rule_card.tester.last, "10^8")
    driver.retype(tab.table.rule_card.tester.rule, "(n + 10^30) mod 4 = 0")
    driver.press(Key.Key_Return)
    assert tab.table.rule_card.tester.check.text() == "Stop"
    driver.click(tab.table.rule_card.tester.check)
    assert tab.table.rule_card.tester.check.text() == "Test"
    assert tab.rules.test.answer is None


def test_tab_reaches_every_control_in_order(driver):
    tab = open_explore(driver, "own")
    open_rule_card(driver, tab)
    table, tester = tab.table, tab.table.rule_card.tester
    expected = [
        *driver.window.header.tabs,
        tab.side_panel.form.selector,
        tab.side_panel.all_games,
        *tab.side_panel.form.inputs.values(),
        tab.side_panel.form.edit_moves,
    ]
    expected += [*tab.pictures.buttons, tab.pictures.show_all, *table.views.values(), tab.map]
    expected += [tester.rule, tester.last, tester.check, table.rule_card.tell, table.play, table.zoom_out]
    expected += [table.zoom_in, tab.walk, tab.reveal, tab.rule, tab.go, tab.export]
    expected[0].setFocus()
    for widget in expected:
        assert driver.window.focusWidget() is widget
        driver.press(Key.Key_Tab)


def test_random_use_raises_nothing_and_fits_the_smallest_window(driver):
    random, tab = Random(5), open_explore(driver, "own")
    panel, controller = tab.side_panel, tab.controller
    driver.window.resize(900, 600)
    keys = [
        Key.Key_Left,
        Key.Key_Down,
        Key.Key_PageDown,
        Key.Key_End,
        Key.Key_Home,
        Key.Key_Minus,
        Key.Key_Plus,
    ]

    def type_in(entry, *texts):
        if entry.isVisible():
            driver.retype(entry.field, random.choice(texts) + "\r")

    def set_up(variant, **typed):
        tab.adopt(VARIANTS[variant].set_up({Setting(name): text for name, text in typed.items()}))

    actions = [
        lambda: panel.show_view(random.choice(list(View))),
        lambda: panel.show_piece(random.choice(SHOWPIECES)),
        lambda: set_up("nim", piles=random.choice(["0, 0, 0", "1, 10^100, 10^100, 3"])),
        lambda: set_up(random.choice(list(VARIANTS))),
        lambda: set_up(
            "own", takes=random.choice(["2,4,7", "10^99", "1..10^100", "1,5..10^18"]), ending="misere"
        ),
        lambda: set_up(
            "count-to-100", pile=random.choice(["0", "7", "10^18"]), k=random.choice(["3", "10^17"])
        ),
        lambda: type_in(tab.table.go_card.place, "0", "10^18", "10^100", "x"),
        lambda: type_in(tab.table.go_card.row_width, "1", "5000", "10^100", "0"),
        lambda: type_in(panel.k_values, "1..10^100", "5", "10^18..10^19 step 7"),
        lambda: QTest.keyClick(tab.table.picture, random.choice(keys)),
        lambda: wheel(tab.table.picture, QPointF(300, 90), random.randint(-9, 9), Modifier.ControlModifier),
        lambda: QTest.mouseMove(tab.table.picture, QPoint(random.randrange(300), 60)),
        lambda: controller.walk_through(random.random() < 0.5),
        lambda: controller.step(random.randint(-1, 600)),
        lambda: random.choice([tab.reveal, tab.rule, tab.go, tab.table.go_card.to_period]).click(),
        lambda: controller.mark(controller.snapshot.current),
        controller.check_guesses,
        lambda: tab.table.rule_card.tell.isVisible() and tab.table.rule_card.tell.click(),
    ]
    for _ in range(150):
        random.choice(actions)()
        # A layout's request for room climbs one parent in each pass of the event loop.
        for _ in range(5):
            QTest.qWait(0)
        tab.table.repaint()
        assert tab.export.mapTo(tab, tab.export.rect().topRight()).x() < 900
        assert controller.snapshot.layout.whole.holds(controller.snapshot.current)


def test_takes_typed_with_k_open_the_view_for_them_and_reach_answer_many(driver):
    driver.start("own")
    driver.window.show_tab(1)
    tab = driver.window.tab_in_view
    driver.retype(tab.side_panel.form.inputs[Setting.TAKES], "1,4,k")
    driver.wait_until(lambda: tab.controller.snapshot.view is View.EVERY_K, "the view changes")
    assert tab.side_panel.takes.field.hasFocus()
    assert tab.family() == "1,4,k"
