"""Finds a font for Pillow, which takes a file and not a family, and never swaps in another."""

from contextlib import suppress
from functools import cache, lru_cache

from PIL import ImageFont

from models.errors import PuzzleError

# Regular and bold: those of Windows, then macOS, then Linux. Pillow looks in the system's folders.
PLAIN = (
    ("segoeui.ttf", "segoeuib.ttf"),
    ("arial.ttf", "arialbd.ttf"),
    ("Arial.ttf", "Arial Bold.ttf"),
    ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"),
    ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
    ("NotoSans-Regular.ttf", "NotoSans-Bold.ttf"),
)
CODE = (
    ("consola.ttf", "consolab.ttf"),
    ("Menlo.ttc", "Courier New Bold.ttf"),
    ("LiberationMono-Regular.ttf", "LiberationMono-Bold.ttf"),
    ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf"),
)
RARE_SIGNS = (("seguisym.ttf",) * 2, ("Arial Unicode.ttf",) * 2)


def font_file(words: str, *, bold: bool, code: bool) -> str:
    """Give the first font that has every letter of some words. Refuse to draw empty boxes."""
    names = [pair[bold] for pair in (*CODE * code, *PLAIN, *RARE_SIGNS)]
    for path in filter(None, map(_path, names)):
        if all(_has(path, letter) for letter in words):
            return path
    raise PuzzleError("paper.no-font", text=words)


@lru_cache(256)
def sized(path: str, size: int) -> ImageFont.FreeTypeFont:
    """Load a font, at a size in pixels."""
    return ImageFont.truetype(path, size)


@cache
def _path(name: str) -> str | None:
    with suppress(OSError):
        return str(ImageFont.truetype(name).path)
    return None


@cache
def _has(path: str, letter: str) -> bool:
    """Compare a letter with U+FFFF, which no font has, and so is drawn as the empty box."""
    drawn, missing = (bytes(sized(path, 24).getmask(each)) for each in (letter, "\uffff"))
    return letter == " " or drawn != missing
