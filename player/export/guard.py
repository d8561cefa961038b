"""Tells an export of ours, which may be replaced, from a file that someone would miss.

Each format signs itself in its first bytes, in a way that no reader shows.
"""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from models.errors import PuzzleError, blaming

MAKER = "Turtle Puzzles"
START = 64 * 1024  # A row of headings can be long.

SIGNATURES = (
    rb'<svg xmlns="[^"]+" viewBox="[^"]+" font-family="[^"]+" stroke-linecap="round"'
    rb' stroke-linejoin="round" role="img">\r?\n<title>',
    rb'<!DOCTYPE html>\s<html lang="\w+">\s<head>\s<meta charset="utf-8">\s'
    rb'<meta name="generator" content="%b">' % MAKER.encode(),
    rb"(?s)\x89PNG.{,64}tEXtSoftware\0%b" % MAKER.encode(),
    rb"(?s)GIF89a.{,1024}!\xfe.%b\0" % MAKER.encode(),
    # A teacher's own table may have our very headings, but no spreadsheet mixes its line ends.
    rb"\xef\xbb\xbf[^\r\n]+\n[^\r\n]*\r\n",
    # Unsigned worksheets and tables, which teachers still hold, are known by how they begin.
    rb'<!DOCTYPE html>\s<html lang="\w+">\s<head>\s<meta charset="utf-8">\s<title>.*\s<style>\s'
    rb"@page \{ size: A4; margin: 12mm; \}\sbody \{ font: 10.5pt/1.3 sans-serif; color: #1d2430;",
    (
        "\ufeff((Run,)?Step,What happens.*\n(.*,)?0,|(Exécution;)?Étape;Ce qui se passe.*\n(.*;)?0;"
        "|Method,N,Squares tried,Time |Méthode;N;Cases essayées;Durée )"
    ).encode(),
)


def is_replaceable(path: Path) -> bool:
    """Tell whether a path holds nothing, an empty file, or an export of ours."""
    if not os.path.isfile(path):
        return True  # A folder or a device is refused when it is written.
    try:
        with path.open("rb") as file:
            start = file.read(START)
    except OSError:
        return False
    return not start or any(re.match(signature, start) for signature in SIGNATURES)


def check_all(paths: Iterable[Path], confirm: Callable[[Path], None]) -> None:
    """Raise unless every file may be written. `confirm` raises unless one may be replaced."""
    for path in paths:
        with blaming(path):
            if os.path.isdir(path):
                raise PuzzleError("error.is-folder")
            if not os.path.isdir(path.parent):
                raise PuzzleError("error.no-folder", folder=str(path.parent))
            if os.path.exists(path) and not (path.is_file() and os.access(path, os.W_OK)):
                raise PuzzleError("error.read-only")
        if not is_replaceable(path):
            confirm(path)
