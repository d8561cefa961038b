"""It must remember where it has been. / Il doit retenir ses visites."""


def solve(maze):
    """Search depth-first. / Parcours en profondeur."""
    stack = [(maze.start, None)]
    parent = {}
    while stack:
        cell, before = stack.pop()
        if cell in parent:
            continue
        parent[cell] = before
        if cell == maze.end:
            return path_to(cell, parent)
        for other in maze.neighbours(cell):
            stack.append((other, cell))
    return None


def path_to(cell, parent):
    """Go back to the start. / Remonte jusqu'au départ."""
    path = []
    while cell is not None:
        path.insert(0, cell)
        cell = parent[cell]
    return path
