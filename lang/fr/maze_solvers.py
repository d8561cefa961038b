"""The maze solvers. These entries belong to the topic `maze`."""

TEXT = {
    "work": "Cases visitées",
    "amount": "{work:case visitée|cases visitées}",
    "panel.queue": "File, tête en premier",
    "panel.stack": "Pile, le haut en premier",
    "panel.frontier": "En attente, dans l'ordre",
    "panel.moves": "Déplacements",
    "panel.visited": "Cases différentes",
    "panel.length": "Longueur du chemin",
    "panel.record": "Meilleur jusqu'ici",
    "panel.tried": "Chemins trouvés",
    "count.dead-end": "Impasses",
    "legend.frontier": "en attente",
    "legend.stack": "dans la pile",
    "legend.branch": "chemin essayé",
    "legend.glimpsed": "aperçue",
    "legend.to-fill": "impasse",
    "legend.filled": "comblée",
    "legend.parent": "vers son prédécesseur",
    "legend.tree": "lien suivi",
    "legend.hand": "main droite",
    "legend.best": "meilleur jusqu'ici",
    "legend.order": "rang de visite",
    "legend.g": "g : coût depuis le départ",
    "legend.h": "h : distance sans les murs",
    "legend.f": "f ; dessous, g et h",
    "no-solution": "Il n'y a pas de chemin : depuis le départ, on atteint {visited:case|cases}, mais pas l'arrivée.",
    "dead-end": "{at} n'ouvre aucun chemin nouveau ou meilleur : il n'y a rien à ajouter.",
    # Breadth-first search.
    "bfs.title": "Parcours en largeur",
    "bfs.code": """
ready start | marquer et enfiler le départ
            | tant que la file n'est pas vide :
take        |     défiler une case
solved      |     si c'est l'arrivée : tracer le chemin
dead-end    |     pour chaque voisine non marquée :
add         |         la marquer et l'enfiler
no-solution | il n'y a pas de chemin
""",
    "bfs.ready": "Le parcours en largeur s'étend depuis le départ, les cases proches d'abord.",
    "bfs.start": "On enfile le départ {at} : c'est la seule case connue.",
    "bfs.take": "On défile {at} : c'est elle qui attend depuis le plus longtemps.",
    "bfs.add": "{other} est nouvelle : on l'enfile, en notant qu'on y arrive par {at}.",
    "bfs.dead-end": "{at} n'a pas de nouvelle voisine : il n'y a rien à enfiler.",
    "bfs.solved": "On a visité {visited:case|cases}. Le plus court chemin fait {size} : {solution:route}.",
    # Depth-first search.
    "dfs.title": "Parcours en profondeur",
    "dfs.code": """
ready start             | marquer et empiler le départ
                        | tant que la pile n'est pas vide :
                        |     regarder le haut de la pile
solved                  |     si c'est l'arrivée : tracer le chemin
                        |     s'il reste une voisine non marquée :
enter                   |         la marquer et l'empiler
dead-end back exhausted |     sinon : dépiler, et reculer
no-solution             | il n'y a pas de chemin
""",
    "dfs.ready": "Le parcours en profondeur va aussi loin que possible, et ne recule que dans une impasse.",
    "dfs.start": "On empile le départ {at} : la pile, c'est le chemin en cours.",
    "dfs.enter": "On avance en {at} : c'est la première nouvelle voisine de {other}.",
    "dfs.dead-end": "{other} est une impasse, sans nouvelle voisine : on recule en {at}.",
    "dfs.back": "On a tout essayé depuis {other} : on recule en {at}.",
    "dfs.exhausted": "On a tout essayé depuis le départ {at} : la pile est vide.",
    "dfs.solved": "On a visité {visited:case|cases}. La pile forme un chemin de {size}, pas forcément le plus court : {solution:route}.",
    # Dijkstra's algorithm.
    "dijkstra.title": "Algorithme de Dijkstra",
    "dijkstra.code": """
ready start | mettre le départ en attente (g = 0)
            | tant qu'une case est en attente :
take        |     prendre et marquer le plus petit g
solved      |     si c'est l'arrivée : tracer le chemin
dead-end    |     pour chaque voisine non marquée :
add         |         nouvelle : la mettre en attente
improve     |         g plus petit : la mettre à jour
no-solution | il n'y a pas de chemin
""",
    "dijkstra.ready": "L'algorithme de Dijkstra prend toujours la case la moins coûteuse à atteindre depuis le départ.",
    "dijkstra.start": "On met le départ {at} en attente, avec un coût de 0.",
    "dijkstra.take": "On prend {at} : aucune case en attente ne coûte moins de {score}, ce coût est donc définitif.",
    "dijkstra.add": "{other} est nouvelle : elle coûte {score}, avec {at} pour prédécesseur.",
    "dijkstra.improve": "En passant par {at}, {other} coûte {score} au lieu de {old} : {at} devient son prédécesseur.",
    "dijkstra.solved": "On a visité {visited:case|cases}. Le chemin le moins coûteux fait {size} : {solution:route}.",
    # A*.
    "astar.title": "Algorithme A*",
    "astar.code": """
ready start | départ en attente, avec f = g + h
            | tant qu'une case est en attente :
take        |     prendre et marquer le plus petit f
solved      |     si c'est l'arrivée : tracer le chemin
dead-end    |     pour chaque voisine non marquée :
add         |         nouvelle : la mettre en attente
improve     |         g plus petit : la mettre à jour
no-solution | il n'y a pas de chemin
""",
    "astar.ready": "A* calcule f = g + h : g est le coût depuis le départ, h la distance à l'arrivée sans les murs.",
    "astar.start": "On met le départ {at} en attente, avec g = 0 et h = {score.h}, donc f = {score.f}.",
    "astar.take": "On prend {at} : f = {score.g} + {score.h} = {score.f} est minimal. À égalité, on prend la plus proche de l'arrivée.",
    "astar.add": "{other} est nouvelle : par {at}, g = {score.g} et h = {score.h}, donc f = {score.f}.",
    "astar.improve": "Par {at}, {other} a g = {score.g} au lieu de {old.g} : son f descend à {score.f}.",
    "astar.solved": "On a visité {visited:case|cases}. Le chemin le moins coûteux fait {size} : {solution:route}.",
    # Greedy search.
    "greedy.title": "Recherche gloutonne",
    "greedy.code": """
ready start | mettre le départ en attente
            | tant qu'une case est en attente :
take        |     prendre et marquer le plus petit h
solved      |     si c'est l'arrivée : tracer le chemin
dead-end    |     pour chaque voisine non marquée :
add         |         nouvelle : la mettre en attente
no-solution | il n'y a pas de chemin
""",
    "greedy.ready": "La recherche gloutonne prend la case qui semble la plus proche de l'arrivée, sans compter le chemin déjà fait.",
    "greedy.start": "On met le départ {at} en attente : sans les murs, l'arrivée serait à h = {score:déplacement|déplacements}.",
    "greedy.take": "On prend {at} : avec h = {score}, aucune case en attente ne semble plus proche de l'arrivée.",
    "greedy.add": "{other} est nouvelle : on la met en attente avec h = {score}, et {at} pour prédécesseur.",
    "greedy.dead-end": "{at} n'a pas de nouvelle voisine : il n'y a rien à ajouter.",
    "greedy.solved": "On a visité {visited:case|cases}. Ce chemin fait {size}, pas forcément le plus court : {solution:route}.",
    # The wall follower.
    "wall.title": "Règle de la main droite",
    "wall.code": """
ready start seek | aller au nord jusqu'à un mur
touch            | y poser la main droite
                 | jusqu'à l'arrivée :
right            |     si c'est ouvert : à droite
ahead            |     sinon, si ouvert : tout droit
left             |     sinon, si ouvert : à gauche
dead-end         |     sinon : demi-tour
lost             |     si on tourne en rond : arrêter
no-solution      |     si tout est visité : sans issue
solved           | tracer le chemin, sans détours
""",
    "wall.work": "Visites, répétitions comprises",
    "wall.ready": "On garde la main droite sur un mur, et on avance. Nul besoin de plan, mais on peut tourner en rond.",
    "wall.start": "On se place au départ {at}, et on cherche un mur.",
    "wall.seek": "Il n'y avait aucun mur à toucher : on va au nord, en {at}.",
    "wall.touch": "Il y a un mur à côté de {at} : on y pose la main droite.",
    "wall.right": "C'est ouvert à droite : on tourne vers {at}, pour garder la main sur le mur.",
    "wall.ahead": "Il y a un mur à droite : on va tout droit, en {at}.",
    "wall.left": "Il y a un mur à droite et un devant : on tourne à gauche, vers {at}.",
    "wall.dead-end": "Il y a des murs de trois côtés : on fait demi-tour, vers {at}.",
    "wall.lost": "De retour en {at}, dans le même sens : on tourne en rond sans atteindre l'arrivée. On abandonne.",
    "wall.solved": "Le mur a mené à l'arrivée en {size}. Sans les détours, le chemin en fait {direct} : {solution:route}.",
    "ask-wall": "La main droite reste sur le mur. Où va la tortue depuis {at} ?",
    # The random walk.
    "random.title": "Marche aléatoire",
    "random.code": """
ready start | se placer au départ
            | jusqu'à l'arrivée :
new again   |     aller sur une voisine au hasard
no-solution |     si tout est visité : sans issue
lost        |     si c'est trop long : arrêter
solved      | tracer le chemin, sans détours
""",
    "random.work": "Visites, répétitions comprises",
    "random.ready": "La marche aléatoire n'a aucune stratégie : chaque déplacement mène à une voisine, même celle d'où l'on vient.",
    "random.start": "On se place au départ {at}.",
    "random.new": "Le hasard mène en {at}, pour la première fois.",
    "random.again": "Le hasard ramène en {at} : rien n'interdit de repasser par une case.",
    "random.lost": "Après {moves:déplacement|déplacements}, le hasard n'a toujours pas trouvé l'arrivée. On abandonne.",
    "random.solved": "Le hasard a trouvé l'arrivée en {size}. Sans les détours, le chemin en fait {direct} : {solution:route}.",
    "ask-random": "Où le hasard peut-il mener depuis {at} ?",
    # Dead-end filling.
    "dead-ends.title": "Combler les impasses",
    "dead-ends.code": """
ready start        | empiler toutes les impasses
                   | tant que la pile n'est pas vide :
stop pocket        |     combler le haut de la pile
                   |     si cela crée une impasse :
fill               |         l'empiler
search             | parcourir les cases restantes
solved no-solution | tracer le chemin, s'il existe
""",
    "dead-ends.ready": "Aucun chemin ne passe par une impasse. Le plan sous les yeux, on les comble toutes.",
    "dead-ends.start": "Une impasse a au plus une issue, et n'est ni le départ ni l'arrivée. Ce labyrinthe en a {count}.",
    "dead-ends.fill": "On comble {at}. Il ne reste qu'une issue à {other} : c'est à son tour une impasse.",
    "dead-ends.stop": "On comble {at}. {other} n'est pas une impasse : on s'arrête là.",
    "dead-ends.pocket": "On comble {at} : elle est dans une poche fermée, où aucun chemin n'entre.",
    "dead-ends.search": "Il n'y a plus d'impasse. Les boucles ne se comblent pas : on parcourt le reste en largeur.",
    "dead-ends.solved": "Le plus court chemin à travers ce qui reste fait {size} : {solution:route}.",
    "ask-dead-end": "Une fois {at} comblée, {other} devient-elle une impasse à combler ?",
    # Every simple path, and the longest.
    "start": "Le chemin part de {at}. Il ne doit passer deux fois par aucune case.",
    "enter": "On avance en {at} : elle n'est pas sur le chemin, et on ne l'a pas encore essayée d'ici.",
    "back": "Plus rien à essayer depuis {other} : on la libère pour d'autres chemins, et on recule en {at}.",
    "exhausted": "Plus rien à essayer depuis le départ {at} : on a vu tous les chemins.",
    "cut-off": "Un parcours rapide depuis {at} n'atteint que les cases bleues : il n'y a aucun chemin à essayer.",
    "all-paths.title": "Tous les chemins",
    "all-paths.code": """
ready start         | le chemin se réduit au départ
                    | tant que le chemin n'est pas vide :
no-better           |     s'il atteint l'arrivée : le compter
better              |         s'il est plus court : le garder
enter               |     ajouter et marquer une voisine libre
back exhausted      |     sinon libérer sa dernière case
solved so-far       | tracer le chemin gardé
cut-off no-solution | (ou bien il n'y a aucun chemin)
""",
    "all-paths.work": "Visites, répétitions comprises",
    "all-paths.ready": "On essaie tous les chemins qui ne repassent par aucune case, on les compte, et on garde le plus court.",
    "all-paths.better": "Le chemin numéro {tried} fait {length:déplacement|déplacements} : c'est le plus court jusqu'ici, on le garde.",
    "all-paths.no-better": "Le chemin numéro {tried} fait {length:déplacement|déplacements} : il n'est pas plus court que le meilleur, qui en fait {record}.",
    "all-paths.solved": "En tout, {tried:chemin mène|chemins mènent} à l'arrivée. Le plus court fait {size} : {solution:route}.",
    "all-paths.so-far": "Temps écoulé après {tried:chemin|chemins}, et il peut en rester. Le plus court connu fait {size}.",
    "longest.title": "Le plus long chemin",
    "longest.code": """
ready start         | le chemin se réduit au départ
                    | tant que le chemin n'est pas vide :
no-better           |     s'il atteint l'arrivée : le compter
better              |         s'il est plus long : le garder
enter               |     ajouter et marquer une voisine libre
back exhausted      |     sinon libérer sa dernière case
solved so-far       | tracer le chemin gardé
cut-off no-solution | (ou bien il n'y a aucun chemin)
""",
    "longest.work": "Visites, répétitions comprises",
    "longest.ready": "On ne sait pas trouver vite le plus long chemin qui ne repasse par aucune case : on les essaie tous.",
    "longest.better": "Le chemin numéro {tried} fait {length:déplacement|déplacements} : c'est le plus long jusqu'ici, on le garde.",
    "longest.no-better": "Le chemin numéro {tried} fait {length:déplacement|déplacements} : il n'est pas plus long que le meilleur, qui en fait {record}.",
    "longest.solved": "Il a fallu essayer {tried:chemin|chemins} pour en être sûr. Le plus long fait {size} : {solution:route}.",
    "longest.so-far": "Temps écoulé après {tried:chemin|chemins}. Le plus long jusqu'ici fait {size}, mais il y a peut-être mieux.",
    "legend.distance": "distance au départ",
    # How to fill a table in, on a worksheet.
    "howto.rounds": "Écrivez une ligne à chaque visite, avec ce qui attend à la fin de ce tour. Dans la dernière colonne, n'écrivez que ce qui est nouveau.",
    "howto.routing": "Le prochain saut est le premier déplacement depuis le départ. Encadrez un coût quand il est définitif.",
    "dijkstra.howto.rounds": "Notez chaque distance avec son prédécesseur, et encadrez celle qui est fixée. À égalité, prenez la première notée.",
    "astar.howto.rounds": "h est l'écart en lignes plus l'écart en colonnes jusqu'à l'arrivée. Écrivez une ligne par f nouveau ou plus petit, et encadrez-le quand il est pris. À égalité, prenez le plus petit h, puis le premier noté.",
    "greedy.howto.rounds": "h est l'écart en lignes plus l'écart en colonnes jusqu'à l'arrivée. Écrivez une ligne par nouveau voisin, et encadrez son h quand il est pris. À égalité, prenez le premier noté.",
    # On a worksheet.
    "final": "Donnez le chemin vers l'arrivée, s'il y en a un, et son nombre de déplacements.",
    "teaches": "assez de bifurcations et d'impasses",
}
