"""An edge on each row: `A -- B : 7`, `A B 7`, `A,B,7` or `A;B;7,5`."""

import re
from collections.abc import Collection
from sys import intern

from models.graph.files.cells import ARROWS, DASHES, SplitLine, SplitText
from models.graph.files.draft import MOST_TYPED, TWINS, WEIGHTS, Draft
from models.graph.files.fields import ARROW, MEASURE, TypedLine, is_number, plain, read_weight
from models.graph.files.headers import below_header
from models.graph.files.lists import read_lists
from models.graph.files.lone import joining_rows, may_be_vertex
from models.graph.graph import GraphError
from models.values.bandwidth import UNIT

MOST_VERTICES, MOST_EDGES = 250_000, 500_000

_ARROWS = {"--": False, "---": False}  # Whether each goes one way.
_ARROWS |= dict.fromkeys(("->", "-->", "\u2192", "\u2013>", "\u2014>"), True)
_NUMBERED = re.compile(rf"(.+?)(?:[ :=]+| ?(\())([-0-9][0-9.,]*(?:{UNIT})?)(?:{MEASURE})?(?(2)\))")
_WORD, _COST = r"\w{1,200}", " : [0-9]{1,9}"
_SAVED = re.compile(rf"(?m)^{_WORD} (--|->) {_WORD}({_COST})?$")
_LINK_AND_COST = re.compile(rf"([A-Z]{{2}}|.+-.+)\n[0-9.,]+( ?{UNIT})?")
_CELL = re.compile("[0-9]+,[0-9]+")


def read_edges(table: SplitText, draft: Draft, skipped: Collection[TypedLine] = ()) -> None:
    """Add the vertices and the edges in the file's order, passing over the `skipped` lines."""
    rows = [row for row in table.rows if row[0] not in skipped] if skipped else table.rows
    if table.is_sheet:
        rows = below_header(rows, table.separator, draft)
    if table.placed:
        rows = sorted(rows + table.placed, key=lambda row: row[0])
    if table.separator == ":":
        read_lists(rows, draft)
        return
    used = {name for _, cells in rows if len(cells) > 1 for name in cells[:2]}
    _check_size(used, draft)
    if table.separator == ARROWS:
        _take_direction([line for line, cells in rows if len(cells) > 1], draft)
    endings = _Endings(rows, used, draft)
    asks_missing = table.is_sheet and any(len(cells) == 3 for _, cells in rows)
    for line, cells in joining_rows(rows, used, draft):
        if len(cells) != 3 or not (cells[0].isalnum() and cells[1].isalnum()):
            _check_row(line, cells, table)
            cells = cells if cells[2:] else [cells[0], *endings.parts(cells[1], line)]
        one, other = draft.name(cells[0], line), draft.name(cells[1], line)
        if len(cells) == 3:
            weight = read_weight(cells[2], line, decimal_comma=table.separator == ";")
            draft.join(one, other, weight, line)
        elif not (asks_missing and draft.leaves_out(line)):
            draft.join(one, other, None, line)
    if table.is_sheet:
        if not draft.layout:
            _refuse_other_tables(rows)
        draft.check_direction()
        if used and (twins := draft.twins()):  # Elsewhere it is a note: a saved file may mean them.
            line = next((line for line, _ in rows if twins["other"] in line.typed), table.top)
            draft.choose("as", TWINS, "twins", line, **twins)


def read_saved(text: str, draft: Draft) -> bool:
    """Read a long list of edges as the app saves them. It is the fast twin of `read_edges`."""
    first = _SAVED.search(text) if text.count("\n") > MOST_TYPED and not draft.words else None
    if not first:
        return False
    sign, width = first[1], 3 if first[2] else 2
    alike = f"{_WORD} {sign} {_WORD}" + (_COST if first[2] else "")
    if re.search(rf"(?a)\n(?!{alike}\n|\n|#|\Z)", f"\n{text}\n"):
        return False
    words = re.sub(r"\n#.*", "", "\n" + text).replace(sign, "").replace(":", "").split()
    ones, others = list(map(intern, words[::width])), list(map(intern, words[1::width]))
    weights = list(map(int, words[2::3])) if first[2] else [1] * len(ones)
    _check_size({*ones, *others}, draft)
    draft.graph.directed = _ARROWS[sign]
    return draft.graph.add_new_edges(zip(ones, others, weights, strict=True))


