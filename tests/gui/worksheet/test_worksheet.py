from random import Random

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPageRanges, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from laststone.engine.core.settings import Setting
from laststone.engine.exercises.worksheet import Difficulty, make_worksheet
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.self_test.teaching import open_worksheet
from laststone.gui.worksheet import dialog as dialog_module
from laststone.gui.worksheet.dialog import Printable, WorksheetDialog
from laststone.gui.worksheet.output import Paper, size_of
from laststone.gui.worksheet.pages import lay_out
from laststone.gui.worksheet.printing import make_printer, print_pages
from laststone.gui.worksheet.typesetting import MARGIN, Diamond, Text, width_of
from tests.engine.exercises.test_exercises import LARGE_GAMES, game

CONTROL = Qt.KeyboardModifier.ControlModifier
TYPED = "<b>A&B</b> {x}"


def words(page):
    return " ".join(item.words for item in page if isinstance(item, Text))


def page_sizes(path):
    return [(round(page.mediabox.width), round(page.mediabox.height)) for page in PdfReader(path).pages]


def test_a_teacher_saves_a_worksheet_with_its_key(driver, tmp_path, monkeypatch):
    path = tmp_path / "sheet.pdf"
    monkeypatch.setattr(dialog_module, "ask_where_to_save", lambda *_: path)
    driver.start("count-to-100")
    driver.press(Qt.Key.Key_P, Qt.KeyboardModifier.ControlModifier)
    dialog = driver.window.findChild(WorksheetDialog)
    driver.retype(dialog.heading, TYPED)
    earlier = dialog.sheet
    driver.click(dialog.shuffle)
    assert dialog.sheet != earlier
    pupil, key = dialog.preview.pages
    assert all(part in words(pupil) for part in (TYPED, "Name:", "Whoever says 100 wins."))
    assert "Go second." not in words(pupil)
    assert f"Answer key: {TYPED}" in words(key)
    assert [sum(isinstance(item, Diamond) for item in page) for page in (pupil, key)] == [0, 10]
    for paper, size in ((Paper.A4, (595, 842)), (Paper.Letter, (612, 792))):
        driver.choose(dialog.paper, paper)
        driver.click(dialog.save)
        assert page_sizes(path) == [size, size]
    assert b"/Subtype /Image" not in path.read_bytes()
    assert "sheet.pdf" in dialog.status.text()


def test_typed_text_is_on_paper_as_typed(driver, tmp_path):
    dialog = open_worksheet(driver)
    driver.retype(dialog.heading, TYPED)
    dialog.save_to(tmp_path / "sheet.pdf")
    pages = ["".join(page.extract_text().split()) for page in PdfReader(tmp_path / "sheet.pdf").pages]
    assert [TYPED.replace(" ", "") in page for page in pages] == [True, True]


def test_the_pupils_page_can_be_printed_alone(driver, tmp_path):
    dialog, path = open_worksheet(driver), tmp_path / "printed.pdf"
    printer = make_printer(Paper.A4, "")
    printer.setOutputFileName(str(path))
    printer.setPageRanges(QPageRanges.fromString("1"))
    assert print_pages(printer, dialog.preview.pages, Paper.A4)
    assert page_sizes(path) == [(595, 842)]


def test_a_failed_write_says_why(driver, tmp_path):
    dialog = open_worksheet(driver)
    dialog.save_to(tmp_path / "missing" / "sheet.pdf")
    assert "could not be written" in dialog.findChild(QMessageBox).text()


def test_a_game_without_exercises_cannot_be_printed(driver):
    driver.start("count-to-100", pile="0")
    dialog = open_worksheet(driver)
    assert "no move" in dialog.preview.notice.text()
    assert not dialog.save.isEnabled()
    assert not dialog.print_button.isEnabled()


@pytest.mark.parametrize("paper", [Paper.A4, Paper.Letter])
def test_nothing_overlaps_or_leaves_the_page(application, paper):
    size, named = size_of(paper), [variant.set_up() for variant in VARIANTS.values()]
    inside = QRectF(0, 0, size.width(), size.height()).adjusted(
        MARGIN - 1, MARGIN - 1, 1 - MARGIN, 1 - MARGIN
    )
    for setup in [*named, *LARGE_GAMES, game("nim", piles=", ".join(["10^100"] * 8))]:
        sheet = make_worksheet(setup, Difficulty.HARD, Random(2))
        pages = lay_out(sheet, "W" * 100, size)
        assert len(pages) == 2 or setup not in named
        assert sum(words(page).startswith("Answer key") for page in pages) == 1
        for page in pages:
            boxes = [
                QRectF(each.baseline.x(), each.baseline.y() - each.size, width, each.size * 1.2)
                for each in page
                if isinstance(each, Text) and (width := width_of(each.words, each.size, bold=each.bold))
            ]
            assert all(map(inside.contains, boxes))
            assert not any(
                box.intersects(other) for index, box in enumerate(boxes) for other in boxes[:index]
            )


