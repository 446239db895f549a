import os

import numpy  # noqa: F401  Hypothesis trips over a NumPy that a job's thread is still importing.
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

# The window follows the system's language, and the tests read English.
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
