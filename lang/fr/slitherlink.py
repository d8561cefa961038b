"""Slitherlink. The reasons of a deduction are in `slitherlink_why.py`."""

TEXT = {
    "prompt": "Quelle grille ? Choisissez un fichier, ou tapez un chemin, un identifiant Loopy, une adresse puzz.link ou une taille, comme 7x5.",
    "size": "Nouvelle grille, {size}",
    "summary": "{rows:ligne|lignes}, {columns:colonne|colonnes}, {clues:chiffre|chiffres}",
    "graded": "{summary} ({level})",
    "goal": "Reliez les points, en suivant le quadrillage, pour former une seule boucle qui ne se touche jamais. Un chiffre indique combien de côtés de sa case la boucle emprunte.",
    "share-loopy": "Identifiant Loopy : {code}",
    "share-link": "Adresse : {code}",
    # Options.
    "option.new": "LxH | créer une grille de cette largeur et de cette hauteur, de 3x3 à 40x40",
    "option.level": "NIVEAU | le niveau de la nouvelle grille : easy, medium (par défaut) ou hard",
    "option.without": "RÈGLE | désactiver une règle du mineur : access, surroundings ou maximum",
    "only-new": "{option} sert à créer une grille : ne donnez ni fichier, ni identifiant, ni adresse.",
    "level": "Niveau",
    "level.easy": "Facile : il suffit de compter",
    "level.medium": "Moyen : il faut aussi raisonner sur les coins",
    "level.hard": "Difficile : il faut aussi faire une hypothèse",
    "easy": "facile",
    "medium": "moyen",
    "hard": "difficile",
    "without": "Règles",
    "without.none": "Avec les trois règles",
    "without.access": "Sans la règle 1, accès",
    "without.surroundings": "Sans la règle 2, voisinage",
    "without.maximum": "Sans la règle 3, maximum",
    # Labels.
    "work": "Cases creusées",
    "amount": "{work:case creusée|cases creusées}",
    "deduce.work": "Déductions",
    "deduce.amount": "{work:déduction|déductions}",
    "panel.left": "Reste à creuser",
    "count.remove": "Chiffres retirés",
    "count.corner": "par les coins",
    "count.withdraw": "par l'absurde",
    "legend.standing": "pleine",
    "legend.dug": "creusée",
    "legend.diggable": "permise",
    "legend.refused": "interdite",
    "legend.loop": "boucle",
    "legend.tried": "à l'essai",
    "legend.kept": "à garder",
    "legend.line": "trait",
    "legend.cross": "pas de trait",
    "legend.focus": "à regarder",
    "legend.note": "traits du coin",
    "legend.supposed": "supposé",
    "legend.absurd": "impossible",
    "legend.inside": "intérieur",
    "legend.met": "respecté",
    "legend.broken": "non respecté",
    # The miner.
    "mine.title": "Le mineur",
    "mine.code": """
ready plan | tirer le nombre de cases à creuser
           | répéter autant de fois :
           |     marquer chaque case qui
           |         1. a un côté creusé
           |         2. a un seul arc creusé autour
           |         3. ne vide ni ligne ni colonne
stuck      |     s'il n'y en a pas : s'arrêter
dig break  |     en creuser une au hasard
solved unharmed holes touching-holes cut crossing missed gave-up | tracer la frontière
""",
    "mine.ready": "Le mineur creuse des cases. La frontière de ce qui reste sera la boucle.",
    "plan": "Le hasard décide de creuser {target:case|cases}. Dans la fenêtre, un clic sur une case explique ses règles.",
    "dig": "On creuse {at}, tirée parmi {choices:case permise|cases permises}.{but}",
    "but.access": " Pas {cell} : aucun de ses côtés n'est creusé (règle 1).",
    "but.surroundings": " Pas {cell} : il y a plusieurs arcs creusés autour (règle 2).",
    "but.maximum": " Pas {cell} : c'est la dernière de sa ligne ou colonne (règle 3).",
    "mine.break": "On creuse {at}, {rule}",
    "breaks.access": "qui n'a aucun côté creusé. La règle 1 l'aurait interdit : cela fait un trou.",
    "breaks.surroundings": "dont les voisines creusées forment plusieurs arcs. La règle 2 l'aurait interdit.",
    "breaks.maximum": "la dernière de sa ligne ou de sa colonne. La règle 3 l'aurait interdit.",
    "stuck": "Aucune case ne respecte les règles : le mineur s'arrête.",
    "mine.solved": "La frontière est une seule boucle de {length} arêtes, qui touche les quatre bords.",
    "mine.unharmed": "Par chance, la frontière reste une boucle valide, de {length} arêtes. Essayez une autre graine.",
    "mine.holes": "À cause des trous, la frontière forme {loops} boucles. C'est ce qu'empêche la règle 1, accès.",
    "mine.touching-holes": "Les trous ajoutent des boucles, qui se touchent en {points:point entouré|points entourés}. La règle 1, accès, l'empêche.",
    "mine.cut": "Le terrain est coupé : la frontière forme {loops} boucles. C'est ce qu'empêche la règle 2, voisinage.",
    "mine.crossing": "La frontière se croise en {points:point entouré|points entourés}. C'est ce qu'empêche la règle 2, voisinage.",
    "mine.missed": "La boucle laisse {sides:bord|bords} de côté, en pointillé. C'est ce qu'empêche la règle 3, maximum.",
    # A click on a square.
    "look.dug": "{cell} est déjà creusée. Au-delà du bord, les cases comptent aussi comme creusées.",
    "look.allowed": "{cell} est permise : un côté creusé (1), un seul arc (2), pas la dernière de sa ligne ou colonne (3).",
    "look.excused": "{cell} est permise, mais seulement parce que la règle {rule} est désactivée.",
    "look.access": "La règle 1, accès, interdit {cell} : aucun de ses quatre côtés n'est creusé, cela ferait un trou.",
    "look.surroundings": "La règle 2, voisinage, interdit {cell} : ses voisines creusées forment {arcs} arcs, et non un seul.",
    "look.maximum": "La règle 3, maximum, interdit {cell} : c'est la dernière case de sa ligne ou de sa colonne.",
    "look.clue": "Le {clue} en {cell} demande {clue:trait|traits}. Pour l'instant, il a {lines:trait|traits} et {crosses:croix|croix}.",
    "look.met": "La boucle emprunte {clue:côté|côtés} de {cell}, comme le dit son chiffre.",
    "look.blank": "{cell} n'a pas de chiffre : la boucle peut emprunter n'importe lequel de ses côtés.",
    # The generator.
    "generate.title": "Créer une grille",
    "generate.code": """
ready again | répéter :
start tunnel plan dig stuck |     creuser, en galeries si possible
trace       |     tracer la boucle
number      |     écrire tous les chiffres
unfinished  |     si le solveur bloque : recommencer
harder      |     pour chaque chiffre :
            |         résoudre sans lui
remove      |         si on y arrive : le retirer
keep keep-hard |         sinon : le garder
too-easy    |     si c'est trop facile : recommencer
solved too-small gave-up | jusqu'à obtenir une grille
""",
    "generate.ready": "On creuse une boucle, on écrit ses chiffres, puis on retire ceux dont le solveur peut se passer.",
    "generate.start": "Le mineur part d'une grille pleine. Seules les cases marquées respectent les trois règles.",
    "generate.tunnel": "On creuse {at}. Le mineur préfère les cases à un seul côté creusé : la boucle sera sinueuse.",
    "generate.trace": "La frontière de ce qui reste est la boucle : elle a {length} arêtes et touche les quatre bords.",
    "generate.number": "Chaque case reçoit son chiffre : le nombre de ses côtés que la boucle emprunte.",
    "generate.unfinished": "Même avec tous les chiffres, le solveur ne finit pas cette grille. Il faut une autre boucle.",
    "generate.remove": "On peut retirer le {clue} en {cell} : sans lui, le solveur trouve encore la boucle.",
    "generate.keep": "Il faut garder le {clue} en {cell} : sans lui, le solveur bloque.",
    "generate.keep-hard": "On garde le {clue} en {cell} : sans lui, le solveur bloque, même avec des hypothèses tout autour.",
    "generate.harder": "Le solveur a maintenant droit aux hypothèses : on réessaie donc les chiffres qui restent.",
    "generate.too-easy": "Les règles du niveau inférieur suffisent : cette grille est trop facile. Il faut une autre boucle.",
    "generate.again": "On rebouche tout et on creuse à nouveau : essai numéro {attempt}.",
    "generate.solved": "On efface la boucle. Voici la grille, de niveau {level} : {clues:chiffre|chiffres} et une seule solution.",
    "generate.too-small": "Aucune grille de niveau {level} en {tries} boucles : {size} semble trop petit. Essayez plus grand.",
    # The solver.
    "deduce.title": "Résoudre en justifiant",
    "deduce.code": """
ready    | répéter, avec la première règle utile :
square   |     compter autour d'un chiffre
point    |     compter en un point : 0 ou 2 traits
loop     |     ne pas fermer la boucle trop tôt
note corner |     compter les traits des coins
suppose  |     faire une hypothèse,
follow   |         suivre les règles ci-dessus
absurd   |         jusqu'à une contradiction,
withdraw |         et conclure le contraire
contradiction |     si c'est impossible : s'arrêter
search walled draft found | si aucune ne s'applique : chercher
solved several no-solution gave-up | donner la réponse
""",
    "deduce.ready": "On cherche une seule boucle, qui ne se touche jamais. Un chiffre indique combien de côtés de sa case elle emprunte.",
    "deduce.square": "{why}",
    "deduce.point": "{why}",
    "deduce.loop": "{why}",
    "deduce.note": "{why}",
    "deduce.corner": "{why}",
    "deduce.suppose": "{why}",
    "deduce.follow": "Alors… {why}",
    "deduce.absurd": "Absurde ! {why}",
    "deduce.withdraw": "{why}",
    "deduce.contradiction": "Impossible ! {why}",
    "deduce.search": "Aucune règle ne s'applique, pas même une hypothèse. L'ordinateur va maintenant chercher par essais.",
    "deduce.walled": "Les croix coupent la grille en zones qu'aucune boucle ne peut relier, or il faut des traits dans plusieurs.",
    "deduce.draft": "Cet essai respecte tous les chiffres, mais forme {loops} boucles. On l'écarte et on continue.",
    "deduce.found": "Après {guesses:choix|choix}, la recherche trouve la solution numéro {count}.",
    "deduce.solved": "La grille est résolue, et sa solution est unique. {level}",
    "took.easy": "Niveau facile : il a suffi de compter.",
    "took.medium": "Niveau moyen : il a fallu raisonner sur les coins.",
    "took.hard": "Niveau difficile : il a fallu raisonner par l'absurde.",
    "took.search": "Il a fallu chercher, au-delà du niveau difficile.",
    "deduce.several": "Il y a plusieurs solutions. Une deuxième, en pointillé, diffère sur {count:case|cases} : regardez {cell}.",
    "deduce.no-solution": "Aucune boucle ne respecte tous ces chiffres : la grille n'a pas de solution.",
    # Predicting.
    "ask-dig": "Peut-on creuser {cell} ?",
    "ask-remove": "Le solveur peut-il se passer du {clue} en {cell} ?",
    "ask-edge": "Regardez {place} : trait ou croix ?",
    "choice.yes": "Oui",
    "choice.no": "Non",
    "choice.line": "Trait",
    "choice.cross": "Croix",
    # Playing.
    "hand.title": "À vous de jouer",
    "hand.code": """
ready | entre deux points :
line  |     clic pour un trait
cross |     clic droit pour une croix
rub   |     même geste pour effacer
broken-square | un chiffre compte ses traits
broken-point  | un point a 0 ou 2 traits
loops won     | former une seule boucle fermée
""",
    "hand.ready": "Tracez une seule boucle, qui ne se touche jamais. Un chiffre indique combien de côtés de sa case elle emprunte.",
    "hand.typing": "Tapez une ligne, une colonne et un côté (n, e, s, o) : 2,3 n pour un trait, x 2,3 n pour une croix.",
    "hand.line": "Un trait sur {place}.",
    "hand.cross": "Une croix sur {place}.",
    "hand.rub": "Vous avez effacé {place}.",
    "hand.broken-square": "Attention ! {why}",
    "hand.broken-point": "Attention ! {why}",
    "hand.loops": "Tous les chiffres sont respectés, mais il y a {loops} boucles. Il n'en faut qu'une.",
    "hand.won": "Bravo ! Une seule boucle fermée, et tous les chiffres sont respectés.",
    "hint.impossible": "Cette grille n'a pas de solution : aucun coup ne peut aider.",
    "hint.wrong-line": "Il y a une erreur : la boucle n'emprunte pas {place}.",
    "hint.wrong-cross": "Il y a une erreur : la boucle emprunte bien {place}.",
    "hint.astray": "Aucune solution ne respecte toutes vos marques. On peut commencer par changer {place}.",
    "hint.search": "Aucune règle ne permet de conclure. En cherchant, on trouve une solution qui emprunte {place}.",
    "hint.suppose-line": "Un trait sur {place} mènerait à la contradiction dessinée. C'est donc une croix.",
    "hint.suppose-cross": "Une croix sur {place} mènerait à la contradiction dessinée. C'est donc un trait.",
}
