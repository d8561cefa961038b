"""The maze builders. These entries belong to the topic `maze`."""

TEXT = {
    "builder.work": "Opérations",
    "builder.amount": "{work:opération|opérations}",
    "legend.rock": "à creuser",
    "legend.dug": "creusée",
    "legend.kept": "mur gardé",
    "legend.walk": "marche aléatoire",
    "legend.room": "pièce coupée",
    "legend.run": "galerie",
    "loop": "On ouvre le mur entre {at} et {other} : ces cases étaient déjà reliées, cela crée donc une boucle.",
    "built": "Le labyrinthe est un arbre : {cells:case|cases}, {passages:passage|passages}, et un seul chemin entre deux cases.",
    "built-with-loops": "Le labyrinthe est prêt : {cells:case|cases} et {passages:passage|passages}, soit {loops} de plus qu'un arbre.",
    # The backtracker.
    "backtracker.title": "Construire : retour sur trace",
    "backtracker.code": """
ready start            | empiler le départ
exhausted              | tant que la pile n'est pas vide :
                       |     s'il y a une voisine intacte :
dig                    |         creuser vers l'une, au hasard
                       |         l'empiler
back                   |     sinon : dépiler, et reculer
loop                   | ouvrir un mur par boucle demandée
built built-with-loops | le labyrinthe est prêt
""",
    "backtracker.ready": "On creuse au hasard tant qu'on peut, puis on revient sur ses pas. Les couloirs sont longs.",
    "backtracker.start": "On creuse le départ {at}, et on l'empile.",
    "backtracker.dig": "On creuse de {other} vers {at}, tirée au hasard parmi les voisines intactes.",
    "backtracker.back": "Une impasse : on recule de {count:case|cases} jusqu'en {at}, la dernière à avoir une voisine intacte.",
    "backtracker.exhausted": "Aucune case de la pile n'a de voisine intacte : on recule jusqu'en {at}.",
    "ask-dig": "Vers quelle case peut-on creuser depuis {at} ?",
    # Prim's algorithm.
    "prim.title": "Construire : Prim",
    "prim.code": """
ready start            | creuser le départ
                       | mettre ses voisines en attente
                       | tant qu'il en reste en attente :
dig                    |     en tirer une au hasard
                       |     la relier à une voisine creusée
                       |     mettre ses voisines en attente
loop                   | ouvrir un mur par boucle demandée
built built-with-loops | le labyrinthe est prêt
""",
    "prim.ready": "L'algorithme de Prim agrandit le labyrinthe par son bord, une case au hasard à la fois.",
    "prim.start": "On creuse le départ {at} : ses voisines sont mises en attente.",
    "prim.dig": "Le hasard tire {at} parmi les cases en attente : on la relie à {other}, déjà creusée.",
    "prim.panel.waiting": "Cases en attente",
    "ask-join": "Quelle case peut rejoindre le labyrinthe maintenant ?",
    # Kruskal's algorithm.
    "kruskal.title": "Construire : Kruskal",
    "kruskal.code": """
ready start            | chaque case forme un groupe
                       | tant qu'il y a plusieurs groupes :
                       |     tirer un mur pas encore essayé
                       |     s'il sépare deux groupes :
dig                    |         l'ouvrir, et les réunir
keep                   |     sinon : le garder
loop                   | ouvrir un mur par boucle demandée
built built-with-loops | le labyrinthe est prêt
""",
    "kruskal.ready": "L'algorithme de Kruskal essaie les murs au hasard, et ouvre ceux qui ne créent pas de boucle.",
    "kruskal.start": "Aucune case n'est encore reliée à une autre : chacune forme un groupe, {groups} en tout.",
    "kruskal.dig": "{at} et {other} sont dans deux groupes différents : on ouvre le mur, et les groupes fusionnent.",
    "kruskal.keep": "{at} et {other} sont déjà reliées : on garde le mur, sinon il y aurait une boucle.",
    "kruskal.panel.groups": "Groupes",
    "kruskal.count.keep": "Murs gardés",
    "ask-open": "Le hasard tire le mur entre {at} et {other}. Va-t-on l'ouvrir ?",
    # Wilson's algorithm.
    "wilson.title": "Construire : Wilson",
    "wilson.code": """
ready start            | creuser une case
set-off                | depuis chaque case intacte :
meet                   |     jusqu'à une case creusée :
wander                 |         aller sur une voisine au hasard
erase                  |         effacer toute boucle
dig                    |     creuser le long de la marche
loop                   | ouvrir un mur par boucle demandée
built built-with-loops | le labyrinthe est prêt
""",
    "wilson.ready": "L'algorithme de Wilson creuse le long de marches aléatoires. Tous les labyrinthes sont équiprobables.",
    "wilson.start": "On creuse {at}, au milieu : pour l'instant, c'est tout le labyrinthe.",
    "wilson.set-off": "On part de {at}, la première case encore intacte.",
    "wilson.wander": "Le hasard mène en {at}, qui n'est pas creusée : on continue.",
    "wilson.erase": "La marche revient en {at} : on efface la boucle qu'elle a faite.",
    "wilson.meet": "La marche rejoint le labyrinthe en {at} : on peut la creuser.",
    "wilson.dig": "On creuse de {other} vers {at}, en remontant la marche.",
    "wilson.count.erase": "Boucles effacées",
    "ask-walk": "Le hasard mène en {at}. Que fait-on ensuite ?",
    "choice.wander": "Continuer",
    "choice.erase": "Effacer",
    "choice.meet": "Creuser",
    # Recursive division.
    "division.title": "Construire : division",
    "division.code": """
ready start            | partir d'une seule pièce vide
                       | tant qu'une pièce fait 2x2 ou plus :
divide                 |     couper son grand côté par un mur
                       |     laisser une porte dans ce mur
loop                   | ouvrir un mur par boucle demandée
built built-with-loops | le labyrinthe est prêt
""",
    "division.ready": "La division bâtit au lieu de creuser : elle coupe chaque pièce en deux, jusqu'à n'avoir que des couloirs.",
    "division.start": "Au début, tout le labyrinthe est une seule pièce vide.",
    "division.divide": "On coupe cette pièce en deux. Une porte, entre {at} et {other}, relie les deux parties.",
    "division.count.divide": "Pièces coupées",
    "ask-cut": "C'est le tour de cette pièce. Dans quel sens sera le nouveau mur ?",
    "choice.horizontal": "Horizontal",
    "choice.vertical": "Vertical",
    # The sidewinder.
    "sidewinder.title": "Construire : sidewinder",
    "sidewinder.code": """
ready start top        | creuser toute la première ligne
                       | pour chaque case suivante :
                       |     l'ajouter à la galerie ; pile ou face
east                   |     face : creuser vers l'est
north edge             |     pile, ou en bout de ligne :
                       |         percer la galerie au nord
                       |         commencer une autre galerie
loop                   | ouvrir un mur par boucle demandée
built built-with-loops | le labyrinthe est prêt
""",
    "sidewinder.ready": "Le sidewinder creuse chaque ligne en galeries, et donne à chacune une porte vers le nord.",
    "sidewinder.start": "On commence en {at}, dans le coin en haut à gauche.",
    "sidewinder.top": "On creuse vers {at} : la première ligne n'a rien au nord, c'est donc un seul couloir.",
    "sidewinder.east": "Face : on creuse vers l'est depuis {other}, et la galerie s'allonge jusqu'en {at}.",
    "sidewinder.north": "Pile : la galerie s'arrête en {other}. On la perce au nord en {at}, une de ses cases tirée au hasard.",
    "sidewinder.edge": "La ligne s'arrête en {other}, et la galerie aussi. On la perce au nord en {at}, tirée au hasard.",
    "ask-door": "La galerie s'arrête en {at}. Depuis quelle case peut-on la percer au nord ?",
}
