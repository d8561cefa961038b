"""Small maze files of each family, and short ways to say what a text was read as."""

import pytest

from lang import Voice
from models.maze.files import read_maze, sketch
from models.maze.maze import MazeFormatError

FRAMED = "#######\n#B#   #\n# # # #\n#   #E#\n#######\n"
OPEN = "B #  \n  # #\n    E\n"
DOTTED = "B....\n.###.\n.#...\n.#.#.\nE#.#.\n"
THIN = "+--+--+--+\n|B |    E|\n+  +  +--+\n|        |\n+--+--+--+\n"

SAMPLES = {
    "framed": FRAMED,
    "crosses": FRAMED.replace("#", "X"),
    "squares": FRAMED.replace("#", "█"),
    "pluses": FRAMED.replace("#", "+"),
    "doors": "# #####\n#     #\n##### #\n",
    "open": OPEN,
    "dotted": DOTTED,
    "counted": "5 5\n" + DOTTED,
    "pacman": "%%%%%\n%P%.%\n%   %\n%%%%%\n",
    "sized": "4 3 0 0 3 1\n_X__\n_X__\n___X\n",
    "sized-spaced": "4 2 0 0 2 0\n_ X _ _\n_ _ _ X\n",
    "thin": THIN,
    "mouse": "o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n",
    "thin-counted": "3\n2\n+-+-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+-+\n",
    "boxes": "┌───┬───┐\n│ B │ E │\n│   ╵   │\n│       │\n└───────┘\n",
    "digits": "21000\n01010\n00013\n",
    "commas": "2,1,0,0\n0,1,0,1\n0,0,0,3\n",
    "spaced": "4 3\n0 1 0 0\n0 1 0 1\n0 0 0 0\n",
    "lists": "maze = [[2, 1, 0],\n        [0, 0, 3]]\n",
    "map": "type octile\nheight 2\nwidth 4\nmap\n.@G.\n.S..\n",
}


def _options(start, end):
    return {name: "{},{}".format(*at) for name, at in (("from", start), ("to", end)) if at}


def picture(text, start=None, end=None):
    """Give the maze that a text holds in our own signs, with / between the rows."""
    maze = read_maze(text, _options(start, end)).maze
    return "/".join(sketch(maze, {maze.end: "E", maze.start: "B"}))


def ends(text, start=None, end=None):
    maze = read_maze(text, _options(start, end)).maze
    return maze.start, maze.end


def guesses(text):
    return [guess.key.removeprefix("mazefile.guess-") for guess in read_maze(text).guesses]


def refusal(text, start=None, end=None):
    """Give the cause, line and column of the error, having checked that it can be put in words."""
    with pytest.raises(MazeFormatError) as caught:
        read_maze(text, _options(start, end))
    error = caught.value
    assert Voice("en").show(error.phrase) != Voice("fr").show(error.phrase)
    line, shown, column = error.place or (None, None, None)
    assert line is None or shown == text.split("\n")[line - 1]
    return error.cause.key.partition(".")[2], line, column
