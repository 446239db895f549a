"""The Explore tab, worked with clicks and keys."""

import subprocess
import sys
from itertools import product
from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from laststone.engine import Move, Rules
from laststone.engine.charts.codes import ABSENT, NOT_KNOWN, PENDING, UNMARKED
from laststone.engine.core.settings import Setting
from laststone.engine.explore.cells import Area, Cell
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.appearance.theme import DARK, LIGHT, current_theme
from laststone.gui.explore.painting.cell_styles import Palette, contrast, style_of
from laststone.gui.explore.snapshot import View
from laststone.gui.self_test.exploring import open_explore, try_rule, wait_for_explore
from tests.oracle import Oracle

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def own_game(driver, takes, view=View.CHART, ending="normal", revealed=True):
    tab = open_explore(driver, "own", view)
    panel = tab.side_panel
    driver.choose(panel.form.inputs[Setting.ENDING], ending)
    enter(driver, tab, panel.takes.field if view is View.FAMILY else panel.form.inputs[Setting.TAKES], takes)
    if tab.reveal.isChecked() != revealed:
        driver.click(tab.reveal)
        wait_for_explore(driver, tab)
    return tab


def enter(driver, tab, field, text):
    driver.retype(field, text)
    driver.press(Key.Key_Return)
    wait_for_explore(driver, tab)


def centre(tab, cell):
    return tab.grid.frame.box(Area.of(cell)).center()


