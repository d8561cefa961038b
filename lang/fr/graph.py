"""Graphs."""

TEXT = {
    "prompt": "Quel graphe ? Choisissez un fichier, ou tapez son chemin.",
    "option.from": "S | le sommet de départ",
    "option.to": "S | le sommet d'arrivée",
    "view.graph": "Graphe",
    "summary": "Un labyrinthe vu comme un graphe : {vertices:sommet|sommets}, {edges:arête|arêtes}",
    "work": "Sommets visités",
    "amount": "{work:sommet visité|sommets visités}",
    "panel.queue": "File, tête en premier",
    "legend.start": "départ",
    "legend.end": "arrivée",
    "legend.frontier": "en attente",
    "legend.done": "visité",
    "legend.parent": "vers son parent",
    "legend.path": "chemin",
    "explored": "Plus rien à visiter : le départ atteint {reached:sommet|sommets} sur {total}.",
    "no-solution": "Pas de chemin : le départ n'atteint pas {end}.",
    "bfs.title": "Parcours en largeur",
    "bfs.code": """
ready start          | enfiler le départ
                     | tant que la file n'est pas vide :
take                 |     défiler un sommet
solved               |     si c'est l'arrivée : tracer le chemin
dead-end             |     pour chaque nouveau voisin :
add                  |         l'enfiler
explored no-solution | tout sommet accessible est visité
""",
    "bfs.ready": "Le parcours en largeur s'étend depuis le départ, les sommets proches d'abord.",
    "bfs.start": "On enfile le départ {at} : c'est le seul sommet connu.",
    "bfs.take": "On défile {at} : c'est lui qui attend depuis le plus longtemps.",
    "bfs.add": "{other} est nouveau : on l'enfile, en notant qu'on y arrive par {at}.",
    "bfs.dead-end": "{at} n'a pas de nouveau voisin : il n'y a rien à enfiler.",
    "bfs.solved": "Le plus court chemin a {length:arête|arêtes}.",
}
