"""Names as a dictionary compares them."""

import re
import unicodedata


def unaccented(text: str) -> str:
    """Drop the capitals and the accents of a text."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("\u0153", "oe"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def alphabetical(name: str) -> tuple[tuple[str, ...], str]:
    """Rank a name whatever its capitals and accents, with R2 before R10."""
    parts = re.split("([0-9]+)", unaccented(name))
    return tuple(part.zfill(30) if part.isdigit() else part for part in parts), name
