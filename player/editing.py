"""Changing the open puzzle, and saving it."""

from dataclasses import replace
from pathlib import Path

from models.errors import PuzzleError
from models.phrase import Phrase
from models.settings import ORDER, ORIGIN, VIEW
from models.textfile import write_text
from player.lesson import Lesson, lesson_on, open_lesson
from player.reloading import reread
from player.session import Session
from player.watch import Watch
from puzzles.puzzle import Gesture, Opened, Remark
from puzzles.request import Model


def toggle(session: Session) -> None:
    """Enter or leave edit mode, where the search reruns after each click."""
    if session.editing or not session.lesson.puzzle.edit:
        session.editing = False
    else:
        session.unless_in_play(lambda: _begin(session))


def _begin(session: Session) -> None:
    session.solve()
    if not session.lesson.is_plan:
        request = session.lesson.request
        if request.mode in ("play", "predict"):  # There, a click has another use.
            request = replace(request, mode="step")
        session.editing = True
        session.editing = session.attempt(lambda: lesson_on(request, session.lesson.opened))


def edit(session: Session, gesture: Gesture) -> None:
    """Make the change that a gesture asks for, or say why not."""
    lesson = session.lesson
    assert lesson.puzzle.edit, "only such a puzzle enters edit mode"
    reply = lesson.puzzle.edit(lesson.opened, gesture)
    if isinstance(reply, Remark):
        session.remark = reply
    elif session.attempt(lambda: lesson_on(lesson.request, reply)):
        session.before_edits.append(lesson.opened)


def undo(session: Session) -> None:
    """Take back an edit, or else a step."""
    if not (session.editing and session.before_edits):
        session.playback.step(-1)
    elif session.attempt(lambda: lesson_on(session.lesson.request, session.before_edits[-1])):
        session.before_edits.pop()


def swap(session: Session) -> None:
    """Exchange the start and the end. In edit mode, that is an edit like any other."""
    lesson = session.lesson
    if not (exchange := lesson.opened.puzzle.swap):
        return

    def go() -> None:
        done = session.attempt(
            lambda: lesson_on(lesson.request, exchange(lesson.opened)), again=True
        )
        if done and session.editing:
            session.before_edits.append(lesson.opened)

    session.unless_in_play(go)


def savable(session: Session) -> Opened[Model] | None:
    """Give the puzzle that `save` would write."""
    opened = session.made if session.lesson.is_plan else session.lesson.opened
    return opened if session.lesson.puzzle.write else None


def save(session: Session, path: Path) -> None:
    """Write the puzzle, and follow that file from now on. Ask before calling this."""
    opened, puzzle = savable(session), session.lesson.puzzle
    if opened is None or puzzle.write is None:
        return
    try:
        write_text(path, puzzle.write(opened))
    except PuzzleError as error:
        session.trouble = error
        return
    session.before_edits.clear()
    if puzzle.edit and not session.lesson.is_plan:
        reread(session, lambda: _reopened(session.lesson, path))
    session.watch = Watch(session.lesson.files)
    session.remark = Remark(Phrase("app.saved", file=path.name))


def _reopened(lesson: Lesson, path: Path) -> Lesson:
    """Open a file just saved, with the conventions in force. The old one's reading is dropped."""
    request = replace(lesson.request, source=str(path), options={}, model=None)
    in_file, in_force = (
        lesson.opener.open(request),
        {**lesson.request.options, **lesson.opened.settings},
    )
    lasting = (s.name for s in lesson.opener.settings if s.serves or s in (ORIGIN, ORDER, VIEW))
    options = {
        name: in_force[name]
        for name in lasting
        if in_force.get(name) and in_force[name] != in_file.settings.get(name)
    }
    return open_lesson(replace(request, options=options))
