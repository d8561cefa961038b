"""Following a lesson's files: when one is saved, the lesson runs again."""

from collections.abc import Callable

from player.lesson import Lesson, lesson_on
from player.session import Session


def poll(session: Session) -> None:
    """Reload if a file was saved. A pupil's file leaves the puzzle and its edits alone."""
    changed, lesson = session.watch.changed(), session.lesson
    if lesson.opened.path in changed or (changed and lesson.opener.runs_source):
        reload(session)
    elif changed:
        reread(session, lambda: lesson_on(lesson.request, lesson.opened))


def reload(session: Session) -> None:
    """Read the files again. If they are wrong, the last good puzzle stays."""
    lesson = session.lesson
    unedited = session.before_edits[0] if session.before_edits else lesson.opened

    def read() -> Lesson:
        if not lesson.opened.path:
            return lesson_on(lesson.request, lesson.opened)
        opened = lesson.opener.open(lesson.request)
        swap = unedited.swapped and opened.puzzle.swap
        return lesson_on(lesson.request, swap(opened) if swap else opened)

    def go() -> None:
        if reread(session, read) and lesson.opened.path:
            session.before_edits.clear()

    (session.unless_lost if lesson.opened.path else session.unless_in_play)(go)


def reread(session: Session, make: Callable[[], Lesson]) -> bool:
    """Begin a lesson from files that were saved, or keep showing what is wrong with them."""
    session.file_trouble = None
    is_good = session.attempt(make, again=True)
    session.file_trouble = session.trouble
    session.guesses_read = False
    return is_good
