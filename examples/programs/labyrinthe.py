"""Parcours récursif d'un labyrinthe."""


def labyrinthe(grille, i, j, arrivee, chemin):
    """Renvoie un chemin. 1 : mur, 2 : vu."""
    if not (0 <= i < len(grille) and 0 <= j < len(grille[0])):
        return None
    if grille[i][j] != 0:
        return None
    grille[i][j] = 2
    chemin.append((i, j))
    if (i, j) == arrivee:
        return chemin
    for di, dj in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
        if labyrinthe(grille, i + di, j + dj, arrivee, chemin):
            return chemin
    chemin.pop()
    return None


plan = [
    [0, 0, 0, 1, 0, 0, 0],
    [1, 1, 0, 1, 0, 1, 0],
    [0, 0, 0, 0, 0, 1, 1],
    [0, 1, 1, 1, 0, 0, 0],
    [0, 0, 0, 1, 1, 1, 0],
]
print(labyrinthe(plan, 0, 0, (4, 6), []))
