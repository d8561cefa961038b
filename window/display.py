"""Gets a Tk window from this computer, or says why there is none."""

import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from models.errors import PuzzleError

if TYPE_CHECKING:
    import tkinter


def open_root() -> "tkinter.Tk":
    """Make the main window. The error says how to get Tk or a display."""
    try:
        import tkinter
        import turtle  # noqa: F401  # Some systems ship Tk without it.
    except ImportError:
        raise PuzzleError("app.no-tk") from None
    if sys.platform == "win32":
        import ctypes

        with suppress(AttributeError, OSError):  # Or Windows blurs the whole window.
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
    try:
        return tkinter.Tk(className="TurtlePuzzles")
    except tkinter.TclError as error:
        cause = str(error).strip().partition("\n")[0]
        if cause.startswith(("no display name", "couldn't connect to display")):
            raise PuzzleError("app.no-display") from None
        raise PuzzleError("app.broken-tk", cause=cause) from None
