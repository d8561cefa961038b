"""Rows such as `A B 7`, `A,B,7` and `A;B;7,5`, with or without a header."""

import csv
import re
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from models.graph.files.draft import Draft
from models.graph.files.fields import TypedLine, is_number, is_quoted, plain, read_weight
from models.graph.files.mistakes import parted
from models.graph.files.runs import ONE_BY_ONE
from models.graph.files.syntax import Syntax, syntax_of_line
from models.letters import unaccented
from models.values.bandwidth import UNIT

SEPARATORS = {Syntax.SEMICOLONS: ";", Syntax.COMMAS: ",", Syntax.TABS: "\t", Syntax.SPACES: None}

_FROM = "from source src start origin tail de depuis depart debut origine"
_TO = "to target destination dest dst end head a vers cible arrivee fin but"
_VERTEX = "vertex node station city town name person sommet noeud ville gare nom extremite personne"
_WEIGHT = "weight cost distance length time duration minutes min km poids cout longueur temps duree"
_WEIGHT += " bandwidth debit"
_OTHER = "neighbour neighbor friend successor voisin ami amie successeur"
FROM, TO, VERTEX, WEIGHT, OTHER = (
    set(words.split()) for words in (_FROM, _TO, _VERTEX, _WEIGHT, _OTHER)
)
_LINK = re.compile(r"([^-]*[^-\s]) ?(?:<->|--?|[\u2013\u2014\u2194]) ?([^->]+)")
_MOST_TITLES = 5


class Columns(NamedTuple):
    """Which cells of a row hold its two names and its weight, and how many it may have."""

    one: int = 0
    other: int = 1
    weight: int | None = 2
    most: int = 3
    unit: str = ""  # Of bandwidths, if their heading gives it.


def whole_rows(text: str) -> str:
    """Put on one line each row of a spreadsheet that has a line break in a cell."""
    if not re.search(r'(?m)^([^#\n]*?[,;\t])?"([^"\n]|"")*$', text):
        return text
    lines, done = text.split("\n"), 0
    rows = csv.reader(list(lines), delimiter=max(";\t,", key=text.count), strict=True)
    with suppress(csv.Error):  # A quote that is never closed is refused with its line, later.
        for _ in rows:
            row = lines[done : rows.line_num]
            lines[done : rows.line_num] = [" ".join(row)] + [""] * (len(row) - 1)
            done = rows.line_num
    return "\n".join(lines)


def turned(lines: list[TypedLine]) -> list[TypedLine] | None:
    """Turn a table that has the links across, and their costs below, into a link on each row."""
    lines = [line for line in lines[: 4 * _MOST_TITLES] if re.search(r"\w", line.text)]
    for (n, line), separator in product(enumerate(lines[:_MOST_TITLES]), "\t;|, "):
        top, *rows = (
            list(map(plain, r.text.strip("|").rstrip(separator).split(separator)))
            for r in lines[n:]
        )
        links = [link.groups() for link in map(_LINK.fullmatch, top) if link]
        count, is_headed = len(links), len(links) < len(top)
        is_costs = rows and all(sum(map(is_number, row)) >= max(2, count / 2) for row in rows)
        if count < max(2, len(top) - 1) or not is_costs or len(rows) >= count:  # Or a matrix.
            continue
        for row, below in zip(rows, lines[n + 1 :], strict=True):
            if len(row) - count not in (is_headed, 1) or (len(row) > count and is_number(row[0])):
                raise below.error("uneven-links", count=count)
        table = [("from", "to", *(row[0] if row[count:] else "cost" for row in rows))]
        table += [(*ends, *(row[k - count] for row in rows)) for k, ends in enumerate(links)]
        header, *edges = map("\t".join, table)
        return [
            *lines[:n],
            line._replace(text=header),
            *(lines[-1]._replace(text=e) for e in edges),
        ]
    return None


def header_among(lines: list[TypedLine]) -> int:
    """Count the titles above a header, which may hold commas. With no such header, give 0."""
    for n, line in enumerate(lines[1:_MOST_TITLES], 1):
        if (syntax := syntax_of_line(line.text)) in SEPARATORS and lines[n + 1 :]:
            rows = [cells_of(each, syntax) for each in lines[:ONE_BY_ONE]]
            used = {cell for row in rows[n:] for cell in row}
            are_titles = all(len(row) < 3 or not is_number(row[2]) for row in rows[:n])
            is_apart = are_titles and used.isdisjoint(row[0] for row in rows[:n] if row)
            if is_apart and names_columns(rows[n]) and is_header(rows[n], rows[n + 1 :]):
                return n
    return 0


def cells_of(line: TypedLine, syntax: Syntax, *, wide: bool = False) -> list[str]:
    """Split a row, leaving out the empty cells that a spreadsheet adds at its end.

    Several tabs count as one, except in a `wide` table, whose spare columns may be empty.
    """
    separator = SEPARATORS[syntax]
    text = re.sub(r"\t\s*", "\t", line.text) if syntax is Syntax.TABS and not wide else line.text
    return text.rstrip(f"{separator or ''} \t").split(separator)


def names_columns(cells: list[str]) -> bool:
    """Tell a header of edges, such as `from,to,line,time`, from a row of vertices."""
    words = [_words(cell) for cell in cells[:20]]
    ends = sum(bool(cell & (FROM | TO | VERTEX) - {"a", "de"}) for cell in words)
    return ends == 2 or (len(cells) > 2 and any(cell and cell <= WEIGHT for cell in words[2:]))


