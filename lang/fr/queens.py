"""N queens."""

TEXT = {
    "prompt": "Combien de reines ?",
    "size": "{size} reines",
    "view.queens": "Échiquier",
    "work": "Reines posées",
    "amount": "{work:reine posée|reines posées}",
    "count.lift": "Retours en arrière",
    "legend.queen": "reine",
    "legend.attacked": "case attaquée",
    "solved": "Aucune reine n'en attaque une autre : {queens:list} est une solution pour N = {n}.",
    "no-solution": "Tout a été essayé : on ne peut pas placer {n} reines sur cet échiquier.",
    "tree.title": "Retour sur trace par colonnes",
    "tree.code": """
ready       | remplir(colonne) :
solved      |     s'il n'en reste plus : gagné
            |     pour chaque ligne sûre :
place       |         y poser une reine
            |         remplir(colonne suivante)
lift        |         retirer la reine
dead-end    |     plus de ligne : revenir en arrière
no-solution | tout a échoué : pas de solution
""",
    "tree.ready": "Une reine par colonne, de gauche à droite ; si l'on est bloqué, on recule.",
    "tree.place": "Colonne {column} : la prochaine ligne sûre est la {row}, on y pose une reine.",
    "tree.lift": "On retire la reine de la ligne {row}, colonne {column} : elle ne mène à rien.",
    "tree.dead-end": "La colonne {column} n'a plus de ligne sûre à essayer : on revient en arrière.",
}
