"""Compare our speed with other tools', and print the tables of docs/performance.md.

It needs Linux, a display and Debian's `sgt-puzzles`, and installs its other peers in an
environment of its own. Arguments such as `queens` or `window` pick some measurements.
"""

import json
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bench.inputs import (
    block_maze,
    long_program,
    loopy,
    loopy_puzzles,
    open_maze,
    road_map,
    star,
)
from bench.marking import marking
from bench.timing import Timed, app, in_turns, ours, peer, timed

Rows = Iterator[tuple[object, ...]]


def agree(mine: object, theirs: object) -> None:
    """Stop unless both sides gave the same answer."""
    if mine != theirs:
        sys.exit(f"The answers differ: {mine!r:.200} against {theirs!r:.200}")


def faster(work: str, rival: str, mine: float, theirs: float, goal: float) -> tuple[str, ...]:
    """Make a row whose goal is to be some times faster."""
    verdict = "met" if theirs / mine >= goal else "**missed**"
    ratio = f"{theirs / mine:.1f}x faster" if theirs >= mine else f"{mine / theirs:.1f}x slower"
    return work, rival, f"{mine:.3g} s", f"{theirs:.3g} s", ratio, f"{goal}x faster: {verdict}"


def within(work: str, rival: str, mine: float, theirs: float, goal: float) -> tuple[str, ...]:
    """Make a row whose goal is to take no more than some times as long."""
    verdict = "met" if mine / theirs <= goal else "**missed**"
    ratio = f"{mine / theirs:.2f}x the time"
    return work, rival, f"{mine:.3g} s", f"{theirs:.3g} s", ratio, f"within {goal}x: {verdict}"


def mazes(folder: Path) -> Rows:
    """Solve a big maze, and build one."""
    file = block_maze(folder, 1001)
    mine, theirs = ours("shortest_path", file), peer("shortest_path", file)
    agree(mine.answer, theirs.answer)
    yield faster("`MazeGame`, text to path, 1001x1001", "networkx", mine.seconds, theirs.seconds, 8)
    mine = app("maze", "--new", "300x300", "--builder", "backtracker")
    theirs, text = peer("new_maze", 300), mine.answer["text"]
    agree(2 * 300 * 301 - text.count("|") - text.count("---"), theirs.answer)
    yield faster("`maze --new 300x300`", "mazelib", mine.seconds, theirs.seconds, 2)


def graphs(folder: Path) -> Rows:
    """Run Dijkstra on a large file, and on a vertex with very many neighbours."""
    file = road_map(folder, 50_000)
    dijkstra = partial(app, "graph", file, "--algo", "dijkstra")
    mine, theirs = in_turns(dijkstra, partial(peer, "distances", file), 7)
    agree(sum(mine.answer["distances"].values()), theirs.answer)
    yield faster("Dijkstra, a file of 50,000 vertices", "networkx", mine.seconds, theirs.seconds, 1)
    big, small = (app("graph", star(folder, n), "--algo", "dijkstra") for n in (250_000, 25_000))
    yield within("Dijkstra on a star of 250,000", "25,000", big.seconds, small.seconds, 12)


def queens(folder: Path) -> Rows:
    """Count the solutions, and repair a huge board."""
    mine, theirs = app("queens", 11, "--algo", "count"), peer("count_queens", 11, 1)
    agree(mine.answer["count"], theirs.answer)
    yield faster("`queens 11 --algo count`", "CP-SAT, one worker", mine.seconds, theirs.seconds, 10)
    big, small = (app("queens", n, "--algo", "repair") for n in (100_000, 10_000))
    for rows in (big.answer["queens"], small.answer["queens"]):
        lines = ({row + slope * column for column, row in enumerate(rows)} for slope in (0, 1, -1))
        agree({len(taken) for taken in lines}, {len(rows)})
    yield within("`queens 100000 --algo repair`", "N = 10,000", big.seconds, small.seconds, 20)


def slitherlinks(folder: Path) -> Rows:
    """Solve Loopy's puzzles, and make our own. The SAT model proves ours unique."""
    file = folder / "loops.json"
    kinds = ("30x30t0de", "25x25t0dt", "20x20t0dh")
    file.write_text(json.dumps([clues for kind in kinds for clues in loopy_puzzles(kind, 10)]))
    mine, theirs = (
        quickest([side("solve_loops", file, 1) for _ in range(3)]) for side in (ours, peer)
    )
    agree(mine["answers"], theirs["answers"])
    work = "Solving and proving 30 Slitherlinks, in process"
    yield faster(work, "python-sat", mine["seconds"], theirs["seconds"], 1)
    for size, level, name, goal in (
        ("20x20", "easy", "easy", 3),
        ("20x20", "medium", "tricky", 1.5),
        ("10x10", "hard", "hard", 20),
    ):
        made = app("slitherlink", "--new", size, "--level", level, "--count", 15, repeats=2)
        rival = timed([loopy(), "--generate", 15, f"{size}t0d{name[0]}#1"], 2)
        puzzles = list(map(json.loads, made.output.splitlines()))
        file.write_text(json.dumps([puzzle["clues"] for puzzle in puzzles]))
        agree(
            [[1, each["inside"]] for each in puzzles],
            peer("solve_loops", file, 1).answer["answers"],
        )
        work = f"Making 15 Slitherlinks, {size} {level}"
        yield within(work, f"Loopy {name}", made.seconds, rival.seconds, goal)


