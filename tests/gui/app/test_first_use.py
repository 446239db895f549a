"""What is loaded before the first paint, and what only when it is first wanted."""

import re
import subprocess
import sys
from pkgutil import resolve_name

from tests.paths import DOCS

FIRST_WINDOW = """
import os, sys
from PySide6.QtWidgets import QApplication
from laststone.gui.app.application import QT_ARGUMENTS, MainWindow, prepare
application = QApplication(["laststone", *QT_ARGUMENTS])
prepare(application)
MainWindow().grab()
print(*sys.modules, flush=True)
os._exit(0)
"""
LATER = re.compile(
    r"numpy|.*QtPrintSupport|laststone\.gui\.(explore|invent|practise|batch|worksheet|self_test|boards\.(rows|wythoff))"
    r"|laststone\.gui\.(app\.crash_|shell\.documents|boards\.paper|play\.cards\.(why_panel|move_list|analysis))"
    r"|laststone\.engine\.(batch|charts|exercises|explore|lessons|rulesets\.(rows|wythoff|dependent|subtraction\.proofs))"
)


def test_the_first_window_loads_no_other_family_tab_or_dialog():
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_WINDOW], text=True).split()
    assert "laststone.gui.boards.piles.pile" in loaded
    assert [name for name in loaded if LATER.match(name)] == []


def test_every_name_that_is_loaded_on_first_use_exists():
    sources = (path for folder in ("engine", "gui") for path in (DOCS.parent / folder).rglob("*.py"))
    texts = (path.read_text(encoding="utf-8") for path in sources)
    names = [name for text in texts for name in re.findall(r'"(laststone\.[\w.]+:[\w.]+)"', text)]
    assert len(names) > 20
    assert all(callable(resolve_name(name)) for name in names)
