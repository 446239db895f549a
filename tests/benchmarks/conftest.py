"""Benchmarks report ratios measured within one run, beside their targets. They never fail on time."""

import faulthandler
import os

import pytest

_LINES = pytest.StashKey[list]()
_TIME_LIMIT_SECONDS = 3600


@pytest.fixture(autouse=True)
def longer_time_limit(pytestconfig):
    """Takes the place of the limit that pyproject.toml sets for tests."""
    with pytestconfig.pluginmanager.getplugin("capturemanager").global_and_fixture_disabled():
        stderr = os.dup(2)
    faulthandler.dump_traceback_later(_TIME_LIMIT_SECONDS, file=stderr, exit=True)
    yield
    faulthandler.cancel_dump_traceback_later()
    os.close(stderr)


@pytest.fixture
def report(request):
    """report(name, ours, reference, at_most=1.5) lists ours / reference at the end of the run."""

    def add(name, ours, reference, *, at_most=None, unit="s"):
        ratio = ours / reference
        verdict = (
            "" if at_most is None else f"{'met' if ratio <= at_most else 'MISSED'}: at most {at_most:.3g}"
        )
        line = f"{name:<68} {ours:>8.4g} / {reference:<8.4g} {unit:<3} = {ratio:<7.3g} {verdict}"
        request.config.stash.setdefault(_LINES, []).append(line.rstrip())

    return add


def pytest_terminal_summary(terminalreporter, config):
    if lines := config.stash.get(_LINES, []):
        terminalreporter.section("ratios: ours / reference")
        for line in lines:
            terminalreporter.line(line)
