"""Editing a graph in the window."""

TEXT = {
    "place-taken": "Il y a déjà un sommet à cet endroit.",
    "already-joined": "{one} et {other} sont déjà reliés.",
    "name-taken": "Un sommet s'appelle déjà {name}.",
}
