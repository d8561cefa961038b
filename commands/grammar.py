"""The command line: one table of commands and options, read once into a typed request.

It is our own, so that mistakes are explained in either language.
"""

import math
import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any

import puzzles
from lang import LANGUAGES, system_language
from models.errors import PuzzleError
from models.settings import STYLE, Setting
from puzzles.request import ASKED, MODES, Delivery, Marking, Request, Teaching
from puzzles.samples import or_shipped
from puzzles.typed import one_of, unknown, whole_number

MOST_PUZZLES = 1000
Flags = Mapping[str, str | None]


def file_to_write(text: str) -> Path:
    """Read the name of a file to write."""
    path = _path(text)
    if text.endswith(("/", os.sep)) or text == "-" or os.path.isdir(path):
        raise PuzzleError("error.needs-file-name", text=text)
    return path


def _path(text: str) -> Path:
    """Read a path. No shell expands `~` after `=`, or on Windows."""
    return Path(os.path.expanduser(text))


def _seed(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,30}", text.strip()):
        raise PuzzleError("error.seed", text=text)
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = 0
    if not 0 < seconds < math.inf:
        raise PuzzleError("error.timeout", text=text)
    return seconds


def _task(text: str) -> str:
    from models.program.judges.tasks import TASKS

    return one_of(text, TASKS, "value", option="task")


OPTIONS: dict[str, Callable[[str], object] | None] = {
    "algo": or_shipped,
    "vs": or_shipped,
    "mode": partial(one_of, choices=MODES, what="value", option="mode"),
    "ask": partial(one_of, choices=ASKED, what="value", option="ask"),
    "call": str.strip,
    "task": _task,
    "on": or_shipped,
    **dict.fromkeys(("like", "feedback", "watch"), str),
    "any-order": None,
    "seed": _seed,
    "lang": partial(one_of, choices=LANGUAGES, what="value", option="lang"),
    "timeout": _seconds,
    "count": partial(whole_number, name="--count", least=1, most=MOST_PUZZLES),
    "save": file_to_write,
    "export": file_to_write,
    "key": file_to_write,
    "title": str,
    "instructions": str,
    "interactive": None,
    **dict.fromkeys(("bare", "text", "json", "force", "list", "copy-samples", "help")),
}
"""How each option's value is read, or None for a switch. It fills the field of its name."""

EVERYWHERE = ("seed", "lang", "timeout", "help")
OF_A_DEMO = (
    *("algo", "vs", "mode", "call", "task", "text", "json", "force", "list", "copy-samples"),
    *("count", "save", "export", "key", "title", "instructions", "bare", "ask", "interactive"),
)
COMMANDS = {
    "": ("list", "text", "copy-samples"),  # The menu.
    **dict.fromkeys(puzzles.FOLDERS, OF_A_DEMO),
    "mark": (
        *("task", "like", "any-order", "call", "on"),
        *("export", "feedback", "watch", "text", "json", "force"),
    ),
    "lesson": ("text", "json", "force", "export", "interactive", "title"),
}
"""The options of each command, besides those that go everywhere and its settings."""

OTHER_COMMANDS = ("mark", "lesson")
NEEDS = dict.fromkeys(("key", "title", "instructions", "bare", "interactive"), "export")
OF_OWN_PUZZLE = ("from", "to", "as")  # For `mark`, they need `--on`.


def language_of(words: Sequence[str]) -> str:
    """Find the language first, so that any other mistake is explained in it."""
    found = re.search(r"(?:^|\0)--lang[=\0](\w+)", "\0".join(words))
    return found[1].lower() if found and found[1].lower() in LANGUAGES else system_language()


def parse(words: Sequence[str]) -> Request | Marking | Teaching:
    """Turn the words after the program's name into what they ask for."""
    plain, flags = split_words(words)
    name = plain[0].lower() if plain else ""
    if name not in OTHER_COMMANDS:
        return demo_request(plain, flags)
    request, word = _request(name, plain, flags), plain[1] if plain[1:] else ""
    if "help" in flags:
        return request
    if name == "lesson":
        if not word:
            raise PuzzleError("lesson.which")
        return Teaching(Path(request.source or ""), replace(request, puzzle="", source=None))
    for flag in flags.keys() & OF_OWN_PUZZLE if "on" not in flags else ():
        raise PuzzleError("mark.needs-on", option=flag)
    place = _path(request.source or "") if word else None
    if not (place and (request.task or "like" in flags)):
        from models.program.judges.tasks import TASKS

        raise PuzzleError("mark.incomplete", choices=tuple(TASKS))
    like, feedback = (or_shipped(flags.get("like")), flags.get("feedback"))
    return Marking(
        place,
        replace(request, puzzle="", source=or_shipped(flags.get("on"))),
        _path(like) if like else None,
        _path(feedback) if feedback else None,
        "any-order" in flags,
        flags.get("watch"),
    )


