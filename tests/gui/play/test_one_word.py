"""The reasons keep the books' word "losing", so the card ties it to the word that players know."""

import pytest
from PySide6.QtWidgets import QLabel

from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.play.phrases import board_in_words

COUNTS = [name for name, game in VARIANTS.items() if game.set_up().picture.name == "count"]


def words_under_more(driver, name):
    driver.start(name)
    driver.type_keys("lw")
    panel = driver.table.why_panel
    driver.click(panel.more)
    return " ".join(each.text() for each in panel.findChildren(QLabel) if each.isVisible())


def test_more_says_that_a_losing_position_is_a_trap(driver):
    assert "A position that “is losing” or “loses” is a trap." in words_under_more(driver, "1-2-k")


@pytest.mark.parametrize("name", COUNTS)
def test_a_count_has_numbers_to_say_and_no_traps(driver, name):
    words = words_under_more(driver, name)
    assert "trap" not in words
    assert "losing" not in words.lower() or "numbers to say" in words
    driver.play_out()
    assert not {"trap", "losing"} & set(board_in_words(driver.table.board.scene).replace(":", "").split())
