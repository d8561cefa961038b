"""Writes shapes as SVG."""

import textwrap
from collections.abc import Callable, Iterable, Sequence

import parameter
from models.phrase import Fact
from player.export.markup import markup
from player.export.page import Page
from views.shapes import Disc, Line, Point, Polygon, Rect, Shape, Text
from views.view import View, all_shapes

LETTER_WIDTH = 0.56
"""A letter's usual width as a share of its size. No font can be measured here."""

ANCHORS = {"w": "start", "center": "middle", "e": "end"}
WIDTH, HEIGHT, MARGIN = 1000, 640, 20


def svg(shapes: Iterable[Shape], area: Rect, words: Callable[[Fact], str], title: str) -> str:
    """Give one `svg` element that shows an area."""
    fonts = markup(", ".join([*parameter.FONTS, "sans-serif"]))
    box = " ".join(f"{side:.0f}" for side in area)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" font-family="{fonts}"'
            ' stroke-linecap="round" stroke-linejoin="round" role="img">',
            f"<title>{markup(title)}</title>",
            _element(Polygon(area.corners, parameter.PAPER), words),
            *filter(None, (_element(shape, words) for shape in shapes)),
            "</svg>\n",
        ]
    )


def poster(pages: Sequence[Page]) -> str:
    """Give a whole picture: each page's title, board, legend and sentence, side by side."""
    shapes: list[Shape] = []
    bottom = 0.0
    for number, page in enumerate(pages):
        left, room = number * WIDTH + MARGIN, WIDTH - 2 * MARGIN
        view = page.view(Rect(left, 70, room, HEIGHT))
        shapes.append(Text((left, 26), page.title, 24, bold=True, anchor="w", room=room))
        shapes.append(Text((left, 56), page.context, 16, parameter.GREY, anchor="w", room=room))
        shapes += all_shapes(view, page.last)
        if page.last.at is not None and (at := view.locate(page.last.at)):
            shapes += _turtle(at, view.turtle_size)
        key, y = legend(view, page, Rect(left, HEIGHT + 80, room, 24))
        shapes += key
        for line in textwrap.wrap(page.sentence, 74):
            y += 32
            shapes.append(Text((left, y), line, 24, anchor="w"))
        bottom = max(bottom, y + 30)
    return svg(shapes, Rect(0, 0, WIDTH * len(pages), bottom), pages[0].voice.show, pages[0].title)


def legend(view: View, page: Page, row: Rect) -> tuple[list[Shape], float]:
    """Lay a legend out from a first row downwards. Give its shapes, and where it ends."""
    shapes: list[Shape] = []
    x, y, side = row.left, row.top, row.height
    for name, words in page.legend.items():
        if not list(view.swatch(name, row._replace(width=side))):
            continue
        needed = side * (2 + 0.7 * LETTER_WIDTH * len(words))
        if x + needed > row.left + row.width:
            x, y = row.left, y + side * 1.3
        shapes += sorted(view.swatch(name, Rect(x, y, side, side)), key=lambda shape: shape.layer)
        shapes.append(Text((x + side * 1.3, y + side / 2), words, side * 0.7, anchor="w"))
        x += needed
    return shapes, y + side


def _turtle(at: Point, size: float) -> list[Shape]:
    limbs = ((0.42, 0), (0.22, 0.3), (0.22, -0.3), (-0.26, 0.28), (-0.26, -0.28))
    parts = [((at[0] + x * size, at[1] + y * size), size * 0.11) for x, y in limbs]
    return [Disc(*part, parameter.TURTLE, parameter.INK) for part in [*parts, (at, size * 0.32)]]


def _element(shape: Shape, words: Callable[[Fact], str]) -> str:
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
    size = min(text.size, text.room / (LETTER_WIDTH * len(words) or 1)) if text.room else text.size
    if size < parameter.SMALLEST_TEXT / 2 or not words:  # Paper is finer than a projector.
        return ""
    x, y = text.at
    weight = ' font-weight="bold"' * text.bold
    return (
        f'<text x="{x:.1f}" y="{y + size * 0.35:.1f}" font-size="{size:.1f}" fill="{text.colour}"'
        f' text-anchor="{ANCHORS[text.anchor]}"{weight}>{markup(words)}</text>'
    )


def _is_upright(polygon: Polygon) -> bool:
    return all(len(set(axis)) <= 2 for axis in zip(*polygon.points, strict=True))


def _style(fill: str, outline: str, width: float) -> str:
    stroke = f' stroke="{outline}" stroke-width="{max(1, width):.1f}"' if outline else ""
    return f'fill="{fill or "none"}"{stroke}'


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
