"""Why a graph file was refused, or what was guessed about it."""

TEXT = {
    "maze-or-graph": "ces lignes peuvent être un labyrinthe ou une liste d'arêtes. Ajoutez --as maze ou --as graph.",
    "no-vertex": "ce fichier ne contient aucun sommet. Écrivez une arête par ligne, comme A -- B.",
    "mixed-syntax": "cette ligne n'est pas écrite comme la ligne {first}. Gardez une seule syntaxe ({example}), ou mettez le nom entre guillemets droits.",
    # Arrows.
    "mixed-arrows": "on lit {sign} ici, mais {other} à la ligne {first}. Un graphe est orienté ou non : choisissez.",
    "odd-arrow": "{sign} n'est pas une arête. Écrivez A -- B, ou A -> B pour un arc.",
    "not-directed": "-- va dans les deux sens, mais --as directed est demandé. Écrivez A -> B.",
    "chain": "il y a plusieurs arêtes ici. Écrivez-en une par ligne.",
    # Rows and lists.
    "many-words": "ce ne sont pas deux noms et un poids. Si un nom contient des espaces, écrivez A -- B sur chaque ligne.",
    "many-commas": "une ligne ne contient que deux noms et un poids. Dans un fichier à virgules, écrivez un décimal ainsi : 7.5.",
    "many-cells": "une ligne ne contient que deux noms et un poids.",
    "odd-header": "un en-tête demande deux colonnes de noms, et au plus une colonne de poids.",
    "matrix": "ceci ressemble à une matrice d'adjacence. Écrivez une arête par ligne (A,B,7), ou des listes (A: B C).",
    "vertex-or-weight": "{text} peut être un sommet ou un poids. Écrivez deux noms avant un poids, ou mettez le nom entre guillemets droits.",
    "weight-in-list": "« {name} » ressemble à un nom suivi d'un poids. Écrivez le poids ainsi : B(7), ou mettez le nom entre guillemets droits.",
    "two-colons": "une liste n'a qu'un deux-points : A: B C, ou avec des poids A: B(7) C(2).",
    "number-in-list": "{text} figure parmi les voisins. Si c'est un poids, écrivez A: B({text}), ou A -- B : {text}.",
    "list-needs-commas": "des noms de ce fichier contiennent des espaces : séparez les voisins par des virgules.",
    # Names.
    "no-name": "il manque un nom.",
    "long-name": "un nom peut avoir {most} caractères au plus.",
    "odd-name": "« {name} » ne ressemble pas à un nom. Si c'en est un, mettez-le entre guillemets droits.",
    "name-or-comment": "un # devant un nombre peut faire partie d'un nom ou ouvrir un commentaire. Mettez le nom entre guillemets droits, ou une espace après #.",
    "name-or-weight": "« {name} » ressemble à un nom suivi d'un poids. Mettez le séparateur avant le poids, ou le nom entre guillemets droits.",
    "name-or-names": "« {name} » ressemble à plusieurs noms. Écrivez une arête par ligne, ou mettez le nom entre guillemets droits.",
    "name-or-edge": "« {name} » peut être une arête ou un nom. Écrivez une arête A -- B, ou mettez le nom entre guillemets droits.",
    # Weights.
    "no-weight": "il manque le poids.",
    "not-a-weight": "un poids est un nombre seul, comme 7 ou 7,5, et non « {text} ».",
    "negative-weight": "le poids {text} est négatif. Les poids doivent être positifs ou nuls.",
    "heavy-weight": "un poids vaut {most} au plus.",
    "doubtful-weight": "{text} peut valoir {whole} ou {decimal}. Écrivez l'un des deux.",
    "two-weights": "l'arête entre {one} et {other} pèse déjà {weight}, à la ligne {first}.",
    "two-ways": "l'arête entre {other} et {one} pèse {weight}, à la ligne {first}. Si chaque sens a son poids, utilisez -> ou --as directed.",
    # Places.
    "not-a-place": "une position s'écrit avec deux nombres, comme A @ 3,4, et non « {text} ».",
    "two-places": "{name} a déjà une autre position.",
    "place-taken": "{name} occupe déjà cette position.",
    # Guesses.
    "header": "La ligne {line} a été lue comme un en-tête. Colonnes retenues : {columns}.",
    "weighs-one": "La ligne {line} n'a pas de poids, contrairement à d'autres : une telle arête pèse 1.",
    "counts": "La ligne {line} a été lue comme une arête. Si elle ne fait que compter les sommets et les arêtes, commencez-la par #.",
    "lone-name": "La ligne {line}, « {name} », a été lue comme un sommet isolé. Si c'est un titre, commencez-la par #.",
    "numbered-name": "Ligne {line} : « {name} » a été lu comme un nom. S'il finit par un poids, mettez le séparateur avant celui-ci.",
    "one-sided": "Ligne {line} : {one} cite {other}, mais pas l'inverse. Le graphe a été lu comme non orienté ; sinon, ajoutez --as directed.",
    "twins": "« {one} » et « {other} » ont été lus comme deux sommets différents.",
}

SETTINGS = {  # Merged into the topic `graph`.
    "as": "Lire le fichier comme",
}
