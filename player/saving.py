"""Saving from the command line, where nothing may be overwritten by accident."""

from pathlib import Path


def numbered(path: Path, count: int) -> list[Path]:
    """Give the file for one puzzle, or `name-1.txt`, `name-2.txt`... for several."""
    if count == 1:
        return [path]
    return [path.parent / f"{path.stem}-{n}{path.suffix}" for n in range(1, count + 1)]


def would_overwrite(path: Path, text: str) -> bool:
    """Tell whether writing a text would lose what a file holds."""
    try:
        return path.is_file() and path.read_bytes() not in (b"", text.encode())
    except OSError:
        return True
