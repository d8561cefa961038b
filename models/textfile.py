"""Reads files as people save them: a puzzle in any common encoding, a program as Python does."""

import json
import tokenize
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import AnyStr

from models.errors import PuzzleError, blaming

LARGEST_FILE = 16 * 1024 * 1024

_CONTROLS = [chr(code) for code in (*range(0x09), *range(0x0E, 0x20))]
_PLAIN = {
    **dict.fromkeys("\ufeff\u200b", ""),  # A byte order mark, and a space of no width.
    **dict.fromkeys(("\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029"), "\n"),
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
}


def read_text(path: Path) -> str:
    """Read a puzzle file, with plain line ends and plain spaces."""
    with _opening(path), path.open("rb") as file:
        return decode(_within_limit(file.read(LARGEST_FILE + 1)))


def read_python(path: Path) -> str:
    """Read a program just as Python does, or the code of a notebook."""
    from models.notebook import is_notebook, source_of  # Only now: it would slow every launch.

    with _opening(path):
        if is_notebook(path):
            with path.open("rb") as notebook:
                return source_of(_within_limit(notebook.read(LARGEST_FILE + 1)))
        try:
            with tokenize.open(path) as file:
                return _within_limit(file.read(LARGEST_FILE + 1))
        except (SyntaxError, UnicodeError, LookupError):
            raise PuzzleError("textfile.not-utf-8") from None


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    with blaming(path):
        try:
            if path.is_dir():
                raise PuzzleError("error.is-folder")
            yield
        except (FileNotFoundError, ValueError):
            raise PuzzleError("error.no-file") from None
        except OSError as error:
            raise PuzzleError("error.cannot-read", reason=error.strerror) from None


def _within_limit(content: AnyStr) -> AnyStr:
    if len(content) > LARGEST_FILE:
        raise PuzzleError("error.file-too-big", megabytes=LARGEST_FILE // 1024**2)
    return content


def encoding_of(data: bytes) -> str:
    """Tell UTF-8, UTF-16 or cp1252, which French Excel writes. Refuse what is not text."""
    for encoding in (json.detect_encoding(data), "cp1252"):
        with suppress(UnicodeDecodeError):
            data.decode(encoding)
            return str(encoding)
    raise PuzzleError("error.not-text")


def decode(data: bytes) -> str:
    """Turn a file's bytes into plain text. Refuse what is empty or is not text."""
    return plain_text(data.decode(encoding_of(data)))


def plain_signs(text: str) -> str:
    """Make line ends and spaces plain."""
    for odd, plain in _PLAIN.items():
        text = text.replace(odd, plain)
    return text


def plain_text(text: str) -> str:
    """Make line ends and spaces plain. Refuse what is empty or is not text."""
    text = plain_signs(text).removesuffix("\x1a")
    if text.startswith("{\\rtf") or any(control in text for control in _CONTROLS):
        raise PuzzleError("error.not-text")
    if not text.strip():
        raise PuzzleError("error.empty-file")
    return text
