"""The header of a table of edges: which columns hold the names, and which the weight."""

import re

from models.graph.files.cells import SplitLine
from models.graph.files.draft import DIRECTIONS, TITLES, Draft
from models.graph.files.fields import HEADING_UNIT, TypedLine, hidden, is_number, plain
from models.letters import unaccented

_MOST_TITLES = 5

_FROM = "from source src start origin tail de depuis depart debut origine"
_TO = "to target destination dest dst end head a vers cible arrivee fin but"
_VERTEX = "vertex node station city town name person sommet noeud ville gare nom extremite personne"
_WEIGHT = "weight cost distance length time duration minutes min km poids cout longueur temps duree"
_WEIGHT += " bandwidth debit"
_OTHER = "neighbour neighbor friend successor voisin ami amie successeur router routeur eleve child"
FROM, TO, VERTEX, WEIGHT, OTHER = (
    set(words.split()) for words in (_FROM, _TO, _VERTEX, _WEIGHT, _OTHER)
)
ENDS = FROM | TO | VERTEX
_KNOWN = ENDS | WEIGHT | OTHER | {"id"}
_YES = ("true", "yes", "1", "vrai", "oui", "directed")
_LINK = re.compile(r"([^-]*[^-\s]) ?(?:<->|--?|[\u2013\u2014\u2194]) ?([^->]+)")


def below_header(rows: list[SplitLine], separator: str, draft: Draft) -> list[SplitLine]:
    """Give the rows as two names and any weight. A header says which, and may have titles above."""
    if separator == "\t":  # Several tabs count as one, except in a table with spare columns.
        packed = [(line, list(filter(None, cells))) for line, cells in rows]
        rows = rows if any(len(cells) > 3 for _, cells in packed[:_MOST_TITLES]) else packed
    start, rows = _turned(rows) or (_header_among(rows), rows)
    if start is None:
        return rows[1:] if rows[2:] and _is_title(rows, draft) else rows
    for title, _ in rows[:start]:
        draft.pass_over(title, is_title=True)
    (header, headings), *body = rows[start:]
    if separator == " " and "," in header.text:
        raise header.error("misfit")
    for n in (n for n, cell in enumerate(headings) if _words(cell) & {"directed", "oriente"}):
        for cells in (cells for _, cells in body if n < len(cells)):
            cells[n] = DIRECTIONS[plain(cells[n]).lower() in _YES]
    columns = _columns(header, headings, [cells for _, cells in body], draft)
    unit = HEADING_UNIT.search(plain(headings[columns[-1]]))
    kinds = {cell.lower() for _, cells in body for cell in cells[2:]} & {*DIRECTIONS}  # As Gephi's.
    if kinds and not draft.direction:
        draft.graph.directed = "directed" in kinds
        draft.direction = DIRECTIONS[draft.graph.directed]
    edges = []
    for line, cells in body:
        goes_back = len(kinds) == 2 and "undirected" in map(str.lower, cells[2:])  # As two arcs.
        if 1 < len(cells) <= len(headings):  # Any other row is a vertex, or will be refused.
            one, other, *weight = (cells[n] if n < len(cells) else "" for n in columns)
            if unit and weight and plain(weight[0])[-1:].isdigit():
                weight = [plain(weight[0]) + unit[0]]
            cells = [one, other, *filter(None, weight)]
        edges.append((line, cells))
        if goes_back:
            edges.append((line, [cells[1], cells[0], *cells[2:]]))
    return edges


def _is_title(rows: list[SplitLine], draft: Draft) -> bool:
    """Ask about two long words that join nothing else, above edges whose names are short."""
    (line, first), names = rows[0], {name for _, cells in rows[1:] for name in cells[:2]}
    is_odd = len(first) == 2 and first[1] not in names and max(map(len, names)) < 4 < len(first[0])
    if is_title := is_odd and draft.choose("as", TITLES, "title", line, name=line.text) == "titled":
        draft.pass_over(line, is_title=True)
    return is_title


def names_columns(cells: list[str]) -> bool:
    """Tell headings that are known, such as `from,to,line,time`, from a row of vertices."""
    words = list(map(_words, cells[:20]))
    ends = sum(bool(each & ENDS - {"a", "de"}) for each in words)
    return ends == 2 or any(each and each <= WEIGHT for each in words[2:])


