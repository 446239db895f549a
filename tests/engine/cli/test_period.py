"""The `period` command."""

import json


def test_period(cli):
    assert json.loads(cli("period --take 2,4,7 --json")[1][0]) == {
        "outcome": {"preperiod": 4, "period": 3},
        "nim": {"preperiod": 8, "period": 3},
    }
    assert json.loads(cli("period --take any --json")[1][0])["nim"] is None
    lines = [
        "Takes: any. The last move loses.",
        "Outcomes repeat with period 1, from 2 on.",
        "Nim values never repeat.",
    ]
    assert cli("period --take any --misere")[1] == lines
