import plistlib
import re
import sys
from importlib.metadata import distribution
from types import SimpleNamespace

import pytest

from build_scripts import build, macos, project
from build_scripts.project import ROOT


@pytest.fixture
def plist_for(monkeypatch):
    """Each file's name is the version that it is marked for."""
    reader = SimpleNamespace(macosx_version_min=lambda name: tuple(map(int, name.split("."))))
    monkeypatch.setitem(sys.modules, "PyInstaller.utils.osx", reader)

    def plist(*versions):
        files = [("notes.txt", "not a binary", "DATA"), *(("x", name, "BINARY") for name in versions)]
        return plistlib.loads(plistlib.dumps(macos.info_plist(files)))

    return plist


def test_the_application_opens_the_type_that_it_declares(plist_for):
    plist = plist_for("11.0.0")
    [opened], [declared] = plist["CFBundleDocumentTypes"], plist["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["laststone"]


def test_the_most_demanding_binary_sets_the_oldest_macos(plist_for):
    assert plist_for("10.9.0", "10.15.0", "10.13.0")["LSMinimumSystemVersion"] == "10.15.0"


def test_a_binary_that_needs_more_than_the_manual_says_fails_the_build(plist_for):
    with pytest.raises(SystemExit, match=rf"need {macos.PROMISED_MACOS}\.1"):
        plist_for("11.0.0", f"{macos.PROMISED_MACOS}.1.0")


@pytest.mark.parametrize("page", ["installing.md", "building.md"])
def test_the_manual_names_that_version(page):
    named = re.findall(r"macOS (\d+)", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    assert set(named) == {str(macos.PROMISED_MACOS)}


def test_a_broken_signature_fails_the_build(monkeypatch):
    def stop(_words, *, cwd, env):
        given.update(env)
        return 1

    given = {}
    monkeypatch.setattr(build, "SYSTEM", "macos")
    monkeypatch.setattr(build, "emptied", lambda folder: folder)
    monkeypatch.setattr(project.subprocess, "call", stop)
    with pytest.raises(SystemExit):
        build.build_bundle()
    source = (
        distribution("pyinstaller").locate_file("PyInstaller/building/osx.py").read_text(encoding="utf-8")
    )
    for name in ("PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR", "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE"):
        assert given[name] == "1"
        assert name in source


@pytest.fixture
def hdiutil_statuses(monkeypatch):
    statuses = []
    monkeypatch.setattr(project.subprocess, "call", lambda *_, **__: statuses.pop(0))
    monkeypatch.setattr(macos.time, "sleep", lambda _: None)
    return statuses


def test_a_busy_hdiutil_is_tried_until_it_works(hdiutil_statuses):
    hdiutil_statuses += [1, 1, 0, 1]
    macos._hdiutil("create")
    assert hdiutil_statuses == [1]


def test_an_hdiutil_that_never_works_fails_the_build(hdiutil_statuses):
    hdiutil_statuses += [1] * 5
    with pytest.raises(SystemExit, match="hdiutil failed"):
        macos._hdiutil("create")
    assert hdiutil_statuses == []
