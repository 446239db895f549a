import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QWidget

from laststone.gui.appearance.theme import DARK, LIGHT
from laststone.gui.play.felt import game_table as table

SURFACES = ["window", "panel", "board", "accent_soft", "losing_soft"]
READ_ON = [
    *((text, surface) for text in ("text", "muted", "losing") for surface in SURFACES),
    *((text, surface) for text in ("accent", "error") for surface in SURFACES[:4]),
    ("on_accent", "accent"),
    ("on_accent", "accent_strong"),
    ("on_ink", "ink"),
]


def luminance(name):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(name).getRgbF()[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first, second):
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_text_contrast_meets_wcag_aa(theme):
    ratios = {pair: contrast(*(getattr(theme, name) for name in pair)) for pair in READ_ON}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}


def test_the_board_has_a_name_and_a_value(driver):
    board = QAccessible.queryAccessibleInterface(driver.table.board)
    assert (board.text(QAccessible.Text.Name), board.text(QAccessible.Text.Value)) == (
        "Board",
        "10 stones left.",
    )
    driver.type_keys("l")
    assert board.text(QAccessible.Text.Value).endswith("Take 2 and leave 8.")


def test_moves_refusals_and_results_are_announced(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(table, "announce", lambda _, text: text and heard.append(text))
    driver.start("bash", pile="4")
    driver.type_keys("51")
    driver.wait_for_turn()
    assert heard[-3] == "That would take 5. You can take at most 3."
    assert heard[-2].startswith("You took 1 and left 3.")
    assert heard[-1].startswith("Chick took 3 and left 0. Chick wins!")


@pytest.mark.parametrize("tab", [0, 1, 2])
def test_the_tab_key_reaches_every_control_and_each_has_a_name(driver, tab):
    window = driver.window
    driver.play_out()
    window.show_tab(tab)
    reached = set()
    for _ in range(80):
        driver.press(Qt.Key.Key_Tab)
        reached.add(window.focusWidget())
    controls = [
        widget
        for widget in window.findChildren(QWidget)
        if widget.isVisible() and widget.isEnabled() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]
    assert {each for each in controls if not each.focusProxy()} <= reached
    assert all(QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name) for each in reached)
