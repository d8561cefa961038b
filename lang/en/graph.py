"""Graphs."""

TEXT = {
    "prompt": "Which graph? Choose a file, or type a path.",
    "option.from": "V | the vertex to start from",
    "option.to": "V | the vertex to stop at",
    "view.graph": "Graph",
    "summary": "A maze as a graph: {vertices:vertex|vertices}, {edges:edge|edges}",
    "work": "Vertices visited",
    "amount": "{work:vertex visited|vertices visited}",
    "panel.queue": "Queue, front first",
    "legend.start": "start",
    "legend.end": "end",
    "legend.frontier": "waiting",
    "legend.done": "visited",
    "legend.parent": "points to its parent",
    "legend.path": "path",
    "explored": "Nothing is left to visit: the start reaches {reached:vertex|vertices} of {total}.",
    "no-solution": "There is no path: the start does not reach {end}.",
    "bfs.title": "Breadth-first search",
    "bfs.code": """
ready start          | put the start in the queue
                     | while the queue is not empty:
take                 |     take the front vertex
solved               |     if it is the end: draw the path
dead-end             |     for each new neighbour:
add                  |         add it at the back
explored no-solution | all that can be reached is visited
""",
    "bfs.ready": "Breadth-first search spreads from the start, visiting the nearest vertices first.",
    "bfs.start": "Put the start {at} in the queue: it is the only vertex we know.",
    "bfs.take": "Take {at}: it has waited longest.",
    "bfs.add": "{other} is new: add it at the back of the queue, and note that it came from {at}.",
    "bfs.dead-end": "{at} has no new neighbour, so there is nothing to add.",
    "bfs.solved": "The shortest path has {length:edge|edges}.",
}
