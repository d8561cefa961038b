"""Notices that a file was saved."""

from collections.abc import Sequence
from pathlib import Path
from time import perf_counter

POLL_SECONDS = 0.15

Stamp = tuple[int, int, int] | None


class Watch:
    """Polls some paths. Editors replace files, and may write twice, so a change must settle."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = list(paths)
        self._first = self._accepted = self._seen = self._stamps()
        self._next_poll = 0.0

    def changed(self) -> list[Path]:
        """List, once, the files that have changed and then kept still for one poll."""
        if perf_counter() < self._next_poll:
            return []
        self._next_poll = perf_counter() + POLL_SECONDS
        before, self._seen = self._seen, self._stamps()
        if self._seen != before:
            return []
        pairs = zip(self.paths, self._accepted, self._seen, strict=True)
        self._accepted = self._seen
        return [path for path, old, new in pairs if old != new]

    def is_stale(self, path: Path) -> bool:
        """Tell whether a file has changed since the watch began."""
        return dict(zip(self.paths, self._first, strict=True)).get(path) != _stamp(path)

    def _stamps(self) -> list[Stamp]:
        return [_stamp(path) for path in self.paths]


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
