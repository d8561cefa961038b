"""Asks for what a program's `input()` is waiting for, once the class has reached that line."""

import tkinter as tk
from functools import partial

from player.demo import open_demo
from player.session import Session


def ask_for_input(root: tk.Tk, session: Session) -> None:
    """Ask if this step waits, and run the program again with that answer, as far as this step."""
    if "asks" not in session.timeline.step.facts:
        return
    from tkinter.simpledialog import askstring

    from puzzles.program.keyboard import with_answer

    demo, index = session.demo, session.timeline.index
    text = askstring(demo.opened.name, session.timeline.step.facts["asks"], parent=root)
    if text is None or session.demo is not demo:
        return
    root.focus_force()
    if session.attempt(partial(open_demo, with_answer(demo.request, text))):
        if demo.request.mode != "instant":
            session.playback.seek(index)
        session.playback.playing = demo.request.mode == "auto"
