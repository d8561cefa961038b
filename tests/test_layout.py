"""Imports run one way, and need nothing but the standard library."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from puzzles.samples import HOME

SHARED = {"lang", "models", "parameter"}
BELOW = {"player", "puzzles", *SHARED}
MAY_IMPORT = {
    "__main__": {"main"},
    "main": {"console", "commands", "window", *BELOW},
    "console": {"commands", *BELOW},
    "window": {"commands", "export", "draw", "views", *BELOW},
    "commands": {"export", "views", *BELOW},
    "export": {"views", "PIL", *BELOW},  # Pillow is optional.
    "draw": {"views", "models", "parameter"},
    "player": {"puzzles", "views", *SHARED},
    "puzzles": {"views", "tracer", "mine", "check_rule", *SHARED},
    "views": {"models", "parameter"},
    "tracer": {"models"},
    "lang": {"models"},
    "mine": {"check_rule", "models"},
    "check_rule": {"models"},
    "maze": {"lang", "models"},
    "models": set(),
    "parameter": set(),
}
FOUR = ("maze", "graph", "queens", "slitherlink")


def nodes_of(part):
    for path in [*Path().glob(f"{part}.py"), *Path().glob(f"{part}/**/*.py")]:
        yield from ast.walk(ast.parse(path.read_text("utf-8")))


def imports_of(part):
    for node in nodes_of(part):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_imports_run_one_way(part):
    names = {name.split(".")[0] for name in imports_of(part)}
    assert names - set(sys.stdlib_module_names) - {part} <= MAY_IMPORT[part]
    assert part in ("draw", "window") or not names & {"turtle", "tkinter"}


def test_no_file_imports_itself_by_a_circle_even_late_or_for_types():
    paths = (
        p for part in MAY_IMPORT for p in [*Path().glob(f"{part}.py"), *Path(part).rglob("*.py")]
    )
    modules = {".".join(p.with_suffix("").parts).removesuffix(".__init__"): p for p in paths}

    def needs(path):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
                package = getattr(node, "module", alias.name)
                yield whole if (whole := f"{package}.{alias.name}") in modules else package

    assert len(modules) > 300
    TopologicalSorter({name: set(needs(path)) for name, path in modules.items()}).prepare()


def test_the_name_of_a_class_or_of_a_type_means_one_thing():
    nodes = [node for part in MAY_IMPORT for node in nodes_of(part)]
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assigned = (node for node in nodes if isinstance(node, ast.Assign) and node.col_offset == 0)
    targets = (ast.unparse(node.targets[0]) for node in assigned)
    names.update(name for name in targets if re.fullmatch("([A-Z][a-z]+)+", name))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_tracer_imports_no_judge():
    assert [name for name in imports_of("tracer") if "judges" in name] == []


def test_no_top_level_file_is_unknown_or_named_like_a_standard_module():
    names = {path.stem for path in HOME.glob("*.py")}
    assert names <= set(MAY_IMPORT)
    assert not (set(MAY_IMPORT) - {"__main__"}) & set(sys.stdlib_module_names)


@pytest.mark.parametrize("floor", ["models", "views", "puzzles", "tests/models", "tests/puzzles"])
def test_each_floor_has_the_same_four_names(floor):
    assert set(FOUR) <= {folder.name for folder in Path(floor).iterdir()}


@pytest.mark.parametrize("part", ["player", "window", "console", "tracer"])
def test_the_player_and_the_window_know_no_puzzle(part):
    assert [name for name in imports_of(part) if set(name.split(".")) & set(FOUR)] == []
    words = {node.value for node in nodes_of(part) if isinstance(node, ast.Constant)}
    topics = {word.split(".")[0] for word in words if isinstance(word, str)}
    assert topics & {*FOUR, "new", "stack"} == set()


def test_mypy_refuses_a_row_with_a_mistyped_attribute(tmp_path):
    pytest.importorskip("mypy")
    source = Path("puzzles/maze/algorithms.py").read_text("utf-8")
    (tmp_path / "rows.py").write_text(
        source.replace("bfs(maze, maze.start", "bfs(maze, maze.strat")
    )
    command = [sys.executable, "-m", "mypy", str(tmp_path / "rows.py")]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    assert '"Maze" has no attribute "strat"' in report
    assert "Found 1 error" in report
