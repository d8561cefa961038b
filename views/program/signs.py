"""How a program's variables look on its board, and in small in the legend."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import groupby, pairwise
from typing import NamedTuple

import parameter
from models.graph.network import Node
from models.program.analysis import Drawn
from models.program.boards import Board
from models.program.values import opened, written
from models.steps import Marks
from views.graph.geometry import overlap
from views.graph.names import width_of
from views.graph.signs import GLOW, badge, outline
from views.program.boards import Ground
from views.shapes import (
    Disc,
    Layer,
    Line,
    Polygon,
    Rect,
    Shape,
    Text,
    around,
    arrowhead,
    between,
    towards,
)

TINTS = (
    (parameter.PALE_BLUE, parameter.BLUE),
    (parameter.PALE_ORANGE, parameter.ORANGE),
    (parameter.PALE_GREEN, parameter.GREEN),
    (parameter.PALE_RED, parameter.PURPLE),
)
"""The first is a fill alone, the second has a rim, and each other a dot in its own corner."""

LINES = (parameter.RED, parameter.GREEN, parameter.BROWN)
TRAIL, EDGES = parameter.PURPLE, parameter.GREEN


class Styled(NamedTuple):
    """A variable, and which of the styles of its sign is its own."""

    drawn: Drawn
    style: int


def styled(every: Sequence[Drawn]) -> list[Styled]:
    """Share the styles out. What shrinks is orange, as a frontier is everywhere in the app."""
    taken: set[tuple[str, int]] = set()
    found = []
    for each in every:
        sign = each.look.sign
        wishes = (1, 2, 3, 0) if sign == "tint" and each.look.shrinks else (0, 2, 3, 1)
        style = next(
            (n for n in (wishes if sign == "tint" else range(3)) if (sign, n) not in taken), 0
        )
        taken |= {(sign, style)} if each.is_on else set()
        found.append(Styled(each, style))
    return found


def on_board(every: Sequence[Styled], board: Board, ground: Ground, heap: Marks) -> Iterator[Shape]:
    """Draw the variables that are on."""
    tints: dict[Node, set[int]] = {}
    labels: dict[Node, list[str]] = {}
    tags: dict[Node, list[str]] = {}
    repeats: dict[Node, int] = {}
    for (name, look, raw, is_on), style in every:
        if not is_on:
            continue
        value = opened(raw, heap)
        entries = {n: v for n, v in look.entries(value, board).items() if ground.box(n)}
        if look.sign == "line":
            nodes = [node for node in look.nodes(value, board) if node in entries]
            yield from line(ground, nodes, LINES[style], 0.4 - 0.12 * style)
        for one, other in look.edges(value, board) if look.sign == "edges" else ():
            if ground.box(one) and ground.box(other):
                yield Line(ground.way(one, other), EDGES, max(2.0, ground.size * 0.4), Layer.LINK)
        for node, item in look.labels(value, board).items():
            if ground.box(node):
                labels.setdefault(node, []).append("∞" if item == math.inf else written(item, 9))
        for node, item in entries.items():
            if look.sign == "tint":
                tints.setdefault(node, set()).add(style)
            elif look.sign == "tag":
                tags.setdefault(node, []).append(name)
            elif look.sign == "arrows" and ground.box(item):
                yield from _arrow(ground, node, item)
        if look.sign == "tint" and not look.is_table:
            for node, times in Counter(look.nodes(value, board)).items():
                if times > 1 and node in entries:
                    repeats[node] = max(times, repeats.get(node, 0))
    for node, times in repeats.items():
        words = labels.setdefault(node, [])
        words.append(f"(\u00d7{times})" if words else f"\u00d7{times}")
    for node, styles in tints.items():
        if box := ground.box(node):
            yield from _tint(box, ground.is_round, styles, ground)
    for node, words in labels.items():
        yield from _label(ground, node, " ".join(words))
    yield from _tags(ground, tags, labels.keys())


def swatch(sign: str, style: int, area: Rect) -> list[Shape]:
    """Give the legend's sample."""
    left, right = area.at(0, 0.5), area.at(1, 0.5)
    if sign == "tint":
        return _tint(area, False, {style}, None)
    if sign in ("trail", "edges"):
        return [
            Line((left, right), TRAIL if sign == "trail" else EDGES, area.width * 0.4, Layer.PATH)
        ]
    if sign == "line":
        return [Line((left, right), LINES[style], area.width * 0.25, Layer.PATH)]
    if sign == "arrows":
        shaft = Line((right, area.centre), parameter.BLUE, area.width * 0.15, Layer.PATH)
        return [shaft, arrowhead(right, left, area.width * 0.6, parameter.BLUE)]
    if sign == "labels":
        return badge(area.centre, 1, area.width * 0.75)
    return [outline(area.part(0, 0.2, 1, 0.8), False, GLOW, parameter.INK, 1)]


