"""Text files as people save them: any common encoding in, and a safe write out."""

import codecs
import os
import stat
from contextlib import suppress
from pathlib import Path

from models.errors import PuzzleError, blaming

LARGEST_FILE = 16 * 1024 * 1024

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_START = 16 * 1024
_CONTROLS = [chr(code) for code in (*range(0x09), *range(0x0E, 0x20))]
_PLAIN = {
    **dict.fromkeys("\ufeff\u200b", ""),  # A byte order mark, and a space of no width.
    **dict.fromkeys(("\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029"), "\n"),
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "),
}


def read_text(path: Path) -> str:
    """Read a puzzle file, with plain line ends and plain spaces."""
    with blaming(path):
        try:
            if path.is_dir():
                raise PuzzleError("error.is-folder")
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
        except (FileNotFoundError, ValueError):
            raise PuzzleError("error.no-file") from None
        except OSError as error:
            raise PuzzleError("error.cannot-read", reason=error.strerror) from None
        if len(data) > LARGEST_FILE:
            raise PuzzleError("error.file-too-big", megabytes=LARGEST_FILE // 1024**2)
        return decode(data)


def read_start(path: Path) -> str:
    """Read the first whole lines of a file, however long it is."""
    try:
        if not path.is_file():
            raise PuzzleError("error.no-file")
        with path.open("rb") as file:
            data = file.read(_START)
    except OSError as error:
        raise PuzzleError("error.cannot-read", reason=error.strerror) from None
    if len(data) == _START:  # Cut where no character can be split.
        end = _START if b"\0" in data else max(data.rfind(b"\n"), data.rfind(b"\r"))
        data = data[:end]
    return decode(data)


def decode(data: bytes) -> str:
    """Turn UTF-8, UTF-16 or cp1252 into text. Refuse what is empty or is not text."""
    try:
        return plain_text(data.decode(_encoding(data)))
    except UnicodeDecodeError:
        raise PuzzleError("error.not-text") from None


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


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark: every other byte of plain letters is zero. One stray zero is not that.
    if data.count(0) > max(1, len(data) // 8):
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def write_text(path: Path, text: str) -> None:
    """Write a whole file or nothing: a failure leaves the old file as it was."""
    with blaming(path):
        if path.is_dir():
            raise PuzzleError("error.is-folder")
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
                raise PuzzleError("error.read-only")
            draft.write_bytes(text.encode("utf-8", "replace"))
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            draft.replace(target)
        except FileNotFoundError:
            raise PuzzleError("error.no-folder", folder=str(path.parent)) from None
        except OSError as error:
            raise PuzzleError("error.cannot-write", reason=error.strerror) from None
        finally:
            with suppress(OSError):
                draft.unlink()
