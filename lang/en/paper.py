"""Exports: pictures, trace tables and worksheets."""

TEXT = {
    "unknown-format": "an export's name must end in .svg, .csv or .html.",
    "is-source": "this is the puzzle's own file, and was kept. Choose another name.",
    "exported": "Exported to {file}.",
    "equal-work": "Every variant takes {most}.",
    "range-of-work": "The variants take from {least} to {most}.",
    "repeats": "Puzzles of this size are few: {repeats:variant repeats|variants repeat} another.",
    "run": "Run",
    "step": "Step",
    "event": "What happens",
    "left-out": "({steps:step is|steps are} left out here.)",
    "name": "Name:",
    "answers": "Answers",
    "task": "Follow the algorithm by hand. Fill in the table, and mark the picture as you go.",
    "solve-these": "Solve these puzzles",
}
