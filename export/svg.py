"""Writes shapes as SVG."""

from collections.abc import Callable, Iterable

import parameter
from export.markup import markup
from models.phrase import Fact
from views.shapes import CODE_WIDTH, LETTER_WIDTH, Line, Point, Polygon, Rect, Shape, Text

ANCHORS = {"w": "start", "center": "middle", "e": "end"}


def svg(shapes: Iterable[Shape], area: Rect, words: Callable[[Fact], str], title: str) -> str:
    """Give one `svg` element that shows an area."""
    fonts = markup(", ".join([*parameter.FONTS, "sans-serif"]))
    box = " ".join(f"{side:.0f}" for side in area)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" font-family="{fonts}"'
            ' stroke-linecap="round" stroke-linejoin="round" role="img">',
            f"<title>{markup(title)}</title>",
            element(Polygon(area.corners, parameter.PAPER), words),
            *filter(None, (element(shape, words) for shape in shapes)),
            "</svg>\n",
        ]
    )


def element(shape: Shape, words: Callable[[Fact], str]) -> str:
    """Give one shape, or nothing for a text that is too small to read."""
    if isinstance(shape, Text):
        return _text(shape, words(shape.words))
    if isinstance(shape, Line):
        dash = f' stroke-dasharray="{shape.width + 3:.1f}" stroke-linecap="butt"' * shape.dashed
        style = _style("", shape.colour, shape.width)
        return f'<polyline points="{_points(shape.points)}" {style}{dash}/>'
    style = _style(shape.fill, shape.outline, shape.width)
    if isinstance(shape, Polygon):
        crisp = ' shape-rendering="crispEdges"' * _is_upright(shape)  # No seams between cells.
        return f'<polygon points="{_points(shape.points)}" {style}{crisp}/>'
    x, y = shape.centre
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{shape.radius:.1f}" {style}/>'


def _text(text: Text, words: str) -> str:
    letter = CODE_WIDTH if text.code else LETTER_WIDTH
    size = min(text.size, text.room / (letter * len(words) or 1)) if text.room else text.size
    if size < parameter.SMALLEST_TEXT / 2 or not words:  # Paper is finer than a projector.
        return ""
    x, y = text.at
    style = ' font-weight="bold"' * text.bold
    if text.code:  # Its spaces are its indentation.
        fonts = markup(", ".join([*parameter.CODE_FONTS, "monospace"]))
        style += f' font-family="{fonts}" xml:space="preserve"'
    return (
        f'<text x="{x:.1f}" y="{y + size * 0.35:.1f}" font-size="{size:.1f}" fill="{text.colour}"'
        f' text-anchor="{ANCHORS[text.anchor]}"{style}>{markup(words)}</text>'
    )


def _is_upright(polygon: Polygon) -> bool:
    return all(len(set(axis)) <= 2 for axis in zip(*polygon.points, strict=True))


def _style(fill: str, outline: str, width: float) -> str:
    stroke = f' stroke="{outline}" stroke-width="{max(1, width):.1f}"' if outline else ""
    return f'fill="{fill or "none"}"{stroke}'


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
