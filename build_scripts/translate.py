"""Collect the program's text into resources/translations/*.ts, and compile each to a .qm.

python3 build_scripts/tasks.py translate [LANGUAGE]     a new language, such as de or pt_BR
"""

import sys
from pathlib import Path

from build_scripts.project import ROOT, run

TRANSLATIONS = ROOT / "resources" / "translations"


def collect(catalogue: Path) -> None:
    sources = sorted(str(file) for folder in ("engine", "gui") for file in (ROOT / folder).rglob("*.py"))
    language = catalogue.stem.removeprefix("laststone_")
    options = (
        "-silent",
        "-locations",
        "none",
        "-no-obsolete",
        "-source-language",
        "en",
        "-target-language",
        language,
    )
    run("pyside6-lupdate", *options, *sources, "-ts", str(catalogue))


def compile_catalogue(catalogue: Path) -> None:
    run("pyside6-lrelease", "-nounfinished", str(catalogue))


if __name__ == "__main__":
    added = [TRANSLATIONS / f"laststone_{language}.ts" for language in sys.argv[1:]]
    for each in sorted({*TRANSLATIONS.glob("*.ts"), *added}):
        collect(each)
        compile_catalogue(each)
