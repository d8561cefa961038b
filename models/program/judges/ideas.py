"""The twenty ideas on which a search is marked, and the seeded puzzles that try each one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, product
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from models.cells import DIRECTIONS, Cell, all_cells, beside
from models.graph.graph import Graph
from models.graph.trip import Trip
from models.maze.maze import BLOCK, FLOOR, MUD, Maze
from models.program.judges.answers import search_of

PUZZLES_AN_IDEA = 15
TOWNS = ("Lyon", "Nice", "Paris", "Brest", "Lille", "Dijon", "Toulouse", "Metz", "Strasbourg")


class Idea(NamedTuple):
    """A kind of puzzle: a tree with some `loops` added. Its words are `mark.case.<name>`.

    Loops are few, so that a method which is right but tries every path still ends in time.
    """

    name: str
    sizes: tuple[int, int]  # The fewest and the most vertices, or rows and columns.
    loops: int = 0
    ends: str = "any"  # Or "far", "near", "same", "apart" or "alone".
    stem: str = "tree"  # Of a graph, or "line" or "star". A maze may be "open": it has no wall.
    heaviest: int = 9


GRAPH_IDEAS = (
    Idea("line", (4, 6), ends="far", stem="line"),
    Idea("near", (2, 5), 1, "near"),
    Idea("same", (1, 3), 1, "same"),
    Idea("star", (4, 12), stem="star"),
    Idea("tree", (5, 12)),
    Idea("cycle", (3, 6), 1, "far"),
    Idea("detour", (3, 8), 3, "far", "line", heaviest=3),
    Idea("ties", (5, 9), 6, "far", heaviest=2),
    Idea("apart", (4, 9), 3, "apart"),
    Idea("alone", (2, 6), 2, "alone"),
    Idea("sparse", (8, 14), 4),
    Idea("dense", (6, 8), 12, "far", heaviest=30),
    Idea("complete", (4, 7), 30, heaviest=50),
    Idea("crossroads", (9, 12), 9, "far", heaviest=60),
    Idea("hub", (8, 12), 9, "far", "star", heaviest=60),
    Idea("long", (20, 26), 2, "far", "line"),
    Idea("large", (16, 24), 10, "far", heaviest=30),
    Idea("names", (3, 9), 3),
    Idea("copies", (3, 6), 1),
    Idea("again", (3, 6), 2),
)
MAZE_IDEAS = (
    Idea("bend", (3, 3), ends="far"),
    Idea("near", (2, 4), 1, "near"),
    Idea("same", (1, 3), 1, "same"),
    Idea("corridor", (1, 4), ends="far"),
    Idea("dead-ends", (4, 7)),
    Idea("cycle", (3, 5), 1, "far"),
    Idea("detour", (4, 6), 3, "far"),
    Idea("room", (2, 4), 30),
    Idea("apart", (4, 6), 2, "apart"),
    Idea("alone", (3, 4), 1, "alone"),
    Idea("sparse", (6, 8), 2),
    Idea("crossroads", (5, 6), 4),
    Idea("long", (9, 11), ends="far"),
    Idea("large", (8, 10), 4, "far"),
    Idea("open", (3, 6), 2, stem="open"),
    Idea("open-far", (2, 7), 1, "far", "open"),
    Idea("open-room", (1, 4), 30, stem="open"),
    Idea("open-apart", (4, 6), 1, "apart", "open"),
    Idea("copies", (3, 4), 1),
    Idea("again", (3, 5), 1),
)


class Kind(NamedTuple):
    """The puzzles that a class's code was written for."""

    is_maze: bool = False
    is_weighted: bool = False
    is_directed: bool = False
    is_walled: bool = False  # Whether every maze must have a wall around it.
    first: int | None = None  # The number of the first vertex, if they have no names.

    @property
    def ideas(self) -> tuple[Idea, ...]:
        """Its ideas. The first is so plain that it tells only whether a function can be called."""
        return MAZE_IDEAS if self.is_maze else GRAPH_IDEAS


def puzzles_for(idea: Idea, kind: Kind, seed: int) -> list[Maze | Trip]:
    """Draw an idea's puzzles, smallest first."""
    chance, found = Random(f"{seed} {idea.name}"), list[Maze | Trip]()
    while len(found) < PUZZLES_AN_IDEA:
        puzzle = (_maze if kind.is_maze else _trip)(idea, kind, chance)
        if with_ends := _with_ends(puzzle, idea, chance):
            found.append(with_ends)
    return sorted(found, key=size_of)


