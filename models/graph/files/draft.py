"""A graph while its file is being read."""

import math
import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from models.doubt import DoubtError, Interpretation, Options
from models.errors import Place
from models.graph.files.comments import TOP, Comment
from models.graph.files.fields import (
    GraphFormatError,
    TypedLine,
    checked,
    is_number,
    is_quoted,
    read_name,
    to_number,
)
from models.graph.graph import Graph, Vertex
from models.phrase import Phrase
from models.values.graphs import NO_EDGE, Lists, one_way_edge

DIRECTIONS = ("undirected", "directed")
LAYOUTS = ("matrix", "graph", "lists", "maze", "counts")
READINGS = (*DIRECTIONS, *LAYOUTS, "titled", "untitled", "weighted", "unweighted")
"""The words of `--as`. It takes several, with commas between them."""

NINES = re.compile("9{3,}")


class Connection(NamedTuple):
    """An edge, in a format where each says for itself whether it goes one way."""

    one: str
    other: str
    weight: float | None
    is_arc: bool
    line: TypedLine


class Draft:
    """The graph so far, a note on each kind of guess, and the lines that were passed over.

    A name that ends its line might hide a mistake, as in `A -- B 7`, so those are kept in
    `endings`, and the others are `sure`.
    """

    def __init__(self, options: Options) -> None:
        self.options = options
        self.words = list(filter(None, options.get("as", "").split(",")))
        self.layout, self.direction = self.said(*LAYOUTS), self.said(*DIRECTIONS)
        self.graph = Graph(directed=self.direction == "directed")
        self.notes: dict[str, Phrase] = {}
        self.kept: list[Comment] = []
        self.title = ""
        self.names: tuple[str, ...] = ()  # Of the graphs in a Python file.
        self.estimates: dict[Vertex, float] = {}
        self.endings: list[tuple[str, TypedLine]] = []
        self.sure: set[str] = set()
        self.short_rows: list[tuple[str, str, TypedLine]] = []  # A name, a number, and no more.
        self.unweighed: list[TypedLine] = []  # The lines whose edge has no weight.
        self.twice: list[tuple[Vertex, Vertex, TypedLine]] = []  # Edges given another weight.

    def said(self, *words: str) -> str | None:
        """Give whichever of these words `--as` says last."""
        return next((word for word in reversed(self.words) if word in words), None)

    def choose(
        self, setting: str, values: Sequence[str], cause: str, line: TypedLine, **facts: object
    ) -> str:
        """Give a setting's value. If it has none, ask which of these it is, the likeliest first."""
        given = self.said(*values) if setting == "as" else self.options.get(setting)
        if given and given in values:
            return given
        if given is not None:
            advice = Phrase("error.choose-among", choices=values)
            raise GraphFormatError("error.unknown-value", option=setting, text=given, advice=advice)
        raise self.doubt(setting, values, cause, line, **facts)

    def doubt(
        self, setting: str, values: Sequence[str], cause: str, line: TypedLine, **facts: object
    ) -> DoubtError:
        """Make the question of which value a setting has."""
        ways = []
        for value in values:
            key = f"{setting}.{value}" if setting in ("as", "run") or value == "none" else setting
            whole = ",".join([*self.words, value]) if setting == "as" else value
            phrase = Phrase(f"doubt.{key}", value=value)
            ways.append(Interpretation(phrase, {setting: whole}, needs_consent=key == "run.yes"))
        return DoubtError(f"doubt.{cause}", Place(line.number, line.typed), ways, **facts)

    def begin(self, line: TypedLine, *, arrows: bool) -> None:
        """Take the direction that a file's own signs give, unless it is to be ignored."""
        if self.direction == "directed" and not arrows:
            raise line.error("not-directed")
        self.graph.directed = arrows and self.direction != "undirected"

    def name(self, field: str, line: TypedLine, *, last: bool = False) -> str:
        """Read a name, and add its vertex."""
        name = read_name(field, line)
        self.graph.add_vertex(name)
        if last and not is_quoted(field):
            self.endings.append((name, line))
        else:
            self.sure.add(name)
        return name

    def join(self, one: Vertex, other: Vertex, weight: float | None, line: TypedLine) -> None:
        """Add an edge. Given twice, it keeps its lighter weight."""
        graph = self.graph
        if weight is None:
            weight = 1
            self.unweighed.append(line)
        if not graph.add_new_edges([(one, other, weight)]):
            weight, heavy = sorted((weight, graph.cost(one, other)))
            graph.add_edge(one, other, weight)
            self.twice.append((one, other, line))
            self.note("lighter", line, one=one, other=other, light=weight, heavy=heavy)

    def join_all(self, links: Sequence[Connection]) -> None:
        """Add edges. With one arc among them the graph is directed, and the others are two arcs."""
        if links and not self.direction:
            self.graph.directed = any(link.is_arc for link in links)
        has_arcs = self.graph.directed and any(link.is_arc for link in links)
        for one, other, weight, is_arc, line in links:
            self.join(one, other, weight, line)
            if has_arcs and not is_arc:
                self.join(other, one, weight, line)

    def take(self, lists: Lists, line: TypedLine, *, is_matrix: bool = False) -> None:
        """Take whole lists, directed unless they are symmetric."""
        absent = self._absent(lists, line, [0, -1] if is_matrix else [])
        lists = {
            one: {other: checked(w, line) for other, w in others.items() if w not in absent}
            for one, others in lists.items()
        }
        lopsided = one_way_edge(lists)
        if lopsided and self.direction == "undirected":
            self.graph.reorder(lists)
            for one, others in lists.items():
                for other, weight in others.items():
                    self.join(one, other, weight, line)
            return
        self.graph = Graph.from_lists(lists, directed=self.graph.directed or bool(lopsided))
        if lopsided and not self.direction:
            self.note("lopsided", line, one=lopsided[0], other=lopsided[1])

    def take_matrix(
        self, rows: Sequence[Sequence[float | None]], names: Sequence[str], line: TypedLine
    ) -> None:
        """Take a square matrix, in which None is no edge."""
        lists: Lists = {
            one: {
                other: weight
                for other, weight in zip(names, row, strict=True)
                if weight is not None and (other != one or weight not in NO_EDGE)
            }
            for one, row in zip(names, rows, strict=True)
        }
        self.take(lists, line, is_matrix=True)
        if not self.layout and any(self.graph.has_edge(name, name) for name in names):
            self.note("loops", line)

    def _absent(self, lists: Lists, line: TypedLine, marks: list[float]) -> set[float]:
        """Find the numbers that stand for no edge. Only a 0 or a -1 that is alone is sure to."""
        if given := self.options.get("absent"):
            words = [] if given == "none" else given.split(",")
            if not all(re.fullmatch("-?[0-9.]*[0-9]", word) and is_number(word) for word in words):
                raise GraphFormatError("graphfile.not-a-weight", text=given[:40])
            return {math.inf, *map(to_number, words)}
        weights = {weight for others in lists.values() for weight in others.values()}
        *_, second, most = sorted([0, 0, *weights - {math.inf}])
        has_infinity = math.inf in weights
        marks = [mark for mark in marks if mark in weights and not (mark and has_infinity)]
        is_full = all(len(others) >= len(lists) - 1 for others in lists.values())
        is_round = re.fullmatch("99|10{3,}", f"{most:.0f}")
        is_far = most > 2 * second > 0 if is_round else most > max(999, 50 * second) and second > 0
        is_nines = NINES.fullmatch(f"{most:.0f}") and most > 2 * second
        is_only_way = is_full and len(lists) > 2 and not (marks or has_infinity)  # To say no edge.
        if is_only_way and (is_nines or (is_far and is_round and most >= 10**6)):
            self.note("far", line, weight=f"{most:.0f}")
            return {most}
        if is_nines or (is_far and is_only_way):
            marks.append(most)
        elif not marks or (marks == [0] and not has_infinity):
            return {math.inf, *marks}
        elif marks == [-1] and is_full and all(weight >= 0 for weight in weights - {-1}):
            return {-1}
        texts = [f"{mark:.0f}" for mark in marks]
        sets = [",".join(s) for n in range(len(texts), 0, -1) for s in combinations(texts, n)]
        sets += ["none"] if len(sets) == 1 else []
        raise self.doubt("absent", sets, "no-edge", line, marks=texts)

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
