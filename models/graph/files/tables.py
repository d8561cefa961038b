"""Rows such as `A B 7`, `A,B,7` and `A;B;7,5`, with or without a header."""

import re
import unicodedata

from models.graph.files.draft import Draft
from models.graph.files.fields import Line, is_number, plain, read_weight
from models.graph.files.syntax import Syntax

SEPARATORS = {Syntax.SEMICOLONS: ";", Syntax.COMMAS: ",", Syntax.TABS: "\t", Syntax.SPACES: None}

_FROM = "from source src start origin tail de depuis depart debut origine"
_TO = "to target destination dest dst end head a vers cible arrivee fin but"
_VERTEX = "vertex node station city town name person sommet noeud ville gare nom extremite personne"
_WEIGHT = "weight cost distance length time duration minutes min km poids cout longueur temps duree"
FROM, TO, VERTEX, WEIGHT = (set(words.split()) for words in (_FROM, _TO, _VERTEX, _WEIGHT))


def cells_of(line: Line, syntax: Syntax) -> list[str]:
    """Split a row, leaving out the empty cells that a spreadsheet adds at its end."""
    separator = SEPARATORS[syntax]
    text = re.sub(r"\t\s*", "\t", line.text) if syntax is Syntax.TABS else line.text
    return text.rstrip(f"{separator or ''} \t").split(separator)


def find_header(rows: list[list[str]]) -> bool:
    """Tell whether the first row names the columns. It must not be an edge with a slip in it."""
    first, later = rows[0], rows[1:]
    if len(first) > 3 or any(map(is_number, first)):
        return False
    words = [_words(cell) for cell in first]
    used = {plain(cell) for row in later for cell in row[:2]}
    is_new = not used & {plain(cell) for cell in first[:2]}
    if words == [{"u"}, {"v"}, {"w"}]:
        return True
    if len(first) == 3:
        is_wordy = all(len(plain(cell)) > 1 for cell in first)
        weighed = any(is_number(cell) for row in later for cell in row[2:])
        named = words[0] & (FROM | VERTEX) and words[1] & (TO | VERTEX)
        return bool(named or any(cell & WEIGHT for cell in words) or is_new & is_wordy & weighed)
    if not is_new or not all(cell & (FROM | TO | VERTEX) for cell in words):
        return False
    if all(len(cell & (FROM | TO)) == 1 for cell in words):
        return bool(
            (words[0] & FROM and words[1] & TO) or (words[0] & TO - {"a"} and words[1] & FROM)
        )
    # `Station 1` heads a column, unless there is a `Station 3` in it.
    stems = words[0] & words[1] & VERTEX
    is_short = all(len(word) == 1 or word in VERTEX for word in words[0] | words[1])
    return bool(stems) and is_short and not any(stems & _words(name) for name in used)


def column_order(header: list[str]) -> list[int]:
    """Find the columns of the first vertex, the second and the weight, from their headings."""
    words = [_words(cell) for cell in header]
    weights = [i for i, cell in enumerate(words) if cell & WEIGHT and not cell & (FROM | VERTEX)]
    weight = weights[-1] if weights and len(header) == 3 else 2
    one, other = (i for i in range(3) if i != weight)
    backwards = words[other] & FROM - {"de"} and not words[one] & FROM
    return [other, one, weight] if backwards else [one, other, weight]


def read_row(line: Line, syntax: Syntax, order: list[int], draft: Draft) -> None:
    """Read the edge on one row."""
    cells = cells_of(line, syntax)
    if len(cells) > 3:
        cause = {Syntax.SPACES: "many-words", Syntax.COMMAS: "many-commas"}.get(syntax)
        raise line.error(cause or "many-cells")
    first, second, weight = ([*cells, ""][column] for column in order)
    if syntax is Syntax.SPACES and weight and not is_number(weight):
        raise line.error("many-words")
    one, other = draft.name(first, line), draft.name(second, line, last=not weight)
    decimal_comma = syntax is Syntax.SEMICOLONS
    cost = read_weight(weight, line, decimal_comma=decimal_comma) if plain(weight) else 1
    draft.join(one, other, cost, line)


def _words(cell: str) -> set[str]:
    """Split a heading such as `Durée (min)` into words with no capitals and no accents."""
    letters = unicodedata.normalize("NFD", plain(cell).lower().replace("\u0153", "oe"))
    return set(re.findall(r"[^\W\d_]+", re.sub("[\u0300-\u036f]", "", letters)))
