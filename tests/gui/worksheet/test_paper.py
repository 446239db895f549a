"""All three kinds of paper, over the whole catalogue."""

import re
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor

from laststone.engine.core.settings import Setting
from laststone.engine.exercises.worksheet import Difficulty, make_worksheet
from laststone.engine.rulesets.catalogue import VARIANTS
from laststone.gui.appearance.language import ENGLISH, install_language, translated_languages
from laststone.gui.appearance.text import say
from laststone.gui.art.pebbles import Stone
from laststone.gui.worksheet.output import Paper, as_pdf, size_of
from laststone.gui.worksheet.pages import lay_out
from laststone.gui.worksheet.play_board import NoBoardError, lay_out_board
from laststone.gui.worksheet.recording import lay_out_recording
from laststone.gui.worksheet.typesetting import Figure, Shape, Text, width_of
from tests.engine.exercises.test_exercises import LARGE_GAMES, game
from tests.gui.worksheet.test_worksheet import TYPED, words

A4 = size_of(Paper.A4)
ODD_STARTS = [
    game("bash", pile=1),
    game("bash", pile=100),
    game("1-2-k", pile=80),
    game("count-to-100", pile=1),
    game("count-to-100", pile=50, k=1),
    VARIANTS["count-to-100"].set_up({Setting.COUNT_FROM: "93"}),
    game("nim", piles="1, 2, 3, 4, 5, 6, 7, 8"),
    game("nim", piles="0, 40"),
    game(piles="3, 3, 9", picture="strip"),
    game("wythoff", piles="0, 5"),
    game("wythoff", piles="15, 3", ending="misere"),
    game("kayles", piles="30, 0, 4"),
    game("daisy", piles="1"),
    game("daisy", piles="30"),
    game("daisy", piles="5, 8"),
]
pytestmark = pytest.mark.usefixtures("application")


def check_page(page, paper):
    printable = QRectF(QPointF(), paper).adjusted(20, 20, -20, -20)
    texts = [
        QRectF(each.baseline.x(), each.baseline.y() - each.size * 0.85, width, each.size)
        for each in page
        if isinstance(each, Text) and (width := width_of(each.words, each.size, bold=each.bold))
    ]
    shapes = [each for each in page if isinstance(each, Shape)]
    assert all(map(printable.contains, texts))
    assert all(printable.contains(each.outline.boundingRect().adjusted(-1, -1, 1, 1)) for each in shapes)
    assert not any(one.intersects(other) for one, other in combinations(texts, 2))
    assert all(QColor(each.fill).saturation() == 0 for each in shapes if each.fill)


def check_board(setup, paper, heading=""):
    board = lay_out_board(setup, heading, paper)
    check_page(board.page, board.paper)
    assert board.millimetres >= 16
    for one, other in combinations((place.box for place in board.places), 2):
        assert QLineF(one.center(), other.center()).length() > (one.width() + other.width()) / 2 - 0.01
    header = next(index for index, item in enumerate(board.page) if isinstance(item, Shape))
    lowest = max(item.baseline.y() for item in board.page[:header])
    assert all(item.outline.boundingRect().top() > lowest for item in board.page if isinstance(item, Shape))
    return board


@pytest.mark.parametrize("language", [ENGLISH, *translated_languages()])
@pytest.mark.parametrize("paper", [Paper.A4, Paper.Letter])
def test_every_game_has_a_worksheet_a_board_and_a_recording_sheet(request, paper, language):
    request.addfinalizer(lambda: install_language(ENGLISH))
    install_language(language)
    size = size_of(paper)
    for variant in VARIANTS.values():
        setup = variant.set_up()
        pupil, back, key = lay_out(make_worksheet(setup, Difficulty.MEDIUM, Random(1)), "", size)
        (recording,) = lay_out_recording(setup, "", size)
        # Its pile grows past what counters can show.
        boards = [] if variant.id == "multiply" else [check_board(setup, size).page]
        for page in (pupil, back, key, recording):
            check_page(page, size)
        for page in (pupil, *boards, recording):
            assert "".join(say(setup.rules_in_words).split()) in "".join(words(page).split())
            assert language == ENGLISH or not re.search("[a-z]{4}", words(page))
        assert all(say(setup.goal) in words(page) for page in boards)


@pytest.mark.parametrize("paper", [Paper.A4, Paper.Letter])
def test_odd_starts_have_boards_too(paper):
    for setup in ODD_STARTS:
        assert TYPED in words(check_board(setup, size_of(paper), TYPED).page)


