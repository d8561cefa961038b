"""Graphs."""

from lang.en import graph_making, graph_methods, graphfile

TEXT = {
    "prompt": "Which graph, or which maze? Choose a file, type a path, or type A-H for a new graph on those letters.",
    "from": "Start",
    "to": "End",
    "option.from": "V | the vertex to start from: a name, or a cell such as 2,3",
    "option.to": "V | the vertex to stop at",
    "rows": "Vertices {first} to {last} of {total}",
    "weight": "({weight})",
    "in-this-order": "Take the neighbours in this order. {lists}",
    "alphabetically": "Take the neighbours in alphabetical order.",
    "with-estimates": "{order}\nThe end is {end}. Estimates: {estimates}.",
    "estimate": "h({vertex}) = {h}",
    "in-file-order": "Take the neighbours in the order of the file.",
    # What was opened.
    "too-big-to-draw": "a picture holds {vertices} vertices and {edges} edges at most. Use --json for this graph.",
    "maze-too-big-to-draw": "a maze is drawn as a graph up to {most}x{most} cells. Use --json for this one.",
    "too-big": "a graph may have {vertices} vertices and {edges} edges at most.",
    "unknown-vertex": '--{option} "{text}" is not a vertex. Did you mean "{name}"?',
    # What a Graph refuses.
    "empty": "This graph has no vertex.",
    "bad-weight": "A weight must be a finite number, not {weight}.",
    "weight-means-no-edge": "An edge weighs {weight}, which stands for no edge in this matrix. Pass no_edge=None.",
    "matrix-not-square": "A matrix needs one row, one column and one name for each vertex.",
    "not-a-vertex": "{name} is not a vertex of this graph.",
    "not-a-cell": "{name} is not a cell: a maze needs (row, column), counted from 1.",
    "not-a-passage": "The edge from {one} to {other} is no passage: a passage joins two cells side by side, both ways.",
    # A click.
    "editing": "Click: add or choose. Drag: join or move. Type: name or weight. Right-click: remove. E: done.",
    "leads-to": "{vertex} leads to {count:vertex|vertices}: {others}",
    "leads-nowhere": "From {vertex} one can go nowhere.",
    "is-a-wall": "{cell} is not a vertex: one cannot stand there.",
    # What the algorithms share.
    "work": "Vertices visited",
    "amount": "{work:vertex visited|vertices visited}",
    "panel.queue": "Queue, front first",
    "panel.stack": "Stack, top first",
    "legend.start": "start",
    "legend.end": "end",
    "legend.mud": "mud: 5 to enter",
    "legend.now": "this step",
    "legend.frontier": "waiting",
    "legend.stack": "on the stack",
    "legend.done": "visited",
    "legend.order": "order",
    "legend.parent": "to its predecessor",
    "legend.tree": "edge taken",
    "legend.path": "path",
    "explored": "Nothing is left to visit. {start} reaches {reached:vertex|vertices} of {total}, in the order {solution}.",
    "no-solution": "There is no path: {start} does not reach {end}.",
    # Breadth-first search.
    "bfs.title": "Breadth-first search",
    "bfs.code": """
ready start            | mark the start, and queue it
                       | while the queue is not empty:
take                   |     take the front vertex
solved solved-weighted |     if it is the end: draw the path
dead-end               |     for each unmarked neighbour:
add                    |         mark it, add it at the back
explored no-solution   | all that can be reached is visited
""",
    "bfs.ready": "Breadth-first search spreads from the start, visiting the nearest vertices first.",
    "bfs.start": "Put the start {at} in the queue: it is the only vertex we know.",
    "bfs.take": "Take {at}: it has waited longest.",
    "bfs.add": "{other} is new: add it at the back of the queue, and note that it came from {at}.",
    "bfs.dead-end": "{at} has no new neighbour, so there is nothing to add.",
    "bfs.solved": "The shortest path to {at} has {edges}: {solution:route}.",
    "bfs.solved-weighted": "No path to {at} has fewer than {edges}: {solution:route}. It weighs {length}, but this search ignores weights.",
    # Depth-first search.
    "dfs.title": "Depth-first search",
    "dfs.code": """
ready start             | mark the start, and push it
                        | while the stack is not empty:
                        |     look at the top vertex
solved solved-weighted  |     if it is the end: draw the path
                        |     if a neighbour is unmarked:
enter                   |         mark that one, and push it
dead-end back exhausted |     else: pop, and go back
explored no-solution    | all that can be reached is visited
""",
    "dfs.ready": "Depth-first search goes as far as it can, and turns back only when it must.",
    "dfs.start": "Put the start {at} on the stack.",
    "dfs.enter": "Go on to {at}: it is the first new neighbour of {other}.",
    "dfs.dead-end": "{other} has no new neighbour: go back to {at}.",
    "dfs.back": "All the neighbours of {other} are visited: go back to {at}.",
    "dfs.exhausted": "The start {at} has no new neighbour left: the stack is empty.",
    "dfs.solved": "The stack is a path of {edges}: {solution:route}. There may be a shorter one.",
    "dfs.solved-weighted": "The stack is a path of {edges}, which weighs {length}: {solution:route}. There may be a shorter one.",
    "dfs.legend.done": "finished",
    # Dijkstra's algorithm.
    "dijkstra.title": "Dijkstra's algorithm",
    "dijkstra.code": """
ready start                 | give the start the distance 0
                            | while a vertex is waiting:
take                        |     mark the nearest as settled
solved                      |     if it is the end: draw the path
dead-end                    |     for each unsettled neighbour:
                            |         d = distance + weight
add                         |         if it is new: note d
improve                     |         if d is smaller: note d
explored no-solution misled | all the distances are final
""",
    "dijkstra.ready": "Dijkstra's algorithm settles the vertices in order of their distance from the start.",
    "dijkstra.start": "The start {at} is at distance 0. All the others are infinitely far for now.",
    "dijkstra.take": "Settle {at} at {score}: no waiting vertex is nearer, so no detour can do better.",
    "dijkstra.add": "{other} is new: through {at}, its distance is {score}.",
    "dijkstra.improve": "Through {at}, {other} is at {score}, not {old}: keep the shorter way.",
    "dijkstra.dead-end": "{at} brings none of its neighbours any nearer.",
    "dijkstra.solved": "The shortest path to {at} weighs {length} ({edges}): {solution:route}.",
    "dijkstra.explored": "{start} reaches {reached:vertex|vertices} of {total}. In the order settled, the distances are {solution}.",
    "dijkstra.panel.frontier": "Waiting, nearest first",
    "dijkstra.legend.done": "settled",
    "dijkstra.legend.g": "distance",
    # Cycles.
    "cycle.title": "Find a cycle",
    "cycle.code": """
ready       | for each vertex not yet visited:
start       |     mark it, and push it
            |     while the stack is not empty:
            |         the top's next neighbour is:
enter       |             unmarked: mark it, push it
finished    |             finished: skip it
close solved |             on the stack: a cycle!
back        |         none left: the top is finished
no-solution | there is no cycle
""",
    "cycle.ready": "Search depth first: a new edge that leads back to the stack closes a cycle.",
    "cycle.start": "{at} has not been visited: begin a search there.",
    "cycle.enter": "{at} is new: go there from {other}, and put it on the stack.",
    "cycle.finished": "{at} leads to {other}, which is finished: no cycle goes that way.",
    "cycle.back": "{other} has no edge left to try: it is finished, and leaves the stack.",
    "cycle.close": "{at} leads back to {other}, which is still on the stack: this edge closes a cycle.",
    "cycle.solved": "Here is a cycle of {size:vertex|vertices}: {solution:route}.",
    "cycle.no-solution": "There is no cycle: every vertex is finished, and no edge led back to the stack.",
    "cycle.ask": "An edge from {at} closes a cycle. Which vertex does it lead to?",
    "cycle.legend.done": "finished",
    "cycle.legend.cycle": "cycle",
    # Components.
    "components.title": "Connected components",
    "components.code": """
ready            | for each vertex with no number:
start            |     mark and queue it: a new number
                 |     while the queue is not empty:
take             |         number the front vertex
add              |         mark, queue its new neighbours
complete         |     this component is complete
solved connected | count the components
""",
    "components.ready": "Vertices are in one component if edges link them, whichever way any arrows point.",
    "components.start": "No search has reached {at}: it begins component {number}.",
    "components.take": "Take {at} from the queue: it is in component {number}.",
    "components.add": "{other} is linked to {at}, so it is in the same component: queue it.",
    "components.complete": "The queue is empty: component {number} is complete, with {size:vertex|vertices}.",
    "components.solved": "The graph has {count} components: {solution}.",
    "components.connected": "There is only one component: the graph is connected.",
    "components.count.start": "Components",
    "components.legend.piece": "component",
    "components.legend.good": "complete",
    # The longest simple path.
    "longest.title": "Longest path",
    "longest.code": """
ready start cut-off | for each possible start:
                    |     try every way on:
enter               |         go to a free neighbour, mark it
no-better           |         if the path is complete:
better              |             keep it if it is the best
back exhausted      |         go back, and rub its mark out
solved best-so-far no-solution | give the best path
""",
    "longest.work": "Visits, with repeats",
    "longest.ready": "Which is the longest path that passes no vertex twice? No short cut is known: try them all.",
    "longest.start": "Try every path that begins at {at}.",
    "longest.cut-off": "{at} does not reach the end, so no path from there is tried.",
    "longest.enter": "{at} is not on the path yet: go there from {other}. The {measure} is now {length}.",
    "longest.better": "This path is complete. Its {measure}, {length}, is the record: keep it.",
    "longest.no-better": "This path is complete. Its {measure}, {length}, does not beat the record of {record}.",
    "longest.back": "Go back to {at}, and free {other}: another path may need it.",
    "longest.exhausted": "Every path from {at} has been tried.",
    "longest.solved": "It took {tried:path|paths} to be sure. The longest, of {measure} {length}, is {solution:route}.",
    "longest.best-so-far": "Out of time after {tried:path|paths}. The best so far has length {length}, but there may be a longer one.",
    "longest.panel.length": "Total of this path",
    "longest.panel.record": "Best so far",
    "longest.panel.tried": "Paths tried",
    "longest.legend.branch": "on this path",
    "longest.legend.best": "best so far",
    "longest.legend.longest": "longest path",
    "measure.length": "length",
    "measure.weight": "weight",
    "edges": "{count:edge|edges}",
    "arcs": "{count:edge|edges}",
    "option.ties": "RULE | which of several equal choices goes first: first (default) or alphabetical",
    "ties": "A tie goes to",
    "ties.first": "the one noted first",
    "ties.alphabetical": "the first in the alphabet",
    **graph_methods.TEXT,
    **graph_making.TEXT,
    **graphfile.SETTINGS,
}
