"""Parcours en largeur, avec une file."""

from collections import deque


def largeur(graphe, depart, arrivee):
    """Renvoie un chemin le plus court."""
    file = deque([depart])
    predecesseur = {depart: None}
    while file:
        sommet = file.popleft()
        if sommet == arrivee:
            return chemin_vers(arrivee, predecesseur)
        for voisin in graphe[sommet]:
            if voisin not in predecesseur:
                predecesseur[voisin] = sommet
                file.append(voisin)
    return None


def chemin_vers(arrivee, predecesseur):
    """Remonte les prédécesseurs."""
    chemin = [arrivee]
    while predecesseur[chemin[0]] is not None:
        chemin.insert(0, predecesseur[chemin[0]])
    return chemin


liens = {
    "A": ["B", "C"],
    "B": ["A", "D", "E"],
    "C": ["A", "E"],
    "D": ["B", "F"],
    "E": ["B", "C", "F"],
    "F": ["D", "E", "G"],
    "G": ["F"],
}
print(largeur(liens, "A", "G"))
