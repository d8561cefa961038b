"""What each named command does. Keys, buttons and menus all go through these names."""

from functools import partial
from math import inf

from models.cells import Cell
from player import editing, gestures, reloading
from player.playback import END
from window.choices import EXPORTS, file_choices
from window.help import help_page
from window.host import Host
from window.keys import MOVES
from window.widgets import Action

LONG_COMMANDS = ("play", "last", "notable")


def commands_of(window: Host) -> dict[str, Action]:
    """Give every command of a window."""
    session, dialogs = window.session, window.dialogs

    def zoom(notches: float) -> None:
        for board in window.middle.boards:
            board.zoom(notches)

    def pan(way: Cell) -> None:
        for board in window.middle.boards:
            board.pan(way)

    def list_files() -> None:
        from window.file_list import file_list

        files = file_choices(session, session.demo.opener.files())
        window.lay_over(file_list(window.root, window.theme, files, window.do))

    def toggle_help() -> None:
        if not window.page:
            window.lay_over(help_page(window.root, window.theme, session, bool(window.lesson)))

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
        "files": list_files,
        "open": dialogs.open,
        "type": dialogs.type,
        "save": dialogs.save,
        "export": dialogs.export,
        **{f"export-{kind}": partial(dialogs.export, f".{kind}") for kind in EXPORTS},
        "own-code": dialogs.own_code,
        "zoom-in": partial(zoom, +2),
        "zoom-out": partial(zoom, -2),
        "fit": partial(zoom, -inf),
        **{f"pan-{key}": partial(pan, way) for key, way in MOVES.items()},
        "panel": lambda: window.middle.toggle_panel(),
        "help": toggle_help,
        "full-screen": window.screen.toggle,
        "leave-full-screen": window.screen.leave,
        "close": lambda: session.unless_lost(window.close),
        "append": dialogs.append,
    }
    if lesson := window.lesson:
        commands["on"] = partial(lesson.forward, session)
        commands["back"] = partial(lesson.back, session)
        commands["next-demo"] = partial(lesson.jump, session, +1)
        commands["last-demo"] = partial(lesson.jump, session, -1)
    return commands
