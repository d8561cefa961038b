"""Walking a graph by hand."""

TEXT = {
    "title": "Your turn",
    "code": """
ready | stand on the start
      | until you reach the end:
move  |     follow an edge
      |     add its weight to the cost
won   | compare with the cheapest path
""",
    "ready": "Go from {at} to {end} as cheaply as you can. Click a neighbour, or type its name and Enter.",
    "typing": "Type the name of a neighbour to go there.",
    "move": "You are on {at}, and the walk has cost {cost} so far.",
    "won": "You reached {at} at a cost of {cost}. {verdict}",
    "perfect": "No path is cheaper!",
    "dearer": "The cheapest path costs {best}.",
    "no-cheapest": "There is a negative cycle, so no way is sure to be the cheapest.",
    "no-edge": "No edge leads there from {at}: choose one of its neighbours.",
    "stuck": "No edge leaves {at}: take a move back.",
    "no-way": "No path leads from here to the end.",
    "hint": "Go to {there}: from here, the end can be reached for {cost}.",
    "panel.at": "Position",
    "panel.cost": "Cost so far",
    "legend.tree": "your walk",
    "legend.path": "cheapest path",
}
