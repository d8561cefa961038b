"""Reads and extends a lesson file: cards of text, answers to reveal, and demos."""

import os
import re
import shlex
import textwrap
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import puzzles
from commands.grammar import OTHER_COMMANDS, demo_request, split_words
from lang import LANGUAGES, Voice
from models.errors import PuzzleError, at_line, blaming
from models.phrase import Phrase
from models.rows import Row
from models.textfile import plain_signs, read_text
from models.writing import encoded, write_bytes
from player.lesson import Card, DemoLine
from player.session import Session
from puzzles.puzzle import Remark
from puzzles.request import Request
from puzzles.samples import FOLDERS, HOME

MOST_LINES = 2000
MOST_ON_A_CARD = 900  # Letters. More could not be read from the back row.
NO_WINDOW = ("json", "text", "export", "key", "save", "count", "list", "help", "copy-samples")

# Any spelling of Python, such as `$ py -3` or `C:\Python\python.exe`, and then our file.
_PYTHON = r"""(?:"[^"]*\.exe"|(?:\S*[/\\])?py(?:thon|py)?[\d.]*w?(?:\.exe)?)"""
_MAIN = r"""(?:"[^"]*main\.py"|'[^']*main\.py'|\S*main\.py)"""
_PROGRAM = rf"(?:\$\s*)?(?:{_PYTHON}\s+(?:-\S+\s+)*{_MAIN}|turtle-puzzles)(?:\s+|$)"


def read_lesson(path: Path) -> list[Card | DemoLine]:
    """Give all that a clicker goes through. A card comes once more for each of its answers."""
    parts: list[Card | DemoLine] = []
    lines = textwrap.dedent(read_text(path).expandtabs(4)).split("\n")
    with blaming(path):
        if len(lines) > MOST_LINES:
            raise PuzzleError("lesson.too-long", most=MOST_LINES)
        card = asked = Card()
        for row in map(Row, range(1, len(lines) + 1), lines):
            text, is_open = row.text.strip(), bool(parts) and parts[-1] is card
            if (command := _command_in(text)) is not None:
                parts.append(DemoLine(row.place(), command, _request(command, row, path.parent)))
            elif re.match("--[a-z]", text) and parts and isinstance(parts[-1], DemoLine):
                raise PuzzleError("lesson.cut-demo", row.place())
            elif text.startswith("=") and text.strip("= "):  # It answers the last card.
                card = asked._replace(answers=(*asked.answers, text[1:].strip()))
                parts.append(asked := card)
            elif text.strip("="):
                above = card.text if is_open and not card.answers else ()
                card = asked = Card((*above, row.text.rstrip()))
                parts[len(parts) - bool(above) :] = [card]
            elif not text and is_open and _is_within_code(card, lines[row.line :]):
                parts[-1] = card = asked = Card((*card.text, "  "))
            elif not text:
                card = Card()
            if sum(map(len, card.text + card.answers)) > MOST_ON_A_CARD:
                raise PuzzleError("lesson.full-card", row.place(), most=MOST_ON_A_CARD)
    return parts


def _is_within_code(card: Card, below: list[str]) -> bool:
    """Tell whether an empty line stands between two indented ones."""
    around = (*card.text[-1:], next((line for line in below if line.strip()), ""))
    is_code = all(line.startswith("  ") for line in around)
    return is_code and not card.answers and _command_in(around[-1].strip()) is None


def line_for(request: Request, seeded: bool, folder: Path) -> str:
    """Write a request as a demo, with its files named from the lesson's folder if they can be."""

    def near(name: str | None) -> str | None:
        if not name or not os.path.isfile(name):
            return name
        whole = Path(name).resolve()
        roots = (root for root in (folder.resolve(), HOME) if whole.is_relative_to(root))
        return next((whole.relative_to(root) for root in roots), whole).as_posix()

    source, algo, vs = map(near, (request.source, request.algo, request.vs))
    return replace(request, source=source, algo=algo, vs=vs, output="window").command(
        ">", seeded, "posix"
    )


def append_demo(session: Session, path: Path) -> None:
    """Add what is on screen to the end of a lesson file, or begin one with it."""
    demo = session.demo
    if session.unsaved or demo.request.model is not None:
        raise PuzzleError("lesson.save-first")
    request = replace(demo.request, lang=session.voice.language)
    if any(each.name == "view" for each in demo.opener.settings):
        is_usual = session.picture(session.timeline) == demo.views(session.timeline.algorithm)[0]
        request = request.with_option(
            "view", None if is_usual else session.picture(session.timeline).name
        )
    old = read_text(path).rstrip("\n") + "\n" if path.exists() and path.stat().st_size else ""
    if old and not _may_be_a_lesson(path):
        with blaming(path):
            raise PuzzleError("lesson.is-a-puzzle")
    write_bytes(path, encoded(f"{old}{line_for(request, demo.chance, path.parent)}\n"))
    session.remark = Remark(Phrase("lesson.added", file=path.name))


def _may_be_a_lesson(path: Path) -> bool:
    """Tell a lesson, even one with only cards so far, from a program or a puzzle's file."""
    if any(isinstance(part, DemoLine) for part in read_lesson(path)):
        return True
    for name in puzzles.NAMES:
        with suppress(PuzzleError):
            puzzles.opener(name).open(Request(name, str(path), output="json"))
            return False
    return path.suffix.lower() == ".txt"


def _command_in(text: str) -> str | None:
    """Give the words of a demo. Our "repeat" line is one too, and Python's `>>>` is not."""
    for language in LANGUAGES:
        text = text.removeprefix(plain_signs(Voice(language)("menu.repeat", command="")))
    found = re.match(rf">(?!>>)\s*(?:{_PROGRAM})?|{_PROGRAM}", text, re.IGNORECASE)
    return text[found.end() :] if found else None


def _request(command: str, row: Row, folder: Path) -> Request:
    command = re.sub("[\u201c\u201d]|« ?| ?»", '"', command)  # As a word processor types them.
    reader = shlex.shlex(command.replace('\\"', '"\'"\'"'), posix=True)
    reader.whitespace_split, reader.commenters, reader.escape = True, "", ""  # For C:\ paths.
    with at_line(row.place()):
        try:
            plain, flags = split_words(list(reader))
        except ValueError:
            raise PuzzleError("lesson.open-quote") from None
        if not plain:
            raise PuzzleError("lesson.no-puzzle")
        refused = [f"--{flag}" for flag in flags if flag in NO_WINDOW]
        for word in refused + [name for name in OTHER_COMMANDS if name == plain[0].lower()]:
            raise PuzzleError("lesson.no-window", word=word)
        for flag in ("algo", "vs"):
            if name := flags.get(flag):
                flags[flag] = _placed(name, folder)
        return demo_request([plain[0], *(_placed(word, folder) for word in plain[1:])], flags)


def _placed(word: str, folder: Path) -> str:
    """Find a file from the lesson's folder, or else among ours. A size or a name stays as it is."""
    name = os.path.expanduser(word.replace("\\", "/"))
    if os.path.isfile(folder / name):
        return str(folder / name)
    if name.partition("/")[0] in FOLDERS and os.path.isfile(HOME / name):
        return str(HOME / name)
    is_path = re.search(r"\.[a-zA-Z]{1,5}$", name) or os.path.isfile(name)
    return str(folder / name) if is_path and "://" not in name else word
