"""A walk through a maze, by recursion."""


def maze_walk(grid, i, j, end, path):
    """Give a path. 1 is a wall, 2 is seen."""
    if not (0 <= i < len(grid) and 0 <= j < len(grid[0])):
        return None
    if grid[i][j] != 0:
        return None
    grid[i][j] = 2
    path.append((i, j))
    if (i, j) == end:
        return path
    for di, dj in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
        if maze_walk(grid, i + di, j + dj, end, path):
            return path
    path.pop()
    return None


maze = [
    [0, 0, 0, 1, 0, 0, 0],
    [1, 1, 0, 1, 0, 1, 0],
    [0, 0, 0, 0, 0, 1, 1],
    [0, 1, 1, 1, 0, 0, 0],
    [0, 0, 0, 1, 1, 1, 0],
]
print(maze_walk(maze, 0, 0, (4, 6), []))