def demo_request(plain: Sequence[str], flags: Flags) -> Request:
    """Read a command that opens a puzzle, or with no plain word, the menu."""
    name = one_of(plain[0], filter(None, COMMANDS), "puzzle") if plain else ""
    request = _request(name, plain, flags)
    if request.task and not request.scripts:
        raise PuzzleError("mark.needs-file")
    for setting in settings_of(name) if plain[1:] and not os.path.exists(plain[1]) else ():
        if setting.shorthand and re.fullmatch(setting.shorthand, plain[1]):
            raise PuzzleError("error.needs-option", text=plain[1], option=setting.name)
    return request


def settings_of(command: str) -> Sequence[Setting]:
    """List the settings that a command takes as options."""
    if command == "mark":
        return [STYLE, *(each for each in settings_of("graph") if each.name in OF_OWN_PUZZLE)]
    return puzzles.opener(command).settings if command in puzzles.FOLDERS else ()


def split_words(words: Sequence[str]) -> tuple[list[str], dict[str, str | None]]:
    """Part the plain words from the options, each with its value or None."""
    plain: list[str] = []
    flags: dict[str, str | None] = {}
    # A word processor turns two hyphens into one long dash.
    rest = [re.sub("^[\u2013\u2014]-?(?=[a-z])", "--", word) for word in words]
    rest = ["--help" if word == "-h" else word for word in rest]
    while rest:
        word = rest.pop(0)
        if not re.match(r"--|-[a-zA-Z]", word):
            plain.append(word)
            continue
        flag, equals, value = word.lstrip("-").partition("=")
        if not equals and OPTIONS.get(flag, str) and rest and not rest[0].startswith("--"):
            value = rest.pop(0)
        if flags.setdefault(flag, value or None) != (value or None):
            raise PuzzleError("error.given-twice", option=flag)
    return plain, flags


def _request(command: str, plain: Sequence[str], flags: Flags) -> Request:
    settings = {each.name: each for each in settings_of(command)}
    _check_flags(command, flags, (*EVERYWHERE, *COMMANDS[command], *settings))
    if not all(map(str.strip, plain)):
        raise PuzzleError("error.empty-word")
    if len(plain) > 2:
        raise PuzzleError("error.extra-word", text=plain[2])
    options: dict[str, str] = {}
    values: dict[str, Any] = {"lang": system_language()}
    for flag, text in flags.items():
        if text and flag in settings:
            choices = settings[flag].choices
            options[flag] = one_of(text, choices, "value", option=flag) if choices else text
        else:
            read = OPTIONS[flag]
            values[flag] = read(text) if read and text else True
    return Request(
        command,
        or_shipped(plain[1]) if plain[1:] else None,
        options,
        output=_output(flags, values.get("mode")),
        delivery=Delivery(**_for(Delivery, values)),
        flags=frozenset(flags),
        **_for(Request, values),
    )


def _for(kind: type[Request | Delivery], values: Mapping[str, Any]) -> dict[str, Any]:
    return {each.name: values[each.name] for each in fields(kind) if each.name in values}


def _check_flags(command: str, flags: Flags, known: Sequence[str]) -> None:
    """Refuse an unknown option, one that lacks its value or its mate, and a switch with a value."""
    for flag, value in flags.items():
        if flag not in known:
            of_puzzles = (each.name for name in puzzles.FOLDERS for each in settings_of(name))
            if not command and (flag in OF_A_DEMO or flag in of_puzzles):
                raise PuzzleError("error.needs-puzzle", option=flag, choices=puzzles.NAMES)
            raise unknown("option", f"--{flag}", [f"--{name}" for name in known])
        is_switch = OPTIONS.get(flag, str) is None
        if is_switch != (value is None):
            key = "error.takes-no-value" if is_switch else "error.needs-value"
            raise PuzzleError(key, option=flag)
        if flag in NEEDS and NEEDS[flag] not in flags:
            raise PuzzleError("error.needs-export", option=flag)


def _output(flags: Flags, mode: str | None) -> str:
    for flag in ("text", "list"):
        if "json" in flags and flag in flags:
            raise PuzzleError("error.clash", one="--json", other=f"--{flag}")
    for flag in ("json", "vs") if "interactive" in flags else ("json", "export", "count", "vs"):
        if flag in flags and mode in ("play", "predict"):
            key = "home.needs-interactive" if flag == "export" else "error.clash"
            raise PuzzleError(key, one=f"--{flag}", other=f"--mode {mode}")
    if "ask" in flags and mode != "predict":
        raise PuzzleError("quiz.needs-predict")
    return next((flag for flag in ("export", "json", "text") if flag in flags), "window")
