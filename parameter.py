"""What a teacher may tune: conventions, the window, cell size, pens, colours, fonts and speeds."""

# Conventions, where neither the command nor the puzzle's file gives them.
ORIGIN = 1  # Rows and columns count from 1, or from 0 as in a Python list.
SIDE_ORDER = "NESW"  # The order of a cell's neighbours.
VERTEX_ORDER = "file"  # The order of a vertex's neighbours: "file" or "alphabetical".
DFS_STYLE = "path"  # Or "recursive", "mark-on-push" or "mark-on-pop".

# The window, in pixels. It opens at this share of the screen, or fills a small one.
SCREEN_SHARE = 0.85
DESIGN_SIZE = (1024, 768)  # Font sizes below are for this size, and grow with the window.
SMALLEST_WINDOW = (800, 560)
PANEL_SHARE = 0.36  # The part of the width that the pseudocode takes,

# The board. Pens are shares of a cell's side.
LARGEST_CELL = 190
WALL_PEN = 0.07
PATH_PEN = 0.13
TURTLE_SIZE = 0.5

# Colours: the Okabe-Ito set, which suits colour-blind eyes, and pale tints of it.
PAPER = "#ffffff"
BACKGROUND = "#f4f2ec"
BUTTON = "#e3e0d6"
INK = "#1d2430"
GREY = "#5f6672"
PALE_GREY = "#d5d7db"
BLUE = "#0072b2"
SKY = "#56b4e9"
PALE_BLUE = "#cde8f9"
ORANGE = "#e69f00"
PALE_ORANGE = "#fbdf9d"
GREEN = "#009e73"
PALE_GREEN = "#bfe8d9"
RED = "#d55e00"
PALE_RED = "#f8d9c4"
PURPLE = "#cc79a7"
YELLOW = "#f0e442"
PALE_YELLOW = "#faf4ae"
BROWN = "#8a5a2b"  # Mud.
PALE_BROWN = "#e4d0b8"
PALE_PURPLE = "#f2dce9"
TURTLE = GREEN

# Fonts: the first family that the computer has is used. Sizes are in pixels.
FONTS = ("Segoe UI", "Helvetica Neue", "Liberation Sans", "Arial", "DejaVu Sans")
CODE_FONTS = ("Consolas", "Menlo", "Liberation Mono", "DejaVu Sans Mono", "Courier New")
SENTENCE_SIZE = 28
PANEL_SIZE = 20
BUTTON_SIZE = 18
NOTE_SIZE = 16
SMALLEST_TEXT = 8  # Anything smaller is left off the board.

# Time.
SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 20, 60, 300, 3000)  # Steps a second.
FIRST_SPEED = 2
TRACE_SECONDS = 2.4  # The turtle draws the board,
WALK_SECONDS = 1.8  # walks a path or a loop,
STROKE_SECONDS = 0.35  # draws what one line of a program drew,
HOP_SECONDS = 0.12  # and moves to where the algorithm works.
TIMEOUT_SECONDS = 60

# How much a run remembers for stepping back, counting one for a step and one for each mark.
HISTORY = 300_000
