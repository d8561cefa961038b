"""Graphviz's DOT: the edges that it would draw, with the numbers written on them."""

import re
from collections.abc import Iterator
from itertools import pairwise, product

from models.graph.files import fields
from models.graph.files.comments import Comment
from models.graph.files.draft import WEIGHTS, Draft, TypedEdge
from models.graph.files.fields import TypedLine, is_number, read_weight

_OPENING = re.compile(  # The first choice passes over comments.
    r"(?im)/\*[\s\S]*?\*/|(?:^|(?<=\*/))[ \t]*(?:strict\s+)?((?:di)?graph)\b\s*"
    r'(?:"[^"\n]*"|[\w.]+(?: [\w.]+)*)?\s*(?:(?://|#).*\s*|/\*.*?\*/\s*)?\{'
)
_STRING = r'"(?:[^"\\]|\\[\s\S])*"'
_TOKEN = re.compile(
    rf"""(?P<skip>\s+|(?://|\#).*|/\*[\s\S]*?\*/)
    | (?P<keyword>(?i:node|edge|graph|subgraph)\b)
    | (?P<name>{_STRING}(?:\s*\+\s*{_STRING})*|-?\.?\w[\w.]*|<(?:[^<>]|<[^<>]*>)*>)
    | --|->|.""",
    re.VERBOSE,
)


def opening_of(text: str) -> re.Match[str] | None:
    """Find `graph {` or `digraph {`."""
    return next((found for found in _OPENING.finditer(text) if found[1]), None)


class Dot:
    """Reads one `graph { ... }`. The next token has a `_kind`, a `_text` and a `_line`."""

    def __init__(self, opening: re.Match[str], draft: Draft) -> None:
        self._draft, self._tokens = draft, self._tokens_after(opening)
        self._sign = "->" if opening[1].lower() == "digraph" else "--"
        self._links: list[TypedEdge] = []
        self._subgraphs: dict[str, list[str]] = {}
        self._keep(re.findall(r"(?m)^[ \t]*(?!#|//)\S.*", opening.string[: opening.start()]))
        self._kind, self._text, self._line = next(self._tokens)

    def read(self) -> None:
        """Read the whole graph."""
        self._draft.begin(self._line, arrows=self._sign == "->")
        self._statements({}, 0)
        self._take(";")
        if self._kind:
            raise self._line.error("dot", text=self._text[:40])
        self._draft.join_all(self._links)

    def _tokens_after(self, opening: re.Match[str]) -> Iterator[tuple[str, str, TypedLine]]:
        """Give each token. A keyword or a sign is its own kind, and the end has none."""
        lines, index = opening.string.split("\n"), opening.string.count("\n", 0, opening.end())
        for token in _TOKEN.finditer(opening.string, opening.end()):
            if token[0].startswith("/*"):
                self._keep(token[0].split("\n"))
            elif not token["skip"]:
                kind = "name" if token["name"] else token[0].lower()
                yield kind, token[0], TypedLine(index + 1, lines[index])
            index += token[0].count("\n")
        yield "", "", TypedLine(index + 1, lines[index])

    def _keep(self, lines: list[str]) -> None:
        self._draft.kept += [
            Comment(f"# {said}") for line in lines if (said := line.strip("/* \t"))
        ]

    def _take(self, *kinds: str) -> bool:
        if found := self._kind in kinds:
            self._kind, self._text, self._line = next(self._tokens)
        return found

    def _name(self) -> str:
        """Read a name or a value, whose strings may be continued or joined."""
        text = self._text
        if not self._take("name", "node", "edge", "graph"):
            raise self._line.error("dot" if self._kind else "dot-unclosed", text=text[:40])
        if text.startswith('"'):
            text = "".join(piece[1:-1] for piece in re.findall(_STRING, text)).replace("\\\n", "")
        return re.sub(r'\\(["\\])|\\[nlr]', lambda found: found[1] or " ", text)

    def _statements(self, usual: dict[str, str], depth: int) -> list[str]:
        """Read as far as the closing brace, and list the vertices that were named."""
        named: list[str] = []
        if depth > fields.DEEPEST:
            raise self._line.error("too-deep", most=fields.DEEPEST)
        while not self._take("}"):
            if self._take("edge"):
                usual = usual | self._attributes()
            elif self._take("node", "graph", ";", ","):
                self._attributes()
            else:
                named += self._chain(usual, depth)
        return list(dict.fromkeys(named))

    def _chain(self, usual: dict[str, str], depth: int) -> list[str]:
        """Read `A`, or `A -- B -- C`, with any attributes, and list its vertices."""
        line, groups = self._line, [self._group(usual, depth)]
        while self._take(self._sign):
            groups.append(self._group(usual, depth))
        if self._kind in ("--", "->"):
            raise self._line.error("dot-sign", sign=self._kind, other=self._sign)
        attributes = usual | self._attributes()
        if len(groups) == 1 and (place := fields.read_point(attributes.get("pos", "").rstrip("!"))):
            self._draft.graph.places |= dict.fromkeys(groups[0][:1], place)
        for ones, others in pairwise(groups if "invis" not in attributes.get("style", "") else ()):
            for one, other in product(ones, others):
                self._join(one, other, attributes, line)
        return [name for group in groups for name in group]

    def _group(self, usual: dict[str, str], depth: int) -> list[str]:
        """Read `A`, `A, B` or `{A B}`. A setting such as `rankdir=LR` names no vertex."""
        names: list[str] = []
        if self._take("subgraph") or self._kind == "{":
            if self._kind == "name":
                names = self._subgraphs.setdefault(self._name(), [])  # It keeps what it had.
            names += self._statements(usual, depth + 1) if self._take("{") else []
            return list(names)
        while not names or (self._take(",") and self._kind == "name"):
            line, name = self._line, self._name()
            if self._take("="):
                self._name()
                break
            while self._take(":"):  # A port.
                self._name()
            names.append(fields.tidy_name(name, line))
            self._draft.graph.add_vertex(names[-1])
        return names

    def _attributes(self) -> dict[str, str]:
        found = {}
        while self._take("["):
            while not self._take("]"):
                name = self._name()
                found[name] = self._name() if self._take("=") else ""
                self._take(",", ";")
        return found

    def _join(self, one: str, other: str, attributes: dict[str, str], line: TypedLine) -> None:
        """Add an edge that goes as its arrowheads point."""
        has_head = self._sign == "->" and attributes.get("arrowhead") != "none"
        way = attributes.get("dir") or ("forward" if has_head else "none")
        weight = self._weight(attributes, line)
        if way != "back":
            self._links.append((one, other, weight, way != "none", line))
        if way in ("back", "both"):
            self._links.append((other, one, weight, True, line))

    def _weight(self, attributes: dict[str, str], line: TypedLine) -> float | None:
        """Take the label, which is what the picture shows, before the weight."""
        label, draft = attributes.get("label", ""), self._draft
        found = not is_number(label) and re.fullmatch(r"[\s<]*([0-9.,]+) ?[^\d\s.,]+\s*", label)
        if found and draft.choose("as", WEIGHTS, "label", line, label=label[:20]) == "weighted":
            return read_weight(found[1], line)
        for name in ("label", "xlabel", "weight"):
            if is_number(text := attributes.get(name, "")):
                return read_weight(text, line)
        if re.search("[0-9]", label) and not found:
            draft.note("dot-skipped", line, text=f"label={label[:20]}")
        return None
