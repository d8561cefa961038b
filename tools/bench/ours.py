"""Our side of the measurements that are not plain commands: `ours.py JOB ARGUMENT`."""

import json
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from window.app import Window

Figures = Mapping[str, float | Sequence[float] | Sequence[tuple[int, list[str]]]]

sys.path[0] = str(Path(__file__).resolve().parents[2])


def shortest_path(file: str) -> int:
    """Count the cells of a shortest path, through the `maze` module."""
    from maze import MazeGame

    return MazeGame.fromString(Path(file).read_text()).getSolution().length()


def solve_loops(file: str) -> Figures:
    """Solve and prove each Slitherlink of a JSON list. Give the answers and the CPU time."""
    from models.slitherlink.files import read_board
    from models.slitherlink.loop import shading
    from models.slitherlink.solve import verdict_on

    puzzles, answers = json.loads(Path(file).read_text()), []
    began = time.process_time()
    for clues in puzzles:
        solutions, _ = verdict_on(read_board("\n".join(clues)).board)
        answers.append((len(solutions), shading(solutions[0], len(clues[0]), len(clues))))
    return {"seconds": time.process_time() - began, "answers": answers}


def first_picture(_: str) -> bool:
    """Run the real command, and leave once the solved maze is on screen."""
    import main
    from window.app import Window

    def show(window: "Window") -> None:
        _wait(window, lambda: window.at_rest and not window.session.fresh)
        window.root.update()
        seen.append(window.session.over)

    seen: list[bool] = []
    Window.show = show  # type: ignore[assignment]
    main.main(["maze", "--mode", "instant"])
    return seen[0]


def step_times(file: str) -> Figures:
    """Time steps forward and back, on screen, round step 50 and round step 5,000."""
    window = _open(["maze", file])
    times: dict[int, list[float]] = {50: [], 5000: []}
    items = {}
    for goal in [*times] * 5:
        window.do(partial(window.session.playback.seek, goal))
        _settle(window)
        began = time.process_time()
        for command in ["on"] * 40 + ["back"] * 40:
            window.run(command)
            _settle(window)
        times[goal].append((time.process_time() - began) / 80)
        items[goal] = len(window.boards[0].paper.find_all())
    return {"early": min(times[50]), "late": min(times[5000]), "items": [items[50], items[5000]]}


def longest_wait(words: str) -> Figures:
    """Press End, then G for each picture. Give the longest that a key would have waited."""
    window = _open(json.loads(words))
    session = window.session
    waits = [_longest_event(window, "last")]
    seconds = time.process_time()
    pictures = session.demo.views(session.timeline.algorithm)
    waits.append(max(_longest_event(window, "view") for _ in pictures))
    return {"waits": waits, "seconds": seconds, "steps": session.timeline.index}


def _longest_event(window: "Window", command: str) -> float:
    began = time.perf_counter()
    window.run(command)
    longest = time.perf_counter() - began
    while not window.at_rest:
        began = time.perf_counter()
        window.root.tk.dooneevent()
        longest = max(longest, time.perf_counter() - began)
    return longest


def _open(words: list[str]) -> "Window":
    from commands.grammar import demo_request, split_words
    from player.demo import open_demo
    from player.session import Session
    from window.app import Window
    from window.display import open_root

    window = Window(open_root(), Session(open_demo(demo_request(*split_words(words)))))
    _wait(window, lambda: not window.session.fresh)
    return window


def _settle(window: "Window") -> None:
    """Wait for the picture, without the turtle's deliberate pace."""

    def at_rest() -> bool:
        window.boards[0].artist.hurry()
        return window.at_rest

    _wait(window, at_rest)
    window.root.update()


def _wait(window: "Window", condition: Callable[[], bool]) -> None:
    while not condition():
        window.root.tk.dooneevent()


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](sys.argv[2])))
