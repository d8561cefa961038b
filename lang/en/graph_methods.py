"""On graphs: every path, A*, greedy search and spanning trees. Part of the topic `graph`."""

from lang.en import maze_solvers

TEXT = {
    "needs-end": "This algorithm needs an end: choose one in the menu, or add --to and a vertex.",
    "no-estimates": "This search needs an estimate for each vertex. Add lines such as h({name}) = 7 to the file, with 0 for the end.",
    "no-estimate": "{name} has no estimate. Add a line such as h({name}) = 7 to the file.",
    "negative": "The edge from {one} to {other} weighs {weight}, and this search can go wrong on a negative weight. Use bellman-ford, or race against it.",
    "prim.panel.edges": "Edges leaving, lightest first",
    "prim.legend.candidate": "leaves the tree",
    "prim.legend.done": "in the tree",
    "prim.work": "Edges added",
    "prim.amount": "{work:edge added|edges added}",
    "misled": "This answer is wrong: the search takes each vertex only once, and a negative weight came too late.",
    "misled-at": "Only Bellman-Ford is right. The other search settled {at} at {cost}, but {way:route} weighs {best}.",
    "misled-by-cycle": "Only Bellman-Ford is right: no distance is final, as the cycle {solution:route} weighs {length}. The other search missed it.",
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
    "all-paths.solved": "In all, {tried:path leads|paths lead} from {start} to {at}. The shortest has {measure} {length}: {solution:route}.",
    "all-paths.best-so-far": "Out of time after {tried:path|paths}, and there may be more. The shortest known has {measure} {length}.",
    "all-paths.panel.tried": "Paths found",
    # A* and greedy search.
    "legend.estimate": "estimate",
    "legend.f": "f = g + h",
    "legend.h": "h, once reached",
    "astar.title": "A* search",
    "astar.code": """
ready start            | the start waits, with f = g + h
                       | while a vertex is waiting:
take                   |     take and mark the lowest f
solved too-high misled |     if it is the end: draw the path
dead-end               |     for each neighbour:
add                    |         if new: it waits, with its f
improve                |         if g is lower: update it
reopen                 |             if marked: it waits again
no-solution            | there is no path
""",
    "astar.ready": "A* adds g, the cost from the start, to h, an estimate of the cost left: f = g + h.",
    "astar.start": "The end is {end}. The start {at} waits, with g = 0 and h = {score.h}, so f = {score.f}.",
    "astar.take": "Take {at}: f = {score.g} + {score.h} = {score.f} is the lowest. A tie goes to the lower h.",
    "astar.add": "{other} is new: through {at}, g = {score.g} and h = {score.h}, so f = {score.f}.",
    "astar.improve": "Through {at}, {other} has g = {score.g} instead of {old.g}: its f falls to {score.f}.",
    "astar.reopen": "{other} was taken with g = {old.g}, but through {at}, g = {score.g}: it must wait again.",
    "astar.dead-end": "{at} opens no new or better way, so there is nothing to add.",
    "astar.solved": "The shortest path to {at} weighs {length} ({edges}): {solution:route}.",
    "astar.too-high": "{solution:route} weighs {length}, but may not be the cheapest: h({vertex}) = {h} is too high, as the true cost is {cost}.",
    "astar.panel.frontier": "Waiting, lowest f first",
    "greedy.title": "Greedy search",
    "greedy.code": """
ready start   | the start waits, with its h
              | while a vertex is waiting:
take          |     take and mark the lowest h
solved misled |     if it is the end: draw the path
dead-end      |     for each unmarked neighbour:
add           |         if new: it waits, with its h
no-solution   | there is no path
""",
    "greedy.ready": "Greedy search takes the vertex that looks nearest to the end, whatever it cost to get there.",
    "greedy.start": "The end is {end}. The start {at} waits, with the estimate h = {score}.",
    "greedy.take": "Take {at}: with h = {score}, no waiting vertex looks nearer to the end.",
    "greedy.add": "{other} is new: it waits with h = {score}, and came from {at}.",
    "greedy.dead-end": "{at} has no new neighbour, so there is nothing to add.",
    "greedy.solved": "This path weighs {length} ({edges}): {solution:route}. It need not be the shortest.",
    "greedy.panel.frontier": "Waiting, lowest h first",
    # Spanning trees.
    "kruskal.work": "Edges examined",
    "kruskal.amount": "{work:edge examined|edges examined}",
    "tree.directed": "A spanning tree needs an undirected graph, and this one is directed.",
    "kruskal.reject": "Reject {ends:route}, of weight {weight}: its ends are joined already, so it would close this cycle.",
    "tree.solved": "This minimum spanning tree weighs {length}. Its edges, in the order chosen, are {solution}.",
    "kruskal.panel.edges": "Edges, lightest first",
    "tree.alone": "The graph has only one vertex, so its spanning tree needs no edge.",
    "tree.heavier": "{ends:route} weighs {weight}, and a lighter edge is on offer.",
    "tree.heavier.kind": "taking an edge that is not the lightest",
    "tree.panel.length": "Weight so far",
    "kruskal.legend.done": "in a tree",
    "tree.legend.tree": "edge kept",
    "kruskal.legend.rejected": "rejected",
    "kruskal.legend.closes": "cycle",
    "prim.title": "Prim's algorithm",
    "prim.code": """
ready start  | the tree is just the start
             | while a vertex is outside the tree:
             |     look at the edges that leave it
no-solution  |     if there is none: no tree
keep         |     add the lightest, and its new end
solved alone | the edges added are the tree
""",
    "prim.ready": "Prim's algorithm grows one tree, always by the lightest edge that leaves it.",
    "prim.start": "The tree is just {at}. The edges that leave it are waiting.",
    "prim.keep": "Add {ends:route}, of weight {weight}: no lighter edge leaves the tree. {at} joins it.",
    "prim.no-solution": "The graph is in pieces, so no tree spans it: {start} reaches only {reached:vertex|vertices} of {total}.",
    "prim.ask": "Which edge is added to the tree next?",
    "prim.inside": "Both ends of {ends:route} are in the tree already.",
    "prim.inside.kind": "taking an edge inside the tree",
    "prim.out-of-turn": "Prim grows one tree: the edge must have one end in it.",
    "prim.out-of-turn.kind": "taking an edge that does not touch the tree",
    "kruskal.title": "Kruskal's algorithm",
    "kruskal.code": """
ready start  | sort the edges by weight
             | while there are several trees:
no-solution  |     if no edge is left: no tree
             |     take the lightest edge left
reject       |     if it closes a cycle: reject it
keep         |     else: keep it, joining two trees
solved alone | the edges kept are the tree
""",
    "kruskal.ready": "Kruskal's algorithm takes the edges from the lightest up, and keeps each one that closes no cycle.",
    "kruskal.start": "Sort the edges by weight. For now, each vertex is a tree of its own.",
    "kruskal.keep": "Keep {ends:route}, of weight {weight}: it is the lightest left, and joins two separate trees.",
    "kruskal.no-solution": "The graph is in {pieces} pieces, so no tree spans it. Each piece has its own lightest tree.",
    "kruskal.ask": "Which edge is examined next?",
    "kruskal.ask-kept": "The next edge is {ends:route}, of weight {weight}. Is it kept?",
    "kruskal.out-of-turn": "Choose among the edges that have not been examined yet.",
    "kruskal.out-of-turn.kind": "taking an edge for a second time",
    "kruskal.no-cycle": "It closes a cycle only if kept edges already lead from {one} to {other}.",
    "kruskal.no-cycle.kind": "rejecting an edge that closes no cycle",
    "kruskal.missed-cycle": "Follow the kept edges from {one}: do they reach {other}?",
    "kruskal.missed-cycle.kind": "keeping an edge that closes a cycle",
    # Topological sorting.
    "topological.title": "Topological sort",
    "topological.code": """
ready start | count the arrows to each vertex
            | while a vertex has none:
take        |     put it next in the order
remove      |     remove each arrow that leaves it
add         |         if it was the last: a free vertex
solved      | if all are placed: that is the order
no-solution | else: the rest hold a cycle
""",
    "topological.undirected": "A topological order needs a directed graph, and this one has no arrows. For a new graph, choose the kind with no cycle.",
    "topological.ready": "A topological order lists the vertices so that every arrow points forwards.",
    "topological.start": "Count the arrows that point to each vertex. A vertex with none is free to come first.",
    "topological.take": "Nothing points to {at}: it takes place {place} in the order.",
    "topological.remove": "Remove the arrow from {at} to {other}, which must still wait for {left:other|others}.",
    "topological.add": "Remove the arrow from {at} to {other}. It was the last, so {other} is free.",
    "topological.solved": "Every arrow points forwards in the order {solution}.",
    "topological.no-solution": "No vertex is free, and there is no such order: {solution:route} is a cycle.",
    "topological.work": "Vertices placed",
    "topological.amount": "{work:vertex placed|vertices placed}",
    "topological.panel.queue": "Free, next first",
    "topological.panel.order": "Order so far",
    "topological.legend.frontier": "free",
    "topological.legend.done": "placed",
    "topological.legend.order": "arrows to it",
    "topological.legend.rejected": "removed",
    "topological.ask-first": "Which vertex could come first in the order?",
    "topological.ask": "Which vertex comes next in the order?",
    "topological.ask-freed": "The arrows that leave {at} are removed. Which vertex does that set free, if any?",
    "topological.not-alone": "Right, and it is not the only one.",
    "topological.blocked": "{one} still points to {other}.",
    "topological.blocked.kind": "overlooking an arrow that is left",
    "topological.placed": "That vertex is in the order already.",
    "topological.placed.kind": "placing a vertex twice",
    "topological.last-arrow": "Look for a vertex whose last arrow comes from {at}.",
    "topological.last-arrow.kind": "not following the arrows that are removed",
    # Bellman-Ford.
    "bellman-ford.title": "Bellman-Ford algorithm",
    "bellman-ford.code": """
ready start                 | give the start the distance 0
round                       | in each round, n rounds at most:
take                        |     for each vertex that has changed:
                            |         for each edge that leaves it:
no-better                   |             d = its distance + weight
add improve                 |             if d is smaller: note d
solved explored no-solution |     if nothing changes: all is final
negative-cycle              | still changing: a negative cycle
""",
    "bellman-ford.ready": "Bellman-Ford improves the distances round by round, until none changes. A weight may be negative.",
    "bellman-ford.start": "The start {at} is at distance 0. All the others are infinitely far for now.",
    "bellman-ford.round": "Round {round} finds the best paths of up to {round:edge|edges}. {count:vertex has|vertices have} a new distance to pass on.",
    "bellman-ford.take": "{at} passes on {so_far}, the distance that it had when this round began.",
    "bellman-ford.add": "{at} is at {so_far}, and the edge weighs {weight}: {other} gets its first distance, {score}.",
    "bellman-ford.improve": "{at} is at {so_far}, and the edge weighs {weight}: {other} falls from {old} to {score}.",
    "bellman-ford.no-better": "{at} is at {so_far}, and the edge weighs {weight}: {score} is no better for {other}, which keeps {old}.",
    "bellman-ford.solved": "Nothing has changed in this round. The shortest path to {at} weighs {length} ({edges}): {solution:route}.",
    "bellman-ford.explored": "Nothing has changed in this round. {start} reaches {reached:vertex|vertices} of {total}, at the distances {solution}.",
    "bellman-ford.negative-cycle": "The distances would fall for ever, so there is no shortest path: the cycle {solution:route} weighs {length}.",
    "bellman-ford.ask": "In this round, what distance does {at} offer to {other}?",
    "bellman-ford.too-new": "{at} has only just got that distance: use the one that it had when the round began.",
    "bellman-ford.too-new.kind": "using a distance in the round that found it",
    "bellman-ford.work": "Visits, with repeats",
    "bellman-ford.panel.round": "Round",
    "bellman-ford.panel.changed": "Changed in this round",
    "bellman-ford.legend.frontier": "has changed",
    "bellman-ford.legend.done": "final",
    "bellman-ford.legend.g": "distance",
    # How to fill a table in, on a worksheet.
    "howto.rounds": "Write a row for each one that is taken, with what is waiting once its turn is over. In the last column, write only what is new.",
    "howto.routing": "The next hop is the first move from the start. Box a cost once it is final.",
    "dijkstra.howto.rounds": "Write each distance with its predecessor, and box the one that is settled.",
    "astar.howto.rounds": "Write a row for each new or lower f, and box it when it is taken. Of equal ones, take the lowest h.",
    "greedy.howto.rounds": "Write a row for each new neighbour, and box its h when it is taken.",
    "astar.in-a-maze.howto.rounds": maze_solvers.TEXT["astar.howto.rounds"],
    "greedy.in-a-maze.howto.rounds": maze_solvers.TEXT["greedy.howto.rounds"],
    "howto.paths": "Write the paths in the order in which they are found.",
    "bellman-ford.howto.rounds": "Work each row out from the row above it alone. Write each distance with its predecessor, and stop at a row that changes nothing.",
    "prim.howto.edges": "List the edges in the order in which they are added, with the weight of the tree so far.",
    "kruskal.howto.edges": "List the edges in the order in which they are examined, and say whether each is kept or rejected. Stop once the tree is complete.",
    "howto.distance-table": "As a vertex joins the tree, number its column and strike out its row. Box the least entry that is left in the numbered columns.",
    "howto.boxes": "In each box, write every working value in turn, and rub none out.",
    "howto.routers": "A row is one router's table. For each destination, write the cost and the next hop.",
    "kruskal.rule": "Begin by sorting the edges by weight.",
    # The question that ends a worksheet, and what its key adds to the last sentence.
    "final": "Give the path that is found from {start} to {end}, if there is one, and its length.",
    "explored.final": "Give the order in which the vertices are visited.",
    "dijkstra.explored.final": "Give the shortest path from {start} to {goal}, and its weight.",
    "dijkstra.explored.key": "The shortest path to {goal} is {way:route}, of weight {cost}.",
    "bellman-ford.explored.final": "Give the shortest path from {start} to {goal}, and its weight.",
    "bellman-ford.explored.key": "The shortest path to {goal} is {way:route}, of weight {cost}.",
    "bellman-ford.negative-cycle.final": "What can you say about the shortest paths from the start?",
    "tree.final": "Give the edges of a minimum spanning tree in the order chosen, and its weight.",
    "topological.final": "Give the order that is found, or a cycle if there is no order.",
    "cycle.final": "Give the cycle that is found, or say that there is none.",
    "components.final": "Give the vertices of each component.",
    "longest.final": "Give the longest path, and its length.",
    "all-paths.final": "How many paths are there? Give the shortest, and its length.",
    # What a good exercise has.
    "teaches": "dead ends",
    "dijkstra.teaches": "a distance that is improved",
    "astar.teaches": "a distance that is improved",
    "bellman-ford.teaches": "a distance that is improved",
    "kruskal.teaches": "an edge that is rejected",
    "topological.teaches": "vertices that wait for several others",
    "all-paths.teaches": "several paths to compare",
}
