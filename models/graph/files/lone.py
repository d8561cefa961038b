"""The lines that hold a single name, among edges or lists: a vertex, a title, or a slip."""

import re
from collections.abc import Iterator

from models.graph.files.cells import BROKEN, CHAIN, DASH, SplitLine
from models.graph.files.draft import TITLES, Draft
from models.graph.files.fields import is_number, is_quoted, revealed

_GAPS = re.compile(r"[-\s\u2013\u2014<>=/~]+")


def joining_rows(rows: list[SplitLine], used: set[str], draft: Draft) -> Iterator[SplitLine]:
    """Give the rows of several cells, and read the others. `used` has the names in the former."""
    lone = [cells[0] for _, cells in rows if len(cells) == 1]
    is_roll_call = len(lone) > 1 and not used.isdisjoint(lone)
    is_top, doubtful = bool(used), None
    has_one_above = len(rows) > 1 and len(rows[1][1]) > 1  # A vertex below makes it no roll call.
    for line, cells in rows:
        name = cells[0]
        if len(cells) > 1:
            is_top = False
            yield line, cells
            continue
        if name in (BROKEN, CHAIN):
            raise line.error(name[1:])
        is_bare = not is_quoted(name)
        if is_bare and name not in used and _is_edge(name, used):
            raise line.error("misfit")
        is_count = is_top and name.isdigit() and name != "0"
        is_wordy = name not in used and (" " in name or (is_top and len(name) > 3))
        is_listed = is_roll_call and not (is_count and has_one_above)
        may_be_title = is_bare and used and (is_count or is_wordy) and not is_listed
        if (may_be_title or (is_top and is_bare)) and draft.said(TITLES) == "titled":
            draft.pass_over(line, is_title=is_top)
        else:
            draft.name(name, line)
            doubtful = doubtful or (line if may_be_title else None)
    if doubtful:  # Only now: a text that cannot be read to its end is not asked about.
        draft.choose("as", TITLES, "title", doubtful, name=doubtful.typed.strip(",; \t")[:40])


def may_be_vertex(word: str, used: set[str]) -> bool:
    """Tell a word that names a vertex, or is a capital such as vertices are named by."""
    return word in used or (len(word) == 1 and word.isupper())


def _is_edge(name: str, used: set[str]) -> bool:
    """Tell an edge that is written in some other way than the file's."""
    if re.search("[,;:\t]", name if used else revealed(name)) or DASH.search(name):
        return True  # With no edge beside it, `(1,2)` is one too.
    words = _GAPS.split(name)
    are_parts = all(may_be_vertex(word, used) or is_number(word) for word in words)
    return len(words) > 1 and (are_parts or not used or any(map(is_number, words[2:3])))
