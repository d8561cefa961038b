"""How a program's variables look on its board, and in small in the legend."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product, starmap

import parameter
from models.graph.network import Node
from models.program.boards import FoundBoard
from models.program.scene import Drawn
from models.program.values import opened, written
from models.steps import Marks
from views.graph.geometry import Way, along, bounds, shortened
from views.graph.names import width_of
from views.graph.signs import GLOW, outline
from views.program.boards import Ground
from views.program.space import Space, spots_round
from views.shapes import Disc, Layer, Line, Polygon, Rect, Shape, Text, around, arrowhead, between

TINTS = (
    (parameter.PALE_BLUE, parameter.BLUE),
    (parameter.PALE_ORANGE, parameter.ORANGE),
    (parameter.PALE_GREEN, parameter.GREEN),
    (parameter.PALE_RED, parameter.PURPLE),
)
"""The first is a fill alone, the second has a rim, and each other a dot in its own corner."""

LINES = (parameter.RED, parameter.GREEN, parameter.BROWN, parameter.INK)
INKS = (parameter.BLUE, parameter.BROWN, parameter.GREEN, parameter.INK)
"""Of labels and arrows. Every other one is hollow or dashed: colour is not the only sign."""

TRAIL, EDGES = parameter.PURPLE, parameter.GREEN
SPANS = ((0.25, 0.75), (0.12, 0.45), (0.5, 0.85))  # The stretches of an edge to try, for an arrow.


def on_board(
    every: Sequence[Drawn], board: FoundBoard, ground: Ground, heap: Marks, space: Space
) -> Iterator[Shape]:
    """Draw the variables that are on."""
    tints: dict[Node, list[int]] = defaultdict(list)
    labels: dict[Node, list[tuple[int, str]]] = defaultdict(list)
    tags: dict[Node, list[str]] = defaultdict(list)
    for name, look, value, _, style in (each for each in every if each.is_on):
        entries = list(look.entries(opened(value, heap), board))
        if look.sign == "line":
            nodes = [node for node, _ in entries]
            yield from line(ground, board, nodes, LINES[style], 0.4 - 0.1 * style)
        for node, item in (entry for entry in entries if ground.has(entry[0])):
            if look.sign == "tint":
                tints[node].append(style)
            elif look.sign == "tag":
                tags[node].append(name)
            elif look.sign == "labels":
                labels[node].append((style, "∞" if item == math.inf else written(item, 9)))
            elif look.sign == "arrows" and ground.has(item):
                yield from _arrow(ground, ground.way(node, item), style, space)
            elif look.sign == "edges" and ground.has(item):
                yield Line(ground.way(node, item), EDGES, max(2.0, ground.size * 0.4), Layer.LINK)
    for node, styles in tints.items():
        yield from _tint(ground.box(node), set(styles), ground)
        if (times := max(Counter(styles).values())) > 1:
            labels[node].append((len(INKS) - 1, f"\u00d7{times}"))
    for node in tags if ground.is_graph else ():
        space.take([around(ground.spot(node, "turtle"), ground.turtle_size * 0.4)])
    for node, words in labels.items():
        yield from _labels(ground, node, words, space)
    for node, names in tags.items():
        yield from _tag(ground, node, " = ".join(names)[:40], space)


def swatch(sign: str, style: int, area: Rect) -> list[Shape]:
    """Give the legend's sample. A tag needs none."""
    left, right = area.at(0, 0.5), area.at(1, 0.5)
    if sign == "tint":
        return _tint(area, {style}, None)
    if sign == "labels":
        return _badge(area, "1", style)
    if sign == "line":
        return [Line((left, right), LINES[style], area.width * 0.25, Layer.PATH)]
    if sign == "arrows":
        ink, is_dashed = INKS[style], style % 2 == 1
        shaft = Line((right, area.centre), ink, area.width * 0.15, Layer.PATH, is_dashed)
        return [shaft, arrowhead(right, left, area.width * 0.6, ink)]
    return [Line((left, right), TRAIL if sign == "trail" else EDGES, area.width * 0.4, Layer.PATH)]


def line(
    ground: Ground, board: FoundBoard, nodes: Sequence[Node], colour: str, share: float
) -> Iterator[Shape]:
    """Draw a walk, with a dot where it ends. Its width is a share of the size of letters."""
    width, steps = max(2.0, ground.size * share), [node for node, _ in groupby(nodes)]
    shown = [n for n, node in enumerate(steps) if ground.has(node)]  # Not a thin wall's gaps.
    for one, other in pairwise(shown):
        if all(starmap(board.joins, pairwise(steps[one : other + 1]))):
            yield Line(ground.way(steps[one], steps[other]), colour, width, Layer.PATH)
    steps = [steps[n] for n in shown]
    for node in steps if ground.is_graph else ():
        halo = ground.box(node).inset(-width * 0.8)
        yield outline(halo, ground.is_round, colour, "", 1, Layer.PATH)
    if steps and not ground.is_graph:
        yield Disc(ground.spot(steps[-1], "turtle"), width, colour, layer=Layer.PATH)


