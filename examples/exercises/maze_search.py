"""Exercise: find a shortest path. / Exercice : trouver un plus court chemin.

    python main.py maze --algo examples/exercises/maze_search.py

`maze.start` and `maze.end` are cells, as (row, column) from 1.
`maze.neighbours(cell)` lists the cells one move away.

`maze.start` et `maze.end` sont des cases, notées (ligne, colonne) à partir de 1.
`maze.neighbours(cell)` donne la liste des cases voisines.
"""


def solve(maze):
    """Return the cells from the start to the end, or None."""
    # Renvoie la liste des cases du départ à l'arrivée, ou None.
    queue = [maze.start]
    paths = {maze.start: [maze.start]}
    while queue:
        cell = queue.pop(0)
        # 1. If this is the end, return its path.
        #    Si c'est l'arrivée, renvoyez son chemin.
        for other in maze.neighbours(cell):
            # 2. If `other` is new, note its path and queue it.
            #    Si `other` est nouvelle, notez son chemin et enfilez-la.
            print(paths[cell], other)
    return
