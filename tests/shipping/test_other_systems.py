"""What differs on other people's machines: line ends, pipes and locales."""

import os
import shutil
import subprocess
import sys

import pytest

from build_scripts.freezing import AWKWARD_NAME
from build_scripts.project import ROOT

# Without these, Python quietly turns the C locale into UTF-8.
ASCII = {"PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
SETTINGS = {
    "cp1252 pipe": {"PYTHONIOENCODING": "cp1252"},
    "C": {"LC_ALL": "C", **ASCII},
    "POSIX": {"LC_ALL": "POSIX", **ASCII},
    "Latin-1": {"LC_ALL": "de_DE.ISO-8859-1"},
}


@pytest.fixture(params=SETTINGS)
def python(request, tmp_path):
    settings = SETTINGS[request.param]
    if request.param == "Latin-1":
        if not os.access("/usr/share/i18n/locales/de_DE", os.R_OK):
            pytest.skip("needs glibc's locale sources")
        command = ["localedef", "-i", "de_DE", "-f", "ISO-8859-1", tmp_path / settings["LC_ALL"]]
        subprocess.run(command, check=True)
        settings = {**settings, "LOCPATH": str(tmp_path)}

    def output(*arguments):
        return subprocess.check_output([sys.executable, *arguments], cwd=ROOT, env=os.environ | settings)

    return output


def test_the_build_names_chinese_folders_and_prints_utf_8(python, tmp_path):
    script = """
import pathlib, sys
from build_scripts import freezing, project
pathlib.Path(sys.argv[1], freezing.AWKWARD_FOLDER).mkdir()
project.require(True, freezing.AWKWARD_NAME)
project.run(sys.executable, "-S", "-c", "pass", freezing.AWKWARD_FOLDER)
"""
    assert python("-c", script, tmp_path).decode().splitlines()[0] == f"ok: {AWKWARD_NAME}"
    assert AWKWARD_NAME.encode() in os.listdir(os.fsencode(tmp_path))  # noqa: PTH208


def test_the_command_line_answers(python):
    answer = python(ROOT / "build_scripts/launch_cli.py", "solve", "21", "--take", "1-3")
    assert b"take 1" in answer.lower()


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_windows_checkout_has_the_same_bytes(tmp_path):
    files = {
        "tests/fixtures/unix.laststone": b"{\n}\n",
        "tests/fixtures/notepad.laststone": b"{\r\n}\r\n",
        ".ci/run": b"#!/bin/sh\ntrue\n",
        "icon.png": (ROOT / "resources/icons/laststone.png").read_bytes(),
    }
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    outside_any_repository = {name: value for name, value in os.environ.items() if name[:4] != "GIT_"}
    for words in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=out/"]):
        command = ["git", "-c", "core.autocrlf=true", *words]
        subprocess.run(command, cwd=tmp_path, env=outside_any_repository, check=True)
    assert {name: (tmp_path / "out" / name).read_bytes() for name in files} == files
