"""The help page: the keys that apply now, in groups."""

import tkinter as tk

import parameter
from player.gestures import has_ends
from player.saving import savable
from player.session import Session
from puzzles.puzzle import PupilCode
from window.system import control_name
from window.theme import Theme


def groups(session: Session, in_lesson: bool = False) -> dict[str, list[str]]:
    """List the lines of each group, by the names of their words under `app.help.`."""
    demo, line, hand = session.demo, session.timeline, session.demo.hand
    row, racing, watching = line.algorithm, len(demo.algorithms) > 1, not hand
    can_look = demo.inspect(row)
    applies: dict[str, dict[str, object]] = {
        "steps": {
            **dict.fromkeys(("on", "back"), watching),
            "into": isinstance(row, PupilCode) and not racing,
            **dict.fromkeys(("play", "faster", "first"), watching),
            "notable": row.notable,
            "demo": in_lesson,
        },
        "hand": {"move": hand and hand.arrows, "hint": hand and hand.hint, "undo": hand},
        "puzzle": {
            "look": can_look and session.click_mode == "inspect",
            "ends": session.click_mode == "inspect" and has_ends(session),
            "answer": session.quiz,
            "solve": session.made,
            "edit": demo.puzzle.edit and (session.made or not demo.is_plan),
            "undo": session.editing,
            "swap": demo.swap,
            "reload": demo.files,
            "save": savable(session),
            "export": True,
        },
        "picture": {
            "view": len(demo.views(row)) > 1,
            "panel": not (racing or session.picture(line).whole),
            **dict.fromkeys(("zoom-in", "pan", "fit"), True),
        },
        "window": dict.fromkeys(("language", "full-screen", "help", "close"), True),
    }
    found = {group: [name for name in names if names[name]] for group, names in applies.items()}
    return {group: names for group, names in found.items() if names}


def help_page(parent: tk.Misc, theme: Theme, session: Session, in_lesson: bool) -> tk.Frame:
    """Make the page, in two columns: what happens on the left, and how it is seen on the right."""
    say, gap, size = session.voice, theme.pixels(8), theme.pixels(parameter.BUTTON_SIZE)
    page = tk.Frame(parent, bg=parameter.PAPER, padx=gap, pady=gap)
    facts = {"language": say.next.habits.name, "control": control_name(parent)}
    rows = [0, 0]

    def write(text: str, side: int, column: int, colour: str = parameter.INK) -> None:
        font = theme.font(size, bold=column == 0)
        label = tk.Label(page, text=text.strip(), font=font, bg=parameter.PAPER, fg=colour)
        label.grid(row=rows[side], column=2 * side + column, sticky="w", padx=gap, pady=gap // 4)

    for group, names in groups(session, in_lesson).items():
        side = int(group in ("picture", "window"))
        if rows[side]:
            write("", side, 0)
            rows[side] += 1
        write(say(f"app.help.{group}").upper(), side, 0, parameter.BLUE)
        for name in names:
            rows[side] += 1
            for column, text in enumerate(say(f"app.help.{name}", **facts).split("|")):
                write(text, side, column)
        rows[side] += 1
    return page
