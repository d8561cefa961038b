"""Parcours en profondeur, récursif."""


def profondeur(graphe, sommet, arrivee, vus):
    """Renvoie un chemin vers l'arrivée."""
    vus.append(sommet)
    if sommet == arrivee:
        return [arrivee]
    for voisin in graphe[sommet]:
        if voisin not in vus:
            chemin = profondeur(graphe, voisin, arrivee, vus)
            if chemin is not None:
                return [sommet, *chemin]
    return None


liens = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "E"],
    "D": ["B", "F"],
    "E": ["B", "C", "F"],
    "F": ["D", "E", "G"],
    "G": ["F"],
}
print(profondeur(liens, "A", "G", []))
