"""Which key does what."""

from models.cells import EAST, NORTH, SOUTH, WEST

MOVES = {"up": NORTH, "right": EAST, "down": SOUTH, "left": WEST}
_KEYS = {
    "on": "right space next",
    "back": "left prior",
    "into": "down",
    "back-into": "up",
    "play": "p return kp_enter",
    "faster": "plus kp_add equal",
    "slower": "minus kp_subtract",
    "first": "home",
    "last": "end",
    "notable": "n",
    "next-demo": "d b period",  # The last two come from a clicker's "blank screen" button.
    "last-demo": "shift-d",
    "view": "g",
    "language": "l",
    "full-screen": "f",
    "leave-full-screen": "escape",
    "reload": "r",
    "help": "h f1 question",
    "close": "q",
    "undo": "backspace control-z",
    "nothing": "control-shift-z",  # Elsewhere it means redo, so it must not undo.
    "panel": "c",
    "hint": "i",
    "edit": "e",
    "remove": "delete kp_delete",
    "swap": "s",
    "solve": "o",
    "save": "control-s",
    "export": "x",
    "zoom-in": "z control-plus control-equal control-kp_add",
    "zoom-out": "shift-z control-minus control-kp_subtract",
    "fit": "a",
    **{f"pan-{key}": f"shift-{key}" for key in MOVES},
}
COMMANDS = {key: command for command, keys in _KEYS.items() for key in keys.split()}
"""Tk's name for a key, in lower case, and the command that it runs."""

MODIFIERS = ("shift", "control", "alt", "meta", "super", "caps", "num", "iso", "win")


def command_of(key: str) -> str:
    """Give a key's command, or "". Shift mostly changes nothing: some keyboards need it for +."""
    return COMMANDS.get(key) or COMMANDS.get(key.replace("shift-", ""), "")
