"""How the console asks: a numbered list, a default, and again until the answer can be used."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from commands.printing import has_keyboard
from lang import Voice, words_for
from models.errors import PuzzleError
from models.steps import Answer
from player.narration import explain


class GoBack(Exception):  # noqa: N818  # It is a wish, not an error.
    """The user asked for the question before."""


class MenuLine(NamedTuple):
    """A numbered line of a menu: the word that can be typed for it, and what it is."""

    word: str
    description: str = ""


def show_menu(question: str, lines: list[MenuLine]) -> None:
    """Print a question, and its lines with their numbers."""
    print("\n" + question)
    width = max((len(line.word) for line in lines), default=0)
    for number, (word, description) in enumerate(lines, 1):
        print(f"  {number:>2}  {word:<{width}}  {description}".rstrip())


def until_understood(
    voice: Voice, default: str, understand: Callable[[str], Answer], *, any_word: bool = False
) -> Answer:
    """Ask until the answer can be used. EOFError means "leave"; with `any_word`, q is a word."""
    while True:
        text = input(f"[{default}] > ").strip() or default
        if text.lower() in words_for("quit") and not any_word:
            raise EOFError
        if text.lower() in words_for("back") and not any_word:
            raise GoBack
        try:
            return understand(text)
        except PuzzleError as error:
            print("\n".join(explain(error, voice)))


def pick(voice: Voice, question: str, lines: list[MenuLine]) -> str:
    """Have one line chosen. Enter takes the first."""
    show_menu(question, lines)
    return until_understood(voice, lines[0].word, partial(chosen, lines=lines))


def matching(text: str, lines: list[MenuLine]) -> str | None:
    """Find the line whose number, word or description was typed."""
    for number, line in enumerate(lines, 1):
        names = (str(number), line.word, line.word.removesuffix(".txt"), line.description)
        if text.lower() in map(str.lower, names):
            return line.word
    return None


def chosen(text: str, lines: list[MenuLine]) -> str:
    """Find the line that was typed, where nothing else will do."""
    if word := matching(text, lines):
        return word
    raise PuzzleError("menu.not-offered", text=text, most=len(lines))


def typed_path(text: str) -> str:
    """Read a path as people give it: in quotes when dragged onto the console, or from `~`."""
    return os.path.expanduser(text.strip("\"'"))


def agrees(question: str, voice: Voice) -> bool:
    """Ask a question to which only a typed yes is a yes."""
    with suppress(EOFError):
        return input(f"{question} {voice('menu.yes-or-no')} ").strip().lower() in words_for("yes")
    print()
    return False


def drop_typed_keys() -> None:
    """Forget what was typed while a window was open: it answers no question here."""
    if not has_keyboard():
        return
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        # An editor's console is no terminal, and fails in its own way.
        with suppress(Exception):
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
