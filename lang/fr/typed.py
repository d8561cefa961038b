"""What may be typed at the console, for each meaning."""

TEXT = {
    "yes": "o oui",
    "quit": "q quitter",
    "back": "r retour annuler",
    "first": "d",
    "last": "f fin",
    "notable": "n",
    "board": "v voir",
    "hint": "indice",
    "north": "n nord haut",
    "east": "e est droite",
    "south": "s sud bas",
    "west": "o ouest gauche",
}
