"""The everyday part of Graphviz's DOT: chains, groups, quoted names, and a number for a weight."""

import re
from itertools import pairwise, product

from models.graph.files.comments import Comment
from models.graph.files.draft import Draft
from models.graph.files.fields import TypedLine, is_number, read_point, read_weight, tidy_name

OPENING = re.compile(
    r'(?im)^[ \t]*(?:strict\s+)?(di)?graph\b\s*(?:"[^"\n]*"|[\w.]+(?: [\w.]+)*)?\s*(?:(?://|#).*\s*)?\{'
)
_TOKEN = re.compile(
    r"""(?P<skip>\s+|(?://|\#).*|/\*[\s\S]*?\*/)
    | "(?P<quoted>(?:[^"\\]|\\[\s\S])*)"
    | (?P<word>-?\.?\w[\w.]*|<(?:[^<>]|<[^<>]*>)*>)
    | --|->|.""",
    re.VERBOSE,
)
_DEEPEST = 50


class Dot:
    """Reads one `graph { ... }`, a token at a time."""

    def __init__(self, text: str, opening: re.Match[str], draft: Draft) -> None:
        self._draft, self._typed = draft, text.split("\n")
        self._sign = "->" if opening[1] else "--"
        self._tokens = _TOKEN.finditer(text, opening.end())
        self._number = text.count("\n", 0, opening.end()) + 1
        self._kind = self._text = ""
        draft.kept += _notes(re.findall(r"(?m)^[ \t]*(?!#|//)\S.*", text[: opening.start()]))
        draft.begin(self._line, arrows=bool(opening[1]))

    def read(self) -> None:
        """Read the whole graph."""
        self._next()
        self._statements({}, 0)
        if self._kind:
            raise self._line.error("dot", text=self._text[:40])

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
                self._text = token[0] if token["quoted"] is None else token["quoted"]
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
        return re.sub(r'\\(["\\])|\\[nlr]', lambda found: found[1] or " ", self._next())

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
                    self._draft.join(one, other, self._weight(attributes, line), line)
            named += [name for group in groups for name in group]
        return list(dict.fromkeys(named))

    def _group(self, usual: dict[str, str], depth: int) -> list[str]:
        """Read `A`, `A, B` or `{A B}`. A setting such as `rankdir=LR` names no vertex."""
        if self._kind == "word" and self._text.lower() == "subgraph":
            self._next()
            self._take("word", "quoted")
        if depth < _DEEPEST and self._take("{"):
            return self._statements(usual, depth + 1)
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

    def _weight(self, attributes: dict[str, str], line: TypedLine) -> float | None:
        """Take the label, which is what the picture shows, before the weight."""
        if attributes.get("dir", "forward") != "forward" and self._draft.graph.directed:
            self._draft.note("dot-skipped", line, text=f"dir={attributes['dir'][:20]}")
        for name in ("label", "xlabel", "weight"):
            if is_number(text := attributes.get(name, "")):
                return read_weight(text, line)
        if re.search("[0-9]", label := attributes.get("label", "")):
            self._draft.note("dot-skipped", line, text=f"label={label[:20]}")
        return None


def _notes(lines: list[str]) -> list[Comment]:
    return [Comment(f"# {words}") for line in lines if (words := line.strip("/* \t"))]
