from dataclasses import replace

from any_maze import any_maze
from hypothesis import given

from models.graph.bfs import bfs
from models.maze.maze import FLOOR, Maze
from models.maze.shortest import BATCH, flat_bfs, nearest, shortest
from models.steps import answer_of


def animated(maze):
    found = answer_of(bfs(maze, maze.start, maze.end))
    return found.path and list(found.path), len(found.order)


def test_a_long_search_can_be_stopped_and_still_counts_right():
    maze = Maze(100, 100, bytes([FLOOR]) * 10_000, (1, 1), (100, 99))
    path, visited = animated(maze)
    assert [step.work for step in flat_bfs(maze, [maze.end])] == [BATCH, BATCH, visited - 2 * BATCH]
    assert shortest(maze) == path


@given(any_maze())
def test_the_nearest_goal_is_the_fewest_moves_away(maze):
    goals = maze.vertices()[::3]
    paths = {goal: animated(replace(maze, end=goal))[0] for goal in goals}
    lengths = {goal: len(path) for goal, path in paths.items() if path}
    assert lengths.get(nearest(maze, goals)) == min(lengths.values(), default=None)
