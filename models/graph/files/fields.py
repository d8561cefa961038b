"""The small parts of a graph file: its lines, and the names and numbers on them."""

import re
import unicodedata
from string import punctuation
from typing import NamedTuple

from models.errors import Place, PuzzleError
from models.letters import unaccented
from models.values.bandwidth import UNIT, bandwidth_in, bits_in

LONGEST_NAME = 200
LARGEST_NUMBER = 10**12
MEASURE = r" ?(?:km|m|min|h|ms|s|€|\$)"  # A unit that may follow a weight.
HEADING_UNIT = re.compile(rf"\b({UNIT}|[kKMG][oB]/s)\b")  # One in bytes is then refused.
DEEPEST = 50  # Of brackets or tags inside one another.

ARROW = re.compile(r"<-+>?|--+>?|->|<?=>|[\u2190\u2192\u2194]|[\u2013\u2014]>")
BRACKETED = re.compile(rf"\([-+0-9 .,;e]{{1,40}}({UNIT})?\)")  # A cell, or the weight in B(7).
_WHOLE = re.compile(rf'(?<!\w)"(?:[^"]|""){{0,400}}"|{BRACKETED.pattern}')
_SIGNS = punctuation.replace("_", "") + " \t\u2013\u2014\u2190\u2192\u2194"
_HIDE = {ord(sign): 0xF0000 + ord(sign) for sign in _SIGNS}  # Unicode leaves these to programs.
_REVEAL = {stand_in: sign for sign, stand_in in _HIDE.items()}

_NUMBER = re.compile(r"[-+\u2212]?([0-9]+([.,][0-9]*)?|[.,][0-9]+)([eE][-+]?[0-9]{1,3})?")
_BEFORE_UNIT = re.compile(rf"(?<=[0-9]) +(?=({UNIT})\b)")
_COMMENT = re.compile(r"(?:^|(?<=\s))#|(?<!:)//|^%")
_NEEDS_CARE = re.compile(r"[^-0-9A-Za-z\t\n ,;:.>_]|  |[bB](?i:ps|it)")
_ODD = re.compile(
    r"""
      [][{}|;\t] | ^[":] | ^'.*'$ | [ ]@[ ] | ,$  # Another format's signs,
    | ^([-*\u2022]|[0-9]+[.)])[ ]              # a bullet,
    | [ ]-[0-9.,]+$                            # the weight in A -7-> B,
    | ^[^(]*\) | \([^)]*$                      # or half a pair of brackets.
    """,
    re.VERBOSE,
)
_UNSEEN = re.compile("[\x00-\x1f\ud800-\udfff]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060]")


class GraphFormatError(PuzzleError):
    """A text that cannot be read as a graph."""


class TypedLine(NamedTuple):
    """A line as it was typed, and its `text`: what is left once the comment has gone.

    In `text`, the signs inside quotes or inside a cell such as `(2,3)` are `hidden`.
    """

    number: int
    typed: str
    text: str = ""

    def error(self, cause: str, /, **facts: object) -> GraphFormatError:
        """Make the error that blames this line."""
        return GraphFormatError(f"graphfile.{cause}", Place(self.number, self.typed), **facts)


def hidden(text: str, wholes: re.Pattern[str] = _WHOLE) -> str:
    """Put a stand-in for each sign inside quotes or brackets, so that none is a separator."""

    def hide(whole: re.Match[str]) -> str:
        return whole[0][0] + whole[0][1:-1].translate(_HIDE) + whole[0][-1]

    return wholes.sub(hide, text)


def revealed(text: str) -> str:
    """Undo `hidden`."""
    return text if text.isascii() else text.translate(_REVEAL)


def split_comment(typed: str) -> tuple[str, str]:
    """Give the `text` of a line, and its comment. Curly and straight apostrophes become one."""
    text = hidden(unicodedata.normalize("NFC", _INVISIBLE.sub("", typed).replace("\u2019", "'")))
    cut = found.start() if (found := _COMMENT.search(text)) else len(text)
    said = re.sub(r"[^\S\t]+", " ", text[:cut])
    return _BEFORE_UNIT.sub("", said).strip(" "), revealed(text[cut:]).strip()


def lines_of(text: str) -> list[TypedLine]:
    """List the lines that say something."""
    lines = []
    needs_care = _NEEDS_CARE.search(text)
    for number, typed in enumerate(text.split("\n"), 1):
        said = typed.strip(" ")
        if needs_care and _NEEDS_CARE.search(typed):
            said, comment = split_comment(typed)
            if said.strip(",; \t") and re.match("#[0-9]", comment):
                raise TypedLine(number, typed).error("name-or-comment")
        if said:
            lines.append(TypedLine(number, typed, said))
    return lines


