"""N queens."""

TEXT = {
    "prompt": "How many queens?",
    "size": "{size} queens",
    "view.queens": "Board",
    "work": "Queens placed",
    "amount": "{work:queen placed|queens placed}",
    "count.lift": "Backtracks",
    "legend.queen": "queen",
    "legend.attacked": "attacked square",
    "solved": "No queen attacks another: {queens:list} solves the board of {n}.",
    "no-solution": "Every choice was tried: {n} queens cannot share this board.",
    "tree.title": "Backtracking by columns",
    "tree.code": """
ready       | fill(column):
solved      |     if no column is left: solved
            |     for each safe row:
place       |         place a queen there
            |         fill(next column)
lift        |         lift the queen
dead-end    |     no row is left: go back
no-solution | nothing worked: no solution
""",
    "tree.ready": "One queen a column, from left to right, going back whenever we are stuck.",
    "tree.place": "Column {column}: row {row} is the next safe one, so a queen goes there.",
    "tree.lift": "Lift the queen from row {row} of column {column}: it led to no solution.",
    "tree.dead-end": "Column {column} has no safe row left to try: go back.",
}
