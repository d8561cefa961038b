"""How the console asks: a numbered list, a default, and again until the answer can be used."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from commands.printing import has_keyboard
from lang import Voice, words_for
from models.errors import PuzzleError
from models.steps import Returned
from player.narration import explain

MOST_LINES = 8


class GoBack(Exception):  # noqa: N818  # It is a wish, not an error.
    """The user asked for the question before."""


class MenuLine(NamedTuple):
    """A line of a menu: the word that can be typed for it, what it is, and any lines behind it."""

    word: str
    description: str = ""
    inner: Sequence["MenuLine"] = ()


class MenuPage(NamedTuple):
    """A question with its lines. Those that are `unlisted` can be typed, but are not shown."""

    question: str
    lines: Sequence[MenuLine]
    unlisted: Sequence[MenuLine] = ()
    is_files: bool = False  # Only a list of files may be long.


def choose(
    voice: Voice,
    page: MenuPage,
    default: str,
    understand: Callable[[str], Returned],
    is_free: Callable[[str], bool] = lambda _: False,
    *,
    any_word: bool = False,
) -> Returned:
    """Have a line chosen, and give its word to `understand`; or else a text that `is_free`.

    A number is that of a line on show. Any name can be typed at once, wherever its line is.
    """
    shown = [MenuLine("", page.question, page.lines)]  # The lines that were opened, in turn.

    def lines() -> Sequence[MenuLine]:
        every = shown[-1].inner
        if page.is_files or len(every) <= MOST_LINES:
            return every
        more = MenuLine("more", voice("menu.more"), every[MOST_LINES - 1 :])
        return [*every[: MOST_LINES - 1], more]

    def answer(text: str) -> list[Returned]:
        line = _matching(text, lines(), [*page.lines, *page.unlisted])
        if line and line.inner:
            shown.append(line)
            return []
        if not (line or is_free(text)):
            raise PuzzleError("menu.not-offered", text=text, most=len(lines()))
        return [understand(line.word if line else text)]

    while True:
        _show(shown[-1].description, lines())
        try:
            for chosen in until_understood(voice, default, answer, any_word=any_word):
                return chosen
        except GoBack:
            if len(shown) == 1:
                raise
            shown.pop()


def _show(question: str, lines: Sequence[MenuLine]) -> None:
    print("\n" + question)
    width = max((len(line.word) for line in lines), default=0)
    for number, (word, description, _) in enumerate(lines, 1):
        print(f"  {number:>2}  {word:<{width}}  {description}".rstrip())


def _matching(text: str, shown: Sequence[MenuLine], every: list[MenuLine]) -> MenuLine | None:
    """Find the line whose number, word or description was typed."""
    numbered = {str(number): line for number, line in enumerate(shown, 1)}
    for line in every:
        every += line.inner
    for line in (*shown, *every) if text not in numbered else ():
        names = (line.word, line.word.removesuffix(".txt"), line.description)
        if text.lower() in map(str.lower, names):
            return line
    return numbered.get(text)


def until_understood(
    voice: Voice, default: str, understand: Callable[[str], Returned], *, any_word: bool = False
) -> Returned:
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


def pick(voice: Voice, question: str, lines: Sequence[MenuLine]) -> str:
    """Have one line chosen. Enter takes the first."""
    return choose(voice, MenuPage(question, lines), lines[0].word, str)


def ask_text(
    voice: Voice, key: str, default: str, understand: Callable[[str], Returned], **facts: str
) -> Returned:
    """Ask a question that has no lines to choose from."""
    print("\n" + voice(key, **facts))
    return until_understood(voice, default, understand)


def typed_path(text: str) -> str:
    """Read a path from `~`, or as dragging it onto the console writes it: quoted, or escaped."""
    if os.name != "nt" and not os.path.exists(text):
        text = re.sub(r"\\(\W)", r"\1", text)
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