def line_at(text: str, number: int) -> TypedLine:
    """Give the line with this number, or else the last."""
    lines = text.split("\n", number)[:number]
    return TypedLine(len(lines), lines[-1])


def line_with(text: str, word: str) -> TypedLine:
    """Find the first line that holds a word, where a parser tells no place. Else give line 1."""
    return line_at(text, 1 + text.count("\n", 0, max(0, text.find(word))))


def quoted(name: str) -> str:
    """Put a name in quotes, as a spreadsheet does."""
    return '"' + name.replace('"', '""') + '"'


def is_quoted(field: str) -> bool:
    """Tell whether the whole of a field stands in quotes."""
    return '"' in field and bool(re.fullmatch(r'\s*"[^"]*"\s*', field))


def plain(field: str) -> str:
    """Give what a field says, without its quotes or spare spaces."""
    if is_quoted(field):
        return " ".join(revealed(field.strip()[1:-1]).replace('""', '"').split())
    return " ".join(revealed(field).split())


def folded(name: str) -> str:
    """Drop the capitals, accents, spaces and punctuation of a name."""
    return "".join(filter(str.isalnum, unaccented(name))) or name


def tidy_name(text: str, line: TypedLine) -> str:
    """Give a name with plain spaces and apostrophes, having checked its length."""
    name = " ".join(text.split())
    if not name.isascii():
        name = unicodedata.normalize("NFC", name.replace("\u2019", "'"))
    if not name or _UNSEEN.search(name):
        raise line.error("no-name")
    if len(name) > LONGEST_NAME:
        raise line.error("long-name", most=LONGEST_NAME)
    return name


def read_name(field: str, line: TypedLine) -> str:
    """Read a vertex's name. Signs that suggest another format need quotes round the name."""
    if field.isalnum() and len(field) <= LONGEST_NAME:
        return field
    name = tidy_name(plain(field), line)
    is_odd = _ODD.search(field.strip()) or ARROW.search(field) or not name.strip(_SIGNS)
    if is_odd and not is_quoted(field):
        raise line.error("odd-name", name=name)
    return name


def is_number(field: str) -> bool:
    """Tell whether a field is written as a number, or as a bandwidth."""
    return bool(_NUMBER.fullmatch(text := plain(field)) or bits_in(text))


def to_number(text: str) -> float:
    """Turn `7`, `7.5` or `7,5` into a number, an int if it is whole."""
    number = float(text.replace(",", ".").replace("\u2212", "-"))
    return int(number) if number.is_integer() else number


def read_weight(field: str, line: TypedLine, *, decimal_comma: bool = False) -> float:
    """Read a weight. `1,200` is doubtful; where commas are known to be decimal, `1.200` is."""
    if field.isdecimal() and len(field) < 10:  # The usual case, for speed.
        return int(field)
    text = plain(field)
    if text[-1:].isalpha() and (cost := bandwidth_in(text)):
        return cost
    thousands = "." if decimal_comma else ","
    if " " in text and re.fullmatch(r"[0-9]{1,3}( [0-9]{3})+([.,][0-9]+)?", text):
        text = text.replace(" ", "")
    elif thousands in text and re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", text):
        whole = text.replace(thousands, "")
        decimal = text.replace(thousands, "," if decimal_comma else ".")
        raise line.error("doubtful-weight", text=text, whole=whole, decimal=decimal)
    if not _NUMBER.fullmatch(text):
        raise line.error("not-a-weight" if text else "no-weight", text=text[:40])
    return checked(to_number(text), line)


def checked(weight: float, line: TypedLine) -> float:
    """Refuse a weight that is out of range."""
    if not abs(weight) <= LARGEST_NUMBER:
        raise line.error("heavy-weight", most=LARGEST_NUMBER)
    return int(weight) if isinstance(weight, bool) else weight


def read_point(field: str) -> tuple[float, float] | None:
    """Read `3,4`, `(3, 4)`, `3 4`, `3.5,4` or `3,5;4`. Anything else gives None."""
    text = plain(field.rstrip(",; \t")).strip("() ")
    for separator in (";", ", ", ",", " "):
        parts = [part.strip() for part in text.split(separator)]
        if len(parts) == 2 and all(map(_NUMBER.fullmatch, parts)):
            x, y = map(to_number, parts)
            return (x, y) if max(abs(x), abs(y)) <= LARGEST_NUMBER else None
    return None
