"""Mazes: opening, editing and walking by hand. The algorithms' words are merged in."""

from lang.fr import maze_builders, maze_solvers

TEXT = {
    "prompt": "Quel labyrinthe ? Choisissez-en un, tapez un chemin de fichier, ou une taille comme 12x8.",
    "size": "Nouveau labyrinthe, {size}",
    "goal": "Trouvez un chemin du départ (le cercle) à l'arrivée (le drapeau).",
    "convention": "Une case s'écrit (ligne, colonne), à partir de {origin}. Les voisines viennent dans l'ordre {sides}.",
    "from": "Départ",
    "to": "Arrivée",
    "option.from": "L,C | le départ : ligne et colonne",
    "option.to": "L,C | l'arrivée",
    "option.new": "LxH | construire un labyrinthe de L cases de large et H de haut",
    "option.builder": "NOM | backtracker (par défaut), prim, kruskal, wilson, division ou sidewinder",
    "option.loops": "N | ouvrir N murs de plus dans le nouveau labyrinthe",
    "option.wall": "SIGNES | les caractères qui dessinent les murs dans le fichier",
    "option.floor": "SIGNES | et ceux qui dessinent les cases libres",
    "option.start": "SIGNE | le caractère qui marque le départ",
    "option.end": "SIGNE | et celui qui marque l'arrivée",
    "wall": "Murs dessinés avec",
    "floor": "Cases libres dessinées avec",
    "in-order": "{said}. Voisines : {sides}",
    "needs-file": "--{option} indique comment lire un fichier : il ne s'utilise pas avec --new.",
    "too-big-to-draw": "{columns}x{rows} est trop grand : un dessin contient {most}x{most} cases au plus. Utilisez --json.",
    "needs-new": "--{option} sert à un nouveau labyrinthe : utilisez-le avec --new LxH, sans fichier.",
    "not-free": "--{option} {cell} n'est pas une case libre du labyrinthe.",
    "off-plan": "--{option} {cell} est hors du labyrinthe, qui a {rows:ligne|lignes} et {columns:colonne|colonnes}.",
    "new": "Un nouveau labyrinthe : {rows:ligne|lignes}, {columns:colonne|colonnes}, {loops:boucle|boucles}",
    "swapped": "Départ et arrivée échangés : de {start} à {end}",
    "moves": "{moves:déplacement|déplacements}",
    "moves-and-cost": "{moves:déplacement|déplacements} (coût {cost})",
    "choice.yes": "Oui",
    "choice.no": "Non",
    "legend.start": "départ",
    "legend.end": "arrivée",
    "legend.mud": "boue : coûte 5",
    "legend.now": "en cours",
    "legend.done": "visitée",
    "legend.path": "chemin",
    # Looking at a cell.
    "leads-to": "Depuis {cell}, on peut aller en {others}.",
    "leads-nowhere": "Depuis {cell}, on ne peut aller nulle part.",
    "is-a-block": "{cell} est un mur.",
    # Editing.
    "editing": "Édition. Clic : mur. Clic droit : boue. Glissez le départ ou l'arrivée. Retour arrière : annuler. E : terminer.",
    "edited": "Modifié : de {start} à {end}",
    "click-a-side": "Cliquez sur le côté d'une case, pour y mettre un mur ou l'enlever.",
    "outer-wall": "Le mur extérieur reste tel quel : aucun chemin ne passe dehors.",
    "is-start": "{cell} est le départ. Faites-le d'abord glisser ailleurs.",
    "is-end": "{cell} est l'arrivée. Faites-la d'abord glisser ailleurs.",
    "nothing-to-drag": "On ne peut faire glisser que le départ et l'arrivée, et {cell} n'est ni l'un ni l'autre.",
    "onto-a-block": "{cell} est un mur : il faut une case libre.",
    # By hand.
    "hand.title": "À vous de jouer",
    "hand.code": """
ready      | se placer au départ
           | jusqu'à l'arrivée :
move again |     choisir une direction sans mur
           |     avancer d'une case
won        | comparer au plus court chemin
""",
    "hand.ready": "Menez la tortue à l'arrivée, case par case. Dans la fenêtre, utilisez les flèches.",
    "hand.typing": "Tapez n, e, s ou o pour avancer, ou une case voisine comme 2,1.",
    "hand.move": "Vous êtes en {at}, après {moves:déplacement|déplacements}.",
    "hand.again": "Vous revoici en {at}, après {moves:déplacement|déplacements}.",
    "hand.won": "Vous voici à l'arrivée {at}, en {size}. {verdict}",
    "hand.panel.at": "Position",
    "hand.legend.path": "plus court chemin",
    "perfect": "Aucun chemin n'est plus court !",
    "longer": "Le plus court chemin fait {best}, soit {extra} de moins.",
    "blocked": "Un mur barre la route vers {cell} : vous restez en {at}.",
    "outside": "Par là, on sort du labyrinthe : vous restez en {at}.",
    "not-next-door": "{cell} n'est pas à côté de {at} : avancez d'une case à la fois.",
    "hint": "Allez en {cell} : d'ici, il reste {moves:déplacement|déplacements} jusqu'à l'arrivée.",
    "hint-none": "Aucun chemin ne mène à l'arrivée dans ce labyrinthe.",
    **maze_solvers.TEXT,
    **maze_builders.TEXT,
}
