from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel

from laststone.engine.core.settings import Setting
from laststone.engine.formats.saved_game import read_game
from laststone.engine.lessons.lesson_file import read_lesson, stage_from, write_lesson
from laststone.engine.lessons.path import CHAPTERS
from laststone.engine.lessons.stage import Lesson, Stage, Task
from laststone.engine.play.match import Aid, Seat
from laststone.engine.play.opponents import Level
from laststone.gui.practise.path.endings import SummaryPage
from laststone.gui.self_test.pupil import answer_rightly, open_stage, say_the_rule, win_stage
from laststone.gui.self_test.teaching import open_practise
from laststone.gui.shell import documents
from laststone.gui.worksheet import printing, summary
from laststone.gui.worksheet.output import size_of, usual_paper
from laststone.gui.worksheet.typesetting import Text
from tests.engine.lessons.test_lesson_file import DATA, LESSON
from tests.gui.practise.pupil import answer_box, pick, said
from tests.gui.practise.test_path import assert_tab_reaches_all_by_name
from tests.gui.practise.test_pupils import give_name
from tests.gui.storage.test_storage import CONTROL, VERSION_1, problem
from tests.paths import FIXTURES

MARKUP = "<b>A&B</b> {title} %1 <img src=x>"


@pytest.fixture
def file(tmp_path, monkeypatch):
    """What the file dialogs answer."""
    path = tmp_path / "class 4.laststone"
    monkeypatch.setattr(documents, "ask_where_to_save", lambda *_: path)
    monkeypatch.setattr(documents, "ask_what_to_open", lambda *_: path)
    return path


def words_on(pages):
    return [item.words for page in pages for item in page if isinstance(item, Text)]


def test_a_lesson_is_built_tried_saved_opened_finished_and_printed(
    driver, launch, file, tmp_path, monkeypatch
):
    driver.start("bash", pile="15", k="4")
    tab = open_practise(driver)
    driver.window.show_practise().show_builder()
    builder = tab.builder
    for task in list(Task)[:5]:
        pick(builder.add, str(task.title))
    driver.click(builder.up)
    driver.retype(builder.title, "Fives")
    driver.retype(builder.form.title, "Tell me")
    driver.click(builder.aids[Aid.HINTS], QPoint(8, 8))
    assert_tab_reaches_all_by_name(driver)
    driver.click(builder.trial)
    win_stage(driver, open_stage(driver, tab, 0))
    assert tab.pupils.pupil.scores == {}
    tab.show_map()
    driver.click(tab.map_page.leave)
    driver.click(builder.save_button)
    lesson = read_lesson(file.read_bytes())
    assert [stage.task for stage in lesson.stages] == [
        Task.BEAT,
        Task.CHOOSE,
        Task.FIND,
        Task.RULE,
        Task.MARK,
    ]
    assert (lesson.stages[0].setup.start, lesson.stages[0].starter) == ((15,), Seat.AWAY)
    assert lesson.hidden == {Aid.HINTS, Aid.MARKS, Aid.ANSWERS}

    pupil = launch(tmp_path / "another computer")
    pupil.hurry()
    # As a double click does.
    pupil.window.documents.open_argument(str(file))
    tab = pupil.window.tab_in_view
    open_stage(pupil, tab, 0)
    for index in range(5):
        page = tab.page
        assert not page.view.hint_button.isVisible()
        if index == 2:
            pupil.click(page.view.skip)
        else:
            win_stage(pupil, page)
            pupil.click(page.celebration.go_on)
    assert_tab_reaches_all_by_name(pupil)
    give_name(pupil, tab, "Type my name…", "Foxes")
    assert (tab.page.pupil.text(), tab.page.total.text()) == ("Foxes", "12 of 15 stars")
    printed = []
    monkeypatch.setattr(printing, "ask_how_to_print", lambda *_: True)
    monkeypatch.setattr(printing, "print_pages", lambda _, pages, paper, **__: printed.extend(pages) or True)
    pupil.click(tab.page.print)
    assert len(printed) == 1
    assert {"Fives", "Name: Foxes", "12 of 15 stars", "4. Tell me", "0 of 3 stars · Not yet"} < set(
        words_on(printed)
    )


