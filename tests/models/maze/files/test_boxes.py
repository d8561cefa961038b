import pytest
from maze_texts import THIN, guesses, picture, refusal

from models.cells import EAST, NORTH, SOUTH, WEST
from models.maze.files import read_maze

WIDE = "┌───┬───────┐\n│ B │     E │\n│   ╵   ╶───┤\n│           │\n└───────────┘\n"
NARROW = "┌─┬───┐\n│ ╵ ╶─┤\n└─────┘\n"
POSTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"  # By their arms: 1 up, 2 right, 4 down, 8 left.


@pytest.mark.parametrize(
    "text",
    [
        WIDE,
        "┌─┬───┐\n│B│  E│\n│ ╵ ╶─┤\n│     │\n└─────┘",
        "╔══╦═════╗\n║B ║    E║\n║  ╨  ╞══╣\n║        ║\n╚════════╝",
        "╭───┬───────╮\n│ B │     E │\n│   │   ────┤\n│           │\n╰───────────╯",
        "+───+───+───+\n│ B │     E │\n+   +   +───+\n│           │\n+───+───+───+",
        "My maze\n───────\n3x2\n" + "".join(f"   {line} \n" for line in WIDE.splitlines()) + "Fin",
        NARROW + "--from 1,1 --to 1,3",
        "┌──┬─────┐\n│  ╵  ╶──┤\n└────────┘\n--from 1,1 --to 1,3",
        "┌┬─┐\n│╵╶┤\n└──┘\n--from 1,1 --to 1,3",
    ],
)
def test_every_style_of_box_drawing_gives_the_same_maze(text):
    assert picture(text) == picture(THIN)
    assert guesses(text) == []


def narrow_drawing(maze):
    def wall(cell, way, other, back):
        return any(
            maze.contains(c) and maze.has_wall(c, w) for c, w in ((cell, way), (other, back))
        )

    def post(y, x):
        up, down = (wall((r, x), EAST, (r, x + 1), WEST) for r in (y, y + 1))
        left, right = (wall((y, c), SOUTH, (y + 1, c), NORTH) for c in (x, x + 1))
        return POSTS[up + 2 * right + 4 * down + 8 * left] + " ─"[right]

    return ["".join(post(y, x) for x in range(maze.width + 1)) for y in range(maze.height + 1)]


@pytest.mark.parametrize("builder", ["backtracker", "prim", "sidewinder"])
def test_built_mazes_read_back_from_the_narrow_form(cli, builder):
    for seed in range(20):
        size = f"{3 + seed % 4}x{3 + seed % 3}"
        made = cli("maze", "--new", size, "--builder", builder, "--seed", str(seed), "--json")
        maze = read_maze(made.json["text"]).maze
        assert read_maze("\n".join(narrow_drawing(maze))).maze == maze


def test_gaps_in_the_border_are_the_ends():
    maze = read_maze("╷ ┌───┐\n│ ╵ ╶─┤\n└───╴ ╵").maze
    assert (maze.width, maze.height, maze.start, maze.end) == (3, 2, (1, 1), (2, 3))


def test_a_wall_that_stops_halfway_is_pointed_out():
    assert guesses("┌─┬───┐\n│ │ ╶─┤\n└─────┘") == ["half-wall", "ends"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (WIDE.replace("│ B │ ", "│ B  │"), ("out-of-line", 2, 6)),
        (WIDE.replace("   ╵   ", "    ╵  "), ("out-of-line", 3, 6)),
        (WIDE.replace(" B ", " ? "), ("unknown-character", 2, 3)),
        (NARROW.replace("│ ╵", "│B╵"), ("mark-off-cell", 2, 2)),
    ],
)
def test_mistakes_are_refused_at_their_place(text, expected):
    assert refusal(text) == expected
