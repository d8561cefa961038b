"""Graphviz's DOT: the edges that it would draw, with the numbers written on them."""

import re
from itertools import pairwise, product

from models.graph.files.comments import Comment
from models.graph.files.draft import Connection, Draft
from models.graph.files.fields import (
    DEEPEST,
    TypedLine,
    is_number,
    read_point,
    read_weight,
    tidy_name,
)

_OPENING = re.compile(  # The first choice passes over comments.
    r"(?im)/\*[\s\S]*?\*/|(?:^|(?<=\*/))[ \t]*(?:strict\s+)?((?:di)?graph)\b\s*"
    r'(?:"[^"\n]*"|[\w.]+(?: [\w.]+)*)?\s*(?:(?://|#).*\s*|/\*.*?\*/\s*)?\{'
)
_STRING = r'"(?:[^"\\]|\\[\s\S])*"'
_TOKEN = re.compile(
    rf"""(?P<skip>\s+|(?://|\#).*|/\*[\s\S]*?\*/)
    | (?P<quoted>{_STRING}(?:\s*\+\s*{_STRING})*)
    | (?P<word>-?\.?\w[\w.]*|<(?:[^<>]|<[^<>]*>)*>)
    | --|->|.""",
    re.VERBOSE,
)


def opening_of(text: str) -> re.Match[str] | None:
    """Find `graph {` or `digraph {`."""
    return next((found for found in _OPENING.finditer(text) if found[1]), None)


class Dot:
    """Reads one `graph { ... }`, a token at a time."""

    def __init__(self, text: str, draft: Draft) -> None:
        opening = opening_of(text)
        assert opening, "that is how it was known for DOT"
        self._draft, self._typed = draft, text.split("\n")
        self._sign = "->" if opening[1].lower() == "digraph" else "--"
        self._tokens = _TOKEN.finditer(text, opening.end())
        self._number = text.count("\n", 0, opening.end()) + 1
        self._kind = self._text = ""
        self._links: list[Connection] = []
        self._subgraphs: dict[str, list[str]] = {}
        draft.kept += _notes(re.findall(r"(?m)^[ \t]*(?!#|//)\S.*", text[: opening.start()]))
        draft.begin(self._line, arrows=self._sign == "->")

    def read(self) -> None:
        """Read the whole graph."""
        self._next()
        self._statements({}, 0)
        self._take(";")
        if self._kind:
            raise self._line.error("dot", text=self._text[:40])
        self._draft.join_all(self._links)

    @property
    def _line(self) -> TypedLine:
        return TypedLine(self._number, self._typed[self._number - 1], "")

    def _next(self) -> str:
        """Give the current token's text, and move on. A name's kind is "word" or "quoted"."""
        text, self._kind, self._text = self._text, "", ""
        for token in self._tokens:
            self._number += token[0].count("\n")
            if token.lastgroup != "skip":
                self._kind = token.lastgroup or token[0]
                pieces = re.findall(_STRING, token["quoted"] or "")
                self._text = "".join(piece[1:-1] for piece in pieces) if pieces else token[0]
                break
            if token[0].startswith("/*"):
                self._draft.kept += _notes(token[0].split("\n"))
        return text

    def _take(self, *kinds: str) -> bool:
        if found := self._kind in kinds:
            self._next()
        return found

    def _word(self) -> str:
        if self._kind not in ("word", "quoted"):
            raise self._line.error("dot" if self._kind else "dot-unclosed", text=self._text[:40])
        return re.sub(
            r'\\(["\\])|\\[nlr]', lambda found: found[1] or " ", self._next().replace("\\\n", "")
        )

    def _statements(self, usual: dict[str, str], depth: int) -> list[str]:
        """Read as far as the closing brace, and list the vertices that were named."""
        named: list[str] = []
        while not self._take("}"):
            if self._take(";", ","):
                continue
            keyword, line = self._text.lower() if self._kind == "word" else "", self._line
            if keyword in ("node", "edge", "graph"):
                self._next()
                attributes = self._attributes()
                usual = usual | attributes if keyword == "edge" else usual
                continue
            groups = [self._group(usual, depth)]
            while self._take(self._sign):
                groups.append(self._group(usual, depth))
            if self._kind in ("--", "->"):
                raise self._line.error("dot-sign", sign=self._kind, other=self._sign)
            attributes = usual | self._attributes()
            if len(groups) == 1 and (place := read_point(attributes.get("pos", "").rstrip("!"))):
                self._draft.graph.places |= dict.fromkeys(groups[0][:1], place)
            for ones, others in pairwise(groups):
                for one, other in product(ones, others):
                    self._join(one, other, attributes, line)
            named += [name for group in groups for name in group]
        return list(dict.fromkeys(named))

    def _group(self, usual: dict[str, str], depth: int) -> list[str]:
        """Read `A`, `A, B` or `{A B}`. A setting such as `rankdir=LR` names no vertex."""
        members: list[str] = []
        is_subgraph = self._kind == "word" and self._text.lower() == "subgraph"
        if is_subgraph and self._next() and self._kind in ("word", "quoted"):
            members = self._subgraphs.setdefault(self._word(), [])  # It keeps what it had.
        if self._take("{"):
            if depth >= DEEPEST:
                raise self._line.error("too-deep", most=DEEPEST)
            members += self._statements(usual, depth + 1)
            return list(members)
        if is_subgraph:
            return list(members)
        names: list[str] = []
        while not names or (self._take(",") and self._kind in ("word", "quoted")):
            line, word = self._line, self._word()
            if self._take("="):
                self._word()
                break
            while self._take(":"):  # A port.
                self._word()
            names.append(tidy_name(word, line))
            self._draft.graph.add_vertex(names[-1])
        return names

    def _attributes(self) -> dict[str, str]:
        found = {}
        while self._take("["):
            while not self._take("]"):
                name = self._word()
                found[name] = self._word() if self._take("=") else ""
                self._take(",", ";")
        return found

    def _join(self, one: str, other: str, attributes: dict[str, str], line: TypedLine) -> None:
        """Add an edge that goes as its arrowheads point."""
        if "invis" in attributes.get("style", ""):
            return
        way = attributes.get("dir") or ("forward" if self._sign == "->" else "none")
        weight = self._weight(attributes, line)
        if way != "back":
            self._links.append(Connection(one, other, weight, way != "none", line))
        if way in ("back", "both"):
            self._links.append(Connection(other, one, weight, True, line))

    def _weight(self, attributes: dict[str, str], line: TypedLine) -> float | None:
        """Take the label, which is what the picture shows, before the weight."""
        label = attributes.get("label", "")
        if (found := re.fullmatch(r"\s*([0-9.,]+) ?[^\W\d]+\s*", label)) and not is_number(label):
            ways = ("weighted", "unweighted")
            if self._draft.choose("as", ways, "label", line, label=label[:20]) == "weighted":
                return read_weight(found[1], line)
        for name in ("label", "xlabel", "weight"):
            if is_number(text := attributes.get(name, "")):
                return read_weight(text, line)
        if re.search("[0-9]", label) and not found:
            self._draft.note("dot-skipped", line, text=f"label={label[:20]}")
        return None


def _notes(lines: list[str]) -> list[Comment]:
    return [Comment(f"# {words}") for line in lines if (words := line.strip("/* \t"))]
