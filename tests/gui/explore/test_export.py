"""What leaves the Explore tab as a file or on the clipboard."""

import csv
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QMessageBox

from laststone.engine.explore.views import View
from laststone.gui.explore import export_menu
from laststone.gui.explore.export import Format
from laststone.gui.self_test.exploring import open_explore
from laststone.gui.storage import disk
from tests.oracle import Oracle


@pytest.fixture
def tab(driver):
    return open_explore(driver, "1-2-k", View.EVERY_K)


@pytest.fixture
def saved(tab, tmp_path, monkeypatch):
    monkeypatch.setattr(
        export_menu, "ask_where_to_save", lambda _owner, _title, name, _kinds: tmp_path / name
    )
    monkeypatch.setattr(
        export_menu, "ask_where_to_save_csv", lambda _owner, _title, name: (tmp_path / name, ",")
    )

    def save(kind):
        tab.export_menu.saves[kind].trigger()
        return (tmp_path / kind.value).read_bytes()

    return save


def test_csv_can_have_semicolons(tab, saved, tmp_path, monkeypatch):
    with_commas = saved(Format.CSV)
    monkeypatch.setattr(
        export_menu, "ask_where_to_save_csv", lambda _owner, _title, name: (tmp_path / name, ";")
    )
    assert saved(Format.CSV) == with_commas.replace(b",", b";") != with_commas


def test_csv_agrees_with_search(tab, saved):
    rows = list(csv.DictReader(saved(Format.CSV).decode().splitlines()))
    oracles = {k: Oracle([1, 2, k]) for k in range(3, 25)}
    assert len(rows) == tab.map.drawing().codes.size
    assert all(
        (row["outcome"] == "loss") == oracles[int(row["k"])].is_losing((int(row["n"]),)) for row in rows
    )


def test_a_picture_is_the_same_whatever_the_theme(driver, saved):
    light = saved(Format.PNG)
    driver.window.appearance.set_scheme("dark")
    dark = saved(Format.PNG)
    driver.window.appearance.set_scheme("light")
    assert QImage.fromData(dark) == QImage.fromData(light)


def test_svg_has_title_and_legend_and_a_poster_is_a3(saved):
    words = "".join(ElementTree.fromstring(saved(Format.SVG)).itertext())
    assert "Moves of 1, 2, k" in words
    assert "Whoever must move from it loses" in words
    assert saved(Format.PDF).rstrip().endswith(b"%%EOF")
    assert b"/MediaBox [0 0 842.000000 1191.000000]" in saved(Format.POSTER)


def test_a_view_of_single_pixels_stays_a_small_file(driver):
    tab = open_explore(driver, "wythoff")
    tab.map.zoom(0.01, tab.map.frame.plot.topLeft())
    svg = tab.page().data(Format.SVG)
    assert ElementTree.fromstring(svg).find(".//{http://www.w3.org/2000/svg}image") is not None
    assert len(svg) < 500_000


def test_copying(driver, tab):
    tab.map.setFocus()
    driver.press(Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert QGuiApplication.clipboard().image().size() == tab.page().image().size()
    tab.export_menu.copy_data.trigger()
    assert (
        QGuiApplication.clipboard().text().startswith("k\tn\toutcome\tpreperiod\tperiod\n3\t0\tloss\t0\t4\n")
    )
    QGuiApplication.clipboard().clear()


def test_a_failed_write_says_why_and_leaves_the_file_whole(tab, tmp_path, monkeypatch):
    class FullDisk(disk.QSaveFile):
        def write(self, data):
            return -1 if self.pos() else super().write(data[:10])

        def errorString(self):
            return "No space left on device"

    monkeypatch.setattr(disk, "QSaveFile", FullDisk)
    (path := tmp_path / "kept.png").write_bytes(b"earlier")
    tab.export_menu.save(Format.PNG, path)
    assert path.read_bytes() == b"earlier"
    assert tab.findChild(QMessageBox).text() == "“kept.png” could not be written: No space left on device"
