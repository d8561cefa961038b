"""The console."""

TEXT = {
    "welcome": "Turtle Puzzles. Tapez un numéro ou un nom. Entrée : [défaut] ; r : retour ; q : quitter.",
    "puzzle": "Quel problème ?",
    "maze": "Trouver le chemin dans un labyrinthe",
    "graph": "Parcourir un graphe, ou un labyrinthe vu comme un graphe",
    "queens": "Placer N reines sans qu'aucune en attaque une autre",
    "slitherlink": "Créer ou résoudre une boucle de Slitherlink",
    "trace": "Suivre un programme Python, ligne par ligne",
    "mark": "Corriger un dossier de programmes d'élèves",
    "lesson": "Dérouler une séance",
    "yes-or-no": "[o/N]",
    "export": "Exporter ou enregistrer : fiche, tableau, image, problème",
    "export-file": "Dans quel fichier ? .html : une fiche ; .csv : un tableau ; .svg, .png : une image ; .gif : tout le déroulement ; .txt : le problème.",
    "export-count": "Combien de sujets différents ?",
    "export-key": "Un fichier à part pour le corrigé (.html) ? Entrée : le même fichier.",
    "export-title": "Un titre ? Entrée : le titre habituel.",
    "export-instructions": "Une consigne ? Entrée : la consigne habituelle.",
    "export-bare": "Sans la légende ni la phrase ?",
    "algorithm": "Quel algorithme ?",
    "own-code": "Le programme d'un élève",
    "in-python": "{title}, en Python",
    "call": "Quel appel faut-il faire ? Par exemple parcours(graph, start). Il peut utiliser graph, weights, matrix, grid, start, end et n.",
    "mode": "Quel mode ?",
    "rival": "Comparer à quel algorithme ?",
    "not-offered": "« {text} » n'est pas dans la liste. Tapez un numéro de 1 à {most}, ou un nom.",
    "repeat": "Pour relancer à l'identique : {command}",
    "overwrite": "{file} existe déjà. Le remplacer ?",
    "copied": "{copied:fichier copié|fichiers copiés} dans mazes/ et examples/ ; déjà là : {kept}.",
    "step-keys": (
        "Entrée : avancer ; r : reculer ; n : étape notable ; d : début ; f : fin ; v : voir ; "
        "q : quitter."
    ),
    "predict-keys": "Tapez votre réponse, ou Entrée pour la voir. Ou tapez : voir, fin, quitter.",
    "hand-keys": "r : annuler ; q : quitter.",
    "hand-keys-hint": "r : annuler ; ? : indice ; q : quitter.",
    "usage": """
Turtle Puzzles : voir travailler un algorithme, étape par étape.

  {program}                  le menu
  {program} maze [FICHIER | --new LxH [--builder NOM]] [--from L,C --to L,C]
  {program} graph [FICHIER | --new N] [--from S --to S]
  {program} queens [N | LISTE]
  {program} slitherlink [FICHIER | ID | URL | --new LxH] [--level easy|medium|hard]
  {program} trace FICHIER.py [--call EXPR]
  {program} mark DOSSIER (--task TÂCHE | --like CORRIGÉ.py)
  {program} lesson FICHIER [--export FICHIER.html]

  --algo NOM           l'algorithme, ou le FICHIER.py d'un élève ; --list donne les noms
  --call EXPR          l'appel à faire après le fichier d'un élève : "parcours(graph, start)"
  --task TÂCHE         juger sa réponse comme le fait mark
  --mode MODE          step (par défaut), auto, instant, play ou predict
  --ask all|choices    ce que demande predict : tout (jusqu'à 12 sommets), ou seulement les choix
  --vs NOM             comparer à un second algorithme
  --seed N             refaire les mêmes tirages au hasard
  --lang {languages:<14}la langue
  --text               sans fenêtre : les étapes dans le terminal
  --json               sans fenêtre : une ligne de JSON par résultat
  --count N            plusieurs nouveaux problèmes
  --save FICHIER       écrire le problème en texte ; --force remplace un fichier existant
  --export FICHIER     écrire une image (.svg .png .gif), un tableau (.csv) ou une fiche (.html)
  --interactive        avec --export FICHIER.html : une page qui rejoue tout, ou pose les questions
  --key FICHIER        mettre le corrigé d'une fiche dans un fichier à part
  --title TEXTE        le titre d'une fiche ; --instructions TEXTE donne sa consigne
  --bare               une image sans sa légende ni sa phrase
  --timeout SECONDES   abandonner une recherche après cette durée (60 par défaut)
  --copy-samples       copier mazes/ et examples/ dans ce dossier, pour les modifier
""",
    "more": "Autres choix",
    "language": "Pour le français, tapez {word}.",
    "folder": "{count:fichier|fichiers} dans {folder}/",
    "page-file": "Dans quel fichier (.html) ?",
}
