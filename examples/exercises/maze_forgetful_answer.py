"""It must remember where it has been. / Il doit retenir ses visites."""


def solve(maze):
    """Search depth-first."""
    stack = [[maze.start]]
    visited = set()
    while stack:
        path = stack.pop()
        cell = path[-1]
        if cell == maze.end:
            return path
        if cell not in visited:
            visited.add(cell)
            for other in maze.neighbours(cell):
                stack.append([*path, other])
    return None
