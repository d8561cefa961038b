"""Adjacency lists: `A: B C D`, or `A: B, C, D`, or with weights `A: B(7) C(2)`."""

import re

from models.graph.files.cells import SplitLine, SplitText
from models.graph.files.draft import DIRECTIONS, Draft
from models.graph.files.fields import TypedLine, folded, is_number, is_quoted, plain, read_weight
from models.graph.files.lone import joining_rows
from models.graph.graph import Graph

HEADINGS = ("sommets", "aretes", "arcs", "vertices", "nodes", "edges")
_NOBODY = ("-", "/", "\u2205", "\u00d8", "none", "None", "aucun", "rien")
_WEIGHED = re.compile(r"(.*[^ ]) ?\(([^()]*[0-9][^()]*)\)")
_LOOSE_WEIGHT = re.compile(r"(.+?)( ?= ?| )[0-9.]+")


def read_bare_lists(table: SplitText, draft: Draft) -> None:
    """Read lists with no colons, as networkx writes them. No other lists are taken unasked."""
    if table.separator == ":" and draft.layout:
        return read_lists(sorted(table.rows + table.placed), draft)
    is_spaced = table.separator in (" ", "\t")
    if not (table.is_sheet if draft.layout else is_spaced and _are_lists(table.rows)):
        raise table.top.error("misfit")
    rows = [(line, [head, ",".join(filter(None, rest))]) for line, (head, *rest) in table.rows]
    return read_lists(sorted(rows + table.placed), draft)


def _are_lists(rows: list[SplitLine]) -> bool:
    """No vertex begins two lines, or is twice in a list. Each has a line, or else the rows vary."""
    heads = {cells[0] for _, cells in rows}
    if len(heads) < len(rows) or any(len({*cells[1:]}) < len(cells) - 1 for _, cells in rows):
        return False
    named = {cell for _, cells in rows for cell in cells}
    widths = {len(cells) for _, cells in rows} - {1}
    vary = widths == {2, 3} and any(len(cells) == 2 for _, cells in rows[1:])
    return bool(widths - {2}) and (named == heads or (vary and all(map(str.isdigit, named))))


def read_lists(rows: list[SplitLine], draft: Draft) -> None:
    """Read rows of a name and its list. Each vertex keeps the order of its own line."""
    texts = [cells for _, cells in rows if len(cells) > 1]
    heads = {plain(head) for head, _ in texts}
    words = {word for _, rest in texts for word in re.findall(r"\w+", rest)}
    has_commas = any(re.search("[,;]", rest) for _, rest in texts)
    is_numbered = any(map(is_number, heads))
    lists: dict[str, list[str]] = {}
    lines: dict[str, TypedLine] = {}
    for line, (head, rest) in joining_rows(rows, heads | words, draft):
        if ":" in rest or "," in head:
            raise line.error("two-colons" if ":" in rest else "misfit")
        if folded(head) in HEADINGS and rest and head not in words and not is_quoted(head):
            raise line.error("heading", name=plain(head))
        one = draft.name(head, line)
        lines.setdefault(one, line)
        listed = lists.setdefault(one, [])
        for item in _items(rest, line, heads, has_commas=has_commas):
            field, weight = _parts(item, heads)
            if (is_number(field) and not is_numbered) or _hides_weight(field, heads):
                raise line.error("weight-in-list", text=plain(field)[:40])
            listed.append(draft.name(field, line))
            draft.join(one, listed[-1], read_weight(weight, line), line)
    graph = draft.graph
    graph.reorder(lists)
    every = map(str, graph.vertices())
    weighed = {one: {o: graph.cost(one, o) for o in lists.get(one, ())} for one in every}
    draft.graph = Graph.from_lists(weighed, directed=graph.directed)
    _check_ends(lists, lines, draft)
    draft.check_direction()


def _check_ends(lists: dict[str, list[str]], lines: dict[str, TypedLine], draft: Draft) -> None:
    """Undirected lists give every edge from both its ends, or else only from its first."""
    pairs = dict.fromkeys((a, b) for a in lists for b in lists[a] if b in lists and a != b)
    lopsided = [(one, other) for one, other in pairs if (other, one) not in pairs]
    for one, other in lopsided if not draft.direction else ():
        says_none = not lists[other] and ":" in lines[other].text
        if says_none or len(lopsided) < len(pairs) or lines[other] < lines[one]:
            raise draft.doubt("as", DIRECTIONS[::-1], "one-sided", lines[one], one=one, other=other)
        draft.note("one-sided", lines[one], one=one, other=other)


def _items(text: str, line: TypedLine, heads: set[str], *, has_commas: bool) -> list[str]:
    """Split a list at its commas, or else at its spaces unless it is one name."""
    if re.fullmatch(r"\[.*\]|\{.*\}", text):
        text = text[1:-1].strip()
    if not any(re.search(r" (et|and) |\.$", head) for head in heads):  # As in `B, C and D.`
        text = re.sub(r",? (et|and) ", ", ", text.removesuffix("."))
    if re.search("[,;]", text):
        return [item.strip() for item in re.split("[,;]", text)]
    if plain(_parts(text, heads)[0]) in heads:
        return [text]
    words = [] if text in _NOBODY else text.split()
    if len(words) < 2 or all(plain(_parts(word, heads)[0]) in heads for word in words):
        return words
    if not has_commas and any(" " in head for head in heads):
        raise line.error("list-needs-commas")
    return [text] if has_commas else words


def _parts(item: str, heads: set[str]) -> tuple[str, str]:
    """Split `B(7)` into its name and its weight, unless it is all a name: `Paris (75)`."""
    found = _WEIGHED.fullmatch(item)
    return (found[1], found[2]) if found and plain(item) not in heads else (item, "1")


def _hides_weight(field: str, heads: set[str]) -> bool:
    """Tell `B 7` and `B=7` from a name such as `Terminal 2`."""
    found = _LOOSE_WEIGHT.fullmatch(field)
    if not found or plain(field) in heads:
        return False
    return "=" in found[2] or len(found[1]) == 1 or found[1] in heads
