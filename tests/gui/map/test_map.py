"""The map by itself, as an exercise or a page uses it: a fixed region, with marks from its owner."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from laststone.engine.explore.cells import Cell
from laststone.engine.explore.marks import Mark
from laststone.engine.explore.pairs import Pairs
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.engine.rulesets.findings import findings_for
from laststone.gui.appearance.theme import DARK, LIGHT, TRAP_TILE, contrast
from laststone.gui.map.drawing import MapDrawing
from laststone.gui.map.exercise_view import view_of_cells
from laststone.gui.map.paint_map import paint_map
from laststone.gui.map.tiles import FIRST_SHADE, PAPER, SHADES, ground, ink_on, shade, trap_dot
from laststone.gui.map.view import MapView, Viewport
from laststone.gui.map.widget import MapWidget


def painted(view, theme, side=400):
    image = QImage(side, side, QImage.Format.Format_RGB32)
    image.fill(QColor(ground(theme)))
    with QPainter(image) as painter:
        frame = paint_map(painter, QRectF(image.rect()), view, theme)
    return image, frame


def region_of(name):
    setup = VARIANTS[name].set_up()
    corners = [(1, 2, *setup.start[2:]), (4, 5, *setup.start[2:])] if setup.start[1:] else [(1,), (12,)]
    return view_of_cells(setup.rules, setup.picture, corners, 4)


@pytest.mark.parametrize("name", VARIANTS)
def test_a_fixed_region_is_whole_in_view_and_each_cell_is_one_position(name):
    view = region_of(name)
    _, frame = painted(view, PAPER)
    assert frame.area == view.layout.whole
    cells = [Cell(row, column) for row in frame.area.rows for column in frame.area.columns]
    assert [view.cell_of(view.position_in(cell)) for cell in cells] == cells
    assert [frame.cell_at(frame.box_of(cell).center()) for cell in cells] == cells


def test_piles_that_stay_are_part_of_each_position():
    setup = VARIANTS["nim"].set_up()
    view = view_of_cells(setup.rules, setup.picture, [(0, 0, 7), (9, 9, 7)], 10)
    assert view.position_in(Cell(4, 3)) == (3, 4, 7)
    assert view.with_marks({(3, 4, 7): Mark.TRAP, (3, 5, 6): Mark.TRAP}).marks == {Cell(4, 3): Mark.TRAP}


@pytest.mark.parametrize("name", ["bash", "got-it", "wythoff"])
def test_every_mark_reads_in_greyscale(name):
    view, marks = region_of(name), [mark for mark in Mark if mark <= Mark.STRUCK_OUT]
    cell = Cell(view.layout.whole.rows[1], 2)
    greys = [
        painted(view._replace(marks={cell: mark}), PAPER)[0].convertToFormat(QImage.Format.Format_Grayscale8)
        for mark in marks
    ]
    assert len({bytes(each.constBits()) for each in greys}) == len(marks)


@pytest.mark.parametrize("theme", [LIGHT, DARK, PAPER])
def test_a_lone_trap_is_larger_than_its_one_pixel(theme):
    setup = VARIANTS["wythoff"].set_up()
    view = MapView(Pairs(findings_for(setup.rules), setup.picture), Viewport(size=1), shows_traps=True)
    image, frame = painted(view, theme)
    middle = frame.box_of(Cell(100, 162)).topLeft().toPoint()
    around = [image.pixelColor(middle.x() + x, middle.y() + y).name() for x in (-1, 0, 1) for y in (-1, 0, 1)]
    assert around.count(trap_dot(theme)) >= 4
    assert contrast(trap_dot(theme), ground(theme)) >= 3


@pytest.mark.parametrize(
    ("name", "pile", "expected"),
    [
        ("split-unevenly", 6, {1: [(1, 5)], 5: [(1, 5)], 2: [(2, 4)], 4: [(2, 4)]}),
        ("kayles", 5, {1: [(1, 2), (1, 3)], 2: [(1, 2), (2, 2)], 3: [(1, 3)]}),
        ("bash", 6, {}),
    ],
)
def test_a_split_is_written_on_the_cell_of_each_part(name, pile, expected):
    view = region_of(name)
    view = view._replace(moves_from=view.cell_of((pile,)))
    drawing = MapDrawing(painted(view, LIGHT)[1])
    assert drawing.splits == {view.cell_of((part,)): splits for part, splits in expected.items()}
    assert Mark.REACHED in drawing.marks_in_view


def test_numbers_can_be_read_on_traps_and_on_every_shade():
    assert contrast(ink_on(Mark.TRAP, LIGHT), TRAP_TILE) >= 4.5
    assert min(contrast(ink_on(FIRST_SHADE + step, LIGHT), shade(step)) for step in range(SHADES)) >= 4.5
    lightness = [contrast(shade(step), "#000000") for step in range(SHADES)]
    assert lightness == sorted(lightness)


def test_a_fixed_widget_reports_clicks_and_keys_and_does_not_zoom(qtbot):
    view = region_of("wythoff")._replace(current=Cell(5, 1))
    widget, clicked, selected = MapWidget(view, fixed=True), [], []
    qtbot.addWidget(widget)
    widget.clicked.connect(clicked.append)
    widget.selected.connect(selected.append)
    widget.resize(300, 300)
    widget.show()
    size = widget.frame.cell_height
    QTest.mouseClick(
        widget, Qt.MouseButton.LeftButton, pos=widget.frame.box_of(Cell(3, 4)).center().toPoint()
    )
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Space, Qt.Key.Key_Minus):
        QTest.keyClick(widget, key)
    assert clicked == [Cell(3, 4), Cell(5, 1)]
    assert selected == [Cell(3, 4), Cell(5, 1), Cell(4, 1)]
    assert widget.frame.cell_height == size
