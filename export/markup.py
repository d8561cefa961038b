"""Keeps text as text inside HTML and SVG, and wraps a page."""

import re
from html import escape


def markup(text: str) -> str:
    """Make any text safe inside XML or HTML."""
    return escape(re.sub("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]", " ", text))


def document(title: str, style: str, body: str, language: str, head: str = "") -> str:
    """Give a whole HTML page. The title is text; the body and `head` are HTML already."""
    return (
        f'<!DOCTYPE html>\n<html lang="{language}">\n<head>\n<meta charset="utf-8">\n'
        f"{head}<title>{markup(title)}</title>\n"
        f"<style>{style}</style>\n</head>\n<body>\n{body}\n</body>\n</html>\n"
    )
