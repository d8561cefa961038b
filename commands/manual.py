"""The texts of `--help` and `--list`."""

from dataclasses import replace

import puzzles
from lang import LANGUAGES, Voice
from player.narration import Narrator
from puzzles.request import Request


def usage(voice: Voice, program: str, only: str = "") -> str:
    """Explain the commands, the common options, and the options of one puzzle or of all."""
    if only == "mark":
        from models.program.judges.tasks import TASKS

        tasks = "\n".join(f"  {name:<11} {voice(f'mark.task.{name}')}" for name in TASKS)
        return voice("mark.usage", program=program, tasks=tasks, languages="|".join(LANGUAGES))
    lines = [voice("menu.usage", program=program, languages="|".join(LANGUAGES)).strip()]
    for name in [only] if only in puzzles.FOLDERS else puzzles.FOLDERS:
        if options := puzzles.opener(name).settings:
            lines.append(f"\n{name}")
        for option in options:
            value, _, meaning = voice.setting(name, f"option.{option.name}").partition(" | ")
            lines.append(f"  {f'--{option.name} {value}':<20} {meaning}")
    return "\n".join(lines)


def algorithm_list(voice: Voice, request: Request) -> str:
    """List what `--algo` takes, a line each, name first. With a size, every maker too."""
    if not request.puzzle:
        lists = {
            name: algorithm_list(voice, replace(request, puzzle=name)) for name in puzzles.NAMES
        }
        return "\n".join(f"{line} ({name})" for name in lists for line in lists[name].split("\n"))
    opener = puzzles.opener(request.puzzle)
    has_size = any(each.shorthand and each.name in request.options for each in opener.settings)
    with_makers = has_size or (opener.plan and opener.plan.flag == "algo")
    rows = [*opener.puzzle.algorithms, *(opener.makers if with_makers else ())]
    return "\n".join(f"{row.name:<14} {Narrator(voice, request.puzzle, row).title}" for row in rows)