def _tint(box: Rect, styles: set[int], ground: Ground | None) -> list[Shape]:
    fill, side = TINTS[min(styles)][0], min(box.width, box.height)
    is_cell = ground is not None and not ground.is_graph
    if side < 12:  # Too small for a rim, so the colour must be strong.
        fill = parameter.ORANGE if 1 in styles else fill
        return [Polygon(box.corners, fill, layer=Layer.WALL if is_cell else Layer.TINT)]
    rim, width = "" if is_cell else parameter.INK, 1.0
    if 1 in styles:
        rim, width = parameter.ORANGE, min(side * 0.11, 6)
    shapes = [outline(box, bool(ground and ground.is_round), fill, rim, width, Layer.TINT)]
    if is_cell:
        on_a_wall = Polygon(box.inset(side * 0.25).corners, fill, layer=Layer.WALL)
        shapes = [Polygon(box.inset(width / 2).corners, fill, rim, width), on_a_wall]
    for style in styles - {0, 1}:
        corner = box.at(0.2 if is_cell else 0.1, 0.8 if style == 2 else 0.2)
        shapes.append(Disc(corner, max(3.0, side * 0.14), TINTS[style][1], layer=Layer.TEXT))
    return shapes


def _arrow(ground: Ground, way: Way, style: int, space: Space) -> list[Shape]:
    """Point from a cell to the next; or from a vertex to another, beside the edge between them."""
    size, ink = max(5.0, ground.size * 0.55), INKS[style]
    if not ground.is_graph:
        head = arrowhead(way[0], between(way[0], way[-1], 0.6), size * 0.9, ink, Layer.TEXT)
        if math.dist(way[0], way[-1]) < 12:
            return []
        space.take([bounds(head.points)], is_head=True)
        return [head]
    aside = ground.size * (0.8 + 0.7 * style)
    spans = product(SPANS, (aside, -aside, 2 * aside, -2 * aside))
    shafts = (_beside(way, *span, gap) for span, gap in spans)
    heads = {bounds(arrowhead(shaft[-2], shaft[-1], size, ink).points): shaft for shaft in shafts}
    shaft = heads[space.take(heads, is_head=True)]
    stem = Line(shortened(shaft, size / 2), ink, size * 0.25, Layer.LINK, dashed=style % 2 == 1)
    return [stem, arrowhead(shaft[-2], shaft[-1], size, ink, Layer.TEXT)]


def _beside(way: Way, start: float, stop: float, gap: float) -> Way:
    """Give a stretch of a way, moved sideways."""
    points = [complex(*along(way, start + (stop - start) * n / 4)) for n in range(5)]
    ahead = complex(*way[-1]) - complex(*way[0])
    shift = 1j * gap * ahead / (abs(ahead) or 1)
    return tuple(((point + shift).real, (point + shift).imag) for point in points)


def _badge(area: Rect, words: str, style: int) -> list[Shape]:
    ink, paper = (INKS[style], parameter.PAPER)[:: 1 if style % 2 else -1]
    text = Text(area.centre, words, area.height * 0.8, ink, True, room=area.width, layer=Layer.TOP)
    return [outline(area, False, paper, INKS[style], 2, Layer.TOP), text]


def _labels(
    ground: Ground, node: Node, labels: Sequence[tuple[int, str]], space: Space
) -> Iterator[Shape]:
    """Write each label of a vertex beside it, and those of a cell in it, one above the other."""
    box = ground.box(node)
    for number, (style, words) in enumerate(labels):
        at, size = ground.spot(node, "label"), ground.size * 0.8
        if ground.is_graph and size >= parameter.SMALLEST_TEXT:
            width = size * min(4.0, max(1.3, width_of(words) + 0.55))
            area = space.take(spots_round(box, at, width, size * 1.24), box)
            yield from _badge(area, words, style)
        elif not ground.is_graph and box.width * 0.7 >= parameter.SMALLEST_TEXT:
            x, y = at if box.width >= 30 else box.at(0.5, 1 - 0.5 / len(labels))
            size = max(ground.size * 0.9, min(11.0, box.width * 0.7))
            at = x, y - number * box.height / len(labels)
            yield Text(at, words, size, INKS[style], bold=style % 2 == 0, room=box.width * 0.8)


def _tag(ground: Ground, node: Node, words: str, space: Space) -> Iterator[Shape]:
    """Put a tag at the top of its vertex or cell, or elsewhere if something is in the way."""
    box, size = ground.box(node), max(13.0, ground.size * 0.75)
    width, height = size * (width_of(words) * 1.08 + 0.7), size * 1.25
    is_inside = box.height > 2 * height and not ground.is_graph
    at = box.centre[0], box.top + height * (0.35 if is_inside else -0.35)
    first, *others = spots_round(box, at, width, height)
    tops = () if ground.is_graph else (box.at(0, 0.85)[1], box.centre[1])  # Stay in a cell.
    wishes = [first, *(first._replace(top=top - height / 2) for top in tops), *others]
    area = space.take(wishes, box)
    if not ground.is_graph:
        rim = box.inset(box.width * 0.09)  # Clear of thin walls.
        yield Polygon(rim.corners, "", GLOW, max(2.0, box.width * 0.07), Layer.PIECE)
    yield outline(area, False, GLOW, parameter.INK, 1, Layer.TOP)
    yield Text(area.centre, words, size, bold=True, room=width - 3, layer=Layer.TOP)