def _check_size(names: set[str], draft: Draft) -> None:
    """Refuse too many vertices before the graph is built."""
    if len(names) > MOST_VERTICES:
        draft.is_certain = True
        raise GraphError("graph.too-big", vertices=MOST_VERTICES, edges=MOST_EDGES)


def _take_direction(lines: list[TypedLine], draft: Draft) -> None:
    """The first arrow says whether the graph is directed, and the others must agree."""
    signs = ARROW.findall("\n".join(line.text for line in lines))
    for sign in dict.fromkeys(signs):
        line = lines[signs.index(sign)]
        if sign not in _ARROWS:
            raise line.error("odd-arrow", sign=sign[:9])
        if _ARROWS[sign] != _ARROWS[signs[0]]:
            raise line.error("mixed-arrows", sign=sign, other=signs[0], first=str(lines[0].number))
        draft.begin(line, arrows=_ARROWS[sign])


def _refuse_other_tables(rows: list[SplitLine]) -> None:
    """Refuse what only has the shape of edges: a place on each row, or a list in each cell."""
    firsts = {plain(cells[0]) for _, cells in rows[:MOST_TYPED]}
    if len(firsts) < max(2, len(rows)):  # Such a table has one row for each vertex.
        return
    seconds = [plain(cells[1]) for _, cells in rows if len(cells) == 3 and is_number(cells[1])]
    is_counted = firsts <= set(map(str, range(len(rows) + 1)))
    are_far = is_counted and not {*seconds} <= set(map(str, range(3 * len(rows))))
    if len(seconds) == len(rows) > 2 and (are_far or not any(map(is_number, firsts))):
        raise rows[0][0].error("places")
    for line, cells in rows:
        parts = re.split("[,;] ?", plain(cells[1])) if len(cells) == 2 else []
        if parts[1:] and all(may_be_vertex(part, firsts) for part in parts):
            raise line.error("list-in-cell", name=plain(cells[1]))


def _check_row(line: TypedLine, cells: list[str], table: SplitText) -> None:
    """Refuse a row that has too many cells, another separator in a name, or one name too few."""
    separator, (one, other, *weight) = table.separator, cells
    has_sign = separator in (" ", DASHES) and re.search("[,:]", one + other)
    if has_sign or (":" in one and separator != ARROWS):
        raise line.error("misfit")
    if separator == " " and weight and not is_number(" ".join(weight)):
        raise line.error("many-words")
    if len(weight) > 1:
        raise line.error("many-commas" if separator == "," else "many-cells")
    if table.is_sheet and _LINK_AND_COST.fullmatch("\n".join(cells)):
        raise line.error("vertex-or-weight", text=other)


class _Endings:
    """A name that ends its line might hide a mistake, as in `A -- B 7` or `A -> B, C`."""

    def __init__(self, rows: list[SplitLine], used: set[str], draft: Draft) -> None:
        names = [cells[1] for _, cells in rows if len(cells) == 2]
        self._used, self._draft = used, draft
        self._sure = {n for _, cells in rows for n in cells[:-1] or cells} if names else set()
        is_usual = len(names) == len(rows) and any(map(_NUMBERED.fullmatch, self._sure))
        self._is_habit = all(map(_NUMBERED.fullmatch, names)) and not is_usual

    def parts(self, name: str, line: TypedLine) -> tuple[str, ...]:
        """Give the name, and any weight in it. `Lyon 465` is asked about, but not a `Gate 2`."""
        found = _NUMBERED.fullmatch(name)
        if found and self._draft.said(WEIGHTS) == "weighted":
            return found[1], found[3]
        if name in self._sure or name.isalnum():
            return (name,)
        if _CELL.fullmatch(name) and any(map(_CELL.fullmatch, self._sure)):
            return (name,)
        is_row = all(len(word) < 3 and may_be_vertex(word, self._used) for word in name.split())
        if (is_row and " " in name) or re.search("[,;]", re.sub(r"\(.*\)", "", name)):
            raise line.error("name-or-names", name=name)
        if found and (self._is_habit or may_be_vertex(found[1], self._used)):
            self._draft.choose("as", WEIGHTS, "numbered-name", line, name=name)
        return (name,)