def test_a_chapter_is_a_starting_point_and_unsaved_work_is_asked_about(driver, tab, file):
    driver.window.show_practise().show_builder()
    builder = tab.builder
    pick(builder.start_from, "Traps")
    driver.retype(builder.form.game.inputs[Setting.PILE], "9")
    driver.press(Qt.Key.Key_S, CONTROL)
    stages = read_lesson(file.read_bytes()).stages
    assert [stage.setup.start for stage in stages] == [
        (9,),
        *(each.setup.start for each in CHAPTERS[1].stages[1:]),
    ]
    driver.retype(builder.title, "Ours")
    for give_up in (lambda: pick(builder.start_from, "Nim"), driver.window.close):
        give_up()
        assert "has not been saved" in answer_box(driver, "Cancel")
        assert (builder.lesson.title, driver.window.isVisible()) == ("Ours", True)
    driver.window.close()
    answer_box(driver, "Save…")
    assert (read_lesson(file.read_bytes()).title, driver.window.isVisible()) == ("Ours", False)


def test_a_mistake_stops_the_save_and_a_doubtful_stage_is_named(driver, tab, file):
    driver.window.show_practise().show_builder()
    builder = tab.builder
    pick(builder.add, "Beat an opponent")
    driver.retype(builder.form.game.inputs[Setting.PILE], "ten")
    driver.click(builder.save_button)
    assert (file.exists(), builder.status.text()) == (False, "First mend the mistake in the stage.")
    driver.retype(builder.form.game.inputs[Setting.PILE], "10")
    driver.choose(builder.form.starter, Seat.AWAY)
    driver.click(builder.save_button)
    assert "cannot win" in builder.form.problem.text()
    assert builder.status.text().endswith("Stage 1 needs a look.")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (DATA[:-40], "cut short at line"),
        (DATA.replace(b'"version": 2', b'"version": 4'), "newer Last Stone"),
        (DATA.replace(b'"rule"', b'"sing"'), "Stage 5: “sing”"),
    ],
    ids=["cut short", "too new", "last stage damaged"],
)
def test_a_refused_lesson_says_why_and_changes_nothing(driver, tab, file, data, cause):
    driver.window.documents.open_file(LESSON)
    page = open_stage(driver, tab, 1)
    file.write_bytes(data)
    driver.window.documents.choose_and_open()
    assert cause in problem(driver)
    assert (tab.page, tab.lesson, file.read_bytes()) == (page, read_lesson(DATA), data)


def test_a_teachers_text_stays_text_on_screen_and_on_paper(driver, tab, file):
    stage = stage_from(Task.MARK, "LS1:bash:9:2:easy", MARKUP, MARKUP)
    file.write_bytes(write_lesson(Lesson(MARKUP, MARKUP, (stage,))))

    def count_shown():
        labels = [each for each in tab.findChildren(QLabel) if each.isVisible() and MARKUP in each.text()]
        assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
        return len(labels)

    driver.window.documents.choose_and_open()
    assert count_shown() == 4
    page = open_stage(driver, tab, 0)
    assert count_shown() == 1
    driver.click(page.view.skip)
    assert (type(tab.page), count_shown()) == (SummaryPage, 2)
    paper = words_on(summary.lay_out_summary(tab.lesson, tab.pupils.pupil, size_of(usual_paper())))
    assert {MARKUP, f"1. {MARKUP}"} < set(paper)
    driver.click(tab.page.back)
    driver.window.menus.edit_lesson.trigger()
    assert tab.builder.title.text() == tab.builder.form.instruction.text() == MARKUP


@pytest.mark.parametrize("aid", Aid)
def test_an_aid_is_off_in_every_tab_until_the_lesson_is_closed(driver, tab, file, aid):
    window = driver.window
    file.write_bytes(write_lesson(replace(read_lesson(DATA), hidden=frozenset({aid}))))

    def offered():
        return {
            Aid.HINTS: window.play.commands.hint.isEnabled() or not window.play.hint.isHidden(),
            Aid.REASONS: not window.play.why.isHidden(),
            Aid.MARKS: not window.play.switch.isHidden(),
            Aid.EXPLORE: window.header.tabs[1].isVisible(),
            Aid.ANSWERS: window.menus.answer_givers.isEnabled() or aid is Aid.EXPLORE,
        }

    window.documents.open_file(file)
    assert [each for each, is_on in offered().items() if not is_on] == [aid]
    view = open_stage(driver, tab, 0).view
    assert (view.hint in view.actions(), view.marks.isVisible()) == (
        aid is not Aid.HINTS,
        aid is not Aid.MARKS,
    )
    driver.press(Qt.Key.Key_Escape)
    driver.click(tab.map_page.leave)
    assert all(offered().values())


def test_an_old_class_file_opens_as_a_lesson_that_begins_at_once(driver, tab):
    window = driver.window
    window.documents.open_file(VERSION_1 / "class.laststone")
    match = tab.page.view.game.match
    assert (match.game.position, match.players.computer) == ((100,), Level.PERFECT)
    assert [each.text() for each in tab.page.view.tools.values()] == ["Undo", "Redo"]
    assert [each.isVisible() for each in window.header.tabs] == [True, False, True]


