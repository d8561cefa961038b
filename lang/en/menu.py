"""The console."""

TEXT = {
    "welcome": "Turtle Puzzles. Type a number or a name. Enter: the [default]; b: back; q: quit.",
    "puzzle": "Which puzzle?",
    "maze": "Find the way through a maze",
    "graph": "Explore a graph, or a maze as a graph",
    "queens": "Place N queens so that none attacks another",
    "slitherlink": "Make or solve a Slitherlink loop",
    "trace": "Watch any Python program, line by line",
    "mark": "Mark a folder of pupils' programs",
    "lesson": "Play a lesson file",
    "yes-or-no": "[y/N]",
    "export": "Export or save: a worksheet, a table, a picture, the puzzle",
    "export-file": "To which file? .html: a worksheet; .csv: a table; .svg, .png: a picture; .gif: the whole run; .txt: the puzzle.",
    "export-count": "How many different ones?",
    "export-key": "A separate file for the answers (.html)? Enter: the same file.",
    "export-title": "A title? Enter: the usual one.",
    "export-instructions": "Instructions? Enter: the usual ones.",
    "export-bare": "Leave out the legend and the sentence?",
    "algorithm": "Which algorithm?",
    "own-code": "A pupil's own code",
    "in-python": "{title}, in Python",
    "call": "What is to be called? For example search(graph, start). It may use graph, weights, matrix, grid, start, end and n.",
    "mode": "Which mode?",
    "rival": "Against which algorithm?",
    "not-offered": '"{text}" is not on the list. Type a number from 1 to {most}, or a name.',
    "repeat": "To repeat this run: {command}",
    "overwrite": "{file} exists. Replace it?",
    "copied": "Copied {copied:file|files} into mazes/ and examples/; kept {kept} already there.",
    "step-keys": "Enter: on; b: back; n: next notable step; h: first; e: last; v: board; q: quit.",
    "predict-keys": "Type your answer, or Enter to reveal it. Or type: board, last, quit.",
    "hand-keys": "b: undo; q: quit.",
    "hand-keys-hint": "b: undo; ?: hint; q: quit.",
    "usage": """
Turtle Puzzles: watch algorithms work, one step at a time.

  {program}                  the menu
  {program} maze [FILE | --new WxH [--builder NAME]] [--from R,C --to R,C]
  {program} graph [FILE | --new N] [--from V --to V]
  {program} queens [N | LIST]
  {program} slitherlink [FILE | ID | URL | --new WxH] [--level easy|medium|hard]
  {program} trace FILE.py [--call EXPR]
  {program} mark PLACE (--task TASK | --like ANSWER.py)
  {program} lesson FILE [--export FILE.html]

  --algo NAME          the algorithm, or a pupil's FILE.py; --list prints the names
  --call EXPR          what to run after a pupil's file, such as "search(graph, start)"
  --task TASK          judge its answer as mark does
  --mode MODE          step (default), auto, instant, play or predict
  --ask all|choices    what predict asks: all the work (up to 12 vertices), or only the choices
  --vs NAME            race a second algorithm
  --seed N             repeat the same random choices
  --lang {languages:<14}the language
  --text               no window: the steps in the terminal
  --json               no window: one line of JSON for each result
  --count N            several new puzzles
  --save FILE          write the puzzle as text; --force replaces an existing file
  --export FILE        write a picture (.svg .png .gif), a table (.csv) or a worksheet (.html)
  --interactive        with --export FILE.html: a page that plays the run, or asks its questions
  --key FILE           put a worksheet's answers in a file of their own
  --title TEXT         a worksheet's title; --instructions TEXT sets its instructions
  --bare               a picture without its legend and sentence
  --timeout SECONDS    give up a search after this long (default 60)
  --copy-samples       copy mazes/ and examples/ into this folder, for editing
""",
    "more": "More choices",
    "language": "For English, type {word}.",
    "folder": "{count:file|files} in {folder}/",
    "page-file": "To which file (.html)?",
}
