"""On graphs: every path, A*, greedy search and spanning trees. Part of the topic `graph`."""

from lang.fr import maze_solvers

TEXT = {
    "needs-end": "Cet algorithme a besoin d'une arrivée : choisissez-la dans le menu, ou ajoutez --to et un sommet.",
    "no-estimates": "Il faut une estimation par sommet. Ajoutez au fichier des lignes comme h({name}) = 7, avec 0 pour l'arrivée.",
    "no-estimate": "{name} n'a pas d'estimation. Ajoutez au fichier une ligne comme h({name}) = 7.",
    "negative": "Le lien de {one} à {other} pèse {weight}, et cet algorithme peut se tromper avec un poids négatif. Utilisez bellman-ford, ou faites la course contre lui.",
    "prim.panel.edges": "Arêtes qui sortent de l'arbre",
    "prim.legend.candidate": "sort de l'arbre",
    "prim.legend.done": "dans l'arbre",
    "prim.work": "Arêtes ajoutées",
    "prim.amount": "{work:arête ajoutée|arêtes ajoutées}",
    "choice.yes": "Oui",
    "choice.no": "Non",
    # Every simple path. Its other sentences are those of the longest path.
    "all-paths.title": "Tous les chemins",
    "all-paths.code": """
ready start cut-off            | le chemin se réduit au départ
                               | tant que le chemin n'est pas vide :
no-better                      |     s'il atteint l'arrivée : le noter
better                         |         s'il est plus court : le garder
enter                          |     ajouter et marquer un voisin libre
back exhausted                 |     sinon libérer son dernier sommet
solved best-so-far no-solution | compter les chemins
""",
    "all-paths.ready": "On note tous les chemins vers l'arrivée qui ne repassent par aucun sommet, et on garde le plus court.",
    "all-paths.better": "Chemin {tried} : {path:route}, de {measure} {length}. C'est le plus court jusqu'ici.",
    "all-paths.no-better": "Chemin {tried} : {path:route}, de {measure} {length}.",
    "all-paths.solved": "En tout, {tried:chemin mène|chemins mènent} de {first} à {at}. Le plus court est de {measure} {length}.",
    "all-paths.best-so-far": "Temps écoulé après {tried:chemin|chemins}, et il peut en rester. Le plus court connu est de {measure} {length}.",
    "all-paths.panel.tried": "Chemins trouvés",
    # A* and greedy search.
    "legend.estimate": "estimation",
    "legend.f": "f = g + h",
    "legend.h": "h, une fois atteint",
    "astar.title": "Algorithme A*",
    "astar.code": """
ready start     | départ en attente, avec f = g + h
                | tant qu'un sommet est en attente :
take            |     prendre et marquer le plus petit f
solved too-high |     si c'est l'arrivée : tracer le chemin
dead-end        |     pour chaque voisin :
add             |         nouveau : le mettre en attente
improve         |         g plus petit : le mettre à jour
reopen          |             marqué : le remettre en attente
no-solution     | il n'y a pas de chemin
""",
    "astar.ready": "A* calcule f = g + h : g est le coût depuis le départ, h une estimation du coût restant.",
    "astar.start": "L'arrivée est {end}. On met le départ {at} en attente, avec g = 0 et h = {score.h}, donc f = {score.f}.",
    "astar.take": "On prend {at} : f = {score.g} + {score.h} = {score.f} est minimal. À égalité, on prend le plus petit h.",
    "astar.add": "{other} est un nouveau sommet : par {at}, g = {score.g} et h = {score.h}, donc f = {score.f}.",
    "astar.improve": "Par {at}, {other} a g = {score.g} au lieu de {old.g} : son f descend à {score.f}.",
    "astar.reopen": "On avait pris {other} avec g = {old.g}, mais par {at}, g = {score.g} : on le remet en attente.",
    "astar.dead-end": "{at} n'ouvre aucun chemin nouveau ou meilleur : il n'y a rien à ajouter.",
    "astar.solved": "Le plus court chemin vers {at} est de poids {length} ({edges}).",
    "astar.too-high": "Ce chemin de poids {length} n'est peut-être pas le plus court : h({vertex}) = {h} surestime le vrai coût, {cost}.",
    "astar.panel.frontier": "En attente, par f croissant",
    "greedy.title": "Recherche gloutonne",
    "greedy.code": """
ready start | mettre le départ en attente
            | tant qu'un sommet est en attente :
take        |     prendre et marquer le plus petit h
solved      |     si c'est l'arrivée : tracer le chemin
dead-end    |     pour chaque voisin non marqué :
add         |         nouveau : le mettre en attente
no-solution | il n'y a pas de chemin
""",
    "greedy.ready": "La recherche gloutonne prend le sommet qui semble le plus proche de l'arrivée, sans compter le chemin déjà fait.",
    "greedy.start": "L'arrivée est {end}. On met le départ {at} en attente, avec l'estimation h = {score}.",
    "greedy.take": "On prend {at} : avec h = {score}, aucun sommet en attente ne semble plus proche de l'arrivée.",
    "greedy.add": "{other} est un nouveau sommet : on le met en attente avec h = {score}, et {at} pour prédécesseur.",
    "greedy.dead-end": "{at} n'a pas de nouveau voisin : il n'y a rien à ajouter.",
    "greedy.solved": "Ce chemin vers {at} est de poids {length} ({edges}). Il en existe peut-être un plus court.",
    "greedy.panel.frontier": "En attente, par h croissant",
    # Spanning trees.
    "kruskal.work": "Arêtes examinées",
    "kruskal.amount": "{work:arête examinée|arêtes examinées}",
    "tree.directed": "Il faut un graphe non orienté pour chercher un arbre couvrant, et celui-ci est orienté.",
    "kruskal.reject": "On rejette {ends:route}, de poids {weight} : ses extrémités sont déjà reliées, elle fermerait ce cycle.",
    "tree.solved": "Tous les sommets sont reliés : cet arbre couvrant minimal est de poids {length} ({count:arête|arêtes}).",
    "kruskal.panel.edges": "Arêtes, par poids croissant",
    "tree.panel.length": "Poids total",
    "kruskal.legend.done": "dans un arbre",
    "tree.legend.tree": "arête gardée",
    "kruskal.legend.rejected": "rejetée",
    "kruskal.legend.closes": "cycle",
    "prim.title": "Algorithme de Prim",
    "prim.code": """
ready start | l'arbre se réduit au départ
            | tant qu'un sommet est hors de l'arbre :
            |     regarder les arêtes qui en sortent
no-solution |     s'il n'y en a pas : échec
keep        |     ajouter la plus légère à l'arbre
solved      | l'arbre couvre tous les sommets
""",
    "prim.ready": "L'algorithme de Prim fait grandir un arbre, toujours par l'arête la plus légère qui en sort.",
    "prim.start": "L'arbre se réduit à {at}. Les arêtes qui en sortent sont en attente.",
    "prim.keep": "On ajoute {ends:route}, de poids {weight} : aucune arête plus légère ne sort de l'arbre. {at} le rejoint.",
    "prim.no-solution": "Le graphe n'est pas connexe, aucun arbre ne le couvre : {start} n'atteint que {reached:sommet|sommets} sur {total}.",
    "prim.ask": "Quel sommet va rejoindre l'arbre ?",
    "kruskal.title": "Algorithme de Kruskal",
    "kruskal.code": """
ready start | trier les arêtes par poids
            | tant qu'il y a plusieurs arbres :
no-solution |     s'il n'y a plus d'arête : échec
            |     prendre l'arête la plus légère
reject      |     si elle ferme un cycle : la rejeter
keep        |     sinon : la garder, unir deux arbres
solved      | les arêtes gardées forment l'arbre
""",
    "kruskal.ready": "L'algorithme de Kruskal prend les arêtes par poids croissant, et garde celles qui ne ferment pas de cycle.",
    "kruskal.start": "On trie les arêtes par poids. Pour l'instant, chaque sommet est un arbre à lui seul.",
    "kruskal.keep": "On garde {ends:route}, de poids {weight} : c'est la plus légère qui reste, et elle relie deux arbres distincts.",
    "kruskal.no-solution": "Le graphe a {pieces} composantes connexes, aucun arbre ne le couvre. Chacune a son arbre couvrant minimal.",
    "kruskal.ask": "L'arête suivante est {ends:route}, de poids {weight}. La garde-t-on ?",
    # How to fill a table in, on a worksheet.
    "howto.rounds": "Écrivez une ligne à chaque visite, avec ce qui attend à la fin de ce tour. Dans la dernière colonne, n'écrivez que ce qui est nouveau.",
    "howto.routing": "Le prochain saut est le premier déplacement depuis le départ. Encadrez un coût quand il est définitif.",
    "dijkstra.howto.rounds": "Notez chaque distance avec son prédécesseur, et encadrez celle qui est fixée. À égalité, prenez la première notée.",
    "astar.howto.rounds": "Écrivez une ligne par f nouveau ou plus petit, et encadrez-le quand il est pris. À égalité, prenez le plus petit h, puis le premier noté.",
    "greedy.howto.rounds": "Écrivez une ligne par nouveau voisin, et encadrez son h quand il est pris. À égalité, prenez le premier noté.",
    "astar.in-a-maze.howto.rounds": maze_solvers.TEXT["astar.howto.rounds"],
    "greedy.in-a-maze.howto.rounds": maze_solvers.TEXT["greedy.howto.rounds"],
    "howto.paths": "Écrivez les chemins dans l'ordre où on les trouve.",
}
