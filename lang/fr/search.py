"""The searches that mazes and graphs share."""

TEXT = {
    "entry": "{node} : {number}",
    "edge": "{ends:route} : {weight}",
    # What a racer found.
    "path-of-moves": "un chemin de {moves:déplacement|déplacements}",
    "path-of-cost": "un chemin de coût {cost}",
    "path-of-edges": "un chemin de longueur {edges}",
    "path-of-weight": "un chemin de poids {weight}",
    "tree-of-weight": "un arbre de poids {weight}",
    # Tables.
    "column.taken": "Traité",
    "column.queue": "File, tête en premier",
    "column.stack": "Pile, le haut en premier",
    "column.visited": "Déjà visités",
    "column.settled": "Fixé",
    "column.node": "Sommet",
    "column.cell": "Case",
    "column.distance": "Distance",
    "column.g": "g",
    "column.h": "h",
    "column.f": "f",
    "column.parent": "Prédécesseur",
    "column.round": "Tour",
    "column.destination": "Destination",
    "column.next-hop": "Prochain saut",
    "column.cost": "Coût",
    "column.number": "N°",
    "column.path": "Chemin",
    "column.length": "Longueur",
    "column.weight": "Poids",
    "column.free": "Libres, le prochain en tête",
    "column.sorted": "Ordre obtenu",
    "column.edge": "Arête",
    "column.verdict": "Verdict",
    "column.total": "Total",
    "column.order": "Ordre",
    "column.labelled": "Ordre de marquage",
    "column.final": "Valeur définitive",
    "column.working": "Valeurs provisoires",
    "column.router": "Routeur",
    "column.to": "Vers {node}",
    "hop": "{cost} par {hop}",
    "kept": "gardée",
    "rejected": "rejetée",
    "at": "{node} ({cost})",
    "set": "{{{items}}}",
    "via": "{score} ({parent})",
    "via-cell": "{score} {parent}",
    "repeat": "{node} (revu)",
    "path": "{path:route}",
    # Depth-first search, by recursion.
    "recursive.title": "Parcours en profondeur récursif",
    "recursive.code": """
ready start             | appeler visiter(départ)
                        | visiter(v) :
                        |     marquer v
solved solved-weighted  |     si v est l'arrivée : tracer le chemin
                        |     pour chaque voisin w de v :
enter                   |         si w n'est pas marqué : visiter(w)
dead-end back exhausted |     revenir à l'appel précédent
explored no-solution    | le premier appel est terminé
""",
    "recursive.ready": "Visiter, c'est marquer, puis visiter chaque voisin non marqué : les appels s'empilent, puis se terminent.",
    "recursive.start": "Le premier appel, visiter({at}), marque le départ.",
    "recursive.enter": "{at} est le premier voisin non marqué : visiter({other}) appelle visiter({at}), qui le marque.",
    "recursive.dead-end": "visiter({other}) n'a aucun appel à faire et se termine : visiter({at}) reprend.",
    "recursive.back": "visiter({other}) a fait tous ses appels et se termine : visiter({at}) reprend.",
    "recursive.exhausted": "Le premier appel, visiter({at}), se termine : il n'en reste aucun.",
    "recursive.solved": "Les appels en cours forment {answer}, pas forcément le plus court : {solution:route}.",
    "recursive.solved-weighted": "Les appels en cours forment {answer}, pas forcément le plus court : {solution:route}.",
    "recursive.panel.stack": "Pile d'appels, le haut en premier",
    "recursive.legend.stack": "appel en cours",
    "recursive.legend.done": "appel terminé",
    # Depth-first search, with a stack of what is waiting.
    "stacked.dead-end": "Tous les voisins de {at} sont marqués : il n'y a rien à empiler.",
    "stacked.solved": "En remontant les prédécesseurs, on obtient {answer}, pas forcément le plus court : {solution:route}.",
    "stacked.solved-weighted": "En remontant les prédécesseurs, on obtient {answer}, pas forcément le plus court : {solution:route}.",
    "stacked.legend.frontier": "dans la pile",
    "stacked.legend.done": "déjà visité",
    "mark-on-push.title": "Profondeur, marquer en empilant",
    "mark-on-push.code": """
ready start            | marquer et empiler le départ
                       | tant que la pile n'est pas vide :
take                   |     dépiler v
solved solved-weighted |     si v est l'arrivée : tracer le chemin
dead-end               |     pour chaque voisin non marqué :
add                    |         le marquer et l'empiler
explored no-solution   | tout ce qui est accessible est visité
""",
    "mark-on-push.ready": "C'est le parcours en largeur avec une pile à la place de la file : dernier entré, premier sorti.",
    "mark-on-push.start": "On marque le départ {at}, et on l'empile.",
    "mark-on-push.take": "On dépile {at}, qui était en haut de la pile.",
    "mark-on-push.add": "On marque {other}, nouveau voisin de {at}, et on l'empile une fois pour toutes.",
    "mark-on-pop.title": "Profondeur, marquer en dépilant",
    "mark-on-pop.code": """
ready start            | empiler le départ
                       | tant que la pile n'est pas vide :
skip                   |     dépiler v ; s'il est marqué : passer
take                   |     marquer v
solved solved-weighted |     si v est l'arrivée : tracer le chemin
dead-end               |     pour chaque voisin non marqué :
add                    |         l'empiler
explored no-solution   | tout ce qui est accessible est visité
""",
    "mark-on-pop.ready": "On ne marque qu'en dépilant : la pile peut donc contenir des doublons.",
    "mark-on-pop.start": "On empile le départ {at}, sans le marquer.",
    "mark-on-pop.take": "On dépile {at} pour la première fois : on le marque.",
    "mark-on-pop.skip": "On dépile {repeat}, déjà marqué : c'est un doublon, on l'ignore.",
    "mark-on-pop.add": "On empile {other}, voisin non marqué de {at}, même s'il est déjà dans la pile.",
}
