"""What may be typed at the console, for each meaning."""

TEXT = {
    "yes": "y yes",
    "quit": "q quit exit",
    "back": "b back < undo",
    "first": "h",
    "last": "e last",
    "notable": "n",
    "board": "v board",
    "hint": "? hint",
    "north": "n north up top",
    "east": "e east right",
    "south": "s south down bottom",
    "west": "w west left",
}
