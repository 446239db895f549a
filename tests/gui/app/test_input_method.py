import pytest

from laststone.gui.app import main as app


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"QT_IM_MODULE": "fcitx"}, {"QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"}),
        ({"QT_IM_MODULE": "ibus"}, {"QT_IM_MODULE": "ibus"}),
        ({}, {}),
    ],
)
def test_only_fcitx_is_redirected(monkeypatch, before, after):
    environment = dict(before)
    with monkeypatch.context() as patch:
        patch.setattr(app.os, "environ", environment)
        app.reach_fcitx()
    assert environment == after
