import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox, QTableView

from laststone.engine import Rules
from laststone.engine.core.settings import Setting
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.batch import dialog as dialog_module
from laststone.gui.batch.dialog import BatchDialog


def open_dialog(driver, variant, **settings):
    driver.start(variant, **settings)
    driver.window.show_batch()
    return driver.window.findChild(BatchDialog)


def paste(driver, dialog, text):
    QGuiApplication.clipboard().setText(text)
    dialog.queries.paste()
    driver.wait_until(lambda: dialog.model.answers or dialog.error.text(), "an answer comes")


def rows(dialog):
    model = dialog.model
    return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]


def test_a_judges_input_is_answered_copied_and_played(driver):
    dialog = open_dialog(driver, "1-2-k")
    paste(driver, dialog, "2\n3 4\n13 6\n")
    assert rows(dialog) == [
        ["3", "4", "◆ Second player", "No winning move."],
        ["13", "6", "First player", "Move 6 and land on 7."],
    ]
    driver.click(dialog.copy)
    assert QGuiApplication.clipboard().text() == "n\tk\toutcome\twinning_take\n3\t4\tloss\t\n13\t6\twin\t6\n"
    driver.click(dialog.table.viewport(), dialog.table.visualRect(dialog.model.index(0, 0)).center())
    driver.click(dialog.play_row)
    assert (driver.position, driver.match.game.rules) == ((3,), Rules("1,2,4"))
    assert driver.match.setup.variant.id == "1-2-k"


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Enter])
def test_enter_plays_a_row_even_where_qt_does_not_activate_it(driver, monkeypatch, key):
    dialog = open_dialog(driver, "nim")
    paste(driver, dialog, "3 4 5\n1 2 3\n")
    QTest.keyClick(dialog.table, Qt.Key.Key_Down)
    # As on a Mac.
    monkeypatch.setattr(QTableView, "keyPressEvent", lambda *_: None)
    QTest.keyClick(dialog.table, key)
    assert driver.position == (1, 2, 3)


def test_nim_reads_a_line_as_one_position_and_plays_it(driver):
    dialog = open_dialog(driver, "nim")
    paste(driver, dialog, "3 4 5\n1 2 3\n")
    assert [row[:2] for row in rows(dialog)] == [["3, 4, 5", "First player"], ["1, 2, 3", "◆ Second player"]]
    driver.click(dialog.copy)
    assert QGuiApplication.clipboard().text().splitlines()[1:] == ["1\twin\t1\t2", "2\tloss\t\t"]
    driver.click(dialog.play_row)
    assert driver.position == (3, 4, 5)


def test_counts_read_as_piles_are_pointed_out(driver):
    dialog = open_dialog(driver, "nim")
    paste(driver, dialog, f"2\n9\n{'1 ' * 9}\n2\n5 5\n")
    assert "choose several piles with counts" in dialog.error.text()
    dialog.layout_choice.setCurrentIndex(1)
    dialog.layout_choice.activated.emit(1)
    driver.wait_until(lambda: dialog.model.answers, "the answers come")
    assert ([row[1] for row in rows(dialog)], dialog.error.text()) == (
        ["First player", "◆ Second player"],
        "",
    )
    driver.click(dialog.play_row)
    assert "That is 9 piles" in dialog.findChild(QMessageBox).text()


@pytest.mark.parametrize(("kind", "row"), [(0, "23,2,win,2"), (1, "23;2;win;2")])
def test_the_file_type_chooses_the_separator(driver, tmp_path, monkeypatch, kind, row):
    def choose(chooser):
        chooser.selectNameFilter(chooser.nameFilters()[kind])
        chooser.selectFile(str(tmp_path / "answers.csv"))
        return True

    monkeypatch.setattr(QFileDialog, "exec", choose)
    dialog = open_dialog(driver, "bash")
    paste(driver, dialog, "23 2")
    driver.click(dialog.save)
    assert (tmp_path / "answers.csv").read_text().splitlines()[1] == row


def test_a_mistake_names_its_line(driver):
    dialog = open_dialog(driver, "bash")
    paste(driver, dialog, "23 2\n4 0\n")
    assert dialog.error.text().startswith("Line 2:")
    assert not dialog.save.isEnabled()


def test_a_row_beyond_the_limits_is_not_known(driver):
    dialog = open_dialog(driver, "subtract-a-square")
    paste(driver, dialog, "10^18\n5\n")
    assert [row[1] for row in rows(dialog)] == ["Not known", "◆ Second player"]


def test_a_large_paste_is_answered_without_being_shown(driver):
    dialog = open_dialog(driver, "own")
    paste(driver, dialog, "\n".join(map(str, range(10**6, 10**6 + 20_000))))
    assert len(dialog.model.answers) == 20_000
    assert not dialog.queries.toPlainText()


@pytest.mark.parametrize("folder", [".", "missing"])
def test_a_spreadsheets_file_is_opened_and_the_answers_saved(driver, tmp_path, monkeypatch, folder):
    source, target = tmp_path / "class.csv", tmp_path / folder / "answers.csv"
    source.write_text("n;m\r\n23;2\r\n4;3\r\n", encoding="utf-16")
    monkeypatch.setattr(dialog_module, "ask_what_to_open", lambda *_: source)
    monkeypatch.setattr(dialog_module, "ask_where_to_save_csv", lambda *_: (target, ","))
    dialog = open_dialog(driver, "bash")
    driver.click(dialog.open_file)
    driver.wait_until(dialog.save.isEnabled, "the file is answered")
    driver.click(dialog.save)
    if folder == ".":
        assert target.read_text() == "n,k,outcome,winning_take\n23,2,win,2\n4,3,loss,\n"
    else:
        assert "“answers.csv” could not be written" in dialog.findChild(QMessageBox).text()


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_form_that_a_game_offers_is_about_that_game(driver, variant):
    dialog, setup = open_dialog(driver, variant), VARIANTS[variant].set_up()
    k = int(setup.settings[Setting.K]) if Setting.K in setup.settings else None
    assert dialog.layout_choice.count()
    for index in range(dialog.layout_choice.count()):
        dialog.layout_choice.setCurrentIndex(index)
        assert dialog.layout_choice.value.game.at(k) == setup.rules


def test_the_list_outlasts_its_window_and_there_is_one_at_a_time(driver):
    first = open_dialog(driver, "bash")
    paste(driver, first, "5 3\n8 3\n")
    driver.click(first.play_row)
    assert not first.isVisible()
    for _ in range(2):
        driver.window.show_batch()
    [dialog] = [each for each in driver.window.findChildren(BatchDialog) if each.isVisible()]
    driver.wait_until(lambda: dialog.model.answers, "the answers come again")
    assert [row[0] for row in rows(dialog)] == ["5", "8"]


@pytest.mark.parametrize(("variant", "settings"), [("race-to-20", {}), ("own", {"picture": "count"})])
def test_a_row_of_a_count_is_played_as_the_target(driver, variant, settings):
    dialog = open_dialog(driver, variant, **settings)
    paste(driver, dialog, "7\n")
    driver.click(dialog.play_row)
    assert (driver.position, driver.match.setup.picture.numbering.last) == ((7,), 7)