@pytest.mark.parametrize(
    ("name", "numbers", "start", "goal"),
    [
        ("bash", range(1, 11), [], [(1, Stone.GOLD)]),
        ("bash-misere", range(1, 13), [], [(1, Stone.POISON)]),
        ("1-2-k", range(21), [20], [(0, Stone.GOLD)]),
        ("count-to-100", range(101), [0], [(100, Stone.GOLD)]),
        ("dont-say-21", range(22), [0], [(21, Stone.POISON)]),
        ("nim", [1, 2, 3, 1, 2, 3, 4, 1, 2, 3, 4, 5], [], []),
        ("last-biscuit", [*range(1, 9), *range(1, 13)], [], []),
        ("kayles", range(1, 12), [], []),
        ("daisy", range(1, 14), [], []),
    ],
)
def test_a_board_has_the_places_of_the_start(name, numbers, start, goal):
    places = lay_out_board(game(name), "", A4).places
    assert [place.number for place in places] == list(numbers)
    assert [place.number for place in places if place.word] == start
    assert [(place.number, place.prize) for place in places if place.prize is not Stone.PLAIN] == goal


def test_the_queen_starts_so_far_across_and_up_from_the_star():
    places = lay_out_board(game("wythoff", piles="7, 4"), "", A4).places
    (start,) = (place.box for place in places if place.word)
    (star,) = (place.box for place in places if place.prize is Stone.GOLD)
    assert (start.center() - star.center()) / star.width() == QPointF(7, -4)
    assert len(places) == 8 * 5


@pytest.mark.parametrize("k", range(1, 11))
@pytest.mark.parametrize("picture", ["pile", "strip", "count"])
def test_rows_do_not_line_up_the_losing_positions(picture, k):
    places = lay_out_board(game(takes=f"1..{k}", piles=40, picture=picture), "", A4).places
    width = len({round(place.box.x()) for place in places})
    assert width % (k + 1) != 0 != (k + 1) % width


@pytest.mark.parametrize(
    ("name", "setting", "form"),
    [
        ("bash", "pile", "{}"),
        ("1-2-k", "pile", "{}"),
        ("count-to-100", "pile", "{}"),
        ("nim", "piles", "{0}, {0}, {0}"),
        ("wythoff", "piles", "{0}, {0}"),
        ("last-biscuit", "piles", "3, {}"),
        ("kayles", "piles", "{}"),
        ("daisy", "piles", "{}"),
    ],
)
def test_a_start_too_large_for_paper_is_told_what_fits(name, setting, form):
    def sized(size):
        return game(name, **{setting: form.format(size)})

    for size in ("10^100", 999):
        with pytest.raises(NoBoardError, match="too large") as refusal:
            lay_out_board(sized(size), "", A4)
    most = int(re.search(r"up to (\d+) fit", str(refusal.value))[1])
    check_board(sized(most), A4)
    with pytest.raises(NoBoardError, match="too large"):
        lay_out_board(sized(most + 1), "", A4)


def test_a_start_without_a_move_has_no_board():
    with pytest.raises(NoBoardError, match="no move"):
        lay_out_board(game("bash", pile=0), "", A4)


def test_a_long_row_turns_the_page():
    board = lay_out_board(game("kayles"), "", A4)
    (page,) = PdfReader(BytesIO(as_pdf([board.page], Paper.A4, "", is_wide=True))).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == board.paper.toTuple() == (842, 595)
    assert board.millimetres == 25


def test_a_recording_sheet_begins_with_the_teachers_start():
    (page,) = lay_out_recording(game("wythoff", piles="7, 4"), TYPED, A4)
    assert words(page).count("7, 4") == 2
    assert all(part in words(page) for part in (TYPED, "Start across, up", "Who began?", "Who won?"))


def test_any_start_has_a_recording_sheet():
    for setup in LARGE_GAMES:
        (page,) = lay_out_recording(setup, "W" * 100, A4)
        check_page(page, A4)


def test_the_words_in_a_drawing_follow_a_change_of_language(request):
    request.addfinalizer(lambda: install_language(ENGLISH))
    sheet, drawn = make_worksheet(VARIANTS["nim"].set_up(), Difficulty.EASY, Random(1)), []
    for language in (ENGLISH, "zh_CN"):
        install_language(language)
        *_, last = (each for each in lay_out(sheet, "", size_of(Paper.A4))[0] if isinstance(each, Figure))
        drawn.append(last.image())
    assert drawn[0] != drawn[1]
