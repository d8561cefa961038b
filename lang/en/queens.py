"""N queens: the board, the questions and playing by hand."""

from lang.en import queens_compare, queens_methods

TEXT = {
    **queens_methods.TEXT,
    **queens_compare.TEXT,
    "prompt": "How many queens? A range such as 4-12 compares the methods.",
    "size": "{size} queens",
    "goal": "Place a queen in each column, so that no two share a row or a diagonal.",
    "convention": "Rows and columns count from 0.",
    "too-large": "{cause} With --algo repair --json, N can reach {most}.",
    # Pictures.
    "legend.queen": "queen",
    "legend.here": "current square",
    "legend.attacked": "attacked square",
    "legend.safe": "no conflict",
    "legend.clash": "conflict",
    "legend.threats": "number of threats",
    "legend.order": "order of the squares",
    "legend.branch": "current branch",
    "legend.dead-end": "dead end",
    "legend.folded": "folded branch (queens in it)",
    "legend.latest": "latest solution",
    "gallery.empty": "No solution so far",
    "gallery.families": "Families: solutions found",
    "gallery.page": "Families {first} to {last} of {known}",
    "gallery.tile": "#{number}: {found}/{size}",
    "gallery.members": "Family {number}, turned and reflected",
    # Why two squares attack each other.
    "same-row": "{one} and {other} are both in row {row}",
    "same-column": "{one} and {other} are both in column {column}",
    "same-diagonal": "{one} and {other} share a diagonal, as |{r1}-{r2}| = |{c1}-{c2}| = {gap}",
    # Clicking a square.
    "safe-square": "No queen attacks {square}.",
    "safe-queen": "No other queen attacks the one on {square}.",
    "one-enemy": "One queen attacks {square}: {why}.",
    "enemies": "{count} queens attack {square}: those on {enemies}.",
    # Predicting.
    "ask.safe-row": "Where does the next queen of column {column} go? Give her square (row,column).",
    "ask.square": "Does a queen go on {square}?",
    "ask.wheel": "In the next list, one queen goes down a row. To which square (row,column)?",
    "ask.attacked": "This list is not valid. Give the square (row,column) of a queen who is attacked.",
    "ask.least": "Where can the queen of column {column} go? Give a least attacked square (row,column).",
    "ask.unused": "Column {column}: among the unused rows, give a least attacked square (row,column).",
    "choice.yes": "Yes",
    "choice.no": "No",
    # By hand.
    "hand.title": "Your turn",
    "hand.code": """
ready      | put one queen in each column:
place move |     click a square to put her there
lift       |     click a queen to lift her
attacked   | no two queens may share
           |     a row or a diagonal
won        | all placed, none attacked: solved
""",
    "hand.ready": "Put one queen in each column, so that none attacks another.",
    "hand.typing": "Type row,column (from 0) to place or lift a queen, such as 2,0.",
    "hand.place": "A queen goes on {at}, where no other attacks her.",
    "hand.move": "A column holds one queen: she moves to {at}, where no other attacks her.",
    "hand.lift": "The queen on {at} is lifted.",
    "hand.attacked": "This queen is attacked: {why}.",
    "hand.won": "Well done! No queen attacks another: {solution:list} is a solution.",
    "hand.off-board": "{square} is off the board: rows and columns go from 0 to {last}.",
    "hand.panel.queens": "Queens on the board",
    "hint.yes": "This position can still be completed: try a queen on {square}.",
    "hint.no": "This position cannot be completed: at least one queen must move.",
    "hint.never": "No position can be completed: there is no solution for N = {n}.",
    "hint.clash": "This position cannot be completed: {why}.",
    "hint.unknown": "The hint cannot tell: it found no way to finish, but there were too many to try them all.",
    # The table of a backtracking search.
    "table.column": "Column",
    "table.row": "Row",
    "table.verdict": "Verdict",
    "table.safe": "safe: placed",
    "table.attacked": "attacked by {by}",
    "table.lifted": "queen lifted",
    "howto.rounds": "Write a row for each square that is tried, and for each queen that is lifted.",
    # Checking a list.
    "not-a-list": '"{text}" is neither a size such as 8 nor a list of rows such as 2,0,3,1.',
    "ask.pair": "Do the queens on {one} and {other} attack each other?",
    "is-valid.title": "Checking a list",
    "is-valid.code": """
ready set | is_valid(list):
off-board |     if a row is off the board: False
pair      |     for each pair of queens:
clash     |         if same row or diagonal:
wrong     |             return False
solved    |     return True
""",
    "is-valid.work": "Pairs checked",
    "is-valid.amount": "{work:pair checked|pairs checked}",
    "is-valid.ready": "Is this list a solution? is_valid checks its queens pair by pair.",
    "is-valid.set": "{queens:list} gives the row of each column's queen.",
    "is-valid.off-board": "Not valid: column {column} has row {row}, but the rows go from 0 to {last}.",
    "is-valid.pair": "{one} and {at} are safe: their rows differ by {rows}, which is neither 0 nor the gap of their columns, {columns}.",
    "is-valid.wrong": "One pair in conflict is enough: {queens:list} is not a solution.",
}
