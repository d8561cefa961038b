"""The throw-away folder in which a program runs, and the copying into it of what it asks for."""

import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from tracer import Job

MOST_BROUGHT, MOST_WRITTEN = 200 * 1024**2, 100 * 1024**2  # Bytes, in all.
MOST_FILES = 2000
MOST_LISTED, LARGEST_LISTED = 200, 1024**2  # Files, and the bytes of each, if a folder is listed.


class Room:
    """`folder` stands for the program's own, and `spare` for the home and the temporary ones.

    Nothing is copied until it is asked for, so the size of the real folder does not matter.
    """

    def __init__(self, job: Job) -> None:
        program = Path(job.path)
        self.top = Path(tempfile.mkdtemp(prefix="turtle-puzzles-")).resolve()
        self.folder, self.spare = self.top / "room", self.top / "spare"
        self.program = self.folder / program.name
        self._real, self._hides = program.parent, job.hides
        self._homes = {  # The folder of each shared module that the program's own lacks.
            path.name: path.parent.resolve()
            for path in job.shared
            if not any((self._real / name).exists() for name in (path.stem, f"{path.stem}.py"))
        }
        self._brought: dict[Path, tuple[int, int]] = {}
        self._bytes_brought = 0
        self.folder.mkdir()
        self.spare.mkdir()
        self.program.write_text(job.source, "utf-8", "replace")
        self._keep_stamp(self.program)

    def bring(self, name: str, largest: int = MOST_BROUGHT) -> None:
        """Copy a file from beside the program, once. A folder comes empty, but for its package."""
        home = self._homes.get(name.replace(os.sep, "/").partition("/")[0], self._real)
        real, copy = home / name, self.folder / name
        with suppress(OSError, ValueError):
            if copy in self._brought or not self._may_bring(name, home):
                return
            if real.parent.is_dir():
                copy.parent.mkdir(parents=True, exist_ok=True)
            if real.is_dir():
                copy.mkdir(exist_ok=True)
                self.bring(f"{name}/__init__.py")
            elif real.is_file() and not os.path.lexists(copy):
                size = real.stat().st_size
                is_hidden = self._hides and self._hides(real)
                if size <= min(largest, MOST_BROUGHT - self._bytes_brought) and not is_hidden:
                    self._bytes_brought += size
                    shutil.copyfile(real, copy)
                    self._keep_stamp(copy)

    def bring_listed(self, name: str) -> None:
        """Copy the first small files of a folder, for a program that looks at what is there."""
        with suppress(OSError, ValueError), os.scandir(self._real / name) as entries:
            for entry in islice(entries, MOST_LISTED):
                self.bring(os.path.join(name, entry.name), LARGEST_LISTED)

    def written(self) -> list[str]:
        """Name the files that the program has made or changed."""
        files = (each for each in _files_in(self.folder) if self._brought.get(each[0]) != each[1])
        return sorted(path.relative_to(self.folder).as_posix() for path, _ in files)

    def is_overfull(self) -> bool:
        """Tell whether it has written more than it may."""
        files = [*_files_in(self.folder), *_files_in(self.spare)]
        size = sum(size for _, (size, _) in files) - self._bytes_brought
        return size > MOST_WRITTEN or len(files) - len(self._brought) > MOST_FILES

    def close(self) -> None:
        """Delete what can be deleted. A locked file is left, and stops nothing."""
        with suppress(OSError, RecursionError):
            for folder, folders, files in os.walk(self.top):
                for path in (os.path.join(folder, name) for name in (*folders, *files)):
                    if not os.path.islink(path):
                        os.chmod(path, stat.S_IRWXU)
        with suppress(RecursionError):
            shutil.rmtree(self.top, ignore_errors=True)

    def _may_bring(self, name: str, home: Path) -> bool:
        """Refuse hidden files, where keys are kept, and a name or a link that leads elsewhere."""
        is_private = any(part.startswith((".", "__pycache__")) for part in Path(name).parts)
        folders = (home, self.folder)
        is_inside = all((top / name).resolve().is_relative_to(top) for top in folders)
        return is_inside and not is_private

    def _keep_stamp(self, copy: Path) -> None:
        """Date a copy far back, so that a change shows however coarse the disk's clock is."""
        os.utime(copy, (10**9, 10**9))
        status = copy.stat()
        self._brought[copy] = status.st_size, status.st_mtime_ns


def _files_in(top: Path) -> Iterator[tuple[Path, tuple[int, int]]]:
    """Give each file under a folder, with its size and date. They may be changing meanwhile."""
    with suppress(RecursionError):
        for folder, _, names in os.walk(top):
            for path in (Path(folder, name) for name in names):
                with suppress(OSError):
                    status = path.lstat()
                    yield path, (status.st_size, status.st_mtime_ns)
