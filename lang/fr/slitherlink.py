"""Slitherlink."""

TEXT = {
    "prompt": "Quelle taille ? Tapez la largeur et la hauteur, comme 7x5.",
    "size": "Nouvelle grille, {size}",
    "option.new": "LxH | créer une grille de cette largeur et de cette hauteur",
    "view.slitherlink": "Grille",
    "work": "Cases creusées",
    "amount": "{work:case creusée|cases creusées}",
    "panel.left": "Reste à creuser",
    "legend.standing": "pleine",
    "legend.dug": "creusée",
    "legend.loop": "boucle",
    "mine.title": "Le mineur",
    "mine.code": """
ready plan | tirer le nombre de cases à creuser
           | répéter autant de fois :
           |     garder les cases à côté creusé,
           |         à un seul arc de voisines creusées,
           |         pas seules en ligne ou colonne
stuck      |     s'il n'y en a pas : s'arrêter
dig        |     en creuser une au hasard
solved     | tracer la frontière
""",
    "mine.ready": "Le mineur creuse des cases. La frontière de ce qui reste sera la boucle.",
    "mine.plan": "Le hasard a décidé : le mineur va creuser {target:case|cases}.",
    "mine.dig": "On creuse {at}, tirée parmi {choices:case permise|cases permises} par les trois règles.",
    "mine.stuck": "Aucune case ne respecte les trois règles : le mineur s'arrête.",
    "mine.solved": "La frontière est une seule boucle de {length} arêtes, qui touche les quatre bords.",
}
