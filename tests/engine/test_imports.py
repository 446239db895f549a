"""What may import what."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp

SIMPLE_COMMANDS = """
from laststone.engine.cli.main import main
for command in [
    "solve 10^18 --take 1,3,4", "solve 900 800 --take primes", "solve 5000 --take squares", "judge bash",
    "table --take fibonacci --to 99 --nim-values", "period --take 1,8,31,38,39",
]:
    assert main(command.split()) == 0
"""


def modules_after(code):
    script = f"{code}\nimport sys; print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script], input=b"1\n5 2\n")
    return set(output.splitlines()[-1].decode().split())


def test_simple_commands_do_not_import_numpy():
    assert "numpy" not in modules_after(SIMPLE_COMMANDS)


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("laststone.engine", "laststone.gui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
