"""What a key means: a letter for an item being edited, part of an answer, a move, or a command."""

import tkinter as tk
from functools import partial

from models.cells import EAST, NORTH, SOUTH, WEST
from player import answers, editing, gestures
from player.session import Action, Session
from puzzles.puzzle import Gesture
from window import system
from window.widgets import Event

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
    "escape": "escape",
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
MOST_TYPED = 100
ENTER = ("return", "kp_enter")
ON_A_CARD = ("on", "back", "next-demo", "last-demo", "language", "full-screen", "escape", "close")

Meaning = str | Action | None
"""The name of a command, or something to do; or None for a key that is not meant for us."""


def meaning_of(event: Event, session: Session, *, on_card: bool, on_page: bool) -> Meaning:
    """Read a key. A lesson's card or a page, such as the help, may be covering the board."""
    if isinstance(event.widget, tk.Menu | str) or event.keysym.lower().startswith(MODIFIERS):
        return None
    held = int(event.state), system.system_of(event.widget)
    key, text = system.key_name(event.keysym, *held), system.character(event.char, *held)
    # Shift mostly changes nothing: some keyboards need it for +.
    command = COMMANDS.get(key) or COMMANDS.get(key.replace("shift-", ""), "")
    hand = session.demo.hand
    if session.editing and "type" in session.gestures and not on_page:
        return _naming(session, key.removeprefix("shift-"), text) or command or None
    if on_card:
        command = command.replace("play", "on")
        return command if command in ON_A_CARD else ""
    if (session.quiz or hand) and not (session.editing or session.over or on_page):
        if action := _answering(session, key.removeprefix("shift-"), text):
            return action
        if session.typing and not command:  # Such as the accent that comes before its letter.
            return None
    if hand and hand.arrows and key in MOVES:
        return partial(gestures.touch, session, Gesture("move", MOVES[key]))
    return command if command or not key.startswith(("alt-", "control-")) else None


def _answering(session: Session, key: str, text: str) -> Action | None:
    """Take a key that is part of an answer or of a move."""
    typed = session.typing.text if session.typing else ""
    if typed and key in ("backspace", "escape"):
        return partial(answers.draft, session, typed[:-1] if key == "backspace" else "")
    if text and (typed or answers.begins_answer(session, text)):
        return partial(answers.draft, session, (typed + text)[:MOST_TYPED])
    if key in ENTER and (typed or session.quiz):
        return partial(answers.enter, session, typed)
    return None


def _naming(session: Session, key: str, text: str) -> Meaning:
    """Take a key that is meant for the item chosen in edit mode."""
    so_far = session.typing
    typed = so_far.text if so_far else ""
    if so_far and key in ("backspace", "escape"):
        typed = typed[:-1] if key == "backspace" else ""
    elif (typed + text).strip() and text:
        typed += text
    else:
        return "done" if key in (*ENTER, "escape") else None

    def retype() -> None:
        editing.type_text(session, typed[:MOST_TYPED], so_far)
        if key == "escape":
            session.typing = None
            editing.act(session, "done")

    session.typing = None  # Or a text that was refused would stop its own correction.
    return retype
