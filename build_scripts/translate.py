"""Collect the program's text into resources/translations/*.ts, and compile each to a .qm.

python3 build_scripts/tasks.py translate [LANGUAGE]     a new language, such as de or pt_BR
"""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from build_scripts.project import ROOT, run

TRANSLATIONS = ROOT / "resources" / "translations"
_TAKE_TEMPLATES = {"Message", "phrase", "InputError", "TextError", "TooNewError", "NotKnownError"}


def engine_templates(source: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in _TAKE_TEMPLATES and node.args:
            yield from _texts(node.args[0])


def _texts(node: ast.expr) -> Iterator[str]:
    if isinstance(node, ast.IfExp):
        yield from (*_texts(node.body), *_texts(node.orelse))
    elif isinstance(node, ast.Constant):
        yield str(node.value)


def collect(catalogue: Path) -> None:
    sources = sorted(file for folder in ("engine", "gui") for file in (ROOT / folder).rglob("*.py"))
    # The command line speaks English.
    templates = [each for file in sources if file.parent.name != "cli" for each in engine_templates(file)]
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
    with TemporaryDirectory() as folder:
        # lupdate knows only Qt's own markers.
        marked = Path(folder, "templates.py")
        lines = (
            f'QT_TRANSLATE_NOOP("engine", {json.dumps(each, ensure_ascii=False)})\n' for each in templates
        )
        marked.write_text("".join(lines), encoding="utf-8")
        run(
            "pyside6-lupdate",
            *options,
            "-extensions",
            "py",
            str(ROOT / "gui"),
            str(marked),
            "-ts",
            str(catalogue),
        )


def compile_catalogue(catalogue: Path) -> None:
    run("pyside6-lrelease", "-nounfinished", str(catalogue))


if __name__ == "__main__":
    added = [TRANSLATIONS / f"laststone_{language}.ts" for language in sys.argv[1:]]
    for each in sorted({*TRANSLATIONS.glob("*.ts"), *added}):
        collect(each)
        compile_catalogue(each)
