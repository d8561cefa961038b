"""Lesson files."""

TEXT = {
    "prompt": "Quelle séance ? Choisissez-en une, ou tapez un chemin.",
    "which": "lesson demande un fichier, par exemple examples/lessons/fr/1-labyrinthes.txt.",
    "too-long": "une séance compte au plus {most} lignes.",
    "full-card": "une carte contient au plus {most} caractères. Une ligne vide en commence une autre.",
    "no-demo": "il n'y a aucune démonstration. C'est une ligne comme : > maze --algo dfs",
    "no-puzzle": "une démonstration commence par un problème, comme dans : > maze --algo dfs",
    "cut-demo": "une option s'écrit sur la même ligne que sa démonstration.",
    "open-quote": "un guillemet n'est pas refermé. Mettez des \"guillemets droits\" autour d'un nom qui contient une apostrophe.",
    "no-window": "une démonstration ouvre une fenêtre et n'écrit rien : {word} n'y a pas sa place.",
    "may-run": "Cette séance exécute du Python qui n'est pas le nôtre : {code}. L'exécuter ?",
    "not-run": "{code} n'a pas été exécuté : il faut votre accord à la console, ou --force.",
    "run": "L'exécuter",
    "do-not-run": "Ne pas l'exécuter",
    "menu": "Séance {number}/{count}",
    "next": "Partie suivante",
    "previous": "Démonstration précédente",
    "do-append": "Ajouter cette démonstration à une séance…",
    "added": "Ajouté à {file}.",
    "save-first": "Enregistrez d'abord : une séance ne peut citer qu'un fichier.",
    "is-a-puzzle": "ce fichier n'est pas une séance, il reste intact. Choisissez un autre nom.",
}
