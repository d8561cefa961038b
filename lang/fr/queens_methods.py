"""N queens: the pseudocode and the sentences of each method. They are part of topic `queens`."""

BY_SQUARES = """
            | placer(cases) :
solved      |     si les N reines y sont : succès
            |     pour chacune de ces cases :
attacked    |         si elle est attaquée : passer
place       |         y poser une reine
            |         appeler placer(cases suivantes)
lift        |         en cas d'échec : la retirer
no-solution |     plus de case : échec
"""

TEXT = {
    # Shared. `count` is a method too, so no label `count.KEY` may name one of its steps.
    "work": "Cases essayées",
    "amount": "{work:case essayée|cases essayées}",
    "count.place": "Reines posées",
    "count.lift": "Retours en arrière",
    "count.restart": "Redémarrages",
    "count.move": "Déplacements",
    "panel.stack": "Pile des reines",
    "panel.attacked": "Reines attaquées",
    "panel.total": "Solutions",
    "panel.distinct": "Solutions distinctes",
    "place": "Colonne {column} : la prochaine ligne sûre est la ligne {row}, on y pose une reine.",
    "lift": "On retire la reine de la ligne {row}, colonne {column} : elle ne mène à rien.",
    "dead-end": "La colonne {column} n'a plus de ligne sûre à essayer : on revient en arrière.",
    "attacked": "Pas de reine ici : {why}.",
    "clash": "Liste invalide : {why}.",
    "valid": "Aucune paire de reines ne partage une ligne ou une diagonale : la liste est valide.",
    "solved": "Aucune reine n'en attaque une autre : {solution:list} est une solution pour N = {n}.",
    "no-solution": "Tout a été essayé : on ne peut pas placer {n} reines sur cet échiquier.",
    "hopeless": "Pas de solution pour N = {n}, une recherche complète le prouve : au hasard, on chercherait sans fin.",
    "census": "Pour N = {n}, il y a {total:solution|solutions}, soit {distinct} à rotation et symétrie près.",
    "tree.title": "Retour sur trace par colonnes",
    "tree.code": """
ready       | appeler placer(0)
            | placer(colonne) :
solved      |     si les N reines y sont : succès
            |     pour chaque ligne sûre :
place       |         y poser une reine
            |         appeler placer(colonne + 1)
lift        |         en cas d'échec : la retirer
dead-end    |     plus de ligne sûre : échec
no-solution | si placer(0) échoue : pas de solution
""",
    "tree.ready": "Une reine par colonne, de gauche à droite ; si l'on est bloqué, on recule.",
    "backtracking.title": "Retour sur trace par cases",
    "backtracking.code": "ready       | appeler placer(cases, ligne par ligne)" + BY_SQUARES,
    "backtracking.ready": "Case par case, dans l'ordre de lecture : sur une case sûre, on essaie avec une reine, puis sans.",
    "backtracking.place": "Aucune reine n'attaque {at} : on essaie d'abord d'y poser une reine.",
    "backtracking.lift": "Il ne reste aucune case, et il manque des reines : on revient en {at} pour essayer sans reine.",
    "spiral.title": "Retour sur trace en spirale",
    "spiral.code": "ready order | appeler placer(cases, en spirale)" + BY_SQUARES,
    "spiral.ready": "Case par case, du centre vers le bord : sur une case sûre, on essaie avec une reine, puis sans.",
    "spiral.order": "On prend les cases le long de cette spirale, dans le sens horaire, à partir de {at}.",
    "spiral.place": "Aucune reine n'attaque {at} : on essaie d'abord d'y poser une reine.",
    "spiral.lift": "La spirale est finie, et il manque des reines : on revient en {at} pour essayer sans reine.",
    "mask.title": "Matrice des menaces",
    "mask.code": """
ready       | aucune menace : placer(milieu)
            | placer(colonne) :
solved      |     si les N reines y sont : succès
            |     pour chaque ligne sans menace :
place       |         y poser une reine, menaces +1
            |         placer(colonne suivante)
lift        |         si échec : la retirer, menaces -1
dead-end    |     plus de ligne : échec
no-solution | si tout a échoué : pas de solution
""",
    "mask.ready": "Chaque case compte les reines qui la menacent. On remplit les colonnes du milieu vers les bords.",
    "mask.place": "Colonne {column} : la ligne {row} est sans menace. On y pose une reine, et +1 sur les cases qu'elle attaque.",
    "mask.lift": "On retire la reine de la ligne {row}, colonne {column} : -1 sur les cases qu'elle attaquait.",
    "mask.dead-end": "La colonne {column} n'a plus de case sans menace à essayer : on revient en arrière.",
    "mask.legend.threats": "nombre de menaces (vide : 0)",
    "symmetry.title": "Symétrie centrale",
    "symmetry.code": """
centre      | N impair : une reine au centre
ready       | appeler placer(0)
            | placer(colonne) :
solved      |     si les N reines y sont : succès
            |     pour chaque ligne :
attacked    |         case attaquée : passer
own-image   |         alignée avec son image : passer
place       |         poser la reine et son image
            |         appeler placer(colonne + 1)
lift        |         en cas d'échec : les retirer
dead-end no-solution |     plus de ligne : échec
""",
    "symmetry.ready": "Deux reines à la fois : chacune vient avec son image par un demi-tour de l'échiquier.",
    "symmetry.centre": "N est impair, donc une reine doit être sa propre image : elle prend le centre, {at}.",
    "symmetry.own-image": "Ici, une reine attaquerait sa propre image : {why}.",
    "symmetry.place": "La case {at} est sûre, et son image {image} aussi : on pose une reine sur chacune.",
    "symmetry.lift": "On retire les reines de {at} et {image} : cette paire ne mène à aucune solution symétrique.",
    "symmetry.no-solution": "Toutes les paires ont été essayées : il n'y a pas de solution symétrique pour N = {n}.",
    "symmetry.count.place": "Paires posées",
    "brute-force.title": "Force brute",
    "brute-force.count.clash": "Listes rejetées",
    "brute-force.code": """
ready        | partir de [0, 0, ..., 0]
             | répéter :
valid solved |     si la liste est valide : succès
clash        |     sinon une paire est en conflit
no-solution  |     dernière liste : pas de solution
             |     ajouter 1 au dernier élément,
             |     avec retenue, comme un compteur
""",
    "brute-force.ready": "On fait défiler toutes les listes comme un compteur, en testant chacune. Il y en a N puissance N.",
    "brute-force.clash": "Le compteur amène une reine en {at}. Liste invalide : {why}.",
    "brute-force.no-solution": "Toutes les listes ont été testées : on ne peut pas placer {n} reines sur cet échiquier.",
    "random.title": "Permutations au hasard",
    "random.count.clash": "Listes rejetées",
    "random.code": """
ready hopeless | si N vaut 2 ou 3 : pas de solution
               | répéter :
draw           |     mélanger les lignes 0 à N - 1
clash          |     s'il y a un conflit : continuer
valid solved   |     sinon : succès
""",
    "random.ready": "On mélange les lignes au hasard, encore et encore, jusqu'à obtenir une liste valide.",
    "random.draw": "On tire une nouvelle permutation : chaque ligne sert une fois, seules les diagonales sont à craindre.",
    "swap.title": "Échanges au hasard",
    "swap.count.clash": "Listes rejetées",
    "swap.code": """
ready hopeless | si N vaut 2 ou 3 : pas de solution
start          | partir de [0, 1, ..., N - 1]
clash valid    | tant que la liste est invalide :
               |     choisir un élément au hasard
swap           |     l'échanger avec le suivant
solved         | succès
""",
    "swap.ready": "On échange au hasard deux éléments voisins, encore et encore, jusqu'à obtenir une liste valide.",
    "swap.start": "Les reines partent de la diagonale : chaque ligne sert une fois, et les échanges n'y changeront rien.",
    "swap.swap": "Le hasard désigne la colonne {one} : sa reine échange sa ligne avec celle de la colonne {other}.",
    "ping-pong.title": "Ping-pong",
    "ping-pong.count.clash": "Listes rejetées",
    "ping-pong.code": """
ready hopeless | si N vaut 2 ou 3 : pas de solution
start          | partir de [0, 0, ..., 0]
clash valid    | tant que la liste est invalide :
               |     choisir une reine au hasard
down           |     la descendre d'une ligne
wrap           |     (après la dernière, la ligne 0)
solved         | succès
""",
    "ping-pong.ready": "On descend d'une ligne une reine prise au hasard, jusqu'à obtenir une liste valide.",
    "ping-pong.start": "Toutes les reines partent de la ligne 0.",
    "ping-pong.down": "Le hasard désigne la colonne {column} : sa reine descend sur la ligne {row}.",
    "ping-pong.wrap": "Le hasard désigne la colonne {column} : sa reine était tout en bas, elle repart de la ligne 0.",
    "min-conflicts.title": "Glouton avec redémarrages",
    "min-conflicts.code": """
ready hopeless | si N vaut 2 ou 3 : pas de solution
               | répéter :
               |     pour chaque colonne, dans l'ordre :
               |         compter les menaces par case
place          |         tirer une des moins menacées
valid solved   |     si la liste est valide : succès
clash restart  |     sinon vider l'échiquier
""",
    "min-conflicts.ready": "Chaque reine va sur une des cases les moins menacées de sa colonne. S'il reste un conflit, on recommence.",
    "min-conflicts.place": "Colonne {column} : la reine va sur la ligne {row}, une des moins menacées ({threats:menace|menaces}).",
    "min-conflicts.restart": "Cette méthode ne déplace jamais une reine : on vide l'échiquier et on recommence.",
    "repair.title": "Réparation des conflits",
    "repair.code": """
ready hopeless | si N vaut 2 ou 3 : pas de solution
               | pour chaque colonne :
place          |     prendre la meilleure ligne libre
               | tant qu'une reine est attaquée :
pick           |     en choisir une au hasard
move stay      |     la mettre sur la meilleure ligne
restart        |     si l'on piétine : recommencer
solved         | succès
""",
    "repair.ready": "On remplit l'échiquier de façon gloutonne, puis on déplace les reines attaquées tant qu'il y en a.",
    "repair.place": "Colonne {column} : la reine va sur la ligne {row}, une des lignes libres les moins menacées ({threats:menace|menaces}).",
    "repair.pick": "Le hasard désigne une reine attaquée : {why}.",
    "repair.move": "Elle passe sur la ligne {row}, une des moins menacées de la colonne {column} ({threats:menace|menaces}).",
    "repair.stay": "Elle reste sur la ligne {row}, une des moins menacées de la colonne {column} ({threats:menace|menaces}).",
    "repair.restart": "On piétine : {moves} essais de suite sans progrès. On vide l'échiquier et on recommence.",
    "all.title": "Toutes les solutions",
    "all.code": """
ready              | répéter :
                   |     si l'échiquier est plein :
founder relative   |         classer la solution par famille
                   |     s'il reste une ligne sûre :
place              |         y poser une reine
dead-end           |     sinon revenir en arrière :
census no-solution |         aucune reine : terminé
lift               |         retirer la dernière reine
""",
    "all.ready": "Retour sur trace, mais on continue après chaque solution. Rotations et symétries forment une famille.",
    "all.lift": "On retire la reine de la ligne {row}, colonne {column} : toutes ses suites ont été vues.",
    "all.founder": "La solution {total} n'est l'image d'aucune des précédentes : elle ouvre la famille {family}.",
    "all.relative": "La solution {total} est l'image d'une précédente par rotation ou symétrie : elle rejoint la famille {family}.",
    "count.title": "Comptage par masques",
    "count.code": """
ready              | pour la moitié des débuts à 2 reines :
clash valid        |     s'il y a un conflit : le sauter
masks              |     coder les lignes sûres en bits
counted alone      |     compter les façons de finir
                   |     solutions : en ajouter le double
                   |     distinctes : ne compter qu'une
                   |         liste par famille
mirrored           | les autres débuts sont leurs reflets
census no-solution | donner les deux nombres
""",
    "count.ready": "On compte les solutions sans les montrer. Un miroir divise le travail par deux, et des bits l'accélèrent.",
    "count.clash": "On saute ce début : {why}.",
    "count.valid": "Ce début est sans conflit : on compte les solutions qui commencent ainsi.",
    "count.masks": "Les lignes sûres de la colonne 2, de haut en bas, sont les 1 de {free}. La suite se calcule en bits.",
    "count.counted": "Ce début donne {found:solution|solutions}, et son reflet autant. Nouvelles familles : {least}.",
    "count.alone": "Cet échiquier est son propre reflet : il ne compte qu'une fois.",
    "count.mirrored": "Tout autre début est le reflet de l'un de ceux-ci : il est déjà compté.",
    # On a worksheet.
    "tree.final": "Donnez la liste des lignes des reines, colonne par colonne, ou dites qu'il n'y en a pas.",
    "backtracking.final": "Donnez la liste des lignes des reines, colonne par colonne, ou dites qu'il n'y en a pas.",
    "spiral.final": "Donnez la liste des lignes des reines, colonne par colonne, ou dites qu'il n'y en a pas.",
}
