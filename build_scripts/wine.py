"""Build the Windows files on Linux, under Wine; then install, use and remove them."""

import os
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager

from build_scripts import windows, wine_checks
from build_scripts.freezing import check_contents, output_folder, pyinstaller_arguments
from build_scripts.project import emptied
from build_scripts.release_files import announce
from build_scripts.screen import virtual_screen
from build_scripts.wine_prefix import Wine, prepare, provide_tools, windows_path


def build(wine: Wine) -> None:
    prepare(wine)
    bundle = emptied(output_folder("windows")) / "laststone"
    print(wine.python(*pyinstaller_arguments("windows", windows_path)))
    check_contents(bundle)
    announce(windows.package(bundle))


def check(wine: Wine) -> None:
    wine_checks.refuse_old_windows(wine)
    wine_checks.install(wine)
    wine_checks.self_test(wine)
    wine_checks.play(wine)
    wine_checks.install_again(wine)
    wine_checks.uninstall(wine, wine_checks.for_one_user())
    for install in (wine_checks.install_for_everyone, wine_checks.choose_everyone):
        install(wine)
        wine_checks.uninstall(wine, wine_checks.FOR_EVERYONE)
    wine_checks.portable(wine)


def open_installed() -> None:
    with _wine_on(os.environ["DISPLAY"]) as wine:
        wine_checks.install(wine)
        print(wine.start(wine_checks.installed("laststone.exe")).communicate()[0])


@contextmanager
def _wine_on(display: str) -> Iterator[Wine]:
    wine = Wine(display)
    try:
        yield wine
    finally:
        wine.stop()


def main() -> None:
    parser = ArgumentParser(prog="tasks.py wine", description=__doc__)
    steps = "only build; only check the last build; or install that and open it on $DISPLAY"
    parser.add_argument("step", nargs="?", choices=["build", "check", "open"], help=steps)
    options = parser.parse_args()
    if options.step in ("check", "open") and not windows.INSTALLER.exists():
        parser.error("there is no build yet")
    if options.step == "open" and "DISPLAY" not in os.environ:
        parser.error("DISPLAY is not set")
    provide_tools()
    if options.step == "open":
        open_installed()
        return
    with virtual_screen() as display, _wine_on(display) as wine:
        if options.step != "check":
            build(wine)
        if options.step != "build":
            check(wine)


if __name__ == "__main__":
    main()
