import pytest

from laststone.gui.self_test.teaching import open_practise


@pytest.fixture
def tab(driver):
    return open_practise(driver)
