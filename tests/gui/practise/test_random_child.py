from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from laststone.engine.lessons.path import CHAPTERS
from laststone.gui.practise.stages.arena import Arena
from laststone.gui.practise.stages.page import StagePage
from tests.gui.test_stress import KEYS


def test_random_clicks_and_keys_in_every_stage_raise_nothing_and_earn_stars_only_by_finishing(driver, tab):
    random, answered = Random(1), 0
    driver.window.resize(900, 600)
    for chapter in CHAPTERS:
        tab.show_map(chapter)
        for index in range(len(chapter.stages)):
            tab.start(index)
            page = tab.page
            assert isinstance(page, StagePage)
            for _ in range(30):
                QTest.qWait(0)
                if page.celebration.isVisible():
                    break
                act(driver, page, random)
            assert tab.page is page
            assert bool(tab.pupils.pupil.score(chapter, index).stars) == page.view.work.is_finished
            answered += bool(page.view.work.misses or page.view.work.solved)
    assert answered >= 20


def act(driver, page, random):
    view, chance = page.view, random.random()
    if chance < 0.35:
        buttons = [
            each for each in page.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()
        ]
        if staying := [each for each in buttons if each not in (view.back, view.skip)]:
            driver.click(random.choice(staying))
    elif chance < 0.65:
        target = view.main_view
        point = QPoint(random.randrange(target.width()), random.randrange(target.height()))
        QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=point)
    elif chance < 0.9:
        view.main_view.setFocus()
        driver.press(
            random.choice(
                [*(key for key in KEYS if key != Qt.Key.Key_Escape), Qt.Key.Key_1, Qt.Key.Key_2, Qt.Key.Key_R]
            )
        )
    for arena in view.findChildren(Arena):
        arena.reply_timer.setInterval(0 if random.random() < 0.7 else 1000)
