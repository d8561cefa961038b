"""The tables that exams ask for of a search, in a graph or a maze."""

from typing import Any

from models.graph.frontier import Estimate
from models.graph.network import Node
from models.graph.rounds import ROUND, Offer, Round, distance
from models.graph.trip import Trip
from models.log import entries
from models.maze.maze import Maze
from models.phrase import Boxed, Fact, Phrase, Sample, Table
from models.steps import ASKING, Frame, Role, label, parent
from views.graph.names import short_name, width_of
from views.table import MORE, Column, Row, Rows, TableLayout

MOST_COLUMNS = 26
"""With more vertices, Dijkstra's table has a row for each distance that is noted, as A*'s has."""
NUMBER = 3.2  # The width of a column of numbers.
INFINITY = "∞"
BOX_PARTS = [Phrase(f"search.column.{key}") for key in ("node", "labelled", "final", "working")]


def rounds(waiting: str, done: str, model: Trip | Maze) -> TableLayout:
    """A row for each node taken, with what is `waiting` after it, and what is `done`."""
    nodes, name = nodes_of(model)
    item = name + 0.55
    wide = min(11.0, max(7.5, item * len(nodes) + 1))

    def rows(frame: Frame) -> Rows:
        log = entries(frame.marks)

        def row(index: int) -> Row:
            each: Round = log.at(index)
            node = Phrase("search.repeat", node=each.node) if each.is_repeat else each.node
            count, latest = each.visited.length, each.visited.first
            visited = (MORE, *latest) if count > len(latest) else latest
            held = "?" if frame.step is ASKING else each.waiting if each.waiting.length else "∅"
            return "" if node is None else node, held, visited

        place = 1 if frame.step.key in ("start", "add") else 0
        return Rows(log.kept, row, (log.current, place) if log.kept else None, log.lost > 0)

    columns = [column("taken", max(4.6, name + 1))]
    columns += [column(key, wide, item) for key in (waiting, done)]
    return TableLayout(columns, len(nodes) + 1, rows)


def distances(model: Trip | Maze) -> TableLayout:
    """Dijkstra's table: a column for each vertex, and a row for each round."""
    nodes, name = nodes_of(model)
    if len(nodes) > MOST_COLUMNS:
        return scores(("distance",), model)

    def rows(frame: Frame) -> Rows:
        log = entries(frame.marks)
        offers: list[Offer] = [log.at(index) for index in range(log.kept)]
        settled = {each.node: each.taken for each in offers if each.taken}
        chosen = {number: node for node, number in settled.items()}
        goes_on = model.end not in settled and any(each.node not in settled for each in offers)

        def row(number: int) -> Row:
            cells: dict[Node, object] = dict.fromkeys(nodes, INFINITY)
            for each in (each for each in offers if each.rounds <= number):
                cells[each.node] = Boxed(_noted(each)) if each.taken == number + 1 else _noted(each)
            cells |= {node: "" for node, taken in settled.items() if taken <= number}
            return chosen.get(number + 1, ""), *cells.values()

        if not offers:
            return Rows(0, row)
        last = offers[log.current]
        current = (last.taken - 1 if last.taken else last.rounds), nodes.index(last.node) + 1
        return Rows(len(settled) + goes_on, row, current)

    columns = [column("settled", max(3.6, name + 0.8)), *_vertex_columns(model)]
    return TableLayout(columns, len(nodes), rows)