def line(ground: Ground, nodes: Sequence[Node], colour: str, share: float) -> Iterator[Shape]:
    """Draw a walk, with a dot where it ends. Its width is a share of the size of letters."""
    width, steps = max(2.0, ground.size * share), [node for node, _ in groupby(nodes)]
    for one, other in pairwise(steps):
        yield Line(ground.way(one, other), colour, width, Layer.PATH)
    for node in steps if ground.is_graph else ():
        if box := ground.box(node):
            yield outline(box.inset(-width * 0.8), ground.is_round, colour, "", 1, Layer.PATH)
    if steps and not ground.is_graph:
        yield Disc(ground.spot(steps[-1], "turtle"), width, colour, layer=Layer.PATH)


def _tint(box: Rect, is_round: bool, styles: set[int], ground: Ground | None) -> list[Shape]:
    fill, side = TINTS[min(styles)][0], min(box.width, box.height)
    is_cell, pen = ground is not None and not ground.is_graph, max(1.0, min(side * 0.11, 6))
    layer = Layer.FILL if is_cell else Layer.TINT
    if side < 12:  # Too small for a rim, so the colour must be strong.
        return [Polygon(box.corners, TINTS[1][1] if 1 in styles else fill, layer=layer)]
    rim, width = (parameter.ORANGE, pen) if 1 in styles else ("" if is_cell else parameter.INK, 1)
    shapes = [outline(box, is_round, fill, rim, width, layer)]
    if is_cell:
        shapes = [Polygon(box.inset(width / 2).corners, fill, rim, width)]
    for style in styles - {0, 1}:
        corner = box.at(0.2 if is_cell else 0.1, 0.8 if style == 2 else 0.2)
        shapes.append(Disc(corner, max(3.0, side * 0.14), TINTS[style][1], layer=Layer.TEXT))
    return shapes


def _arrow(ground: Ground, one: Node, other: Node) -> list[Shape]:
    way, size = ground.way(one, other), max(5.0, ground.size * 0.7)
    if not ground.is_graph:
        head = arrowhead(way[0], between(way[0], way[-1], 0.6), size * 0.7, parameter.BLUE)
        return [head] if math.dist(way[0], way[-1]) >= 12 else []
    shaft = (*way[:-1], towards(way[-1], way[-2], size / 2))
    head = arrowhead(way[max(0, len(way) - 3)], way[-1], size, parameter.BLUE, Layer.TINT)
    return [Line(shaft, parameter.BLUE, size * 0.3, Layer.LINK), head]


def _label(ground: Ground, node: Node, words: str) -> list[Shape]:
    at, box = ground.spot(node, "label"), ground.box(node)
    if ground.is_graph or box is None:
        return badge(at, words, ground.size * 0.8)
    if box.width * 0.7 < parameter.SMALLEST_TEXT:
        return []
    if box.width < 30:
        at = box.centre
    size = max(ground.size * 0.9, min(11.0, box.width * 0.7))
    return [Text(at, words, size, parameter.BLUE, bold=True, room=box.width * 0.8)]


def _tags(ground: Ground, tags: Mapping[Node, list[str]], labelled: Set[Node]) -> Iterator[Shape]:
    """Put each tag at the top of its vertex or cell, or elsewhere if something is in the way."""
    size, taken = max(13.0, ground.size * 0.75), list[Rect]()
    for node, names in tags.items():
        if (box := ground.box(node)) is None:
            continue
        words = " = ".join(names)[:40]
        width, height = size * (width_of(words) * 1.08 + 0.7), size * 1.25
        above, below = box.top - height * 0.85, box.top + box.height - height * 0.15
        tops, near = [above, below, above - height, below + height], []
        if ground.is_graph:
            purposes = ("turtle", "label") if node in labelled else ("turtle",)
            near = [around(ground.spot(node, each), ground.size * 0.45) for each in purposes]
        else:
            tops[:0] = [box.top - height * 0.15] if box.height > 2 * height else []
            yield Polygon(box.corners, "", GLOW, max(2.0, box.width * 0.07), Layer.PIECE)
        left = max(0, min(box.centre[0] - width / 2, ground.area.left + ground.area.width - width))
        areas = [Rect(left, top, width, height) for top in tops]
        area = next((a for a in areas if not any(overlap(a, b) for b in taken + near)), areas[0])
        taken.append(area)
        yield outline(area, False, GLOW, parameter.INK, 1, Layer.TOP)
        yield Text(area.centre, words, size, bold=True, room=width - 3, layer=Layer.TOP)
