"""A puzzle on one line, for sharing: a Loopy ID, or a puzz.link address. Nothing is fetched."""

import re
from itertools import islice

from models.errors import PuzzleError
from models.rows import Row
from models.slitherlink.board import LARGEST, Board

_PAGE = r"(?:\S*loopy\.html#)?"  # Loopy's web page puts the ID at the end of its address.
_LOOPY = re.compile(
    _PAGE + r"(\d{1,9})x(\d{1,9})(?:t(\d{1,9}))?(?:d[a-z])?(:|%3[Aa]|#|%23)(\S*)", re.ASCII
)
_LINK = re.compile(  # What follows `&` or `#` is not the puzzle's: mailers add such tails.
    r"(?:\w+=\w*&)*slither(?:link)?(?:_edit|_play)?/(\d{1,9})/(\d{1,9})(?:/(\S*?))?/?(?:=?[&#]\S*)?",
    re.ASCII,
)
_VARIANT = re.compile(r"[?&]slither\w*/(v:\w*|[a-z]+)/\d")
_ADDRESS = re.compile(r"(?:(?:https?://)?[\w.-]+/[\w./-]*\?|https?://)", re.ASCII)
MOST_CODES = 20
_WRAPPING = " \t\"'<>,;"


def is_code(text: str) -> bool:
    """Tell whether a line is meant as an ID or an address, even a faulty one."""
    text = text.strip(_WRAPPING)
    return bool(_LOOPY.fullmatch(text) or (_ADDRESS.match(text) and len(text.split()) == 1))


def is_credit(code: str) -> bool:
    """Tell whether an address is only that of some web page, and so counts as a note."""
    return "/" in code and not re.search(r"[?&]slither|loopy\.html#", code)


def codes_among_words(rows: list[Row]) -> list[Row]:
    """Find the IDs and addresses in lines such as `Loopy ID: ...`. Each keeps its column."""
    words = ((row.line, word) for row in rows for word in re.finditer(r"\S+", row.text))
    codes = (Row(line, " " * word.start() + word[0]) for line, word in words if is_code(word[0]))
    first_few = list(islice(codes, MOST_CODES))
    return [code for code in first_few if not is_credit(code.text)] or first_few


def check_unbroken(code: Row, below: Row) -> None:
    """Refuse an address that the next line seems to carry on: a short body would pass unseen."""
    whole = code._replace(text=code.text.rstrip() + below.text.strip())
    try:
        is_broken = not is_code(below.text) and read_code(whole) != read_code(code)
    except PuzzleError:
        return
    if is_broken:
        raise PuzzleError("slitherlink_file.broken", below.place())


def read_code(row: Row) -> Board:
    """Read a line for which `is_code` holds."""
    start, end = len(row.text) - len(row.text.lstrip(_WRAPPING)), len(row.text.rstrip(_WRAPPING))
    if found := _LOOPY.fullmatch(row.text, start, end):
        return _read_loopy(found, row)
    if found := _LINK.fullmatch(row.text, row.text.find("?") + 1, end):
        return _read_link(found, row)
    if found := _VARIANT.search(row.text):
        raise PuzzleError("slitherlink_file.variant", row.place(found.start(1)), sign=found[1][:20])
    raise PuzzleError("slitherlink_file.not-slither", row.place())


def check_size(width: int, height: int, row: Row) -> None:
    """Refuse a grid with no square, or with too many."""
    if not (1 <= width <= LARGEST and 1 <= height <= LARGEST):
        facts = {"rows": height, "columns": width, "most": LARGEST}
        raise PuzzleError("slitherlink_file.size", row.place(), **facts)


def board_of(width: int, height: int, squares: str) -> Board:
    """Make a puzzle from a character a square, in reading order. Only a digit is a number."""
    places = enumerate(squares[: width * height])
    clues = {(i // width + 1, i % width + 1): int(sign) for i, sign in places if sign.isdigit()}
    return Board(width, height, clues)


_IN_LOOPY = {str(clue): str(clue) for clue in range(5)}
_IN_LOOPY |= {letter: "." * run for run, letter in enumerate("abcdefghijklmnopqrstuvwxyz", 1)}
_IN_LINK = {sign: str(i % 5) + "." * (i // 5) for i, sign in enumerate("0123456789abcde")}
_IN_LINK |= {letter: "." * run for run, letter in enumerate("ghijklmnopqrstuvwxyz", 1)}


def _read_loopy(found: re.Match[str], row: Row) -> Board:
    width, height = int(found[1]), int(found[2])
    if int(found[3] or 0):
        raise PuzzleError("slitherlink_file.not-squares", row.place(found.start(3)), kind=found[3])
    if found[4] in ("#", "%23"):
        raise PuzzleError("slitherlink_file.loopy-seed", row.place(found.start(4)))
    check_size(width, height, row)
    squares = _expand(row, found.span(5), _IN_LOOPY)
    if len(squares) != width * height:
        facts = {"found": len(squares), "wanted": width * height}
        raise PuzzleError("slitherlink_file.loopy-length", row.place(), **facts)
    return board_of(width, height, squares)


def _read_link(found: re.Match[str], row: Row) -> Board:
    width, height = int(found[1]), int(found[2])
    check_size(width, height, row)
    start, end = found.span(3)
    squares = _expand(row, (start, end), _IN_LINK | {".": "."}, enough=width * height)
    return board_of(width, height, squares)


def _expand(
    row: Row, span: tuple[int, int], meanings: dict[str, str], enough: int = 2 * LARGEST**2
) -> str:
    """Spell a body out, a character a square. What comes after `enough` squares is not read."""
    squares = ""
    for index in range(*span):
        if len(squares) >= enough:
            break
        if (sign := row.text[index]) not in meanings:
            raise PuzzleError("slitherlink_file.code-character", row.place(index), sign=sign)
        squares += meanings[sign]
    return squares


def loopy_id(board: Board) -> str:
    """Give the game ID for Loopy, in Simon Tatham's puzzle collection."""
    return f"{board.width}x{board.height}t0:" + _shorten(board, r"\d|\.{1,26}", _IN_LOOPY)


def puzz_link(board: Board) -> str:
    """Give the address that opens the puzzle at puzz.link."""
    body = _shorten(board, r"\d\.{0,2}|\.{1,20}", _IN_LINK)
    return f"https://puzz.link/p?slither/{board.width}/{board.height}/{body}"


def _shorten(board: Board, piece: str, meanings: dict[str, str]) -> str:
    signs = {squares: sign for sign, squares in meanings.items()}
    return "".join(signs[squares] for squares in re.findall(piece, "".join(board.rows())))
