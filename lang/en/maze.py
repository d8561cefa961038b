"""Mazes."""

TEXT = {
    "prompt": "Which maze? Choose one, or type a path.",
    "option.from": "R,C | the start, as row and column from 1",
    "option.to": "R,C | the end",
    "view.maze": "Maze",
    "too-big-to-draw": "a window shows {most}x{most} cells at most. Use --json for this maze.",
    "work": "Cells visited",
    "amount": "{work:cell visited|cells visited}",
    "panel.queue": "Queue, front first",
    "legend.start": "start",
    "legend.end": "end",
    "legend.frontier": "waiting",
    "legend.done": "visited",
    "legend.parent": "points to its parent",
    "legend.path": "path",
    "leads-to": "From {cell} one can go to {others}.",
    "leads-nowhere": "From {cell} one can go nowhere.",
    "ask-next": "Which cell is taken next?",
    "no-solution": "There is no path: the start reaches {visited:cell|cells}, but not the end.",
    "bfs.title": "Breadth-first search",
    "bfs.code": """
ready start | put the start in the queue
            | while the queue is not empty:
take        |     take the front cell
solved      |     if it is the end: draw the path
dead-end    |     for each new neighbour:
add         |         add it at the back
no-solution | there is no path
""",
    "bfs.ready": "Breadth-first search spreads from the start, visiting the nearest cells first.",
    "bfs.start": "Put the start {at} in the queue: it is the only cell we know.",
    "bfs.take": "Take {at}: it has waited longest.",
    "bfs.add": "{other} is new: add it at the back of the queue, and note that it came from {at}.",
    "bfs.dead-end": "{at} has no new neighbour, so there is nothing to add.",
    "bfs.solved": "The shortest path has {moves:move|moves}, found after {visited:cell|cells}.",
}
