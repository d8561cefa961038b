"""Doit donner la distance de chaque sommet, en arêtes. Il y a une erreur."""

graphe = {"A": ["B", "C"], "B": ["A", "E"], "C": ["A", "D"], "D": ["C", "E"], "E": ["B", "D"]}
attente = ["A"]
distance = {"A": 0}
while attente:
    sommet = attente.pop()
    for voisin in graphe[sommet]:
        if voisin not in distance:
            distance[voisin] = distance[sommet] + 1
            attente.append(voisin)
print(distance)
