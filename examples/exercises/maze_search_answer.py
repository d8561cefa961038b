"""Breadth-first search. / Parcours en largeur."""


def solve(maze):
    """Return a shortest path, or None."""
    queue = [maze.start]
    paths = {maze.start: [maze.start]}
    while queue:
        cell = queue.pop(0)
        if cell == maze.end:
            return paths[cell]
        for other in maze.neighbours(cell):
            if other not in paths:
                paths[other] = paths[cell] + [other]
                queue.append(other)
    return None
