"""Paints shapes as pixels, with Pillow, and writes them as PNG."""

import io
import math
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw

import parameter
from export.fonts import font_file, sized
from models.phrase import Fact
from views.shapes import Disc, Line, Point, Polygon, Rect, Shape, Text, around, towards

FINER = 2  # Pillow's strokes have jagged edges, so we paint this much larger and then shrink.
PNG_SCALE = 2  # Pixels to a unit of the shapes.
ANCHORS = {"w": "ls", "center": "ms", "e": "rs"}


def png(shapes: Iterable[Shape], area: Rect, words: Callable[[Fact], str]) -> bytes:
    """Give a PNG file."""
    file = io.BytesIO()
    painted(shapes, area, words, PNG_SCALE).save(file, "PNG")
    return file.getvalue()


def painted(
    shapes: Iterable[Shape], area: Rect, words: Callable[[Fact], str], scale: float
) -> Image.Image:
    """Give the picture of an area that begins at (0, 0)."""
    size = round(area.width * scale) * FINER, round(area.height * scale) * FINER
    image = Image.new("RGB", size, parameter.PAPER)
    brush = _Brush(ImageDraw.Draw(image), scale * FINER)
    for shape in shapes:
        if isinstance(shape, Text):
            brush.write(shape, words(shape.words))
        elif isinstance(shape, Line):
            brush.line(shape)
        elif isinstance(shape, Polygon):
            brush.polygon(shape)
        else:
            brush.disc(shape)
    return image.reduce(FINER)


class _Brush:
    """Draws each kind of shape as SVG does: a stroke straddles its line, and has round ends."""

    def __init__(self, draw: ImageDraw.ImageDraw, scale: float) -> None:
        self._draw, self._scale = draw, scale

    def line(self, line: Line) -> None:
        if not line.dashed:
            self._stroke(line.points, line.colour, line.width)
            return
        dash, start = line.width + 3, 0.0
        for one, other in pairwise(line.points):
            length = math.dist(one, other)
            while start < length:
                ends = [towards(one, other, min(length, far)) for far in (start, start + dash)]
                self._draw.line(self._pixels(ends), line.colour, self._pen(line.width))
                start += 2 * dash
            start -= length

    def polygon(self, polygon: Polygon) -> None:
        if polygon.fill and len(polygon.points) > 2:
            self._draw.polygon(self._pixels(polygon.points), polygon.fill)
        self._stroke(polygon.points + polygon.points[:1], polygon.outline, polygon.width)

    def disc(self, disc: Disc) -> None:
        rim = max(1, disc.width) / 2 if disc.outline else 0
        box = self._pixels(around(disc.centre, max(0, disc.radius) + rim).corners[::2])
        if disc.fill or disc.outline:
            self._draw.ellipse(box, disc.fill or None, disc.outline or None, self._pen(disc.width))

    def write(self, text: Text, words: str) -> None:
        composed = unicodedata.normalize("NFC", words)  # macOS parts the accents of a file's name.
        words = "".join(letter if letter.isprintable() else " " for letter in composed)
        size, scale = text.size * self._scale, self._scale
        if text.size < parameter.SMALLEST_TEXT / 2 or not words.strip():
            return
        path = font_file(words, bold=text.bold, code=text.code)
        if text.room:
            size *= min(1, text.room * scale / max(1, sized(path, int(size)).getlength(words)))
        if size >= parameter.SMALLEST_TEXT / 2 * scale:
            stencil, (left, top) = _stencil(words, path, int(size), ANCHORS[text.anchor])
            at = round(text.at[0] * scale + left), round(text.at[1] * scale + size * 0.35 + top)
            self._draw.bitmap(at, stencil, text.colour)

    def _stroke(self, points: Sequence[Point], colour: str, width: float) -> None:
        if not colour:
            return
        pixels, pen = self._pixels(points), self._pen(width)
        self._draw.line(pixels, colour, pen)
        for point in pixels if pen > 2 else ():
            self._draw.ellipse(around(point, (pen - 1) / 2).corners[::2], colour)

    def _pixels(self, points: Iterable[Point]) -> list[Point]:
        return [(round(x * self._scale), round(y * self._scale)) for x, y in points]

    def _pen(self, width: float) -> int:
        return max(1, round(max(1, width) * self._scale))


@lru_cache(1024)
def _stencil(words: str, path: str, size: int, anchor: str) -> tuple[Image.Image, Point]:
    """Give the outline of some words and its corner. A film writes the same ones in each frame."""
    font = sized(path, size)
    left, top, right, bottom = map(int, font.getbbox(words, anchor=anchor))
    stencil = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(stencil).text((-left, -top), words, 255, font, anchor)
    return stencil, (left, top)
