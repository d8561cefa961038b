"""The titles of the pictures."""

TEXT = {
    "maze": "Labyrinthe",
    "graph": "Graphe",
    "lists": "Listes",
    "matrix": "Matrice",
    "board": "Échiquier",
    "tree": "Arbre des choix",
    "gallery": "Galerie",
    "curves": "Courbes",
    "grid": "Grille",
    "drawing": "Code + dessin",
    "program": "Code + variables",
    "rounds": "Tableau des tours",
    "routing": "Table de routage",
    "paths": "Liste des chemins",
    "boxes": "Valeurs provisoires",
    "routers": "Tous les routeurs",
    "edges": "Tableau des arêtes",
    "distance-table": "Tableau des distances",
    "distances": "Distances",
}
