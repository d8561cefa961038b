"""A setting, such as the start of a search. It is declared once, in `models/<puzzle>/settings.py`.

From that come its flag, its line in a file, and its place in both menus.
"""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from models.errors import Place, PuzzleError
from models.phrase import Phrase
from models.rows import Row

_PAIR = re.compile(r"\s*--([a-z]+)(?:[ \t=]+(?!--[a-z])(\S.*?))?(?=\s+--[a-z]|\s*$)\s*", re.I)
MARK = r"#: |//: |<\?puzzle "
"""Before settings, it makes their line a comment to Python, to Graphviz or to XML."""


class Setting(NamedTuple):
    """`--name VALUE`. Its words are its puzzle's, or else those of the topic `setting`.

    `option.<name>` is its line of `--help`. The menus call it `<name>`, and each of its
    choices `<name>.<choice>`.
    """

    name: str
    choices: tuple[str, ...] = ()  # With none, its value is typed.
    default: str | None = None
    serves: tuple[str, ...] = ()  # The algorithms that it matters to, if not all.
    shorthand: str | None = None  # What matches this at the file prompt is its value.
    in_file: bool = False  # Whether a puzzle's file may hold it.


ORIGIN = Setting("origin", ("1", "0"), in_file=True)
ORDER = Setting("order", in_file=True)
STYLE = Setting(
    "style", ("path", "recursive", "mark-on-push", "mark-on-pop"), serves=("dfs",), in_file=True
)
VIEW = Setting("view", in_file=True)


class Written(NamedTuple):
    """The value that a file gives a setting, and where."""

    value: str
    place: Place


def take_settings(
    rows: list[Row], settings: Iterable[Setting], error: type[PuzzleError] = PuzzleError
) -> tuple[dict[str, Written], list[Row]]:
    """Read the lines such as `--from 1,1 --to 4,8`, and give the other lines back.

    A setting is given once, but a line with a MARK overrides those above it.
    """
    allowed = {setting.name: setting for setting in settings if setting.in_file}
    opening = re.compile(rf"\s*({MARK})?(?=--({'|'.join(allowed)})\b)", re.IGNORECASE)
    found: dict[str, Written] = {}
    for row, start in ((row, start) for row in rows if (start := opening.match(row.text))):
        index, end = start.end(), len(row.text.rstrip().removesuffix("?>"))
        while index < end:
            pair = _PAIR.match(row.text, index, end)
            name = pair[1].lower() if pair else ""
            if not pair or name not in allowed or (name in found and not start[1]):
                raise error(
                    "error.bad-setting", row.place(index), names=[f"--{n}" for n in allowed]
                )
            value, place = pair[2] or "", row.place(max(pair.start(2), index))
            if choices := allowed[name].choices:
                if value.lower() not in choices:
                    advice = Phrase("error.choose-among", choices=choices)
                    raise error(
                        "error.unknown-value", place, option=name, text=value, advice=advice
                    )
                value = value.lower()
            found[name] = Written(value, place)
            index = pair.end()
    return found, [row for row in rows if not opening.match(row.text)]


def as_flags(settings: Mapping[str, str]) -> str:
    """Write settings as a file's line or a command has them."""

    def quoted(value: str) -> str:
        return value if re.fullmatch(r"[\w,.:-]+", value) else '"' + value.replace('"', '""') + '"'

    return " ".join(f"--{name} {quoted(value)}" for name, value in settings.items())
