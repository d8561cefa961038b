"""How a maze file was read, or why it was not."""

TEXT = {
    "read-blocks": "Blocs, {rows} lignes de {columns}, de {start} à {end}",
    "read-thin": "Murs fins, {rows} lignes de {columns}, de {start} à {end}",
    "no-grid": "ce fichier ne contient pas de labyrinthe.",
    "unfinished": "les murs s'arrêtent ici, avant que le labyrinthe soit fermé.",
    "unknown-character": "« {letter} » n'a pas de sens à cet endroit d'un labyrinthe.",
    "no-mark": "il n'y a pas de {letter}. Marquez le départ d'un B et l'arrivée d'un E.",
    "two-marks": "voici un second {letter}.",
    "not-floor": "{cell} est dans un mur ou hors du labyrinthe.",
}
