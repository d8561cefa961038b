"""N queens: the pseudocode and the sentences of each method. They are part of topic `queens`."""

BY_SQUARES = """
            | solve(squares):
solved      |     if all queens are placed: succeed
            |     for each of these squares:
attacked    |         if it is attacked: skip it
place       |         put a queen there
            |         call solve(the squares after it)
lift        |         if that fails: lift her
no-solution |     fail: no square is left
"""

TEXT = {
    # Shared. `count` is a method too, so no label `count.KEY` may name one of its steps.
    "work": "Squares tried",
    "amount": "{work:square tried|squares tried}",
    "count.place": "Queens placed",
    "count.lift": "Backtracks",
    "count.restart": "Restarts",
    "count.move": "Moves",
    "panel.stack": "Stack of queens",
    "panel.attacked": "Queens attacked",
    "panel.total": "Solutions",
    "panel.distinct": "Distinct solutions",
    "place": "Column {column}: row {row} is the next safe one, so a queen goes there.",
    "lift": "Lift the queen from row {row} of column {column}: she led to no solution.",
    "dead-end": "Column {column} has no safe row left to try: go back.",
    "attacked": "No queen here: {why}.",
    "clash": "Not valid: {why}.",
    "valid": "Every pair was checked, and none shares a row or a diagonal: the list is valid.",
    "solved": "No queen attacks another: {solution:list} solves the board of {n}.",
    "no-solution": "Every choice was tried: {n} queens cannot share this board.",
    "hopeless": "There is no solution for N = {n}, as a full search shows: trying at random would never end.",
    "census": "N = {n} has {total:solution|solutions}: {distinct} distinct, if rotations and reflections count as one.",
    "tree.title": "Backtracking by columns",
    "tree.code": """
ready       | call solve(0)
            | solve(column):
solved      |     if all queens are placed: succeed
            |     for each safe row of the column:
place       |         put a queen there
            |         call solve(column + 1)
lift        |         if that fails: lift her
dead-end    |     fail: no safe row is left
no-solution | if solve(0) fails: no solution
""",
    "tree.ready": "One queen a column, from left to right, going back whenever we are stuck.",
    "backtracking.title": "Backtracking by squares",
    "backtracking.code": "ready       | call solve(all, in reading order)" + BY_SQUARES,
    "backtracking.ready": "Square by square, in reading order: on a safe square, first try with a queen, then without.",
    "backtracking.place": "No queen attacks {at}: first try with a queen on it.",
    "backtracking.lift": "No square is left, and queens are missing: go back to {at}, and try without a queen there.",
    "spiral.title": "Backtracking in a spiral",
    "spiral.code": "ready order | call solve(all, in a spiral)" + BY_SQUARES,
    "spiral.ready": "Square by square, from the centre outward: on a safe square, first try with a queen, then without.",
    "spiral.order": "The squares are taken along this clockwise spiral, starting from {at}.",
    "spiral.place": "No queen attacks {at}: first try with a queen on it.",
    "spiral.lift": "The spiral ends, and queens are missing: go back to {at}, and try without a queen there.",
    "mask.title": "Counting threats",
    "mask.code": """
ready       | no threats yet: call solve(middle)
            | solve(column):
solved      |     if all queens are placed: succeed
            |     for each row with 0 threats:
place       |         put a queen, +1 on her lines
            |         call solve(the next column)
lift        |         if that fails: lift her, and -1
dead-end    |     fail: no such row is left
no-solution | if the first call fails: no solution
""",
    "mask.ready": "Each square counts the queens that threaten it. Columns are filled from the middle outward.",
    "mask.place": "Column {column}: row {row} is the next with no threat. A queen goes there, and adds 1 along her lines.",
    "mask.lift": "Lift the queen from row {row} of column {column}, and take 1 off along her lines.",
    "mask.dead-end": "Column {column} has no square without a threat left to try: go back.",
    "mask.legend.threats": "number of threats (blank: 0)",
    "symmetry.title": "Half-turn symmetry",
    "symmetry.code": """
centre      | odd N: a queen takes the centre
ready       | call solve(0)
            | solve(column):
solved      |     if all queens are placed: succeed
            |     for each row of the column:
attacked    |         attacked: skip it
own-image   |         in line with its image: skip it
place       |         put a queen, and her image
            |         call solve(column + 1)
lift        |         if that fails: lift them both
dead-end no-solution |     fail: no row is left
""",
    "symmetry.ready": "Two queens at a time: each comes with her image under a half turn of the board.",
    "symmetry.centre": "N is odd, so one queen must be her own image: she takes the centre, {at}.",
    "symmetry.own-image": "A queen here would attack her own image: {why}.",
    "symmetry.place": "{at} is safe, and so is its image {image}: a queen goes on each.",
    "symmetry.lift": "Lift the queens from {at} and {image}: this pair led to no symmetric solution.",
    "symmetry.no-solution": "Every pair was tried: there is no symmetric solution for N = {n}.",
    "symmetry.count.place": "Pairs placed",
    "brute-force.title": "Brute force",
    "brute-force.count.clash": "Lists rejected",
    "brute-force.code": """
ready        | start from [0, 0, ..., 0]
             | repeat:
valid solved |     if the list is valid: solved
clash        |     else a pair is in conflict
no-solution  |     if it was the last: no solution
             |     add 1 to the last entry,
             |     and carry like an odometer
""",
    "brute-force.ready": "Count through all the lists like an odometer, and test each one. There are N to the power N.",
    "brute-force.clash": "The odometer brings a queen to {at}. Not valid: {why}.",
    "brute-force.no-solution": "Every list was tested: {n} queens cannot share this board.",
    "random.title": "Random permutations",
    "random.count.clash": "Lists rejected",
    "random.code": """
ready hopeless | if N is 2 or 3: no solution
               | repeat:
draw           |     shuffle the rows 0 to N - 1
clash          |     if a pair is in conflict: go on
valid solved   |     else: solved
""",
    "random.ready": "Draw the rows in a random order, again and again, until the list is valid.",
    "random.draw": "Draw a fresh permutation: each row is used once, so only diagonals can clash.",
    "swap.title": "Random swaps",
    "swap.count.clash": "Lists rejected",
    "swap.code": """
ready hopeless | if N is 2 or 3: no solution
start          | start from [0, 1, ..., N - 1]
clash valid    | while the list is not valid:
               |     pick an entry at random
swap           |     swap it with the next one
solved         | solved
""",
    "swap.ready": "Swap two neighbouring entries at random, again and again, until the list is valid.",
    "swap.start": "Start with the queens on the diagonal: each row is used once, and swaps will keep it so.",
    "swap.swap": "Chance picks column {one}: its queen swaps rows with that of column {other}.",
    "ping-pong.title": "Ping-pong",
    "ping-pong.count.clash": "Lists rejected",
    "ping-pong.code": """
ready hopeless | if N is 2 or 3: no solution
start          | start from [0, 0, ..., 0]
clash valid    | while the list is not valid:
               |     pick a queen at random
down           |     move her down one row
wrap           |     (from the last row, to row 0)
solved         | solved
""",
    "ping-pong.ready": "Move a random queen down one row, again and again, until the list is valid.",
    "ping-pong.start": "Start with every queen on row 0.",
    "ping-pong.down": "Chance picks column {column}: its queen moves down to row {row}.",
    "ping-pong.wrap": "Chance picks column {column}: its queen was on the last row, so she wraps round to row 0.",
    "min-conflicts.title": "Least threats, with restarts",
    "min-conflicts.code": """
ready hopeless | if N is 2 or 3: no solution
               | repeat:
               |     for each column, left to right:
               |         count the threats on each row
place          |         draw one of the least threatened
valid solved   |     if the list is valid: solved
clash restart  |     else clear the board
""",
    "min-conflicts.ready": "Put each queen on a least threatened square of her column. If a conflict is left, start again.",
    "min-conflicts.place": "Column {column}: row {row} has {threats:threat|threats}, and no row has fewer, so the queen goes there.",
    "min-conflicts.restart": "This method never moves a queen: clear the board, and start again.",
    "repair.title": "Repairing conflicts",
    "repair.code": """
ready hopeless | if N is 2 or 3: no solution
               | for each column:
place          |     take a least attacked unused row
               | while a queen is attacked:
pick           |     pick one at random
move stay      |     put her on a least attacked row
restart        |     if stuck: start again
solved         | solved
""",
    "repair.ready": "Fill the board greedily, then move attacked queens to better rows until none is attacked.",
    "repair.place": "Column {column}: row {row} has {threats:threat|threats}, the fewest among the unused rows.",
    "repair.pick": "Chance picks an attacked queen: {why}.",
    "repair.move": "She moves to row {row}, which has {threats:threat|threats}: no row of column {column} has fewer.",
    "repair.stay": "She stays on row {row}, which has {threats:threat|threats}: no row of column {column} has fewer.",
    "repair.restart": "Stuck: {moves} tries in a row brought no progress. Clear the board, and start again.",
    "all.title": "Every solution",
    "all.code": """
ready              | repeat:
                   |     if the board is full:
founder relative   |         file the solution in its family
                   |     if a safe row is left to try:
place              |         place a queen on the first
dead-end           |     else go back:
census no-solution |         no queen to lift: finished
lift               |         lift the last queen
""",
    "all.ready": "Backtrack by columns, but carry on after each solution. Rotations and reflections form a family.",
    "all.lift": "Lift the queen from row {row} of column {column}: everything that follows from her has been seen.",
    "all.founder": "Solution {total} is no rotation or reflection of an earlier one: it starts family {family}.",
    "all.relative": "Solution {total} is an earlier one, turned or reflected: it joins family {family}.",
    "count.title": "Counting with bit masks",
    "count.code": """
ready              | for half of the two-queen openings:
clash valid        |     if they are in conflict: skip it
masks              |     keep the safe rows as bits
counted alone      |     count the ways to finish
                   |     solutions: add twice as many
                   |     distinct: add each that is the
                   |         least list of its family
mirrored           | the other half are their mirrors
census no-solution | give the two numbers
""",
    "count.ready": "Count the solutions without showing them. A mirror halves the work, and bits test a column at once.",
    "count.clash": "Skip this opening: {why}.",
    "count.valid": "This opening has no conflict: count the solutions that begin with it.",
    "count.masks": "The safe rows of column 2, from row 0 down, are the 1s of {free}. The search goes on in bits.",
    "count.counted": "This opening has {found:solution|solutions}, and its mirror as many. New families: {least}.",
    "count.alone": "This board is its own mirror, so it counts once.",
    "count.mirrored": "Any other opening is the mirror of one of these, so it is already counted.",
    # On a worksheet.
    "tree.final": "Give the list of the queens' rows, column by column, or say that there is none.",
    "backtracking.final": "Give the list of the queens' rows, column by column, or say that there is none.",
    "spiral.final": "Give the list of the queens' rows, column by column, or say that there is none.",
}
