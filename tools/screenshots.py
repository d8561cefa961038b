"""Remake the pictures in docs/pictures/ from the real window.

It needs ImageMagick's `import`, and a display: `xvfb-run -a python tools/screenshots.py`.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

PICTURES = {
    "maze": ("maze --lang en", 38),
    "maze-fr": ("maze --lang fr", 38),
    "graph": ("graph examples/graphs/metro.txt --algo dijkstra --lang en", 25),
    "queens": ("queens 8 --lang en", 42),
    "slitherlink": ("slitherlink examples/slitherlink/medium-7x7.txt --lang en", 30),
}


def photograph(name: str, command: str, step: int) -> None:
    """Open a command's window at 1024x768, go to a step, and save what it shows."""
    from player.commands.arguments import parse
    from player.lesson import open_lesson
    from player.session import Session
    from window.app import Window
    from window.display import open_root

    session = Session(open_lesson(parse(command.split())))
    window = Window(open_root(), session)
    window.root.geometry("1024x768+0+0")
    window.do(lambda: session.playback.seek(step))
    while session.fresh or not window.at_rest:
        window.root.update()
    window.root.update()
    path = f"docs/pictures/{name}.png"
    subprocess.run(["import", "-window", str(window.root.winfo_id()), "-strip", path], check=True)
    window.close()


if __name__ == "__main__":
    os.chdir(ROOT)
    for name, (command, step) in PICTURES.items():
        photograph(name, command, step)
