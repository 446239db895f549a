import gc
import os

import numpy  # noqa: F401  Hypothesis trips over a NumPy that a job's thread is still importing.
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if os.name == "nt":
    # Offscreen, Qt does not look for the fonts of Windows by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + r"\Fonts")

# Many tests start a new Python, which would otherwise compile every module again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# The window follows the system's language, and the tests read English.
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_runtest_teardown():
    # After a test of the window, only Qt's event loop collects, and the engine's tests have none.
    if not gc.isenabled():
        gc.collect(0)
