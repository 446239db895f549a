"""What was typed for one game never reaches the next, however quickly that is chosen."""

import pytest
from PySide6.QtTest import QTest

from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue import VARIANTS


@pytest.mark.parametrize("first", ["each-pile", "own"])
def test_takes_with_k_are_dropped_when_another_game_is_chosen_at_once(driver, first):
    driver.window.show_tab(1)
    tab = driver.window.tab_in_view
    form = tab.side_panel.form
    form.choose(VARIANTS[first])
    driver.retype(form.inputs[Setting.TAKES], "1..k")
    for name in ("wythoff", "nim", "fibonacci-nim", "dudeney-37", "bash"):
        form.choose(VARIANTS[first])
        form.report_edit()
        form.choose(VARIANTS[name])
        view = tab.controller.snapshot.view
        QTest.qWait(1)
        assert (tab.controller.snapshot.setup.variant.id, tab.controller.snapshot.view) == (name, view)
        assert not any(error.text() for error in form.errors.values())
