"""Why does it never end? / Pourquoi ne finit-il pas ?"""


def solve(maze):
    """Search depth-first, with one mistake. / Parcours en profondeur, avec une erreur."""
    stack = [[maze.start]]
    while stack:
        path = stack.pop()
        cell = path[-1]
        if cell == maze.end:
            return path
        for other in maze.neighbours(cell):
            stack.append([*path, other])
    return None
