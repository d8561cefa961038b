"""Slitherlink. The reasons of a deduction are in `slitherlink_why.py`."""

TEXT = {
    "prompt": "Which puzzle? Pick a file, or type a path, a Loopy ID, a puzz.link address, or a size such as 7x5.",
    "size": "New, {size}",
    "summary": "{rows:row|rows} of {columns}, with {clues:number|numbers}",
    "graded": "{summary} ({level})",
    "goal": "Join the points along the grid into one closed loop that never touches itself. A number says how many sides of its square the loop uses.",
    "share-loopy": "Loopy ID: {code}",
    "share-link": "Address: {code}",
    # Options.
    "option.new": "WxH | make a new one of this width and height, from 3x3 to 40x40",
    "option.level": "LEVEL | what the new puzzle needs: easy, medium (default) or hard",
    "option.without": "RULE | switch off a rule of the miner: access, surroundings or maximum",
    "only-new": "{option} is for a new puzzle: leave out the file, the ID or the address.",
    "level": "Level",
    "level.easy": "Easy: counting is enough",
    "level.medium": "Medium: it also takes corners",
    "level.hard": "Hard: it also takes a supposition",
    "easy": "easy",
    "medium": "medium",
    "hard": "hard",
    "without": "Rules",
    "without.none": "With all three rules",
    "without.access": "Without rule 1, access",
    "without.surroundings": "Without rule 2, surroundings",
    "without.maximum": "Without rule 3, maximum",
    # Labels.
    "work": "Squares dug",
    "amount": "{work:square dug|squares dug}",
    "deduce.work": "Deductions",
    "deduce.amount": "{work:deduction|deductions}",
    "panel.left": "Left to dig",
    "count.remove": "Numbers taken away",
    "count.corner": "by corners",
    "count.withdraw": "by supposing",
    "legend.standing": "standing",
    "legend.dug": "dug",
    "legend.diggable": "may be dug",
    "legend.refused": "may not",
    "legend.loop": "loop",
    "legend.tried": "being tried",
    "legend.kept": "must stay",
    "legend.line": "line",
    "legend.cross": "no line",
    "legend.focus": "look here",
    "legend.note": "lines in a corner",
    "legend.supposed": "supposed",
    "legend.absurd": "impossible",
    "legend.inside": "inside",
    "legend.met": "satisfied",
    "legend.broken": "broken",
    # The miner.
    "mine.title": "The miner",
    "mine.code": """
ready plan | choose how many squares to dig
           | repeat that many times:
           |     mark each square that
           |         1. has a dug side
           |         2. has one dug arc round it
           |         3. empties no row or column
stuck      |     if there is none: stop
dig break  |     dig one at random
solved unharmed holes touching-holes cut crossing missed gave-up | trace the border
""",
    "mine.ready": "The miner digs squares away. The border of what stands will be the loop.",
    "plan": "By chance, the miner sets out to dig {target:square|squares}. In a window, a click explains a square.",
    "dig": "Dig {at}, drawn from {choices:square|squares} that the rules allow.{but}",
    "but.access": " Not {cell}: it has no dug side (rule 1).",
    "but.surroundings": " Not {cell}: its dug neighbours are not one arc (rule 2).",
    "but.maximum": " Not {cell}: it is the last of its row or column (rule 3).",
    "mine.break": "Dig {at}, {rule}",
    "breaks.access": "which has no dug side. Rule 1 would have forbidden it: it makes a hole.",
    "breaks.surroundings": "whose dug neighbours are not one arc. Rule 2 would have forbidden it.",
    "breaks.maximum": "the last of its row or column. Rule 3 would have forbidden it.",
    "stuck": "No square passes the rules, so the miner stops.",
    "mine.solved": "The border is one closed loop of {length} edges that reaches all four sides.",
    "mine.unharmed": "By luck, the border is still one good loop, of {length} edges. Try another seed.",
    "mine.holes": "The border is {loops} loops, because of the holes. Rule 1, access, prevents this.",
    "mine.touching-holes": "The holes make extra loops, which even touch at {points:ringed point|ringed points}. Rule 1, access, prevents this.",
    "mine.cut": "The ground is cut up, so the border is {loops} loops. Rule 2, surroundings, prevents this.",
    "mine.crossing": "The border crosses itself at {points:ringed point|ringed points}. Rule 2, surroundings, prevents this.",
    "mine.missed": "The loop misses {sides:side|sides} of the grid, shown dashed. Rule 3, maximum, prevents this.",
    # A click on a square.
    "look.dug": "{cell} is already dug. Squares beyond the border count as dug too.",
    "look.allowed": "{cell} may be dug: a side is dug (1), in one arc (2), and it is not the last of its row or column (3).",
    "look.excused": "{cell} may be dug, but only because rule {rule} is switched off.",
    "look.access": "Rule 1, access, forbids {cell}: none of its four sides is dug, so it would make a hole.",
    "look.surroundings": "Rule 2, surroundings, forbids {cell}: its dug neighbours form {arcs} arcs, not one.",
    "look.maximum": "Rule 3, maximum, forbids {cell}: it is the last square of its row or its column.",
    "look.clue": "The {clue} at {cell} needs {clue:line|lines}. So far it has {lines:line|lines} and {crosses:cross|crosses}.",
    "look.met": "The loop uses {clue:side|sides} of {cell}, as its number says.",
    "look.blank": "{cell} has no number: the loop may use any of its sides.",
    # The generator.
    "generate.title": "Make a puzzle",
    "generate.code": """
ready again | repeat:
start tunnel plan dig stuck |     dig, in tunnels if possible
trace       |     trace the loop
number      |     write every number
unfinished  |     if the solver is stuck: start again
harder      |     for each number:
            |         solve without it
remove      |         if that works: take it away
keep keep-hard |         else: keep it
too-easy    |     if it is too easy: start again
solved too-small gave-up | until there is a puzzle
""",
    "generate.ready": "We dig a loop, write its numbers, then take away each one that the solver can do without.",
    "generate.start": "The miner starts from a full grid. Only the marked squares pass the three rules.",
    "generate.tunnel": "Dig {at}. The miner prefers squares with one dug side: tunnels make a winding loop.",
    "generate.trace": "The border of what stands is the loop: {length} edges, reaching all four sides.",
    "generate.number": "Each square gets its number: how many of its sides the loop uses.",
    "generate.unfinished": "Even with every number, the solver cannot finish this grid. We need another loop.",
    "generate.remove": "The {clue} at {cell} can go: without it, the solver still finds the loop.",
    "generate.keep": "The {clue} at {cell} must stay: without it, the solver gets stuck.",
    "generate.keep-hard": "The {clue} at {cell} stays: without it the solver gets stuck, even supposing edges nearby.",
    "generate.harder": "Now the solver may also suppose an edge, so the numbers that are left are tried again.",
    "generate.too-easy": "The rules of the level below are enough for this one: it is too easy. We need another loop.",
    "generate.again": "Fill the grid in, and dig again: try number {attempt}.",
    "generate.solved": "Rub the loop out. Here is the puzzle, level {level}: {clues:number|numbers}, and exactly one solution.",
    "generate.too-small": "{tries} loops gave no puzzle of level {level}: {size} seems too small for it. Try a larger grid.",
    # The solver.
    "deduce.title": "Solve with reasons",
    "deduce.code": """
ready    | repeat, with the first rule that works:
square   |     count round a number
point    |     count at a point: 0 or 2 lines
loop     |     do not close the loop early
note corner |     count the lines in corners
suppose  |     suppose one edge,
follow   |         follow the rules above
absurd   |         to a contradiction,
withdraw |         and draw the opposite
contradiction |     if a rule is broken: stop
search walled draft found | if no rule works: search
solved several no-solution gave-up | give the answer
""",
    "deduce.ready": "Find one closed loop that never touches itself. A number says how many sides of its square it uses.",
    "deduce.square": "{why}",
    "deduce.point": "{why}",
    "deduce.loop": "{why}",
    "deduce.note": "{why}",
    "deduce.corner": "{why}",
    "deduce.suppose": "{why}",
    "deduce.follow": "If so: {why}",
    "deduce.absurd": "Impossible! {why}",
    "deduce.withdraw": "{why}",
    "deduce.contradiction": "Impossible! {why}",
    "deduce.search": "No rule works, not even a supposition. From here on the computer searches, by guessing.",
    "deduce.walled": "The crosses cut the grid into parts that no loop can join, and lines are needed in several.",
    "deduce.draft": "This guess meets every number, but makes {loops} loops. The search rules it out and goes on.",
    "deduce.found": "After {guesses:guess|guesses}, the search finds solution number {count}.",
    "deduce.solved": "Solved, and there is no other solution. {level}",
    "took.easy": "Level easy: counting was enough.",
    "took.medium": "Level medium: it took corners.",
    "took.hard": "Level hard: it took supposing.",
    "took.search": "It took a search, beyond level hard.",
    "deduce.several": "There are several solutions. A second one, dashed, differs on {count:square|squares}: see {cell}.",
    "deduce.no-solution": "No single loop fits these numbers: the puzzle has no solution.",
    # Predicting.
    "ask-dig": "May {cell} be dug?",
    "ask-remove": "Can the solver do without the {clue} at {cell}?",
    "ask-edge": "Look at {place}: line or cross?",
    "choice.yes": "Yes",
    "choice.no": "No",
    "choice.line": "Line",
    "choice.cross": "Cross",
    # Playing.
    "hand.title": "Your turn",
    "hand.code": """
ready | between two points:
line  |     click for a line
cross |     right-click for a cross
rub   |     do it again to rub out
broken-square | a number counts its lines
broken-point  | a point has 0 or 2 lines
loops won     | make one closed loop
""",
    "hand.ready": "Draw one closed loop that never touches itself. A number says how many sides of its square it uses.",
    "hand.typing": "Type a row, a column and a side (n, e, s, w): 2,3 n for a line, x 2,3 n for a cross.",
    "hand.line": "A line on {place}.",
    "hand.cross": "A cross on {place}.",
    "hand.rub": "You rubbed out {place}.",
    "hand.broken-square": "Careful! {why}",
    "hand.broken-point": "Careful! {why}",
    "hand.loops": "Every number is satisfied, but there are {loops} loops. There must be only one.",
    "hand.won": "Well done! One closed loop, and every number is satisfied.",
    "hint.impossible": "This puzzle has no solution, so no move can help.",
    "hint.wrong-line": "There is a mistake: the loop does not use {place}.",
    "hint.wrong-cross": "There is a mistake: the loop does use {place}.",
    "hint.astray": "No solution fits all your marks. One way out begins by changing {place}.",
    "hint.search": "No rule settles an edge here. A search finds a solution that uses {place}.",
    "hint.suppose-line": "A line on {place} would lead, as pencilled, to a contradiction. So it is a cross.",
    "hint.suppose-cross": "A cross on {place} would lead, as pencilled, to a contradiction. So it is a line.",
}
