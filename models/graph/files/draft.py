"""A graph while its file is being read."""

import math
import re
from collections.abc import Sequence

from models.graph.files.comments import TOP, Comment
from models.graph.files.fields import TypedLine, checked, is_quoted, read_name
from models.graph.graph import Graph, Vertex
from models.phrase import Phrase
from models.values.graphs import NO_EDGE, Lists, one_way_edge


class Draft:
    """The graph so far, a note on each kind of guess, and the lines that were passed over.

    `reading` is the value of `--as`, if there is one. A name that ends its line might hide a
    mistake, as in `A -- B 7`, so those are kept in `endings`, and the others are `sure`.
    """

    def __init__(self, reading: str | None) -> None:
        self.reading = reading
        self.directed = {"directed": True, "undirected": False}.get(reading or "")
        self.graph = Graph(directed=bool(self.directed))
        self.notes: dict[str, Phrase] = {}
        self.kept: list[Comment] = []
        self.title = ""
        self.names: tuple[str, ...] = ()  # Of the graphs in a Python file.
        self.estimates: dict[Vertex, float] = {}
        self.endings: list[tuple[str, TypedLine]] = []
        self.sure: set[str] = set()
        self.short_rows: list[tuple[str, str, TypedLine]] = []  # A name, a number, and no more.
        self.unweighed: list[TypedLine] = []  # The lines whose edge has no weight.

    def begin(self, line: TypedLine, *, arrows: bool) -> None:
        """Take the direction that a file's own signs give, unless it is to be ignored."""
        if self.directed and not arrows:
            raise line.error("not-directed")
        self.graph.directed = arrows and self.directed is not False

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
            cause = "lighter" if graph.directed or self.directed is False else "lighter-or-arcs"
            self.note(cause, line, one=one, other=other, light=weight, heavy=heavy)

    def take(self, lists: Lists, line: TypedLine) -> None:
        """Take whole lists, which are directed exactly when they are not symmetric."""
        lopsided = one_way_edge(lists)
        heaviest = max((w for others in lists.values() for w in others.values()), default=0)
        if re.fullmatch("9{3,}|10{4,}", f"{checked(heaviest, line):.0f}"):  # Some write inf so.
            self.note("nines", line, weight=heaviest)
        if lopsided and self.directed is False:
            self.graph.reorder(lists)
            for one, others in lists.items():
                for other, weight in others.items():
                    self.join(one, other, weight, line)
            return
        self.graph = Graph.from_lists(lists, directed=bool(self.directed or lopsided))
        if lopsided and self.directed is None:
            self.note("lopsided", line, one=lopsided[0], other=lopsided[1])

    def check_blanks(self, rows: Sequence[Sequence[float | None]], lines: list[TypedLine]) -> None:
        """Look at a matrix's signs for no edge. Where there are two, one may be an edge."""
        blanks = [{*row[:n], *row[n + 1 :]} & {*NO_EDGE} for n, row in enumerate(rows)]
        every = set().union(*blanks)
        if -1 in every and len(every) > 1:
            raise lines[[-1 in row for row in blanks].index(True)].error("two-blanks")
        if {0, math.inf} <= every:
            self.note("zeros", lines[[0 in row for row in blanks].index(True)])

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
