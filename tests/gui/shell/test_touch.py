"""Everything can be done by touch alone. The events go to the window, as a system sends them."""

import gc
import sys
from functools import cache

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QNativeGestureEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScroller, QWidget

from laststone.gui.batch.dialog import BatchDialog
from laststone.gui.play.choosing.gallery import GameCard
from laststone.gui.practise.path.map import MapPage
from laststone.gui.self_test.teaching import open_worksheet
from laststone.gui.shell.about import LicencesDialog
from laststone.gui.shell.help import HelpDialog
from laststone.gui.shell.main_window import SMALLEST
from laststone.gui.widgets.touch import accept_gestures


@cache
def device(kind=QInputDevice.DeviceType.TouchScreen):
    return QTest.createTouchDevice(kind)


def touch(widget, points):
    """One finger goes down at the first point of the widget, and up at the last."""
    QTest.qWait(0)
    window = widget.window()
    handle, points = window.windowHandle(), [widget.mapTo(window, each) for each in points]
    steps = [("press", points[0]), *(("move", each) for each in points[1:]), ("release", points[-1])]
    for step, point in steps:
        sequence = QTest.touchEvent(handle, device(), False)
        getattr(sequence, step)(0, point, handle)
        sequence.commit()
        if step == "move":
            QTest.qWait(20)


def tap(widget, point=None):
    touch(widget, [point or widget.rect().center()])


def swipe_up(widget, pixels=100):
    touch(widget, [widget.rect().center() - QPoint(0, pixels * step // 4) for step in range(5)])


def scrolled_by_a_swipe(area, start=None):
    QTest.qWait(0)
    before = area.verticalScrollBar().value()
    swipe_up(start or area.viewport())
    QScroller.scroller(area.viewport()).stop()
    return area.verticalScrollBar().value() - before


@pytest.fixture
def gallery(driver):
    driver.window.play.commands.all_games.trigger()
    QTest.qWait(0)
    return driver.window.play.gallery


def test_a_swipe_that_starts_on_a_card_scrolls_and_chooses_nothing(gallery):
    assert 70 <= scrolled_by_a_swipe(gallery._area, gallery.findChildren(GameCard)[1]) <= 150
    assert gallery.isVisible()


def test_a_tap_that_slips_a_little_still_chooses(driver, gallery):
    card = gallery.findChildren(GameCard)[1]
    touch(card, [card.rect().center(), card.rect().center() + QPoint(4, 6)])
    assert driver.match.setup.variant is card._variant
    assert not gallery.isVisible()


def test_a_mouse_does_not_drag_the_page(gallery):
    window, viewport = gallery.window(), gallery._area.viewport()
    start = viewport.mapTo(window, QPoint(2, 300))
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=start)
    for step in range(1, 5):
        QTest.mouseMove(window.windowHandle(), start - QPoint(0, 40 * step))
    QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=start - QPoint(0, 160))
    assert gallery._area.verticalScrollBar().value() == 0


def test_a_list_can_be_used_again_after_garbage_is_collected(driver, monkeypatch):
    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda *error: errors.append(error))
    selector = driver.window.play.setup_panel.form.selector
    for _ in range(2):
        selector.showPopup()
        gc.collect()
        QTest.mouseMove(selector.view().window().windowHandle(), QPoint(20, 20))
        selector.hidePopup()
    assert not errors


def test_a_sidebar_scrolls_under_a_list_and_a_tap_reaches_its_field_and_list(driver):
    driver.window.resize(SMALLEST)
    QTest.qWait(0)
    form = driver.window.play.setup_panel.form
    area, selector = area_around(form), form.selector
    assert scrolled_by_a_swipe(area, selector) > 0
    assert not selector.view().isVisible()
    field = next(each for each in form.inputs.values() if each.isVisible())
    area.verticalScrollBar().setValue(0)
    tap(field)
    assert field.hasFocus()
    tap(selector)
    view, before = selector.view(), selector.currentIndex()
    assert view.isVisible()
    view.window().setFixedHeight(200)
    assert scrolled_by_a_swipe(view) > 50
    assert view.isVisible()
    # Qt ignores a click that comes as soon as the list has opened.
    QTest.qWait(QApplication.doubleClickInterval())
    rows = (QPoint(30, y) for y in range(10, 190, 10))
    point = next(each for each in rows if view.indexAt(each).flags() & Qt.ItemFlag.ItemIsSelectable)
    wanted = view.indexAt(point).row()
    tap(view.viewport(), point)
    assert not view.isVisible()
    assert selector.currentIndex() == wanted != before


