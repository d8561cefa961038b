"""The texts of `--help` and `--list`, made from the catalog."""

from lang import Voice
from player import catalog
from player.narration import Narrator
from player.request import Request


def usage(voice: Voice, program: str, only: str = "") -> str:
    """Explain the commands, the common options, and the options of one puzzle or of all."""
    lines = [voice("menu.usage", program=program).strip()]
    for name in [only] if only else catalog.NAMES:
        if options := catalog.puzzle(name).options:
            lines.append(f"\n{name}")
        for option in options:
            value, _, meaning = voice(f"{name}.option.{option.name}").partition(" | ")
            lines.append(f"  {f'--{option.name} {value}':<20} {meaning}")
    return "\n".join(lines)


def algorithm_list(voice: Voice, request: Request, *, named: bool = False) -> str:
    """List what `--algo` takes, a line each, name first. With `--new`, the builders too."""
    puzzle = catalog.puzzle(request.puzzle)
    rows = [row for row in puzzle.algorithms if row.flag == "algo" or "new" in request.options]
    suffix = f" ({puzzle.name})" if named else ""
    return "\n".join(
        f"{row.name:<14} {Narrator(voice, puzzle.name, row).title}{suffix}" for row in rows
    )
