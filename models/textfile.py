"""Text files as people save them: any common encoding in, and a safe write out."""

import json
import os
import stat
from contextlib import suppress
from pathlib import Path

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


def decode(data: bytes) -> str:
    """Turn UTF-8, UTF-16 or cp1252 into text. Refuse what is empty or is not text."""
    for encoding in (json.detect_encoding(data), "cp1252"):  # French Excel writes the second.
        with suppress(UnicodeDecodeError):
            return plain_text(data.decode(encoding))
    raise PuzzleError("error.not-text")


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


def write_text(path: Path, text: str) -> None:
    """Write a whole file as UTF-8, or nothing."""
    write_bytes(path, text.encode("utf-8", "replace"))


def write_bytes(path: Path, data: bytes) -> None:
    """Write a whole file or nothing: a failure leaves the old file as it was."""
    with blaming(path):
        if path.is_dir():
            raise PuzzleError("error.is-folder")
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
                raise PuzzleError("error.read-only")
            draft.write_bytes(data)
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            draft.replace(target)
        except FileNotFoundError:
            raise PuzzleError("error.no-folder", folder=str(path.parent)) from None
        except OSError as error:
            # Windows lets the draft be written, then will not replace a file that is open.
            if isinstance(error, PermissionError) and os.path.exists(draft):
                raise PuzzleError("textfile.held-open") from None
            raise PuzzleError("error.cannot-write", reason=error.strerror) from None
        finally:
            with suppress(OSError):
                draft.unlink()
