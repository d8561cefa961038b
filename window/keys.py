"""Which key does what, and the help page that lists them."""

import tkinter as tk

import parameter
from lang import Voice
from models.cells import EAST, NORTH, SOUTH, WEST
from window.theme import Theme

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
    "view": "g",
    "language": "l",
    "full-screen": "f",
    "leave-full-screen": "escape",
    "reload": "r",
    "help": "h f1 question",
    "close": "q",
    "undo": "backspace control-z",
    "panel": "c",
    "hint": "i",
    "edit": "e",
    "swap": "s",
    "solve": "o",
    "save": "control-s",
    "export": "x",
}
COMMANDS = {key: command for command, keys in _KEYS.items() for key in keys.split()}
"""Tk's name for a key, in lower case, and the command that it runs."""

MOVES = {"up": NORTH, "right": EAST, "down": SOUTH, "left": WEST}
MODIFIERS = ("shift", "control", "alt", "meta", "super", "caps", "num", "iso")


def help_page(parent: tk.Misc, theme: Theme, say: Voice) -> tk.Frame:
    """Make the list of keys, laid over the window."""
    page = tk.Frame(parent, bg=parameter.PAPER, padx=theme.pixels(24), pady=theme.pixels(14))
    page.configure(highlightthickness=2, highlightbackground=parameter.INK)
    size = theme.pixels(parameter.PANEL_SIZE)
    for row, line in enumerate(say("app.keys", language=say.next.habits.name).strip().split("\n")):
        for column, text in enumerate(line.split("|")):
            font = theme.font(size, bold=column == 0)
            label = tk.Label(page, text=text.strip(), font=font, bg=parameter.PAPER)
            label.configure(fg=parameter.INK)
            label.grid(row=row, column=column, sticky="w", padx=theme.pixels(10))
    page.place(relx=0.5, rely=0.5, anchor="center")
    return page
