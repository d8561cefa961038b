"""A list of files that scrolls, for when there are too many for a menu."""

import tkinter as tk
from collections.abc import Sequence
from tkinter import ttk

from window.choices import Choice
from window.theme import Theme
from window.widgets import Do

ROWS = 15


def file_list(parent: tk.Misc, theme: Theme, choices: Sequence[Choice], do: Do) -> tk.Frame:
    """Make the list. A click or Enter opens a file, and Escape puts the list away."""
    page = tk.Frame(parent)
    lines = ttk.Treeview(page, name="lines", show="tree", height=ROWS, selectmode="browse")
    bar = ttk.Scrollbar(page, command=lines.yview)
    lines.configure(yscrollcommand=bar.set)
    lines.column("#0", width=theme.pixels(520))
    for number, choice in enumerate(choices):
        lines.insert("", "end", str(number), text=choice.words)
    lines.selection_set("0")
    lines.focus("0")

    def choose(line: str) -> None:
        do(choices[int(line)].action if line else None)

    lines.bindtags((str(lines), "Treeview"))  # Its keys are not the window's.
    lines.bind("<ButtonRelease-1>", lambda event: choose(lines.identify_row(event.y)))
    lines.bind("<Return>", lambda _: choose(lines.focus()))
    lines.bind("<Escape>", lambda _: do(None))
    bar.pack(side="right", fill="y")
    lines.pack()
    lines.focus_set()
    return page
