"""The entry point: picks the command, and turns each way of ending into an exit status."""

import errno
import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from laststone.engine.cli import batch, check, judge, period, rule, solve, table
from laststone.engine.cli.game import settle_game
from laststone.engine.cli.terminal import PROGRAM, Status, survive_any_encoding, tell
from laststone.engine.core.errors import InputError, NotKnownError
from laststone.engine.core.version import VERSION

_COMMANDS = {
    "solve": solve,
    "judge": judge,
    "batch": batch,
    "table": table,
    "period": period,
    "check": check,
    "rule": rule,
}
_STYLE: dict[str, Any] = {"formatter_class": RawDescriptionHelpFormatter, "allow_abbrev": False}
_EPILOG = f"""\
Numbers go up to 10^100, typed as 1000000, 1,000,000, 1e6 or "10^9+7".
'{PROGRAM} COMMAND --help' shows a command's options, with examples.

exit status:
  0  answered
  1  check found a counterexample
  2  bad input
  3  not known: the question is beyond the computing limits"""


def main(arguments: Sequence[str] | None = None) -> int:
    survive_any_encoding()
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        print(end="", flush=True)
    except InputError as error:
        tell(error)
        return Status.BAD_INPUT
    except NotKnownError as error:
        tell(error)
        return Status.NOT_KNOWN
    except KeyboardInterrupt:
        _drop_output()
        return Status.INTERRUPTED
    except OSError as error:
        _drop_output()
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            return Status.ANSWERED
        tell(f"The answer cannot be written: {error.strerror or error}.")
        return Status.BAD_INPUT
    return status


def _run(arguments: Sequence[str]) -> int:
    parser = _parser()
    # With a space before it, -10^3 is not taken for an option, and is refused as the negative that it is.
    spaced = [f" {text}" if text[:1] == "-" and text[1:2].isdigit() else text for text in arguments]
    try:
        options = parser.parse_args(spaced)
    except SystemExit as ending:
        return Status.BAD_INPUT if ending.code else Status.ANSWERED
    if options.command is None:
        parser.print_help(sys.stderr)
        return Status.BAD_INPUT
    if "sets" in options:
        settle_game(options)
    return Status(_COMMANDS[options.command].run(options))


def _parser() -> ArgumentParser:
    parser = ArgumentParser(PROGRAM, description="Solve take-away games exactly.", epilog=_EPILOG, **_STYLE)
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {VERSION}")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name, module in _COMMANDS.items():
        summary, examples = module.SUMMARY, f"examples:\n{module.EXAMPLES}"
        command = commands.add_parser(name, help=summary, description=summary, epilog=examples, **_STYLE)
        module.configure(command)
    return parser


def _drop_output() -> None:
    """Python flushes stdout as it exits, which would fail again, aloud."""
    with suppress(OSError, AttributeError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
