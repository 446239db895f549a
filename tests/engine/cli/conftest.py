"""Runs a command in this process."""

import io
import shlex
import sys

import pytest

from laststone.engine.cli.main import main


@pytest.fixture
def cli(capsys, monkeypatch):
    def run(command, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main(shlex.split(command))
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run
