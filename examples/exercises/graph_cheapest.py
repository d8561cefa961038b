"""Exercise: find the cheapest path. / Exercice : trouver le chemin le moins coûteux.

    python main.py graph examples/graphs/weighted.txt --algo examples/exercises/graph_cheapest.py

Use `graph.start`, `graph.end`, `graph.neighbours(vertex)` and `graph.cost(vertex, other)`.
Utilisez-les : le départ, l'arrivée, les voisins d'un sommet et le poids d'une arête.
"""


def solve(graph):
    """Return the vertices from the start to the end, or None."""
    # Renvoie la liste des sommets du départ à l'arrivée, ou None.
    waiting = [(0, [graph.start])]
    while waiting:
        waiting.sort()
        cost, path = waiting.pop(0)
        # 1. If the path has reached the end, return it.
        #    Si le chemin atteint l'arrivée, renvoyez-le.
        # 2. If its last vertex is new, extend it to each neighbour.
        #    Si son dernier sommet est nouveau, prolongez-le vers chaque voisin.
        print(cost, graph.neighbours(path[-1]))
    return