def _turned(rows: list[SplitLine]) -> tuple[int, list[SplitLine]] | None:
    """Find a header of links, such as `R1-R2`, and turn its table to have a link on each row."""
    for n, (top, cells) in enumerate(rows[:_MOST_TITLES]):
        links = [found.groups() for found in map(_LINK.fullmatch, map(plain, cells)) if found]
        is_across = len(links) >= len(cells) - 1 and 1 < len(rows) - n <= len(links)
        if is_across and all(sum(map(is_number, costs)) > 1 for _, costs in rows[n + 1 :]):
            table = [["from", "to"], *(list(map(hidden, ends)) for ends in links)]
            for line, costs in rows[n + 1 :]:
                heading, *costs = ["", *costs] if is_number(costs[0]) else costs
                column = [heading or "cost", *costs]
                if len(column) != len(table):
                    raise line.error("uneven-links", count=len(links))
                table = [[*row, cell] for row, cell in zip(table, column, strict=True)]
            return n, [*rows[:n], (top, table[0]), *((line, row) for row in table[1:])]
    return None


def _header_among(rows: list[SplitLine]) -> int | None:
    """Find the header. If it is not the first row of several cells, its words must be known."""
    found: list[int] = []
    wide = [(n, cells) for n, (_, cells) in enumerate(rows[:2000]) if len(cells) > 1]
    for rank, (n, cells) in enumerate(wide[:_MOST_TITLES]):
        later = [each for _, each in wide[rank + 1 :]]
        if (rank == 0 or (later and names_columns(cells))) and _is_header(cells, later):
            found.append(n)
        is_weighed = any(map(is_number, cells[2:3])) and not cells[1].endswith(",")
        if is_weighed or any(cells[0] in each for each in later):
            break  # That was an edge, and no title.
    return max(found, default=None)


def _is_header(cells: list[str], later: list[list[str]]) -> bool:
    """Tell whether a row names the columns. It must not be an edge with a slip in it."""
    words, used = list(map(_words, cells)), {plain(name) for row in later for name in row[:2]}
    if any(is_number(cell) or plain(cell)[:1].isdigit() for cell in cells):
        return False
    if len(cells) > 2 and (any(each & WEIGHT for each in words) or cells == ["u", "v", "w"]):
        return True
    if not used.isdisjoint(map(plain, cells[:2])):
        return False
    if len(cells) > 2:
        edges = (row for row in later if is_number(row[0]) or not is_number(row[1]))
        is_weighed = any(is_number(cell) for row in edges for cell in row[2:])
        if names_columns(cells) or (is_weighed and all(len(plain(cell)) != 1 for cell in cells)):
            return True
    elif any(words[0] & words[1] & _words(name) & _KNOWN for name in used):
        return False  # `Station 1` heads a column, unless `Station 3` is in it.
    is_known = all(w & _KNOWN and max(map(len, w - _KNOWN), default=0) < 2 for w in words[:2])
    are_numbers = bool(used) and all(map(is_number, used))
    return is_known or cells == ["u", "v"] or (len(cells) == 2 and are_numbers)


def _columns(
    line: TypedLine, headings: list[str], body: list[list[str]], draft: Draft
) -> list[int]:
    """Give the columns of the two names, and of the weight if there is one."""
    words = list(map(_words, headings))
    numbers = range(0 if headings[0] else 1, len(headings))  # pandas numbers the rows there.
    known = [n for n in numbers if words[n] & WEIGHT and not words[n] & (FROM | VERTEX) - {"de"}]
    others = [n for n in numbers if n not in known]
    if len(others) < 2:
        raise line.error("odd-header")
    ends = [n for n in others if words[n] & ENDS]
    one, other = ends if len(ends) == 2 else others[:2]
    if words[one] & TO and words[other] & FROM and not words[one] & FROM - {"de"}:
        one, other = other, one
    spare = [n for n in numbers if n not in (one, other) and words[n] != {"id"}]
    numeric = [n for n in spare if any(is_number(row[n]) for row in body if n < len(row))]
    is_asked = "weight" in draft.options
    weights = {plain(headings[n]): n for n in (numeric if is_asked else known or numeric)}
    if is_asked or len(weights) > 1 or (weights and not known and len(headings) > 3):
        chosen = draft.choose("weight", [*weights, "none"], "which-weight", line)
        weights = {title: n for title, n in weights.items() if title == chosen}
    columns = [one, other, *weights.values()]
    draft.note("header", line, columns=tuple(plain(headings[n]) for n in columns))
    return columns


def _words(cell: str) -> set[str]:
    """Split a heading such as `Durée (min)` into words with no capitals and no accents."""
    return set(re.findall(r"[^\W\d_]+", unaccented(plain(cell))))
