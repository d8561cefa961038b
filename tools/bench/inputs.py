"""The benchmark's puzzles, made afresh from fixed seeds and by none of the code that it times."""

import random
import re
import shutil
import sys
from pathlib import Path

from bench.timing import timed

SEARCH = """
def search(graph, start, end):
    paths, queue = {start: [start]}, [start]
    while queue:
        vertex = queue.pop(0)
        for other in graph[vertex]:
            if other not in paths:
                paths[other] = paths[vertex] + [other]
                queue.append(other)
    return paths.get(end)
"""
LONG_PROGRAM = """
grid = [[0] * 120 for _ in range(120)]
queue, seen = [(0, 0)], {(0, 0)}
while queue:
    i, j = queue.pop(0)
    for a, b in ((i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1)):
        if 0 <= a < 120 and 0 <= b < 120 and grid[a][b] == 0:
            if (a, b) not in seen:
                seen.add((a, b))
                queue.append((a, b))
"""


def block_maze(folder: Path, side: int) -> Path:
    """Write a maze of an odd side, with a tenth of its inner walls knocked out to make loops."""
    chance, grid = random.Random(side), [["#"] * side for _ in range(side)]
    stack, grid[1][1] = [(1, 1)], " "
    while stack:
        y, x = stack[-1]
        ways = [(y - 2, x), (y, x + 2), (y + 2, x), (y, x - 2)]
        ways = [(b, a) for b, a in ways if 0 < a < side and 0 < b < side and grid[b][a] == "#"]
        if ways:
            b, a = chance.choice(ways)
            grid[b][a] = grid[(y + b) // 2][(x + a) // 2] = " "
            stack.append((b, a))
        else:
            stack.pop()
    for y in range(1, side - 1):
        for x in range(1 + y % 2, side - 1, 2):
            grid[y][x] = " " if chance.random() < 0.1 else grid[y][x]
    grid[1][1], grid[-2][-2] = "B", "E"
    path = folder / f"maze-{side}.txt"
    path.write_text("\n".join(map("".join, grid)))
    return path


def road_map(folder: Path, vertices: int) -> Path:
    """Write a connected, weighted graph with about two edges for each vertex."""
    chance = random.Random(vertices)
    pairs = [(chance.randrange(n), n) for n in range(1, vertices) for _ in range(2)]
    path = folder / f"graph-{vertices}.txt"
    lines = (f"v{a} -- v{b} : {chance.randint(1, 9)}" for a, b in dict.fromkeys(pairs))
    path.write_text("\n".join(lines))
    return path


def star(folder: Path, vertices: int) -> Path:
    """Write a graph in which one vertex is joined to all the others, by unequal weights."""
    chance, path = random.Random(vertices), folder / f"star-{vertices}.txt"
    path.write_text(
        "".join(f"hub -- v{n} : {chance.randint(1, 10**6)}\n" for n in range(1, vertices))
    )
    return path


def open_maze(folder: Path, side: int) -> Path:
    """Write a maze that is all floor, but for the wall round its end."""
    rows = [
        "B".ljust(side, "."),
        *["." * side] * (side - 3),
        "##".rjust(side, "."),
        "#E".rjust(side, "."),
    ]
    path = folder / f"open-{side}.txt"
    path.write_text("\n".join(rows))
    return path


def long_program(folder: Path) -> Path:
    """Write a breadth-first search of a grid, which runs for more than 200,000 lines."""
    path = folder / "long.py"
    path.write_text(LONG_PROGRAM)
    return path


def class_folder(folder: Path, pupils: int) -> Path:
    """Write a right answer for each pupil of a class."""
    (folder / "class").mkdir()
    for number in range(pupils):
        (folder / f"class/pupil{number}.py").write_text(SEARCH)
    return folder / "class"


def loopy() -> str:
    """Find Simon Tatham's Loopy."""
    found = shutil.which("sgt-loopy") or shutil.which("sgt-loopy", path="/usr/games")
    return found or sys.exit("Loopy is missing. On Debian: apt-get install sgt-puzzles")


def loopy_puzzles(settings: str, count: int) -> list[list[str]]:
    """Have Loopy make puzzles, and give each as rows of clues."""
    puzzles = []
    for line in timed([loopy(), "--generate", count, f"{settings}#1"], 1).output.split():
        width = int(line.partition("x")[0])
        body = re.sub("[a-z]", lambda gap: "." * (ord(gap[0]) - 96), line.partition(":")[2])
        puzzles.append([body[n : n + width] for n in range(0, len(body), width)])
    return puzzles
