"""The searches that mazes and graphs share."""

TEXT = {
    "entry": "{node}: {number}",
    "ask-queue": "Which one leaves the queue next?",
    "ask-score": "Look at the numbers: of those that are waiting, which is taken next?",
    "ask-compass": "Where does the search go from {at}? It tries north, east, south, then west.",
    "ask-listed": "Where does the search go from {at}? It tries the neighbours in the file's order.",
}
