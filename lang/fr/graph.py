"""Graphs."""

from lang.fr import graph_making, graph_methods, graphfile

TEXT = {
    "prompt": "Quel graphe, ou quel labyrinthe ? Choisissez un fichier, tapez un chemin, ou tapez A-H pour un nouveau graphe sur ces lettres.",
    "from": "Départ",
    "to": "Arrivée",
    "option.from": "S | le sommet de départ : un nom, ou une case comme 2,3",
    "option.to": "S | le sommet d'arrivée",
    "rows": "Sommets {first} à {last} sur {total}",
    "weight": "({weight})",
    "in-this-order": "Prenez les voisins dans cet ordre. {lists}",
    "alphabetically": "Prenez les voisins dans l'ordre alphabétique.",
    "with-estimates": "{order}\nL'arrivée est {end}. Estimations : {estimates}.",
    "estimate": "h({vertex}) = {h}",
    "in-file-order": "Prenez les voisins dans l'ordre du fichier.",
    # What was opened.
    "too-big-to-draw": "un dessin contient au plus {vertices} sommets et {edges} arêtes. Utilisez --json pour ce graphe.",
    "maze-too-big-to-draw": "un labyrinthe se dessine en graphe jusqu'à {most}x{most} cases. Utilisez --json pour celui-ci.",
    "too-big": "un graphe peut avoir au plus {vertices} sommets et {edges} arêtes.",
    "unknown-vertex": "--{option} « {text} » n'est pas un sommet. Vouliez-vous dire « {name} » ?",
    # What a Graph refuses.
    "empty": "Ce graphe n'a aucun sommet.",
    "bad-weight": "Un poids doit être un nombre fini, et non {weight}.",
    "weight-means-no-edge": "Une arête pèse {weight}, ce qui signifie « pas d'arête » dans cette matrice. Passez no_edge=None.",
    "matrix-not-square": "Une matrice demande une ligne, une colonne et un nom par sommet.",
    "not-a-vertex": "{name} n'est pas un sommet de ce graphe.",
    "not-a-cell": "{name} n'est pas une case : un labyrinthe demande (ligne, colonne), à partir de 1.",
    "not-a-passage": "L'arête entre {one} et {other} n'est pas un passage : un passage relie deux cases côte à côte, dans les deux sens.",
    # A click.
    "editing": "Clic : ajouter ou choisir. Glisser : relier ou déplacer. Taper : nom ou poids. Clic droit : supprimer. E : terminer.",
    "leads-to": "{vertex} mène à {count:sommet|sommets} : {others}",
    "leads-nowhere": "Depuis {vertex}, on ne peut aller nulle part.",
    "is-a-wall": "{cell} n'est pas un sommet : on ne peut pas s'y tenir.",
    # What the algorithms share.
    "work": "Sommets visités",
    "amount": "{work:sommet visité|sommets visités}",
    "panel.queue": "File, tête en premier",
    "panel.stack": "Pile, le haut en premier",
    "legend.start": "départ",
    "legend.end": "arrivée",
    "legend.mud": "boue : 5 pour y entrer",
    "legend.now": "en cours",
    "legend.frontier": "en attente",
    "legend.stack": "dans la pile",
    "legend.done": "visité",
    "legend.order": "ordre",
    "legend.parent": "vers son prédécesseur",
    "legend.tree": "lien suivi",
    "legend.path": "chemin",
    "explored": "Plus rien à visiter. Depuis {start}, on atteint {reached:sommet|sommets} sur {total}, dans l'ordre {solution}.",
    "no-solution": "Pas de chemin : depuis {start}, on n'atteint pas {end}.",
    # Breadth-first search.
    "bfs.title": "Parcours en largeur",
    "bfs.code": """
ready start            | marquer et enfiler le départ
                       | tant que la file n'est pas vide :
take                   |     défiler un sommet
solved solved-weighted |     si c'est l'arrivée : tracer le chemin
dead-end               |     pour chaque voisin non marqué :
add                    |         le marquer et l'enfiler
explored no-solution   | tout sommet accessible est visité
""",
    "bfs.ready": "Le parcours en largeur s'étend depuis le départ, les sommets proches d'abord.",
    "bfs.start": "On enfile le départ {at} : c'est le seul sommet connu.",
    "bfs.take": "On défile {at} : c'est le sommet qui attend depuis le plus longtemps.",
    "bfs.add": "{other} est un nouveau sommet : on l'enfile, en notant qu'on y arrive par {at}.",
    "bfs.dead-end": "{at} n'a pas de nouveau voisin : il n'y a rien à enfiler.",
    "bfs.solved": "Le plus court chemin vers {at} compte {edges} : {solution:route}.",
    "bfs.solved-weighted": "Il faut au moins {edges} pour atteindre {at} : {solution:route}. Son poids est {length}, mais ce parcours ignore les poids.",
    # Depth-first search.
    "dfs.title": "Parcours en profondeur",
    "dfs.code": """
ready start             | marquer et empiler le départ
                        | tant que la pile n'est pas vide :
                        |     regarder le haut de la pile
solved solved-weighted  |     si c'est l'arrivée : tracer le chemin
                        |     s'il reste un voisin non marqué :
enter                   |         le marquer et l'empiler
dead-end back exhausted |     sinon : dépiler, et reculer
explored no-solution    | tout sommet accessible est visité
""",
    "dfs.ready": "Le parcours en profondeur va le plus loin possible, et ne recule que s'il le faut.",
    "dfs.start": "On empile le départ {at}.",
    "dfs.enter": "Depuis {other}, on avance vers {at} : c'est le premier voisin non visité.",
    "dfs.dead-end": "{other} n'a aucun voisin non visité : on le dépile, et on revient à {at}.",
    "dfs.back": "Tous les voisins de {other} sont visités : on le dépile, et on revient à {at}.",
    "dfs.exhausted": "Le départ {at} n'a plus de nouveau voisin : la pile est vide.",
    "dfs.solved": "La pile forme un chemin de {edges} : {solution:route}. Il en existe peut-être un plus court.",
    "dfs.solved-weighted": "La pile forme un chemin de poids {length} ({edges}) : {solution:route}. Il en existe peut-être un plus court.",
    "dfs.legend.done": "terminé",
    # Dijkstra's algorithm.
    "dijkstra.title": "Algorithme de Dijkstra",
    "dijkstra.code": """
ready start                 | donner la distance 0 au départ
                            | tant qu'un sommet est en attente :
take                        |     marquer le plus proche : il est fixé
solved                      |     si c'est l'arrivée : tracer le chemin
dead-end                    |     pour chaque voisin non fixé :
                            |         d = distance + poids
add                         |         s'il est nouveau : noter d
improve                     |         si d est plus petit : noter d
explored no-solution misled | toutes les distances sont fixées
""",
    "dijkstra.ready": "L'algorithme de Dijkstra fixe les sommets un à un, par distance croissante au départ.",
    "dijkstra.start": "Le départ {at} est à la distance 0. Les autres distances sont pour l'instant infinies.",
    "dijkstra.take": "On fixe {at} à la distance {score} : aucun sommet en attente n'est plus proche, aucun détour ne fera mieux.",
    "dijkstra.add": "{other} est un nouveau sommet : sa distance est {score}, avec {at} pour prédécesseur.",
    "dijkstra.improve": "En passant par {at}, {other} est à {score} au lieu de {old} : {at} devient son prédécesseur.",
    "dijkstra.dead-end": "Passer par {at} ne rapproche aucun de ses voisins.",
    "dijkstra.solved": "Le plus court chemin vers {at} est de poids {length} ({edges}) : {solution:route}.",
    "dijkstra.explored": "Depuis {start}, on atteint {reached:sommet|sommets} sur {total}. Distances, dans l'ordre où on les fixe : {solution}.",
    "dijkstra.panel.frontier": "En attente, par distance",
    "dijkstra.legend.done": "fixé",
    "dijkstra.legend.g": "distance",
    # Cycles.
    "cycle.title": "Recherche d'un cycle",
    "cycle.code": """
ready       | pour chaque sommet non visité :
start       |     le marquer et l'empiler
            |     tant que la pile n'est pas vide :
            |         voisin suivant du haut de la pile :
enter       |             nouveau : marquer, empiler
finished    |             terminé : passer
close solved |             dans la pile : un cycle !
back        |         aucun : dépiler
no-solution | il n'y a pas de cycle
""",
    "cycle.ready": "On parcourt en profondeur : retrouver un sommet de la pile par un autre lien ferme un cycle.",
    "cycle.start": "Le sommet {at} n'a pas été visité : on y commence un parcours.",
    "cycle.enter": "{at} est un nouveau sommet : on y va depuis {other}, et on l'empile.",
    "cycle.finished": "{at} mène à {other}, un sommet terminé : aucun cycle ne passe par là.",
    "cycle.back": "{other} n'a plus de voisin à essayer : ce sommet est terminé, on le dépile.",
    "cycle.close": "{at} ramène à {other}, qui est encore dans la pile : on vient de fermer un cycle.",
    "cycle.solved": "Voici un cycle de {size:sommet|sommets} : {solution:route}.",
    "cycle.no-solution": "Il n'y a pas de cycle : tous les sommets sont terminés, sans aucun retour vers la pile.",
    "cycle.ask": "Depuis {at}, on peut fermer un cycle. En allant vers quel sommet ?",
    "cycle.legend.done": "terminé",
    "cycle.legend.cycle": "cycle",
    # Components.
    "components.title": "Composantes connexes",
    "components.code": """
ready            | pour chaque sommet sans numéro :
start            |     marquer, enfiler : nouveau numéro
                 |     tant que la file n'est pas vide :
take             |         défiler et numéroter
add              |         voisins nouveaux : marquer, enfiler
complete         |     la composante est complète
solved connected | compter les composantes
""",
    "components.ready": "Deux sommets sont dans la même composante si une chaîne les relie, sans tenir compte des flèches.",
    "components.start": "Aucun parcours n'a atteint {at} : c'est le début de la composante {number}.",
    "components.take": "On défile {at} : ce sommet est dans la composante {number}.",
    "components.add": "{at} et {other} sont reliés, donc dans la même composante : on enfile {other}.",
    "components.complete": "La file est vide : la composante {number} est complète, avec {size:sommet|sommets}.",
    "components.solved": "Le graphe a {count} composantes connexes : {solution}.",
    "components.connected": "Il n'y a qu'une composante : le graphe est connexe.",
    "components.count.start": "Composantes",
    "components.legend.piece": "composante",
    "components.legend.good": "complète",
    # The longest simple path.
    "longest.title": "Plus long chemin",
    "longest.code": """
ready start cut-off | pour chaque départ possible :
                    |     essayer toutes les suites :
enter               |         aller à un voisin libre, le marquer
no-better           |         si le chemin est complet :
better              |             garder le meilleur
back exhausted      |         reculer, effacer sa marque
solved best-so-far no-solution | renvoyer le meilleur chemin
""",
    "longest.work": "Visites, répétitions comprises",
    "longest.ready": "Quel est le plus long chemin sans repasser par un sommet ? Faute de méthode rapide, on les essaie tous.",
    "longest.start": "On essaie tous les chemins qui commencent par {at}.",
    "longest.cut-off": "Depuis {at}, on n'atteint pas l'arrivée : inutile d'essayer des chemins.",
    "longest.enter": "{at} n'est pas encore sur le chemin : on y va depuis {other}. Le chemin est de {measure} {length}.",
    "longest.better": "Ce chemin est complet, de {measure} {length}. C'est le record : on le garde.",
    "longest.no-better": "Ce chemin est complet, de {measure} {length}. Il ne bat pas le record, qui est de {record}.",
    "longest.back": "On revient à {at} et on libère {other} : un autre chemin en aura peut-être besoin.",
    "longest.exhausted": "On a essayé tous les chemins depuis {at}.",
    "longest.solved": "Il a fallu essayer {tried:chemin|chemins} pour en être sûr. Le plus long, de {measure} {length}, est {solution:route}.",
    "longest.best-so-far": "Temps écoulé après {tried:chemin|chemins}. Le record est de {length}, mais il y a peut-être plus long.",
    "longest.panel.length": "Total de ce chemin",
    "longest.panel.record": "Record",
    "longest.panel.tried": "Chemins essayés",
    "longest.legend.branch": "sur ce chemin",
    "longest.legend.best": "record",
    "longest.legend.longest": "le plus long",
    "measure.length": "longueur",
    "measure.weight": "poids",
    "edges": "{count:arête|arêtes}",
    "arcs": "{count:arc|arcs}",
    "option.ties": "RÈGLE | ce qui passe d'abord à égalité : first (le premier noté, par défaut) ou alphabetical",
    "ties": "À égalité, on prend",
    "ties.first": "le premier noté",
    "ties.alphabetical": "le premier dans l'alphabet",
    **graph_methods.TEXT,
    **graph_making.TEXT,
    **graphfile.SETTINGS,
}
