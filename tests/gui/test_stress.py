"""Seeded abuse of the real window and of real saves."""

import re
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from laststone.engine import LastStoneError
from laststone.engine.formats.game_code import read_code, write_code
from laststone.engine.formats.saved_game import read_game, write_game
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.widgets.choice import Choice
from tests.oracle import loses
from tests.paths import FIXTURES

SAVES = [
    *(file.read_bytes() for file in sorted((FIXTURES).rglob("*.laststone"))),
    write_game(read_code("ls1:own:1+3..5+squares:9+0+30:misere:strip:two:a4-c25-a1")),
    write_game(read_code("ls1:got-it:5..23:4:watch-easy-starts:4-4-4-4-2")),
]
SPARE_VALUES = [
    b"0",
    b"-1",
    b"2",
    b"1e999",
    b"null",
    b"true",
    b"[]",
    b"{}",
    b'""',
    b'"7"',
    b'"any"',
    b'"own"',
    b'"\\ud800"',
]
TYPED = [
    "0",
    "1",
    "2",
    "5",
    "17",
    "64",
    "500",
    "2^63",
    "10^30",
    "1,3,4",
    "2 5",
    "any",
    "primes",
    "2..4",
    "x",
    "",
]
KEYS = [
    Qt.Key.Key_Left,
    Qt.Key.Key_Right,
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_Return,
    Qt.Key.Key_Escape,
    Qt.Key.Key_Space,
]


def mutated(random, data):
    place = random.randrange(len(data))
    match random.randrange(5):
        case 0:
            return data[:place]
        case 1:
            return data[:place] + data[place + random.randint(1, 40) :]
        case 2:
            return data[:place] + bytes([random.randrange(256)]) + data[place + 1 :]
        case 3:
            digit = random.choice(list(re.finditer(rb"\d", data)))
            return data[: digit.start()] + str(random.randrange(30)).encode() + data[digit.end() :]
        case _:
            value = random.choice(list(re.finditer(rb'(?<=: )("[^"]*"|\d+)', data)))
            return data[: value.start()] + random.choice(SPARE_VALUES) + data[value.end() :]


def test_cut_and_mutated_saves_are_refused_or_load_paint_and_save_again(driver):
    random, opened = Random(1), 0
    driver.type_keys("lw")
    for _ in range(1500):
        try:
            match = read_game(mutated(random, random.choice(SAVES)))
        except LastStoneError:
            continue
        opened += 1
        driver.window.controller.open(match)
        driver.table.grab()
        assert write_game(read_game(write_game(driver.match))) == write_game(match)
    assert 50 < opened < 1000


class Monkey:
    def __init__(self, driver, random):
        self.driver, self.random, self.window = driver, random, driver.window

    def usable(self, kind):
        found = [
            each for each in self.window.play.findChildren(kind) if each.isVisible() and each.isEnabled()
        ]
        return self.random.choice(found) if found else None

    def point_in(self, widget):
        return QPoint(self.random.randrange(widget.width()), self.random.randrange(widget.height()))

    def click_anywhere(self):
        table = self.driver.table
        views = [table.board, table.number_line, table.move_list.view.viewport()]
        view = self.random.choice([each for each in views if each is table.board or each.isVisible()])
        QTest.mouseMove(view, self.point_in(view))
        QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=self.point_in(view))

    def click_a_button(self):
        if button := self.usable(QAbstractButton):
            QTest.mouseClick(button, Qt.MouseButton.LeftButton)

    def type_on_the_board(self):
        self.driver.table.board.setFocus()
        self.driver.type_keys(self.random.choice("1112234hhlwrm"))

    def press_a_key(self):
        self.driver.table.board.setFocus()
        self.driver.press(self.random.choice(KEYS))

    def undo_or_redo(self):
        self.driver.table.board.setFocus()
        self.driver.press(
            self.random.choice([Qt.Key.Key_Z, Qt.Key.Key_Y]), Qt.KeyboardModifier.ControlModifier
        )

    def let_the_computer_move(self):
        self.window.controller.step()

    def edit_a_field(self):
        if field := self.usable(QLineEdit):
            self.driver.retype(field, self.random.choice(TYPED))
            self.driver.press(Qt.Key.Key_Return)

    def pick_from_a_list(self):
        if choice := self.usable(Choice):
            QTest.keyClick(choice, self.random.choice([Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Down]))

    def pick_a_game(self):
        if (selector := self.window.play.setup_panel.form.selector).isVisible():
            self.driver.choose(selector, self.random.choice(list(VARIANTS.values())))

    def change_the_window(self):
        self.random.choice(
            [
                lambda: self.window.resize(self.random.randint(900, 1400), self.random.randint(600, 900)),
                lambda: self.window.appearance.set_animated(self.random.random() < 0.5),
                lambda: self.window.documents.open_code(write_code(self.driver.match)),
                self.window.play.commands.computer_waits.trigger,
                self.window.projector.action.trigger,
            ]
        )()

    def act(self):
        weights = {
            self.click_anywhere: 14,
            self.click_a_button: 20,
            self.type_on_the_board: 22,
            self.press_a_key: 10,
            self.undo_or_redo: 6,
            self.let_the_computer_move: 20,
            self.edit_a_field: 3,
            self.pick_from_a_list: 3,
            self.pick_a_game: 1,
            self.change_the_window: 1,
        }
        self.random.choices(list(weights), list(weights.values()))[0]()


def assert_in_step(driver):
    snapshot, scene = driver.window.controller.snapshot, driver.table.board.scene
    game = snapshot.in_view.game
    piles = game.start
    for move in game.moves[: game.cursor]:
        assert game.rules.is_legal(piles, move)
        piles = game.rules.after(piles, move)
    assert min(piles) >= 0
    assert scene.position == driver.table.number_line.scene.position == piles
    assert scene.rules == game.rules
    if scene.marks and sum(piles) <= 14:
        assert scene.marks.is_losing(piles) == loses(game.rules, piles)


def test_five_thousand_random_actions_keep_board_and_engine_in_step(patient_driver, data_path):
    driver = patient_driver
    # The monkey moves the computer itself, so that the run does not depend on the clock.
    driver.window.controller.reply_timer.setInterval(10**9)
    monkey, finished = Monkey(driver, Random(5)), set()
    for action in range(5000):
        monkey.act()
        if action % 5 == 0:
            QTest.qWait(0)
        assert_in_step(driver)
        if driver.match.game.is_over:
            finished.add(driver.match.setup.variant.id)
    assert len(finished) >= 6
    assert read_game((data_path / "autosave.laststone").read_bytes()).game == driver.match.game
