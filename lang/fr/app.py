"""The window and the player."""

TEXT = {
    "no-tk": (
        "Ce Python n'a pas Tk : les étapes s'affichent en texte. Pour une fenêtre, installez "
        "python3-tk (Linux), ou le Python de python.org en cochant tcl/tk (Windows, macOS)."
    ),
    "no-display": (
        "Il n'y a pas d'écran : les étapes s'affichent en texte. Pour une fenêtre, lancez la "
        "commande sur un bureau graphique, ou connectez-vous avec ssh -X."
    ),
    "play": "Lecture",
    "pause": "Pause",
    "step": "étape {step}",
    "slow": "lent",
    "fast": "rapide",
    "seed": "graine {seed}",
    "working": "Calcul en cours… étape {step}. Une touche l'arrête.",
    "saved": "Enregistré sous {file}.",
    "unsaved": "Vos modifications ne sont pas enregistrées et seraient perdues.",
    "keep": "Les garder",
    "discard": "Les abandonner",
    "already-won": "C'est résolu. Retour arrière annule un coup.",
    # Modes.
    "mode-step": "Pas à pas",
    "mode-auto": "Automatique",
    "mode-instant": "Instantané",
    "mode-play": "À la main",
    "mode-predict": "Prédire l'étape suivante",
    "mode-race": "Course contre un autre algorithme",
    "doing-inspect": "Observer",
    "doing-play": "À la main",
    "doing-predict": "Prédire",
    "doing-edit": "Modifier",
    "doing-race": "Course",
    # Menus and buttons.
    "do-open": "Ouvrir un fichier…",
    "do-type": "Saisir un autre choix…",
    "unset": "sans",
    "do-reseed": "Recommencer avec une autre graine",
    "do-reload": "Recharger",
    "do-save": "Enregistrer…",
    "do-export": "Exporter cette image (.svg)…",
    "do-export-csv": "Exporter la trace jusqu'ici (.csv)…",
    "do-export-html": "Exporter une fiche jusqu'à cette étape (.html)…",
    "do-own-code": "Le programme d'un élève (.py)…",
    "do-edit": "Modifier",
    "do-swap": "Échanger départ et arrivée",
    "do-solve": "Résoudre",
    "do-hint": "Indice",
    "do-undo": "Annuler",
    "do-panel": "Afficher ou masquer le panneau",
    "do-full-screen": "Plein écran",
    # Predicting.
    "right": "Exact !",
    "right-too": "Exact : c'était possible aussi. Ici :",
    "wrong": "Raté.",
    "score": "Score : {right} sur {answered}",
    "score-name": "Score",
    # Racing.
    "race-with": "Course contre : {title}",
    "counter": "{name} : {value}",
    "race-ready": "Une course sur le même problème : à chaque étape, autant de travail pour chacun.",
    "race-on": "Jusqu'ici, au plus {work} de chaque côté.",
    "race-won": "« {first} » a moins travaillé : {work}, contre {other} pour « {second} ».",
    "race-tie": "Égalité : {work} de chaque côté.",
    "race-alone": "Seul « {first} » a trouvé : {work}, contre {other} pour « {second} ».",
    "race-neither": "Aucun n'a trouvé : {work} pour « {first} », et {other} pour « {second} ».",
    "keys": """
Droite, Espace, Page suiv. | avancer d'une étape
Gauche, Page préc.         | reculer d'une étape
P, Entrée                  | lecture ou pause
+ et -                     | plus vite, moins vite
Début, Fin                 | première étape, dernière étape
N                          | aller à l'impasse, au retour ou à la solution qui suit
Clic                       | examiner une case ou un sommet
G                          | autre vue (labyrinthe ou graphe)
C                          | afficher ou masquer le panneau
L                          | {language}
F, Échap                   | plein écran, et retour
R                          | recharger le fichier
E, S                       | modifier un labyrinthe ; échanger départ et arrivée
O                          | résoudre la nouvelle grille
Flèches, Retour arrière, I | à la main : avancer, annuler, indice
Ctrl+S, X                  | enregistrer la grille ; exporter cette étape
H, F1                      | cette aide
Q                          | fermer la fenêtre
""",
}
