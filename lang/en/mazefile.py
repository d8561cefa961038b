"""How a maze file was read, or why it was not."""

TEXT = {
    "read-blocks": "Blocks, {rows} rows of {columns}, from {start} to {end}",
    "read-thin": "Thin walls, {rows} rows of {columns}, from {start} to {end}",
    "no-grid": "no maze was found in this file.",
    "unfinished": "the walls stop here, before the maze is closed.",
    "unknown-character": '"{letter}" has no meaning at this place in a maze.',
    "no-mark": "there is no {letter}. Mark the start with B and the end with E.",
    "two-marks": "this is a second {letter}.",
    "not-floor": "{cell} is in a wall or outside the maze.",
}
