"""The tables that exams ask for of a search, in a graph or a maze."""

from collections.abc import Callable
from functools import partial
from typing import Any

from models.graph.frontier import Estimate
from models.graph.network import Node
from models.graph.rounds import ROUND, Offer, Round, hop_to
from models.graph.trip import Trip
from models.log import entries
from models.maze.maze import Maze
from models.phrase import Boxed, Phrase, Sample
from models.steps import ASKING, Frame, Role
from views.graph.names import short_name, width_of
from views.table import MORE, Column, Rows, TableLayout, TableRow

MOST_COLUMNS = 26
"""With more vertices, Dijkstra's table has a row for each distance that is noted, as A*'s has."""
NUMBER = 3.2  # The width of a column of numbers.
INFINITY = "∞"


def rounds(waiting: str, done: str, model: Trip | Maze) -> TableLayout:
    """A row for each node taken, with what is `waiting` after it, and what is `done`."""
    nodes, name = nodes_of(model)
    item = name + 0.55
    wide = min(11.0, max(7.5, item * len(nodes) + 1))

    def rows(frame: Frame) -> Rows:
        def row(each: Round) -> TableRow:
            node = Phrase("search.repeat", node=each.node) if each.is_repeat else each.node
            count, latest = each.visited.length, each.visited.first
            visited = (MORE, *latest) if count > len(latest) else latest
            held = each.waiting if each.waiting.length else "∅"
            return "" if node is None else node, "?" if frame.step is ASKING else held, visited

        return logged(row, 1 if frame.step.key in ("start", "add") else 0, frame)

    columns = [column("taken", max(4.6, name + 1))]
    columns += [column(key, wide, item) for key in (waiting, done)]
    return TableLayout(columns, len(nodes) + 1, rows)


def distances(model: Trip | Maze) -> TableLayout:
    """Dijkstra's table: a column for each vertex, and a row for each round."""
    nodes, name = nodes_of(model)
    if len(nodes) > MOST_COLUMNS:
        return scores(("distance",), model)

    def rows(frame: Frame) -> Rows:
        offers: list[Offer] = whole_log(frame)
        settled = [each.node for each in sorted(offers, key=lambda o: o.taken or 0) if each.taken]
        waits = any(each.node not in settled for each in offers)

        def row(number: int) -> TableRow:
            taken = settled[number : number + 1]
            cells = _distances_after(number, offers, nodes, taken)
            return *(taken or [""]), *(cells | dict.fromkeys(settled[:number], "")).values()

        if not offers:
            return Rows(0, row)
        last = offers[entries(frame.marks).current]
        current = (last.taken - 1 if last.taken else last.rounds), nodes.index(last.node) + 1
        return Rows(len(settled) + (waits and model.end not in settled), row, current)

    columns = [column("settled", max(3.6, name + 0.8)), *_vertex_columns(model)]
    return TableLayout(columns, len(nodes), rows)


def changes(model: Trip | Maze) -> TableLayout:
    """Bellman-Ford's table: a row for each round, with the distances after it."""
    nodes, _ = nodes_of(model)
    if len(nodes) > MOST_COLUMNS:
        return scores(("distance",), model, by_round=True)

    def rows(frame: Frame) -> Rows:
        offers, last = whole_log(frame), frame.marks.get(ROUND, 0)
        done = [node for node in nodes if frame.marks.get(node) is Role.DONE]

        def row(number: int) -> TableRow:
            cells = _distances_after(number, offers, nodes, done if number == last else [])
            return number, *cells.values()

        other = frame.step.facts.get("other")
        current = last, 0 if other is None else nodes.index(other) + 1
        return Rows(last + 1, row, current) if offers else Rows(0, row)

    columns = [column("round", NUMBER), *_vertex_columns(model)]
    return TableLayout(columns, min(len(nodes) + 1, 7), rows)


def scores(names: tuple[str, ...], model: Trip | Maze, *, by_round: bool = False) -> TableLayout:
    """A row for each score that a node gets. The one that it is taken with is boxed.

    The last column has the round in which it is taken; or, `by_round`, that in which it is noted.
    """
    nodes, name = nodes_of(model)

    def row(offer: Offer) -> TableRow:
        node, score, origin, noted, taken = offer
        *terms, total = (score.g, score.h, score.f) if isinstance(score, Estimate) else (score,)
        came_from, when = "" if origin is None else origin, noted if by_round else taken or ""
        return node, *terms, Boxed(total) if taken else total, came_from, when

    number = distance_width(model) * 1.2 + 1
    columns = [column("cell" if isinstance(model, Maze) else "node", max(3.8, name + 1))]
    columns += [column(key, max(number, 4) if key == "distance" else number) for key in names]
    columns += [column("parent", max(5.8, name + 1)), column("round", NUMBER)]
    return TableLayout(columns, len(nodes) + 3, partial(logged, row, len(names)))


