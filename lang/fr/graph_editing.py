"""Editing a graph in the window."""

TEXT = {
    "empty.ready": "La page est vide. Cliquez pour ajouter un sommet.",
    "size": "{vertices:sommet|sommets} et {edges:arête|arêtes}",
    "vertex": "{vertex} : tapez un autre nom, glissez-le sur un sommet pour les relier, ou déplacez-le.",
    "edge": "De {one} à {other} : tapez le poids, puis Entrée.",
    "place-taken": "Il y a déjà un sommet à cet endroit.",
    "already-joined": "{one} est déjà relié à {other}. Cliquez sur le trait pour taper son poids.",
    "name-taken": "Un sommet s'appelle déjà {name}.",
    "choose-a-vertex": "Cliquez d'abord sur un sommet.",
    "choose-something": "Cliquez d'abord sur un sommet ou une arête.",
    "drag-from-a-vertex": "Pour tracer une arête, glissez d'un sommet à un autre.",
    "is-a-maze": "Ce graphe est celui d'un labyrinthe. Ouvrez le fichier comme labyrinthe pour le modifier.",
}
