import json
import shutil

import pytest
from PySide6.QtCore import Qt

from laststone.engine.exercises.progress import Record
from laststone.engine.lessons.work import Work
from laststone.gui.practise.pupil_button import NameDialog
from laststone.gui.self_test.pupil import win_stage
from laststone.gui.self_test.teaching import open_practise
from tests.gui.practise.pupil import answer_box, pick, win
from tests.gui.storage.test_storage import VERSION_1


def give_name(driver, tab, entry, name):
    pick(tab.pupil_button, entry)
    (dialog,) = (each for each in driver.window.findChildren(NameDialog) if each.isVisible())
    driver.retype(dialog.field, name)
    driver.click(dialog.ok)
    return dialog


def stars(pupil):
    return {key: score.stars for key, score in pupil.scores.items()}


def hurried(launch):
    driver = launch()
    driver.hurry()
    return driver, open_practise(driver)


def test_each_pupil_has_stars_and_practice_of_their_own_after_a_restart_too(launch):
    driver, tab = hurried(launch)
    win(driver, tab, 2, 3)
    tab.show_free_practice()
    win_stage(driver, tab.free.page)
    tab.show_map()
    give_name(driver, tab, "Type my name…", "<b>A&B")
    refusing = give_name(driver, tab, "Somebody new…", "<B>a&b")
    assert "called <B>a&b already" in refusing.error.text()
    assert refusing.error.textFormat() == Qt.TextFormat.PlainText
    refusing.close()
    give_name(driver, tab, "Somebody new…", "Foxes")
    assert (tab.map_page.total.text(), tab.lesson.id, tab.free.progress.games) == (
        "0 of 126 stars",
        "first-stones",
        (),
    )
    driver.window.close()

    driver, tab = hurried(launch)
    assert tab.pupils.pupil.name == "Foxes"
    pick(tab.pupil_button, "<b>A&&B")
    assert (tab.map_page.total.text(), tab.lesson.id) == ("3 of 126 stars", "traps")
    assert tab.free.record.answered == 3
    for choice, names in (("Cancel", ["<b>A&B", "Foxes"]), ("Remove", ["Foxes"])):
        pick(tab.pupil_button, "Remove this pupil…")
        answer_box(driver, choice)
        assert [each.name for each in tab.pupils.register.pupils] == names


def test_two_windows_lose_no_star_and_no_pupil(launch):
    first, second = hurried(launch), hurried(launch)
    win(*first, 2, 3)
    win(*second, 4, 3)
    win(*second, 2, 3)
    give_name(*first, "Somebody new…", "Foxes")
    win(*second, 5, 3)
    win(*first, 3, 3)
    one, other = hurried(launch)[1].pupils.register.pupils
    assert stars(one) == {"traps/3": 3, "poison/3": 3, "long-jump/3": 3}
    assert (other.name, stars(other)) == ("Foxes", {"race/3": 3})


def test_the_first_releases_progress_is_shown_and_kept_beside_new_stars(launch, data_path):
    data_path.mkdir()
    file = shutil.copy(VERSION_1 / "progress-of-six-games.json", data_path / "progress.json")
    old = json.loads(file.read_text())
    driver, tab = hurried(launch)
    assert tab.free.record == Record(1, 2)
    assert json.loads(file.read_text()) == old
    win(driver, tab, 2, 3)
    (pupil,) = json.loads(file.read_text())["pupils"]
    assert (pupil["games"], pupil["stages"]["traps/3"]["stars"]) == (old["games"], 3)


def test_damaged_progress_is_set_aside_and_the_path_goes_on(launch, data_path):
    data_path.mkdir()
    (data_path / "progress.json").write_text(damaged := '{"version": 2, "pupils": []}')
    driver, tab = hurried(launch)
    win(driver, tab, 2, 3)
    assert [each.read_text() for each in data_path.glob("progress*.damaged")] == [damaged]
    assert tab.map_page.total.text() == "3 of 126 stars"


def test_forgetting_everything_forgets_the_pupils(driver, tab, data_path):
    give_name(driver, tab, "Type my name…", "Foxes")
    win(driver, tab, 2, 3)
    driver.window.forget_everything()
    pupil = open_practise(driver).pupils.pupil
    assert (pupil.name, pupil.scores, (data_path / "progress.json").exists()) == ("", {}, False)


@pytest.mark.parametrize("second_way", ["Type my name…", "Somebody new…"])
@pytest.mark.parametrize("first_way", ["Type my name…", "Somebody new…"])
def test_a_name_given_in_a_second_window_takes_nothing_from_the_first(launch, first_way, second_way):
    (first, owls), (second, foxes) = hurried(launch), hurried(launch)
    pick(foxes.pupil_button, second_way)
    dialog = second.window.findChild(NameDialog)
    give_name(first, owls, first_way, "Owls")
    owls.pupils.keep_work("traps/3", Work(stars=3))
    second.retype(dialog.field, "owls")
    second.click(dialog.ok)
    assert "already" in dialog.error.text()
    second.retype(dialog.field, "Foxes")
    second.click(dialog.ok)
    foxes.pupils.keep_work("race/3", Work(stars=1))
    assert [(each.name, stars(each)) for each in foxes.pupils.register.pupils] == [
        ("Owls", {"traps/3": 3}),
        ("Foxes", {"race/3": 1}),
    ]


def test_a_nameless_pupil_does_not_become_the_one_who_is_named_in_another_window(launch):
    (_, owls), (_, nameless) = hurried(launch), hurried(launch)
    owls.pupils.keep_work("traps/3", Work(stars=3))
    owls.pupils.rename("Owls")
    nameless.pupils.keep_work("race/3", Work(stars=1))
    assert (nameless.pupils.pupil.name, list(nameless.pupils.pupil.scores)) == ("", ["race/3"])
    nameless.pupils.remove()
    assert [(each.name, list(each.scores)) for each in nameless.pupils.register.pupils] == [
        ("Owls", ["traps/3"])
    ]