def routing(model: Trip | Maze) -> TableLayout:
    """For each destination, the first move from the start and the cost, boxed once it is taken."""
    nodes, name = nodes_of(model)
    others = [node for node in nodes if node != model.start]
    places = {node: number for number, node in enumerate(others)}

    def rows(frame: Frame) -> Rows:
        def row(index: int) -> TableRow:
            node = others[index]
            hop, cost = frame.marks.get(hop_to(node), ("", INFINITY))
            return node, hop, Boxed(cost) if frame.marks.get(node) is Role.DONE else cost

        current = places.get(frame.step.facts.get("other", frame.at))
        return Rows(len(others), row, None if current is None else (current, 2))

    wide, cost = max(5.2, name + 1), max(NUMBER, distance_width(model) * 1.2 + 1)
    columns = [column("destination", wide), column("next-hop", wide), column("cost", cost)]
    return TableLayout(columns, len(others), rows)


def paths(model: Trip | Maze) -> TableLayout:
    """A row for each path, as it is found."""
    nodes, name = nodes_of(model)

    def row(entry: tuple[Sample, int, float]) -> TableRow:
        path, number, length = entry
        return number, Phrase("search.path", path=path), length

    def rows(frame: Frame) -> Rows:
        return logged(row, 1 if "path" in frame.step.facts else None, frame)

    item = name + 0.9
    path = column("path", min(26.0, item * len(nodes) + 1), item)
    measure = "weight" if isinstance(model, Trip) and model.graph.weighted else "length"
    return TableLayout([column("number", 2.6), path, column(measure, 4.4)], 14, rows)


def logged(row: Callable[[Any], TableRow], lit: int | None, frame: Frame) -> Rows:
    """Make a row of each entry of the log. The last one written has the column `lit`."""
    log = entries(frame.marks)
    current = (log.current, lit) if log.kept and lit is not None else None
    return Rows(log.kept, lambda index: row(log.at(index)), current, log.lost > 0)


def whole_log(frame: Frame) -> list[Any]:
    """List the entries of a small graph's log."""
    log = entries(frame.marks)
    return [log.at(index) for index in range(log.kept)]


def nodes_of(model: Trip | Maze) -> tuple[list[Node], float]:
    """Give the nodes, and the width of the widest name."""
    nodes: list[Node] = model.vertices() if isinstance(model, Maze) else model.graph.vertices()
    is_maze = isinstance(model, Maze) or model.maze
    return nodes, max(width_of(short_name(node, 16)) for node in (nodes[-1:] if is_maze else nodes))


def distance_width(model: Trip | Maze) -> float:
    """Estimate the width of the widest distance, from the widest weight."""
    if isinstance(model, Maze) or model.maze:
        return width_of("00")
    weights = {model.graph.cost(*ends) for ends in model.graph.edges()}
    return max(width_of(f"{weight * 3:,.9g}") for weight in {1, *weights})


def _vertex_columns(model: Trip | Maze) -> list[Column]:
    nodes, name = nodes_of(model)
    return [Column(node, (distance_width(model) + name + 1) * 1.15 + 0.5) for node in nodes]


def column(key: str, width: float, item: float = 0) -> Column:
    """Give a column whose heading is one of those in `lang/`."""
    return Column(Phrase(f"search.column.{key}"), width, item)


def _distances_after(
    rounds: int, offers: list[Offer], nodes: list[Node], final: list[Node]
) -> dict[Node, object]:
    """Give each node's entry, such as `4 (A)`, after some rounds. Those `final` are boxed."""
    cells: dict[Node, object] = dict.fromkeys(nodes, INFINITY)
    for node, score, origin, noted, _ in offers:
        if noted <= rounds:
            key = "search.via-cell" if isinstance(origin, tuple) else "search.via"
            entry = score if origin is None else Phrase(key, score=score, parent=origin)
            cells[node] = Boxed(entry) if node in final else entry
    return cells
