"""What the commands and the keyboard need of the window that they work."""

import tkinter as tk
from typing import Protocol

from player.lesson import Lesson
from player.session import Session
from window.dialogs import Dialogs
from window.middle import BoardsAndPanel
from window.system import Monitor
from window.theme import Theme
from window.widgets import Action


class Host(Protocol):
    """The parts of a `Window`, which explains each."""

    root: tk.Tk
    session: Session
    lesson: Lesson | None
    theme: Theme
    dialogs: Dialogs
    screen: Monitor
    middle: BoardsAndPanel
    page: tk.Frame | None

    def do(self, action: Action | None = None) -> None:
        """Act, and have the result shown."""

    def run(self, command: str) -> None:
        """Carry out a named command."""

    def lay_over(self, page: tk.Frame) -> None:
        """Show a page in the middle."""

    def close(self) -> None:
        """Take the window away."""