def changes(model: Trip | Maze) -> TableLayout:
    """Bellman-Ford's table: a row for each round, with the distances after it."""
    nodes, _ = nodes_of(model)
    if len(nodes) > MOST_COLUMNS:
        return scores(("distance",), model, by_round=True)

    def rows(frame: Frame) -> Rows:
        log, last = entries(frame.marks), frame.marks.get(ROUND, 0)
        offers: list[Offer] = [log.at(index) for index in range(log.kept)]

        def row(number: int) -> Row:
            cells: dict[Node, object] = dict.fromkeys(nodes, INFINITY)
            for each in (each for each in offers if each.rounds <= number):
                is_final = number == last and frame.marks.get(each.node) is Role.DONE
                cells[each.node] = Boxed(_noted(each)) if is_final else _noted(each)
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

    def rows(frame: Frame) -> Rows:
        log = entries(frame.marks)

        def row(index: int) -> Row:
            node, score, origin, noted, taken = log.at(index)
            *terms, total = (score.g, score.h, score.f) if isinstance(score, Estimate) else (score,)
            came_from = "" if origin is None else origin
            when = noted if by_round else taken or ""
            return node, *terms, Boxed(total) if taken else total, came_from, when

        return Rows(log.kept, row, (log.current, len(names)) if log.kept else None, log.lost > 0)

    number = distance_width(model) * 1.2 + 1
    columns = [column("cell" if isinstance(model, Maze) else "node", max(3.8, name + 1))]
    columns += [column(key, max(number, 4) if key == "distance" else number) for key in names]
    columns += [column("parent", max(5.8, name + 1)), column("round", NUMBER)]
    return TableLayout(columns, len(nodes) + 3, rows)


def boxes(trip: Trip, frame: Frame) -> Table:
    """Give what the boxes of Dijkstra's algorithm hold, a row each."""
    log = entries(frame.marks)
    offers: list[Offer] = [log.at(index) for index in range(log.kept)]
    rows: list[Any] = [BOX_PARTS]
    for vertex in trip.graph.vertices():
        own = [each for each in offers if each.node == vertex]
        final = (own[-1].taken, Boxed(own[-1].score)) if own and own[-1].taken else ("", "")
        working = Sample(len(own), tuple(each.score for each in own))
        rows.append((vertex, *final, working if own else ""))
    return rows


def routing(model: Trip | Maze) -> TableLayout:
    """For each destination, the first move from the start and the cost, boxed once it is taken."""
    nodes, name = nodes_of(model)
    others = [node for node in nodes if node != model.start]
    places = {node: number for number, node in enumerate(others)}

    def rows(frame: Frame) -> Rows:
        marks, facts = frame.marks, frame.step.facts
        hops: dict[Node, Node] = {}

        def next_hop(node: Node) -> Node:
            way = set()  # A negative cycle would lead round for ever.
            while node not in hops and node not in way and marks[parent(node)][0] != model.start:
                way.add(node)
                node = marks[parent(node)][0]
            hops.update(dict.fromkeys(way, hops.setdefault(node, node)))
            return hops[node]

        def row(index: int) -> Row:
            node = others[index]
            if parent(node) not in marks:
                return node, "", INFINITY
            cost = marks.get(distance(node), marks.get(label(node)))
            return node, next_hop(node), Boxed(cost) if marks.get(node) is Role.DONE else cost

        current = places.get(facts.get("other", frame.at))
        return Rows(len(others), row, None if current is None else (current, 2))

    wide, cost = max(5.2, name + 1), max(NUMBER, distance_width(model) * 1.2 + 1)
    columns = [column("destination", wide), column("next-hop", wide), column("cost", cost)]
    return TableLayout(columns, len(others), rows)


def paths(model: Trip | Maze) -> TableLayout:
    """A row for each path, as it is found."""
    nodes, name = nodes_of(model)

    def rows(frame: Frame) -> Rows:
        log = entries(frame.marks)

        def row(index: int) -> Row:
            path, length = log.at(index)
            return log.lost + index + 1, Phrase("search.path", path=path), length

        is_new = "path" in frame.step.facts
        return Rows(log.kept, row, (log.current, 1) if is_new else None, log.lost > 0)

    item = name + 0.9
    path = column("path", min(26.0, item * len(nodes) + 1), item)
    measure = "weight" if isinstance(model, Trip) and model.graph.weighted else "length"
    return TableLayout([column("number", 2.6), path, column(measure, 4.4)], 14, rows)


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


def _noted(offer: Offer) -> Fact:
    if offer.parent is None:
        return offer.score
    key = "search.via-cell" if isinstance(offer.parent, tuple) else "search.via"
    return Phrase(key, score=offer.score, parent=offer.parent)
