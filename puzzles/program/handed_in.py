"""What a class has handed in, pupil by pupil: files, folders and zips, as platforms name them."""

import os
import re
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from models.errors import PuzzleError, blaming
from models.letters import alphabetical
from models.phrase import Phrase
from models.textfile import read_python
from puzzles.request import is_script

MOST_MEGABYTES, MOST_FILES = 200, 5000  # That all the zips of one class may hold.
DEEPEST_ZIP = 3
DATA = ("", ".txt", ".csv", ".tsv", ".json", ".dat", ".dot", ".md", ".html", ".ini", ".db", ".pyc")
_DECORATED = re.compile(r"(.+?)_(?:(\d+)_assignsubmission_.*|(?:LATE_)?(\d+)_\d{4,}_.+)")
_IMPORT = re.compile(r"(?m)^\s*(?:from|import)\s+([\w., ]+?)(?: import\b|#|$)")
_ENDING = re.compile(r"(?i)(\.py)?\.\w{1,5}$")


class Pupil(NamedTuple):
    """`entry` is the file, folder or zip that bears their name."""

    name: str
    entry: Path
    programs: dict[str, Path]  # Each under its name from the class's folder, through any zip.
    cause: Phrase  # What to say if there are none.


class HandedIn:
    """The pupils of a place. Zips are unpacked into `spare`, and what is `ours` is no pupil."""

    def __init__(self, place: Path, spare: Path, ours: Collection[Path]) -> None:
        self._spare, self._bytes, self._files = spare, 0, 0
        with blaming(place):
            entries = self._entries(place)
        entries = [each for each in entries if each.resolve() not in [p.resolve() for p in ours]]
        self.folder = entries[0].parent if entries else place
        groups: dict[object, list[Path]] = {}
        for entry in entries:
            found = _DECORATED.fullmatch(entry.name)
            groups.setdefault(found.groups() if found else entry, []).append(entry)
        pupils = list(map(self._pupil, groups.values()))
        self._code = "\n".join(_text(file) for pupil in pupils for file in pupil.programs.values())
        self.pupils = sorted(
            (pupil for pupil in pupils if pupil.programs or not self._is_data(pupil.entry)),
            key=lambda pupil: (alphabetical(pupil.name), pupil.entry.name),
        )
        if not self.pupils:
            with blaming(place):
                raise PuzzleError("mark.no-files")

    def imported(self) -> list[Pupil]:
        """List the modules and packages of the folder that pupils import, directly or not."""
        modules: list[Pupil] = []
        files = [file for pupil in self.pupils for file in pupil.programs.values()]
        for file in files:
            for entry in self._imports_of(file):
                if all(entry != module.entry for module in modules):
                    modules.append(self._pupil([entry]))
                    files += modules[-1].programs.values()
        return modules

    def _imports_of(self, file: Path) -> Iterator[Path]:
        """From a pupil's folder, another with no `__init__.py` is a classmate's: no package."""
        names = set(re.findall(r"\w+", " ".join(_IMPORT.findall(_text(file)))))
        for name in sorted(names - sys.stdlib_module_names):
            module, package = self.folder / f"{name}.py", self.folder / name
            if os.path.exists(module):
                yield module
            if os.path.exists(package if file.parent == self.folder else package / "__init__.py"):
                yield package

    def _entries(self, place: Path) -> list[Path]:
        try:
            if not _is_zip(place):
                return [place] if place.is_file() else _listed(place)
            entries = _listed(self._unpacked(place))
            while (
                len(entries) == 1 and entries[0].is_dir() and not _DECORATED.match(entries[0].name)
            ):
                entries = _listed(entries[0])  # The folder that was zipped.
            return entries
        except (FileNotFoundError, ValueError):
            raise PuzzleError("mark.no-folder") from None
        except OSError as error:
            raise PuzzleError("error.cannot-read", reason=error.strerror) from None

    def _pupil(self, entries: list[Path]) -> Pupil:
        entry, found = entries[0], _DECORATED.fullmatch(entries[0].name)
        name = entry.name if entry.is_dir() else _ENDING.sub("", entry.name)
        files: dict[str, Path] = {}
        cause = None
        for each in entries:
            try:
                files.update(self._within(each, each.name, DEEPEST_ZIP))
            except PuzzleError as error:
                cause = error.cause
            except OSError as error:
                cause = Phrase("error.cannot-read", reason=error.strerror)
        programs = {label: file for label, file in files.items() if is_script(label)}
        names = [file.name for file in files.values()][:3]
        cause = cause or Phrase("mark.no-program" if files else "mark.nothing", files=names)
        return Pupil(found[1] if found else name, entry, programs, cause)

    def _within(self, path: Path, label: str, depth: int) -> Iterator[tuple[str, Path]]:
        if depth and _is_zip(path):
            path, depth = self._unpacked(path), depth - 1
        if not path.is_dir():
            yield label, path
        elif not (path / "pyvenv.cfg").exists():
            for entry in filterfalse(Path.is_symlink, _listed(path)):
                yield from self._within(entry, f"{label}/{entry.name}", depth)

    def _unpacked(self, path: Path) -> Path:
        try:
            with zipfile.ZipFile(path) as archive:
                size = self._bytes + sum(each.file_size for each in archive.infolist())
                count = self._files + len(archive.infolist())
                if size > MOST_MEGABYTES * 1024**2 or count > MOST_FILES:
                    raise PuzzleError(
                        "mark.zip-too-big", megabytes=MOST_MEGABYTES, files=MOST_FILES
                    )
                self._bytes, self._files = size, count
                archive.extractall(folder := Path(tempfile.mkdtemp(dir=self._spare)))
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
            raise PuzzleError("mark.bad-zip") from None
        return folder

    def _is_data(self, entry: Path) -> bool:
        """Tell data from work. A folder is data only if a program names it and it holds no more."""
        if _DECORATED.fullmatch(entry.name):
            return False
        is_named = bool(re.search(rf"[\"'](\./)?{re.escape(entry.name)}[\"'/]", self._code))
        if entry.is_dir():
            endings = {path.suffix.lower() for path in entry.rglob("*")}
            are_our_pages = endings == {".html"}
            return are_our_pages or (is_named and endings.issubset(DATA))
        has_code = re.search(r"(?m)^def \w+\(", _text(entry))
        return (is_named or entry.suffix.lower() in DATA) and not has_code


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def _listed(folder: Path) -> list[Path]:
    """List a folder, less what systems and editors leave in it."""
    return sorted(
        path for path in folder.iterdir() if not re.match(r"\.|~\$|__\w+(__|X)$", path.name)
    )


def _text(file: Path) -> str:
    with suppress(PuzzleError):
        return read_python(file) if file.is_file() else ""
    return ""
