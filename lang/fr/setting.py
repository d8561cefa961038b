"""The settings that several puzzles share."""

TEXT = {
    "option.origin": "0|1 | le numéro de la première ligne et de la première colonne",
    "option.order": "ORDRE | des voisins : NSOE par exemple ; pour des noms, file ou alphabetical",
    "option.style": "NOM | pour dfs : path (par défaut), recursive, mark-on-push ou mark-on-pop",
    "option.view": "NOM | la vue à ouvrir, par exemple graph, matrix, rounds, boxes, edges ou routers",
    "origin": "Cases numérotées à partir de",
    "origin.1": "1",
    "origin.0": "0, comme dans une liste Python",
    "order": "Ordre des voisins",
    "style": "Version du parcours en profondeur",
    "style.path": "la pile est le chemin",
    "style.recursive": "récursive",
    "style.mark-on-push": "une pile, on marque en empilant",
    "style.mark-on-pop": "une pile, on marque en dépilant",
    "view": "Vue",
    "option.margin": "none | si les espaces à côté d'un labyrinthe sans bordure sont des cases : floor ou none",
}
