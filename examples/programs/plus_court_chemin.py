"""Algorithme de Dijkstra."""

from math import inf


def plus_court_chemin(graphe, depart, arrivee):
    """Renvoie un chemin de poids minimal."""
    distance = dict.fromkeys(graphe, inf)
    distance[depart] = 0
    predecesseur = {depart: None}
    a_traiter = [depart]
    while a_traiter:
        sommet = min(a_traiter, key=distance.get)
        a_traiter.remove(sommet)
        if sommet == arrivee:
            return chemin_vers(arrivee, predecesseur)
        for voisin in graphe[sommet]:
            total = distance[sommet] + graphe[sommet][voisin]
            if total < distance[voisin]:
                if voisin not in predecesseur:
                    a_traiter.append(voisin)
                distance[voisin] = total
                predecesseur[voisin] = sommet
    return None


def chemin_vers(arrivee, predecesseur):
    """Remonte les prédécesseurs."""
    chemin = [arrivee]
    while predecesseur[chemin[0]] is not None:
        chemin.insert(0, predecesseur[chemin[0]])
    return chemin


routes = {
    "A": {"B": 7, "C": 2},
    "B": {"A": 7, "C": 3, "D": 2},
    "C": {"A": 2, "B": 3, "E": 8},
    "D": {"B": 2, "E": 1, "F": 6},
    "E": {"C": 8, "D": 1, "F": 3},
    "F": {"D": 6, "E": 3},
}
print(plus_court_chemin(routes, "A", "F"))
