"""The lines that go with any format: settings, estimates such as `h(A) = 7`, and places."""

import json
import re

from models import rows
from models.graph.files import fields
from models.graph.files.cells import SplitLine
from models.graph.files.draft import Draft
from models.graph.files.fields import ARROW, GraphFormatError, TypedLine, hidden, plain, read_point
from models.graph.settings import SETTINGS
from models.settings import MARK, Written, take_settings

_EXTRA = re.compile(  # With a spreadsheet's hint, and the fence round what was pasted from a page.
    rf"\n[ \t]*(//: |(?:{MARK})(?=--))?(--[a-zA-Z].*|h ?\(.*\) *=.*|sep=.*|```(?!mermaid).*)"
)
_IN_JSON = re.compile(r'\s*\{\s*"puzzle": ("--(?:[^"\\]|\\["\\])*")')
_ESTIMATE = re.compile(r'\s*h ?\((".*?"|.+?)\) *= *(.*?)[,;\s]*(?=h ?\(|$)')


def take_extras(text: str) -> tuple[dict[str, Written], list[TypedLine], str]:
    """Give the settings, the lines of estimates, and the text with those lines left blank."""
    given, estimating, number, done = [], [], 0, 0
    if found := _IN_JSON.match(text):
        given.append(rows.Row(1, "#: " + json.loads(found[1], strict=False)))
    text = "\n" + text
    for found in _EXTRA.finditer(text):
        number, done = number + text.count("\n", done, found.end()), found.end()
        said = fields.revealed(fields.split_comment(found[2])[0]).rstrip(",;\t")
        if said.startswith("--"):
            given.append(rows.Row(number, (found[1] or "") + said))
        elif said.startswith("h"):
            estimating.append(TypedLine(number, found[0][1:], said))
    settings, unknown = take_settings(given, SETTINGS, GraphFormatError)
    if unknown:
        names = [f"--{each.name}" for each in SETTINGS if each.in_file]
        raise GraphFormatError("error.bad-setting", unknown[0].place(0), names=names)
    settings = {name: Written(_unquoted(value), place) for name, (value, place) in settings.items()}
    return settings, estimating, _EXTRA.sub("\n", text)[1:]


def read_estimates(lines: list[TypedLine], draft: Draft) -> None:
    """Read `h(A) = 7`, once or several times on each line."""
    for line in lines:
        for field, number in _ESTIMATE.findall(line.text):
            name, estimate = _unquoted(field), fields.read_weight(number, line)
            if name not in draft.graph:
                raise line.error("no-such-vertex", name=name[:40])
            if estimate < 0:
                raise line.error("negative-estimate")
            if draft.estimates.setdefault(name, estimate) != estimate:
                raise line.error("two-estimates", name=name)


def take_places(lines: list[TypedLine]) -> tuple[list[TypedLine], list[SplitLine]]:
    """Give the other lines, and a row for the name in each `A @ 3,4`. A name may be `@lea`."""
    placed = {}
    for line in (line for line in lines if "@" in line.text and not ARROW.search(line.text)):
        name, _, point = line.text.rpartition("@")
        if name and ((name[-1].isspace() and not point[:1].isalpha()) or read_point(point)):
            placed[line] = [hidden(fields.quoted(fields.read_name(name.strip(), line)))]
    return [line for line in lines if line not in placed] if placed else lines, [*placed.items()]


def read_places(placed: list[SplitLine], draft: Draft) -> None:
    """Pin each vertex to its place."""
    taken: dict[tuple[float, float], str] = {}
    for line, [field] in placed:
        rest = line.text.rpartition("@")[2]
        name, point = plain(field), read_point(rest)
        if point is None:
            raise line.error("not-a-place", text=plain(rest)[:40])
        if name not in draft.graph:
            raise line.error("no-such-vertex", name=name[:40])
        if draft.graph.places.setdefault(name, point) != point:
            raise line.error("two-places", name=name)
        if taken.setdefault(point, name) != name:
            raise line.error("place-taken", name=taken[point])


def _unquoted(text: str) -> str:
    return plain(hidden(re.sub(r"^\s*'(.*)'\s*$", r"\1", text)))
