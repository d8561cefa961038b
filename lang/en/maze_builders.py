"""The maze builders. These entries belong to the topic `maze`."""

TEXT = {
    "builder.work": "Operations",
    "builder.amount": "{work:operation|operations}",
    "legend.rock": "not dug",
    "legend.dug": "dug",
    "legend.kept": "wall that stays",
    "legend.walk": "random walk",
    "legend.room": "room just cut",
    "legend.run": "run",
    "loop": "Open the wall between {at} and {other}: they were joined already, so this makes a loop.",
    "built": "The maze is a tree: {cells:cell|cells}, {passages:passage|passages}, and one path between any two cells.",
    "built-with-loops": "The maze is ready: {cells:cell|cells} and {passages:passage|passages}, which is {loops} more than a tree has.",
    # The backtracker.
    "backtracker.title": "Build: backtracker",
    "backtracker.code": """
ready start            | put the start on the stack
exhausted              | while the stack is not empty:
                       |     if the top has a new neighbour:
dig                    |         dig to one, at random
                       |         put it on the stack
back                   |     else: take it off, and go back
loop                   | for each loop wanted: open a wall
built built-with-loops | the maze is ready
""",
    "backtracker.ready": "The backtracker digs at random for as long as it can, then backs up. Its corridors are long.",
    "backtracker.start": "Dig out the start {at}, and put it on the stack.",
    "backtracker.dig": "Dig from {other} to {at}, picked at random among the neighbours not yet dug.",
    "backtracker.back": "A dead end: go back {count:cell|cells} to {at}, the last with a neighbour not yet dug.",
    "backtracker.exhausted": "No cell on the stack has a neighbour left to dig: go all the way back to {at}.",
    "ask-dig": "Which cell may be dug from {at}?",
    # Prim's algorithm.
    "prim.title": "Build: Prim",
    "prim.code": """
ready start            | dig the start
                       | let its neighbours wait
                       | while some cell is waiting:
dig                    |     take one, at random
                       |     join it to a dug neighbour
                       |     let its new neighbours wait
loop                   | for each loop wanted: open a wall
built built-with-loops | the maze is ready
""",
    "prim.ready": "Prim's algorithm grows the maze from its edge, a random cell at a time. Its dead ends are short.",
    "prim.start": "Dig out the start {at}: its neighbours are the first to wait.",
    "prim.dig": "Chance picks {at} among the waiting cells: join it to {other}, which is dug already.",
    "prim.panel.waiting": "Cells waiting",
    "ask-join": "Which cell may join the maze next?",
    # Kruskal's algorithm.
    "kruskal.title": "Build: Kruskal",
    "kruskal.code": """
ready start            | each cell is a group of its own
                       | while there are several groups:
                       |     take an untried wall at random
                       |     if it parts two groups:
dig                    |         open it, and merge them
keep                   |     else: keep it
loop                   | for each loop wanted: open a wall
built built-with-loops | the maze is ready
""",
    "kruskal.ready": "Kruskal's algorithm tries the walls in a random order, and opens those that make no loop.",
    "kruskal.start": "No cell is joined to another yet, so each is a group: {groups} in all.",
    "kruskal.dig": "{at} and {other} are in different groups: open the wall, and the two become one.",
    "kruskal.keep": "{at} and {other} are joined already: keep the wall, or there would be a loop.",
    "kruskal.panel.groups": "Groups",
    "kruskal.count.keep": "Walls kept",
    "ask-open": "Chance picks the wall between {at} and {other}. Is it opened?",
    # Wilson's algorithm.
    "wilson.title": "Build: Wilson",
    "wilson.code": """
ready start            | dig one cell
set-off                | from each cell not yet dug:
meet                   |     until a dug cell is met:
wander                 |         move to any neighbour
erase                  |         rub out any loop
dig                    |     dig along the walk
loop                   | for each loop wanted: open a wall
built built-with-loops | the maze is ready
""",
    "wilson.ready": "Wilson's algorithm digs along random walks. Every possible maze is equally likely.",
    "wilson.start": "Dig out {at}, in the middle: for now, it is the whole maze.",
    "wilson.set-off": "Set off from {at}, the first cell that is not yet dug.",
    "wilson.wander": "Chance leads to {at}, which is not dug: walk on.",
    "wilson.erase": "The walk comes back to {at}: rub out the loop that it has made.",
    "wilson.meet": "The walk meets the maze at {at}: now it can be dug.",
    "wilson.dig": "Dig from {other} to {at}, back along the walk.",
    "wilson.count.erase": "Loops rubbed out",
    "ask-walk": "Chance leads to {at}. What comes next?",
    "choice.wander": "Walk on",
    "choice.erase": "Rub out",
    "choice.meet": "Dig",
    # Recursive division.
    "division.title": "Build: division",
    "division.code": """
ready start            | begin with one empty room
                       | while a room is 2x2 or more:
divide                 |     wall it across its longer side
                       |     leave one door in that wall
loop                   | for each loop wanted: open a wall
built built-with-loops | the maze is ready
""",
    "division.ready": "Division builds walls instead of digging: it cuts each room in two, until only corridors are left.",
    "division.start": "At first the whole maze is one empty room.",
    "division.divide": "Cut this room in two. One door, between {at} and {other}, keeps the halves joined.",
    "division.count.divide": "Rooms cut",
    "ask-cut": "This room is next. Which way will the new wall run?",
    "choice.horizontal": "Horizontal",
    "choice.vertical": "Vertical",
    # The sidewinder.
    "sidewinder.title": "Build: sidewinder",
    "sidewinder.code": """
ready start top        | dig the whole top row
                       | for each other cell, row by row:
                       |     add it to the run; toss a coin
east                   |     heads: dig east
north edge             |     tails, or at the east wall:
                       |         dig north from a run cell
                       |         begin a new run
loop                   | for each loop wanted: open a wall
built built-with-loops | the maze is ready
""",
    "sidewinder.ready": "The sidewinder digs each row in runs, and gives each run one door to the north.",
    "sidewinder.start": "Begin at {at}, in the top left corner.",
    "sidewinder.top": "Dig east to {at}: the top row has nothing to its north, so it is one corridor.",
    "sidewinder.east": "Heads: dig east from {other}, and the run grows to {at}.",
    "sidewinder.north": "Tails: the run ends on {other}. Dig north from {at}, one of its cells picked at random.",
    "sidewinder.edge": "The row ends on {other}, and so does the run. Dig north from {at}, picked at random.",
    "ask-door": "The run ends on {at}. From which cell may its door be dug north?",
}
