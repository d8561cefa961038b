"""Remake the pictures in docs/pictures/ from the real window.

It needs Pillow and a display: `xvfb-run -a python tools/screenshots.py`.
"""

import os
import shlex
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path

from PIL import Image, ImageGrab

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

FILMS = {"maze": "maze --lang en", "maze-fr": "maze --lang fr"}
STRIDE, PAUSE_MS = 3, 1000  # Few frames keep the README quick to load.

PICTURES = {
    "graph": ("graph examples/graphs/metro.txt --algo dijkstra --lang en", 25),
    "queens": ("queens 8 --lang en", 42),
    "trace": ("trace examples/programs/dijkstra.py --lang en", 67),
    "trace-fr": ("trace examples/programs/plus_court_chemin.py --lang fr", 67),
    "slitherlink": ("slitherlink examples/slitherlink/medium-7x7.txt --lang en", 30),
}


def photographs(command: str, steps: Iterable[int]) -> Iterator[Image.Image]:
    """Open a command's window at 1024x768, and give what it shows at some steps, or to its end."""
    from commands.grammar import demo_request, split_words
    from player.demo import open_demo
    from player.session import Session
    from window.app import Window
    from window.display import open_root

    session = Session(open_demo(demo_request(*split_words(shlex.split(command)))))
    with closing(Window(open_root(), session)) as window:
        root = window.root
        root.geometry("1024x768+0+0")
        for step in steps:
            window.do(partial(session.playback.seek, step))
            while session.fresh or not window.at_rest:
                root.update()
            root.update()
            left, top = root.winfo_rootx(), root.winfo_rooty()
            yield ImageGrab.grab((left, top, left + root.winfo_width(), top + root.winfo_height()))
            if session.over:
                break


def film(command: str) -> bytes:
    """Give a GIF of a command's window, from its first step to its last."""
    from export.gif import in_our_colours, looping

    return looping(list(map(in_our_colours, photographs(command, count(0, STRIDE)))), PAUSE_MS)


if __name__ == "__main__":
    os.chdir(ROOT)
    for name, command in FILMS.items():
        Path(f"docs/pictures/{name}.gif").write_bytes(film(command))
    for name, (command, step) in PICTURES.items():
        [image] = photographs(command, [step])
        image.save(f"docs/pictures/{name}.png", optimize=True)
