"""How much room a name or a weight takes. Lengths are in heights of a letter."""

import re
import unicodedata
from functools import lru_cache

from models.graph.graph import Vertex, name_of
from models.values.bandwidth import Bandwidth

LINE_HEIGHT = 1.12
WIDEST_LINE = 5.0  # A name that is wider goes on two lines, if it can be broken.
MOST_LETTERS = 36
FOOTER_HEIGHT = 0.95
WEIGHT_SIZE = 0.95


@lru_cache(maxsize=4096)
def width_of(text: str) -> float:
    """Estimate the width of some text, a little on the wide side."""
    return sum(map(_width_of_letter, text))


def _width_of_letter(letter: str) -> float:
    if letter in "ijlI.,:;'\u2019!|()ft r-":
        return 0.33
    if letter in "mwMW@%\u0153\u0152…" or unicodedata.east_asian_width(letter) in "WF":
        return 0.95
    return 0.72 if letter.isupper() else 0.57


def weight_width(cost: float) -> float:
    """Give the width of an edge's weight."""
    text = f"{cost:,.5g} ({cost.text})" if isinstance(cost, Bandwidth) else f"{cost:,.12g}"
    return WEIGHT_SIZE * width_of(text) + 0.3


def short_name(vertex: Vertex, most: int = MOST_LETTERS) -> str:
    """Give a vertex's name, without its middle if it is too long: names often differ at the end."""
    name = name_of(vertex)
    return name if len(name) <= most else f"{name[: most - most // 3 - 1]}…{name[-(most // 3) :]}"


def name_lines(vertex: Vertex) -> list[str]:
    """Break a long name in two, at the space or the hyphen that makes it narrowest."""
    name = short_name(vertex)
    cuts = [found.end() for found in re.finditer(r"[ -](?=[^-])", name) if found.start()]
    if width_of(name) <= WIDEST_LINE or not cuts:
        return [name]
    ways = ([name[:cut].strip(), name[cut:].strip()] for cut in cuts)
    return min(ways, key=lambda lines: max(map(width_of, lines)))


def box_size(lines: list[str], estimate: float | None = None) -> tuple[float, float]:
    """Give the width and the height of the box round a name, and round any `g+h` below it."""
    width, height = max(2.0, max(map(width_of, lines)) + 0.7), len(lines) * LINE_HEIGHT + 0.5
    if estimate is None:
        return width, height
    terms = 0.8 * width_of(f"00+{estimate:.6g}") + 0.6
    return max(width, terms), height + FOOTER_HEIGHT - 0.1
