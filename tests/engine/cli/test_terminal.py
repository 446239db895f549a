"""Progress, code pages, pipes and Ctrl-C."""

import errno
import os
import signal
import subprocess
import sys

import pytest

from laststone.engine.cli import terminal
from laststone.engine.rulesets.subtraction.values.cache import TABLES
from tests.commands import CLI


@pytest.mark.parametrize("on_terminal", [False, True])
def test_progress_shows_on_a_terminal_only(cli, monkeypatch, on_terminal):
    TABLES.clear()
    monkeypatch.setattr(terminal, "_SECONDS_BEFORE_PROGRESS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    _, _, err = cli("solve 20000 --take squares")
    assert ("Working" in err) == on_terminal
    assert err.endswith(" \r") == on_terminal


@pytest.mark.parametrize("encoding", ["ascii", "cp437", "cp932"])
def test_output_survives_any_code_page(encoding):
    def run(*arguments):
        return subprocess.run(
            [*CLI, *arguments], capture_output=True, env={**os.environ, "PYTHONIOENCODING": encoding}
        )

    answered, refused = run("solve", "1", "1", "--take", "any", "--misere"), run("solve", "😀", "--take", "1")
    assert (answered.returncode, refused.returncode) == (0, 2)
    assert "exception applies" in answered.stdout.decode(encoding)
    assert "?" in refused.stderr.decode(encoding)


def endless_table():
    command = [*CLI, "table", "--take", "1,3,4", "--to", "10^100"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_a_table_that_cannot_be_written_says_why(tmp_path):
    resource = pytest.importorskip("resource")
    with (tmp_path / "table.csv").open("wb") as file:
        process = subprocess.run(
            [*CLI, "table", "--take", "1,3,4", "--to", "1000"],
            stdout=file,
            stderr=subprocess.PIPE,
            env={**os.environ, "PYTHONUNBUFFERED": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        )
    assert process.returncode == 2
    assert os.strerror(errno.EFBIG) in process.stderr.decode()


def test_a_closed_pipe_ends_quietly():
    with endless_table() as process:
        assert process.stdout.readline().strip() == b"n,outcome"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_ends_quietly():
    # A shell starts background jobs with the signal ignored, and children would inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with endless_table() as process:
        signal.signal(signal.SIGINT, previous)
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)