def test_a_board_and_a_recording_sheet_are_saved_by_keys(driver, tmp_path, monkeypatch):
    monkeypatch.setattr(
        dialog_module, "ask_where_to_save", lambda _parent, _title, name, _kinds: tmp_path / name
    )
    driver.start("kayles", piles="9")
    dialog = open_worksheet(driver)
    driver.choose(dialog.paper, Paper.Letter)
    for name, size in (("play board", (792, 612)), ("recording sheet", (612, 792))):
        QTest.keyClick(dialog.kind, Qt.Key.Key_Down)
        assert not dialog.difficulty.isVisible()
        QTest.keyClick(dialog.save, Qt.Key.Key_Space)
        assert page_sizes(tmp_path / f"{name}.pdf") == [size]
        assert b"/Subtype /Image" not in (tmp_path / f"{name}.pdf").read_bytes()
        assert "Knock down" in dialog.preview.accessibleDescription()


def test_a_start_too_large_for_a_board_leaves_the_other_papers(driver):
    driver.start("bash", pile="500")
    dialog = open_worksheet(driver)
    for kind in Printable:
        driver.choose(dialog.kind, kind)
        is_refused = kind is Printable.BOARD
        assert dialog.print_button.isEnabled() == dialog.save.isEnabled() == (not is_refused)
        assert (
            dialog.preview.notice.isVisible()
            == ("too large" in dialog.preview.accessibleDescription())
            == is_refused
        )


def test_the_preview_zooms_by_buttons_and_keys(driver):
    dialog = open_worksheet(driver)
    preview, bar = dialog.preview, dialog.zoom_bar
    driver.wait_until(dialog.isActiveWindow, "the dialog has the keys")
    whole = preview.canvas.scale
    driver.click(bar.larger)
    assert (preview.canvas.scale, bar.amount.text()) == (pytest.approx(whole * 1.4), "140%")
    QTest.keyClick(preview, "+")
    QTest.keyClick(preview, Qt.Key.Key_Down)
    assert preview.verticalScrollBar().value() > 0
    QTest.keyClick(dialog.heading, Qt.Key.Key_Equal, CONTROL)
    assert bar.amount.text() == "274%"
    QTest.keyClick(dialog.heading, Qt.Key.Key_Minus, CONTROL)
    driver.click(bar.smaller)
    assert bar.amount.text() == "140%"
    QTest.keyClick(dialog.heading, Qt.Key.Key_0, CONTROL)
    driver.click(bar.smaller)
    assert (preview.canvas.scale, preview.verticalScrollBar().isVisible()) == (whole, False)


def test_the_wheel_zooms_about_the_pointer_with_control_and_else_scrolls(driver):
    preview, point = open_worksheet(driver).preview, QPointF(500, 300)

    def turn(notches, modifier):
        event = QWheelEvent(
            point,
            point,
            QPoint(),
            QPoint(0, 120 * notches),
            Qt.MouseButton.NoButton,
            modifier,
            Qt.ScrollPhase.NoScrollPhase,
            False,
        )
        QApplication.sendEvent(preview.viewport(), event)
        return (point - QPointF(preview.canvas.pos()) - preview.canvas.corner) / preview.canvas.scale

    before, after = turn(0, CONTROL), turn(3, CONTROL)
    assert preview.zoom == pytest.approx(1.4**3)
    assert (after - before).manhattanLength() < 2
    assert turn(-1, Qt.KeyboardModifier.NoModifier).y() > after.y() + 5
    assert preview.zoom == pytest.approx(1.4**3)


def test_a_start_typed_a_moment_ago_is_the_one_printed(driver):
    driver.retype(driver.window.play.setup_panel.form.inputs[Setting.PILE], "30")
    driver.press(Qt.Key.Key_P, CONTROL)
    pupil, _ = driver.window.findChild(WorksheetDialog).preview.pages
    assert all(part in words(pupil) for part in ("From 0 to 30,", "There are 30 stones."))
