def chemin(depart, arrivee, voisins):
    parents = {depart: None}
    file = [depart]
    while file:
        sommet = file.pop(0)
        for voisin in voisins[sommet]:
            if voisin not in parents:
                parents[voisin] = sommet
                file.append(voisin)
    trajet = [arrivee]
    while trajet[0] != depart:
        trajet.insert(0, parents[trajet[0]])
    return trajet