def test_an_old_class_game_that_a_pupil_saved_keeps_its_moves_names_and_score(driver, tab):
    path = FIXTURES / "version-2" / "class-game-under-way.laststone"
    driver.window.documents.open_file(path)
    assert tab.page.view.game.match == read_game(path.read_bytes())
    assert tab.page.view.game.match.players.names == ("Reds", "Blues")


def test_a_lesson_is_reopened_at_its_stage_even_if_its_file_is_gone(launch, file):
    file.write_bytes(DATA)
    driver = launch()
    driver.window.documents.open_file(file)
    open_stage(driver, driver.window.tab_in_view, 2)
    driver.window.close()
    file.unlink()
    driver = launch()
    tab = driver.window.tab_in_view
    assert (tab.lesson, tab.page.view.stage.task) == (read_lesson(DATA), Task.MARK)
    driver.click(tab.page.view.back)
    driver.click(tab.map_page.leave)
    driver.window.show_tab(1)
    driver.window.close()
    window = launch().window
    assert (window.header.current, window.show_practise().lesson) == (1, CHAPTERS[0])


def test_a_friend_is_played_a_rule_is_explained_and_a_final_check_is_gone_through(driver, tab):
    driver.window.documents.open_file(FIXTURES / "version-3" / "lesson-with-a-final-check.laststone")
    view = open_stage(driver, tab, 0).view
    driver.type_keys("23")
    assert (view.game.match.winner, view.work.stars) == (Seat.AWAY, 1)
    driver.click(view.skip)
    view = tab.page.view
    say_the_rule(driver, view)
    while view.arena.isVisible():
        answer_rightly(driver, view.arena)
    assert said(view).startswith("Why does your rule work?")
    driver.type_keys("each round takes 4")
    driver.press(Qt.Key.Key_Escape)
    assert tab.pupils.pupil.score(tab.lesson, 1).first.why == "each round takes 4"
    view = open_stage(driver, tab, 2).view
    for _ in range(5):
        assert not view.hint_button.isVisible()
        assert view.skip.isVisible()
        assert not view.dots.missed
        driver.type_keys("2")
    assert view.dots.missed == [index for index, each in enumerate(view.check.dealt) if each.start[0] % 4]
    assert not view.skip.isVisible()
    wrong = sum(bool(each.start[0] % 4) for each in view.check.dealt)
    for _ in range(wrong):
        assert said(view).startswith("Here you could start and win.")
        driver.press(Qt.Key.Key_Return)
    assert tab.page.celebration.title.text() == f"{5 - wrong} of 5 right"
    driver.click(tab.page.celebration.back)
    assert tab.map_page.total.text() == "5 of 7 stars"


def test_a_stage_too_large_to_work_out_says_so_and_the_rest_can_be_played(driver, tab, file):
    huge = stage_from(Task.BEAT, "LS1:subtract-a-square:1000000000000000005:easy")
    file.write_bytes(write_lesson(Lesson(stages=(huge, CHAPTERS[1].stages[2]))))
    driver.window.documents.choose_and_open()
    assert "too large" in tab.map_page.map.about.text()
    driver.click(tab.map_page.map.skip)
    win_stage(driver, open_stage(driver, tab, 1))
    assert tab.pupils.pupil.stars_in(tab.lesson) == 3


def test_answers_that_were_revealed_in_explore_go_when_a_lesson_hides_them(driver):
    driver.window.show_tab(1)
    explore = driver.window.tab_in_view.controller
    explore.reveal(True)
    assert explore.snapshot.revealed
    driver.window.documents.open_file(LESSON)
    assert not explore.snapshot.revealed


def test_no_other_tab_gives_answers_away_while_a_final_check_is_under_way(driver):
    window, stage = driver.window, Stage(Task.CHECK, driver.match.setup)
    tab = open_practise(driver)
    tab.open_lesson(read_lesson(write_lesson(Lesson("Check", stages=(stage,)))))
    driver.wait_until(lambda: tab.lesson.title == "Check", "the lesson opens")
    assert window.controller.snapshot.allows(Aid.REASONS)
    open_stage(driver, tab, 0)
    tab.show_map()
    assert not any(map(window.controller.snapshot.allows, (Aid.REASONS, Aid.HINTS, Aid.MARKS)))
    assert window.header.tabs[1].isHidden()
    win_stage(driver, open_stage(driver, tab, 0))
    assert window.controller.snapshot.allows(Aid.REASONS)