def area_around(widget):
    while not hasattr(widget, "verticalScrollBar"):
        widget = widget.parentWidget()
    return widget


@pytest.mark.parametrize(("kind", "least", "most"), [(HelpDialog, 70, 150), (LicencesDialog, 3, 10)])
def test_a_text_follows_the_finger_and_is_not_selected(driver, kind, least, most):
    dialog = kind(driver.window)
    dialog.open()
    assert least <= scrolled_by_a_swipe(dialog.page) <= most
    assert not dialog.page.textCursor().hasSelection()


def test_answers_follow_the_finger_and_a_tap_chooses_a_row(driver):
    driver.window.show_batch()
    dialog = driver.window.findChild(BatchDialog)
    dialog.queries.insertPlainText("\n".join(f"{pile} 3" for pile in range(300, 500)))
    driver.wait_until(lambda: dialog.model.answers, "the answers come")
    table = dialog.table
    assert 70 <= scrolled_by_a_swipe(table) <= 150
    assert table.currentIndex().row() == 0
    tap(table.viewport(), QPoint(20, 100))
    assert table.currentIndex().row() == table.rowAt(100)


def test_a_zoomed_worksheet_follows_the_finger(driver):
    preview = open_worksheet(driver).preview
    for _ in range(4):
        preview.zoom_in()
    assert scrolled_by_a_swipe(preview) >= 70


def test_the_chapters_follow_the_finger(driver):
    driver.window.resize(SMALLEST)
    tab = driver.window.show_practise()
    QTest.qWait(0)
    card = tab.findChild(MapPage).cards[3]
    assert scrolled_by_a_swipe(area_around(card), card) > 0
    assert not card.isChecked()


@pytest.fixture
def grid(driver):
    driver.window.documents.open_code("LS1:bash:5000:3:two")
    driver.window.show_tab(1)
    QTest.qWait(10)
    return driver.window.tab_in_view.map


def test_one_finger_selects_a_cell_and_drags_a_chart(grid):
    point = grid.frame.plot.center()
    cell = grid.frame.cell_at(point)
    tap(grid, point.toPoint())
    assert grid.view.current == cell
    top = grid.frame.row
    swipe_up(grid)
    assert grid.frame.row > top
    assert grid.view.current == cell


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac sends gestures, and no touches")
def test_two_fingers_on_a_screen_zoom_a_chart(grid):
    before, middle = grid.frame.cell_height, grid.rect().center()
    for step, gap in (("press", 150), ("move", 130), ("move", 100), ("move", 70), ("release", 70)):
        sequence = QTest.touchEvent(grid, device(), False)
        for finger, side in enumerate((-gap, gap)):
            getattr(sequence, step)(finger, middle + QPoint(side, 0), grid)
        sequence.commit()
    assert grid.frame.cell_height < before * 0.7


def test_a_pinch_on_a_touchpad_zooms_about_the_fingers(grid):
    grid.zoom(0.5, QPointF())
    grid.pan(QPointF(0, 500))
    before = grid.frame
    # Qt finds the widget through the screen, which is small when there is none.
    point = before.box_of(before.cell_at(before.plot.topLeft() + QPointF(40, 150))).center()
    window, kinds = grid.window(), Qt.NativeGestureType
    in_window, on_screen = grid.mapTo(window, point), grid.mapToGlobal(point)
    zooms = [(kinds.ZoomNativeGesture, 0.25)] * 3
    for kind, value in [(kinds.BeginNativeGesture, 0), *zooms, (kinds.EndNativeGesture, 0)]:
        pad = device(QInputDevice.DeviceType.TouchPad)
        event = QNativeGestureEvent(kind, pad, 2, in_window, in_window, on_screen, value, QPointF())
        QApplication.sendEvent(window.windowHandle(), event)
    assert grid.frame.cell_height > before.cell_height
    assert grid.frame.cell_at(point).row == before.cell_at(point).row


def test_a_mac_is_not_asked_for_qts_pinch_whose_centre_is_elsewhere(application, monkeypatch):
    widget, grabbed = QWidget(), []
    monkeypatch.setattr(widget, "grabGesture", grabbed.append)
    monkeypatch.setattr(sys, "platform", "darwin")
    accept_gestures(widget)
    assert grabbed == []
