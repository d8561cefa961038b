"""N queens: the board, the questions, playing by hand and the comparison."""

from lang.en import queens_methods

TEXT = {
    **queens_methods.TEXT,
    "prompt": "How many queens? A range such as 4-12 compares the methods.",
    "size": "{size} queens",
    "goal": "Place a queen in each column, so that no two share a row or a diagonal.",
    "convention": "Rows and columns count from 0.",
    "option.compare": "A-B | measure every method from N = A to N = B, and draw the curves",
    "too-large": "{cause} With --algo repair --json, N can reach {most}.",
    "not-a-range": '--compare needs two sizes from 1 to {most}, the smaller first, such as 4-12, not "{text}".',
    # Pictures.
    "legend.queen": "queen",
    "legend.here": "current square",
    "legend.attacked": "attacked square",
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
    # Comparing.
    "compare.title": "The methods compared",
    "compare.code": """
ready         | for each method:
              |     for each N, from the smallest:
reached       |         count the squares tried
              |         (with chance: take a median)
stopped never |         out of time: next method
best          | compare on the largest board
""",
    "compare.ready": "Each curve shows a method's work. One line up the scale is ten times as many squares tried.",
    "compare.reached": "{title}: {squares:square tried|squares tried} for N = {n}.",
    "compare.stopped": "{title}: {squares:square tried|squares tried} for N = {n}, then out of time for N = {late}.",
    "compare.never": "{title}: already out of time for N = {late}.",
    "compare.best": "The least work for N = {n}: {title}, with {squares:square tried|squares tried}.",
    "compare.summary": "{seconds} s at most for a run; with chance, the median of {seeds} runs",
    "compare.progress": "Method {number} of {methods}: {name}, N = {n}",
    "compare.axis": "Squares tried (log scale)",
    "compare.column.method": "Method",
    "compare.column.n": "N",
    "compare.column.work": "Squares tried",
    "compare.column.time": "Time (ms)",
    "compare.column.runs": "Runs",
    "compare.column.late": "Out of time",
    "compare.legend.systematic": "systematic",
    "compare.legend.chance": "with chance",
    "compare.legend.census": "every solution",
    "compare.legend.late": "then out of time",
}