def wheel(grid, point, notches, modifiers=Modifier.NoModifier):
    turn, still = QPoint(0, 120 * notches), Qt.MouseButton.NoButton
    event = QWheelEvent(point, point, QPoint(), turn, still, modifiers, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(grid, event)


@pytest.mark.parametrize(
    ("view", "takes", "ending"),
    [(View.CHART, "2,5,7", "misere"), (View.FAMILY, "1,4,k", "normal"), (View.PAIRS, "1,3,4", "misere")],
)
def test_the_pixels_on_screen_agree_with_search(driver, view, takes, ending):
    tab, oracles = own_game(driver, takes, view, ending), {}
    for size in (tab.grid.frame.size, 9, 1):
        tab.grid.zoom(size / tab.grid.frame.size, tab.grid.frame.plot.topLeft())
        # The ring round the current cell would hide its neighbours.
        tab.controller.select(Cell(0, 0))
        wait_for_explore(driver, tab)
        picture, frame, layout = tab.grid.grab().toImage(), tab.grid.frame, tab.controller.snapshot.layout
        cells = [Cell(*each) for each in product(frame.area.rows[:22], frame.area.columns[:30])]
        veiled = tab.grid.drawing().before_period
        for cell in cells:
            if max(cell) * frame.cell_height <= 16 or any(area.holds(cell) for area in veiled):
                continue
            spot, box = layout.spot(cell), frame.box(Area.of(cell))
            oracle = oracles.setdefault(spot.k, Oracle(spot.findings.rules.takes, ending == "misere"))
            shown = picture.pixelColor(int(box.left() + box.width() * 0.2), int(box.center().y())).name()
            assert shown == (
                current_theme().losing if oracle.is_losing(spot.position) else current_theme().window
            )


def test_dragging_the_width_and_fitting_it_to_the_period(driver):
    tab = own_game(driver, "2,4,7")
    slider = tab.side_panel.slider
    handle = QPoint(slider.width() // 4, slider.height() // 2)
    QTest.mousePress(slider, Qt.MouseButton.LeftButton, pos=handle)
    QTest.mouseMove(slider, handle + QPoint(40, 0))
    assert tab.controller.snapshot.layout.columns == int(tab.side_panel.row_width.field.text()) > 15
    QTest.mouseRelease(slider, Qt.MouseButton.LeftButton)
    driver.click(tab.side_panel.to_period)
    drawing = tab.grid.drawing()
    assert (drawing.codes[2:] == [1, 0, 0]).all()
    assert drawing.before_period == [Area(range(1), range(3)), Area(range(1, 2), range(1))]


def test_the_pattern_stays_hidden_until_revealed_for_each_game(driver):
    tab = own_game(driver, "2,4,7", revealed=False)
    card = tab.grid_card
    assert not card.result.isVisible()
    driver.click(tab.reveal)
    assert card.result.text() == "From 4 on, losing exactly when n mod 3 = 0."
    assert card.windows.isVisible()
    enter(driver, tab, tab.side_panel.form.inputs[Setting.TAKES], "squares")
    assert not card.result.isVisible()
    assert not tab.reveal.isChecked()
    driver.click(tab.reveal)
    assert card.result.text() == "No period is proved."
    assert card.proof.text().endswith("are worked out.")
    assert not tab.side_panel.to_period.isEnabled()


def test_periods_fill_in_behind_a_grid_that_still_answers(driver):
    tab = own_game(driver, "2,5,k", View.FAMILY)
    driver.retype(tab.side_panel.k_values.field, "7..100 step 5")
    driver.press(Key.Key_Return)
    assert tab.controller.background.busy
    tab.grid.setFocus()
    driver.press(Key.Key_Down)
    assert tab.controller.snapshot.layout.spot(tab.controller.snapshot.current).k == 12
    wait_for_explore(driver, tab)
    assert PENDING not in tab.grid.drawing().codes_seen
    assert tab.controller.snapshot.layout.game(7).periods[False].period == 22
    driver.click(tab.remainders)
    assert "Losing exactly when n mod 7 = 0, 1 or 4." in tab.grid_card.verdict.text()


def test_pointing_and_keys_describe_a_cell_and_play_uses_its_k(driver):
    tab = open_explore(driver, "1-2-k", View.FAMILY)
    QTest.mouseMove(tab.grid, centre(tab, Cell(3, 7)).toPoint())
    assert tab.grid_card.verdict.text().startswith("k = 6, n = 7 is losing. Every move leads to a winning")
    driver.click(tab.grid, centre(tab, Cell(5, 7)).toPoint())
    driver.press(Key.Key_Down)
    driver.press(Key.Key_Right)
    assert tab.grid.accessibleName() == "Losing positions of 1, 2, k"
    assert tab.grid.accessibleDescription().startswith("k = 9, n = 8 is winning. Moves lead to 6 or 7.")
    driver.press(Key.Key_Return)
    assert driver.window.tab_in_view is driver.window.play
    setup = driver.match.setup
    assert (setup.variant.id, setup.rules, setup.start) == ("1-2-k", Rules("1,2,9"), (8,))


def test_a_count_is_played_from_the_number_said(driver):
    tab = open_explore(driver, "count-to-100", View.CHART)
    enter(driver, tab, tab.side_panel.place.field, "101")
    assert tab.side_panel.place.error.text() == "The count ends at 100."
    enter(driver, tab, tab.side_panel.place.field, "27")
    assert tab.grid_card.verdict.text() == "27 is winning. Moves lead to 28 to 37. Add 7 and say 34."
    assert try_rule(driver, tab, "n mod 11 = 1") == "It holds for the range checked: n from 0 to 100."
    driver.click(tab.grid_card.play)
    assert (driver.match.setup.picture.numbering.last, driver.position) == (100, (73,))


def test_looking_around_leaves_the_game_in_progress_alone(driver):
    driver.start("bash")
    driver.click_move(Move(0, 1))
    driver.wait_for_turn()
    match = driver.match
    try_rule(driver, open_explore(driver, "nim", View.PAIRS), "a = b")
    driver.click(driver.window.header.tabs[0])
    assert driver.match is match
    assert driver.window.play.chosen().variant is VARIANTS["nim"]


@pytest.mark.parametrize("place", [2**31, 2**63, 10**18, 10**100])
def test_going_far_then_panning_and_zooming_keeps_the_place(driver, place):
    tab = open_explore(driver, "1-2-k", View.FAMILY)
    grid = tab.grid
    enter(driver, tab, tab.side_panel.place.field, str(place))
    assert ("is losing" in tab.grid_card.verdict.text()) == (place % 4 == 0)
    point = centre(tab, Cell(0, place))
    wheel(grid, point, 2, Modifier.ControlModifier)
    assert grid.frame.cell_height > 30
    assert abs(grid.frame.cell_at(point - QPointF(40, -20)).column - place) <= 2
    first, start = grid.frame.area.columns.start, grid.frame.plot.center().toPoint()
    QTest.mousePress(grid, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(grid, start + QPoint(3 * int(grid.frame.cell_width), 0))
    QTest.mouseRelease(grid, Qt.MouseButton.LeftButton)
    assert grid.frame.area.columns.start == first - 3
    assert tab.controller.snapshot.current == Cell(0, place)


def test_zooming_glides_down_to_one_pixel(patient_driver):
    tab = open_explore(patient_driver, "nim", View.PAIRS)
    wheel(tab.grid, tab.grid.frame.plot.topLeft(), -12, Modifier.ControlModifier)
    assert tab.grid.frame.cell_height > 1
    patient_driver.wait_until(lambda: tab.grid.frame.cell_height == 1, "the zoom ends")
    assert tab.grid.drawing().codes.size > 300_000


def test_what_is_not_known_is_shown_so(driver):
    tab = open_explore(driver, "subtract-a-square", View.CHART)
    enter(driver, tab, tab.side_panel.place.field, "10^18")
    assert tab.grid.drawing().codes_seen == [NOT_KNOWN]
    assert "not known" in tab.grid_card.verdict.text()
    tab.grid.repaint()
    assert "Not known" in [entry.short for entry in tab.legend.entries]


def test_the_walkthrough_steps_plays_and_ends(driver):
    tab = open_explore(driver, "bash", View.CHART)
    driver.click(tab.walk)
    assert tab.grid.drawing().codes_seen == [UNMARKED]
    for _ in range(3):
        driver.press(Key.Key_Right)
    assert tab.grid.drawing().codes[0, :6].tolist() == [1, 0, 0, 0, 1, UNMARKED]
    driver.click(tab.walk_card.back)
    assert tab.walk_card.caption.text() == "Whatever can reach 0 in one move is winning: 1, 2 and 3."
    tab.walk_card.timer.setInterval(1)
    driver.click(tab.walk_card.play)
    driver.wait_until(lambda: tab.controller.snapshot.walk.step.pile >= 80, "it plays on")
    assert tab.grid.frame.area.holds(tab.controller.snapshot.current)
    driver.press(Key.Key_Escape)
    assert tab.grid.drawing().codes_seen == [UNMARKED]
    assert not tab.walk_card.timer.isActive()
    assert not tab.walk.isChecked()
    driver.click(tab.walk)
    driver.click(tab.walk_card.leave)
    assert tab.grid.drawing().codes_seen == [0, 1]


def test_a_counterexample_is_marked_and_playable(driver):
    tab = own_game(driver, "1,2,300")
    assert try_rule(driver, tab, "n mod 3 = 0").startswith("It fails first at n = 300: your rule says losing")
    assert tab.controller.snapshot.flagged == Cell(30, 0)
    assert tab.grid.frame.area.holds(Cell(30, 0))
    driver.click(tab.rule_card.tester.play)
    assert (driver.match.setup.rules, driver.position) == (Rules("1,2,300"), (300,))


def test_mistakes_are_explained_beside_their_fields(driver):
    tab = open_explore(driver, "1-2-k", View.FAMILY)
    layout, panel = tab.controller.snapshot.layout, tab.side_panel
    assert "“modulo” at character 3" in try_rule(driver, tab, "n modulo 3 = 0")
    assert tab.rule_card.tester.rule.selectedText() == "modulo"
    assert "“<” at character 1" in try_rule(driver, tab, "<b>n</b>")
    enter(driver, tab, panel.takes.field, "1, k-3")
    assert panel.takes.error.text() == "At k = 3: “k-3” allows a take of 0. The least is 1."
    enter(driver, tab, panel.k_values.field, "9..2")
    assert "runs backwards" in panel.k_values.error.text()
    assert tab.controller.snapshot.layout is layout


def test_a_long_check_can_be_stopped(driver):
    tab = open_explore(driver, "bash", View.CHART)
    driver.retype(tab.rule_card.tester.last, "10^8")
    driver.retype(tab.rule_card.tester.rule, "(n + 10^30) mod 4 = 0")
    driver.press(Key.Key_Return)
    assert tab.rule_card.tester.check.text() == "Stop"
    driver.click(tab.rule_card.tester.check)
    assert tab.rule_card.tester.check.text() == "Test"
    assert tab.controller.snapshot.test.answer is None


def test_tab_reaches_every_control_in_order(driver):
    tab = open_explore(driver, "own", View.CHART)
    panel, card, rule = tab.side_panel, tab.grid_card, tab.rule_card
    inputs = panel.form.inputs
    expected = [
        panel.form.selector,
        inputs[Setting.TAKES],
        inputs[Setting.ENDING],
        inputs[Setting.TWIST],
    ]
    expected += [panel.view, panel.row_width.field, panel.to_period, panel.slider, panel.colouring]
    expected += [
        panel.place.field,
        tab.grid,
        card.play,
        card.zoom_out,
        card.zoom_in,
        rule.test,
        rule.find_rule,
        rule.tester.rule,
        rule.tester.last,
        rule.tester.check,
    ]
    expected = [*driver.window.header.tabs, tab.reveal, tab.walk, tab.export, *expected]
    expected[0].setFocus()
    for widget in expected:
        assert driver.window.focusWidget() is widget
        driver.press(Key.Key_Tab)


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_text_in_every_cell_meets_wcag_aa(theme):
    codes = [*range(130), *range(UNMARKED, ABSENT)]
    for palette in (Palette(theme), Palette(theme, stresses_wins=True), Palette(theme, top=64)):
        looks = [style_of(palette, code) for code in codes]
        assert min(contrast(look.ink, look.fill) for look in looks) >= 4.5
    scale = [contrast(style_of(Palette(theme, 9), 2 * value).fill, theme.panel) for value in range(1, 10)]
    assert scale == sorted(set(scale))


def test_random_use_raises_nothing_and_fits_the_smallest_window(driver):
    random, tab = Random(5), open_explore(driver, "own", View.CHART)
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
        lambda: driver.choose(panel.view, random.choice(list(View))),
        lambda: set_up(random.choice(list(VARIANTS))),
        lambda: set_up(
            "own", takes=random.choice(["2,4,7", "10^99", "1..10^100", "1,5..10^18"]), ending="misere"
        ),
        lambda: set_up(
            "count-to-100", pile=random.choice(["0", "7", "10^18"]), k=random.choice(["3", "10^17"])
        ),
        lambda: type_in(panel.place, "0", "10^18", "10^100", "x"),
        lambda: type_in(panel.row_width, "1", "5000", "10^100", "0"),
        lambda: type_in(panel.k_values, "1..10^100", "5", "10^18..10^19 step 7"),
        lambda: QTest.keyClick(tab.grid, random.choice(keys)),
        lambda: wheel(tab.grid, QPointF(300, 90), random.randint(-9, 9), Modifier.ControlModifier),
        lambda: controller.point_at(tab.grid.frame.cell_at(QPointF(random.randrange(600), 60))),
        lambda: controller.colour_by_nim(random.random() < 0.5),
        lambda: controller.walk_through(random.random() < 0.5),
        lambda: controller.step(random.randint(-1, 600)),
        lambda: [switch.click() for switch in (tab.reveal, tab.remainders) if switch.isVisible()],
        controller.fit_width_to_period,
        controller.toggle_guess,
        controller.check_guesses,
        lambda: tab.rule_card.find_rule.isVisible() and tab.rule_card.find_rule.click(),
    ]
    for _ in range(150):
        random.choice(actions)()
        # A layout's request for room climbs one parent in each pass of the event loop.
        for _ in range(5):
            QTest.qWait(0)
        tab.grid.repaint()
        assert tab.rule_card.mapTo(tab, tab.rule_card.rect().topRight()).x() < 900
        assert tab.grid.rect().contains(tab.grid.frame.plot.topLeft().toPoint())
        assert controller.snapshot.layout.whole.holds(controller.snapshot.current)


def test_start_up_does_not_import_explore():
    probe = "import sys, laststone.gui.app.main\n"
    probe += "print([m for m in sys.modules if 'explore' in m or m == 'numpy'])"
    assert subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True).stdout == "[]\n"


def test_takes_typed_with_k_open_the_view_for_them_and_reach_answer_many(driver):
    driver.start("own")
    driver.window.show_tab(1)
    tab = driver.window.tab_in_view
    driver.retype(tab.side_panel.form.inputs[Setting.TAKES], "1,4,k")
    driver.wait_until(lambda: tab.controller.snapshot.view is View.FAMILY, "the view changes")
    assert tab.side_panel.takes.field.hasFocus()
    assert tab.family() == "1,4,k"
