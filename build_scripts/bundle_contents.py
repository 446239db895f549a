"""What goes into a bundle. Qt is chosen by allow-list, since its wheel also holds GPL-only modules."""

import re
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath

from build_scripts.project import ROOT

QT_MODULES = ("Core", "Gui", "Widgets", "PrintSupport", "Svg", "Test")
"""The parts of PySide6 that the program may import. Each one here and below is under the LGPL."""
_QT_LIBRARIES = (*QT_MODULES, "DBus", "WaylandClient", "XcbQpa")
_QT_PLUGINS = {
    "iconengines": ("qsvgicon",),
    "imageformats": ("qsvg",),
    "platforminputcontexts": ("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    "platforms": ("qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"),
    "platformthemes": ("qgtk3", "qxdgdesktopportal"),
    "printsupport": ("cupsprintersupport",),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
}
QT_SOURCE_PARTS = ("qtbase", "qtsvg", "qttranslations", "qtwayland")
"""The archives of Qt's source that hold all of the above, and Qt's own translations."""
# What a Linux desktop may lack. Its own GLib, fontconfig, D-Bus and GTK suit its settings better than ours.
_LINUX_LIBRARIES = re.compile(
    r"lib(python3[.\d]*|ffi|mpdec|xkbcommon(-x11)?|xcb-(cursor|icccm|image|keysyms|render-util|shape|util|xkb))\.so"
)
# Software OpenGL is not used, and the rest are parts of Windows 10.
_NEEDLESS_ON_WINDOWS = re.compile(r"(opengl32sw|ucrtbase|api-ms-win-.*|icu.*)\.dll", re.IGNORECASE)

UNUSED_MODULES = [
    *(
        "PySide6.QtNetwork",
        "PySide6.QtDBus",
        "ssl",
        "_ssl",
        "_hashlib",
        "bz2",
        "_bz2",
        "lzma",
        "_lzma",
        "_zstd",
    ),
    *("readline", "curses", "tkinter", "sqlite3", "multiprocessing", "unittest", "doctest", "pdb", "pydoc"),
    *("numpy.f2py", "numpy.testing", "setuptools", "pytest", "hypothesis", "mypy", "PIL"),
]

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its place in the bundle, its source, and its kind."""


def program_modules() -> list[str]:
    """All of them, since some are imported only when first used."""
    files = [file for folder in ("engine", "gui", "resources") for file in (ROOT / folder).rglob("*.py")]
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    ours = [f"laststone.{name}".removesuffix(".__init__") for name in names]
    return sorted(ours) + [f"PySide6.Qt{module}" for module in QT_MODULES]


def program_data() -> list[tuple[str, str]]:
    """Each file, and the folder that it goes to."""
    return [
        (str(file), str("laststone" / file.parent.relative_to(ROOT)))
        for file in sorted((ROOT / "resources").rglob("*"))
        if file.is_file() and file.suffix not in (".py", ".pyc", ".typed", ".ts", ".ico", ".icns")
    ]


def numpy_licence(folder: Path) -> tuple[str, str]:
    """Written afresh, since each system's NumPy has other libraries inside it."""
    files = sorted(file for file in distribution("numpy").files or [] if "licenses" in file.parts)
    texts = [f"{'/'.join(file.parts[2:])}\n\n{file.read_text(encoding='utf-8')}" for file in files]
    target = folder / "NumPy.txt"
    target.write_text(f"\n{'-' * 72}\n".join(texts), encoding="utf-8")
    return str(target), "laststone/resources/licences"


def is_allowed_qt(place: str) -> bool:
    """False for a module, library or plugin of Qt that is not listed above."""
    path = _posix(place)
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _QT_PLUGINS.get(path.parent.name, ())
    named = (re.match(r"(?:lib)?Qt6?([A-Z0-9][A-Za-z0-9]+)(\.|$)", part) for part in path.parts)
    return "qml" not in path.parts and all(match[1] in _QT_LIBRARIES for match in named if match)


def pruned(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_wanted(*entry)]


def _is_wanted(place: str, source: str, kind: str) -> bool:
    path = _posix(place)
    if kind == "SYMLINK":
        return is_allowed_qt(place) and is_allowed_qt(source)
    if path.parts[0] == "laststone":
        return True
    if path.parts[0].endswith(".dist-info"):
        # This file gives a library's version. Its neighbours name the builder's folders.
        return path.name == "METADATA"
    if path.suffix == ".qm":
        return path.name.startswith("qtbase_")
    if kind == "BINARY" and len(path.parts) == 1 and ".so" in path.suffixes:
        return bool(_LINUX_LIBRARIES.match(path.name))
    return is_allowed_qt(place) and not _NEEDLESS_ON_WINDOWS.fullmatch(path.name)


def _posix(place: str) -> PurePosixPath:
    return PurePosixPath(place.replace("\\", "/"))
