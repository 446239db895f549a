"""What a frame costs on a 1920×1080 screen, in each kind of animation."""

from statistics import median, quantiles
from time import thread_time

import pytest
from PySide6.QtCore import QAbstractAnimation, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from laststone.engine import Move
from tests.gui.conftest import application, data_path, launch, patient_driver  # noqa: F401

BUDGET = 0.008
FRAMES = 40


def take(count):
    return lambda driver: driver.window.controller.play(Move(0, count))


def best_move(driver):
    controller = driver.window.controller
    controller.play(controller.snapshot.solver.best_move(driver.position))


def last_move(driver):
    *_, move = driver.match.game.rules.moves(driver.position)
    driver.window.controller.play(move)


def regroup(driver):
    driver.type_keys("l")


def point(driver):
    """Not by the real pointer, which an earlier run may have left on that very stone."""
    for move in (None, Move(0, 3)):
        driver.table.board.pointed.emit(move)


def win(driver):
    take(3)(driver)
    driver.wait_until(driver.table.confetti.isVisible, "confetti falls")


# The game, the keys pressed beforehand, and what sets the animation off.
ANIMATIONS = {
    "lift": ("bash:21:3:two", "", point),
    "flight": ("bash:21:3:two:1-2-3-2", "", take(3)),
    "flight among 150 stones": ("bash:150:60:two", "", take(60)),
    "flight among 8 piles": ("nim:30+29+28+27+26+25+24+23:two", "l", take(20)),
    "regrouping": ("bash:21:3:two", "", regroup),
    "regrouping 150 stones": ("bash:150:9:two", "", regroup),
    "hop": ("1-2-k:20:6:two", "l", take(6)),
    "count": ("count-to-100:100:10:two:4-10-6-3-9-6-7", "l", take(10)),
    "the queen slides": ("LS2:wythoff:11+9:normal:two", "l", best_move),
    "the knight jumps": ("LS3:knight:17+14:normal:two", "l", best_move),
    "stones are passed": ("LS3:pass-the-stones:60+25:two", "l", best_move),
    "a pile comes apart": ("LS3:take-or-split:30+29+28+27+26+25+24+23:two", "l", last_move),
    "skittles fall": ("LS2:kayles:12:normal:two", "l", best_move),
    "petals fall": ("LS2:daisy:13:normal:two:1.1", "l", best_move),
    "confetti over a pile": ("bash:9:3:two:3-3", "", win),
    "confetti over a count": ("count-to-100:100:50:two:47-50", "", win),
}


def frame_times(driver, code, keys, act):
    """Processor time for all that Qt repaints and flushes, at even steps through the animation."""
    driver.window.documents.open_code(code if code.startswith("LS") else f"LS1:{code}")
    driver.wait_for_turn()
    driver.type_keys(keys)
    driver.wait_until(lambda: not driver.table.board.is_moving, "the board is at rest")
    QTest.qWait(0)
    act(driver)
    running = [
        each
        for each in driver.table.findChildren(QVariantAnimation)
        if each.state() == QAbstractAnimation.State.Running
    ]
    assert running
    times = []
    for frame in range(FRAMES):
        start = thread_time()
        for each in running:
            each.setCurrentTime(each.duration() * frame // FRAMES)
        # Unlike processEvents, this does not let the clock move the animation on.
        QApplication.sendPostedEvents()
        times.append(thread_time() - start)
    return times


@pytest.fixture
def full_hd(patient_driver):  # noqa: F811
    patient_driver.window.resize(1920, 1080)
    return patient_driver


@pytest.mark.parametrize("name", ANIMATIONS)
def test_a_frame_takes_at_most_8_ms(report, full_hd, name):
    times = frame_times(full_hd, *ANIMATIONS[name])
    report(f"{name}: the median frame / 8 ms", median(times), BUDGET, at_most=1)
    report(f"{name}: 19 frames in 20 / 8 ms", quantiles(times, n=20)[-1], BUDGET, at_most=1)


@pytest.mark.parametrize("game", ["bash", "count-to-100", "1-2-k"])
def test_a_frame_does_not_grow_with_the_pile(report, full_hd, game):
    full_hd.type_keys("l")
    small, huge = (
        median(frame_times(full_hd, f"{game}:{pile}:6:two", "", take(2))) for pile in (1000, 10**18)
    )
    report(f"{game}: a frame at 10^18 / at 1,000", huge, small, at_most=1.5)
    report(f"{game}: the slower of those / 8 ms", max(huge, small), BUDGET, at_most=1)
