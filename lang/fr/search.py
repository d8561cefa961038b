"""The searches that mazes and graphs share."""

TEXT = {
    "entry": "{node} : {number}",
    "ask-queue": "Que va-t-on défiler maintenant ?",
    "ask-score": "Regardez les nombres : parmi ce qui attend, que va-t-on prendre maintenant ?",
    "ask-compass": "Où va-t-on depuis {at} ? On essaie le nord, l'est, le sud, puis l'ouest.",
    "ask-listed": "Où va-t-on depuis {at} ? On essaie les voisins dans l'ordre du fichier.",
}
