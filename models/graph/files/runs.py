"""Runs of plain edges, all written alike. A long file is read a run at a time, for speed."""

import re
import unicodedata

ONE_BY_ONE = 2000
"""So many lines come singly. They tell the syntax, and a header's words from names."""

_WORD = r"[^\W_]\w{0,99}"
RUN = re.compile(  # Two words and perhaps a number can hide no mistake, unless they are `A 7`.
    rf"""(?P<first> {_WORD} (?P<sign> (?P<arrow>[ ]?-[->][ ]?) | (?P<semi>;[ ]?) | ,[ ]? | [ \t])
           {_WORD} ((?P<colon> (?(arrow)[ ]?:[ ]?|(?P=sign))) [0-9.]+)? [ ]*)
        (?P<alike> (?:\n (?(colon)|(?![^\W\d]\w*(?P=sign)[0-9][0-9eE]*\b)) {_WORD} (?P=sign)
           {_WORD} (?(colon)(?P=colon) [0-9]{{1,9}} (?(semi)|(?:\.[0-9]+)?)) [ ]*$){{1,1000}})""",
    re.VERBOSE | re.MULTILINE,
)


def columns_in(run: str) -> tuple[list[str], list[str], list[str]]:
    """Give the first names, the second names and any weights of a run."""
    text = unicodedata.normalize("NFC", run).strip()
    for sign in "->:,;":
        text = text.replace(sign, " ")
    words, width = text.split(), len(text.partition("\n")[0].split())
    return words[::width], words[1::width], words[2::3] if width == 3 else []
