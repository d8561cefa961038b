"""Imports run one way, and need nothing but the standard library."""

import ast
import sys
from pathlib import Path

import pytest

from player.samples import HOME

MAY_IMPORT = {
    "__main__": {"main"},
    "main": {"console", "window", "player", "views", "lang", "models"},
    "console": {"player", "views", "lang", "models"},
    "window": {"draw", "player", "views", "lang", "models", "parameter"},
    "draw": {"views", "models", "parameter"},
    "views": {"models", "parameter"},
    "player": {"lang", "mine", "check_rule", "models", "parameter"},
    "lang": {"models"},
    "mine": {"check_rule", "models"},
    "check_rule": {"models"},
    "maze": {"lang", "models"},
    "models": set(),
    "parameter": set(),
}


def imports_of(part):
    for path in [*Path().glob(f"{part}.py"), *Path().glob(f"{part}/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.split(".")[0]


@pytest.mark.parametrize("part", MAY_IMPORT)
def test_imports_run_one_way(part):
    names = set(imports_of(part))
    assert names - set(sys.stdlib_module_names) - {part} <= MAY_IMPORT[part]
    assert part in ("draw", "window") or not names & {"turtle", "tkinter"}


def test_no_top_level_file_is_unknown_or_named_like_a_standard_module():
    names = {path.stem for path in HOME.glob("*.py")}
    assert names <= set(MAY_IMPORT)
    assert not (set(MAY_IMPORT) - {"__main__"}) & set(sys.stdlib_module_names)
