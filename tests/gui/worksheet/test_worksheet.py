from dataclasses import replace
from random import Random

import numpy as np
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
from laststone.gui.worksheet.typesetting import MARGIN, Figure, Text, width_of
from tests.engine.exercises.test_exercises import LARGE_GAMES, game

CONTROL = Qt.KeyboardModifier.ControlModifier
TYPED = "<b>A&B</b> {x}"
ONE_OF_EACH_PICTURE = list(
    {(setup := each.set_up()).picture.name: setup for each in VARIANTS.values()}.values()
)


def words(page):
    return " ".join(item.words for item in page if isinstance(item, Text))


def figures(page):
    return [item for item in page if isinstance(item, Figure)]


def ink_in(image):
    """How dark each pixel is, from 0 to 1."""
    lines = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1)
    return 1 - lines[:, : image.width()] / 255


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
    pupil, back, key = dialog.preview.pages
    assert all(part in words(pupil) for part in (TYPED, "Name:", "Whoever says 100 wins."))
    assert "Go second." not in words(pupil + back)
    assert "trap" not in words(pupil + back)
    assert words(back).endswith("Write your rule. Why does it work? Explain it to a friend.")
    assert f"Answer key: {TYPED}" in words(key)
    assert (len(figures(pupil + back)), len(figures(key))) == (13, 1)
    for paper, size in ((Paper.A4, (595, 842)), (Paper.Letter, (612, 792))):
        driver.choose(dialog.paper, paper)
        driver.click(dialog.save)
        assert page_sizes(path) == [size] * 3
    assert "sheet.pdf" in dialog.status.text()


@pytest.mark.parametrize("setup", ONE_OF_EACH_PICTURE, ids=lambda setup: setup.picture.name)
def test_each_position_has_its_own_drawing_in_little_ink_and_only_the_key_shows_traps(application, setup):
    sheet = make_worksheet(setup, Difficulty.MEDIUM, Random(1))
    front, back, key = lay_out(sheet, "", size_of(Paper.A4))
    blank, *drawings = (each.image() for each in figures(front + back)[:7])
    assert len({bytes(image.constBits()) for image in drawings}) == 6
    for image in (blank, *drawings):
        ink = ink_in(image)
        assert (image.isGrayscale(), ink.mean() < 0.2, ink.max() > 0.5) == (True, True, True)
    without_traps = lay_out(replace(sheet, traps=frozenset()), "", size_of(Paper.A4))
    assert figures(without_traps[0])[0].image() == blank
    assert figures(without_traps[2])[0].image() != figures(key)[0].image()


def test_typed_text_is_on_paper_as_typed(driver, tmp_path):
    dialog = open_worksheet(driver)
    driver.retype(dialog.heading, TYPED)
    dialog.save_to(tmp_path / "sheet.pdf")
    pages = ["".join(page.extract_text().split()) for page in PdfReader(tmp_path / "sheet.pdf").pages]
    assert [TYPED.replace(" ", "") in page for page in pages] == [True, False, True]


def test_the_pupils_pages_can_be_printed_alone(driver, tmp_path):
    dialog, path = open_worksheet(driver), tmp_path / "printed.pdf"
    printer = make_printer(Paper.A4, "")
    printer.setOutputFileName(str(path))
    printer.setPageRanges(QPageRanges.fromString("1-2"))
    assert print_pages(printer, dialog.preview.pages, Paper.A4)
    assert page_sizes(path) == [(595, 842)] * 2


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
        assert len(pages) == 3 or setup not in named
        assert sum(words(page).startswith("Answer key") for page in pages) == 1
        for page in pages:
            boxes = [
                QRectF(each.baseline.x(), each.baseline.y() - each.size, width, each.size * 1.2)
                for each in page
                if isinstance(each, Text) and (width := width_of(each.words, each.size, bold=each.bold))
            ]
            boxes += [each.box for each in figures(page)]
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
    dialog = driver.window.findChild(WorksheetDialog)
    assert max(dialog.sheet.cells) == (30,)
    assert any("There are 30 stones." in words(page) for page in dialog.preview.pages[:2])
