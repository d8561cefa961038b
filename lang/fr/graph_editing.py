"""Editing a graph in the window."""

TEXT = {
    "empty.ready": "La page est vide. Cliquez pour ajouter un sommet.",
    "name": "mon-graphe",
    "needs-a-window": "Une page vide sert à dessiner dans la fenêtre. Donnez un fichier, ou utilisez --new.",
    "vertex": "{vertex} : tapez un autre nom, ou glissez-le sur un sommet pour les relier.",
    "edge": "De {one} à {other} : tapez le poids, ou continuez.",
    "place-taken": "Il y a déjà un sommet à cet endroit.",
    "already-joined": "{one} est déjà relié à {other}. Cliquez sur le trait pour taper son poids.",
    "name-taken": "Un sommet s'appelle déjà {name}.",
    "choose-a-vertex": "Cliquez d'abord sur un sommet.",
    "choose-something": "Cliquez d'abord sur un sommet ou une arête.",
    "drag-from-a-vertex": "Pour tracer une arête, glissez d'un sommet à un autre.",
    "is-a-maze": "Ce graphe est celui d'un labyrinthe. Ouvrez le fichier comme labyrinthe pour le modifier.",
}