def size_of(puzzle: Maze | Trip | int) -> tuple[float, ...]:
    """Rank a puzzle by how hard it is to take in."""
    if isinstance(puzzle, Maze):
        return puzzle.width * puzzle.height, sum(puzzle.ground)
    if isinstance(puzzle, int):
        return (puzzle,)
    edges = puzzle.graph.edges()
    return len(puzzle.graph), len(edges), sum(puzzle.graph.cost(*edge) for edge in edges)


def _trip(idea: Idea, kind: Kind, chance: Random) -> Trip:
    size = chance.randint(*idea.sizes)
    pool: Sequence[str] = TOWNS if idea.name in ("names", "copies") else ascii_uppercase[:size]
    if kind.first is not None:
        pool = tuple(str(kind.first + number) for number in range(size))
    names = chance.sample(pool, size)
    stem = []
    for n in range(1, size):
        parents = {"tree": chance.randrange(n), "line": n - 1, "star": 0}
        stem.append((parents[idea.stem], n))
    spare = [pair for pair in combinations(range(size), 2) if pair not in stem]
    loops = chance.sample(spare, min(len(spare), chance.randint((idea.loops + 1) // 2, idea.loops)))
    graph = Graph(directed=kind.is_directed)
    graph.reorder(sorted(names, key=pool.index))
    for pair in chance.sample(stem + loops, len(stem + loops)):
        if idea.ends in ("apart", "alone") and chance.random() < 0.4:
            continue
        heaviest = 25 if idea.name == "detour" and pair in loops else idea.heaviest
        ways = [pair]
        if kind.is_directed:
            ways = chance.choice([[pair], [pair], [pair[::-1]], [pair, pair[::-1]]])
        for one, other in ways:
            weight = chance.randint(1, heaviest) if kind.is_weighted else 1
            graph.add_edge(names[one], names[other], weight)
    return Trip(graph, names[0], names[-1])


def _maze(idea: Idea, kind: Kind, chance: Random) -> Maze:
    height, width = (chance.randint(*idea.sizes) for _ in range(2))
    cells = all_cells(width, height)
    floor, ahead = set[Cell](), [chance.choice(cells)]
    while ahead:  # Dig wherever that makes no loop.
        cell = ahead.pop(chance.randrange(len(ahead)))
        around = [beside(cell, way) for way in DIRECTIONS]
        if cell not in floor and len(floor.intersection(around)) <= 1:
            floor.add(cell)
            ahead += [other for other in around if other in cells]
    blocks = [cell for cell in cells if cell not in floor]
    floor.update(chance.sample(blocks, min(len(blocks), idea.loops)))
    if idea.ends in ("apart", "alone"):
        floor -= set(chance.sample(sorted(floor), len(floor) // 3))
    if idea.name == "open-apart":  # The index -1 leads to an open row or column.
        floor |= {(row, column) for row, column in cells if row == height or column == width}
    grounds = (FLOOR, FLOOR, MUD) if kind.is_weighted else (FLOOR,)
    rim = int(idea.stem != "open" or kind.is_walled)
    squares = product(range(1 - rim, height + 1 + rim), range(1 - rim, width + 1 + rim))
    ground = bytes(chance.choice(grounds) if square in floor else BLOCK for square in squares)
    maze = Maze(width + 2 * rim, height + 2 * rim, ground, (1, 1), (1, 1))
    return replace(maze, start=chance.choice(maze.vertices()))


def _with_ends(puzzle: Maze | Trip, idea: Idea, chance: Random) -> Maze | Trip | None:
    """Choose a start and an end that suit an idea, or give None if these are not to be had."""
    if isinstance(puzzle, Trip) and idea.name != "detour":
        puzzle = replace(puzzle, start=chance.choice(puzzle.graph.vertices()))
    search = search_of(puzzle)
    start = search.start
    reached = list((search if idea.name == "detour" else search.by_moves).distances)[1:]
    apart = [vertex for vertex in search.weights if vertex not in search.distances]
    ends = {
        "any": reached,
        "far": reached[1:][-1:] if len(reached) < 6 else reached[-2:],
        "near": list(search.weights[start]),
        "same": [start],
        "apart": apart if reached else [],
        "alone": [] if reached else apart,
    }[idea.ends]
    if idea.name == "bend":  # Only a function that sees the walls gets round one.
        moves = search.by_moves.distances
        ends = [
            end for end in reached if moves[end] > abs(end[0] - start[0]) + abs(end[1] - start[1])
        ]
    if idea.name == "open-apart":
        top, left = map(min, zip(*search.weights, strict=True))
        ends = [end for end in ends if start[0] == end[0] == top or start[1] == end[1] == left]
    return replace(puzzle, end=chance.choice(ends)) if ends else None
