"""Saving a puzzle, and any other writing from a screen: nothing is lost without a yes."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from models.errors import PuzzleError, blaming
from models.phrase import Phrase
from models.settings import ORDER, ORIGIN, VIEW
from models.textfile import read_text
from models.writing import encoded, would_replace, write_bytes
from player.demo import Demo, open_demo
from player.reloading import reread
from player.session import Action, Prompt, Session
from player.watch import Watch
from puzzles.puzzle import Opened, Puzzle, Remark
from puzzles.request import Model

OTHER_FORMATS = (
    *(".dot", ".gv", ".graphml", ".gml", ".gexf", ".tgf", ".net", ".edgelist", ".map", ".lay"),
    *(".csv", ".tsv", ".xls", ".xlsx", ".ods", ".json", ".xml", ".yaml", ".yml", ".py", ".ipynb"),
    *(".html", ".htm", ".svg", ".png", ".gif", ".jpg", ".jpeg", ".pdf", ".tex", ".zip"),
    *(".doc", ".docx", ".odt", ".rtf"),
)
"""Endings that promise something else than our plain text."""

MOST_NAMED = 6  # Of the words that saving would lose.


def check_ending(path: Path, puzzle: Puzzle[Model]) -> None:
    """Refuse a name that promises a format which we do not write for this puzzle."""
    ending = path.suffix.lower()
    if ending in OTHER_FORMATS and ending not in puzzle.endings:
        with blaming(path):
            raise PuzzleError("error.other-format", ending=ending, ours=(".txt", *puzzle.endings))


def savable(session: Session) -> Opened[Model] | None:
    """Give the puzzle that `save` would write."""
    opened = session.made if session.demo.is_plan else session.demo.opened
    return opened if session.demo.puzzle.write else None


def save(session: Session, path: Path, elsewhere: Action) -> None:
    """Write the puzzle, and follow that file from now on. `elsewhere` asks for another name."""
    opened, puzzle = savable(session), session.demo.puzzle
    if opened is None or puzzle.write is None:
        return

    def follow() -> None:
        session.before_edits.clear()
        if puzzle.edit and not session.demo.is_plan:
            reread(session, lambda: _reopened(session.demo, path))
        session.watch = Watch(session.demo.files)
        session.remark = Remark(Phrase("app.saved", file=path.name))

    with session.showing_trouble():
        check_ending(path, puzzle)
        data = encoded(puzzle.write(replace(opened, path=path)))
        write(session, path, data, follow, elsewhere)


def write(session: Session, path: Path, data: bytes, then: Action, elsewhere: Action) -> None:
    """Write a file and go on; or if one would be replaced, ask first."""

    def go() -> None:
        with session.showing_trouble():
            write_bytes(path, data)
            then()

    if would_replace(path, data):
        question = _warning(session, path) or Phrase("menu.overwrite", file=path.name)
        session.prompt = Prompt(question, {"app.save-elsewhere": elsewhere, "app.replace": go})
    else:
        go()


def _warning(session: Session, path: Path) -> Phrase | None:
    """Say what the puzzle's own file holds that saving over it would lose."""
    demo, write_text = session.demo, session.demo.puzzle.write
    own = demo.opened.path
    if not (write_text and own and own.exists() and path.exists() and path.samefile(own)):
        return None
    if session.file_trouble or session.watch.is_stale(own):
        return Phrase("app.changed-on-disk", file=path.name)
    unedited = session.before_edits[0] if session.before_edits else demo.opened
    words = partial(re.findall, r"\w+")
    held, kept = words(read_text(own)), words(write_text(unedited))
    known = set(kept)
    if lost := list(dict.fromkeys(word for word in held if word not in known)):
        named = lost[:MOST_NAMED] + ["…"] * (len(lost) > MOST_NAMED)
        return Phrase("app.would-lose", file=path.name, words=named)
    return None if held == kept else Phrase("app.other-syntax", file=path.name)


def _reopened(demo: Demo, path: Path) -> Demo:
    """Open a file just saved, with the conventions in force. The old one's reading is dropped."""
    request = replace(demo.request, source=str(path), options={}, model=None)
    in_file = demo.opener.open(request)
    in_force = {**demo.request.options, **demo.opened.settings}
    lasting = (s.name for s in demo.opener.settings if s.serves or s in (ORIGIN, ORDER, VIEW))
    options = {
        name: in_force[name]
        for name in lasting
        if in_force.get(name) and in_force[name] != in_file.settings.get(name)
    }
    return open_demo(replace(request, options=options))
