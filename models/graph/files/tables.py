"""Rows such as `A B 7`, `A,B,7` and `A;B;7,5`, with or without a header."""

import re
from typing import NamedTuple

from models.graph.files.draft import Draft
from models.graph.files.fields import TypedLine, is_number, is_quoted, plain, read_weight
from models.graph.files.syntax import Syntax
from models.letters import unaccented

SEPARATORS = {Syntax.SEMICOLONS: ";", Syntax.COMMAS: ",", Syntax.TABS: "\t", Syntax.SPACES: None}

_FROM = "from source src start origin tail de depuis depart debut origine"
_TO = "to target destination dest dst end head a vers cible arrivee fin but"
_VERTEX = "vertex node station city town name person sommet noeud ville gare nom extremite personne"
_WEIGHT = "weight cost distance length time duration minutes min km poids cout longueur temps duree"
_OTHER = "neighbour neighbor friend successor voisin ami amie successeur"
FROM, TO, VERTEX, WEIGHT, OTHER = (
    set(words.split()) for words in (_FROM, _TO, _VERTEX, _WEIGHT, _OTHER)
)


class Columns(NamedTuple):
    """Which cells of a row hold its two names and its weight, and how many it may have."""

    one: int = 0
    other: int = 1
    weight: int | None = 2
    most: int = 3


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
    if len(others) < 2 or len(weights) > 1:
        raise header.error("odd-header")
    named = [n for n in others if words[n] & (FROM | TO | VERTEX)]
    one, other = named if len(named) == 2 else others[:2]
    if words[one] & TO and words[other] & FROM and not words[one] & FROM - {"de"}:
        one, other = other, one
    if len(headings) == 3 and not weights:
        (spare,) = set(others) - {one, other}
        weights = [spare] if any(is_number(row[spare]) for row in later if len(row) > spare) else []
    used = tuple(plain(headings[n]) for n in (one, other, *weights))
    draft.note("header", header, columns=used)
    weight = weights[0] if weights else 2 if len(headings) == 2 else None
    return Columns(one, other, weight, max(3, len(headings)))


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
    one = draft.name(cells[columns.one], line)
    other = draft.name(cells[columns.other], line, last=not weight)
    if not weight and is_number(other) and not (is_number(one) or is_quoted(cells[columns.other])):
        draft.short_rows.append((one, other, line))
    decimal_comma = syntax is Syntax.SEMICOLONS
    cost = read_weight(weight, line, decimal_comma=decimal_comma) if plain(weight) else None
    draft.join(one, other, cost, line)


def _is_from_to(one: set[str], other: set[str]) -> bool:
    """Tell `from,to` and `Ville de départ,Ville d'arrivée` from `Gare de Lyon,Porte A`."""
    if not one | other <= FROM | TO | VERTEX | {"d", "l", "id"}:
        return False
    return bool((one & FROM and other & TO) or (one & TO - {"a"} and other & FROM))


def _words(cell: str) -> set[str]:
    """Split a heading such as `Durée (min)` into words with no capitals and no accents."""
    return set(re.findall(r"[^\W\d_]+", unaccented(plain(cell))))
