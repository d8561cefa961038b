"""Adjacency lists: `A: B C D`, or `A: B, C, D`, or with weights `A: B(7) C(2)`."""

import re
from functools import partial

from models.graph.files.draft import Draft
from models.graph.files.fields import TypedLine, folded, is_number, plain, read_name, read_weight
from models.graph.graph import Graph, Vertex

_WEIGHED = re.compile(r"(.*[^ ]) ?(\x0128[0-9a-f]+29\x02)")  # A name, then wrapped brackets.
_LOOSE_WEIGHT = re.compile(r"(.+?)( ?=| )([0-9.]+)")
_ENCLOSED = re.compile(r"\[(.*)\]|\{(.*)\}")
_SIGNS = re.compile("[:,;@>]|--")
HEADINGS = ("sommets", "aretes", "arcs", "vertices", "nodes", "edges")
_NOBODY = ("-", "/", "\u2205", "\u00d8", "none", "None", "aucun", "rien")


def with_colons(lines: list[TypedLine], draft: Draft) -> list[TypedLine] | None:
    """Give rows such as `A B C` their colons, if each is a vertex and its neighbours."""
    if lines and not draft.layout and _may_be_lists(lines):
        raise draft.doubt("as", ("lists", "graph"), "lists-or-edges", lines[0])
    if draft.layout != "lists":
        return None
    colon = partial(re.sub, r"[,;\s]+|$", ": ", count=1)
    return [line if ":" in line.text else line._replace(text=colon(line.text)) for line in lines]


def _may_be_lists(lines: list[TypedLine]) -> bool:
    """Tell lists as networkx writes them: each vertex begins one line, and no line repeats one."""
    if any(line.alike or _SIGNS.search(line.text) for line in lines):
        return False
    rows = [line.text.split() for line in lines]
    heads, named = {row[0] for row in rows}, {word for row in rows for word in row[1:]}
    if len(heads) < len(rows) or any(len(set(row[1:])) < len(row) - 1 for row in rows):
        return False
    is_counted = any(row[-1] == str(len(rows) - n) for n, row in enumerate(rows[:2], 1))
    if is_counted and {*map(len, rows[2:])} in ({2}, {3}) and len(rows[0]) < 3:
        return False
    if all(row[n : n + 1] == ["0"] for n, row in enumerate(rows)):  # A matrix.
        return False
    is_mixed = {*map(len, rows)} - {1} == {2, 3} and 2 in map(len, rows[1:])
    is_numbers = all(map(str.isdigit, heads | named))
    return max(map(len, rows)) > 2 and (named <= heads or (is_mixed and is_numbers))


class Lists:
    """Reads the lines of one file, which must all be known first: they show what is a name."""

    def __init__(self, lines: list[TypedLine], draft: Draft) -> None:
        parts = [line.text.partition(":") for line in lines]
        self._draft = draft
        self._heads = {plain(head) for head, _, _ in parts}
        self._words = {word for _, _, rest in parts for word in re.findall(r"\w+", rest)}
        self._commas = any(re.search("[,;].", rest) for _, _, rest in parts)
        self._numbered = any(map(is_number, self._heads))
        self._spaced = any(" " in head.strip() for head, _, _ in parts)
        self._lists: dict[Vertex, list[Vertex]] = {}
        self._lines: dict[Vertex, TypedLine] = {}

    def read(self, line: TypedLine) -> None:
        """Read one vertex and its neighbours."""
        head, _, rest = line.text.partition(":")
        if ":" in rest:
            raise line.error("two-colons")
        if folded(head) in HEADINGS and rest and head not in self._words:
            raise line.error("heading", name=plain(head))
        one = self._draft.name(head, line)
        self._lines.setdefault(one, line)
        listed = self._lists.setdefault(one, [])
        for item in self._items(rest.rstrip(",; \t").strip(), line):
            field, weight = self._parts(item)
            if is_number(field) and not self._numbered:
                raise line.error("number-in-list", text=plain(field)[:40])
            if re.search(r"\S\([0-9]", field) and plain(field) not in self._heads:
                raise line.error("not-a-weight", text=plain(field).partition("(")[2].rstrip(")"))
            if self._hides_weight(field):
                raise line.error("weight-in-list", name=plain(field))
            other = read_name(field, line)
            listed.append(other)
            cost = read_weight(plain(weight)[1:-1], line) if weight else 1
            self._draft.join(one, other, cost, line)

    def finish(self) -> None:
        """Put the vertices and their neighbours in the order of their own lines."""
        draft, lists, graph = self._draft, self._lists, self._draft.graph
        graph.reorder(lists)
        weighed = {v: {o: graph.cost(v, o) for o in lists.get(v, ())} for v in graph.vertices()}
        draft.graph = Graph.from_lists(weighed, directed=graph.directed)
        if not draft.direction:
            self._check_direction()

    def _check_direction(self) -> None:
        """Undirected lists give every edge from both its ends, or else only from its first."""
        lists, lines = {one: set(others) for one, others in self._lists.items()}, self._lines
        pairs = [(a, b) for a in lists for b in self._lists[a] if b in lists and a != b]
        lopsided = [(a, b) for a, b in pairs if a not in lists[b]]
        for one, other in lopsided:
            says_none = not lists[other] and ":" in lines[other].typed
            if says_none or len(lopsided) < len(pairs) or lines[other] < lines[one]:
                ways = ("directed", "undirected")
                raise self._draft.doubt("as", ways, "one-sided", lines[one], one=one, other=other)
            self._draft.note("one-sided", lines[one], one=one, other=other)

    def _items(self, text: str, line: TypedLine) -> list[str]:
        """Split a list at its commas, or else at its spaces unless it is one name."""
        if found := _ENCLOSED.fullmatch(text):
            text = (found[1] or found[2] or "").strip()
        if text in _NOBODY and not self._is_head(text):
            return []
        if re.search("[,;]", text):
            return re.split("[,;]", text)
        words = text.split()
        if len(words) < 2 or (all(map(self._is_head, words)) and not self._is_head(text)):
            return words
        if self._is_head(text) or self._commas:
            return [text]
        if self._spaced:
            raise line.error("list-needs-commas")
        return words

    def _hides_weight(self, field: str) -> bool:
        """Tell `B 7` and `B=7` from a name such as `Terminal 2`."""
        found = _LOOSE_WEIGHT.fullmatch(field.strip())
        if not found or self._is_head(field):
            return False
        return "=" in found[2] or len(found[1]) == 1 or self._is_head(found[1])

    def _is_head(self, item: str) -> bool:
        return plain(self._parts(item)[0]) in self._heads

    def _parts(self, item: str) -> tuple[str, str]:
        """Split `B(7)` into its name and its weight, unless it is all a name: `Paris (75)`."""
        found = _WEIGHED.fullmatch(item.strip())
        return (found[1], found[2]) if found and plain(item) not in self._heads else (item, "")
