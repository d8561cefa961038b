"""Which format a file's name asks for, and that file's bytes."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from export.page import Shot, page_of
from export.poster import Poster
from export.svg import svg
from export.table import spreadsheet
from models.errors import PuzzleError, blaming
from models.steps import BUSY, Steps
from models.writing import encoded
from player.race import Track

PICTURES = (".svg", ".png", ".gif")
FORMATS = (*PICTURES, ".csv", ".html")


def format_of(path: Path) -> str:
    """Give a file's ending, if we can write such a file on this computer."""
    suffix = path.suffix.lower()
    with blaming(path):
        if suffix not in FORMATS:
            raise PuzzleError("paper.unknown-format")
        if suffix in (".png", ".gif"):
            try:
                import_module("PIL.Image")
            except ImportError:
                raise PuzzleError("paper.needs-pillow", ending=suffix) from None
    return suffix


def contents(suffix: str, track: Track, sources: Sequence[Shot]) -> Steps[bytes]:
    """Give the picture, the film or the table of a run or a race, as far as it has come."""
    if suffix == ".csv":
        return encoded((yield from spreadsheet(sources)))
    wish, pages = sources[0].demo.request.delivery, list(map(page_of, sources))
    poster = Poster(pages, wish.title, bare=wish.bare)
    for view in poster.views:
        yield from (BUSY for _ in view.prepare())
    if suffix == ".gif":
        from export.gif import gif

        return (yield from gif(sources, track.index, poster))
    if suffix == ".png":
        from export.raster import png

        return png(poster.shapes(pages), poster.area, pages[0].voice.show)
    return encoded(svg(poster.shapes(pages), poster.area, pages[0].voice.show, poster.title))
