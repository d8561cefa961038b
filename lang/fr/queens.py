"""N queens: the board, the questions and playing by hand."""

from lang.fr import queens_compare, queens_methods

TEXT = {
    **queens_methods.TEXT,
    **queens_compare.TEXT,
    "prompt": "Combien de reines ? Un intervalle comme 4-12 compare les méthodes.",
    "size": "{size} reines",
    "goal": "Placez une reine par colonne, sans en mettre deux sur la même ligne ou la même diagonale.",
    "convention": "Les lignes et les colonnes sont numérotées à partir de 0.",
    "too-large": "{cause} Avec --algo repair --json, N peut atteindre {most}.",
    # Pictures.
    "legend.queen": "reine",
    "legend.here": "case en cours",
    "legend.attacked": "case attaquée",
    "legend.safe": "sans conflit",
    "legend.clash": "conflit",
    "legend.threats": "nombre de menaces",
    "legend.order": "ordre des cases",
    "legend.branch": "branche en cours",
    "legend.dead-end": "impasse",
    "legend.folded": "branche repliée (reines posées)",
    "legend.latest": "dernière solution",
    "gallery.empty": "Aucune solution pour l'instant",
    "gallery.families": "Familles : solutions trouvées",
    "gallery.page": "Familles {first} à {last} sur {known}",
    "gallery.tile": "n° {number} : {found}/{size}",
    "gallery.members": "Famille {number} : rotations et symétries",
    # Why two squares attack each other.
    "same-row": "{one} et {other} sont toutes deux sur la ligne {row}",
    "same-column": "{one} et {other} sont toutes deux dans la colonne {column}",
    "same-diagonal": "{one} et {other} sont sur une même diagonale, car |{r1}-{r2}| = |{c1}-{c2}| = {gap}",
    # Clicking a square.
    "safe-square": "Aucune reine n'attaque la case {square}.",
    "safe-queen": "Aucune autre reine n'attaque celle de la case {square}.",
    "one-enemy": "Une reine attaque la case {square} : {why}.",
    "enemies": "{count} reines attaquent la case {square} : celles des cases {enemies}.",
    # Predicting.
    "ask.safe-row": "Où va la prochaine reine de la colonne {column} ? Indiquez sa case (ligne,colonne).",
    "ask.square": "Pose-t-on une reine en {square} ?",
    "ask.wheel": "Dans la liste suivante, une reine descend d'une ligne. Sur quelle case (ligne,colonne) ?",
    "ask.attacked": "Cette liste n'est pas valide. Indiquez la case (ligne,colonne) d'une reine attaquée.",
    "ask.least": "Où peut aller la reine de la colonne {column} ? Indiquez une des cases les moins attaquées (ligne,colonne).",
    "ask.unused": "Colonne {column} : parmi les lignes libres, indiquez une des cases les moins attaquées (ligne,colonne).",
    "choice.yes": "Oui",
    "choice.no": "Non",
    # By hand.
    "hand.title": "À vous de jouer",
    "hand.code": """
ready      | poser une reine par colonne :
place move |     un clic sur une case l'y pose
lift       |     un clic sur une reine la retire
attacked   | jamais deux reines sur une même
           |     ligne ou une même diagonale
won        | toutes posées, sans conflit : gagné
""",
    "hand.ready": "Posez une reine dans chaque colonne, sans qu'aucune n'en attaque une autre.",
    "hand.typing": "Tapez ligne,colonne (à partir de 0) pour poser ou retirer une reine, par exemple 2,0.",
    "hand.place": "Une reine est posée en {at}, où aucune autre ne l'attaque.",
    "hand.move": "Une seule reine par colonne : elle passe en {at}, où aucune autre ne l'attaque.",
    "hand.lift": "La reine de la case {at} est retirée.",
    "hand.attacked": "Cette reine est attaquée : {why}.",
    "hand.won": "Bravo ! Aucune reine n'en attaque une autre : {solution:list} est une solution.",
    "hand.off-board": "{square} est hors de l'échiquier : lignes et colonnes vont de 0 à {last}.",
    "hand.panel.queens": "Reines sur l'échiquier",
    "hint.yes": "On peut encore compléter cette position : essayez une reine en {square}.",
    "hint.no": "On ne peut pas compléter cette position : il faut déplacer au moins une reine.",
    "hint.never": "Aucune position ne peut être complétée : il n'y a pas de solution pour N = {n}.",
    "hint.clash": "On ne peut pas compléter cette position : {why}.",
    "hint.unknown": "Impossible de conclure : aucune suite trouvée, mais il y en a trop pour toutes les essayer.",
    # The table of a backtracking search.
    "table.column": "Colonne",
    "table.row": "Ligne",
    "table.verdict": "Verdict",
    "table.safe": "reine posée",
    "table.attacked": "attaquée par {by}",
    "table.lifted": "reine retirée",
    "howto.rounds": "Écrivez une ligne par case essayée, et une par reine retirée.",
    # Checking a list.
    "not-a-list": "« {text} » n'est ni une taille comme 8, ni une liste de lignes comme 2,0,3,1.",
    "ask.pair": "Les reines en {one} et {other} s'attaquent-elles ?",
    "is-valid.title": "Vérifier une liste",
    "is-valid.code": """
ready set | is_valid(liste) :
off-board |     ligne hors de l'échiquier : False
pair      |     pour chaque paire de reines :
clash     |         si même ligne ou diagonale :
wrong     |             renvoyer False
solved    |     renvoyer True
""",
    "is-valid.work": "Paires vérifiées",
    "is-valid.amount": "{work:paire vérifiée|paires vérifiées}",
    "is-valid.ready": "Cette liste est-elle une solution ? is_valid vérifie ses reines paire par paire.",
    "is-valid.set": "{queens:list} donne la ligne de la reine de chaque colonne.",
    "is-valid.off-board": "Liste invalide : la colonne {column} indique la ligne {row}, or les lignes vont de 0 à {last}.",
    "is-valid.pair": "{one} et {at} ne s'attaquent pas : l'écart des lignes, {rows}, n'est ni 0 ni celui des colonnes, {columns}.",
    "is-valid.wrong": "Une seule paire en conflit suffit : {queens:list} n'est pas une solution.",
}