def is_header(first: list[str], later: list[list[str]]) -> bool:
    """Tell whether the first row names the columns. It must not be an edge with a slip in it."""
    if any(is_number(cell) or plain(cell)[:1].isdigit() for cell in first):
        return False
    words = [_words(cell) for cell in first]
    used = {plain(cell) for row in later for cell in row[:2]}
    is_new = not used & {plain(cell) for cell in first[:2]}
    if len(first) > 2:
        named = sum(bool(cell & (FROM | TO | VERTEX) - {"a", "de"}) for cell in words) >= 2
        if (named and is_new) or words == [{"u"}, {"v"}, {"w"}]:
            return True
        if any(cell & WEIGHT for cell in words):
            return True
        weighed = any(is_number(row[2]) for row in later if len(row) > 2)
        is_wordy = all(len(plain(cell)) > 1 for cell in first)
        return _is_from_to(*words[:2]) or (is_new and is_wordy and weighed)
    # `Station 1` heads a column, unless there is a `Station 3` in it.
    stems = words[0] & words[1] & VERTEX
    is_short = all(len(word) == 1 or word in VERTEX for word in words[0] | words[1])
    numbered = bool(stems) and is_short and not any(stems & _words(name) for name in used)
    is_short_of_names = bool(words[0] & (FROM | TO | VERTEX)) and set() < words[1] <= WEIGHT
    is_relation = set() < words[0] <= VERTEX and set() < words[1] <= OTHER
    is_known = numbered or _is_from_to(*words) or is_short_of_names or is_relation
    return is_new and (is_known or (bool(used) and all(map(is_number, used))))


def columns_of(header: TypedLine, rows: list[list[str]], draft: Draft) -> Columns:
    """Find the columns from their headings: the first of these rows. Others are ignored."""
    headings, *later = rows
    words, numbers = [_words(cell) for cell in headings], range(len(headings))
    weights = [n for n in numbers if words[n] & WEIGHT and not words[n] & (FROM | VERTEX) - {"de"}]
    others = [n for n in numbers if n not in weights]
    if len(others) < 2:
        raise header.error("odd-header")
    named = [n for n in others if words[n] & (FROM | TO | VERTEX)]
    one, other = named if len(named) == 2 else others[:2]
    if words[one] & TO and words[other] & FROM and not words[one] & FROM - {"de"}:
        one, other = other, one
    numeric = [n for n in numbers if any(is_number(row[n]) for row in later if len(row) > n)]
    spare = [n for n in numeric if n not in (one, other) and words[n] != {"id"}]
    titles = {
        plain(headings[n]): n for n in (spare if "weight" in draft.options else weights or spare)
    }
    if (
        len(titles) > 1
        or "weight" in draft.options
        or (titles and len(headings) > 3 and not weights)
    ):
        chosen = draft.choose("weight", [*titles, "none"], "which-weight", header)
        titles = {chosen: titles[chosen]} if chosen in titles else {}
    used = (plain(headings[one]), plain(headings[other]), *titles)
    draft.note("header", header, columns=used)
    weight = next(iter(titles.values()), 2 if len(headings) == 2 else None)
    unit = re.search(rf"\b({UNIT})\b", " ".join(titles))
    return Columns(one, other, weight, max(3, len(headings)), unit[0] if unit else "")


def read_row(line: TypedLine, syntax: Syntax, columns: Columns, draft: Draft) -> None:
    """Read the edge on one row."""
    cells = cells_of(line, syntax, wide=columns.most > 3)
    if len(cells) > columns.most:
        cause = {Syntax.SPACES: "many-words", Syntax.COMMAS: "many-commas"}.get(syntax)
        raise line.error(cause or "many-cells")
    cells += [""] * (columns.most - len(cells))
    weight = "" if columns.weight is None else cells[columns.weight]
    if syntax is Syntax.SPACES and weight and not is_number(weight):
        raise line.error("many-words")
    if not weight:
        cells[columns.other], weight = parted(cells[columns.other], draft)
    if columns.unit and plain(weight)[-1:].isdigit():
        weight = plain(weight) + columns.unit
    one = draft.name(cells[columns.one], line)
    other = draft.name(cells[columns.other], line, last=not weight)
    if not weight and is_number(other) and not (is_number(one) or is_quoted(cells[columns.other])):
        draft.short_rows.append((one, other, line))
    decimal_comma = syntax is Syntax.SEMICOLONS
    cost = read_weight(weight, line, decimal_comma=decimal_comma) if plain(weight) else None
    if cost is not None or draft.options.get("missing") != "none":
        draft.join(one, other, cost, line)


def _is_from_to(one: set[str], other: set[str]) -> bool:
    """Tell `from,to` and `Ville de départ,Ville d'arrivée` from `Gare de Lyon,Porte A`."""
    if not one | other <= FROM | TO | VERTEX | {"d", "l", "id"}:
        return False
    return bool((one & FROM and other & TO) or (one & TO - {"a"} and other & FROM))


def _words(cell: str) -> set[str]:
    """Split a heading such as `Durée (min)` into words with no capitals and no accents."""
    return set(re.findall(r"[^\W\d_]+", unaccented(plain(cell))))
