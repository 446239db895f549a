import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QWidget

from build_scripts.translate import TRANSLATIONS, collect
from laststone.engine.core.settings import Setting
from laststone.engine.explore.views import View
from laststone.gui.appearance.language import ENGLISH, best_language, install_language

CATALOGUES = sorted(TRANSLATIONS.glob("*.ts"))
# Names, file formats, and the words of typed input.
KEPT_IN_ENGLISH = re.compile(
    r"Last Stone|Language|Nim|Esc|Letter|Qt|GNU LGPL|Python|NumPy|Inter|PNG|SVG|PDF|CSV|div|mod|and|not"
)


def entries(catalogue: Path):
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in ElementTree.parse(catalogue).getroot()
        for message in context.iter("message")
    }


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_a_translation_is_complete_compiled_and_keeps_its_places(application, catalogue, tmp_path):
    fresh = Path(shutil.copy(catalogue, tmp_path))
    collect(fresh)
    assert entries(fresh).keys() == entries(catalogue).keys()
    compiled = QTranslator()
    assert compiled.load(str(catalogue.with_suffix(".qm")))
    for (context, source), translation in entries(catalogue).items():
        assert compiled.translate(context, source) == translation.text, source
        assert sorted(re.findall(r"\{.*?\}", translation.text)) == sorted(re.findall(r"\{.*?\}", source))


@pytest.mark.parametrize(
    ("preferences", "language"),
    [
        (["zh-Hans-CN"], "zh_CN"),
        (["zh-SG"], "zh_CN"),
        (["fr", "zh"], "zh_CN"),
        (["en-GB", "zh"], "en"),
        (["zh-TW"], "en"),
        (["zh-HK"], "en"),
        (["zh-Hant-TW", "zh-TW", "zh-Hant", "zh"], "en"),
        (["zh-TW", "zh-CN"], "zh_CN"),
    ],
)
def test_the_systems_first_known_language_is_chosen(preferences, language):
    assert best_language(preferences) == language


def test_the_menu_changes_the_language_at_once_and_the_game_goes_on(launch):
    driver = launch()
    driver.type_keys("2")
    menu = driver.window.menus.languages
    menu.aboutToShow.emit()
    [entry] = [action for action in menu.actions() if action.text() == "简体中文（机器翻译）"]
    try:
        entry.trigger()
        assert (driver.position, driver.table.accessibleName()) == ((8,), "轮到小鸡")
        driver.window.close()
        install_language(ENGLISH)
        assert launch().table.accessibleName() == "轮到小鸡"
    finally:
        install_language(ENGLISH)


def test_errors_are_translated(chinese):
    chinese.start("bash", pile="2.5")
    assert chinese.window.play.setup_panel.form.errors[Setting.PILE].text() == "“2.5”不是整数。"


def test_no_english_is_left_on_any_tab_or_dialog(chinese):
    window = chinese.window
    chinese.type_keys("lw")
    chinese.play_out()
    chinese.type_keys("r")
    for show in (
        window.show_batch,
        window.show_worksheet,
        window.show_players,
        window.show_forget,
        window.show_about,
    ):
        show()
    for tab in (1, 2):
        window.show_tab(tab)
    texts = [each.text() for kind in (QLabel, QAbstractButton, QAction) for each in window.findChildren(kind)]
    texts += [box.itemText(index) for box in window.findChildren(QComboBox) for index in range(box.count())]
    texts += [each.accessibleName() for each in window.findChildren(QWidget)]
    assert [text for text in texts if re.search("[A-Za-z]{3}", KEPT_IN_ENGLISH.sub("", text))] == []


def test_a_change_of_language_keeps_what_was_typed_in_explore(chinese):
    window = chinese.window
    window.show_tab(1)
    panel = window.tab_in_view.side_panel
    chinese.click(window.tab_in_view.table.views[View.EVERY_K])
    chinese.click(window.tab_in_view.rule)
    chinese.retype(panel.takes.field, "1,4,k")
    chinese.retype(window.tab_in_view.table.rule_card.tester.rule, "n = 0")
    window.set_language(ENGLISH)
    assert (window.tab_in_view.family(), window.tab_in_view.table.rule_card.tester.rule.text()) == (
        "1,4,k",
        "n = 0",
    )
