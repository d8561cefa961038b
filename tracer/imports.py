"""Finds the files that a program imports from its own folder, so that they can be watched."""

import ast
from collections.abc import Iterator
from pathlib import Path


def imported_by(program: Path) -> list[Path]:
    """List those that it imports, directly or not."""
    found = [program]
    for file in found:
        for module in _modules(file, program.parent):
            files = (module.parent / f"{module.name}.py", module / "__init__.py")
            found += [each for each in files if each not in found and each.is_file()]
    return found[1:]


def _modules(file: Path, home: Path) -> Iterator[Path]:
    """Give the path, without `.py`, of each module that a file may mean."""
    try:
        tree = ast.parse(file.read_bytes())
    except (OSError, SyntaxError, ValueError, RecursionError):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            level, package = getattr(node, "level", 0), getattr(node, "module", None) or ""
            folder = file.parent.joinpath(*[".."] * (level - 1)).resolve() if level else home
            for alias in node.names if "*" not in node.names[0].name else [ast.alias("")]:
                words = f"{package}.{alias.name}".strip(".").split(".")
                yield from (folder.joinpath(*words[:n]) for n in range(1, len(words) + 1))
