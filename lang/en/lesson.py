"""Lesson files."""

TEXT = {
    "prompt": "Which lesson? Choose one, or type a path.",
    "which": "lesson needs a file, such as examples/lessons/en/1-mazes.txt.",
    "too-long": "a lesson has {most} lines at most.",
    "full-card": "a card holds {most} letters at most. An empty line begins another.",
    "no-demo": "there is no demo here. A demo is a line such as: > maze --algo dfs",
    "no-puzzle": "a demo begins with a puzzle, as in: > maze --algo dfs",
    "cut-demo": "an option goes on the same line as its demo.",
    "open-quote": 'a quote is never closed. Put "double quotes" round a name that holds an apostrophe.',
    "no-window": "a demo opens a window and writes nothing, so it cannot have {word}.",
    "may-run": "This lesson runs Python that is not ours: {code}. Run it?",
    "not-run": "{code} was not run: it needs your yes at the console, or --force.",
    "run": "Run it",
    "do-not-run": "Do not run it",
    "menu": "Lesson {number}/{count}",
    "next": "Next part",
    "previous": "Demo before",
    "do-append": "Add this demo to a lesson file…",
    "added": "Added to {file}.",
    "save-first": "Save the puzzle first: a lesson can only name a file.",
    "is-a-puzzle": "this is not a lesson, and was kept. Choose another name.",
}
