"""The small parts of a graph file: its lines, and the names and numbers on them."""

import re
import unicodedata
from string import punctuation
from typing import NamedTuple

from models.errors import Place, PuzzleError
from models.graph.files.runs import ONE_BY_ONE, RUN
from models.letters import unaccented
from models.values.bandwidth import UNIT, bandwidth_in, bits_in

LONGEST_NAME = 200
LARGEST_NUMBER = 10**12
DEEPEST = 50  # Of brackets or tags inside one another.

_NUMBER = re.compile(r"[-+\u2212]?([0-9]+([.,][0-9]*)?|[.,][0-9]+)([eE][-+]?[0-9]{1,3})?")
_WHOLE = re.compile(rf'(?<!\w)"(?:[^"]|""){{0,400}}"|\([-+0-9 .,;e]{{1,40}}({UNIT})?\)')
_BEFORE_UNIT = re.compile(rf"(?<=[0-9]) +(?=({UNIT})\b)")
_WRAPPED = re.compile("\x01([0-9a-f]*)\x02")
_COMMENT = re.compile(r"(?:^|(?<=\s))#|(?<!:)//|^%")
_SPACES = re.compile(r"[^\S\t]+")
_LINE = re.compile(r"(?P<first>.+)(?P<alike>)")
_NEEDS_CARE = re.compile(r"[^-0-9A-Za-z\t ,;:.>_]|  |(?i:bps|bit)")
_ODD = re.compile(
    r"""
      [][{}\t] | ^" | ^'.*'$ | [ ]@[ ]  # Another format's signs,
    | ^([-*\u2022]|[0-9]+[.)])[ ]         # a bullet,
    | [ ]-[0-9.,]+$                     # the weight in A -7-> B,
    | [()]                              # or half a pair of brackets: a whole one is set aside.
    """,
    re.VERBOSE,
)
_UNSEEN = re.compile("[\x00-\x1f\ud800-\udfff]")
_BRACKETED = re.compile(r"\([^()]*\)")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\x01\x02]")


class GraphFormatError(PuzzleError):
    """A text that cannot be read as a graph."""


class TypedLine(NamedTuple):
    """A line as it was typed, and its `text`: what is left once the comment has gone.

    In `text`, whatever stands in quotes and any cell such as `(2,3)` is wrapped up as one
    word, so that the separators inside it cannot be seen.
    """

    number: int
    typed: str
    text: str
    alike: str = ""  # In a long file, the plain edges that follow it and are written like it.

    def error(self, cause: str, /, **facts: object) -> GraphFormatError:
        """Make the error that blames this line."""
        return GraphFormatError(f"graphfile.{cause}", Place(self.number, self.typed), **facts)


def split_comment(typed: str) -> tuple[str, str]:
    """Give the `text` of a line, and its comment. Curly and straight apostrophes become one."""
    plain = unicodedata.normalize("NFC", _INVISIBLE.sub("", typed).replace("\u2019", "'"))
    wrapped = _WHOLE.sub(lambda whole: f"\x01{whole[0].encode().hex()}\x02", plain)
    cut = found.start() if (found := _COMMENT.search(wrapped)) else len(wrapped)
    return _BEFORE_UNIT.sub("", _SPACES.sub(" ", wrapped[:cut])).strip(), unwrapped(wrapped[cut:])


def lines_of(text: str, number: int = 1) -> list[TypedLine]:
    """List the lines that say something. The first line of the text has this number."""
    lines: list[TypedLine] = []
    done = 0
    while found := _LINE.search(text, done):
        if len(lines) > ONE_BY_ONE:
            found = RUN.match(text, found.start()) or found
        number += text.count("\n", done, found.start())
        typed, alike, done = found["first"], found["alike"], found.end()
        said, comment = split_comment(typed) if _NEEDS_CARE.search(typed) else (typed.strip(), "")
        if said.strip(",; \t"):
            lines.append(TypedLine(number, typed, said, alike))
            if comment[:1] == "#" and comment[1:2].isdigit():
                raise lines[-1].error("name-or-comment")
        number += alike.count("\n")
    return lines


def line_with(text: str, word: str) -> TypedLine:
    """Find the first line that holds a word, where a parser tells no place. Else give line 1."""
    number = text.count("\n", 0, max(0, text.find(word)))
    return TypedLine(number + 1, text.split("\n", number + 1)[number], "")


def unwrapped(field: str) -> str:
    """Give a piece of a line's text as it was typed."""
    if "\x01" not in field:
        return field.strip()
    return _WRAPPED.sub(lambda found: bytes.fromhex(found[1]).decode(), field.strip())


def is_quoted(field: str) -> bool:
    """Tell whether the whole of a field stands in quotes."""
    return (
        "\x01" in field and bool(_WRAPPED.fullmatch(field.strip())) and unwrapped(field)[0] == '"'
    )


def plain(field: str) -> str:
    """Give what a field says, without its quotes or spare spaces."""
    text = unwrapped(field)
    return " ".join((text[1:-1].replace('""', '"') if is_quoted(field) else text).split())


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
    odd = _ODD.search(_BRACKETED.sub("_", field.strip())) or not name.strip(punctuation + " ")
    if odd and not is_quoted(field):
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
