"""Style, strict types on all but the tests, the layers of imports, and a lock file that is up to date."""

from build_scripts.project import run, uv

_TYPED = ("laststone.engine", "laststone.gui", "laststone.resources", "build_scripts")

if __name__ == "__main__":
    run(uv(), "lock", "--check")
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy", *(f"--package={package}" for package in _TYPED))
    run("lint-imports", "--no-cache")
