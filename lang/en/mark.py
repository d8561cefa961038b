"""Marking a folder of pupils' files, and the plain values that a call is given."""

TEXT = {
    # Plain values.
    "bad-call": '--call must be one Python expression, such as "bfs(graph, start)", not: {call}',
    "no-such-value": "--call uses {name}, which this puzzle does not have. It has: {offered}.",
    "matrix-too-big": "matrix is given for {most} vertices at most. Use graph or weights.",
    "zero-in-matrix": "An edge weighs 0, which in matrix means no edge. Use weights.",
    # The command.
    "usage": """{program} mark FOLDER --task TASK [--on FILE] [--call EXPR]

Tries each .py file of a folder on about 20 cases, in a throw-away folder of its own.

{tasks}

  --call EXPR      what to run, such as "bfs(graph, start, end)"; without it, solve(...)
                   It may use graph, weights, matrix, grid, start, end and n.
  --on FILE        your own graph or maze, or N; the other cases are of its kind
                   --from, --to and --as apply to it.
  --style mark-on-push
                   for dfs-order, accept too a stack that marks what it pushes
  --export FILE    write the table as .csv or .html; --force replaces any file
  --json           print a line of JSON for each file
  --timeout S      seconds for one case (2)
  --seed N         draw other starts and ends
  --lang {languages}""",
    "task.path": "Any path",
    "task.shortest": "A path with the fewest moves",
    "task.cheapest": "A cheapest path",
    "task.bfs-order": "A breadth-first order",
    "task.dfs-order": "A depth-first order",
    "task.distances": "The distances from the start",
    "task.queens": "N queens",
    "incomplete": "mark needs a folder and a task: mark FOLDER --task TASK. The tasks: {choices}.",
    "needs-on": "--{option} applies to your own puzzle: give it with --on.",
    "call-lacks": '--call must use {name}, which changes from case to case, as in "{example}".',
    "other-puzzle": "--task {task} is not for this kind of puzzle.",
    "needs-file": "--task judges a pupil's code: give it with --algo FILE.py.",
    "no-folder": "there is no such folder.",
    "no-files": "there is no .py file here. Folders within it, and .zip files, are not opened.",
    "unknown-format": "marks are exported as .csv or .html.",
    "subfolders": "Not marked: {count:.py file|.py files} in folders within this one.",
    "no-weights": "This call is given no costs: only weights and matrix hold them.",
    "progress": "File {number} of {files}…",
    # The table.
    "summary": "{task}: {right} right out of {files}.",
    "column.file": "File",
    "column.passed": "Passed",
    "column.cases": "Cases",
    "column.status": "Verdict",
    "column.fault": "First fault",
    "column.command": "To watch it",
    "status.solved": "right",
    "status.wrong": "wrong",
    "status.gave-up": "stopped",
    "status.error": "error",
    "right": "No fault.",
    "in-case": "{case}, {fault}",
    "on-trip": "On {name} from {start} to {end}",
    "on-start": "On {name} from {start}",
    "on-board": "For N = {n}",
    "cut-short": "{sentence} Stopped with {left:case|cases} not tried.",
    # The end of a case that is watched.
    "is-wrong": "Wrong: {fault}",
    "is-right": "{task}: right, on this case.",
    # Code that gives no answer.
    "at-line": " on line {line}",
    "at-line-of": " on line {line} of {file}",
    "syntax": "{name}{place}: {text}",
    "exception": "it raises {name}{place}: {text}",
    "bare": "it raises {name}{place}.",
    "recursion": "its calls go too deep{place}. Does the recursion ever stop?",
    "input": "it calls input(){place}, but there is no keyboard here.",
    "exit": "it calls exit(){place} instead of returning its answer.",
    "window": "it needs turtle or tkinter{place}, but no window opens here.",
    "too-long": "it is still running{place} after {seconds} s. Does a loop never end?",
    "too-much-memory": "it fills its memory{place}. Does a loop never end?",
    "misuse": "it makes a mistake{place}: {cause}",
    "vanished": "Python stops before it gives an answer.",
    "undefined": "It does not define {name}. {advice}",
    "bad-solve": "Without --call, {name} must take one argument. {advice}",
    "try-call": 'It has {functions}: try --call "{call}".',
    "write-call": 'It has {functions}: use one in --call, as in "{call}".',
    "misfit": "Its {name} does not take the arguments of --call. {advice}",
    "no-functions": "It has no function.",
    # Wrong paths.
    "missed-path": "it returns {value}, but there is a path.",
    "printed-path": "it prints, but returns {value}: the path must be returned.",
    "no-path": "it returns {value}, but there is no path: None, False or [] says so.",
    "not-a-path": "it returns {value}, not a list from the start to the end.",
    "not-a-vertex": "it gives {value}, where {item} is neither a vertex nor an open cell.",
    "reversed": "its path is backwards: it begins at {first}.",
    "wrong-start": "its path begins at {first}, not at the start.",
    "wrong-end": "its path stops at {last}, not at the end.",
    "no-edge": "its path goes from {one} to {other}, where no edge leads.",
    "longer": "its path has {moves:move|moves}, where {fewest} would do.",
    "dearer": "its path costs {cost}, where {least} is possible.",
    "wrong-cost": "it gives the cost {claimed} for a path that costs {cost}.",
    # Wrong orders.
    "no-order": "it prints no vertex, and returns {value}, which is not an order.",
    "returns-order": "it returns {order}: {fault}",
    "prints-order": "it prints {order}: {fault}",
    "not-first": "{vertex} should come first.",
    "twice": "{vertex} comes twice.",
    "out-of-reach": "{vertex} cannot be reached.",
    "missed": "{vertex} is missing.",
    "not-breadth": "{visited} comes too early, as {other}, a neighbour of {vertex}, is ahead in the queue.",
    "not-depth": "it leaves {vertex} for {visited}, though it could go deeper, to {other}.",
    "marks-on-push": "{cause} A stack that marks what it pushes does this: --style mark-on-push accepts it.",
    # Wrong distances.
    "not-distances": "it returns {value}, not a distance for each vertex.",
    "no-distance": "it gives no distance for {vertex}, which is at {right}.",
    "wrong-distance": "it puts {vertex} at distance {given}, not {right}.",
    "false-distance": "it puts {vertex} at distance {given}, but no path leads there.",
    # Wrong boards.
    "missed-board": "it returns {value}, but there is a solution.",
    "no-board": "it returns {value}, but there is no solution: None, False or [] says so.",
    "not-a-board": "it returns {value}, not a list of {n:row|rows} from 0 to {most}.",
    "clash": "it gives {value}, where two queens share a column.",
    "too-much-disk": "it writes more than 100 MB or 2,000 files. Does a loop never end?",
    "refused": "it is stopped{place}: {cause}",
    "not-a-node": "it gives {value}, where {item} does not name a vertex or a cell.",
    "crosses-wall": "its path crosses the wall between {one} and {other}.",
    "leaves-maze": "its path leaves the maze, from {one} to {other}.",
    "jumps": "its path jumps from {one} to {other}, which are not side by side.",
    "off-board": "it gives {value}, but rows go from 0 to {most}.",
    "same-row": "it gives {value}, with the queens of columns {one} and {other} on the same row.",
    "same-diagonal": "it gives {value}, with the queens of columns {one} and {other} on the same diagonal.",
}
