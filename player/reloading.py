"""Following a demo's files: when one is saved, the demo runs again."""

from collections.abc import Callable

from player.demo import Demo, demo_on
from player.session import Session
from player.watch import Watch


def poll(session: Session) -> None:
    """Reload if a file was saved. A pupil's file leaves the puzzle and its edits alone."""
    changed, demo = session.watch.changed(), session.demo
    if demo.opened.path in changed or (changed and not demo.request.scripts):
        reload(session)
    elif changed:
        reread(session, lambda: demo_on(demo.request, demo.opened))


def reload(session: Session) -> None:
    """Read the files again. If they are wrong, the last good puzzle stays."""
    demo = session.demo
    unedited = session.before_edits[0] if session.before_edits else demo.opened

    def read() -> Demo:
        if not demo.opened.path:
            return demo_on(demo.request, demo.opened)
        opened = demo.opener.open(demo.request)
        swap = unedited.swapped and demo.swap
        return demo_on(demo.request, swap(opened) if swap else opened)

    def go() -> None:
        if reread(session, read) and demo.opened.path:
            session.before_edits.clear()
            session.watch = Watch(session.demo.files)

    (session.unless_lost if demo.opened.path else session.unless_in_play)(go)


def reread(session: Session, make: Callable[[], Demo]) -> bool:
    """Begin a demo from files that were saved, or keep showing what is wrong with them."""
    session.file_trouble = None
    is_good = session.attempt(make, again=True)
    session.file_trouble = session.trouble
    session.guesses_read = False
    return is_good
