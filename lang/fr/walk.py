"""Walking a graph by hand."""

TEXT = {
    "title": "À vous de jouer",
    "code": """
ready | se placer au départ
      | jusqu'à l'arrivée :
move  |     suivre une arête
      |     ajouter son poids au coût
won   | comparer au meilleur chemin
""",
    "ready": "Allez de {at} à {end} au moindre coût. Cliquez sur un voisin, ou tapez son nom puis Entrée.",
    "typing": "Tapez le nom d'un voisin pour y aller.",
    "move": "Vous êtes en {at}, et le trajet a coûté {cost} jusqu'ici.",
    "won": "Vous voici en {at}, pour un coût de {cost}. {verdict}",
    "perfect": "Aucun chemin ne coûte moins !",
    "dearer": "Le meilleur chemin coûte {best}.",
    "no-cheapest": "Il y a un cycle négatif : aucun trajet n'est sûr d'être le meilleur.",
    "no-edge": "Aucune arête n'y mène depuis {at} : choisissez un de ses voisins.",
    "stuck": "Aucune arête ne part de {at} : annulez un déplacement.",
    "no-way": "Aucun chemin ne mène d'ici à l'arrivée.",
    "hint": "Allez en {there} : d'ici, on atteint l'arrivée pour {cost}.",
    "panel.at": "Position",
    "panel.cost": "Coût jusqu'ici",
    "legend.tree": "votre trajet",
    "legend.path": "meilleur chemin",
}
