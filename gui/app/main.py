"""Where the `laststone` command starts: its arguments, and what must be set before Qt is loaded."""

import gc
import os
import signal
from argparse import ArgumentParser, Namespace


def _read_arguments() -> Namespace:
    parser = ArgumentParser(prog="laststone", description="Play and understand take-away games.")
    parser.add_argument(
        "game", nargs="?", help="a .laststone file, or a game code such as LS2:bash:21:3:easy"
    )
    parser.add_argument("--self-test", action="store_true", help="play every game and report by exit status")
    return parser.parse_args()


def reach_fcitx() -> None:
    """PySide has no plugin for Fcitx, by which many Linux users type Chinese. It also answers as IBus."""
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        os.environ.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")


def main() -> int:
    options = _read_arguments()
    # Python cannot see Ctrl-C while Qt's event loop sleeps.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    reach_fcitx()
    # Loading leaves no garbage to look for, and `Collector` then takes over.
    gc.disable()
    from laststone.gui.app.application import run

    return run(options.game, self_test=options.self_test)
