"""Nothing overlaps, leaves its parent or is cut, in any state of the window."""

from statistics import median

import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from laststone.engine.lessons.path import CHAPTERS
from laststone.gui.appearance.language import ENGLISH, install_language, translated_languages
from laststone.gui.self_test.inventing import open_invention
from laststone.gui.shell.main_window import SMALLEST
from laststone.gui.widgets.fitted_label import FittedLabel, felt_label
from tests.gui.layout_faults import layout_faults
from tests.gui.window_states import STATES

SIZES = [SMALLEST, QSize(900, 600), QSize(1920, 1080)]


@pytest.mark.parametrize("language", [ENGLISH, *translated_languages()])
@pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size.width()}x{size.height()}")
def test_nothing_overlaps_leaves_its_parent_or_is_cut(driver, request, size, language):
    request.addfinalizer(lambda: install_language(ENGLISH))
    window, faults = driver.window, []
    window.set_language(language)
    window.resize(size)
    for walk in STATES:
        # Painting is slow, and is most likely to fail where there is least room.
        window.setUpdatesEnabled(size == SMALLEST)
        window.show_play()
        for step, _ in enumerate(walk(driver)):
            # A layout's request for room climbs one parent in each pass of the event loop.
            for _ in range(5):
                QTest.qWait(0)
            assert window.size() == size
            faults += [f"{walk.__name__}, step {step}: {fault}" for fault in layout_faults(window)]
    assert not faults, "\n".join(faults)


def test_each_kind_of_stage_fits_on_a_projector(driver):
    tab = driver.window.show_practise()
    driver.window.projector.action.trigger()
    QTest.qWait(0)
    driver.window.resize(1024, 768)
    tab.show_map(CHAPTERS[1])
    for index in range(len(tab.lesson.stages)):
        tab.start(index)
        for _ in range(5):
            QTest.qWait(0)
        assert layout_faults(driver.window) == []


def test_the_editor_of_moves_fits_on_a_projector(driver):
    _, editor = open_invention(driver)
    driver.window.projector.action.trigger()
    QTest.qWait(0)
    driver.window.resize(1024, 768)
    for view in (editor.write, editor.draw):
        view.click()
        for _ in range(10):
            QTest.qWait(0)
        assert layout_faults(driver.window) == []


def test_the_smallest_window_fits_a_full_hd_screen_at_double_scale(driver):
    title_bar, task_bar = 32, 48
    assert driver.window.minimumWidth() <= 960
    assert driver.window.minimumHeight() <= 540 - title_bar - task_bar


@pytest.mark.parametrize(
    ("box", "fault"),
    [((0, 20, 150, 40), "overlaps"), ((100, 50, 150, 40), "leaves"), ((0, 50, 20, 40), "cuts its text")],
)
@pytest.mark.parametrize("kind", [QLabel, QPushButton])
def test_each_kind_of_fault_is_found(application, qtbot, kind, box, fault):
    parent = QWidget()
    qtbot.addWidget(parent)
    parent.resize(200, 100)
    kind("Next level", parent).setGeometry(0, 0, 150, 40)
    kind("Review the game", parent).setGeometry(*box)
    parent.show()
    [found] = layout_faults(parent)
    assert fault in found


@pytest.mark.parametrize(("width", "faults"), [(190, 0), (60, 1)])
def test_a_fitted_label_may_shrink_its_text_but_not_cut_it(application, qtbot, width, faults):
    parent = QWidget()
    qtbot.addWidget(parent)
    parent.resize(200, 100)
    words = felt_label(parent)
    words.setText("Take the last stone to win")
    words.place(QRect(0, 0, width, 20), 30)
    parent.show()
    assert len(layout_faults(parent)) == faults


@pytest.mark.parametrize("index", [1, 2], ids=["explore", "practise"])
def test_the_other_tabs_grow_on_a_projector_and_still_fit(driver, index):
    window = driver.window
    window.resize(1024, 768)
    window.show_tab(index)

    def type_sizes():
        for _ in range(5):
            QTest.qWait(0)
        labels = (
            each for each in window.tab_in_view.findChildren(QLabel) if each.isVisible() and each.text()
        )
        return [
            each.fitted.size if isinstance(each, FittedLabel) else each.font().pixelSize() for each in labels
        ]

    usual = type_sizes()
    window.projector.action.trigger()
    QTest.qWait(0)
    window.resize(1024, 768)
    assert median(type_sizes()) >= 1.3 * median(usual)
    assert layout_faults(window) == []
