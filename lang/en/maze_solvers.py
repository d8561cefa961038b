"""The maze solvers. These entries belong to the topic `maze`."""

TEXT = {
    "work": "Cells visited",
    "amount": "{work:cell visited|cells visited}",
    "panel.queue": "Queue, front first",
    "panel.stack": "Stack, top first",
    "panel.frontier": "Waiting, lowest first",
    "panel.moves": "Moves",
    "panel.visited": "Different cells",
    "panel.length": "Moves in this path",
    "panel.record": "Best so far",
    "panel.tried": "Paths found",
    "count.dead-end": "Dead ends",
    "legend.frontier": "waiting",
    "legend.stack": "on the stack",
    "legend.branch": "path being tried",
    "legend.glimpsed": "seen, not entered",
    "legend.to-fill": "dead end",
    "legend.filled": "filled in",
    "legend.parent": "to its predecessor",
    "legend.tree": "edge taken",
    "legend.hand": "right hand",
    "legend.best": "best so far",
    "legend.order": "order of visit",
    "legend.g": "g: cost from the start",
    "legend.h": "h: moves left, without walls",
    "legend.f": "f; below, g and h",
    "no-solution": "There is no path: the start reaches {visited:cell|cells}, but not the end.",
    "dead-end": "{at} opens no new or better way, so there is nothing to add.",
    # Breadth-first search.
    "bfs.title": "Breadth-first search",
    "bfs.code": """
ready start | mark the start, and queue it
            | while the queue is not empty:
take        |     take the front cell
solved      |     if it is the end: draw the path
dead-end    |     for each unmarked neighbour:
add         |         mark it, add it at the back
no-solution | there is no path
""",
    "bfs.ready": "Breadth-first search spreads from the start, visiting the nearest cells first.",
    "bfs.start": "Put the start {at} in the queue: it is the only cell we know.",
    "bfs.take": "Take {at}: it has waited longest.",
    "bfs.add": "{other} is new: add it at the back of the queue, and note that it came from {at}.",
    "bfs.dead-end": "{at} has no new neighbour, so there is nothing to add.",
    "bfs.solved": "After {visited:cell|cells}, the shortest path is found. It has {size}: {solution:route}.",
    # Depth-first search.
    "dfs.title": "Depth-first search",
    "dfs.code": """
ready start             | mark the start, and push it
                        | while the stack is not empty:
                        |     look at the top cell
solved                  |     if it is the end: draw the path
                        |     if a neighbour is unmarked:
enter                   |         mark that one, and push it
dead-end back exhausted |     else: pop, and go back
no-solution             | there is no path
""",
    "dfs.ready": "Depth-first search goes as far as it can, and turns back only at a dead end.",
    "dfs.start": "Put the start {at} on the stack: the stack is the path so far.",
    "dfs.enter": "Go on to {at}: it is the first new neighbour of {other}.",
    "dfs.dead-end": "{other} is a dead end, with no new neighbour: go back to {at}.",
    "dfs.back": "Every way from {other} has been tried: go back to {at}.",
    "dfs.exhausted": "Every way from the start {at} has been tried: the stack is empty.",
    "dfs.solved": "After {visited:cell|cells}, the stack is a path of {size}, which need not be the shortest: {solution:route}.",
    # Dijkstra's algorithm.
    "dijkstra.title": "Dijkstra's algorithm",
    "dijkstra.code": """
ready start | the start waits, with cost g = 0
            | while some cell is waiting:
take        |     take and mark the lowest g
solved      |     if it is the end: draw the path
dead-end    |     for each unmarked neighbour:
add         |         if new: it waits, with its g
improve     |         if g is lower: update it
no-solution | there is no path
""",
    "dijkstra.ready": "Dijkstra's algorithm always takes the cell that is cheapest to reach from the start.",
    "dijkstra.start": "The start {at} waits, with a cost of 0.",
    "dijkstra.take": "Take {at}: no waiting cell costs less than {score}, so that cost is final.",
    "dijkstra.add": "{other} is new: by way of {at}, it costs {score}.",
    "dijkstra.improve": "By way of {at}, {other} costs only {score} instead of {old}: update it.",
    "dijkstra.solved": "After {visited:cell|cells}, the cheapest path is found. It has {size}: {solution:route}.",
    # A*.
    "astar.title": "A* search",
    "astar.code": """
ready start | the start waits, with f = g + h
            | while some cell is waiting:
take        |     take and mark the lowest f
solved      |     if it is the end: draw the path
dead-end    |     for each unmarked neighbour:
add         |         if new: it waits, with its f
improve     |         if g is lower: update it
no-solution | there is no path
""",
    "astar.ready": "A* adds g, the cost from the start, to h, the moves left if there were no walls: f = g + h.",
    "astar.start": "The start {at} waits, with g = 0 and h = {score.h}, so f = {score.f}.",
    "astar.take": "Take {at}: f = {score.g} + {score.h} = {score.f} is the lowest. A tie goes to the cell nearer the end.",
    "astar.add": "{other} is new: by way of {at}, g = {score.g} and h = {score.h}, so f = {score.f}.",
    "astar.improve": "By way of {at}, {other} has g = {score.g} instead of {old.g}: its f falls to {score.f}.",
    "astar.solved": "After {visited:cell|cells}, the cheapest path is found. It has {size}: {solution:route}.",
    # Greedy search.
    "greedy.title": "Greedy search",
    "greedy.code": """
ready start | the start waits, with its h
            | while some cell is waiting:
take        |     take and mark the lowest h
solved      |     if it is the end: draw the path
dead-end    |     for each unmarked neighbour:
add         |         if new: it waits, with its h
no-solution | there is no path
""",
    "greedy.ready": "Greedy search takes the cell that looks nearest to the end, whatever it cost to get there.",
    "greedy.start": "The start {at} waits: with no walls, the end would be h = {score:move|moves} away.",
    "greedy.take": "Take {at}: with h = {score}, no waiting cell looks nearer to the end.",
    "greedy.add": "{other} is new: it waits with h = {score}, and came from {at}.",
    "greedy.dead-end": "{at} has no new neighbour, so there is nothing to add.",
    "greedy.solved": "After {visited:cell|cells}, this path is found. It has {size}, and need not be the shortest: {solution:route}.",
    # The wall follower.
    "wall.title": "Hand on the wall",
    "wall.code": """
ready start seek | walk north until there is a wall
touch            | put the right hand on it
                 | until the end is reached:
right            |     if it is open: turn right
ahead            |     else if open: go ahead
left             |     else if open: turn left
dead-end         |     else: turn round
lost             |     if circling: give up
no-solution      |     if all is visited: no path
solved           | draw the path, without detours
""",
    "wall.work": "Visits, with repeats",
    "wall.ready": "Keep the right hand on a wall, and walk. It needs no map, but it can go round in circles.",
    "wall.start": "Stand on the start {at}, and feel for a wall.",
    "wall.seek": "There was no wall to touch: walk north to {at}.",
    "wall.touch": "There is a wall beside {at}: put the right hand on it.",
    "wall.right": "The right is open: turn right, to {at}, to keep the hand on the wall.",
    "wall.ahead": "There is a wall on the right: go straight on to {at}.",
    "wall.left": "There are walls on the right and ahead: turn left, to {at}.",
    "wall.dead-end": "There are walls on three sides: turn round, back to {at}.",
    "wall.lost": "Back on {at}, facing the same way: this wall goes round in a circle and misses the end. Give up.",
    "wall.solved": "The wall led to the end in {size}. Without the detours, the path has {direct}: {solution:route}.",
    "ask-wall": "The right hand stays on the wall. Where does the turtle go from {at}?",
    # The random walk.
    "random.title": "Random walk",
    "random.code": """
ready start | stand on the start
            | until the end is reached:
new again   |     move to any neighbour
no-solution |     if all is visited: no path
lost        |     if it is too long: give up
solved      | draw the path, without detours
""",
    "random.work": "Visits, with repeats",
    "random.ready": "A random walk has no plan: each move goes to any neighbour, even the one it came from.",
    "random.start": "Stand on the start {at}.",
    "random.new": "Chance leads to {at}, for the first time.",
    "random.again": "Chance leads back to {at}: nothing stops it from going over old ground.",
    "random.lost": "After {moves:move|moves}, chance has still not found the end. Give up.",
    "random.solved": "Chance found the end in {size}. Without the detours, the path has {direct}: {solution:route}.",
    "ask-random": "Where may chance lead from {at}?",
    # Dead-end filling.
    "dead-ends.title": "Filling the dead ends",
    "dead-ends.code": """
ready start        | put every dead end on the stack
                   | while the stack is not empty:
stop pocket        |     fill in the top cell
                   |     if that makes a dead end:
fill               |         put it on the stack
search             | search the cells that are left
solved no-solution | draw the path, if there is one
""",
    "dead-ends.ready": "No path needs a dead end. With the whole map in view, fill them in until none is left.",
    "dead-ends.start": "A dead end has one way out at most, and is not the start or the end. This maze has {count}.",
    "dead-ends.fill": "Fill in {at}. That leaves {other} with one way out: it is a dead end now.",
    "dead-ends.stop": "Fill in {at}. {other} is not a dead end, so the filling stops there.",
    "dead-ends.pocket": "Fill in {at}: it lies in a closed pocket, which no path can enter.",
    "dead-ends.search": "No dead end is left. Loops cannot be filled, so search what remains, breadth first.",
    "dead-ends.solved": "The shortest path through what is left has {size}: {solution:route}.",
    "ask-dead-end": "Once {at} is filled in, must {other} be filled in too, as a new dead end?",
    # Every simple path, and the longest.
    "start": "The path begins on {at}. It may not pass any cell twice.",
    "enter": "Go on to {at}: it is not on the path, and has not been tried from here.",
    "back": "Nothing is left to try from {other}: free it for other paths, and go back to {at}.",
    "exhausted": "Nothing is left to try from the start {at}: every path has been seen.",
    "cut-off": "A quick look from {at} reaches only the blue cells, so there is no path to try.",
    "all-paths.title": "Every path",
    "all-paths.code": """
ready start         | the path is just the start
                    | while the path is not empty:
no-better           |     if it is on the end: count it
better              |         if it is shorter: keep it
enter               |     add and mark a free neighbour
back exhausted      |     or else free its last cell
solved so-far       | draw the path that was kept
cut-off no-solution | (or there is no path at all)
""",
    "all-paths.work": "Visits, with repeats",
    "all-paths.ready": "Try every path that passes no cell twice, count them, and keep the shortest.",
    "all-paths.better": "Path number {tried} has {length:move|moves}: the shortest so far, so keep it.",
    "all-paths.no-better": "Path number {tried} has {length:move|moves}: no shorter than the best, which has {record}.",
    "all-paths.solved": "In all, {tried:path leads|paths lead} to the end. The shortest has {size}: {solution:route}.",
    "all-paths.so-far": "Out of time after {tried:path|paths}, and there may be more. The shortest known has {size}.",
    "longest.title": "Longest path",
    "longest.code": """
ready start         | the path is just the start
                    | while the path is not empty:
no-better           |     if it is on the end: count it
better              |         if it is longer: keep it
enter               |     add and mark a free neighbour
back exhausted      |     or else free its last cell
solved so-far       | draw the path that was kept
cut-off no-solution | (or there is no path at all)
""",
    "longest.work": "Visits, with repeats",
    "longest.ready": "No quick way is known to find the longest path that passes no cell twice: try them all.",
    "longest.better": "Path number {tried} has {length:move|moves}: the longest so far, so keep it.",
    "longest.no-better": "Path number {tried} has {length:move|moves}: no longer than the best, which has {record}.",
    "longest.solved": "It took {tried:path|paths} to be sure. The longest has {size}: {solution:route}.",
    "longest.so-far": "Out of time after {tried:path|paths}. The longest so far has {size}, but there may be longer.",
    "legend.distance": "moves from the start",
    # How to fill a table in, on a worksheet.
    "howto.rounds": "Write a row for each one that is taken, with what is waiting once its turn is over. Under Visited, write only what is new.",
    "howto.routing": "The next hop is the first move from the start. Box a cost once it is final.",
    "dijkstra.howto.rounds": "Write each distance with its predecessor, and box the one that is settled. Of equal ones, take the one noted first.",
    "astar.howto.rounds": "h is the number of rows plus columns to the end. Write a row for each new or lower f, and box it when it is taken. Of equal ones, take the lowest h, then the one noted first.",
    "greedy.howto.rounds": "h is the number of rows plus columns to the end. Write a row for each new neighbour, and box its h when it is taken. Of equal ones, take the one noted first.",
    # On a worksheet.
    "final": "Give the path to the end, if there is one, and its number of moves.",
    "teaches": "enough forks and dead ends",
}
