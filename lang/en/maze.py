"""Mazes: opening, editing and walking by hand. The algorithms' words are merged in."""

from lang.en import maze_builders, maze_solvers

TEXT = {
    "prompt": "Which maze? Choose one, type a path, or type a size such as 12x8 for a new one.",
    "size": "New maze, {size}",
    "goal": "Find a way from the start (the ring) to the end (the flag).",
    "convention": "Cells are (row, column), from {origin}. Neighbours come in the order {sides}.",
    "from": "Start",
    "to": "End",
    "option.from": "R,C | the start, as row and column",
    "option.to": "R,C | the end",
    "option.new": "WxH | build a new maze, W cells wide and H high",
    "option.builder": "NAME | backtracker (default), prim, kruskal, wilson, division or sidewinder",
    "option.loops": "N | open N more walls in the new maze",
    "option.wall": "CHARS | the characters that the file draws walls with",
    "option.floor": "CHARS | and those that it draws free cells with",
    "option.start": "CHAR | the character that marks the start",
    "option.end": "CHAR | and the one that marks the end",
    "wall": "Walls are drawn with",
    "floor": "Free cells are drawn with",
    "in-order": "{said}. Neighbours: {sides}",
    "needs-file": "--{option} says how to read a file, so it cannot be used with --new.",
    "too-big-to-draw": "{columns}x{rows} is too big to draw: a picture holds {most}x{most} cells at most. Use --json.",
    "needs-new": "--{option} is for a new maze: use it with --new WxH, and no file.",
    "not-free": "--{option} {cell} is not a free cell of the maze.",
    "off-plan": "--{option} {cell} is outside the maze, which has {rows:row|rows} and {columns:column|columns}.",
    "new": "A new maze: {rows:row|rows}, {columns:column|columns}, {loops:loop|loops}",
    "swapped": "Start and end swapped: from {start} to {end}",
    "moves": "{moves:move|moves}",
    "moves-and-cost": "{moves:move|moves} (cost {cost})",
    "choice.yes": "Yes",
    "choice.no": "No",
    "legend.start": "start",
    "legend.end": "end",
    "legend.mud": "mud: costs 5",
    "legend.now": "this step",
    "legend.done": "visited",
    "legend.path": "path",
    # Looking at a cell.
    "leads-to": "From {cell} one can go to {others}.",
    "leads-nowhere": "From {cell} one can go nowhere.",
    "is-a-block": "{cell} is a wall.",
    # Editing.
    "editing": "Editing. Click: wall. Right-click: mud. Drag the start or the end. Backspace: undo. E: done.",
    "edited": "Edited: from {start} to {end}",
    "click-a-side": "Click on the side of a cell, to put up a wall or take one down.",
    "outer-wall": "The outer wall stays as it is: no path goes outside.",
    "is-start": "{cell} is the start. Drag the start somewhere else first.",
    "is-end": "{cell} is the end. Drag the end somewhere else first.",
    "nothing-to-drag": "Only the start and the end can be dragged, and {cell} is neither.",
    "onto-a-block": "{cell} is a wall: drop it on a free cell.",
    # By hand.
    "hand.title": "Your turn",
    "hand.code": """
ready      | stand on the start
           | until you are on the end:
move again |     choose a way with no wall
           |     move one cell that way
won        | compare with the shortest path
""",
    "hand.ready": "Take the turtle to the end, one cell at a time. In a window, use the arrow keys.",
    "hand.typing": "Type n, e, s or w to move, or a cell next door such as 2,1.",
    "hand.move": "You are on {at}, after {moves:move|moves}.",
    "hand.again": "You are back on {at}, after {moves:move|moves}.",
    "hand.won": "You reached the end {at} in {size}. {verdict}",
    "hand.panel.at": "Position",
    "hand.legend.path": "shortest path",
    "perfect": "No path is shorter!",
    "longer": "The shortest path has {best}: {extra} fewer.",
    "blocked": "A wall bars the way to {cell}: you stay on {at}.",
    "outside": "That way leads out of the maze: you stay on {at}.",
    "not-next-door": "{cell} is not next to {at}: move one cell at a time.",
    "hint": "Go to {cell}: from here, the end is {moves:move|moves} away.",
    "hint-none": "No path leads to the end in this maze.",
    **maze_solvers.TEXT,
    **maze_builders.TEXT,
}
