"""The searches that mazes and graphs share."""

TEXT = {
    "entry": "{node}: {number}",
    "edge": "{ends:route}: {weight}",
    # What a racer found.
    "path-of-moves": "a path of {moves:move|moves}",
    "path-of-cost": "a path that costs {cost}",
    "path-of-edges": "a path of {edges:edge|edges}",
    "path-of-weight": "a path of weight {weight}",
    "tree-of-weight": "a tree of weight {weight}",
    # Tables.
    "column.taken": "Taken",
    "column.queue": "Queue, front first",
    "column.stack": "Stack, top first",
    "column.visited": "Visited",
    "column.settled": "Settled",
    "column.node": "Vertex",
    "column.cell": "Cell",
    "column.distance": "Distance",
    "column.g": "g",
    "column.h": "h",
    "column.f": "f",
    "column.parent": "Predecessor",
    "column.round": "Round",
    "column.destination": "Destination",
    "column.next-hop": "Next hop",
    "column.cost": "Cost",
    "column.number": "No.",
    "column.path": "Path",
    "column.length": "Length",
    "column.weight": "Weight",
    "column.free": "Free, next first",
    "column.sorted": "Order so far",
    "column.edge": "Edge",
    "column.verdict": "Verdict",
    "column.total": "Total",
    "column.order": "Order",
    "column.labelled": "Order of labelling",
    "column.final": "Final value",
    "column.working": "Working values",
    "column.router": "Router",
    "column.to": "To {node}",
    "hop": "{cost} via {hop}",
    "kept": "kept",
    "rejected": "rejected",
    "at": "{node} ({cost})",
    "set": "{{{items}}}",
    "via": "{score} ({parent})",
    "via-cell": "{score} {parent}",
    "repeat": "{node} again",
    "path": "{path:route}",
    # Depth-first search, by recursion.
    "recursive.title": "Depth-first search, recursive",
    "recursive.code": """
ready start             | call visit(start)
                        | visit(v):
                        |     mark v
solved solved-weighted  |     if v is the end: draw the path
                        |     for each neighbour w of v:
enter                   |         if w is not marked: visit(w)
dead-end back exhausted |     return
explored no-solution    | the first call has returned
""",
    "recursive.ready": "A visit calls a visit of each new neighbour, and waits for it: the calls pile up, then return.",
    "recursive.start": "The first call, visit({at}), marks the start.",
    "recursive.enter": "visit({other}) calls visit({at}), which marks {at}: it was the first neighbour not marked.",
    "recursive.dead-end": "visit({other}) has no call to make: it returns, and visit({at}) carries on.",
    "recursive.back": "visit({other}) has made all its calls: it returns, and visit({at}) carries on.",
    "recursive.exhausted": "The first call, visit({at}), returns: no call is left.",
    "recursive.solved": "The calls under way form {answer}, which need not be the shortest: {solution:route}.",
    "recursive.solved-weighted": "The calls under way form {answer}, which need not be the shortest: {solution:route}.",
    "recursive.panel.stack": "Calls, latest first",
    "recursive.legend.stack": "call under way",
    "recursive.legend.done": "returned",
    # Depth-first search, with a stack of what is waiting.
    "stacked.dead-end": "Every neighbour of {at} is marked, so there is nothing to push.",
    "stacked.solved": "The predecessors lead back along {answer}, which need not be the shortest: {solution:route}.",
    "stacked.solved-weighted": "The predecessors lead back along {answer}, which need not be the shortest: {solution:route}.",
    "stacked.legend.frontier": "on the stack",
    "stacked.legend.done": "visited",
    "mark-on-push.title": "Depth-first, marked when pushed",
    "mark-on-push.code": """
ready start            | mark the start, and push it
                       | while the stack is not empty:
take                   |     pop v
solved solved-weighted |     if v is the end: draw the path
dead-end               |     for each unmarked neighbour:
add                    |         mark it, and push it
explored no-solution   | all that can be reached is visited
""",
    "mark-on-push.ready": "This is breadth-first search with a stack for its queue: the last one in is the first one out.",
    "mark-on-push.start": "Mark the start {at}, and push it.",
    "mark-on-push.take": "Pop {at}: it is at the top of the stack.",
    "mark-on-push.add": "Mark {other}, a new neighbour of {at}, and push it: it will not be pushed again.",
    "mark-on-pop.title": "Depth-first, marked when popped",
    "mark-on-pop.code": """
ready start            | push the start
                       | while the stack is not empty:
skip                   |     pop v; if it is marked: skip it
take                   |     mark v
solved solved-weighted |     if v is the end: draw the path
dead-end               |     for each unmarked neighbour:
add                    |         push it
explored no-solution   | all that can be reached is visited
""",
    "mark-on-pop.ready": "Nothing is marked until it comes off the stack, so the stack may hold repeats.",
    "mark-on-pop.start": "Push the start {at}, without marking it.",
    "mark-on-pop.take": "Pop {at}: it is not marked yet, so mark it.",
    "mark-on-pop.skip": "Pop {repeat}: it is marked already, so skip this repeat.",
    "mark-on-pop.add": "Push {other}, a neighbour of {at} that is not marked, even if it is on the stack already.",
}
