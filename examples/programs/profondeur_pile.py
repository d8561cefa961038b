"""Parcours en profondeur, avec une pile."""


def profondeur_pile(graphe, depart):
    """Renvoie l'ordre de visite."""
    pile = [depart]
    vus = []
    while pile:
        sommet = pile.pop()
        if sommet not in vus:
            vus.append(sommet)
            for voisin in graphe[sommet]:
                if voisin not in vus:
                    pile.append(voisin)
    return vus


liens = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "E"],
    "D": ["B", "F"],
    "E": ["B", "C", "F"],
    "F": ["D", "E", "G"],
    "G": ["F"],
}
print(profondeur_pile(liens, "A"))
