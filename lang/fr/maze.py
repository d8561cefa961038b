"""Mazes."""

TEXT = {
    "prompt": "Quel labyrinthe ? Choisissez-en un, ou tapez un chemin de fichier.",
    "option.from": "L,C | le départ : ligne et colonne, à partir de 1",
    "option.to": "L,C | l'arrivée",
    "view.maze": "Labyrinthe",
    "too-big-to-draw": "une fenêtre montre {most}x{most} cases au plus. Utilisez --json.",
    "work": "Cases visitées",
    "amount": "{work:case visitée|cases visitées}",
    "panel.queue": "File, tête en premier",
    "legend.start": "départ",
    "legend.end": "arrivée",
    "legend.frontier": "en attente",
    "legend.done": "visitée",
    "legend.parent": "vers son parent",
    "legend.path": "chemin",
    "leads-to": "Depuis {cell}, on peut aller en {others}.",
    "leads-nowhere": "Depuis {cell}, on ne peut aller nulle part.",
    "ask-next": "Quelle case va-t-on prendre ensuite ?",
    "no-solution": "Pas de chemin : le départ atteint {visited:case|cases}, mais pas l'arrivée.",
    "bfs.title": "Parcours en largeur",
    "bfs.code": """
ready start | enfiler le départ
            | tant que la file n'est pas vide :
take        |     défiler une case
solved      |     si c'est l'arrivée : tracer le chemin
dead-end    |     pour chaque nouvelle voisine :
add         |         l'enfiler
no-solution | il n'y a pas de chemin
""",
    "bfs.ready": "Le parcours en largeur s'étend depuis le départ, les cases proches d'abord.",
    "bfs.start": "On enfile le départ {at} : c'est la seule case connue.",
    "bfs.take": "On défile {at} : c'est elle qui attend depuis le plus longtemps.",
    "bfs.add": "{other} est nouvelle : on l'enfile, en notant qu'on y arrive par {at}.",
    "bfs.dead-end": "{at} n'a pas de nouvelle voisine : il n'y a rien à enfiler.",
    "bfs.solved": "Le plus court chemin fait {moves:pas|pas} ; on a visité {visited:case|cases}.",
}
