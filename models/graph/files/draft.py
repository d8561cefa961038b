"""A graph while its file is being read, and the questions that a reader may ask."""

from collections.abc import Sequence

from models.doubt import DoubtError, Interpretation, Options
from models.errors import Place
from models.graph.files.comments import TOP, Comment
from models.graph.files.fields import GraphFormatError, TypedLine, folded, read_name
from models.graph.graph import Graph, Vertex
from models.phrase import Phrase

DIRECTIONS = ("undirected", "directed")
LAYOUTS = ("matrix", "graph", "lists", "maze", "counts")
TITLES, WEIGHTS, TWINS = ("titled", "untitled"), ("weighted", "unweighted"), ("merged", "distinct")
READINGS = (*DIRECTIONS, *LAYOUTS, *TITLES, *WEIGHTS, *TWINS)
"""The words of `--as`. It takes several, with commas between them."""

MOST_TYPED = 10_000  # With more vertices or lines, a file was written by a program.

TypedEdge = tuple[str, str, float | None, bool, TypedLine]
"""An edge's two ends, its weight, whether it goes one way, and its line."""


class Draft:
    """The graph so far, a note on each kind of guess, and the lines that were passed over."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.words = list(filter(None, options.get("as", "").split(",")))
        self.layout, self.direction = self.said(LAYOUTS), self.said(DIRECTIONS)
        self.graph = Graph(directed=self.direction == "directed")
        self.is_certain = False  # Whether the reader has met what can be no coincidence.
        self.notes: dict[str, Phrase] = {}
        self.kept: list[Comment] = []
        self.title = ""
        self.names: tuple[str, ...] = ()  # Of the graphs in a Python file.
        self.estimates: dict[Vertex, float] = {}
        self.unweighed: TypedLine | None = None  # The first line whose edge has no weight.
        self._twice: list[tuple[Vertex, Vertex, TypedLine]] = []  # Edges given another weight.
        self._read: dict[str, str] = {}  # With one string for each name, searches are faster.
        self._firsts: dict[str, str] = {}

    def said(self, words: Sequence[str]) -> str | None:
        """Give whichever of these words `--as` says last."""
        return next((word for word in reversed(self.words) if word in words), None)

    def choose(
        self, setting: str, values: Sequence[str], cause: str, line: TypedLine, **facts: object
    ) -> str:
        """Give a setting's value. If it has none, ask which of these it is, the likeliest first."""
        given = self.said(values) if setting == "as" else self.options.get(setting)
        if given is None:
            raise self.doubt(setting, values, cause, line, **facts)
        if given not in values:
            advice = Phrase("error.choose-among", choices=values)
            raise GraphFormatError("error.unknown-value", option=setting, text=given, advice=advice)
        return given

    def doubt(
        self, setting: str, values: Sequence[str], cause: str, line: TypedLine, **facts: object
    ) -> DoubtError:
        """Make the question of which value a setting has."""
        ways = []
        for value in values:
            key = f"{setting}.{value}" if setting in ("as", "run") or value == "none" else setting
            whole = ",".join([*self.words, value]) if setting == "as" else value
            phrase = Phrase(f"doubt.{key}", value=value)
            ways.append(
                Interpretation(phrase, {setting: whole}, key == "run.yes", key == "weight.none")
            )
        return DoubtError(f"doubt.{cause}", Place(line.number, line.typed), ways, **facts)

    def leaves_out(self, line: TypedLine) -> bool:
        """Ask whether an empty weight, among others that are given, means no edge."""
        return self.choose("missing", ("none", "1"), "no-weight", line) == "none"

    def name(self, field: str, line: TypedLine) -> str:
        """Read a name, and add its vertex."""
        if field not in self._read:
            name = read_name(field, line)
            if self.said(TWINS) == "merged":
                name = self._firsts.setdefault(_likeness(name), name)
            self._read[field] = name
            self.graph.add_vertex(name)
        return self._read[field]

    def twins(self) -> dict[str, str]:
        """Give the first two names that differ only in capitals, accents or punctuation, if any."""
        firsts: dict[str, str] = {}
        for name in map(str, self.graph.vertices() if len(self.graph) < MOST_TYPED else ()):
            if (first := firsts.setdefault(_likeness(name), name)) != name:
                return {"one": first, "other": name}
        return {}

    def begin(self, line: TypedLine, *, arrows: bool) -> None:
        """Take the direction that a file's own signs give, unless it is to be ignored."""
        if self.direction == "directed" and not arrows:
            raise line.error("not-directed")
        self.graph.directed = arrows and self.direction != "undirected"

    def join(self, one: Vertex, other: Vertex, weight: float | None, line: TypedLine) -> None:
        """Add an edge. Given twice, it keeps its lighter weight."""
        if weight is None:
            weight, self.unweighed = 1, self.unweighed or line
        if not self.graph.add_new_edges([(one, other, weight)]):
            weight, heavy = sorted((weight, self.graph.cost(one, other)))
            self.graph.add_edge(one, other, weight)
            self._twice.append((one, other, line))
            self.note("lighter", line, one=one, other=other, light=weight, heavy=heavy)

    def join_all(self, links: Sequence[TypedEdge]) -> None:
        """Add edges. With one arc among them the graph is directed, and the others are two arcs."""
        has_arcs = any(is_arc for *_, is_arc, _ in links)
        if links and not self.direction:
            self.graph.directed = has_arcs
        for one, other, weight, is_arc, line in links:
            self.join(one, other, weight, line)
            if has_arcs and not is_arc:
                self.join(other, one, weight, line)

    def check_direction(self) -> None:
        """Ask about `A B 1` with `B A 2`. Beside `A B 3`, that is one more parallel edge."""
        given = set(self.graph.edges()) if self._twice and not self.direction else None
        if given and not any((one, other) in given for one, other, _ in self._twice):
            one, other, line = self._twice[0]
            raise self.doubt("as", DIRECTIONS[::-1], "two-ways", line, one=one, other=other)

    def pass_over(self, line: TypedLine, *, is_title: bool = False) -> None:
        """Keep a line that holds no part of the graph. The first above it is its title."""
        text = line.typed.strip(",; \t")
        self.kept.append(Comment(f"# {text}", TOP if is_title else ()))
        if is_title and not self.title and any(map(str.isalpha, text)):
            self.title = text
        else:
            self.note("passed-over", line, text=text[:40])

    def note(self, cause: str, line: TypedLine, **facts: object) -> None:
        """Say what was guessed about a line, unless the same was guessed above."""
        self.notes.setdefault(cause, Phrase(f"graphfile.{cause}", line=str(line.number), **facts))


def _likeness(name: str) -> str:
    """Fold a name. But `a` is no slip for `A`, nor `(1,11)` for `(11,1)`."""
    return name if len(name) == 1 or any(map(str.isdigit, name)) else folded(name)
