"""On graphs: every path, A*, greedy search and spanning trees. Part of the topic `graph`."""

from lang.en import maze_solvers

TEXT = {
    "needs-end": "This algorithm needs an end: choose one in the menu, or add --to and a vertex.",
    "no-estimates": "This search needs an estimate for each vertex. Add lines such as h({name}) = 7 to the file, with 0 for the end.",
    "no-estimate": "{name} has no estimate. Add a line such as h({name}) = 7 to the file.",
    "negative": "The edge from {one} to {other} weighs {weight}, and this search can go wrong on a negative weight. Use bellman-ford, or race against it.",
    "prim.panel.edges": "Edges that leave the tree",
    "prim.legend.candidate": "leaves the tree",
    "prim.legend.done": "in the tree",
    "prim.work": "Edges added",
    "prim.amount": "{work:edge added|edges added}",
    "choice.yes": "Yes",
    "choice.no": "No",
    # Every simple path. Its other sentences are those of the longest path.
    "all-paths.title": "Every path",
    "all-paths.code": """
ready start cut-off            | the path is just the start
                               | while the path is not empty:
no-better                      |     if it is on the end: list it
better                         |         if it is shorter: keep it
enter                          |     add and mark a free neighbour
back exhausted                 |     or else free its last vertex
solved best-so-far no-solution | count the paths
""",
    "all-paths.ready": "List every path to the end that passes no vertex twice, and keep the shortest.",
    "all-paths.better": "Path {tried} is {path:route}, of {measure} {length}: the shortest so far.",
    "all-paths.no-better": "Path {tried} is {path:route}, of {measure} {length}.",
    "all-paths.solved": "In all, {tried:path leads|paths lead} from {first} to {at}. The shortest has {measure} {length}.",
    "all-paths.best-so-far": "Out of time after {tried:path|paths}, and there may be more. The shortest known has {measure} {length}.",
    "all-paths.panel.tried": "Paths found",
    # A* and greedy search.
    "legend.estimate": "estimate",
    "legend.f": "f = g + h",
    "legend.h": "h, once reached",
    "astar.title": "A* search",
    "astar.code": """
ready start     | the start waits, with f = g + h
                | while a vertex is waiting:
take            |     take and mark the lowest f
solved too-high |     if it is the end: draw the path
dead-end        |     for each neighbour:
add             |         if new: it waits, with its f
improve         |         if g is lower: update it
reopen          |             if marked: it waits again
no-solution     | there is no path
""",
    "astar.ready": "A* adds g, the cost from the start, to h, an estimate of the cost left: f = g + h.",
    "astar.start": "The end is {end}. The start {at} waits, with g = 0 and h = {score.h}, so f = {score.f}.",
    "astar.take": "Take {at}: f = {score.g} + {score.h} = {score.f} is the lowest. A tie goes to the lower h.",
    "astar.add": "{other} is new: through {at}, g = {score.g} and h = {score.h}, so f = {score.f}.",
    "astar.improve": "Through {at}, {other} has g = {score.g} instead of {old.g}: its f falls to {score.f}.",
    "astar.reopen": "{other} was taken with g = {old.g}, but through {at}, g = {score.g}: it must wait again.",
    "astar.dead-end": "{at} opens no new or better way, so there is nothing to add.",
    "astar.solved": "The shortest path to {at} weighs {length} ({edges}).",
    "astar.too-high": "This path weighs {length}, but may not be the cheapest: h({vertex}) = {h} is too high, as the true cost is {cost}.",
    "astar.panel.frontier": "Waiting, lowest f first",
    "greedy.title": "Greedy search",
    "greedy.code": """
ready start | the start waits, with its h
            | while a vertex is waiting:
take        |     take and mark the lowest h
solved      |     if it is the end: draw the path
dead-end    |     for each unmarked neighbour:
add         |         if new: it waits, with its h
no-solution | there is no path
""",
    "greedy.ready": "Greedy search takes the vertex that looks nearest to the end, whatever it cost to get there.",
    "greedy.start": "The end is {end}. The start {at} waits, with the estimate h = {score}.",
    "greedy.take": "Take {at}: with h = {score}, no waiting vertex looks nearer to the end.",
    "greedy.add": "{other} is new: it waits with h = {score}, and came from {at}.",
    "greedy.dead-end": "{at} has no new neighbour, so there is nothing to add.",
    "greedy.solved": "This path to {at} weighs {length} ({edges}). It need not be the shortest.",
    "greedy.panel.frontier": "Waiting, lowest h first",
    # Spanning trees.
    "kruskal.work": "Edges examined",
    "kruskal.amount": "{work:edge examined|edges examined}",
    "tree.directed": "A spanning tree needs an undirected graph, and this one is directed.",
    "kruskal.reject": "Reject {ends:route}, of weight {weight}: its ends are joined already, so it would close this cycle.",
    "tree.solved": "Every vertex is joined: this minimum spanning tree weighs {length} ({count:edge|edges}).",
    "kruskal.panel.edges": "Edges, lightest first",
    "tree.panel.length": "Weight so far",
    "kruskal.legend.done": "in a tree",
    "tree.legend.tree": "edge kept",
    "kruskal.legend.rejected": "rejected",
    "kruskal.legend.closes": "cycle",
    "prim.title": "Prim's algorithm",
    "prim.code": """
ready start | the tree is just the start
            | while a vertex is outside the tree:
            |     look at the edges that leave it
no-solution |     if there is none: no tree
keep        |     add the lightest, and its new end
solved      | the edges added are the tree
""",
    "prim.ready": "Prim's algorithm grows one tree, always by the lightest edge that leaves it.",
    "prim.start": "The tree is just {at}. The edges that leave it are waiting.",
    "prim.keep": "Add {ends:route}, of weight {weight}: no lighter edge leaves the tree. {at} joins it.",
    "prim.no-solution": "The graph is in pieces, so no tree spans it: {start} reaches only {reached:vertex|vertices} of {total}.",
    "prim.ask": "Which vertex joins the tree next?",
    "kruskal.title": "Kruskal's algorithm",
    "kruskal.code": """
ready start | sort the edges by weight
            | while there are several trees:
no-solution |     if no edge is left: no tree
            |     take the lightest edge left
reject      |     if it closes a cycle: reject it
keep        |     else: keep it, joining two trees
solved      | the edges kept are the tree
""",
    "kruskal.ready": "Kruskal's algorithm takes the edges from the lightest up, and keeps each one that closes no cycle.",
    "kruskal.start": "Sort the edges by weight. For now, each vertex is a tree of its own.",
    "kruskal.keep": "Keep {ends:route}, of weight {weight}: it is the lightest left, and joins two separate trees.",
    "kruskal.no-solution": "The graph is in {pieces} pieces, so no tree spans it. Each piece has its own lightest tree.",
    "kruskal.ask": "The next edge is {ends:route}, of weight {weight}. Is it kept?",
    # How to fill a table in, on a worksheet.
    "howto.rounds": "Write a row for each one that is taken, with what is waiting once its turn is over. Under Visited, write only what is new.",
    "howto.routing": "The next hop is the first move from the start. Box a cost once it is final.",
    "dijkstra.howto.rounds": "Write each distance with its predecessor, and box the one that is settled. Of equal ones, take the one noted first.",
    "astar.howto.rounds": "Write a row for each new or lower f, and box it when it is taken. Of equal ones, take the lowest h, then the one noted first.",
    "greedy.howto.rounds": "Write a row for each new neighbour, and box its h when it is taken. Of equal ones, take the one noted first.",
    "astar.in-a-maze.howto.rounds": maze_solvers.TEXT["astar.howto.rounds"],
    "greedy.in-a-maze.howto.rounds": maze_solvers.TEXT["greedy.howto.rounds"],
    "howto.paths": "Write the paths in the order in which they are found.",
}
