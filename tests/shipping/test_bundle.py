import ast
import hashlib
import importlib.util
import platform
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import numpy
import pytest

from build_scripts import bundle_contents as contents
from build_scripts import linux
from build_scripts.freezing import check_contents
from build_scripts.project import ROOT, VERSION
from build_scripts.release_files import write_checksums


@pytest.mark.parametrize(
    "place",
    [
        "PySide6/Qt/lib/libQt6VirtualKeyboard.so.6",
        "PySide6/Qt/lib/libQt6WaylandCompositor.so.6",
        "PySide6/Qt/lib/QtCharts.framework/Versions/A/Resources/Info.plist",
        "PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so",
        "PySide6/Qt/qml/QtQuick/qmldir",
        "PySide6/QtNetwork.abi3.so",
        "PySide6/Qt/translations/designer_de.qm",
        r"PySide6\Qt6Quick3D.dll",
        r"PySide6\Qt63DCore.dll",
        r"PySide6\plugins\tls\qschannelbackend.dll",
        r"PySide6\opengl32sw.dll",
        "laststone-1.0.dist-info/direct_url.json",
        "icuuc.dll",
        "libreadline.so.8",
        "libstdc++.so.6",
    ],
)
def test_what_is_left_out(place):
    assert contents.pruned([(place, "source", "BINARY")]) == []


@pytest.mark.parametrize(
    "place",
    [
        "PySide6/Qt/lib/libQt6DBus.so.6",
        "PySide6/Qt/lib/libicuuc.so.73",
        "PySide6/Qt/lib/QtSvg.framework/Versions/A/QtSvg",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so",
        "PySide6/Qt/translations/qtbase_zh_CN.qm",
        r"PySide6\QtPrintSupport.pyd",
        r"PySide6\plugins\platforms\qwindows.dll",
        "laststone/resources/translations/laststone_zh_CN.qm",
        "laststone/resources/licences/Qt components.txt",
        "libpython3.14.so.1.0",
        "libxcb-cursor.so.0",
        "VCRUNTIME140.dll",
    ],
)
def test_what_is_kept(place):
    assert contents.pruned([(place, "source", "BINARY")]) == [(place, "source", "BINARY")]


def test_a_link_goes_with_its_target():
    names = ("libQt6Core.so.6", "libQt6Qml.so.6")
    links = [(name, f"PySide6/Qt/lib/{name}", "SYMLINK") for name in names]
    assert contents.pruned(links) == links[:1]


def test_a_bundle_with_a_gpl_only_module_fails_the_build(tmp_path):
    (tmp_path / "Qt6Charts.dll").touch()
    with pytest.raises(SystemExit, match="Qt6Charts"):
        check_contents(tmp_path)


def test_the_window_imports_only_bundled_parts_of_qt():
    imported = {
        node.module.removeprefix("PySide6.Qt")
        for file in (ROOT / "gui").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("PySide6.")
    }
    assert {"Widgets"} <= imported <= set(contents.QT_MODULES)


def test_every_module_and_resource_is_both_installed_and_bundled():
    modules = contents.program_modules()
    assert "laststone.gui.self_test.runner" in modules
    assert all(importlib.util.find_spec(name) for name in modules)
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]
    patterns = settings["package-data"]["laststone.resources"]
    in_a_wheel = {file for pattern in patterns for file in (ROOT / "resources").glob(pattern)}
    bundled = {Path(file) for file, _ in contents.program_data()}
    assert ROOT / "resources" / "style.qss" in bundled
    assert bundled <= in_a_wheel


@pytest.mark.parametrize(
    ("name", "part", "licence"),
    [
        ("Qt components", "Emoji Segmenter", "Apache-2.0"),
        ("Qt components", "Apache Tika", "Apache-2.0"),
        ("Qt components", "D3D12 Memory Allocator", "Qt components"),
        ("Python components", "libmpdec", "Python components"),
        ("Notice", "libquadmath", "LGPL-2.1"),
    ],
)
def test_the_libraries_inside_libraries_have_their_notices(name, part, licence):
    folder = ROOT / "resources/licences"
    assert part in (folder / f"{name}.txt").read_text(encoding="utf-8")
    assert "WARRANT" in (folder / f"{licence}.txt").read_text(encoding="utf-8")


def test_the_workflow_has_no_action_that_needs_node_20():
    first_on_node_24 = {"checkout": 5, "setup-python": 6, "upload-artifact": 6, "download-artifact": 7}
    workflow = (ROOT / ".github/workflows/build.yml").read_text(encoding="utf-8")
    used = re.findall(r"uses: (?:actions/)?(\S+)@v(\d+)", workflow)
    assert used
    assert all(int(version) >= first_on_node_24[action] for action, version in used)


@pytest.mark.skipif(platform.machine().lower() not in ("x86_64", "amd64"), reason="another kind of processor")
def test_the_manual_names_the_processor_that_numpy_needs():
    [level] = numpy.show_config("dicts")["SIMD Extensions"]["baseline"]
    assert level.lower().replace("x86_", "x86-64-") in (ROOT / "docs/installing.md").read_text(
        encoding="utf-8"
    )


def test_checksums_cover_the_files_to_hand_out(tmp_path):
    for name in ("a.tar.xz", "b.exe", "notes.txt"):
        (tmp_path / name).write_text(name)
    write_checksums(tmp_path)
    lines = [f"{hashlib.sha256(name.encode()).hexdigest()}  {name}\n" for name in ("a.tar.xz", "b.exe")]
    assert (tmp_path / "SHA256SUMS").read_bytes() == "".join(lines).encode()


@pytest.mark.skipif(not (shutil.which("dpkg-deb") and shutil.which("objdump")), reason="needs Debian's tools")
def test_a_deb_is_readable_by_all_and_names_its_version_and_licences(tmp_path):
    bundle, root, deb = tmp_path / "bundle", tmp_path / "root", tmp_path / "test.deb"
    bundle.mkdir(mode=0o700)
    for name in ("laststone", "laststone-cli"):
        (bundle / name).touch(mode=0o700)
    shutil.copy(shutil.which("objdump"), bundle / "libsample.so.1")
    licences = ROOT / "resources/licences"
    shutil.copytree(licences, bundle / "_internal/laststone/resources/licences")
    linux.lay_out_deb(bundle, root)
    subprocess.run(["dpkg-deb", "--root-owner-group", "--build", root, deb], check=True)
    fields = subprocess.check_output(["dpkg-deb", "--field", deb, "Version", "Depends"], text=True)
    assert fields.startswith(f"Version: {VERSION}\nDepends: libc6 (>= 2.")
    assert (root / "usr/bin/laststone").stat().st_mode & 0o777 == 0o755
    assert (root / "usr/lib/laststone").stat().st_mode & 0o777 == 0o755
    notice = (root / "usr/share/doc/laststone/copyright").read_text(encoding="utf-8")
    assert notice.splitlines()[1] == "Notice"
    assert all(file.read_text(encoding="utf-8") in notice for file in licences.iterdir())
