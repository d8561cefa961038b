"""The titles of the pictures."""

TEXT = {
    "maze": "Labyrinthe",
    "graph": "Graphe",
    "lists": "Listes",
    "matrix": "Matrice",
    "table": "Graphe + tableau",
    "board": "Échiquier",
    "tree": "Arbre des choix",
    "gallery": "Galerie",
    "curves": "Courbes",
    "grid": "Grille",
}
