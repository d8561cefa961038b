"""Sends a key to whoever is listening: an item being edited, a card, a pupil, or the commands."""

import tkinter as tk
from functools import partial

from player import answers, editing, gestures
from puzzles.puzzle import Gesture
from window import system
from window.host import Host
from window.keys import MODIFIERS, MOVES, command_of
from window.widgets import Event

MOST_TYPED = 100
ENTER = ("return", "kp_enter")
ON_A_CARD = (
    "on",
    "back",
    "next-demo",
    "last-demo",
    "language",
    "full-screen",
    "leave-full-screen",
    "close",
)


def hear_key(window: Host, event: Event) -> None:
    """Act on a key that was pressed in the window."""
    if isinstance(event.widget, tk.Menu) or event.keysym.lower().startswith(MODIFIERS):
        return
    session, hand = window.session, window.session.demo.hand
    held = int(event.state), system.system_of(window.root)
    key, text = system.key_name(event.keysym, *held), system.character(event.char, *held)
    is_typing = session.editing and "type" in session.gestures and not window.page
    if is_typing and _type(window, key, text):
        return
    if window.lesson and window.lesson.card:
        command = command_of(key).replace("play", "on")
        window.run(command if command in ON_A_CARD else "")
    elif not window.page and _answer(window, key, text):
        return
    elif hand and hand.arrows and key in MOVES:
        window.do(partial(gestures.touch, session, Gesture("move", MOVES[key])))
    elif (command := command_of(key)) or not key.startswith(("alt-", "control-")):
        window.run(command)


def _answer(window: Host, key: str, text: str) -> bool:
    """Take a key that is part of an answer or of a move, and tell whether it was."""
    session, key = window.session, key.removeprefix("shift-")
    if not (session.quiz or session.demo.hand) or session.editing or session.over:
        return False
    typed = session.typing.text if session.typing else ""
    if typed and key in ("backspace", "escape"):
        window.do(partial(answers.draft, session, typed[:-1] if key == "backspace" else ""))
    elif text and (typed or answers.begins_answer(session, text)):
        window.do(partial(answers.draft, session, (typed + text)[:MOST_TYPED]))
    elif key in ENTER and (typed or session.quiz):
        window.do(partial(answers.enter, session, typed))
    else:
        return bool(typed) and not command_of(key)
    return True


def _type(window: Host, key: str, text: str) -> bool:
    """Take a key that is meant for the item chosen in edit mode, and tell whether it was."""
    session, so_far = window.session, window.session.typing
    key, typed = key.removeprefix("shift-"), so_far.text if so_far else ""
    if so_far and key in ("backspace", "escape"):
        typed = typed[:-1] if key == "backspace" else ""
    elif (typed + text).strip() and text:
        typed += text
    elif key in (*ENTER, "escape"):
        window.run("done")
        return True
    else:
        return not command_of(key)  # Such as the accent that comes before its letter.
    session.typing = None
    window.do(partial(editing.type_text, session, typed[:MOST_TYPED], so_far))
    if key == "escape":
        window.run("done")
    return True
