"""Maze files: blocks or thin walls, read into the one model and written back."""

from dataclasses import dataclass
from pathlib import Path

from models.cells import EAST, NORTH, SOUTH, WEST, Cell, all_cells
from models.errors import PuzzleError, blaming
from models.maze.maze import BLOCK, FLOOR, SIDE, Maze, MazeFormatError
from models.phrase import Phrase
from models.rows import Row, find_rows
from models.textfile import read_text

Spot = tuple[Cell, Row, int]


@dataclass(frozen=True)
class Reading:
    """A maze, with its title, one line on how its file was read, and what was guessed."""

    maze: Maze
    title: str
    summary: Phrase
    guesses: tuple[Phrase, ...] = ()


def load_maze(path: Path, start: Cell | None = None, end: Cell | None = None) -> Reading:
    """Read a maze file. `start` and `end` override what the file says."""
    with blaming(path):
        return read_maze(read_text(path), start, end)


def read_maze(text: str, start: Cell | None = None, end: Cell | None = None) -> Reading:
    """Read the text of a maze file. `start` and `end` override what it says."""
    title, rows = find_rows(text, "#X_BE+-|")
    if not rows:
        raise MazeFormatError("mazefile.no-grid")
    thin = rows[0].text.startswith("+")
    width, height, ground, walls, spots = (_read_thin if thin else _read_blocks)(rows)
    start, end = start or _only("B", spots), end or _only("E", spots)
    maze = Maze(width, height, ground, start, end, walls)
    for cell in (start, end):
        if not maze.is_floor(cell):
            raise MazeFormatError("mazefile.not-floor", cell=cell)
    key = "mazefile.read-thin" if thin else "mazefile.read-blocks"
    return Reading(maze, title, Phrase(key, rows=height, columns=width, start=start, end=end))


def _read_blocks(rows: list[Row]) -> tuple[int, int, bytes, bytes | None, list[Spot]]:
    width = max(len(row.text) for row in rows)
    ground = bytearray()
    spots = []
    for number, row in enumerate(rows, 1):
        for index, letter in enumerate(row.text.upper().ljust(width)):
            _expect("#X _BE", letter, row, index)
            ground.append(BLOCK if letter in "#X" else FLOOR)
            if letter in "BE":
                spots.append(((number, index + 1), row, index))
    return width, len(rows), bytes(ground), None, spots


def _read_thin(rows: list[Row]) -> tuple[int, int, bytes, bytes | None, list[Spot]]:
    top = rows[0].text.rstrip()
    pitch = top.find("+", 1)
    if pitch < 2 or len(rows) < 3 or len(rows) % 2 == 0:
        raise MazeFormatError("mazefile.unfinished", rows[-1].place())
    width, height = len(top) // pitch, len(rows) // 2
    lines = [row.text.upper().rstrip().ljust(len(top)) for row in rows]
    spots = []
    for y, (row, line) in enumerate(zip(rows, lines, strict=True)):
        for x, letter in enumerate(line):
            allowed = (("+", "- "), ("| ", "BE "))[y % 2][x % pitch > 0]
            _expect(allowed if x < len(top) else "", letter, row, x)
            if letter in "BE":
                spots.append(((y // 2 + 1, x // pitch + 1), row, x))
    walls = bytearray()
    for row_number, column in all_cells(width, height):
        y, x = 2 * row_number - 1, (column - 1) * pitch
        sides = {
            NORTH: lines[y - 1][x + 1 : x + pitch],
            EAST: lines[y][x + pitch],
            SOUTH: lines[y + 1][x + 1 : x + pitch],
            WEST: lines[y][x],
        }
        walls.append(sum(SIDE[way] for way, drawn in sides.items() if drawn.strip()))
    return width, height, bytes([FLOOR]) * len(walls), bytes(walls), spots


def _expect(allowed: str, letter: str, row: Row, index: int) -> None:
    if letter not in allowed:
        raise MazeFormatError("mazefile.unknown-character", row.place(index), letter=letter)


def _only(letter: str, spots: list[Spot]) -> Cell:
    found = [(cell, row, i) for cell, row, i in spots if row.text[i].upper() == letter]
    if not found:
        raise MazeFormatError("mazefile.no-mark", letter=letter)
    if len(found) > 1:
        _, row, index = found[1]
        raise MazeFormatError("mazefile.two-marks", row.place(index), letter=letter)
    return found[0][0]


def looks_like_maze(text: str) -> bool:
    """Tell whether a text is meant as a maze, even if there is a mistake in it."""
    rows = [row.text.replace(" ", "") for row in find_rows(text, "#X_BE+-|")[1]]
    return sum(map(str.count, rows, "#" * len(rows))) > 2 * len(rows) or "+-" in text


def title_of(path: Path) -> str:
    """Give the title of a maze file, or "" if it has none or cannot be read."""
    try:
        return find_rows(read_text(path), "#X_BE+-|")[0]
    except PuzzleError:
        return ""


def write_maze(maze: Maze, title: str = "") -> str:
    """Give the text of a file that reads back as this maze."""
    lines = sketch(maze, {maze.start: "B", maze.end: "E"})
    return "\n".join([title, *lines] if title else lines) + "\n"


def sketch(maze: Maze, letters: dict[Cell, str]) -> list[str]:
    """Draw a maze in characters, with a letter in some of its cells."""
    columns = range(1, maze.width + 1)
    grid = [[(row, column) for column in columns] for row in range(1, maze.height + 1)]
    if maze.walls is None:
        return [
            "".join(letters.get(cell, "_") if maze.is_floor(cell) else "#" for cell in cells)
            for cells in grid
        ]

    def fence(cells: list[Cell], way: Cell) -> str:
        return "+" + "".join("---+" if maze.has_wall(cell, way) else "   +" for cell in cells)

    def post(cell: Cell, way: Cell) -> str:
        return "|" if maze.has_wall(cell, way) else " "

    lines = [fence(grid[0], NORTH)]
    for cells in grid:
        inside = "".join(f" {letters.get(cell, ' ')} {post(cell, EAST)}" for cell in cells)
        lines += [post(cells[0], WEST) + inside, fence(cells, SOUTH)]
    return lines
