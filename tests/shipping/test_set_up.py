import subprocess
import sys

import pytest

from build_scripts import system_packages
from build_scripts.project import SCRIPTS
from build_scripts.system_packages import Need, advice, font, library, program, provide

ABSENT = library("liblaststone-absent.so.7", "libabsent7", "absent")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system packages")


def tasks(*arguments):
    # -S hides every installed package, as on a new machine.
    return subprocess.run(
        [sys.executable, "-S", SCRIPTS / "tasks.py", *arguments], capture_output=True, text=True
    )


def test_help_needs_only_the_standard_library():
    result = tasks("--help")
    assert result.returncode == 0
    assert {"run", "test", "lint", "benchmark", "cli"} <= set(result.stdout.split())


def test_an_unknown_task_is_refused_with_the_list():
    result = tasks("fly")
    assert (result.returncode, result.stdout) == (2, "")
    assert "open the window" in result.stderr


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get update && sudo apt-get install -y --no-install-recommends libabsent7"),
        ("dnf", "sudo dnf install -y 'liblaststone-absent.so.7()(64bit)'"),
        ("pacman", "sudo pacman -S --needed --noconfirm absent"),
    ],
)
def test_advice_is_a_command_to_paste(manager, command):
    assert advice([ABSENT], manager).splitlines()[-1].strip() == command


def test_advice_names_what_it_has_no_package_for():
    assert advice([ABSENT, program("Xvfb", "xvfb")], "dnf").endswith("packages that hold Xvfb.")


@pytest.fixture
def commands(monkeypatch):
    """A Debian system, whose commands are listed and not run."""
    called = []
    monkeypatch.setattr(system_packages.shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(system_packages.subprocess, "call", lambda command, **_: called.append(command))
    return called


@on_linux
def test_root_installs_only_what_is_missing(commands, monkeypatch):
    monkeypatch.setattr(system_packages.os, "geteuid", lambda: 0)
    provide([library("libc.so.6", "libc6", "glibc"), Need("thing", lambda: commands, {"apt-get": "thing"})])
    assert commands[-1][-2:] == ["--no-install-recommends", "thing"]


@on_linux
def test_another_user_is_told_the_command(commands, monkeypatch):
    monkeypatch.setattr(system_packages.os, "geteuid", lambda: 1000)
    with pytest.raises(SystemExit, match=r"sudo apt-get install .* libabsent7"):
        provide([ABSENT])
    assert commands == []


@on_linux
def test_a_missing_font_only_warns(commands, monkeypatch, capsys):
    monkeypatch.setattr(system_packages.os, "geteuid", lambda: 1000)
    provide([font("absent.ttf", "fonts-absent")])
    assert "fonts-absent" in capsys.readouterr().err
