"""Editing a graph in the window."""

TEXT = {
    "empty.ready": "The page is empty. Click to add a vertex.",
    "name": "my-graph",
    "needs-a-window": "An empty page is for drawing in the window. Name a file, or use --new.",
    "vertex": "{vertex}: type a new name, or drag it onto another vertex to join them.",
    "edge": "From {one} to {other}: type its weight, or go on.",
    "place-taken": "There is a vertex there already.",
    "already-joined": "There is already an edge from {one} to {other}. Click it to type its weight.",
    "name-taken": "There is already a vertex called {name}.",
    "choose-a-vertex": "First click a vertex.",
    "choose-something": "First click a vertex or an edge.",
    "drag-from-a-vertex": "To draw an edge, drag from one vertex to another.",
    "is-a-maze": "This graph is that of a maze. Open the file as a maze to edit it.",
}
