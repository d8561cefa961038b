"""In the child: keeps a program in its room, by an audit hook, and has its files brought to it.

The hook stops accidents and pranks. It does not stop an expert: `kernel.py` is for that.
"""

import importlib
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial, wraps
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any, NoReturn

READS = ("os.chdir", "os.getxattr", "os.listxattr")
LISTS = ("os.listdir", "os.scandir")
WRITES = {  # Each event, with how many of its first arguments are paths.
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.truncate", "shutil.rmtree"), 1),
    **dict.fromkeys(("os.chmod", "os.chown", "os.chflags", "os.utime", "sqlite3.connect"), 1),
    **dict.fromkeys(("os.setxattr", "os.removexattr", "_winapi.CreateFile"), 1),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink", "_winapi.CopyFile2"), 2),
    "_winapi.CreateJunction": 2,
}
REFUSED = {
    "process": (
        *("subprocess.Popen", "os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn"),
        *("os.startfile", "os.system", "webbrowser.open", "_winapi.CreateProcess"),
        "_winapi.CreateNamedPipe",
    ),
    "network": (
        *("socket.connect", "socket.bind", "socket.sendto", "socket.sendmsg"),
        *("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"),
        "socket.getnameinfo",
    ),
    "system": (
        *("os.kill", "os.killpg", "_winapi.OpenProcess", "resource.prlimit", "socket.sethostname"),
        *("winreg.CreateKey", "winreg.DeleteKey", "winreg.DeleteValue", "winreg.SetValue"),
        *("winreg.SaveKey", "winreg.LoadKey", "syslog.syslog"),
    ),
}
UNAUDITED = (  # Python raises no event for these.
    ("_posixsubprocess", "fork_exec", "process"),
    ("os", "mkfifo", "system"),
    ("os", "mknod", "system"),
)
HARMLESS = ("", "cls", "clear", "pause", "color")  # For `os.system`: they only dress a console.
WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC


class RefusedError(PermissionError):
    """A `deed` that is not allowed: read, write, process, network or system.

    It is an OSError, so that a library which only looks for fonts or settings goes on without.
    """

    def __init__(self, deed: str, target: str = "") -> None:
        super().__init__(target)
        self.deed = deed


class Door:
    """The first `writable` folder is the room. `fetch` has a file or a listing copied into it."""

    def __init__(
        self, readable: Sequence[str], writable: Sequence[str], fetch: Callable[[str, bool], None]
    ) -> None:
        self._room, self._fetch = writable[0], fetch
        self._writable = tuple(map(_as_folder, writable))
        self._readable = self._writable + tuple(map(_as_folder, readable))
        self._asked: set[tuple[str, bool]] = set()

    def shut(self) -> None:
        """Check, from now on, all that Python tells an audit hook of. It cannot be undone."""
        rules: dict[str, Callable[..., object]] = {"open": self._open, "ctypes.dlsym": self._c_call}
        rules |= dict.fromkeys(READS, self._read) | dict.fromkeys(LISTS, self._list)
        rules |= {event: partial(self._write, count) for event, count in WRITES.items()}
        for deed, events in REFUSED.items():
            rules |= dict.fromkeys(events, partial(_refuse, deed))
        for module, name, deed in UNAUDITED if os.name == "posix" else ():
            setattr(importlib.import_module(module), name, partial(_refuse, deed))
        os.system = _system  # type: ignore[assignment]
        # To ask whether a file exists raises no event either, and must find it there.
        for owner, name in ((os, "stat"), (Path, "stat")):
            setattr(owner, name, self._fetching(getattr(owner, name)))
        for name in ("exists", "isfile", "isdir"):
            setattr(os.path, name, self._fetching(getattr(os.path, name)))
        sys.meta_path.append(self)

        def hook(event: str, arguments: tuple[object, ...]) -> None:
            if event in rules:
                rules[event](*arguments)

        sys.addaudithook(hook)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        """Import a neighbour. This finder comes last, so none hides a module of Python's."""
        if name.partition(".")[0] in sys.stdlib_module_names:
            return None
        for folder in sys.path if path is None else path:
            for ending in (".py", ""):
                self._place(os.path.join(folder, name.rpartition(".")[2] + ending))
        PathFinder.invalidate_caches()
        return PathFinder.find_spec(name, path)

    def _open(self, path: Any, mode: object, flags: int) -> None:
        if flags & WRITING:
            self._write(1, path)
        elif mode is None and os.path.isdir(path):  # With `dir_fd`, it would be a way out.
            self._check(path, self._writable, "read")
        else:
            self._read(path)

    def _read(self, path: Any, *_: object) -> None:
        self._check(path, self._readable, "read")

    def _list(self, path: Any) -> None:
        self._read(path or ".")
        if self._is_by_program():
            self._place(path or ".", is_listed=True)

    def _write(self, count: int, *arguments: Any) -> None:
        for path in arguments[:count]:
            self._check(path, self._writable, "write")

    def _c_call(self, *_: object) -> None:
        if self._is_by_program():
            _refuse("system")

    def _check(self, path: Any, folders: tuple[str, ...], deed: str) -> None:
        place = self._place(path)
        if place and not _as_folder(place).startswith(folders):
            raise RefusedError(deed, os.fsdecode(path))

    def _place(self, path: Any, *, is_listed: bool = False) -> str:
        """Give where a path really leads, or "" for an open file. If in the room, fetch it."""
        if not isinstance(path, str | bytes | os.PathLike) or path == os.devnull:
            return ""
        place = os.path.realpath(os.fsdecode(path))
        if _as_folder(place).startswith(self._writable[0]):
            wish = os.path.relpath(place, self._room), is_listed
            if wish not in self._asked:
                self._fetch(*wish)
                self._asked.add(wish)
        return place

    def _fetching(self, look: Callable[..., object]) -> Callable[..., object]:
        @wraps(look)
        def after_fetching(path: object, *arguments: object, **options: object) -> object:
            if "\0" not in str(path):
                self._place(path)
            return look(path, *arguments, **options)

        return after_fetching

    def _is_by_program(self) -> bool:
        """Tell the program's own doing from that of an import, or of a package that it uses."""
        frame = sys._getframe()
        while frame.f_back and not frame.f_code.co_filename.startswith(self._room):
            frame = frame.f_back
            file = frame.f_code.co_filename
            if file != __file__ and ("importlib" in file or "-packages" in file):
                return False
        return True


def _as_folder(path: str) -> str:
    """Spell a path so that `startswith` tells what lies within it."""
    return os.path.join(os.path.normcase(path), "")


def _system(command: str) -> int:
    first, *_ = command.lower().split() or [""]
    if first not in HARMLESS:
        _refuse("process")
    return 0


def _refuse(deed: str, *_: object, **__: object) -> NoReturn:
    raise RefusedError(deed)
