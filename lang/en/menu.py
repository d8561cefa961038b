"""The console."""

TEXT = {
    "welcome": "Turtle Puzzles. Type a number or a name. Enter: the [default]; b: back; q: quit.",
    "puzzle": "Which puzzle?",
    "maze": "Find the way through a maze",
    "graph": "Explore a graph, or a maze as a graph",
    "queens": "Place N queens so that none attacks another",
    "slitherlink": "Make or solve a Slitherlink loop",
    "algorithm": "Which algorithm?",
    "own-code": "A pupil's own code",
    "mode": "Which mode?",
    "rival": "Against which algorithm?",
    "not-offered": '"{text}" is not on the list. Type a number from 1 to {most}, or a name.',
    "repeat": "To repeat this run: {command}",
    "overwrite": "{file} exists. Replace it? [y/N]",
    "copied": "Copied {copied:file|files} into mazes/ and examples/; kept {kept} already there.",
    "step-keys": "Enter: on; b: back; n: next notable step; h: first; e: last; v: board; q: quit.",
    "predict-keys": "Type your answer, or Enter to reveal it. Or type: board, last, quit.",
    "hand-keys": "b: undo; q: quit.",
    "hand-keys-hint": "b: undo; ?: hint; q: quit.",
    "usage": """
Turtle Puzzles: watch algorithms work, one step at a time.

  {program}                  the menu
  {program} maze [FILE | --new WxH [--builder NAME]] [--from R,C --to R,C]
  {program} graph [FILE] [--from V --to V]
  {program} queens [N]
  {program} slitherlink [FILE | ID | URL | --new WxH] [--level easy|medium|hard]

  --algo NAME          the algorithm, or a pupil's FILE.py; --list prints the names
  --mode MODE          step (default), auto, instant, play or predict
  --vs NAME            race a second algorithm
  --seed N             repeat the same random choices
  --lang {languages:<14}the language
  --text               no window: the steps in the terminal
  --json               no window: one line of JSON for each result
  --count N            several new puzzles
  --save FILE          write the puzzle as text; --force replaces an existing file
  --export FILE        write a .svg picture, a .csv trace table or an .html worksheet
  --timeout SECONDS    give up a search after this long (default 60)
  --copy-samples       copy mazes/ and examples/ into this folder, for editing
""",
}
