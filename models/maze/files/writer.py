"""From a maze to text."""

from collections.abc import Mapping

from models.cells import EAST, NORTH, SOUTH, WEST, Cell, shown
from models.maze.files.reader import read_maze
from models.maze.maze import BLOCK, FLOOR, MUD, SIDE, Maze
from models.rows import Comments, text_with
from models.textfile import LARGEST_FILE

_GROUND = bytes([BLOCK, FLOOR, MUD])
_PITCH, _NARROW_PITCH = 4, 2


def write_maze(
    maze: Maze,
    title: str = "",
    comments: Comments | None = None,
    settings: Mapping[str, str] | None = None,
) -> str:
    """Give the text of a file that reads back as this maze, with these notes and settings."""
    options, bare = dict(settings or {}), ends_without_letters(maze)
    for name, cell in bare.items():
        options[name] = "{},{}".format(*shown(cell, int(options.get("origin", 1))))
    ends = ((maze.start, "B", "from"), (maze.end, "E", "to"))
    letters = {cell: letter for cell, letter, name in ends if name not in bare}
    size = (_PITCH * maze.width + 2) * (2 * maze.height + 1)
    lines = sketch(maze, letters, _PITCH if size < 0.99 * LARGEST_FILE else _NARROW_PITCH)
    words = [f"--{name} {value}" for name, value in options.items()]
    if maze.walls is not None and not any("-" in line or "|" in line for line in lines):
        words.append("--thin")  # With no wall, the posts would pass for blocks.

    def title_read(text: str) -> str | None:
        reading = read_maze(text)
        return reading.title if reading.maze == maze and not reading.guesses else None

    return text_with([*lines, " ".join(words)] if words else lines, title, comments, title_read)


def ends_without_letters(maze: Maze) -> dict[str, Cell]:
    """Give the ends that are saved as `--from` or `--to`: a letter would hide mud, or the start."""
    ends = {"from": maze.start, "to": maze.end}
    hiding = {name: cell for name, cell in ends.items() if maze.ground[maze.index(cell)] != FLOOR}
    return hiding | ({"to": maze.end} if maze.end == maze.start else {})


def sketch(maze: Maze, letters: dict[Cell, str], pitch: int = _PITCH) -> list[str]:
    """Draw a maze in characters, with a letter in some of its cells."""
    if maze.walls is None:
        signs = maze.ground.translate(bytes.maketrans(_GROUND, b"#.~"))
        lines = [row.decode() for row in _rows(signs, maze.width)]
    else:
        lines = _thin_lines(maze, maze.walls, pitch)
    for (row, column), letter in letters.items():
        if maze.is_floor((row, column)):
            y, x = row - 1, column - 1
            if maze.walls is not None:
                y, x = 2 * y + 1, x * pitch + pitch // 2
            lines[y] = lines[y][:x] + letter + lines[y][x + 1 :]
    return lines


def _rows(cells: bytes, width: int) -> list[bytes]:
    return [cells[first : first + width] for first in range(0, len(cells), width)]


def _thin_lines(maze: Maze, walls: bytes, pitch: int) -> list[str]:
    def side(way: Cell, sign: str) -> list[bytes]:
        table = bytes(ord(sign if code & SIDE[way] else " ") for code in range(256))
        return _rows(walls.translate(table), maze.width)

    def line(at_posts: bytes, middle: bytes, spans: bytes) -> str:
        signs = bytearray(pitch * maze.width + 1)
        for x in range(1, pitch):
            signs[x::pitch] = middle if x == pitch // 2 else spans
        signs[::pitch] = at_posts
        return signs.decode()

    posts, blank, top = b"+" * (maze.width + 1), b" " * maze.width, side(NORTH, "-")[0]
    ground = _rows(maze.ground.translate(bytes.maketrans(_GROUND, b"# ~")), maze.width)
    lines = [line(posts, top, top)]
    rows = zip(side(WEST, "|"), ground, side(EAST, "|"), side(SOUTH, "-"), strict=True)
    for west, cells, east, south in rows:
        lines += [line(west[:1] + east, cells, blank), line(posts, south, south)]
    return lines
