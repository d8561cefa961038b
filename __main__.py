"""The `turtle-puzzles` command of an installed copy, where all our files sit in one folder."""

import sys
from pathlib import Path


def run() -> None:
    """Put our own folder first, so that a pupil's `draw.py` or `maze.py` does no harm."""
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    try:
        from main import main
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(main(program="turtle-puzzles"))


if __name__ == "__main__":
    run()
