"""Editing a graph in the window."""

TEXT = {
    "place-taken": "There is a vertex there already.",
    "already-joined": "{one} and {other} are joined already.",
    "name-taken": "There is already a vertex called {name}.",
}
