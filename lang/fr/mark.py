"""Marking a folder of pupils' files, and the plain values that a call is given."""

TEXT = {
    # Plain values.
    "bad-call": '--call attend une expression Python, comme "parcours(graph, start)", et non : {call}',
    "no-such-value": "--call utilise {name}, qui n'existe pas ici. Il y a : {offered}.",
    "matrix-too-big": "matrix est fournie pour {most} sommets au plus. Utilisez graph ou weights.",
    "zero-in-matrix": "Une arête pèse 0, ce qui dans matrix signifie « pas d'arête ». Utilisez weights.",
    # The command.
    "usage": """{program} mark DOSSIER --task TÂCHE [--on FICHIER] [--call EXPR]

Essaie chaque fichier .py d'un dossier sur une vingtaine de cas, dans un dossier jetable.

{tasks}

  --call EXPR      l'appel, comme "largeur(graph, start, end)" ; sinon, solve(...)
                   Il peut utiliser graph, weights, matrix, grid, start, end et n.
  --on FICHIER     votre graphe, votre labyrinthe ou N ; les autres cas sont du même genre
                   --from, --to et --as s'y appliquent.
  --style mark-on-push
                   pour dfs-order, accepte aussi une pile qui marque en empilant
  --export FICHIER écrit le tableau en .csv ou .html ; --force remplace tout fichier
  --json           affiche une ligne de JSON par fichier
  --timeout S      secondes pour un cas (2)
  --seed N         tire d'autres départs et arrivées
  --lang {languages}""",
    "task.path": "Un chemin quelconque",
    "task.shortest": "Un chemin avec le moins de déplacements",
    "task.cheapest": "Un chemin de coût minimal",
    "task.bfs-order": "Un ordre de parcours en largeur",
    "task.dfs-order": "Un ordre de parcours en profondeur",
    "task.distances": "Les distances depuis le départ",
    "task.queens": "Les N reines",
    "incomplete": "mark demande un dossier et une tâche : mark DOSSIER --task TÂCHE. Les tâches : {choices}.",
    "needs-on": "--{option} s'applique à votre propre fichier : donnez-le avec --on.",
    "call-lacks": "--call doit utiliser {name}, qui change d'un cas à l'autre, comme dans \"{example}\".",
    "other-puzzle": "--task {task} ne convient pas à ce type de problème.",
    "needs-file": "--task juge le code d'un élève : donnez-le avec --algo FICHIER.py.",
    "no-folder": "ce dossier n'existe pas.",
    "no-files": "il n'y a pas de fichier .py ici. Les sous-dossiers et les .zip ne sont pas ouverts.",
    "unknown-format": "les résultats s'exportent en .csv ou en .html.",
    "subfolders": "Les sous-dossiers ne sont pas corrigés : il y reste {count:fichier .py|fichiers .py}.",
    "no-weights": "Cet appel ne reçoit aucun coût : seuls weights et matrix les contiennent.",
    "progress": "Fichier {number} sur {files}…",
    # The table.
    "summary": "{task} : {right:fichier juste|fichiers justes} sur {files}.",
    "column.file": "Fichier",
    "column.passed": "Réussis",
    "column.cases": "Cas",
    "column.status": "Verdict",
    "column.fault": "Première faute",
    "column.command": "Pour la voir",
    "status.solved": "juste",
    "status.wrong": "faux",
    "status.gave-up": "arrêté",
    "status.error": "erreur",
    "right": "Aucune faute.",
    "in-case": "{case}, {fault}",
    "on-trip": "Sur {name}, de {start} à {end}",
    "on-start": "Sur {name}, depuis {start}",
    "on-board": "Pour N = {n}",
    "cut-short": "{sentence} Arrêté avec {left:cas non essayé|cas non essayés}.",
    # The end of a case that is watched.
    "is-wrong": "C'est faux : {fault}",
    "is-right": "{task} : c'est juste, sur ce cas.",
    # Code that gives no answer.
    "at-line": " à la ligne {line}",
    "at-line-of": " à la ligne {line} de {file}",
    "syntax": "{name}{place} : {text}",
    "exception": "il lève {name}{place} : {text}",
    "bare": "il lève {name}{place}.",
    "recursion": "il imbrique trop d'appels{place}. La récursion s'arrête-t-elle ?",
    "input": "il appelle input(){place}, mais il n'y a pas de clavier ici.",
    "exit": "il appelle exit(){place} au lieu de renvoyer sa réponse.",
    "window": "il a besoin de turtle ou de tkinter{place}, mais aucune fenêtre ne s'ouvre ici.",
    "too-long": "il tourne encore{place} après {seconds} s. Une boucle infinie ?",
    "too-much-memory": "il remplit sa mémoire{place}. Une boucle infinie ?",
    "misuse": "il fait une erreur{place} : {cause}",
    "vanished": "Python s'arrête avant d'avoir répondu.",
    "undefined": "Il ne définit pas {name}. {advice}",
    "bad-solve": "Sans --call, {name} doit prendre un seul argument. {advice}",
    "try-call": 'Il contient {functions} : essayez --call "{call}".',
    "write-call": 'Il contient {functions} : à appeler dans --call, sur le modèle de "{call}".',
    "misfit": "Sa fonction {name} n'accepte pas les arguments de --call. {advice}",
    "no-functions": "Il ne contient aucune fonction.",
    # Wrong paths.
    "missed-path": "il renvoie {value}, alors qu'un chemin existe.",
    "printed-path": "il affiche, mais renvoie {value} : le chemin doit être renvoyé.",
    "no-path": "il renvoie {value}, alors qu'il n'y a pas de chemin : None, False ou [] le dit.",
    "not-a-path": "il renvoie {value}, et non une liste allant du départ à l'arrivée.",
    "not-a-vertex": "il donne {value}, où {item} n'est ni un sommet ni une case libre.",
    "reversed": "son chemin est à l'envers : il commence en {first}.",
    "wrong-start": "son chemin commence en {first}, et non au départ.",
    "wrong-end": "son chemin s'arrête en {last}, et non à l'arrivée.",
    "no-edge": "son chemin va de {one} à {other}, sans arête pour cela.",
    "longer": "son chemin compte {moves:déplacement|déplacements}, alors que le minimum est {fewest}.",
    "dearer": "son chemin coûte {cost}, alors que le minimum est {least}.",
    "wrong-cost": "il annonce un coût de {claimed} pour un chemin qui coûte {cost}.",
    # Wrong orders.
    "no-order": "il n'affiche aucun sommet, et renvoie {value}, qui n'est pas un ordre.",
    "returns-order": "il renvoie {order} : {fault}",
    "prints-order": "il affiche {order} : {fault}",
    "not-first": "{vertex} devrait venir en premier.",
    "twice": "{vertex} apparaît deux fois.",
    "out-of-reach": "{vertex} n'est pas accessible.",
    "missed": "il manque {vertex}.",
    "not-breadth": "{visited} vient trop tôt, car {other}, voisin de {vertex}, le précède dans la file.",
    "not-depth": "il quitte {vertex} pour {visited}, alors qu'il pouvait descendre vers {other}.",
    "marks-on-push": "{cause} C'est l'ordre d'une pile qui marque en empilant : --style mark-on-push l'accepte.",
    # Wrong distances.
    "not-distances": "il renvoie {value}, et non une distance par sommet.",
    "no-distance": "il ne donne pas la distance de {vertex}, qui vaut {right}.",
    "wrong-distance": "il met {vertex} à la distance {given}, au lieu de {right}.",
    "false-distance": "il met {vertex} à la distance {given}, alors qu'aucun chemin n'y mène.",
    # Wrong boards.
    "missed-board": "il renvoie {value}, alors qu'il y a une solution.",
    "no-board": "il renvoie {value}, alors qu'il n'y a pas de solution : None, False ou [] le dit.",
    "not-a-board": "il renvoie {value}, et non une liste de {n:ligne|lignes} de 0 à {most}.",
    "clash": "il donne {value}, où deux reines sont dans la même colonne.",
    "too-much-disk": "il écrit plus de 100 Mo ou de 2 000 fichiers. Une boucle infinie ?",
    "refused": "il est arrêté{place} : {cause}",
    "not-a-node": "il donne {value}, où {item} ne désigne ni un sommet ni une case.",
    "crosses-wall": "son chemin traverse le mur entre {one} et {other}.",
    "leaves-maze": "son chemin sort du labyrinthe, de {one} à {other}.",
    "jumps": "son chemin saute de {one} à {other}, qui ne se touchent pas.",
    "off-board": "il donne {value}, or les lignes vont de 0 à {most}.",
    "same-row": "il donne {value}, avec les reines des colonnes {one} et {other} sur la même ligne.",
    "same-diagonal": "il donne {value}, avec les reines des colonnes {one} et {other} sur la même diagonale.",
}
