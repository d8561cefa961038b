"""Keeps text as text inside HTML and SVG, and writes pages and tables."""

import re
from collections.abc import Iterable
from html import escape

from lang import Voice
from models.phrase import Boxed, Fact, Struck, Table
from models.writing import encoded


def markup(text: str) -> str:
    """Make any text safe inside XML or HTML."""
    return escape(re.sub("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]", " ", text))


def document(title: str, style: str, body: str, language: str, head: str = "") -> bytes:
    """Give the file of an HTML page. The title is text; the body and `head` are HTML already."""
    return encoded(
        f'<!DOCTYPE html>\n<html lang="{language}">\n<head>\n<meta charset="utf-8">\n'
        f"{head}<title>{markup(title)}</title>\n"
        f"<style>{style}</style>\n</head>\n<body>\n{body}\n</body>\n</html>\n"
    )


def tagged(tag: str, text: str) -> str:
    """Give an element that holds a text, or nothing if there is no text."""
    return f"<{tag}>{markup(text)}</{tag}>\n" if text else ""


def html_table(table: Table, voice: Voice) -> str:
    """Give a table, or nothing if it is empty. One with many columns has the class `wide`."""

    def row(tag: str, values: Iterable[Fact]) -> str:
        cells = "".join(f"<{tag}>{cell(value)}</{tag}>" for value in values)
        return f"<tr>{cells}</tr>\n"

    def cell(value: Fact) -> str:
        if isinstance(value, Boxed | Struck):
            tag = "b" if isinstance(value, Boxed) else "s"
            return f"<{tag}>{cell(value.value)}</{tag}>"
        return markup(voice.show(value))

    if not table:
        return ""
    headings, *rows = table
    opening = '<table class="wide">' if len(headings) > 13 else "<table>"
    body = "".join(row("td", values) for values in rows)
    return f"{opening}<thead>{row('th', headings)}</thead>\n{body}</table>"
