import os
import sys

import pytest

from laststone.engine.core.errors import InputError
from laststone.engine.lessons.lesson_file import write_lesson
from laststone.engine.lessons.results import gathering
from laststone.engine.lessons.results.class_results import ClassResults
from laststone.engine.lessons.results.gathering import gather
from laststone.engine.lessons.results.result_file import MAX_RESULT_BYTES, write_result
from laststone.engine.lessons.work import Work
from tests.engine.lessons.results.classroom import TRAPS, hand_in_to, lesson_of, result_with

LI = result_with("李明", {0: Work(seed=1, stars=3)})
TEXT = write_result(LI).decode()


def table_of(*paths):
    return ClassResults().with_files(gather(paths))


@pytest.mark.parametrize(
    "name", ["a (2).laststone", "A.LASTSTONE", "a.laststone.txt", "a.json", "a", "week 1/李明/a.laststone"]
)
def test_a_result_is_found_under_any_name(tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text(TEXT)
    assert gather([tmp_path]) == (((name, LI),), (), ())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252", "gbk"])
def test_a_result_that_notepad_saved_again_is_the_same(tmp_path, encoding):
    (path := tmp_path / "a.laststone").write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    assert gather([path]).results == (("a.laststone", LI),)


def test_each_bad_file_is_named_with_its_cause_and_the_rest_are_kept(tmp_path):
    hand_in_to(tmp_path, [LI, result_with("Pair 1", {})])
    files = {
        "cut.laststone": TEXT[:300].encode(),
        "empty.laststone": b"",
        "huge.laststone": b" " * MAX_RESULT_BYTES + TEXT.encode(),
        "new.laststone": TEXT.replace('"version": 3', '"version": 99', 1).encode(),
        "no name.laststone": TEXT.replace('"name"', '"nom"').encode(),
        "other.laststone": write_result(result_with("Pair 2", {}, lesson_of("Race", TRAPS.stages))),
        "shorter.laststone": write_result(result_with("Pair 3", {}, lesson_of("Traps", TRAPS.stages[:2]))),
        "Traps.laststone": write_lesson(TRAPS),
        "photo.jpg": b"\xff\xd8" * MAX_RESULT_BYTES,
        "._cut.laststone": b"\0\5",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    table = table_of(tmp_path, tmp_path / "gone.laststone")
    assert [row.name for row in table.rows] == ["Pair 1", "李明"]
    causes = {
        "cut": "damaged or cut short",
        "empty": "damaged or cut short",
        "huge": "limit of 1 MiB",
        "new": "newer Last Stone",
        "no name": "“name” is missing",
        "gone": "could not be read",
        "other": "another lesson, “Race”",
        "shorter": "same title, but other stages",
    }
    *notes, others = map(str, table.notes)
    for note, (name, cause) in zip(notes, causes.items(), strict=True):
        assert note.startswith(f"“{name}.laststone” was left out.")
        assert cause in note
    assert others == "Not results, and passed over: Traps.laststone, photo.jpg"


def test_a_file_that_is_mended_and_added_is_no_longer_listed(tmp_path):
    (path := tmp_path / "a.laststone").write_text(TEXT[:50])
    table = table_of(path).with_files(gather([path]))
    assert len(table.notes) == 1
    path.write_text(TEXT)
    assert table.with_files(gather([path])).notes == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such pipes or links")
def test_a_pipe_or_a_link_in_a_circle_holds_nothing_up(tmp_path):
    hand_in_to(tmp_path, [LI])
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "again").symlink_to(tmp_path)
    assert len(gather([tmp_path]).results) == 1


def test_too_large_a_folder_is_refused_before_anything_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(gathering, "MAX_FILES", 3)
    hand_in_to(tmp_path, [result_with(name, {}) for name in "abcd"])
    with pytest.raises(InputError, match="more than 3 files"):
        gather([tmp_path], progress=pytest.fail)
