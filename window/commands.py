"""What each named command does. Keys, buttons and menus all go through these names."""

from functools import partial
from math import inf

from player import editing, gestures, reloading
from player.lesson import Lesson
from player.playback import END
from player.session import Action, Session
from window.choices import EXPORTS
from window.dialogs import Dialogs
from window.keyboard import MOVES
from window.middle import BoardsAndPanel

LONG_COMMANDS = ("play", "last", "notable")


def commands_of(
    session: Session, lesson: Lesson | None, dialogs: Dialogs, middle: BoardsAndPanel
) -> dict[str, Action]:
    """Give the commands that work the puzzle and its picture. The window adds its own."""
    commands: dict[str, Action] = {
        "on": session.forward,
        "back": lambda: session.playback.step(-1),
        "into": partial(session.forward, into=True),
        "back-into": lambda: session.playback.step(-1, into=True),
        "play": lambda: session.playback.toggle(),
        "faster": lambda: session.playback.change_speed(+1),
        "slower": lambda: session.playback.change_speed(-1),
        "first": lambda: session.playback.seek(0),
        "last": lambda: session.playback.seek(END),
        "notable": lambda: session.playback.next_notable(),
        "view": session.next_view,
        "language": session.next_language,
        "reload": partial(reloading.reload, session),
        "undo": partial(editing.undo, session),
        "hint": partial(gestures.hint, session),
        "edit": partial(editing.toggle, session),
        **{name: partial(editing.act, session, name) for name in (*editing.ACTIONS, "done")},
        "swap": partial(editing.swap, session),
        "solve": session.solve,
        "open": dialogs.open,
        "type": dialogs.type,
        "save": dialogs.save,
        "export": dialogs.export,
        **{f"export-{kind}": partial(dialogs.export, f".{kind}") for kind in EXPORTS},
        "own-code": dialogs.own_code,
        "zoom-in": partial(middle.zoom, +2),
        "zoom-out": partial(middle.zoom, -2),
        "fit": partial(middle.zoom, -inf),
        **{f"pan-{key}": partial(middle.pan, way) for key, way in MOVES.items()},
        "panel": middle.toggle_panel,
        "append": dialogs.append,
    }
    if lesson:
        commands["on"] = partial(lesson.forward, session)
        commands["back"] = partial(lesson.back, session)
        commands["next-demo"] = partial(lesson.jump, session, +1)
        commands["last-demo"] = partial(lesson.jump, session, -1)
    return commands
