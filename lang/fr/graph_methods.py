"""On graphs: every path, A*, greedy search and spanning trees. Part of the topic `graph`."""

from lang.fr import maze_solvers

TEXT = {
    "needs-end": "Cet algorithme a besoin d'une arrivée : choisissez-la dans le menu, ou ajoutez --to et un sommet.",
    "no-estimates": "Il faut une estimation par sommet. Ajoutez au fichier des lignes comme h({name}) = 7, avec 0 pour l'arrivée.",
    "no-estimate": "{name} n'a pas d'estimation. Ajoutez au fichier une ligne comme h({name}) = 7.",
    "negative": "Le lien de {one} à {other} pèse {weight}, et cet algorithme peut se tromper avec un poids négatif. Utilisez bellman-ford, ou faites la course contre lui.",
    "prim.panel.edges": "Arêtes sortantes, par poids",
    "prim.legend.candidate": "sort de l'arbre",
    "prim.legend.done": "dans l'arbre",
    "prim.work": "Arêtes ajoutées",
    "prim.amount": "{work:arête ajoutée|arêtes ajoutées}",
    "misled": "Cette réponse est fausse : chaque sommet n'est pris qu'une fois, et un poids négatif est arrivé trop tard.",
    "misled-at": "Seul Bellman-Ford a raison. L'autre algorithme a fixé {at} à {cost}, alors que {way:route} pèse {best}.",
    "misled-by-cycle": "Seul Bellman-Ford a raison : aucune distance n'est définitive, car le cycle {solution:route} pèse {length}. L'autre algorithme ne l'a pas vu.",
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
    "all-paths.solved": "En tout, {tried:chemin mène|chemins mènent} de {start} à {at}. Le plus court est de {measure} {length} : {solution:route}.",
    "all-paths.best-so-far": "Temps écoulé après {tried:chemin|chemins}, et il peut en rester. Le plus court connu est de {measure} {length}.",
    "all-paths.panel.tried": "Chemins trouvés",
    # A* and greedy search.
    "legend.estimate": "estimation",
    "legend.f": "f = g + h",
    "legend.h": "h, une fois atteint",
    "astar.title": "Algorithme A*",
    "astar.code": """
ready start            | départ en attente, avec f = g + h
                       | tant qu'un sommet est en attente :
take                   |     prendre et marquer le plus petit f
solved too-high misled |     si c'est l'arrivée : tracer le chemin
dead-end               |     pour chaque voisin :
add                    |         nouveau : le mettre en attente
improve                |         g plus petit : le mettre à jour
reopen                 |             marqué : le remettre en attente
no-solution            | il n'y a pas de chemin
""",
    "astar.ready": "A* calcule f = g + h : g est le coût depuis le départ, h une estimation du coût restant.",
    "astar.start": "L'arrivée est {end}. On met le départ {at} en attente, avec g = 0 et h = {score.h}, donc f = {score.f}.",
    "astar.take": "On prend {at} : f = {score.g} + {score.h} = {score.f} est minimal. À égalité, on prend le plus petit h.",
    "astar.add": "{other} est un nouveau sommet : par {at}, g = {score.g} et h = {score.h}, donc f = {score.f}.",
    "astar.improve": "Par {at}, {other} a g = {score.g} au lieu de {old.g} : son f descend à {score.f}.",
    "astar.reopen": "On avait pris {other} avec g = {old.g}, mais par {at}, g = {score.g} : on le remet en attente.",
    "astar.dead-end": "{at} n'ouvre aucun chemin nouveau ou meilleur : il n'y a rien à ajouter.",
    "astar.solved": "Le plus court chemin vers {at} est de poids {length} ({edges}) : {solution:route}.",
    "astar.too-high": "{solution:route} pèse {length}, mais n'est peut-être pas le plus court : h({vertex}) = {h} est trop grand, le vrai coût étant {cost}.",
    "astar.panel.frontier": "En attente, par f croissant",
    "greedy.title": "Recherche gloutonne",
    "greedy.code": """
ready start   | mettre le départ en attente
              | tant qu'un sommet est en attente :
take          |     prendre et marquer le plus petit h
solved misled |     si c'est l'arrivée : tracer le chemin
dead-end      |     pour chaque voisin non marqué :
add           |         nouveau : le mettre en attente
no-solution   | il n'y a pas de chemin
""",
    "greedy.ready": "La recherche gloutonne prend le sommet qui semble le plus proche de l'arrivée, sans compter le chemin déjà fait.",
    "greedy.start": "L'arrivée est {end}. On met le départ {at} en attente, avec l'estimation h = {score}.",
    "greedy.take": "On prend {at} : avec h = {score}, aucun sommet en attente ne semble plus proche de l'arrivée.",
    "greedy.add": "{other} est un nouveau sommet : on le met en attente avec h = {score}, et {at} pour prédécesseur.",
    "greedy.dead-end": "{at} n'a pas de nouveau voisin : il n'y a rien à ajouter.",
    "greedy.solved": "Ce chemin est de poids {length} ({edges}) : {solution:route}. Il en existe peut-être un plus court.",
    "greedy.panel.frontier": "En attente, par h croissant",
    # Spanning trees.
    "kruskal.work": "Arêtes examinées",
    "kruskal.amount": "{work:arête examinée|arêtes examinées}",
    "tree.directed": "Il faut un graphe non orienté pour chercher un arbre couvrant, et celui-ci est orienté.",
    "kruskal.reject": "On rejette {ends:route}, de poids {weight} : ses extrémités sont déjà reliées, elle fermerait ce cycle.",
    "tree.solved": "Cet arbre couvrant minimal est de poids {length}. Ses arêtes, dans l'ordre du choix : {solution}.",
    "kruskal.panel.edges": "Arêtes, par poids croissant",
    "tree.alone": "Le graphe n'a qu'un sommet : son arbre couvrant n'a besoin d'aucune arête.",
    "tree.heavier": "{ends:route} pèse {weight}, et il y a plus léger.",
    "tree.heavier.kind": "prendre une arête qui n'est pas la plus légère",
    "tree.panel.length": "Poids total",
    "kruskal.legend.done": "dans un arbre",
    "tree.legend.tree": "arête gardée",
    "kruskal.legend.rejected": "rejetée",
    "kruskal.legend.closes": "cycle",
    "prim.title": "Algorithme de Prim",
    "prim.code": """
ready start  | l'arbre se réduit au départ
             | tant qu'un sommet est hors de l'arbre :
             |     regarder les arêtes qui en sortent
no-solution  |     s'il n'y en a pas : échec
keep         |     ajouter la plus légère à l'arbre
solved alone | l'arbre couvre tous les sommets
""",
    "prim.ready": "L'algorithme de Prim fait grandir un arbre, toujours par l'arête la plus légère qui en sort.",
    "prim.start": "L'arbre se réduit à {at}. Les arêtes qui en sortent sont en attente.",
    "prim.keep": "On ajoute {ends:route}, de poids {weight} : aucune arête plus légère ne sort de l'arbre. {at} le rejoint.",
    "prim.no-solution": "Le graphe n'est pas connexe, aucun arbre ne le couvre : {start} n'atteint que {reached:sommet|sommets} sur {total}.",
    "prim.ask": "Quelle arête va-t-on ajouter à l'arbre ?",
    "prim.inside": "Les deux extrémités de {ends:route} sont déjà dans l'arbre.",
    "prim.inside.kind": "prendre une arête à l'intérieur de l'arbre",
    "prim.out-of-turn": "Prim fait grandir un seul arbre : l'arête doit y avoir une extrémité.",
    "prim.out-of-turn.kind": "prendre une arête qui ne touche pas l'arbre",
    "kruskal.title": "Algorithme de Kruskal",
    "kruskal.code": """
ready start  | trier les arêtes par poids
             | tant qu'il y a plusieurs arbres :
no-solution  |     s'il n'y a plus d'arête : échec
             |     prendre l'arête la plus légère
reject       |     si elle ferme un cycle : la rejeter
keep         |     sinon : la garder, unir deux arbres
solved alone | les arêtes gardées forment l'arbre
""",
    "kruskal.ready": "L'algorithme de Kruskal prend les arêtes par poids croissant, et garde celles qui ne ferment pas de cycle.",
    "kruskal.start": "On trie les arêtes par poids. Pour l'instant, chaque sommet est un arbre à lui seul.",
    "kruskal.keep": "On garde {ends:route}, de poids {weight} : c'est la plus légère qui reste, et elle relie deux arbres distincts.",
    "kruskal.no-solution": "Le graphe a {pieces} composantes connexes, aucun arbre ne le couvre. Chacune a son arbre couvrant minimal.",
    "kruskal.ask": "Quelle arête va-t-on examiner maintenant ?",
    "kruskal.ask-kept": "L'arête suivante est {ends:route}, de poids {weight}. La garde-t-on ?",
    "kruskal.out-of-turn": "Choisissez parmi les arêtes qui n'ont pas encore été examinées.",
    "kruskal.out-of-turn.kind": "reprendre une arête déjà examinée",
    "kruskal.no-cycle": "Elle ne ferme un cycle que si des arêtes gardées mènent déjà de {one} à {other}.",
    "kruskal.no-cycle.kind": "rejeter une arête qui ne ferme aucun cycle",
    "kruskal.missed-cycle": "Suivez les arêtes gardées depuis {one} : mènent-elles à {other} ?",
    "kruskal.missed-cycle.kind": "garder une arête qui ferme un cycle",
    # Topological sorting.
    "topological.title": "Tri topologique",
    "topological.code": """
ready start | compter les arcs vers chaque sommet
            | tant qu'un sommet n'en a aucun :
take        |     le placer à la suite
remove      |     retirer chaque arc qui en part
add         |         si c'était le dernier : sommet libre
solved      | si tous sont placés : voilà l'ordre
no-solution | sinon : le reste contient un cycle
""",
    "topological.undirected": "Il faut un graphe orienté pour un tri topologique, et celui-ci n'a pas de flèches. Pour un nouveau graphe, choisissez le type sans cycle.",
    "topological.ready": "Un tri topologique range les sommets de sorte que tous les arcs aillent vers l'avant.",
    "topological.start": "On compte les arcs qui arrivent à chaque sommet. Un sommet qui n'en a aucun est libre de passer en premier.",
    "topological.take": "Aucun arc n'arrive à {at} : ce sommet prend la place {place}.",
    "topological.remove": "On retire l'arc de {at} vers {other}, qui attend encore {left:autre arc|autres arcs}.",
    "topological.add": "On retire l'arc de {at} vers {other}. C'était le dernier : {other} est libre.",
    "topological.solved": "Tous les arcs vont vers l'avant dans l'ordre {solution}.",
    "topological.no-solution": "Aucun sommet n'est libre, et aucun ordre ne convient : {solution:route} est un cycle.",
    "topological.work": "Sommets placés",
    "topological.amount": "{work:sommet placé|sommets placés}",
    "topological.panel.queue": "Libres, le prochain en tête",
    "topological.panel.order": "Ordre obtenu",
    "topological.legend.frontier": "libre",
    "topological.legend.done": "placé",
    "topological.legend.order": "arcs entrants",
    "topological.legend.rejected": "retiré",
    "topological.ask-first": "Quel sommet pourrait passer en premier ?",
    "topological.ask": "Quel sommet va-t-on placer maintenant ?",
    "topological.ask-freed": "On retire les arcs qui partent de {at}. Quel sommet cela libère-t-il, s'il y en a un ?",
    "topological.not-alone": "Exact, et ce n'est pas le seul.",
    "topological.blocked": "Un arc va encore de {one} vers {other}.",
    "topological.blocked.kind": "oublier un arc qui reste",
    "topological.placed": "Ce sommet est déjà placé.",
    "topological.placed.kind": "placer un sommet deux fois",
    "topological.last-arrow": "Cherchez un sommet dont le dernier arc vient de {at}.",
    "topological.last-arrow.kind": "ne pas suivre les arcs que l'on retire",
    # Bellman-Ford.
    "bellman-ford.title": "Algorithme de Bellman-Ford",
    "bellman-ford.code": """
ready start                 | donner la distance 0 au départ
round                       | à chaque tour, n tours au plus :
take                        |     pour chaque sommet modifié :
                            |         pour chaque lien qui en part :
no-better                   |             d = sa distance + poids
add improve                 |             si d est plus petit : noter d
solved explored no-solution |     si rien ne change : c'est fini
negative-cycle              | sinon : il y a un cycle négatif
""",
    "bellman-ford.ready": "Bellman-Ford améliore les distances tour après tour, jusqu'à ce qu'aucune ne change. Un poids peut être négatif.",
    "bellman-ford.start": "Le départ {at} est à la distance 0. Les autres distances sont pour l'instant infinies.",
    "bellman-ford.round": "Le tour {round} trouve les meilleurs chemins d'au plus {round:lien|liens}. {count:sommet a|sommets ont} une nouvelle distance à transmettre.",
    "bellman-ford.take": "{at} transmet {so_far}, sa distance au début de ce tour.",
    "bellman-ford.add": "{at} est à {so_far} et le lien pèse {weight} : {other} reçoit sa première distance, {score}.",
    "bellman-ford.improve": "{at} est à {so_far} et le lien pèse {weight} : {other} passe de {old} à {score}.",
    "bellman-ford.no-better": "{at} est à {so_far} et le lien pèse {weight} : {score} n'est pas mieux pour {other}, qui garde {old}.",
    "bellman-ford.solved": "Rien n'a changé à ce tour. Le plus court chemin vers {at} est de poids {length} ({edges}) : {solution:route}.",
    "bellman-ford.explored": "Rien n'a changé à ce tour. Depuis {start}, on atteint {reached:sommet|sommets} sur {total}, aux distances {solution}.",
    "bellman-ford.negative-cycle": "Les distances baisseraient sans fin, il n'y a donc pas de plus court chemin : le cycle {solution:route} pèse {length}.",
    "bellman-ford.ask": "À ce tour, quelle distance {at} propose-t-il à {other} ?",
    "bellman-ford.too-new": "{at} vient tout juste de recevoir cette distance : prenez celle du début du tour.",
    "bellman-ford.too-new.kind": "utiliser une distance dès le tour où on la trouve",
    "bellman-ford.work": "Visites, répétitions comprises",
    "bellman-ford.panel.round": "Tour",
    "bellman-ford.panel.changed": "Modifiés à ce tour",
    "bellman-ford.legend.frontier": "modifié",
    "bellman-ford.legend.done": "définitif",
    "bellman-ford.legend.g": "distance",
    # How to fill a table in, on a worksheet.
    "howto.rounds": "Écrivez une ligne à chaque visite, avec ce qui attend à la fin de ce tour. Dans la dernière colonne, n'écrivez que ce qui est nouveau.",
    "howto.routing": "Le prochain saut est le premier déplacement depuis le départ. Encadrez un coût quand il est définitif.",
    "dijkstra.howto.rounds": "Notez chaque distance avec son prédécesseur, et encadrez celle qui est fixée.",
    "astar.howto.rounds": "Écrivez une ligne par f nouveau ou plus petit, et encadrez-le quand il est pris. Entre deux f égaux, prenez le plus petit h.",
    "greedy.howto.rounds": "Écrivez une ligne par nouveau voisin, et encadrez son h quand il est pris.",
    "astar.in-a-maze.howto.rounds": maze_solvers.TEXT["astar.howto.rounds"],
    "greedy.in-a-maze.howto.rounds": maze_solvers.TEXT["greedy.howto.rounds"],
    "howto.paths": "Écrivez les chemins dans l'ordre où on les trouve.",
    "bellman-ford.howto.rounds": "Calculez chaque ligne à partir de la seule ligne précédente. Notez chaque distance avec son prédécesseur, et arrêtez-vous quand une ligne ne change rien.",
    "prim.howto.edges": "Notez les arêtes dans l'ordre où on les ajoute, avec le poids de l'arbre à ce moment.",
    "kruskal.howto.edges": "Notez les arêtes dans l'ordre où on les examine, en disant si chacune est gardée ou rejetée. Arrêtez-vous quand l'arbre est complet.",
    "howto.distance-table": "Quand un sommet rejoint l'arbre, numérotez sa colonne et rayez sa ligne. Encadrez le plus petit nombre restant dans les colonnes numérotées.",
    "howto.boxes": "Dans chaque case, notez les valeurs provisoires l'une après l'autre, sans en effacer.",
    "howto.routers": "Une ligne est la table d'un routeur. Pour chaque destination, notez le coût et le prochain saut.",
    "kruskal.rule": "Commencez par trier les arêtes par poids.",
    # The question that ends a worksheet, and what its key adds to the last sentence.
    "final": "Donnez le chemin trouvé de {start} à {end}, s'il y en a un, et sa longueur.",
    "explored.final": "Donnez l'ordre dans lequel les sommets sont visités.",
    "dijkstra.explored.final": "Donnez le plus court chemin de {start} à {goal}, et son poids.",
    "dijkstra.explored.key": "Le plus court chemin vers {goal} est {way:route}, de poids {cost}.",
    "bellman-ford.explored.final": "Donnez le plus court chemin de {start} à {goal}, et son poids.",
    "bellman-ford.explored.key": "Le plus court chemin vers {goal} est {way:route}, de poids {cost}.",
    "bellman-ford.negative-cycle.final": "Que peut-on dire des plus courts chemins depuis le départ ?",
    "tree.final": "Donnez les arêtes d'un arbre couvrant minimal dans l'ordre du choix, et son poids.",
    "topological.final": "Donnez l'ordre obtenu, ou un cycle s'il n'y a pas d'ordre.",
    "cycle.final": "Donnez le cycle trouvé, ou dites qu'il n'y en a pas.",
    "components.final": "Donnez les sommets de chaque composante.",
    "longest.final": "Donnez le plus long chemin, et sa longueur.",
    "all-paths.final": "Combien y a-t-il de chemins ? Donnez le plus court, et sa longueur.",
    # What a good exercise has.
    "teaches": "des impasses",
    "dijkstra.teaches": "une distance améliorée",
    "astar.teaches": "une distance améliorée",
    "bellman-ford.teaches": "une distance améliorée",
    "kruskal.teaches": "une arête rejetée",
    "topological.teaches": "des sommets qui en attendent plusieurs",
    "all-paths.teaches": "plusieurs chemins à comparer",
}
