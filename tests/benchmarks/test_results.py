"""From dropping a class's folder on the window to the painted table."""

import json

from build_scripts.pictures.studio import posed_window
from tests.benchmarks.timing import best_time
from tests.engine.lessons.results.classroom import LONGEST, hand_in_to, simulated_class

PUPILS = 40


def test_forty_results_open(report, tmp_path):
    paths = hand_in_to(tmp_path, simulated_class(LONGEST, PUPILS))
    with posed_window() as driver:

        def open_folder():
            driver.window.documents.open_dropped([tmp_path])
            page = driver.window.show_practise().results
            driver.wait_until(lambda: not page.reader.busy, "the files are read")
            driver.window.grab()
            return len(page.results.rows)

        # Once, since the first time also loads and builds the Practise tab.
        seconds, rows = best_time(open_folder, rounds=1)
        again, _ = best_time(open_folder)
    parsing, _ = best_time(lambda: [json.loads(path.read_bytes()) for path in paths])
    assert rows == PUPILS
    report("40 results of 12 stages, dropped on Play / a second", seconds, 1, at_most=1)
    report("The same, with the table in view / only parsing their JSON", again, parsing)
