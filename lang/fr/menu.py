"""The console."""

TEXT = {
    "welcome": "Turtle Puzzles. Tapez un numéro ou un nom. Entrée : [défaut] ; r : retour ; q : quitter.",
    "puzzle": "Quel problème ?",
    "maze": "Trouver le chemin dans un labyrinthe",
    "graph": "Parcourir un graphe, ou un labyrinthe vu comme un graphe",
    "queens": "Placer N reines sans qu'aucune en attaque une autre",
    "slitherlink": "Créer ou résoudre une boucle de Slitherlink",
    "algorithm": "Quel algorithme ?",
    "own-code": "Le programme d'un élève",
    "mode": "Quel mode ?",
    "rival": "Contre quel algorithme ?",
    "not-offered": "« {text} » n'est pas dans la liste. Tapez un numéro de 1 à {most}, ou un nom.",
    "repeat": "Pour relancer à l'identique : {command}",
    "overwrite": "{file} existe déjà. Le remplacer ? [o/N]",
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
  {program} graph [FICHIER] [--from S --to S]
  {program} queens [N]
  {program} slitherlink [FICHIER | ID | URL | --new LxH] [--level easy|medium|hard]

  --algo NOM           l'algorithme, ou le FICHIER.py d'un élève ; --list donne les noms
  --mode MODE          step (par défaut), auto, instant, play ou predict
  --vs NOM             faire la course contre un second algorithme
  --seed N             refaire les mêmes tirages au hasard
  --lang {languages:<14}la langue
  --text               sans fenêtre : les étapes dans le terminal
  --json               sans fenêtre : une ligne de JSON par résultat
  --count N            plusieurs nouvelles grilles
  --save FICHIER       écrire la grille en texte ; --force remplace un fichier existant
  --export FICHIER     écrire une image .svg, une trace .csv ou une fiche .html
  --timeout SECONDES   abandonner une recherche après cette durée (60 par défaut)
  --copy-samples       copier mazes/ et examples/ dans ce dossier, pour les modifier
""",
}
