"""Reads the command line. It is our own, so that mistakes are explained in either language."""

import math
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import parameter
import puzzles
from lang import LANGUAGES, system_language
from models.errors import PuzzleError
from puzzles.request import MODES, Request, fresh_seed
from puzzles.samples import or_shipped
from puzzles.typed import one_of, unknown, whole_number

VALUED = (
    "algo",
    "mode",
    "vs",
    "call",
    "seed",
    "lang",
    "timeout",
    "count",
    "save",
    "export",
    "task",
)
OF_EXPORTS = ("key", "title", "instructions")
SWITCHES = ("list", "text", "json", "force", "bare", "copy-samples", "help")
WITHOUT_PUZZLE = ("seed", "lang", "timeout", "list", "text", "copy-samples", "help")
OTHER_COMMANDS = ("mark", "lesson")
MOST_PUZZLES = 1000


def language_of(words: Sequence[str]) -> str:
    """Find the language first, so that any other mistake is explained in it."""
    found = re.search(r"(?:^|\0)--lang[=\0](\w+)", "\0".join(words))
    return found[1].lower() if found and found[1].lower() in LANGUAGES else system_language()


def parse(words: Sequence[str]) -> Request:
    """Turn the words after the program's name into a Request."""
    plain, flags = split_words(words)
    name = one_of(plain[0], [*puzzles.FOLDERS, *OTHER_COMMANDS], "puzzle") if plain else ""
    if name in OTHER_COMMANDS:
        raise PuzzleError("error.comes-first", name=name)
    own = {each.name: each for each in puzzles.opener(name).settings} if name else {}
    for flag in flags:
        if not name and flag not in WITHOUT_PUZZLE and flag in _every_option():
            raise PuzzleError("error.needs-puzzle", option=flag, choices=puzzles.NAMES)
    check_flags(flags, (*VALUED, *OF_EXPORTS, *SWITCHES, *own))
    for flag in (*OF_EXPORTS, "bare"):
        if flag in flags and "export" not in flags:
            raise PuzzleError("error.needs-export", option=flag)
    if "task" in flags and not (flags.get("algo") or "").lower().endswith(".py"):
        raise PuzzleError("mark.needs-file")
    if not all(map(str.strip, plain)):
        raise PuzzleError("error.empty-word")
    if len(plain) > 2:
        raise PuzzleError("error.extra-word", text=plain[2])
    for option in own.values() if plain[1:] and not os.path.exists(plain[1]) else ():
        if option.shorthand and re.fullmatch(option.shorthand, plain[1]):
            raise PuzzleError("error.needs-option", text=plain[1], option=option.name)
    values = {flag: value for flag, value in flags.items() if value is not None}
    for flag, option in own.items():
        if flag in values and option.choices:
            values[flag] = one_of(values[flag], option.choices, "value", option=flag)
    source = or_shipped(plain[1]) if len(plain) == 2 else None
    return request_of(
        name,
        source,
        {flag: values[flag] for flag in own if flag in values and flag not in VALUED},
        flags,
    )


def request_of(
    puzzle: str, source: str | None, options: Mapping[str, str], flags: Mapping[str, str | None]
) -> Request:
    """Read the options that every command shares."""
    values = {flag: value for flag, value in flags.items() if value is not None}
    return Request(
        puzzle,
        source,
        options,
        algo=or_shipped(values.get("algo")),
        vs=or_shipped(values.get("vs")),
        mode=_choice(values, "mode", MODES),
        seed=_seed(values["seed"]) if "seed" in values else fresh_seed(),
        lang=_choice(values, "lang", LANGUAGES) or system_language(),
        timeout=_seconds(values["timeout"]) if "timeout" in values else parameter.TIMEOUT_SECONDS,
        output=_output(flags, values),
        flags=frozenset(flags),
        count=whole_number(values["count"], "--count", 1, MOST_PUZZLES)
        if "count" in values
        else None,
        save=file_to_write(values["save"]) if "save" in values else None,
        export=file_to_write(values["export"]) if "export" in values else None,
        key=file_to_write(values["key"]) if "key" in values else None,
        title=values.get("title"),
        instructions=values.get("instructions"),
        call=values.get("call"),
        task=values.get("task"),
    )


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
        if not equals and flag not in SWITCHES and rest and not rest[0].startswith("--"):
            value = rest.pop(0)
        if flags.setdefault(flag, value or None) != (value or None):
            raise PuzzleError("error.given-twice", option=flag)
    return plain, flags


def check_flags(flags: Mapping[str, str | None], known: Sequence[str]) -> None:
    """Refuse an unknown option, one that lacks its value, and a switch that has one."""
    for flag, value in flags.items():
        if flag not in known:
            raise unknown("option", f"--{flag}", [f"--{name}" for name in known])
        if (flag in SWITCHES) != (value is None):
            key = "error.takes-no-value" if flag in SWITCHES else "error.needs-value"
            raise PuzzleError(key, option=flag)


def _every_option() -> list[str]:
    own = (option.name for name in puzzles.FOLDERS for option in puzzles.opener(name).settings)
    return [*VALUED, *OF_EXPORTS, *SWITCHES, *own]


def file_to_write(text: str) -> Path:
    """Read the name of a file to write. No shell expands `~` after `=`, or on Windows."""
    path = Path(os.path.expanduser(text))
    if text.endswith(("/", os.sep)) or text == "-" or os.path.isdir(path):
        raise PuzzleError("error.needs-file-name", text=text)
    return path


def _choice(values: Mapping[str, str], flag: str, choices: Iterable[str]) -> str | None:
    return one_of(values[flag], choices, "value", option=flag) if flag in values else None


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


def _output(flags: Mapping[str, str | None], values: Mapping[str, str]) -> str:
    for flag in ("text", "list"):
        if "json" in flags and flag in flags:
            raise PuzzleError("error.clash", one="--json", other=f"--{flag}")
    mode = values.get("mode", "").lower()
    for flag in ("json", "export", "count", "vs"):
        if flag in flags and mode in ("play", "predict"):
            raise PuzzleError("error.clash", one=f"--{flag}", other=f"--mode {mode}")
    return next((flag for flag in ("export", "json", "text") if flag in flags), "window")
