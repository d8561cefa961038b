"""A hypothesis strategy for every kind of Maze that the model can hold."""

from hypothesis import strategies as st

from models.cells import DIRECTIONS, all_cells, beside
from models.maze.maze import BLOCK, FLOOR, MUD, SIDE, Maze


@st.composite
def any_maze(draw, largest=6):
    width, height = draw(st.integers(1, largest)), draw(st.integers(1, largest))
    cells = all_cells(width, height)
    chance = draw(st.randoms(use_true_random=True))
    start, end = chance.choice(cells), chance.choice(cells)
    kinds = draw(st.sampled_from([[FLOOR], [FLOOR, BLOCK], [FLOOR, FLOOR, MUD, BLOCK], [BLOCK]]))
    ground = bytes(
        chance.choice([k for k in kinds if k != BLOCK or cell not in (start, end)] or [FLOOR])
        for cell in cells
    )
    density = draw(st.sampled_from([None, None, None, 0, 0.3, 0.6, 1]))
    if density is None:
        return Maze(width, height, ground, start, end)
    sides = [(cell, way) for cell in cells for way in DIRECTIONS]
    pairs = sorted({tuple(sorted([cell, beside(cell, way)])) for cell, way in sides})
    closed = {frozenset(pair) for pair in pairs if chance.random() < density}
    walls = bytes(
        sum(SIDE[way] for way in DIRECTIONS if frozenset([cell, beside(cell, way)]) in closed)
        for cell in cells
    )
    return Maze(width, height, ground, start, end, walls)
