"""The window and the player."""

TEXT = {
    "no-tk": (
        "This Python has no Tk, so the steps are shown as text. For a window, install python3-tk "
        "(Linux), or Python from python.org with tcl/tk ticked (Windows, macOS)."
    ),
    "no-display": (
        "There is no display, so the steps are shown as text. For a window, run this on a "
        "desktop, or connect with ssh -X."
    ),
    "play": "Play",
    "pause": "Pause",
    "step": "step {step}",
    "slow": "slow",
    "fast": "fast",
    "seed": "seed {seed}",
    "working": "Working… step {step}. Any key stops it.",
    "saved": "Saved as {file}.",
    "unsaved": "Your edits are not saved, and this would discard them.",
    "keep": "Keep my edits",
    "discard": "Discard them",
    "already-won": "It is solved. Backspace takes a move back.",
    # Modes.
    "mode-step": "Step by step",
    "mode-auto": "Automatic",
    "mode-instant": "Instant",
    "mode-play": "By hand",
    "mode-predict": "Predict the next step",
    "mode-race": "Race another algorithm",
    "doing-inspect": "Watch",
    "doing-play": "By hand",
    "doing-predict": "Predict",
    "doing-edit": "Edit",
    "doing-race": "Race",
    # Menus and buttons.
    "do-open": "Open a file…",
    "do-type": "Type another…",
    "unset": "none",
    "do-reseed": "Again with a new seed",
    "do-reload": "Reload",
    "do-save": "Save…",
    "do-export": "Export this picture (.svg)…",
    "do-export-csv": "Export the trace so far (.csv)…",
    "do-export-html": "Export a worksheet up to this step (.html)…",
    "do-own-code": "A pupil's own code (.py)…",
    "do-edit": "Edit",
    "do-swap": "Swap start and end",
    "do-solve": "Solve",
    "do-hint": "Hint",
    "do-undo": "Undo",
    "do-panel": "Show or hide the panel",
    "do-full-screen": "Full screen",
    # Predicting.
    "right": "Right!",
    "right-too": "Right: that was possible too. Here:",
    "wrong": "Wrong.",
    "score": "Score: {right} out of {answered}",
    "score-name": "Score",
    # Racing.
    "race-with": "Race against: {title}",
    "counter": "{name}: {value}",
    "race-ready": "A race on the same puzzle: at each step, both do the same amount of work.",
    "race-on": "So far, at most {work} each.",
    "race-won": "{first} did less work: {work}, against {other} for {second}.",
    "race-tie": "A tie: {work} on each side.",
    "race-alone": "Only {first} found an answer: {work}, against {other} for {second}.",
    "race-neither": "Neither found an answer: {work} for {first}, and {other} for {second}.",
    "keys": """
Right, Space, Page Down | one step on
Left, Page Up           | one step back
P, Enter                | play or pause
+ and -                 | faster, slower
Home, End               | first step, last step
N                       | on to the next dead end, backtrack or solution
Click                   | look at a cell, a vertex or a square
G                       | another picture (maze or graph)
C                       | show or hide the panel
L                       | {language}
F, Escape               | full screen, and back
R                       | reload the file
E, S                    | edit a maze; swap its start and end
O                       | solve the new puzzle
Arrows, Backspace, I    | by hand: move, undo, hint
Ctrl+S, X               | save the puzzle; export this step
H, F1                   | this help
Q                       | close the window
""",
}
