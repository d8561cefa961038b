"""Writes files. The one rule: a file is replaced only after a yes, unless nothing would change."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from models.errors import PuzzleError, blaming


def encoded(text: str) -> bytes:
    """Give a text's bytes. A file's name may have brought in what is no letter."""
    return text.encode("utf-8", "replace")


def numbered(path: Path, count: int) -> list[Path]:
    """Give the file for one puzzle, or `name-1.txt`, `name-2.txt`... for several."""
    if count == 1:
        return [path]
    return [path.parent / f"{path.stem}-{n}{path.suffix}" for n in range(1, count + 1)]


def would_replace(path: Path, data: bytes) -> bool:
    """Tell whether writing these bytes would lose what a file holds, and so needs a yes."""
    try:
        size = path.stat().st_size if path.is_file() else 0
        return size > 0 and (size != len(data) or path.read_bytes() != data)
    except OSError:
        return True


def check_writable(path: Path) -> None:
    """Refuse a name that no yes could make fit to write."""
    with blaming(path):
        if os.path.isdir(path):
            raise PuzzleError("error.is-folder")
        if not os.path.isdir(path.parent):
            raise PuzzleError("error.no-folder", folder=str(path.parent))
        if os.path.exists(path) and not (path.is_file() and os.access(path, os.W_OK)):
            raise PuzzleError("error.read-only")


def spare_sources(paths: Iterable[Path], sources: list[Path]) -> None:
    """Refuse to export over the files that an export is made from, even with `--force`."""
    for path in filter(os.path.exists, paths):
        if any(source.exists() and path.samefile(source) for source in sources):
            with blaming(path):
                raise PuzzleError("paper.is-source")


def write_bytes(path: Path, data: bytes) -> None:
    """Write a whole file or nothing: a failure leaves the old file as it was."""
    check_writable(path)
    with blaming(path):
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            draft.write_bytes(data)
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            draft.replace(target)
        except OSError as error:
            # Windows lets the draft be written, then will not replace a file that is open.
            if isinstance(error, PermissionError) and os.path.exists(draft):
                raise PuzzleError("textfile.held-open") from None
            raise PuzzleError("error.cannot-write", reason=error.strerror) from None
        finally:
            with suppress(OSError):
                draft.unlink()
