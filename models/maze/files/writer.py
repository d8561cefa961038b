"""From a maze to text."""

from models.cells import EAST, NORTH, SOUTH, WEST, Cell
from models.maze.files.family import BLOCKS, THIN, family_of, sample_of
from models.maze.files.preview import title_in_text
from models.maze.maze import BLOCK, FLOOR, MUD, SIDE, Maze
from models.rows import Row
from models.textfile import LARGEST_FILE

_GROUND = bytes([BLOCK, FLOOR, MUD])
_PITCH, _NARROW_PITCH = 4, 2
_LONGEST_TITLE = 200


def write_maze(maze: Maze, title: str = "") -> str:
    """Give the text of a file that reads back as this maze, with this title."""
    letters: dict[Cell, str] = {}
    options = []
    for cell, letter, option in ((maze.start, "B", "--from"), (maze.end, "E", "--to")):
        if cell in letters or maze.ground[maze.index(cell)] != FLOOR:
            options.append(f"{option} {cell[0]},{cell[1]}")  # A letter would hide something.
        else:
            letters[cell] = letter
    size = (_PITCH * maze.width + 2) * (2 * maze.height + 1)
    lines = _draw(maze, letters, _PITCH if size < 0.99 * LARGEST_FILE else _NARROW_PITCH)
    rows = [Row(number, line) for number, line in enumerate(lines, 1)]
    if family_of(sample_of(rows)) is not (BLOCKS if maze.walls is None else THIN):
        options.append("--thin")  # With hardly a wall, the posts would pass for blocks.
    body = "\n".join([*lines, " ".join(options)] if options else lines) + "\n"
    return _title_line(title, body) + body


def _title_line(title: str, body: str) -> str:
    """Tag a title that would not be read back as one, such as `10 10`."""
    title = " ".join("".join(c if c.isprintable() else " " for c in title).split())
    title = title[:_LONGEST_TITLE].strip()
    if not title:
        return ""
    return f"{title}\n" if title_in_text(f"{title}\n{body}") == title else f"Title: {title}\n"


def sketch(maze: Maze, letters: dict[Cell, str]) -> list[str]:
    """Draw a maze in characters, with a letter in some of its cells."""
    return _draw(maze, letters, _PITCH)


def _draw(maze: Maze, letters: dict[Cell, str], pitch: int) -> list[str]:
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

    def fence(spans: bytes) -> str:
        line = bytearray(b"+") * (pitch * maze.width + 1)
        for x in range(1, pitch):
            line[x::pitch] = spans
        return line.decode()

    def cells(west: bytes, ground: bytes, east: bytes) -> str:
        line = bytearray(b" ") * (pitch * maze.width + 1)
        line[::pitch] = west[:1] + east
        line[pitch // 2 :: pitch] = ground
        return line.decode()

    ground = _rows(maze.ground.translate(bytes.maketrans(_GROUND, b"# ~")), maze.width)
    lines = [fence(side(NORTH, "-")[0])]
    for *row, south in zip(side(WEST, "|"), ground, side(EAST, "|"), side(SOUTH, "-"), strict=True):
        lines += [cells(*row), fence(south)]
    return lines