def quickest(runs: list[Timed]) -> Any:
    """Pick the quickest of some jobs that time themselves."""
    return min((run.answer for run in runs), key=lambda answer: answer["seconds"])


def window(folder: Path) -> Rows:
    """Launch, and step early and late in a run."""
    mine, theirs = in_turns(partial(ours, "first_picture"), partial(peer, "empty_window"), 21)
    agree(mine.answer, theirs.answer)
    work = "Launch to `classic.txt` solved on screen"
    yield within(work, "an empty turtle window", mine.seconds, theirs.seconds, 2)
    steps = ours("step_times", block_maze(folder, 101), 1).answer
    early, late = (f"{count:,} canvas items" for count in steps["items"])
    work = f"One step on 101x101 at step 5,000 ({late})"
    yield within(work, f"step 50 ({early})", steps["late"], steps["early"], 1.5)


def growth(folder: Path) -> Rows:
    """Run each puzzle at a size, and at ten times the cells, vertices or queens."""
    jobs: dict[str, list[tuple[object, ...]]] = {
        "maze, A*: 101x101, 319x319": [
            ("maze", block_maze(folder, n), "--algo", "astar") for n in (101, 319)
        ],
        "maze, breadth-first: 633x633, 2001x2001": [
            ("maze", block_maze(folder, n)) for n in (633, 2001)
        ],
        "maze, Kruskal: 100x100, 316x316": [
            ("maze", "--new", f"{n}x{n}", "--builder", "kruskal") for n in (100, 316)
        ],
        "graph, Dijkstra: 5,000, 50,000 vertices": [
            ("graph", road_map(folder, n), "--algo", "dijkstra") for n in (5_000, 50_000)
        ],
        "queens, repair: 10,000, 100,000": [
            ("queens", n, "--algo", "repair") for n in (10_000, 100_000)
        ],
        "Slitherlink, making a medium one: 12x12, 38x38": [
            ("slitherlink", "--new", f"{n}x{n}") for n in (12, 38)
        ],
    }
    for work, commands in jobs.items():
        yield (
            work,
            *(
                f"{run.seconds:.2f} s, {run.megabytes:.0f} MB"
                for run in (app(*c) for c in commands)
            ),
        )


def bounds(folder: Path) -> Rows:
    """Run the heaviest jobs, each against its own goal in seconds and megabytes."""
    walled = app("maze", open_maze(folder, 2001), "--algo", "dfs", repeats=1, exit_status=1)
    agree(walled.answer["status"], "no-solution")
    refused = app("graph", star(folder, 250_001), exit_status=2)
    traced = app("trace", long_program(folder))
    agree(traced.answer["steps"] >= 200_000, True)
    for work, run, seconds, megabytes in (
        ("`dfs` on an open 2001x2001 maze with no way out", walled, 60, 1000),
        ("Refusing a graph of 250,001 vertices", refused, 2, 1000),
        ("Tracing 200,000 lines", traced, 10, 300),
    ):
        verdict = "met" if run.seconds <= seconds and run.megabytes <= megabytes else "**missed**"
        yield (
            work,
            f"{run.seconds:.2f} s",
            f"{run.megabytes:.0f} MB",
            f"{seconds} s, {megabytes} MB: {verdict}",
        )


def waits(folder: Path) -> Rows:
    """Press End on long runs in the window, and see how long a key could be kept waiting."""
    runs = {
        "queens 8, brute force": ["queens", "8", "--algo", "brute-force", "--timeout", "600"],
        "maze 201x201, breadth-first": ["maze", str(block_maze(folder, 201))],
        "maze 201x201, new": ["maze", "--new", "201x201", "--builder", "wilson"],
        "graph of 500 vertices, breadth-first": ["graph", str(road_map(folder, 500))],
        "Slitherlink 40x40, new": ["slitherlink", "--new", "40x40"],
    }
    for work, words in runs.items():
        run = ours("longest_wait", json.dumps([*words, "--seed", "1"]), 1)
        yield (
            work,
            f"{run.answer['steps']:,}",
            f"{run.answer['seconds']:.1f} s",
            f"{run.megabytes:.0f} MB",
            *(
                f"{wait * 1000:.0f} ms" + ": **missed**" * (wait > 0.1)
                for wait in run.answer["waits"]
            ),
        )


TABLES = {
    ("Work", "Beside", "Ours", "Theirs", "Ratio", "Goal"): (
        mazes,
        graphs,
        queens,
        slitherlinks,
        window,
    ),
    ("Work", "Smaller", "Ten times as large"): (growth,),
    ("Work", "CPU time", "Peak memory", "Goal"): (bounds,),
    ("Work", "Result", "Goal"): (marking,),
    ("Run", "Steps", "CPU time", "Peak memory", "Longest wait", "After G"): (waits,),
}


def main(wanted: list[str]) -> None:
    """Print each table as Markdown, a row at a time."""
    with TemporaryDirectory() as folder:
        for headings, parts in TABLES.items():
            chosen = [part for part in parts if not wanted or part.__name__ in wanted]
            if chosen:
                print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
            for row in (row for part in chosen for row in part(Path(folder))):
                print(f"| {' | '.join(map(str, row))} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
