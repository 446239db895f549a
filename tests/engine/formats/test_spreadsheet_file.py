import csv
import io

import pytest

from laststone.engine.formats.csv_writing import spreadsheet_file


def read_back(data, separator):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


@pytest.mark.parametrize("separator", [",", ";"])
def test_ordinary_text_and_numbers_are_unchanged(separator):
    texts = [
        "李明",
        "Zoë",
        "Pair 1",
        "Ann-Marie",
        "May",
        "4 of 5",
        'a "b", c; d',
        "“=1+1”",
        "Mark 2",
        "5e",
        "4B",
    ]
    data = spreadsheet_file([[*texts, -3, None]], separator)
    assert data.startswith(b"\xef\xbb\xbf")
    assert read_back(data, separator) == [[*texts, "-3", ""]]


@pytest.mark.parametrize(
    "text",
    ["=1+1", "+1", "-A1", "@SUM(A1)", " =1", "＝1", "007", "1/2", "1e5", "50%", "TRUE", "May 5", "3 pm"],
)
def test_what_a_spreadsheet_would_run_or_rewrite_gets_an_apostrophe(text):
    assert read_back(spreadsheet_file([[text]]), ",") == [[f"'{text}"]]


@pytest.mark.parametrize(("written", "read"), [(",", ";"), (";", ",")])
def test_no_formula_comes_of_opening_it_with_the_other_separator(written, read):
    data = spreadsheet_file([["a", "b;=1+1", "c,=1+1", 'd;"=1']], written)
    assert not any(cell.lstrip('"').startswith("=") for cell in read_back(data, read)[0])
