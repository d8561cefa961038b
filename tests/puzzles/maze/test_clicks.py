from random import Random

import pytest
from demos import demo_for
from maze_cases import LESSON

from lang import Voice
from models.cells import DIRECTIONS, all_cells, beside
from models.maze.files import read_maze
from models.maze.sides import side
from puzzles.maze import PUZZLE
from puzzles.puzzle import Gesture, Opened, Remark

FRAMED = "#####\n#B  #\n# # #\n#  E#\n#####\n"
WALL = side((1, 1), (1, 2))


def opened_of(text):
    return Opened(PUZZLE, read_maze(text).maze, "test")


def classic():
    return demo_for("maze").opened


@pytest.mark.parametrize("text", [LESSON, FRAMED, "B E\n", None])
def test_after_any_edits_the_saved_text_reads_back_as_the_same_maze(text):
    opened, chance, changes = opened_of(text) if text else classic(), Random(1), 0
    cells = all_cells(opened.model.width, opened.model.height)
    for _ in range(250):
        maze, cell = opened.model, chance.choice(cells)
        target = side(cell, beside(cell, chance.choice(DIRECTIONS))) if maze.walls else cell
        kind = chance.choice(["click", "click", "right-click", "drag"])
        reply = PUZZLE.edit(opened, Gesture(kind, target, chance.choice([maze.start, maze.end])))
        if isinstance(reply, Opened):
            opened, changes = reply, changes + 1
            assert read_maze(PUZZLE.write(opened)).maze == opened.model != maze
    assert changes > 40


def test_a_wall_is_the_same_from_either_side_and_even_if_the_click_slips():
    other_side = side((1, 2), (1, 1))
    opened = PUZZLE.edit(classic(), Gesture("click", WALL))
    assert opened.model.passage((1, 1), (1, 2))
    assert opened.model.passage((1, 2), (1, 1))
    assert PUZZLE.edit(classic(), Gesture("drag", other_side, WALL)).model == opened.model
    assert PUZZLE.edit(opened, Gesture("click", other_side)).model == classic().model


@pytest.mark.parametrize(
    ("text", "gesture", "cause"),
    [
        (LESSON, Gesture("click", (1, 1)), "(1,1) is the start"),
        (LESSON, Gesture("right-click", (5, 1)), "(5,1) is the end"),
        (LESSON, Gesture("drag", (5, 1), (1, 1)), "(5,1) is the end"),
        (LESSON, Gesture("drag", (2, 2), (1, 1)), "(2,2) is a wall"),
        (LESSON, Gesture("drag", (1, 4), (1, 2)), "Only the start and the end"),
        (None, Gesture("click", side((1, 1), (0, 1))), "outer wall"),
        (None, Gesture("click", (2, 2)), "side of a cell"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(text, gesture, cause):
    reply = PUZZLE.edit(opened_of(text) if text else classic(), gesture)
    assert isinstance(reply, Remark)
    assert cause in Voice("en").show(reply.phrase)


def test_swapping_says_so_and_swapping_again_restores_everything():
    opened = classic()
    swapped = PUZZLE.swap(opened)
    assert (swapped.model.start, swapped.model.end) == ((4, 8), (1, 1))
    assert "from (4,8) to (1,1)" in Voice("en").show(swapped.summary)
    assert PUZZLE.swap(swapped) == opened
