"""Exports: pictures, trace tables and worksheets."""

TEXT = {
    "unknown-format": "le nom d'un export doit finir par .svg, .csv ou .html.",
    "is-source": "c'est le fichier du problème lui-même ; il a été conservé. Changez de nom.",
    "exported": "Exporté dans {file}.",
    "equal-work": "Chaque sujet demande {most}.",
    "range-of-work": "Les sujets demandent de {least} à {most}.",
    "repeats": "Il y a peu de problèmes de cette taille : {repeats:sujet est un doublon|sujets sont des doublons}.",
    "run": "Exécution",
    "step": "Étape",
    "event": "Ce qui se passe",
    "left-out": "({steps:étape est omise|étapes sont omises} ici.)",
    "name": "Nom :",
    "answers": "Corrigé",
    "task": "Déroulez l'algorithme à la main. Complétez le tableau, en annotant la figure.",
    "solve-these": "Résolvez ces grilles",
}
