"""What a class has handed in, pupil by pupil: files, folders and zips, as platforms name them."""

import os
import re
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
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
_ENDING = re.compile(r"(?i)(\.py)?\.\w{1,5}$")


class Pupil(NamedTuple):
    """`entry` is the file, folder or zip that bears their name. With no `programs`, a `cause`."""

    name: str
    entry: Path
    programs: tuple[Path, ...] = ()
    cause: Phrase | None = None


class HandedIn:
    """The pupils of a place. Zips are unpacked into `spare`, and what is `ours` is no pupil."""

    def __init__(self, place: Path, spare: Path, ours: Collection[Path]) -> None:
        self._spare, self._bytes, self._files = spare, 0, 0
        self._labels: dict[Path, str] = {}
        with blaming(place):
            entries = self._entries(place)
        entries = [each for each in entries if each.resolve() not in [p.resolve() for p in ours]]
        self.folder = entries[0].parent if entries else place
        groups: dict[object, list[Path]] = {}
        for entry in entries:
            found = _DECORATED.fullmatch(entry.name)
            groups.setdefault(found.groups() if found else entry, []).append(entry)
        pupils = list(map(self._pupil, groups.values()))
        self._code = "\n".join(_text(file) for pupil in pupils for file in pupil.programs)
        self.pupils = sorted(
            (pupil for pupil in pupils if pupil.programs or not self._is_data(pupil.entry)),
            key=lambda pupil: (alphabetical(pupil.name), pupil.entry.name),
        )
        if not self.pupils:
            with blaming(place):
                raise PuzzleError("mark.no-files")

    def label(self, path: Path) -> str:
        """Name a file from the class's folder, through any zip."""
        for top in path.parents:
            if top in self._labels:
                return f"{self._labels[top]}/{path.relative_to(top).as_posix()}"
            if top == self.folder:
                break
        return path.relative_to(self.folder).as_posix()

    def imported(self) -> Iterator[Pupil]:
        """Give the modules and packages that pupils import from beside them, directly or not."""
        texts, seen = [self._code], set(sys.stdlib_module_names)
        for text in texts:
            lines = " ".join(
                re.findall(r"(?m)^\s*(?:from|import)\s+([\w., ]+?)(?: import\b|#|$)", text)
            )
            for name in sorted(set(re.findall(r"\w+", lines)) - seen):
                seen.add(name)
                for entry in filter(
                    os.path.exists, (self.folder / f"{name}.py", self.folder / name)
                ):
                    yield (module := self._pupil([entry]))
                    texts += map(_text, module.programs)

    def _entries(self, place: Path) -> list[Path]:
        try:
            if not (place.is_file() and place.suffix.lower() == ".zip"):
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
        name = found[1] if found else entry.name if entry.is_dir() else _ENDING.sub("", entry.name)
        files: list[Path] = []
        cause = None
        for each in entries:
            try:
                files += self._within(each, DEEPEST_ZIP)
            except PuzzleError as error:
                cause = error.cause
            except OSError as error:
                cause = Phrase("error.cannot-read", reason=error.strerror)
        programs = tuple(file for file in files if is_script(file.name))
        names = [file.name for file in files[:3]]
        return Pupil(
            name,
            entry,
            programs,
            cause or Phrase("mark.no-program" if files else "mark.nothing", files=names),
        )

    def _within(self, path: Path, depth: int) -> Iterator[Path]:
        if path.suffix.lower() == ".zip" and depth and path.is_file():
            label = self.label(path)
            path, depth = self._unpacked(path), depth - 1
            self._labels[path] = label
        if not path.is_dir():
            yield path
        elif not (path / "pyvenv.cfg").exists():
            for entry in _listed(path):
                yield from () if entry.is_symlink() else self._within(entry, depth)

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


def _listed(folder: Path) -> list[Path]:
    """List a folder, less what systems and editors leave in it."""
    return sorted(
        path for path in folder.iterdir() if not re.match(r"\.|~\$|__\w+(__|X)$", path.name)
    )


def _text(file: Path) -> str:
    with suppress(PuzzleError):
        return read_python(file) if file.is_file() else ""
    return ""
