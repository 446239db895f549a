from itertools import combinations, product

import pytest
from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QImage, QPainter, qGray

from laststone.gui.art import pieces
from laststone.gui.art.confetti import paint_confetti
from laststone.gui.art.faces import Animal, Mood, paint_face
from laststone.gui.art.felt import felt
from laststone.gui.art.pebbles import LOOKS, Stone, paint_heap, paint_pebble, pebble_sprite

pytestmark = pytest.mark.usefixtures("qapp")
BOX, MIDDLE = QRectF(50, 50, 100, 100), QPointF(100, 100)


def picture(paint, *arguments, **options):
    image = QImage(200, 200, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, *arguments, **options)
        assert painter.transform().isIdentity()
    return image


def inked(image):
    places = product(range(image.width()), range(image.height()))
    xs, ys = zip(*((x, y) for x, y in places if image.pixel(x, y) >> 24 > 8), strict=True)
    return QRect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def differ_in_grey(images):
    greys = [image.convertToFormat(QImage.Format.Format_Grayscale8) for image in images]
    return all(one != other for one, other in combinations(greys, 2))


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
@pytest.mark.parametrize("dark", [False, True])
def test_the_felt_is_rounded_opaque_and_dark_enough_for_white_words(ratio, dark):
    table = felt(300, 200, ratio, dark)
    image = table.toImage()
    middle = image.pixelColor(image.rect().center())
    assert (table.width(), table.devicePixelRatio()) == (300 * ratio, ratio)
    assert (image.pixelColor(0, 0).alpha(), middle.alpha()) == (0, 255)
    assert qGray(image.pixel(20, 20)) < qGray(middle.rgb()) < 105
    assert felt(300, 200, ratio, dark) is table


def test_each_seed_and_kind_has_its_own_look():
    plain = [picture(paint_pebble, MIDDLE, 40, seed) for seed in range(LOOKS)]
    special = [picture(paint_pebble, MIDDLE, 40, kind=kind) for kind in (Stone.GOLD, Stone.POISON)]
    assert differ_in_grey([*plain, *special, picture(paint_pebble, MIDDLE, 40, ring="#8cc4ff")])
    assert picture(paint_pebble, MIDDLE, 40, LOOKS * 10**100 + 3) == plain[3]


@pytest.mark.parametrize("kind", Stone)
def test_a_sprite_cuts_off_neither_ring_nor_shadow(kind):
    image = pebble_sprite(50, 2, kind=kind, ring="#8cc4ff")[0].toImage()
    assert image.rect().contains(inked(image), proper=True)


def test_each_face_and_mood_has_its_own_look_when_small():
    faces = product([*Animal, "#4d97f0", "black"], Mood)
    assert differ_in_grey(picture(paint_face, QRectF(0, 0, 28, 28), who, mood) for who, mood in faces)


@pytest.mark.parametrize(
    ("paint", "details"),
    [
        (paint_face, [Animal.OWL, Mood.PLEASED]),
        (paint_heap, []),
        (pieces.paint_chip, []),
        *((pieces.paint_figure, [figure]) for figure in pieces.Figure),
        (pieces.paint_rating_star, [True]),
        (pieces.paint_rating_star, [False]),
        *((paint_confetti, [progress]) for progress in (0.3, 0.6, 0.9)),
    ],
)
def test_a_picture_fills_its_box_and_stays_inside(paint, details):
    ink = inked(picture(paint, BOX, *details))
    assert BOX.contains(QRectF(ink))
    assert ink.width() > 70
    assert picture(paint, QRectF(), *details) == picture(lambda _: None)


def test_confetti_depends_only_on_progress_and_leaves_nothing():
    start, early, late, again, end = (picture(paint_confetti, BOX, p) for p in (0, 0.3, 0.6, 0.3, 1))
    assert early == again != late
    assert start == end == picture(lambda _: None)


def test_skittles_and_petals_turn_clockwise():
    standing, fallen = (inked(picture(pieces.paint_skittle, MIDDLE, 80, angle)) for angle in (0, 90))
    assert standing.top() == pytest.approx(20, abs=1)
    assert fallen.right() == pytest.approx(180, abs=2)
    assert inked(picture(pieces.paint_petal, MIDDLE, 80, 90)).right() == pytest.approx(180, abs=2)
    assert inked(picture(pieces.paint_daisy_centre, MIDDLE, 80)).contains(MIDDLE.toPoint())
